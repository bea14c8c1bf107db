height = 1.6
load "figures/style.gp"
top = summary(data1, "frames_to_top_speed")
stop = top + summary(data1, "frames_to_stop")
stats data1 using 1 nooutput
set xlabel 'frame'
set ylabel 'velocity (px/frame)'
set xrange [0:STATS_max + 1]
set yrange [-3.5:4.6]
set xtics 6
set ytics -3, 3, 3
set object rectangle from top, graph 0 to stop + top, graph 1 behind fillcolor rgb PALE_AMBER fillstyle solid noborder
set label 'right held' at top / 2, 3.9 center textcolor rgb GREY
set label 'left held' at (stop + 2 * top) / 2, 3.9 center textcolor rgb GREY
set label 'nothing held' at (stop + top + STATS_max) / 2, 3.9 center textcolor rgb GREY
set label 'acceleration' at 0.6, 2.6 textcolor rgb BLUE
set label 'braking' at 15.6, 2 textcolor rgb BLUE
set label 'acceleration' at 22.5, -2 right textcolor rgb BLUE
set label 'friction' at 43, -2.2 textcolor rgb BLUE
plot 0 linestyle GUIDE, data1 using 1:3 with points linestyle SEMI_IMPLICIT
