height = 2.0
load "figures/style.gp"
set xlabel 'frame $n$'
set ylabel 'position (px)'
set xrange [-2:12.3]
set yrange [-60:112]
set xtics 1
set ytics 50
set arrow from -2, 100 to 12.3, 100 nohead linestyle GUIDE
set label 'target $T$' at -1.8, 109
do for [n = 0:2] {
    set arrow from n, 103 - 100 * 0.75**n to n, 100 arrowstyle 1
}
set label '$d$' at 0.1, 80
set label '$\frac34 d$' at 1.1, 80
set label '$(\frac34)^2 d$' at 2.05, 80
set label '$T + (x_0 - T)(1 - \alpha)^n$' at 5.5, 63 textcolor linestyle OURS
set label 'before the start' at -0.7, -35 textcolor linestyle CONTINUOUS
plot data2 using ($1 * 60):3 with lines linestyle OURS linewidth 0.6, \
    data3 using ($1 * 60):3 with lines linestyle CONTINUOUS, \
    data1 using ($1 * 60):3 with points linestyle OURS
