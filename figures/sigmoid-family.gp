height = 2.1
load "figures/style.gp"
set xrange [0:1]
set yrange [-0.01:1.01]
set xtics 0, 0.25
set ytics 0, 0.25
set xlabel '$t$'
set ylabel '$S(t)$'
set label '$a = 0$' at 0.76, 0.69 textcolor rgb GREY
set label '$2$' at 0.73, 0.832 center textcolor rgb BLUE
set label '$4$' at 0.68, 0.87 center textcolor rgb GREEN
set label '$8$' at 0.61, 0.92 center textcolor rgb PURPLE
set label '$32$' at 0.52, 0.94 right textcolor rgb INK
array colours = [GREY, BLUE, GREEN, PURPLE, INK]
plot for [n = 1:5] value("data".n) using 1:2 with lines linestyle OURS linecolor rgb colours[n]
