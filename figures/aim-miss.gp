height = 2.1
load "figures/style.gp"
load "figures/level.inc"
set size ratio -1
set xrange [-8:152]
set yrange [-16:64]
eval ground(-8, -16, 16, 16, 16, 1)
eval ground(112, -16, 40, 16, 16, 1)
set object circle at 120, 16 size 2.5 back fillcolor rgb PALE_AMBER fillstyle solid border linecolor rgb AMBER
set label 'ours' at 110, 46 textcolor rgb BLUE
set label 'no drag' at 124, 8 left textcolor rgb RED
set label 'with drag' at 70, 6 right textcolor rgb RED
plot data1 using 4:5 with points linestyle TYPED, data2 using 4:5 with points linestyle TYPED, \
     data1 using 2:3 with points linestyle OURS, data2 using 2:3 with points linestyle OURS
