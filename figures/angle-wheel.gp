height = 1.9
load "figures/style.gp"
set size ratio -1
unset border
unset tics
set margins 0, 0, 0, 0
set xrange [-3.3:3.3]
set yrange [-1.27:1.27]
radians(units) = units * pi / 32768
set arrow from -1, 0 to 1, 0 nohead linestyle GUIDE
set arrow from 0, -1 to 0, 1 nohead linestyle GUIDE
set label '\word{0000}' at 1.07, 0
set label '\word{4000}' at 0, 1.14 center
set label '\word{8000}' at -1.07, 0 right
set label '\word{C000}' at 0, -1.14 center
set label '\word{1000}' at 1.0, 0.42 textcolor linestyle OURS
set label '\word{E000}' at 0.8, -0.78 textcolor linestyle OURS
set label '\word{1000} $-$ \word{E000} $=$ \word{3000}' at 1.15, -0.35 textcolor linestyle OURS
array bits = ['00', '01', '10', '11']
do for [i = 1:4] {
    set label '\texttt{'.bits[i].'}' at 0.45 * cos((i - 0.5) * pi / 2), 0.45 * sin((i - 0.5) * pi / 2) \
        center textcolor rgb GREY
}
set arrow from 0.86 * cos(radians(3000)), 0.86 * sin(radians(3000)) \
    to 0.86 * cos(radians(4096)), 0.86 * sin(radians(4096)) arrowstyle 2
plot data1 using ($2 / 256):($3 / 256) with points linestyle SAMPLES, \
    data1 every 26::2 using ($2 / 256):($3 / 256) with points linestyle OURS pointsize 0.7, \
    [t = -8192:3200] '+' using (0.86 * cos(radians(t))):(0.86 * sin(radians(t))) with lines linecolor rgb INK linewidth 0.6
