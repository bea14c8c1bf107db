height = 2.1
load "figures/style.gp"
set logscale xy
set format xy '$10^{%T}$'
set xlabel 'steepness $a$'
set ylabel "worst error"
set xrange [1e-9:500]
set yrange [1e-9:10]
set xtics 1e-8, 100
set ytics 1e-8, 100
unset mxtics
unset mytics

# The naive formula has no value outside these steepnesses.
stats [*:*][*:*] data1 using 1:2 nooutput
set style rectangle behind fillcolor rgb PALE_RED fillstyle solid noborder
set object rectangle from graph 0, graph 0 to first STATS_min_x / 1.12, graph 1
set object rectangle from first STATS_max_x * 1.12, graph 0 to graph 1, graph 1
set label "NaN" at 5.5e-9, 1e-3 center textcolor linestyle TYPED
set label "NaN" at 210, 1e-3 center textcolor linestyle TYPED
set label "naive" at 1e-4, 1e-2 textcolor linestyle TYPED
set label "shader" at 1e-6, 4e-7 textcolor rgb GREEN
set label "ours" at 1e-2, 5e-9 textcolor linestyle OURS
plot data1 using 1:2 with points linestyle TYPED, \
     data1 using 1:3 with points linestyle TYPED linecolor rgb GREEN pointtype 1, \
     data1 using 1:4 with points linestyle OURS pointsize 0.3
