height = 2.6
load "figures/style.gp"
set size ratio 0.7
set xrange [0:1]
set yrange [0:1.04]
set xtics 0, 0.25
set ytics 0, 0.25
set xlabel '$x$, the fraction of the time'
set ylabel '$y$, the fraction of the distance'
set arrow from 0, 0 to 0.25, 0.1 nohead linestyle SAMPLES linewidth 0.6
set arrow from 1, 1 to 0.25, 1 nohead linestyle SAMPLES linewidth 0.6
set label '$(x_1, y_1)$' at 0.25, 0.1 point linestyle SAMPLES pointtype 5 offset 0.5, 0
set label '$(x_2, y_2)$' at 0.25, 1 right point linestyle SAMPLES pointtype 5 offset -1, 0
set label '$Y(s)$, where $X(s) = t$' at 0.43, 0.8 right textcolor linestyle OURS
set label '$Y(t)$' at 0.62, 0.6 textcolor linestyle TYPED
plot data2 using 2:3 with lines linestyle TYPED dashtype (5, 4), \
     data1 using 2:3 with lines linestyle OURS
