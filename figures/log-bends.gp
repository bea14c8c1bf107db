height = 2.7
load "figures/style.gp"
array y[110]
stats data1 using (y[$0 + 1] = $2) nooutput
bend(n, w) = n < w || n + w > 109 ? NaN : (y[n + 1 - w] - 2 * y[n + 1] + y[n + 1 + w]) / w**2
set xrange [0:110]
set xtics 20 format ''
set multiplot layout 3, 1 margins 0.11, 0.98, 0.15, 0.98 spacing 0.04
set ylabel 'position (px)'
set yrange [-4:50]
set ytics 20
plot data1 using 0:2 with points linestyle SAMPLES pointsize 0.2
set ylabel 'px/frame$^2$'
set yrange [-4:8]
set ytics 4
set label 1 'span 1' at graph 0.3, 0.85 center textcolor rgb GREY
plot 0 linestyle GUIDE, data1 using 0:(bend(int($0), 1)) with points linestyle SAMPLES pointsize 0.2
set yrange [-0.5:1.1]
set ytics 0.5
set label 1 'span 5' textcolor rgb BLUE
set xtics format '$%g$'
set xlabel 'frame'
plot 0 linestyle GUIDE, data1 using 0:(bend(int($0), 5)) with points linestyle OURS pointsize 0.25
unset multiplot
