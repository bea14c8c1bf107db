height = 1.65
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.09, 0.97, 0.25, 0.99 spacing 0.04
set size ratio -1
set xrange [-12:112]
set yrange [-4:82]
set xtics 0, 50
set ytics 0, 25
set xlabel '$x$ (px)'
set ylabel '$y$ (px)'
set label 1 'equal steps of $s$' at 50, 22 center textcolor linestyle TYPED
plot data1 index 1 using 2:4 with lines linestyle GUIDE, \
     data1 index 0 using 2:3 with points linestyle TYPED pointsize 0.55
unset ylabel
set format y ""
set label 1 'equal distances' textcolor linestyle OURS
plot data2 index 1 using 2:4 with lines linestyle GUIDE, \
     data2 index 0 using 2:3 with points linestyle OURS pointsize 0.5
unset multiplot
