height = 2.3
load "figures/style.gp"
set size ratio -1
set xrange [-2.95:1.75]
set yrange [-0.08:1.6]
set xtics 1
set ytics 0.5
set xlabel 'real part'
set ylabel 'imaginary part'
# Minsky's eigenvalue at k = 1, at the end of its chord.
stats data1 every ::100::100 using 4 name "real" nooutput
stats data1 every ::100::100 using 5 name "imaginary" nooutput
set parametric
set trange [0:pi]
set arrow from 1, 0 to real_min, imaginary_min nohead front linestyle GUIDE
set arrow from 0, 0 to real_min, imaginary_min nohead front linestyle GUIDE
set arrow from 0, 0 to 1, 0 nohead front linestyle GUIDE
set label '$\theta$' at 0.11, 0.1 front
set label '$k$' at 0.64, 0.38 center front
set label 'stable' at -0.4, 0.35 center front textcolor rgb GREY
set label 'Euler' at 1.08, 1.4 textcolor linestyle EULER front
set label 'Minsky' at -0.72, 0.88 right textcolor linestyle SEMI_IMPLICIT front
set label '$k = 1$' at 1.08, 1 textcolor linestyle EULER front
set label '$k = 1$' at 0.52, 1.06 center textcolor linestyle SEMI_IMPLICIT front
set label '$k = 2$' at -1.04, 0.13 right textcolor linestyle SEMI_IMPLICIT front
set label '$k = 2.25$' at -2.6, 0.13 center textcolor linestyle SEMI_IMPLICIT front
plot cos(t), sin(t) with filledcurves closed fillcolor rgb PALE_GREY fillstyle solid noborder, \
     data1 every ::0::158 using 2:3 with lines linestyle EULER, \
     data1 every 25::0::150 using 2:3 with points linestyle EULER, \
     data1 every ::0::230 using 4:5 with lines linestyle SEMI_IMPLICIT, \
     data1 every 25::0::225 using 4:5 with points linestyle SEMI_IMPLICIT
