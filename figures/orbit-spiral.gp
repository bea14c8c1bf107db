height = 3.2
load "figures/style.gp"
set size ratio -1
set xrange [-140:140]
set yrange [-140:140]
set xtics 64
set ytics 64
set xlabel '$x$ (px)'
set ylabel '$y$ (px)'
set object rectangle from -128, -128 to 128, 128 behind \
    fillcolor rgb "#F5F6F7" fillstyle solid border rgb GREY linewidth 0.4
set label 'range of 8.8' at -124, 119 textcolor rgb GREY front
set label 'Minsky' at 0, 50 center textcolor linestyle SEMI_IMPLICIT front
set label 'Euler' at 80, 106 textcolor linestyle EULER front
set label 'start' at 58, 0 right front
set label 'overflow' at -12, -119 textcolor linestyle EULER front
plot data1 using 2:3 with points linestyle EULER pointsize 0.32, \
     data2 using 2:3 with points linestyle SEMI_IMPLICIT pointsize 0.28, \
     data1 using 2:(abs($3) >= 128 ? $3 : NaN) \
         with points linestyle EULER pointtype 6 pointsize 1, \
     data2 every ::0::0 using (0):(0) with points linestyle SAMPLES pointtype 1 pointsize 0.6
