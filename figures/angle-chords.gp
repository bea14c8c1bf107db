height = 1.9
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.09, 0.965, 0.19, 0.95 spacing 0.13
set xlabel 'angle (units)'
set xrange [0:16384]
set xtics 8192
set ylabel 'sine'
set yrange [0:1.05]
set ytics 0.5
set label 'nearest entry' at 2600, 0.08 textcolor linestyle TYPED
set label 'chords' at 10800, 0.76 textcolor linestyle OURS
plot data1 using 1:3 with lines linestyle TYPED linewidth 0.7, \
    data1 using 1:4 with lines linestyle OURS linewidth 1, \
    data1 using 1:2 with lines linestyle CONTINUOUS, \
    data1 every 64 using 1:2 with points linestyle OURS
unset label
set ylabel 'sine minus chord'
set yrange [0:0.023]
set ytics 0.01
bound = summary(data1, "bound")
set label '$h^2/8$' at 500, bound + 0.0014 textcolor rgb GREY
plot bound with lines linestyle CONTINUOUS, data1 using 1:5 with lines linestyle OURS
unset multiplot
