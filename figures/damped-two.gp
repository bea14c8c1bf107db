height = 1.8
load "figures/style.gp"
set multiplot layout 1, 2
set style line 20 linecolor rgb BLUE linewidth 1.4
set style line 21 linecolor rgb INK linewidth 1.2 dashtype (5, 3)
set style line 22 linecolor rgb GREEN linewidth 1.4 dashtype (1.5, 2)
set xlabel 'time (s)'
set xrange [0:0.6]
set xtics 0.2
set ylabel 'release $R$'
set yrange [-0.5:1.05]
set ytics 0.5
set label 1 '$\zeta = 0.3$' at 0.24, -0.33 textcolor linestyle 20
set label 2 '$\zeta = 1$' at 0.27, 0.45 textcolor linestyle 21
set label 3 '$\zeta = 2$' at 0.12, 0.72 textcolor linestyle 22
set arrow 1 from 0.265, 0.43 to 0.125, 0.29 nohead linestyle GUIDE
plot 0 linestyle GUIDE, for [n = 1:3] value('data'.n) using 1:2 with lines linestyle 19 + n
set ylabel 'kick $S$ (ms)'
set yrange [-17:36]
set ytics 10
set label 1 at 0.115, 30
set label 2 at 0.2, 20
set label 3 at 0.33, 13
set arrow 2 from 0.33, 11 to 0.24, 4.5 nohead linestyle GUIDE
set arrow 1 from 0.195, 19 to 0.1, 13.8 nohead linestyle GUIDE
plot 0 linestyle GUIDE, \
    for [n = 1:3] value('data'.n) using 1:(-1000 * $3 / 20**2) with lines linestyle 19 + n
unset multiplot
