height = 1.95
load "figures/style.gp"
load "figures/level.inc"
near = summary(data1, "near_edge")
far = summary(data1, "far_edge")
top = summary(data1, "far_top")
stats data1 using 2 nooutput
set size ratio -1
set xlabel '$x$ (px)'
set ylabel '$y$ (px)'
set xrange [-12:204]
set yrange [-32:56]
set xtics 32
set ytics 16
eval ground(-12, -8, near + 12, 8, 8, 1)
eval ground(far, top - 8, 204 - far, 8, 8, 1)
eval ghost(-11, 0, 10, 14, 1)
eval hero(STATS_max + 1, top, 10, 14, 1, BLUE)
set label 'with coyote time' at 102, 38 right textcolor rgb BLUE
set label 'without' at 107, -20 textcolor rgb RED
plot data2 using 2:($2 > near ? $3 : NaN) with points linestyle TYPED pointsize 0.55, \
     data1 using 2:3 with points linestyle SEMI_IMPLICIT pointsize 0.36
