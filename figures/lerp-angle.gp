height = 1.6
load "figures/style.gp"
set angles degrees
set size ratio -1
unset border
unset tics
set margins 0, 0, 0, 0
set xrange [-2.6:2.6]
set yrange [-1.1:1.1]
set arrow from 0, 0 to 1.3 * cos(340), 1.3 * sin(340) arrowstyle 2
set arrow from 0, 0 to 1.3 * cos(20), 1.3 * sin(20) arrowstyle 2
set label 'from $340^\circ$' at 1.38 * cos(340), 1.45 * sin(340)
set label 'to $20^\circ$' at 1.38 * cos(20), 1.45 * sin(20)
set label 'the short way' at 1.2, 0 textcolor linestyle OURS
set label 'plain lerp' at -1, 0 right textcolor linestyle TYPED
set label '$t = \frac14$' at -0.12, -0.64 center textcolor linestyle TYPED
plot data2 using (0.88 * cos($3)):(0.88 * sin($3)) with lines linestyle TYPED, \
    data1 using (0.88 * cos($3)):(0.88 * sin($3)) with points linestyle TYPED pointsize 0.6, \
    data2 using (1.08 * cos($2)):(1.08 * sin($2)) with lines linestyle OURS, \
    data1 using (1.08 * cos($2)):(1.08 * sin($2)) with points linestyle OURS
