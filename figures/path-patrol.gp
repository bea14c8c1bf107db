height = 1.9
load "figures/style.gp"
set size ratio -1
set xrange [-5:240]
set yrange [-5:97]
set xtics 0, 40
set ytics 0, 40
set xlabel '$x$ (px)'
set ylabel '$y$ (px)'
set label 'start' at 32, 24
set style arrow 3 head filled size screen 0.012, 18 fixed linecolor rgb BLUE linewidth 0.8
plot data1 using 2:3 with points linestyle SAMPLES linecolor rgb GREY pointsize 0.22, \
     data2 using 2:3:(12 * $4):(12 * $5) with vectors arrowstyle 3, \
     data2 using 2:3 with points linestyle OURS
