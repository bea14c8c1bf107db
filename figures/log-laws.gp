height = 2.5
load "figures/style.gp"
set fit quiet nologfile
array y[60]
parabola(n) = a + b * n + c * n**2
set multiplot layout 2, 3 columnsfirst margins 0.11, 0.98, 0.16, 0.91 spacing 0.03, 0.06
do for [k = 1:3] {
    data = value("data".k)
    unset xrange; unset yrange
    stats data using (y[$0 + 1] = $2) nooutput
    a = b = c = 1
    fit parabola(x) data using 0:($2 > 0 ? $2 : NaN) via a, b, c
    flying(n) = n > 0 && n + 1 < STATS_records && y[n + 1] > 0 && y[n + 2] > 0
    set xrange [10:54]
    set xtics 10 format ''
    unset xlabel
    set ytics 0.2 format (k == 1 ? '$%g$' : '')
    set ylabel (k == 1 ? 'px/frame$^2$' : '')
    set yrange [-0.6:0.03]
    set label 1 word('stepped dragged smooth', k) at graph 0.5, 1.13 center
    plot data using 0:(n = int($0), flying(n) ? y[n] - 2 * y[n + 1] + y[n + 2] : NaN) \
        with points linestyle SAMPLES pointsize 0.25
    unset label 1
    set xtics format '$%g$'
    set xlabel 'frame'
    set ytics 2
    set ylabel (k == 1 ? 'residual (px)' : '')
    set yrange [-3.2:3.2]
    plot 0 linestyle GUIDE, data using 0:($2 > 0 ? $2 - parabola($0) : NaN) with points linestyle OURS pointsize 0.25
}
unset multiplot
