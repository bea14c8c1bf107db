#!/bin/sh
# sources.sh AUX: BibTeX, less the word that it puts before an address and the
# empty year that it gives to two undated works by one author.
set -eu
bibtex "$1"
sed -Ezi 's/\bURL\s+(\\url)/\1/g; s/,\s+\{\\natexlab\{\w\}\}//g' "${1%.aux}.bbl"
