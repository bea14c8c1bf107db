height = 2.6
load "figures/style.gp"
array y[110]
stats data1 using (y[$0 + 1] = $2) nooutput
bend(n, w) = n < w || n + w > 109 ? NaN : (y[n + 1 - w] - 2 * y[n + 1] + y[n + 1 + w]) / w**2
clear_of_zero = 3 * 0.5 * sqrt(6) / 6**2
falls(n) = n >= 6 && n <= 103 && bend(n, 6) < -clear_of_zero
sure(n) = falls(n - 6) && falls(n) && falls(n + 6)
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
set yrange [-0.5:0.9]
set ytics 0.5
set label 1 'span 6' textcolor rgb BLUE
set xtics format '$%g$'
set xlabel 'frame'
set object rectangle from 0, -clear_of_zero to 110, clear_of_zero \
    behind fillcolor rgb PALE_GREY fillstyle solid noborder
plot 0 linestyle GUIDE, \
     data1 using 0:(bend(int($0), 6)) with points linestyle OURS pointtype 6 pointsize 0.3 linewidth 0.5, \
     data1 using 0:(sure(int($0)) ? bend(int($0), 6) : NaN) with points linestyle OURS pointsize 0.3
unset multiplot
