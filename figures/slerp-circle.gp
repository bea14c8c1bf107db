height = 1.65
load "figures/style.gp"
set angles degrees
set multiplot layout 1, 2 margins 0, 1, 0, 1 spacing 0
set size ratio -1
unset border
unset tics
set xrange [-1.75:1.75]
set yrange [-1.2:1.3]
set object circle at 0, 0 size 1 fillstyle empty border rgb GREY linewidth 0.4
set object circle at 0, 0 size 1 arc [0:140] nowedge fillstyle empty border rgb RED linewidth 1.2
set arrow from 0, 0 to 1, 0 arrowstyle 2
set arrow from 0, 0 to cos(140), sin(140) arrowstyle 2
set arrow from 0, 0 to -cos(140), -sin(140) arrowstyle 2
set label '$a$' at 1.1, 0.03
set label '$b$' at 1.15 * cos(140), 1.15 * sin(140) center
set label '$-b$' at -1.2 * cos(140), -1.2 * sin(140) center
set label 'the long way' at 0.55, 1.02 textcolor linestyle TYPED
set label 'short' at 1.08, -0.37 textcolor linestyle OURS
plot data1 using (cos($2 / 2)):(sin($2 / 2)) with linespoints linestyle OURS
unset object
unset arrow
unset label
set xrange [-0.2:1.45]
set yrange [-0.15:1.12]
set object circle at 0, 0 size 1 arc [0:85] nowedge fillstyle empty border rgb GREY linewidth 0.4
set arrow from 1, 0 to cos(85), sin(85) nohead linestyle GUIDE linecolor rgb INK
set label '$a$' at 1.1, 0
set label '$b$' at -0.02, 1.02 center
set label 'slerp' at 0.85, 0.82 textcolor linestyle OURS
set label 'nlerp' at 0.5, -0.08 center textcolor linestyle TYPED
plot data2 using (0):(0):(cos($3 / 2)):(sin($3 / 2)) with vectors nohead linestyle TYPED linewidth 0.3, \
     data2 using (1 - $1 + $1 * cos(85)):($1 * sin(85)) with points linestyle SAMPLES, \
     data2 using (cos($3 / 2)):(sin($3 / 2)) with points linestyle TYPED pointsize 0.55, \
     data2 using (1.05 * cos($2 / 2)):(1.05 * sin($2 / 2)) with points linestyle OURS
unset multiplot
