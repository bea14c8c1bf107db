# Lists what the library's headers make public, as tab-separated lines:
#   module NAME TEXT     a header, and its opening comment
#   note TEXT            a comment on the declarations that follow
#   line TEXT            one line of a declaration, without a function's body
#   name NAME            a name that the next line declares
#   end                  the end of that declaration
#   unexplained TEXT     a declaration that no comment speaks for
# A struct's members after the comment "Private." are left out. With shown_only,
# so is a header whose opening comment says "It is internal" or "A part of NAME.h".

function flush_note() {
    if (note != "") print "note", note
    note = ""
}

function print_name(text, first) {
    sub(/\/\*.*/, "", text)
    if (match(text, /^(#define| +) *FBF_[A-Z0-9_]+/) || match(text, /^\} fbf_[a-z0-9_]+/) ||
        (first && match(text, /fbf_[a-z0-9_]+[(;]/))) {
        text = substr(text, RSTART, RLENGTH)
        gsub(/^.* |[(;]$/, "", text)
        print "name", text
    }
}

function end_declaration(    i) {
    if (lines[1] !~ /^[^(]*(fbfi|FBFI)_/) {
        if (note == "" && after_blank) print "unexplained", lines[1]
        flush_note()
        for (i = 1; i <= count; i++) {
            print_name(lines[i], i == 1)
            print "line", lines[i]
        }
        print "end"
    }
    after_blank = 0
    note = ""
    count = 0
}

function braces(text) { return gsub(/\{/, "", text) - gsub(/\}/, "", text) }

BEGIN { OFS = "\t" }

FNR == 1 { module = FILENAME; sub(/.*\//, "", module); count = guarded = hidden = internal = 0 }

hidden || /clang-format o/ { next }
in_body { in_body = $0 != "}"; next }
in_macro { in_macro = /\\$/; next }

!count && (in_comment || /^\/\*/) {
    if (!in_comment && !guarded) note = ""
    if (!in_comment) flush_note()
    in_comment = !/\*\/$/
    gsub(/^\/\* ?|^ \* ?| ?\*\/$/, "")
    note = note (note == "" ? "" : " ") $0
    if (!guarded && note ~ /A part of [a-z_]+\.h|It is internal/) internal = 1
    next
}

/^#define/ && !guarded { hidden = shown_only && internal }
/^#define/ && !guarded && hidden { note = ""; next }
/^#define/ && !guarded { print "module", module, note; note = ""; guarded = 1; next }
!count && /^$/ { after_blank = 1 }
!count && /^(#(if|el|endif|include)|FBFI_[A-Z_]+$|extern "C"|\}$|$)/ { next }

/^#define/ {
    in_macro = sub(/ *\\$/, " ...")
    lines[count = 1] = $0
    end_declaration()
    next
}

lines[1] ~ /^static inline/ && count && /\{$/ || /^static inline.*\{$/ {
    sub(/ \{$/, ";")
    in_body = 1
}

/^\}/ { private = 0 }
private { next }
count && /^ +\/\* Private\./ { private = 1; $0 = "    /* The rest is private. */" }

{
    lines[++count] = $0
    depth += braces($0)
    if (!depth && /;( *\/\*.*)?$/) end_declaration()
}
