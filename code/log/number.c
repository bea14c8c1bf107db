/* Reads one cell in every notation that it allows. */
#include "reader.h"

static const char DIGITS[] = "0123456789";

/* Drops the padding and a closing remark, and puts typography into ASCII. */
static char *tidy(char *cell) {
    static const char *const swaps[] = {"-\xE2\x88\x92", " \xC2\xA0",
                                        " \xE2\x80\xAF", " \t"};
    for (size_t n = 0; n < sizeof swaps / sizeof *swaps; n++)
        for (char *at; (at = strstr(cell, swaps[n] + 1)); *at = *swaps[n]) {
            const char *rest = at + strlen(swaps[n] + 1);
            memmove(at + 1, rest, strlen(rest) + 1);
        }
    cell += strspn(cell, " ");
    char *end = strstr(cell, " #");
    for (end = end ? end : strchr(cell, 0); end > cell && end[-1] == ' ';)
        end--;
    *end = '\0';
    return cell;
}

/* Up to 32 bits, or 64 that only extend the sign, as Lua prints them. */
static void read_hex(log_number *number, const char *digits, bool prefixed) {
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (length == 0 || length > 16 || digits[length])
        return;
    unsigned long long word = strtoull(digits, NULL, 16);
    if (word >> 32 != 0 && word >> 32 != UINT32_MAX)
        return;
    number->hex = (uint32_t)word;
    number->is ^= LOG_NOT_HEX;
    number->is |= prefixed || digits[strspn(digits, DIGITS)] ? LOG_LETTERED : 0;
    number->is |= *digits == '0' && length > 1 ? LOG_PADDED : 0;
}

/* Removes what can only be separators of thousands. Returns true if it leaves
 * one mark that could be either that or the decimal mark. */
static bool ungroup(char *digits) {
    size_t lead = strspn(digits, DIGITS), groups = 0;
    char mark = digits[lead], *at = digits + lead;
    if (!lead || lead > 3 || *digits == '0' || !mark || !strchr(",. '", mark))
        return false;
    for (; *at == mark && strspn(at + 1, DIGITS) == 3; at += 4)
        groups++;
    if (*at == mark || *at == 'e' || *at == 'E')
        return false;
    if (groups == 1 && !*at && (mark == ',' || mark == '.'))
        return true;
    for (at = digits + lead; groups--; at += 3)
        memmove(at, at + 1, strlen(at));
    return false;
}

static void read_decimal(log_number *number, char *digits) {
    bool doubtful = ungroup(digits);
    size_t whole = strspn(digits, DIGITS);
    /* A comma with nothing after it is a delimiter, as in "3, 4". */
    bool comma = digits[whole] == ',' && digits[whole + 1];
    bool marked = comma || digits[whole] == '.';
    size_t places = marked ? strspn(digits + whole + 1, DIGITS) : 0;
    char *tail = digits + whole + marked + places, *end;
    if (marked)
        digits[whole] = '.';
    double value = strtod(digits, &end);
    double exponent = *tail ? strtod(tail + 1, NULL) : 0;
    if (whole + places == 0 || *end || value >= 1e19 || fabs(exponent) > 60)
        return;
    size_t zeros = strspn(digits, "0."), length = whole + marked + places;
    number->decimal = value;
    number->places = (int8_t)((double)places - exponent);
    number->digits = (int8_t)(length - zeros - (marked && zeros <= whole));
    number->is ^= LOG_NOT_POINT | LOG_NOT_COMMA;
    if (doubtful)
        number->is |= comma ? LOG_DOUBTFUL_COMMA : LOG_DOUBTFUL_POINT;
    else if (marked)
        number->is |= comma ? LOG_NOT_POINT : LOG_NOT_COMMA;
    number->is |= !marked && value >= 100 ? LOG_HUNDREDS : 0;
    number->is |= value != floor(value) ? LOG_FRACTION : 0;
}

/* The seconds in h:mm:ss.fff or m:ss.fff. A date and a zone are passed over. */
static log_number read_clock(char *at) {
    char *last = strrchr(at, ':'), *comma = strchr(at, ',');
    size_t date = strspn(at, "0123456789-./"), parts = 0;
    if (strspn(last + 1, DIGITS) == 3 || comma)
        *(comma ? comma : last) = '.';
    if (date == 19 && at[10] == '-') { /* Unreal's 2024.05.01-12.00.00:123 */
        at[13] = at[16] = ':';
        at += 11;
    } else if (date >= 8 && (at[date] == 'T' || at[date] == ' ')) {
        at += date + 1;
    }
    bool fraction = strchr(at, '.') != NULL;
    double seconds = 0;
    for (; isdigit((unsigned char)*at); at += *at == ':', parts++)
        seconds = 60 * seconds + strtod(at, &at);
    bool valid = (parts == 3 || (parts == 2 && fraction)) && strchr("Z+-", *at);
    log_number clock = {seconds, .is = LOG_NOT_HEX | LOG_TIMED};
    return valid && seconds < 1e9 ? clock : (log_number){.is = LOG_TEXT};
}

log_number log_parse(const char *cell) {
    log_number number = {.is = LOG_TEXT};
    char copy[64] = "", *at = tidy(strncpy(copy, cell, sizeof copy - 1));
    size_t length = strlen(at);
    if (length == sizeof copy - 1)
        return number;
    if ((length <= 1 && strchr("?-", *at)) || strcasecmp(at, "nan") == 0)
        return (log_number){NAN, .is = LOG_BLANK};
    if (strchr(at, ':'))
        return read_clock(at);
    if (isalpha((unsigned char)at[length - 1]) && log_unit_in(at).stem) {
        number.is |= LOG_WITH_UNIT | (log_unit_in(at).of_time ? LOG_TIMED : 0);
        at[log_unit_in(at).stem] = '\0';
    }
    bool negative = *at == '-';
    at += negative || *at == '+';
    size_t prefix = strncasecmp(at, "0x", 2) == 0 ? 2 : *at == '$';
    read_hex(&number, at + prefix, prefix > 0);
    if (!prefix)
        read_decimal(&number, at);
    number.decimal = negative ? -number.decimal : number.decimal;
    number.is = (number.is & LOG_TEXT) == LOG_TEXT ? LOG_TEXT : number.is;
    return number;
}

/* "a" and "dec" are hexadecimal, but more often names. */
bool log_is_number(const char *cell, bool with_a_digit) {
    unsigned is = log_parse(cell).is;
    return is != LOG_TEXT && is != LOG_BLANK &&
           (!with_a_digit || strpbrk(cell, "0123456789$"));
}
