height = 2.0
load "figures/style.gp"
set xrange [0:3.1]
set yrange [0.4:2]
set xtics 0.5
set ytics 0.5
set xlabel '$k = \omega h$ (radians a step)'
set ylabel 'growth factor'
set object rectangle from 0, 0.4 to 3.1, 1 behind \
    fillcolor rgb "#F1F2F4" fillstyle solid noborder
set label 'dies away' at 0.05, 0.5 textcolor rgb GREY front
set label 'explodes' at 0.05, 1.9 textcolor rgb GREY front
set label 'Euler' at 0.85, 1.42 right textcolor linestyle EULER front
set label 'Heun' at 1.28, 1.2 textcolor linestyle TRAPEZOID front
set label 'semi-implicit' at 2.12, 1.6 textcolor linestyle SEMI_IMPLICIT front
set label 'and Verlet' at 2.12, 1.48 textcolor linestyle VERLET front
set label 'RK4' at 2.72, 0.58 textcolor linestyle RK4 front
plot data1 using 1:2 with linespoints linestyle EULER pointinterval 20, \
     data1 using 1:4 with linespoints linestyle TRAPEZOID pointinterval 20, \
     data1 using 1:6 with linespoints linestyle RK4 pointinterval 20, \
     data1 using 1:3 with linespoints linestyle SEMI_IMPLICIT pointinterval 20, \
     data1 every 20::10 using 1:5 with points linestyle VERLET
