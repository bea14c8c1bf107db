height = 1.6
load "figures/style.gp"
set multiplot layout 1, 2
set xlabel 'time (s)'
set ylabel 'offset (floats)'
set xrange [0:8]
set yrange [-34:34]
set xtics 2
set ytics 16
set label 1 'to the nearest' at 8, 26 right textcolor linestyle TYPED
plot data1 using 1:(($2 - $4) * 128) with lines linestyle TYPED linewidth 0.6
unset ylabel
set label 1 'toward the target' textcolor linestyle OURS
plot data2 using 1:(($2 - $4) * 128) with lines linestyle OURS linewidth 0.6
unset multiplot
