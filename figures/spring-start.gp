height = 2.0
load "figures/style.gp"
set multiplot layout 1, 2
set xlabel 'time (s)'
set xrange [-0.08:0.61]
set xtics 0.2
set style line 20 linecolor rgb GREEN pointtype 5 pointsize 0.34
rate = summary(data1, "rate")

set ylabel 'position (px)'
set yrange [-4:108]
set ytics 25
set arrow 1 from -0.08, 0 to 0, 0 nohead linestyle GUIDE
set label 1 'spring' at 0.22, 93 right textcolor linestyle 20
set label 2 'smoothing' at 0.3, 76 textcolor linestyle OURS
plot data1 using 1:3 with lines linestyle OURS linewidth 0.6, \
    data2 using 1:3 with points linestyle OURS, \
    data1 using 1:8 with lines linestyle 20 linewidth 0.6, \
    data2 using 1:8 with points linestyle 20

set ylabel 'velocity (px/s)'
set yrange [-26:700]
set ytics 200
set arrow 2 from 0, 0 to 0, 100 * rate nohead linestyle OURS linewidth 0.6 dashtype (2, 3)
set label 1 'spring' at 0.17, 440 left
set label 2 'smoothing' at 0.33, 135
plot data1 using 1:(rate * ($2 - $3)) with lines linestyle OURS linewidth 0.6, \
    data2 using 1:(rate * ($2 - $3)) with points linestyle OURS, \
    data1 using 1:9 with lines linestyle 20 linewidth 0.6, \
    data2 using 1:9 with points linestyle 20
unset multiplot
