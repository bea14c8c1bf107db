height = 1.6
load "figures/style.gp"
set multiplot layout 1, 2
set xlabel 'time (s)'
set ylabel 'position (px)'
set xrange [0:0.6]
set yrange [-150:400]
set xtics 0.2
set ytics 100
set label 1 'naive, 60 a second' at 0.59, 150 right front textcolor linestyle SEMI_IMPLICIT
set label 2 'naive, 15 a second' at 0.09, 300 front textcolor linestyle TYPED
plot data1 using 1:2 with lines linestyle CONTINUOUS, \
    data3 using 1:($1 < 0.28 ? $2 : NaN) with linespoints linestyle TYPED, \
    data2 using 1:2 with points linestyle SEMI_IMPLICIT pointsize 0.25
unset label
unset ylabel
set label 1 'exact, 15 a second' at 0.59, 145 right textcolor rgb INK
plot data1 using 1:2 with lines linestyle CONTINUOUS, \
    data4 using 1:2 with points linestyle SAMPLES pointsize 0.42
unset multiplot
