height = 1.9
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.08, 0.98, 0.17, 0.98 spacing 0.05, 0
set xrange [0:1]
set yrange [0:3.6]
set xtics 0, 0.5
set ytics 0, 1
set xlabel '$t$'
set ylabel 'slope'
array colours = [GREY, BLUE, GREEN]
set label 1 '$a = 0$' at 0.5, 0.83 center textcolor rgb GREY
set label 2 '$2$' at 0.5, 1.48 center textcolor rgb BLUE
set label 3 '$4$' at 0.5, 2.25 center textcolor rgb GREEN
set label 4 "sigmoid, $S'$" at 0.04, 3.4
plot for [n = 1:3] value("data".n) using 1:5 with lines linestyle OURS linecolor rgb colours[n]
unset ylabel
set format y ""
set label 1 at 0.5, 1.28
set label 2 at 0.5, 2.14
set label 3 at 0.5, 2.88
set label 4 "smoothstep of it, $F'$"
plot for [n = 1:3] value("data".n) using 1:6 with lines linestyle OURS linecolor rgb colours[n]
unset multiplot
