height = 1.75
load "figures/style.gp"
set xlabel "time (s)"
set multiplot layout 1, 2 margins 0.1, 0.99, 0.24, 0.98 spacing 0.13
set ylabel 'his $x$ on screen (px)'
set xrange [0:4]; set yrange [0:224]; set xtics 1; set ytics 64
set label 1 "switch 7" at 2.6, 205 center textcolor linestyle TYPED
set label 2 "no trap" at 2.3, 78 center textcolor linestyle OURS
plot data2 using 13:($14 - $7) with points linestyle TYPED pointsize 0.25 linewidth 0.6, \
    data1 using 13:($14 - $7) with points linestyle OURS pointsize 0.25
set ylabel "squash"
set xrange [1.4:2.4]; set yrange [-0.7:0.85]; set xtics 0.5; set ytics 0.5
set label 1 "switch 8" at 2.1, 0.76
unset label 2
plot data3 using 13:15 with linespoints linestyle TYPED linewidth 0.5, \
    data1 using 13:15 with linespoints linestyle OURS linewidth 0.8
unset multiplot
