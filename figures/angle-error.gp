height = 1.6
load "figures/style.gp"
set xlabel 'angle (units)'
set ylabel 'error (raw units)'
set xrange [0:16384]
set xtics 4096
set yrange [-1:0.7]
set ytics 0.5
set label 'the bound' at 300, -0.71 textcolor rgb GREY
plot -0.82 with lines linestyle CONTINUOUS, \
    data1 using 1:4 with points linestyle OURS pointsize 0.12
