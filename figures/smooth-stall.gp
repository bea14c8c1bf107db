height = 1.9
load "figures/style.gp"
set xlabel 'time (s)'
set ylabel 'gap (px)'
set logscale y
set xrange [0:3.5]
set yrange [1e-6:100]
set format y '$10^{%T}$'
set ytics 1e-6, 100
unset mytics
arrival = summary(data1, "arrival_frame") / 60
set arrow from 0, 0.01 to arrival, 0.01 nohead linestyle CONTINUOUS
set arrow from arrival, 0.01 to arrival, 1e-6 arrowstyle 2
set label 'tolerance' at 0.08, 0.025 textcolor linestyle CONTINUOUS
set label 'jumps to the target' at arrival - 0.05, 3e-5 right textcolor linestyle OURS
set label 'stalls at 240 fps' at 2.65, 4.5e-4 textcolor rgb GREY
set label 'stalls at 60 fps' at 2.65, 1e-5 textcolor linestyle TYPED
plot data2 using 1:($2 - $3) with lines linecolor rgb GREY, \
    data1 using 1:($2 - $3) with lines linestyle TYPED, \
    data1 using 1:($6 < $2 ? $2 - $6 : NaN) with points linestyle OURS pointsize 0.3
