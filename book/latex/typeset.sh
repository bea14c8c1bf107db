#!/bin/sh
# typeset.sh MASTER FOLDER PDF: runs LaTeX on the chapters woven into FOLDER.
# With STRICT=1, text that sticks out into the margin is an error.
. book/press/common.sh

master=$1 folder=$2 pdf=$3
job=$folder/latex/$(basename "$master" .tex)

# A fixed date keeps the PDF's bytes the same; long lines keep the log readable.
export SOURCE_DATE_EPOCH=0 FORCE_SOURCE_DATE=1 max_print_line=10000
export TEXINPUTS="$folder:book/style:" BIBINPUTS="$PWD:"
export INDEXSTYLE="$PWD/book/style:" MAKE_INDEX="$PWD/book/latex/index.sh"
export LIST_SOURCES="$PWD/book/latex/sources.sh"

# Half-written auxiliary files would poison this run, so only a folder that the
# last run finished with is used again.
rm "$folder/latex/finished" 2>/dev/null || rm -rf "$folder/latex"

ok=true
latexmk -norc -pdf -halt-on-error -file-line-error -interaction=batchmode \
    -e "\$makeindex = 'sh \"\$MAKE_INDEX\" %S %D'" \
    -e "\$bibtex = 'sh \"\$LIST_SOURCES\" %S'" \
    -outdir="$folder/latex" "$master" >"$folder/latexmk.log" 2>&1 </dev/null || ok=false

awk -v strict="${STRICT:-}" -v whole="$([ "$master" = book/preview.tex ] || echo 1)" \
    -f book/latex/log.awk "$job.log" >&2 || ok=false

if ! $ok; then
    grep -s -B1 -A1 -e '^---line' -e '---line [0-9]* of file' "$job.blg" >&2 || true
    cp "$job.log" "$folder/failed.log"
    rm -f "$pdf"
    fail "LaTeX failed; its logs are failed.log and latexmk.log in $folder/"
fi
touch "$folder/latex/finished"
cp "$job.pdf" "$pdf.new"
mv "$pdf.new" "$pdf"
