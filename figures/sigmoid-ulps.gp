height = 1.7
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.1, 0.98, 0.2, 0.97 spacing 0.08, 0
set logscale xy
set format xy '$10^{%T}$'
set xlabel '$t$'
set ylabel "error (ULPs)"
set xrange [1e-6:1]
set yrange [0.05:1e9]
set ytics 1, 1000
unset mxtics
unset mytics
set xtics 1e-6, 100
set label 1 "naive" at 4e-3, 3e6 textcolor linestyle TYPED
set label 2 "ours" at 2e-6, 5 textcolor linestyle OURS
plot data1 using 1:2 with points linestyle TYPED pointsize 0.3 linewidth 0.6, \
     data1 using 1:4 with points linestyle OURS pointsize 0.25
unset ylabel
set format y ""
set label 1 "shader" textcolor rgb GREEN
plot data1 using 1:3 with points linestyle TYPED linecolor rgb GREEN pointtype 1 linewidth 0.6, \
     data1 using 1:4 with points linestyle OURS pointsize 0.25
unset multiplot
