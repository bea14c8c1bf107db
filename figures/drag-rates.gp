height = 1.6
load "figures/style.gp"
set xlabel 'time (s)'
set ylabel 'distance (px)'
set xrange [0:1.01]
set yrange [0:64]
set ytics 16
set label 'the general term at 15, on the line of the game at 60' at 1, 59.5 right textcolor rgb BLUE
set label 'the factor converted, at 15' at 1, 38.5 right textcolor rgb RED
plot data2 using 1:3 with lines linestyle GUIDE, \
     data1 using 1:3 with points linestyle TYPED pointsize 0.55, \
     data1 using 1:2 with points linestyle OURS pointsize 0.55
