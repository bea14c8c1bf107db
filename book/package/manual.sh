#!/bin/sh
# manual.sh FBF: prints the manual page, from that program's own --help.
. book/press/common.sh

fbf=$1
as_roff() { sed 's/\\/\\e/g; s/-/\\-/g; s/^/\\\&/'; }

cat <<END
.TH FBF 1 "" "$("$fbf" --version)" "Frame by Frame"
.SH NAME
fbf \- experiments in discrete motion for games
.SH SYNOPSIS
.B fbf
.I LAB
.RI [ options ]
.SH DESCRIPTION
.nf
$("$fbf" --help | sed 1,2d | as_roff)
.fi
.SH EXIT STATUS
0 on success, 1 for bad data and 2 for wrong usage.
A failure prints one line that names its cause.
.SH LABS
END
for lab in $("$fbf" --help | sed -n '/^Labs:/,/^$/s/^  \([a-z][a-z0-9-]*\) .*/\1/p'); do
    printf '.SS %s\n.nf\n' "$lab"
    "$fbf" "$lab" --help | sed '1,2d; /^  --json/,/^a raw word/d' | as_roff
    echo .fi
done
