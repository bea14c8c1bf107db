height = 3.1
load "figures/style.gp"
set multiplot layout 2, 2 margins 0.07, 0.99, 0.07, 0.94 spacing 0.04, 0.16
set xrange [-2:2]
set yrange [-0.8:1.25]
set zeroaxis linestyle GUIDE
set xtics 1
set ytics ('$-\frac12$' -0.5, '$0$' 0, '$\frac12$' 0.5, '$1$' 1)
set style rectangle behind fillcolor rgb PALE_GREY fillstyle solid 0.6 noborder
set style data lines

array titles = ['1. Centre: $L(x)$ to $C(x)$', '2. Scale: $C(x)$ to $D(x)$', \
    '3. Halve: $D(x)$ to $D(2x)$', '4. Move: $D(2x)$ to $S(x)$']
# The corners that each step makes the curve pass through.
array left = [0, -1, -0.5, 0]
array right = [0, 1, 0.5, 1]
array low = [0, -0.5, -0.5, 0]
array high = [0, 0.5, 0.5, 1]
do for [n = 1:4] {
    set label 1 titles[n] at graph 0.5, 1.07 center
    set object 1 rectangle from left[n], low[n] to right[n], high[n]
    set label 2 '' at left[n], low[n] front point linestyle SAMPLES pointsize 0.45
    set label 3 '' at right[n], high[n] front point linestyle SAMPLES pointsize 0.45
    if (n % 2) {
        set ytics ('$-\frac12$' -0.5, '$0$' 0, '$\frac12$' 0.5, '$1$' 1)
    } else {
        set ytics ('' -0.5, '' 0, '' 0.5, '' 1)
    }
    plot data1 using 1:(column(n + 1)) linestyle CONTINUOUS, \
         data1 using 1:(column(n + 2)) linestyle OURS
}
unset multiplot
