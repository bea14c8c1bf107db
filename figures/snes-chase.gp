height = 2.0
load "figures/style.gp"
set xlabel 'frame'
set ylabel 'still to go (subpixels)' offset -1, 0
set xrange [95:150]
set yrange [-2:50]
set xtics 100, 20
set ytics 0, 15
set multiplot layout 1, 2 margins 0.11, 0.99, 0.19, 0.97 spacing 0.06
do for [k = 1:2] {
    data = value("data".k); target = summary(data, "target")
    set label 1 k == 1 ? 'from below' : 'from above' at graph 0.98, 0.92 right
    set label 2 k == 1 ? 'plain' : 'both' at 128, k == 1 ? 21 : 8 textcolor rgb k == 1 ? RED : INK
    set label 3 k == 1 ? 'rounded up' : '' at 130, 5 textcolor rgb BLUE
    plot data using 1:(abs($2 - target) * 256) with points linestyle TYPED linewidth 0.7, \
         data using 1:(abs($3 - target) * 256) with points linestyle OURS pointsize 0.26
    unset ylabel
}
unset multiplot
