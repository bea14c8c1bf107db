height = 1.1
load "figures/style.gp"
set size ratio -1
unset border
unset tics
set margins 0, 0, 0, 0
set xrange [-0.3:22.3]
set yrange [-1.3:3.5]
array lefts = [0, 9, 14.6, 18.9]
left_of(step) = lefts[int(step) + 1]
plot data1 using (left_of($1) + $2 / 2):($3 / 2):($2 / 2):($3 / 2) with boxxyerror \
        fillcolor rgb PALE_BLUE fillstyle solid border rgb BLUE linewidth 0.7, \
    data1 using (left_of($1) + $2 / 2):(-0.6):(sprintf('$%.3f \\times %.3f$', $2, $3)) with labels
