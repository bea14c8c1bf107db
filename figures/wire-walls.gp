height = 1.55
load "figures/style.gp"
set xlabel 'time (frames)'
set ylabel '$x$ (px)'
set xrange [0:8]
set yrange [-2:22]
set ytics 10
set object rectangle from 0, 20 to 8, 22 behind fillcolor rgb PALE_GREY fillstyle solid noborder
set object rectangle from 0, -2 to 8, 0 behind fillcolor rgb PALE_GREY fillstyle solid noborder
plot data1 using 2:3 with lines linestyle OURS linewidth 0.7, \
     data2 using 2:3 with points linestyle SAMPLES pointsize 0.6
