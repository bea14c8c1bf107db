height = 2.1
load "figures/style.gp"
set multiplot
set margins at screen 0.07, at screen 0.47, at screen 0.18, at screen 0.96
set size ratio -1
set xrange [0:1.05]
set yrange [0:0.85]
set xtics 0.5
set ytics 0.5
set xlabel '$x$'
set ylabel '$y$' offset 0, 0
set arrow from 0, 0 to 1.15 * cos(pi / 6), 1.15 * sin(pi / 6) nohead linestyle GUIDE
set label '$30^\circ$' at 0.3, 0.25 center textcolor rgb GREY
plot '+' using (cos($1)):(sin($1)) with lines linestyle CONTINUOUS, \
    data1 using 2:3 with linespoints linestyle OURS linewidth 0.9 pointsize 0.3, \
    data1 every ::0::2 using ($2 + ($1 == 2 ? 0 : -0.05)):($3 + ($1 == 2 ? -0.06 : 0.05)):(sprintf('%d', $1)) \
        with labels textcolor linestyle OURS
unset arrow
unset label
set size noratio
set margins at screen 0.61, at screen 0.98, at screen 0.18, at screen 0.96
set xrange [0:12.3]
set xtics 4
set yrange [0.1:30000]
set logscale y
set ytics 1, 100
set format y '$10^{%T}$'
set xlabel 'steps taken'
set ylabel 'angle left (units)'
set label '$2^{1-n}$ radians' at 5.5, 1500 textcolor rgb GREY
plot 2**(1 - x) * 32768 / pi with lines linestyle CONTINUOUS, \
    data1 using 1:(abs($4)) with points linestyle OURS
unset multiplot
