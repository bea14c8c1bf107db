#!/bin/sh
# fbf sigmoid: its values and slopes, its steps, and its errors.
. tests/support/check.sh

json_has '(.quarter - 0.1049935854 | fabs) < 1e-8' sigmoid
json_has '(.quarter - 0.0176627063 | fabs) < 1e-8' sigmoid --steepness 8
json_has '.quarter == 0.25 and .middle_slope == 1 and .end_slope == 1' sigmoid --steepness 0
json_has '(.end_slope - 2 / (2 | sinh) | fabs) < 1e-12' sigmoid --steepness 2
json_has '(.middle_slope - 3 | fabs) < 1e-6' sigmoid --slope 3
json_has '.quarter == 0 and .end_slope == 0' sigmoid --steepness 1e9
json_has '(.upper_limit - 1.1565176 | fabs) < 1e-6' sigmoid --show steps --steepness 2
json_has '.worst_ulps < 0.501' sigmoid --show error --steepness 500
json_has '.worst_ulps < 0.501' sigmoid --show error --steepness 0
json_has '.worst_error < 3e-8 and .worst_shader_error < 2e-7' sigmoid --show sweep
prints '^ *100 +\? ' sigmoid --show sweep
prints 'inverse' sigmoid --plot

refuses 2 'not both' sigmoid --slope 2 --steepness 2
refuses 2 '--slope' sigmoid --slope 0.5
refuses 2 '--steepness' sigmoid --steepness -1
refuses 2 'above 0' sigmoid --show steps --steepness 0
refuses 2 'at most 500' sigmoid --show error --steepness 501
refuses 2 'its own steepnesses' sigmoid --show sweep --slope 2
