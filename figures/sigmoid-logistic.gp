height = 1.55
load "figures/style.gp"
set xrange [-3:3]
set yrange [-0.04:1.04]
set ytics 0, 0.5
set xlabel '$x$'
set ylabel '$L(x)$'
set label '$a = 1$' at 1.3, 0.69 textcolor rgb GREEN
set label '$2$' at 0.58, 0.88 center textcolor rgb BLUE
set label '$a = 8$' at 0.15, 0.9 right textcolor rgb PURPLE
set label '' at 0, 0.5 front point linestyle SAMPLES pointsize 0.45
plot 0 linestyle GUIDE, 1 linestyle GUIDE, \
     data1 using 1:2 with lines linestyle OURS linecolor rgb GREEN, \
     data2 using 1:2 with lines linestyle OURS, \
     data3 using 1:2 with lines linestyle OURS linecolor rgb PURPLE
