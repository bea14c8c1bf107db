#!/bin/sh
. tests/support/check.sh

json_has '[.euler, .semi_implicit, .trapezoid, .verlet, .rk4 | round] == [1, 1, 2, 2, 4]' order
prints '^ +60 +52\.5 +47\.5 +50$' frame-rates
prints '^ +13 +3\.02 +4 ' timestep
json_has '.steps == 5' timestep --fps 64 --rate 32 --stall 0 --frames 10
prints '^ +4 +10 +6 +8$' apex
refuses 2 'too long' frame-rates --gravity 0.001
refuses 2 'too long' apex --gravity 1e-300

# A body is drawn at 2 px and at 1.5 px when 2.5 steps have passed.
prints '^ +2 +0\.03125 +1 +0\.5 +2 +1\.5$' timestep --fps 32 --rate 40 --stall 0
prints '^ +1 +0\.015625 +0 +0\.5 +0 +0$' timestep --fps 64 --rate 32 --stall 0

# 1 - z + z^2/2 - z^3/6 + z^4/24, cut short after each method's order.
json_has '.probes == 1 and .velocity == 0.5' probes --drag 2 --dt 1/4
json_has '.probes == 2 and .velocity == 0.625' probes --method trapezoid --dt 1/2
json_has '.probes == 4 and (.velocity - 0.375 | fabs) < 1e-15' probes --method rk4

json_has '.plain_apex < 40 and .apex >= 40 and .apex < 40.01' rounding --height 40
json_has '.apex >= 48 and .apex < 48.1' rounding --gravity 0.3 --from -5000
refuses 2 'too coarse' rounding --from 1e6
