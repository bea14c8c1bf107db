#!/bin/sh
# index.sh INPUT OUTPUT: makeindex, less the plain page number that it puts
# beside a bold one when a name is used on the page that defines it.
set -eu
makeindex -s index.ist -o "$2.new" "$1"
sed -Ez 's/\\hyperpage\{(\w+)\},\s*(\\textbf\{\1\})/\2/g
    s/,\s*(\w+)\},\s*(\\textbf\{\1\})/}, \2/g
    s/\\textbf\{(\w+)\}/\\textbf{\\hyperpage{\1}}/g' "$2.new" >"$2"
