height = 4.2
load "figures/style.gp"
set margins screen 0.135, screen 0.825, screen 0.096, screen 0.991
set autoscale fix
unset border
set xtics 50
set ytics 50
set xlabel '$x$ (raw)'
set ylabel '$y$ (raw)' offset 0.5, 0
# Lightness rises with length, so that the map reads in grey.
set palette defined (0 "#0B1026", 1 "#143A70", 2 "#2C7FB0", 3 "#E0954A", \
                     4 "#F8DC8F", 5 "#FFF7DC")
set logscale cb
set cbrange [40:2500]
set cbtics (50, 100, 200, 500, 1000, 2000)
set cblabel 'cycle (frames)' offset 0.5, 0
set colorbox user origin 0.84, 0.096 size 0.018, 0.895 noborder
# The points that never move are left white.
plot data1 using 1:2:($3 > 1 ? $3 : NaN) with image
