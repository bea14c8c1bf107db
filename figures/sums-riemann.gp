height = 1.7
load "figures/style.gp"
h = summary(data1, "width")
set xrange [0:3.05]
set yrange [0:9.5]
set xtics 1
set ytics 3
set xlabel '$t$'
set ylabel '$t^2$' norotate
set boxwidth h
set multiplot layout 1, 3 margins 0.08, 0.99, 0.2, 0.97 spacing 0.04
do for [k = 1:3] {
    name = word("left middle right", k)
    ink = word(RED." ".GREEN." ".BLUE, k)
    set label 1 sprintf('%s: %g', name, summary(data1, name)) at graph 0.08, 0.9 textcolor rgb ink
    plot data1 using ($1 + h / 2):k + 1 with boxes linewidth 0.5 \
             fillcolor rgb word(PALE_RED." ".PALE_GREEN." ".PALE_BLUE, k) fillstyle solid border rgb ink, \
         x**2 linecolor rgb INK linewidth 0.8, \
         data1 using ($1 + h * (k - 1) / 2):k + 1 with points linestyle SAMPLES linecolor rgb ink
    unset ylabel
}
unset multiplot
