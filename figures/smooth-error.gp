height = 2.0
load "figures/style.gp"
set logscale xy
set xlabel 'weight $\alpha$'
set ylabel 'error (ULPs)'
set xrange [7e-9:1]
set yrange [1e-3:1e8]
set format xy '$10^{%T}$'
set ytics 1e-2, 100
unset mxtics
unset mytics
set arrow from graph 0, first 1 to graph 1, first 1 nohead linestyle GUIDE
set label '1 ULP' at 1e-8, 3 textcolor linestyle GUIDE
set label '\texttt{1 - powf(1 - alpha, frames)}' at 3e-5, 1e6 textcolor linestyle TYPED
set label '\texttt{fbf\_smooth\_weight}' at 1e-7, 3 textcolor linestyle OURS
plot data1 using 1:5 with points linestyle TYPED linewidth 0.6, \
    data1 using 1:4 with points linestyle OURS pointsize 0.25
