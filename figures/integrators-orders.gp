height = 2.3
load "figures/style.gp"
set logscale xy
set format xy '$10^{%T}$'
set xlabel 'step $h$'
set ylabel 'error'
set xrange [5e-5:1.2]
set yrange [1e-16:10]
set ytics 1e-16, 1e4
unset mxtics
unset mytics
set label 'Euler' at 2e-4, 5e-3 textcolor rgb RED
set label 'semi-implicit' at 7e-5, 3e-6 textcolor rgb BLUE
set label 'trapezoid' at 1.3e-3, 1.4e-5 center textcolor rgb GREEN
set label 'Verlet' at 2e-3, 4e-8 textcolor rgb PURPLE
set label 'RK4' at 2e-2, 1e-10 textcolor rgb AMBER
plot for [m = EULER:RK4] data1 using 1:m + 1 with linespoints linestyle m linewidth 0.5
