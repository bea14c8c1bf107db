height = 1.8
load "figures/style.gp"
set multiplot layout 1, 3 margins 0.07, 0.98, 0.19, 0.96 spacing 0.07, 0
set size square
set xrange [0:1]
set yrange [0:1]
set xtics 0, 0.5
set ytics 0, 0.5
set xlabel '$t$'
set object 1 rectangle from 0, 0 to 1, 1 behind fillcolor rgb PALE_GREY fillstyle solid 0.5 noborder
set label 1 'in, $I$' at 0.06, 0.9 textcolor linestyle OURS
plot data1 using 2:3 with lines linestyle OURS
set label 1 'out, $O$'
set label 2 "" at 0.5, 0.5 point linestyle SAMPLES
plot data1 using 2:3 with lines linestyle CONTINUOUS, \
     data2 using 2:3 with lines linestyle OURS
set label 1 'in-out, $W$' at 0.04, 0.9
set object 1 rectangle from 0, 0 to 0.5, 0.5
set object 2 rectangle from 0.5, 0.5 to 1, 1 behind fillcolor rgb PALE_GREY fillstyle solid 0.5 noborder
plot data3 using 2:3 with lines linestyle OURS
unset multiplot
