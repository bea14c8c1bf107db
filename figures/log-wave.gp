height = 1.8
load "figures/style.gp"
set multiplot layout 2, 1 margins 0.1, 0.98, 0.21, 0.98 spacing 0.05
set xrange [0:300]
set yrange [-4:54]
set ytics 25
set xtics 50 format ''
do for [k = 1:2] {
    data = value("data".k)
    set ylabel word('"jumps (px)" "wave (px)"', k)
    if (k == 2) { set xtics format '$%g$'; set xlabel 'frame' }
    plot data using 1:2 with points linestyle SAMPLES linecolor rgb GREY pointsize 0.15, \
         data using 1:($6 < 0 ? $2 : NaN) with points linestyle OURS pointsize 0.25, \
         data using 1:($6 > 0 ? $2 : NaN) with points linestyle TYPED pointsize 0.35 linewidth 0.6
}
unset multiplot
