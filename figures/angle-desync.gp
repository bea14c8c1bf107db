height = 2.0
load "figures/style.gp"
set multiplot
set margins at screen 0.01, at screen 0.41, at screen 0.04, at screen 0.97
set size ratio -1
unset border
unset tics
set xrange [-68:68]
set yrange [-68:68]
set object 1 rectangle from -66, -66 to 66, 66 fillstyle empty border rgb GREY back
set object 2 circle at 0, 0 size 39 fillcolor rgb PALE_GREY fillstyle solid noborder back
set label 'bumper' at 0, 0 center textcolor rgb GREY
plot data1 every ::900 using 4:5 with lines linestyle TYPED dashtype (4, 3), \
    data1 every ::900 using 2:3 with lines linestyle OURS linewidth 0.8, \
    data1 every ::900::900 using 2:3 with points linestyle SAMPLES pointsize 0.7
unset object
unset label
set size noratio
set margins at screen 0.56, at screen 0.98, at screen 0.21, at screen 0.95
set border 3
set xrange [0:1200]
set xtics nomirror out scale 0.5, 0.25 0, 400 textcolor rgb INK
set yrange [5e-6:300]
set logscale y
set ytics nomirror out scale 0.5, 0.25 1e-4, 100 textcolor rgb INK
unset mytics
set format y '$10^{%T}$'
set xlabel 'frame'
set ylabel 'gap (px)' offset -3.5, 0
set label 'one pixel' at 20, 2.5 textcolor rgb GREY
plot 1 with lines linestyle GUIDE, data1 using 1:6 with lines linestyle TYPED
unset multiplot
