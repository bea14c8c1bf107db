# Writes the resolved reference as LaTeX. Paper is short, so an entry has only the
# first sentence of its comment, and a struct has no members.

function spell(text) {
    text = escape(text)
    gsub(/>>/, ">{}>", text)
    return text
}

function first_sentence(tex) { return match(tex, /\. +[A-Z\\]/) ? substr(tex, 1, RSTART) : tex }

function quoted(tex) { return kind == "@declaration" ? tex : "\\code{" tex "}" }

function end_entry() {
    if (entry note != "") print "\\referenceentry{" entry "}{" first_sentence(note) "}"
    entry = note = ""
}

function end_declaration() {
    gsub(/\/\*([^*]|\*[^\/])*\*\//, "", code)
    gsub(/ +/, " ", code)
    gsub(/^ |;? $/, "", code)
    if (code ~ /^typedef struct .*\\\{/) sub(/typedef struct .*\\\} /, "struct ", code)
    if (code ~ /^struct /) sub(/ \\\{.*/, "", code)
    sub(/^typedef enum [^{]*\{[^{]*\{[^}]*\} /, "enum ", code)
    if (code ~ /^\\#define/) code = "\\#define " linked_name
    entry = entry "\\referenceline{" anchors code "}{" derived "}"
    code = anchors = derived = linked_name = ""
}

keyword == "@module" || keyword == "@note" { end_entry(); header = argument }
keyword == "@module" || keyword == "@note" || keyword == "@declaration" { kind = keyword; text = "" }
keyword == "@define" { anchors = anchors "\\definename{" $2 "}{" escape(rest) "}" }
keyword == "@derived" { derived = $2 }
keyword == "@define" || keyword == "@derived" { linked_name = "\\mention{" $2 "}{" escape(rest) "}" }

keyword == "@token" { text = text ($2 == "quoted" ? quoted(escape(rest)) : spell(rest)) }
# In a declaration only what it declares is a link, so that the eye can find it.
keyword == "@name" && kind == "@declaration" && !index(linked_name, "{" $2 "}") { text = text escape(rest); next }
keyword == "@name" { text = text quoted("\\mention{" $2 "}{" escape(rest) "}") }

keyword == "@nl" && kind == "@module" { print "\\referencemodule{" escape(header) "}{" first_sentence(text) "}" }
keyword == "@nl" && kind == "@note" { note = text }
keyword == "@nl" && kind == "@declaration" { code = code text " " }
keyword == "@enddeclaration" { end_declaration() }

BEGIN { print "\\begin{reference}" }

END {
    end_entry()
    print "\\end{reference}"
}
