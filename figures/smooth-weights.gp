height = 2.6
load "figures/style.gp"
set multiplot layout 2, 3 margins 0.1, 0.99, 0.13, 0.93 spacing 0.03, 0.11
array files = [data1, data2, data3, data4, data5, data6]
array titles = ['0$: never starts', '0.25$: settles', '1$: snaps', \
    '1.75$: overshoots', '2$: hops for ever', '2.05$: diverges']
set xrange [-0.5:12.5]
set yrange [-100:300]
set xtics 4
set ytics 100
set arrow from graph 0, first 100 to graph 1, first 100 nohead linestyle CONTINUOUS
do for [i = 1:6] {
    set label 1 '$\alpha = '.titles[i] at graph 0.5, 1.08 center
    set xlabel (i > 3 ? 'frame' : '')
    set ylabel (i % 3 == 1 ? 'position (px)' : '')
    set format x (i > 3 ? '$%g$' : '')
    set format y (i % 3 == 1 ? '$%g$' : '')
    plot files[i] using ($1 * 60):3 with linespoints linestyle OURS linewidth 0.4
}
unset multiplot
