height = 2.1
load "figures/style.gp"
ledge = summary(data1, "original_apex")
set xlabel 'time (s)'
set ylabel 'height (px)'
set multiplot layout 1, 2 margins 0.08, 0.99, 0.17, 0.97 spacing 0.09
set xrange [0:0.65]
set yrange [0:34]
set xtics 0.2
set ytics 10
set label 1 'NTSC' at 0.42, 14 right
set label 2 'PAL, left alone' at 0.42, 30.5 textcolor rgb GREY
plot data1 using 1:2 with points linestyle SAMPLES, \
     data1 using 1:3 with points linestyle SAMPLES linecolor rgb GREY pointtype 6 pointsize 0.4
unset ylabel
set xrange [0.19:0.33]
set yrange [28:30.3]
set xtics 0.04
set ytics 1
set label 1 'solved' at 0.268, 30.14 left textcolor rgb BLUE
set label 2 'scaled' at 0.258, 29.3 center textcolor rgb RED
plot ledge linestyle GUIDE, data1 using 1:2 with points linestyle SAMPLES, \
     data1 using 1:4 with linespoints linestyle TYPED linewidth 0.5 pointsize 0.5, \
     data1 using 1:5 with linespoints linestyle OURS linewidth 0.5 pointsize 0.5
unset multiplot
