height = 1.7
load "figures/style.gp"
load "figures/level.inc"
dx = summary(data1, "dx"); dy = summary(data1, "dy"); hit = summary(data1, "time")
array X[4]; array Y[4]; array W[4]; array H[4]
do for [n = 1:4] {
    eval each_row(data1, n - 1, "$0 == 0 ? sprintf('X[n] = %f; Y[n] = %f; W[n] = %f; H[n] = %f;', \
        $1, $2, $3, $4) : ''")
}
set multiplot
set lmargin at screen 0.08; set rmargin at screen 0.56
set bmargin at screen 0.19; set tmargin at screen 0.98
eval view(-6, 104, -2, 76)
eval block(X[1], Y[1], W[1], H[1], EARTH, SEAM)
eval ghost(X[2], Y[2], W[2], H[2], 1).ghost(X[3], Y[3], W[3], H[3], 1)
eval hero(X[4], Y[4], W[4], H[4], 1, BLUE)
set arrow from X[2], Y[2] to X[3], Y[3] arrowstyle 2 front
set arrow from X[3], Y[3] to X[4], Y[4] arrowstyle 2 front
set arrow from X[3], Y[3] to X[2] + dx, Y[2] + dy nohead linestyle CONTINUOUS front
set label '$t = 0$' at X[2] + W[2] + 2, Y[2] + H[2] - 3
set label sprintf('$t = %g$', hit) at X[3] + W[3] / 2, Y[3] + H[3] + 4 center
set label 'the whole move' at X[2] + dx - 6, Y[2] + dy - 5.5 center textcolor rgb GREY
plot -1 linestyle GUIDE

eval CLEAR
x_in = (X[1] - X[2] - W[2]) / dx; x_out = (X[1] + W[1] - X[2]) / dx
y_in = (Y[1] + H[1] - Y[2]) / dy; y_out = (Y[1] - Y[2] - H[2]) / dy
set lmargin at screen 0.66; set rmargin at screen 0.98
set size noratio
set xrange [0:1.25]; set yrange [0.4:3.6]
set xtics 0.25; set xlabel '$t$ (frames)'
set ytics ('both' 1, 'in $y$' 2, 'in $x$' 3) scale 0; unset ylabel
eval block(x_in, 2.8, x_out - x_in, 0.4, PALE_BLUE, BLUE)
eval block(y_in, 1.8, y_out - y_in, 0.4, PALE_BLUE, BLUE)
eval block(hit, 0.8, (x_out < y_out ? x_out : y_out) - hit, 0.4, PALE_RED, RED)
set arrow from hit, 0.4 to hit, 3.5 nohead linestyle CONTINUOUS front
set label 'the hit' at hit - 0.03, 1 right textcolor rgb RED
plot -1 linestyle GUIDE
unset multiplot
