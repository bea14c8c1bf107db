height = 2.0
load "figures/style.gp"
k = summary(data1, "k")
unset border
unset tics
set size ratio -1
set parametric
set trange [0:2*pi]
set yrange [-1.2:1.7]
set multiplot

set margins screen 0.01, screen 0.56, screen 0.01, screen 0.99
set xrange [-2.1:1.9]
set label 1 'Euler' at -0.1, -0.45 center textcolor linestyle EULER front
set label 2 '$r$' at 0.55, -0.12 center front
set label 3 '$kr$' at 1.07, k / 2 front
set object 1 polygon from 0, 0 to 1, 0 to 1, k to 0, 0 behind \
    fillcolor rgb PALE_RED fillstyle solid noborder
plot cos(t), sin(t) linestyle CONTINUOUS, \
     data1 using (0):(0):2:3 with vectors nohead linestyle GUIDE, \
     data1 using 2:3 with linespoints linestyle EULER

unset label
unset object
set margins screen 0.58, screen 0.99, screen 0.01, screen 0.99
set xrange [-1.49:1.49]
set label 1 'Minsky' at 0, -0.45 center textcolor linestyle SEMI_IMPLICIT front
set label 2 'outside' at 0.75, 1.17 front
set label 3 'inside' at -0.85, 0.85 right front
plot cos(t), sin(t) linestyle CONTINUOUS, \
     data2 using 2:3 with steps linestyle SEMI_IMPLICIT, \
     data2 using 2:3 with points linestyle SEMI_IMPLICIT
unset multiplot
