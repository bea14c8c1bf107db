height = 1.8
load "figures/style.gp"
far = summary(data1, "limit"); near = summary(data2, "limit")
set xlabel 'frame'
set ylabel 'distance (px)'
set xrange [0:48.5]
set yrange [0:45]
set xtics 8
set ytics 10
set label '$a/(1-r)$' at 1, far + 3 textcolor rgb GREY
set label '$r = 0.9$' at 20, 29.5 textcolor rgb BLUE
set label '$r = 0.8$' at 20, 14 textcolor rgb RED
plot far linestyle CONTINUOUS, near linestyle CONTINUOUS, \
     data1 using 1:3 with points linestyle OURS, data2 using 1:3 with points linestyle TYPED
