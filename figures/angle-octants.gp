height = 1.9
load "figures/style.gp"
set size ratio -1
unset border
unset tics
set margins 0, 0, 0, 0
set xrange [-123:123]
set yrange [-52:52]
set object polygon from 0, 0 to 46, 0 to 46, 46 to 0, 0 fillcolor rgb PALE_BLUE fillstyle solid noborder back
do for [i = 0:3] {
    x0 = i == 2 ? 0 : 46
    y0 = i == 0 ? 0 : i == 3 ? -46 : 46
    set arrow from -x0, -y0 to x0, y0 nohead linestyle CONTINUOUS
}
set label 'the first octant' at 49, 34 textcolor linestyle OURS
plot data1 using (0):(0):1:2 with vectors arrowstyle 2, \
    data1 using (abs($1) > abs($2) ? 1.4 * $1 : 1.1 * $1):(1.17 * $2):(sprintf('%d', $3)) with labels
