height = 1.9
load "figures/style.gp"
array y[50]
stats data1 using (y[$0 + 1] = $2) nooutput

# The flight's frames, the line and the bowl on them, and a hinge at frame k.
launch = 13; landing = 42; knot = 31; count = landing - launch + 1
line(n) = n - (launch + landing) / 2.0
bowl(n) = line(n)**2 - (count**2 - 1) / 12.0
hinge(n, k) = n > k ? (n - k) * (n - k + 1) / 2.0 : 0
tt = sum [n = launch:landing] line(n)**2
qq = sum [n = launch:landing] bowl(n)**2

# Shape 0 is the path, and shape k is the hinge at k.
shape(n, k) = k ? hinge(n, k) : y[int(n) + 1]
parabola(n) = A + B * line(n) + C * bowl(n)
array u[landing]; array w[landing]; array gain[landing]; array best[landing]; array nearest[landing]
do for [k = launch + 1:landing - 3] {
    at = k == launch + 1 ? 0 : k
    A = (sum [n = launch:landing] shape(n, at)) / count
    B = (sum [n = launch:landing] shape(n, at) * line(n)) / tt
    C = (sum [n = launch:landing] shape(n, at) * bowl(n)) / qq
    do for [n = launch:landing] { w[n] = shape(n, at) - parabola(n) }
    if (at == 0) { do for [n = launch:landing] { u[n] = w[n] } }
    uw = sum [n = launch:landing] u[n] * w[n]
    ww = sum [n = launch:landing] w[n]**2
    if (at > 0) { gain[at] = uw**2 / ww }
    if (at == knot) { do for [n = launch:landing] { best[n] = w[n] * uw / ww; nearest[n] = parabola(n) } }
}

set multiplot layout 1, 3 margins 0.08, 0.99, 0.22, 0.96 spacing 0.1
set xrange [11:44]
set xtics 10
set xlabel 'frame'
set ylabel 'hinge (px)' offset -0.5, 0
set ytics 20
plot sample [n = launch:landing:1] '+' using (n):(nearest[int(n)]) with lines linestyle CONTINUOUS, \
     [n = launch:landing:1] '+' using (n):(hinge(n, knot)) with points linestyle OURS pointsize 0.25
set ylabel 'residual (px)'
set ytics 2
plot sample [n = launch:landing:1] '+' using (n):(best[int(n)]) with lines linestyle OURS linewidth 1, \
     [n = launch:landing:1] '+' using (n):(u[int(n)]) with points linestyle SAMPLES pointsize 0.25
set xlabel 'frame of the knot'
set ylabel 'gain (px$^2$)'
set yrange [0:*]
set ytics 20
set arrow from knot, graph 0 to knot, graph 1 nohead linestyle GUIDE
plot sample [n = launch + 2:landing - 3:1] '+' using (n):(gain[int(n)]) with points linestyle OURS pointsize 0.25
unset multiplot
