height = 1.65
load "figures/style.gp"
set xlabel "time (s)"
set ylabel "height (px)" offset -2.5, 0
set lmargin at screen 0.09
set xrange [0.15:0.85]; set yrange [0:62]; set ytics 16
set label "the ledge" at 0.16, 51 textcolor rgb GREY
set label "144 fps" at 0.53, 58 center textcolor rgb BLUE
set label "30 fps" at 0.78, 42 left textcolor rgb GREEN
set label "15 fps" at 0.5, 36 center textcolor rgb RED
set arrow from 0.775, 41.5 to 0.675, 38.5 nohead linecolor rgb GREEN linewidth 0.4
plot 48 with lines linestyle CONTINUOUS, \
    data3 using 13:($3 - 48) with points linecolor rgb BLUE pointtype 7 pointsize 0.2, \
    data2 using 13:($3 - 48) with linespoints linecolor rgb GREEN pointtype 5 pointsize 0.3 linewidth 0.4, \
    data1 using 13:($3 - 48) with linespoints linecolor rgb RED pointtype 9 pointsize 0.5 linewidth 0.4
