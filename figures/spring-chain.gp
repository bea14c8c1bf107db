height = 2.05
load "figures/style.gp"
set multiplot layout 1, 2 margins 0.09, 0.98, 0.2, 0.98 spacing 0.13, 0
set xlabel 'time (s)'
set xrange [0:0.3]
set xtics 0.1
set style line 20 linecolor rgb GREEN linewidth 1.5

# The spring's own rate, which brings it halfway in the smoothing's half-life.
rate = 1.678347 / summary(data1, "half_life")
go_between(x, v) = x + v / rate

set ylabel 'position (px)'
set yrange [0:116]
set ytics 25
set label 1 'target $T$' at 0.008, 108 textcolor rgb GREY
set label 2 'go-between $q$' at 0.11, 108 textcolor linestyle OURS
set label 3 'camera $x$' at 0.145, 55 textcolor linestyle 20
set label 4 '$v/\lambda$' at 0.085, 60 textcolor rgb INK
left(t) = exp(-rate * t)
set arrow 1 from 0.08, 100 - 100 * (1 + rate * 0.08) * left(0.08) \
    to 0.08, 100 - 100 * left(0.08) arrowstyle 1
plot 100 linestyle GUIDE, \
    data1 using 1:(go_between($8, $9)) with lines linestyle OURS dashtype (5, 3), \
    data1 using 1:8 with lines linestyle 20

unset label
unset arrow
set ylabel 'gap $\div\ e^{-\lambda t}$ (px)'
set yrange [0:620]
set ytics 200
set label 1 'go-between: $g_0$' at 0.29, 150 right textcolor linestyle OURS
set label 2 'camera: $d_0 + \lambda t g_0$' at 0.2, 480 right textcolor linestyle 20
plot data1 using 1:((100 - go_between($8, $9)) / left($1)) with lines \
        linestyle OURS dashtype (5, 3), \
    data1 using 1:((100 - $8) / left($1)) with lines linestyle 20
unset multiplot
