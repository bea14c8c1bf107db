height = 2.1
load "figures/style.gp"
set xlabel 'frame'
set ylabel 'energy $E/g$ (px)'
set yrange [24:76]
set ytics 8
g = 0.25
set label 'feedback' at 84, 61 right textcolor linestyle EULER
set label 'exact' at 150, 29 center textcolor linestyle OURS
set label 'the ramp alone, $gh^2/2$ a frame' at 108, 42 left textcolor rgb GREY
plot data1 using 1:(32 + $1 * g / 2) with lines linestyle CONTINUOUS, \
     data2 using 1:($9 / g) with points linestyle OURS pointsize 0.22, \
     data1 using 1:($9 / g) with points linestyle EULER pointsize 0.32
