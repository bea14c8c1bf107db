height = 1.35
load "figures/style.gp"
set xrange [0.6:3.03]
set yrange [-6:22]
set xtics 1
set ytics 0, 10
set xlabel 'time (s)'
set ylabel 'brightness'
set xzeroaxis linestyle GUIDE
set label 'from the key of 100' at 0.92, 19
set label 'monotone' at 1.45, 8 center textcolor linestyle OURS
set label 'Catmull--Rom' at 1.72, -3 textcolor linestyle TYPED
plot data1 using 1:3 with lines linestyle TYPED dashtype (5, 3), \
     data1 using 1:4 with lines linestyle OURS, \
     data1 every 48 using 1:2 with points linestyle SAMPLES pointsize 0.5
