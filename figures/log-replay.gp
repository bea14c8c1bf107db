height = 1.7
load "figures/style.gp"
d = summary(data1, "first_step"); g = summary(data1, "gravity")
# The hero leaves the ground where the fit found the first launch.
stats data1 using ($5 > 1 ? $1 : NaN) name "LAUNCH" nooutput
array hero[60]
y = 0
do for [n = 1:60] {
    hero[n] = y > 0 ? y : 0
    if (n > LAUNCH_min) { y = y + d; d = d + g }
}
set xlabel 'frame'
set ylabel 'height (px)'
set xrange [4:56]
set yrange [-4:49]
set xtics 10
set ytics 20
plot hero using ($1 - 1):2 with points linestyle OURS pointtype 6 pointsize 0.9 linewidth 0.6, \
     data1 using 1:2 with points linestyle SAMPLES
