height = 2.0
load "figures/style.gp"
set xlabel 'frame'
set ylabel 'gap (\% of the first)'
set y2label 'decibels' offset 1.5, 0
set logscale y
set xrange [0:72]
set yrange [0.1:100]
set y2range [-60:0]
set border 11
set y2tics 20 nomirror
set xtics 10
unset mytics
half_life = 60 * summary(data1, "half_life")
do for [k = 1:3] {
    set arrow from (k - 1) * half_life, 100. / 2**(k - 1) \
        to (k - 1) * half_life, 100. / 2**k nohead linestyle GUIDE
    set arrow from (k - 1) * half_life, 100. / 2**k \
        to k * half_life, 100. / 2**k nohead linestyle GUIDE
}
set label 'half-lives' at 2, 8.5 textcolor linestyle GUIDE
set label '$\alpha = 1/8$' at 33, 0.7 right textcolor rgb BLUE
set label 'the weight for the deadline' at 32, 14 textcolor rgb GREEN
set object circle at 60, 1 size screen 0.012 fillcolor rgb INK linewidth 0.6
set label '1\% by frame 60' at 63, 2.4 center
plot data1 using ($1 * 60):($2 - $3) with points linestyle OURS pointsize 0.3, \
    data2 using ($1 * 60):($2 - $3) with points linecolor rgb GREEN pointtype 5 pointsize 0.27
