height = 1.7
load "figures/style.gp"
set multiplot
set size ratio -1
set lmargin at screen 0.07
set rmargin at screen 0.62
set xrange [-3:113]
set yrange [-2:48]
set xtics 0, 20
set ytics 0, 20
set xlabel '$x$ (px)'
set ylabel '$y$ (px)'
set style line 20 linecolor rgb GREEN linewidth 1 dashtype (5, 3)
$waypoints << END
0 0
56 40
62 40
110 0
END
set object 1 rectangle from 51, 36 to 67, 46 fillstyle empty border rgb GREY linewidth 0.4
set label 1 'chordal' at 28, 33 right textcolor linestyle 20
curves = "data3 index 1 using 2:4 with lines linestyle 20, \
    data1 index 1 using 2:4 with lines linestyle TYPED linewidth 0.8, \
    data2 index 1 using 2:4 with lines linestyle OURS, \
    $waypoints with points linestyle SAMPLES pointsize 0.45"
plot @curves
unset object 1
unset label 1
unset ylabel
set size noratio
set lmargin at screen 0.68
set rmargin at screen 0.99
set bmargin at screen 0.22
set tmargin at screen 0.95
set xrange [51:67]
set yrange [36:46]
set xtics 52, 4
set ytics 36, 4
set xlabel 'the short leg, enlarged'
set label 'uniform' at 61.3, 44.6 textcolor linestyle TYPED
set label 'centripetal' at 59, 37.2 center textcolor linestyle OURS
plot @curves
unset multiplot
