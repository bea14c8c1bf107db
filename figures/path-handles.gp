height = 1.3
load "figures/style.gp"
unset border
unset tics
set margins 0, 0, 0, 0
set xrange [-25:215]
set yrange [-56:96]
set size ratio 0.5
set arrow from 0, 0 to 60, 90 arrowstyle 2
set arrow from 100, 10 to 190, -50 arrowstyle 2
set arrow from 20, 30 to 70, 30 nohead linestyle CONTINUOUS
set arrow from 70, 30 to 100, 10 nohead linestyle CONTINUOUS
set label '$P_0$' at 0, 0 right point linestyle SAMPLES pointsize 0.5 offset -1.2, 0
set label '$P_1$' at 20, 30 right point linestyle SAMPLES pointtype 5 offset -1.2, 0.3
set label '$P_2$' at 70, 30 point linestyle SAMPLES pointtype 5 offset 0.3, 0.5
set label '$P_3$' at 100, 10 point linestyle SAMPLES pointsize 0.5 offset 0.5, 0.4
set label '$Tv_0 = 3(P_1 - P_0)$' at 62, 74
set label '$Tv_1 = 3(P_3 - P_2)$' at 150, -12
plot data1 index 1 using 2:4 with lines linestyle OURS
