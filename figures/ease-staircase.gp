height = 2.0
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.08, 0.99, 0.17, 0.98 spacing 0.04, 0
set xlabel 'floats after $t = 0.95$'
set xrange [-1:49]
set yrange [-2:16]
set xtics 0, 12
set ytics 0, 4
set ylabel "rise (ULPs)"
set label 1 "naive" at 4, 13 textcolor linestyle TYPED
plot data1 using 1:3 with lines linestyle GUIDE, \
     data1 using 1:2 with linespoints linestyle TYPED linewidth 0.6 pointsize 0.3
unset ylabel
set format y ""
set label 1 "ours" textcolor linestyle OURS
plot data2 using 1:3 with lines linestyle GUIDE, \
     data2 using 1:2 with linespoints linestyle OURS linewidth 0.6 pointsize 0.3
unset multiplot
