height = 1.95
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.08, 0.985, 0.17, 0.91 spacing 0.04
set xlabel 'time (s)'
set xrange [0:1.02]
set yrange [0:18]
set xtics 0.25
set ytics 4
lag = 100 / summary(data1, "rate")
array titles = ['\texttt{fbf\_smooth\_toward}', '\texttt{fbf\_smooth\_follow}']
array columns = [3, 7]
do for [i = 1:2] {
    unset label
    unset arrow
    set label titles[i] at graph 0.5, 1.06 center
    set label '$u/\lambda$' at 0.03, 16.9 textcolor linestyle CONTINUOUS
    set ylabel (i == 1 ? 'gap (px)' : '')
    set format y (i == 1 ? '$%g$' : '')
    if (i == 1) {
        set label '144 fps' at 0.27, 14.3 right textcolor rgb GREY
        set label '30 fps' at 0.62, 8.5 textcolor rgb BLUE
        set arrow 1 from 0.69, 9.3 to 0.69, 13.7 arrowstyle 2 linecolor rgb BLUE
        set label '15 fps' at 1.01, 11.3 right textcolor rgb RED
    }
    plot lag linestyle CONTINUOUS, \
        data3 using 1:($2 - column(columns[i])) with lines linecolor rgb GREY, \
        data2 using 1:($2 - column(columns[i])) with points linestyle OURS pointsize 0.3, \
        data1 using 1:($2 - column(columns[i])) with points linestyle TYPED \
            pointsize 0.6 linewidth 0.6
}
unset multiplot
