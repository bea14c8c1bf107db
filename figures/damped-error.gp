height = 1.45
load "figures/style.gp"
set logscale xy
set format xy '$10^{%T}$'
set xlabel 'damping above critical, $\zeta - 1$'
set ylabel 'relative error' offset -2, 0
set xrange [1e-7:1e6]
set yrange [1e-10:1e1]
set xtics 1e-6, 100
set ytics 1e-9, 1000
unset mxtics
unset mytics
set label 1 'naive' at 1e-6, 2e-3 textcolor linestyle TYPED
set label 2 'rewritten' at 1e4, 8e-6 textcolor linestyle OURS
plot data1 using 1:2 with points linestyle TYPED pointsize 0.3, \
    data1 using 1:($4 > 0 ? $4 : NaN) with points linestyle OURS pointsize 0.25
