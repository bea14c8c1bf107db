height = 2.8
load "figures/style.gp"
set multiplot layout 3, 3 margins 0.1, 0.99, 0.12, 0.93 spacing 0.025, 0.05
set xrange [-1:33]
set xtics 0, 16
set xzeroaxis linestyle GUIDE
array names = ["smoothstep", "cosine", "quintic"]
array quantities = ["position", "1st diff.", "2nd diff."]
array colours = [BLUE, RED, GREEN]
array least = [-4, -0.25, -0.45]
array most = [68, 4.1, 0.45]
array step = [32, 2, 0.4]

do for [row = 1:3] {
    set yrange [least[row]:most[row]]
    set ytics step[row]
    set format x (row == 3 ? '$%g$' : '')
    set xlabel (row == 3 ? 'frame' : '')
    do for [n = 1:3] {
        set label 1 (row == 1 ? names[n] : '') at graph 0.5, 1.15 center textcolor rgb colours[n]
        set label 2 (n == 1 ? quantities[row].' (px)' : '') at screen 0.012, graph 0.5 center rotate by 90
        set format y (n == 1 ? '$%g$' : '')
        # A difference is drawn at the middle of the frames that it spans.
        plot value("data".n) using ($1 + (row - 1) / 2.0):(column(row + 2)) with points \
            linestyle OURS linecolor rgb colours[n] pointsize 0.25
    }
}
unset multiplot
