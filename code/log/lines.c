/* Turns a log's bytes into lines. UTF-16 is decoded. Other bytes pass as they
 * are, since digits and delimiters are ASCII in UTF-8, Latin-1 and the like. */
#include "reader.h"

#include <iconv.h>

/* UTF-16 has a byte-order mark, or else a zero in every other byte. */
static const char *encoding_of(const char *raw) {
    if (!memcmp(raw, "\xFF\xFE", 2) || (raw[0] && !raw[1] && raw[2] && !raw[3]))
        return "UTF-16LE";
    bool zeros = !raw[0] && raw[1] && !raw[2] && raw[3];
    return zeros || !memcmp(raw, "\xFE\xFF", 2) ? "UTF-16BE" : "";
}

/* Bytes that cannot be decoded yet are held over for the next block. */
static void read_block(log_reader *reader) {
    log_lines *in = &reader->lines;
    char *from = in->raw, *to = in->block;
    size_t room = sizeof in->block;
    in->held += in->input(in->source, from + in->held, LOG_BLOCK - in->held);
    in->encoding = in->encoding ? in->encoding : encoding_of(from);
    if (*in->encoding) {
        iconv_t decoder = iconv_open("UTF-8", in->encoding);
        if ((intptr_t)decoder != -1) {
            iconv(decoder, &from, &in->held, &to, &room);
            iconv_close(decoder);
        }
        memmove(in->raw, from, in->held);
    } else {
        to = (char *)memcpy(to, from, in->held) + in->held;
        in->held = 0;
    }
    in->at = 0;
    in->length = (size_t)(to - in->block);
    if (in->length == 0 && in->held > 0)
        log_refuse(reader, "line %zu is not valid UTF-16", reader->line + 1);
}

void log_rewind(log_reader *reader, bool head_only) {
    log_lines *in = &reader->lines;
    in->at = reader->line = in->split = 0;
    in->after_return = false;
    in->head_only = head_only;
}

/* Or -1 at the end. */
static int next_byte(log_reader *reader) {
    log_lines *in = &reader->lines;
    if (in->at == in->length && !(in->head_only && in->encoding))
        read_block(reader);
    return in->at < in->length ? (unsigned char)in->block[in->at++] : -1;
}

char *log_next_line(log_reader *reader) {
    log_lines *in = &reader->lines;
    size_t length = 0;
    int c = next_byte(reader);
    if (c == '\n' && in->after_return)
        c = next_byte(reader);
    if (c < 0 || (in->head_only && in->split == LOG_HEAD_LINES))
        return NULL;
    for (; c > 0 && c != '\n' && c != '\r' && length <= LOG_MOST_LINE_BYTES;
         c = next_byte(reader))
        in->line[length++] = (char)c;
    in->line[length] = '\0';
    in->after_return = c == '\r';
    if (++reader->line > LOG_MOST_LINES)
        log_refuse(reader, "the log is over the limit of %d lines; split it",
                   LOG_MOST_LINES);
    if (c == 0)
        log_refuse(reader, "line %zu has a zero byte: this is not a text file",
                   reader->line);
    if (length > LOG_MOST_LINE_BYTES)
        log_refuse(reader, "line %zu is longer than the limit of %d bytes",
                   reader->line, LOG_MOST_LINE_BYTES);
    /* A byte-order mark may start any line, since logs get joined. */
    bool marked = strncmp(in->line, "\xEF\xBB\xBF", 3) == 0;
    return reader->game->fault.kind ? NULL : in->line + (marked ? 3 : 0);
}
