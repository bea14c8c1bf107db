height = 1.9
load "figures/style.gp"
set xlabel 'frame'
set ylabel 'height (px)'
set xrange [0:41]
set yrange [0:52]
set xtics 4
set ytics 16
set label 'plain' at 32.5, 33 textcolor rgb GREY
set label 'heavier fall' at 26.2, 32 right textcolor rgb BLUE
set label 'held' at 15.5, 19.5 textcolor rgb PURPLE
set label 'not held' at 12.3, 6.5 textcolor rgb GREY
plot data1 using 1:2 with points linestyle TYPED linecolor rgb GREY pointsize 0.55, \
     data4 using 1:2 with points linestyle TYPED linecolor rgb GREY pointsize 0.55, \
     data2 using 1:2 with points linestyle SEMI_IMPLICIT, \
     data3 using 1:2 with points linestyle VERLET
