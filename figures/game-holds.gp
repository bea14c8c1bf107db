height = 1.65
load "figures/style.gp"
set xlabel "step"
set ylabel "height (px)" offset -2.5, 0
set lmargin at screen 0.09
set xrange [0:150]; set yrange [0:56]; set ytics 16
held(n) = n == 5 || (n > 34 && n <= 41) || (n > 70 && n <= 83) || n > 110
set label "three tiles" at 2, 52 textcolor rgb GREY
plot 48 with lines linestyle CONTINUOUS, \
    data1 using 1:(held($1) ? NaN : $3 - 48) with points linestyle SEMI_IMPLICIT pointtype 6 pointsize 0.3 linewidth 0.5, \
    data1 using 1:(held($1) ? $3 - 48 : NaN) with points linestyle SEMI_IMPLICIT pointsize 0.3
