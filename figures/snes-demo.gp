height = 2.4
load "figures/style.gp"
last = summary(data1, "frames")
FLOOR = 192; LEDGE = FLOOR - 32; RADIUS = 8
ink(k) = word(RED." ".BLUE." ".AMBER." ".GREEN, k)
centre(c) = column(c) + RADIUS
balls = 'data1 every ::last using (centre(2 * k)):(centre(2 * k + 1)):(RADIUS) with circles \
    fillcolor rgb ink(k) fillstyle solid noborder'
set size ratio -1
set border 15
set xlabel 'column'
set ylabel 'line'
set arrow 1 from 36, LEDGE to 104, LEDGE nohead front linecolor rgb INK linewidth 0.8
set multiplot

set margins screen 0.09, screen 0.52, screen 0.16, screen 0.98
set xrange [0:256]
set yrange [224:0]
set xtics 64
set ytics 64
set object 1 rectangle from 0, FLOOR to 256, 224 fillcolor rgb PALE_GREY fillstyle solid noborder
set object 2 rectangle from 24, 130 to 104, 174 fillstyle empty border rgb GREY linewidth 0.4
set label 1 'orbit' at 100, 36 right textcolor rgb AMBER
set label 2 'chase' at 168, 96 center textcolor rgb GREEN
set label 3 'floor' at 168, 208 center textcolor rgb GREY
plot for [k = 1:4] data1 every ::last - 75 using (centre(2 * k)):(centre(2 * k + 1)) with points \
         pointtype 7 pointsize 0.15 linecolor rgb ink(k), \
     for [k = 1:4] @balls

# The two jumpers, enlarged.
unset object
unset ylabel
set margins screen 0.6, screen 0.99, screen 0.16, screen 0.98
set xrange [32:100]
set yrange [174:130]
set xtics 16
set ytics 8
set arrow 1 from 32, LEDGE to 100, LEDGE
underside(k) = real(system(sprintf("awk '$1 == %d { print $%d }' %s", int(last), 2 * k + 1, data1))) + 2 * RADIUS
set label 1 'Euler' at 48, 137 center textcolor rgb RED
set label 2 'semi-implicit' at 80, 141 center textcolor rgb BLUE
set label 3 'ledge' at 64, 157 center textcolor rgb INK
set label 4 sprintf('%g px above', LEDGE - underside(1)) at 48, 167 center textcolor rgb RED
set label 5 sprintf('%g px below', underside(2) - LEDGE) at 80, 167 center textcolor rgb BLUE
plot for [k = 1:2] @balls
unset multiplot
