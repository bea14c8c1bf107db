height = 2.0
load "figures/style.gp"
set logscale xy
set format y '$10^{%T}$'
set xlabel 'time played'
set ylabel 'error (s)'
set xrange [1:7e5]
set yrange [1e-18:1e6]
set xtics ("a second" 1, "a minute" 60, "an hour" 3600, "a day" 86400, "a week" 604800)
set ytics 1e-18, 1e6
unset mytics
set rmargin 4
set label '\texttt{float}' at 60, 0.3 center textcolor rgb RED
set label '\texttt{double}' at 3600, 3e-6 center
set label '\texttt{double}, compensated' at 6e5, 2e-17 right textcolor rgb BLUE
plot data1 using 1:2 with points linestyle TYPED, \
     data1 using 1:3 with points linestyle SAMPLES pointtype 1 pointsize 0.4, \
     data1 using 1:4 with points linestyle OURS pointsize 0.32
