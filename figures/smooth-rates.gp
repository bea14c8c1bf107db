height = 2.2
load "figures/style.gp"
set multiplot layout 1, 3 margins 0.09, 0.985, 0.16, 0.91 spacing 0.035
set xlabel 'time (s)'
set xrange [0:0.78]
set yrange [0:160]
set xtics 0.25
set ytics 50
array titles = ['the same weight', 'scaled by frame time', 'the exact weight']
array columns = [4, 5, 3]
do for [i = 1:3] {
    unset label
    set label titles[i] at graph 0.5, 1.06 center
    set ylabel (i == 1 ? 'position (px)' : '')
    set format y (i == 1 ? '$%g$' : '')
    if (i == 1) {
        set label '240 fps' at 0.08, 109 textcolor rgb GREY
        set label '20 fps' at 0.45, 52 textcolor rgb BLUE
        set label '4 fps' at 0.55, 11 textcolor rgb RED
    }
    if (i == 2) { set label '4 fps' at 0.31, 148 textcolor rgb RED }
    plot data3 using 1:(column(columns[i])) with lines linecolor rgb GREY, \
        data2 using 1:(column(columns[i])) with points linestyle OURS, \
        data1 using 1:(column(columns[i])) with linespoints linestyle TYPED \
            pointsize 0.85 linewidth 0.6 dashtype (2, 3)
}
unset multiplot
