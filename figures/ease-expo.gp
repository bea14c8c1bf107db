height = 1.8
load "figures/style.gp"
set xlabel "frame"
set ylabel "position (px)"
set xrange [79.5:101.5]
set yrange [995.8:1000.4]
set ytics 996, 1
set label "naive" at 92, 997.8 textcolor linestyle TYPED
set label "rescaled" at 88, 999.1 right textcolor linestyle OURS
set arrow from 99.1, 999.07 to 99.9, 999.88 arrowstyle 2
plot 1000 linestyle GUIDE, \
     data2 using 1:3 with points linestyle OURS, \
     data1 using 1:3 with points linestyle TYPED pointsize 0.6
