height = 3.6
load "figures/style.gp"
load "figures/game.inc"
set xtics 64; set ytics 64
set multiplot layout 2, 1 margins 0.08, 0.98, 0.12, 0.99 spacing 0.07
do for [half = 0:1] {
    eval CLEAR
    set xlabel (half ? '$x$ (px)' : '')
    eval scene(data1, 512 * half, 512 * half + 512, 16, 176)
    eval platform(416 + 96 * half, 88, 32, 8)
    eval each_row(data2, 0, when("int($1) % 38 == 0 && int($2 / 512) == half && $1 < 700", player(BLUE)))
    plot data2 every 2 using ($2 + 5):3 with points linestyle TRAIL pointsize 0.1
}
unset multiplot
