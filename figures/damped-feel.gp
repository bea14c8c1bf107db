height = 1.6
load "figures/style.gp"
set xlabel 'time (s)'
set ylabel 'share of the way'
set xrange [0:0.75]
set yrange [0:1.6]
set ytics 0.5
set object 1 rectangle from 0, 0.95 to 0.75, 1.05 back fillcolor rgb PALE_AMBER fillstyle solid 1 noborder
set arrow 1 from 0.5, 0 to 0.5, 1.3 nohead linestyle GUIDE
set label 1 'settled' at 0.5, 1.4 center textcolor rgb GREY
set label 2 'a fifth too far' at 0.27, 1.32 textcolor linestyle OURS
set label 3 'a half' at 0.165, 1.45 textcolor rgb GREEN
set label 4 'no overshoot' at 0.19, 0.42 textcolor rgb INK
plot data2 using 1:2 with lines linecolor rgb GREEN linewidth 1.4 dashtype (1.5, 2), \
    data3 using 1:2 with lines linecolor rgb INK linewidth 1.2 dashtype (5, 3), \
    data1 using 1:2 with lines linestyle OURS
