height = 1.9
load "figures/style.gp"
set size ratio -1
set xlabel 'frame'
set ylabel 'speed (px/frame)'
set xrange [0:8]
set yrange [0:8]
set tics front
set xtics 2
set ytics 2
set boxwidth 1
set label '$m^2/2$' at 5.7, 2.3 center front textcolor rgb BLUE
set label '$m$ teeth: $m/2$' at 4.7, 6.6 right textcolor rgb RED
plot data1 using ($1 + 0.5):2 with boxes fillcolor rgb PALE_RED fillstyle solid border rgb RED linewidth 0.5, \
     x with filledcurves y1 = 0 fillcolor rgb PALE_BLUE fillstyle solid, \
     x linecolor rgb BLUE linewidth 0.8
