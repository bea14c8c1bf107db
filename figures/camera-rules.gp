height = 1.9
load "figures/style.gp"
set xlabel 'time (s)'
set ylabel 'place in the level (px)'
set xrange [0:7]
set yrange [0:640]
set ytics 128
set label 1 'hero' at 4.3, 570 right front textcolor rgb INK
set label 2 'middle of the screen' at 4.8, 420 front textcolor linestyle OURS
set label 3 'on the screen' at 2.2, 160 front textcolor rgb GREY
plot data1 using 1:5:($5 + 256) with filledcurves fillcolor rgb PALE_BLUE, \
    data1 using 1:2 with lines linecolor rgb INK, \
    data1 using 1:3 with lines linestyle OURS linewidth 0.8, \
    data2 using 1:3 with points linestyle OURS pointsize 0.33
