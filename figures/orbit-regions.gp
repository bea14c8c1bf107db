height = 2.25
load "figures/style.gp"
set size ratio -1
set xrange [-3:0.2]
set yrange [-3.1:3.1]
set xtics -2, 1, 0
set ytics 1
set yzeroaxis linestyle GUIDE
set xzeroaxis linestyle GUIDE
array title[5] = ["Euler", "semi-implicit", "Heun", "Verlet", "RK4"]
array fill[5] = [PALE_RED, PALE_BLUE, PALE_GREEN, "#E4DAEE", PALE_AMBER]
set multiplot
do for [method = EULER:RK4] {
    set margins screen 0.182 * method - 0.092, screen 0.182 * method + 0.078, \
        screen 0.17, screen 0.91
    if (method > EULER) { unset ytics; set border 1 linecolor rgb GREY linewidth 0.6 }
    set ylabel method == EULER ? 'imaginary part of $z$' : '' offset -2.6, 0
    set xlabel method == TRAPEZOID ? 'real part of $z$' : ' '
    set label 1 title[method] at graph 0.5, 1.06 center textcolor linestyle method
    plot data1 using 2 * method:2 * method + 1 with filledcurves closed \
             fillcolor rgb fill[method] fillstyle solid noborder, \
         data1 using 2 * method:2 * method + 1 with lines linestyle method
}
unset multiplot
