height = 3.0
load "figures/style.gp"
rest = summary(data1, "rest_time")
set multiplot layout 2, 1 margins 0.11, 0.98, 0.11, 0.98 spacing 0, 0.06
set xrange [0:70]
set xtics 8
set arrow from rest, graph 0 to rest, graph 1 nohead linestyle CONTINUOUS

set format x ""
set ylabel 'height (px)'
set yrange [0:34]
set ytics 8
set label 1 'time of rest' at rest + 1, 29 textcolor rgb GREY
set label 2 'feedback' at 28, 15.5 textcolor linestyle EULER
set label 3 'exact' at 24, 3 center textcolor linestyle OURS
plot data1 using 2:4 with lines linestyle OURS linewidth 1, \
     data2 using 2:4 with points linestyle EULER pointsize 0.4

unset label
set format x "%g"
set xlabel 'time (frames)'
set logscale y
set yrange [1e-4:100]
set ytics 100 format '$10^{%T}$'
unset mytics
plot data1 using 2:($4 > 1e-5 ? $4 : 1e-5) with lines linestyle OURS linewidth 1, \
     data2 using 2:($4 > 0 ? $4 : NaN) with points linestyle EULER pointsize 0.4
unset multiplot
