height = 1.8
load "figures/style.gp"
last = 11
stats data1 using ($1 == last ? $2 : NaN) nooutput name "END"
set xlabel 'frame'
set ylabel 'height (px)'
set xrange [-0.3:14]
set yrange [0:16]
set xtics 0, 1, last
set ytics 4
set arrow from last + 0.7, 0 to last + 0.7, END_max arrowstyle 1
set label '$y_{11} - y_0$' at last + 0.9, END_max / 2
set label '$\Delta y_0$' at 1.2, 1.6 textcolor rgb BLUE
set label '$\Delta y_1$' at 2.2, 4.9 textcolor rgb BLUE
set label '$\Delta y_{10}$' at last + 0.15, END_max + 1.9 textcolor rgb RED
bar(rising) = column(1) < last && (column(3) >= 0) == rising ? column(2) : NaN
plot data1 using 1:($1 < last ? $2 : NaN):(1):(0) with vectors nohead linestyle GUIDE, \
     data1 using 1:(bar(1)):($1 + 0.7):($1 + 1):2:($2 + $3) with boxxyerror fillcolor rgb BLUE fillstyle solid 0.45 noborder, \
     data1 using 1:(bar(0)):($1 + 0.7):($1 + 1):2:($2 + $3) with boxxyerror fillcolor rgb RED fillstyle solid 0.45 noborder, \
     data1 using 1:($1 <= last ? $2 : NaN) with points linestyle SAMPLES pointsize 0.42
