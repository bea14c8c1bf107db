height = 2.3
load "figures/style.gp"
set logscale xy
set format y '$10^{%T}$'
set xlabel '$t$'
set ylabel "error (ULPs)"
set xrange [0.001:1]
set yrange [0.05:1e6]
set ytics 1, 100
unset mytics
set label "naive sine-in" at 0.012, 2e4 textcolor linestyle TYPED
set label "naive cubic-out" at 0.00105, 45 textcolor linestyle TYPED
set label "naive quintic" at 0.00105, 6 textcolor linestyle TYPED
set label "our sine-in" at 0.0012, 0.15 textcolor linestyle OURS
plot data1 using 1:2 with points linestyle TYPED pointtype 1, \
     data2 using 1:2 with points linestyle TYPED, \
     data3 using 1:2 with points linestyle TYPED pointtype 8, \
     data4 using 1:2 with points linestyle OURS
