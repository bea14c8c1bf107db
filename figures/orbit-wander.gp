height = 1.7
load "figures/style.gp"
cycle = summary(data1, "cycle")
set xrange [0:45000]
set yrange [63.8:64.22]
set xtics 10000
set ytics 0.1
set xlabel 'frame'
set ylabel '$\sqrt Q$ (px)' offset -2, 0
set arrow from cycle, graph 0 to cycle, graph 1 nohead linestyle GUIDE
set arrow from 0, 64.19 to cycle, 64.19 arrowstyle 1
set label 'one cycle' at cycle / 2, 64.215 center
# A turn ends when y comes up through zero.
last_y = -1
turned(y) = (crossed = last_y < 0 && y >= 0, last_y = y, crossed)
plot 64 linestyle CONTINUOUS, \
     data1 using 1:(turned($3) ? sqrt($5) : NaN) with points linestyle SEMI_IMPLICIT pointsize 0.17
