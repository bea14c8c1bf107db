height = 2.2
load "figures/style.gp"
set size ratio -1
set xlabel '$x$ (px)'
set ylabel '$y$ (px)'
set xrange [-30:115]
set yrange [-45:45]
set xtics 30
set ytics 20
set object circle at 60, 0 size 3 fillcolor rgb PALE_AMBER fillstyle solid border rgb AMBER back
set label 'target' at 60, -8 center
set label '2048' at 20, -1.5 center textcolor rgb BLUE
set label '768' at 27, 19 center textcolor rgb GREEN
set label '512 units a frame' at 78, 27 textcolor rgb RED
plot data3 using 2:3 with points linestyle TYPED pointsize 0.3, \
    data2 using 2:3 with points linecolor rgb GREEN pointtype 5 pointsize 0.22, \
    data1 using 2:3 with points linestyle OURS pointsize 0.27
