#include "world/font.h"

#include <string.h>

/* A glyph is strokes with spaces between them. A stroke is points of two base-36 digits, x then y;
   a point after ~ bends the line to the next one. y is 0 at a descender's foot, 4 on the baseline,
   c at the height of an x and g at that of a capital. */
/* clang-format off */
#define BOWL "08~0c3c~6c68~6434~0408"
#define RING "0a~0g4g~8g8a~8444~040a"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): strokes are joined to the two shared shapes */
static const char *const strokes[256] = {
    ['A'] = "044g84 1878", ['B'] = "040g3g~6g6d~6a3a0a 3a~7a77~744404", ['C'] = "8e~7g4g~0g0a~0444~7486",
    ['D'] = "040g3g~8g8a~843404", ['E'] = "7g0g0474 0a5a", ['F'] = "7g0g04 0a5a",
    ['G'] = "8e~7g4g~0g0a~0444~84878959", ['H'] = "040g 848g 0a8a", ['I'] = "242g 0g4g 0444",
    ['J'] = "5g57~5424~0406", ['K'] = "040g 7g09 2b74", ['L'] = "0g0464", ['M'] = "040g57aga4",
    ['N'] = "040g848g", ['O'] = RING, ['P'] = "040g3g~7g7d~793909", ['Q'] = RING " 5783",
    ['R'] = "040g3g~7g7d~7a3a0a 3a74", ['S'] = "7e~6g4g~0g0d~0b3a~7977~7434~1406", ['T'] = "0g8g 4g44",
    ['U'] = "0g08~0444~84888g", ['V'] = "0g448g", ['W'] = "0g346e94cg", ['X'] = "0g84 048g",
    ['Y'] = "0g4a8g 4a44", ['Z'] = "0g7g0474",
    ['a'] = "1b~2c3c~6c6964 6838~0806~0424~5466", ['b'] = "0g04 " BOWL, ['c'] = "6b~5c3c~0c08~0434~5465",
    ['d'] = "6g64 " BOWL, ['e'] = "0868~6c3c~0c08~0434~5465", ['f'] = "5g~2g2d24 0c5c",
    ['g'] = "6c63~6030~2011 " BOWL, ['h'] = "0g04 09~1c3c~6c6964", ['i'] = "0c04 0f0g",
    ['j'] = "2c22~2000 2f2g", ['k'] = "0g04 5c07 2964", ['l'] = "0g06~0424",
    ['m'] = "0c04 09~1c3c~5c5954 59~6c8c~aca9a4", ['n'] = "0c04 09~1c3c~6c6964", ['o'] = BOWL,
    ['p'] = "0c00 " BOWL, ['q'] = "6c60 " BOWL, ['r'] = "0c04 08~1c4c",
    ['s'] = "6b~5c3c~0c0a~0838~6866~6434~1405", ['t'] = "2f26~2454 0c5c", ['u'] = "0c07~0434~5467 6c64",
    ['v'] = "0c346c", ['w'] = "0c245b84ac", ['x'] = "0c64 046c", ['y'] = "0c34 6c22~1000", ['z'] = "0c6c0464",
    ['0'] = "0a~0g3g~6g6a~6434~040a", ['1'] = "0d3g34 0464", ['2'] = "0e~1g3g~6g6d~6a0464",
    ['3'] = "0f~1g3g~6g6d~6a2a~6a67~6434~1405", ['4'] = "545g0777", ['5'] = "6g1g0a~2b3b~6b68~6434~1405",
    ['6'] = "5g~0g08~0434~6467~6b3b~1b08", ['7'] = "0g6g24",
    ['8'] = "3a~0a0d~0g3g~6g6d~6a3a~0a07~0434~6467~6a3a", ['9'] = "14~646c~6g3g~0g0d~0939~596c",
    ['!'] = "0g08 0405", ['"'] = "0g0d 3g3d", ['#'] = "3f15 7f55 0c8c 0878",
    ['$'] = "6e~5f3f~0f0d~0b3a~6967~6535~1506 3h33",
    ['%'] = "148g 0e~0g2g~3g3e~3c2c~0c0e 66~6888~9896~9484~6466",
    ['&'] = "842c~0g3g~7f3b~0907~0434~6489", ['\''] = "0g0d", ['('] = "3h~0e09~0532", [')'] = "0h~3e39~3502",
    ['*'] = "3g3a 0f6b 0b6f", ['+'] = "0969 3c36", [','] = "151402", ['-'] = "0949", ['.'] = "0405",
    ['/'] = "035g", [':'] = "0405 0a0b", [';'] = "151402 1a1b", ['<'] = "6d0965", ['='] = "0b6b 0767",
    ['>'] = "0d6905", ['?'] = "0e~1g3g~6g6d~6b4a~3938 3435",
    ['@'] = "79~7c5c~3c39~3757~7779 7c78~a6aa~af5f~0f09~035373", ['['] = "3h0h0232", ['\\'] = "0g53",
    [']'] = "0h3h3202", ['^'] = "0c3g6c", ['_'] = "0272", ['`'] = "0g2e", ['{'] = "4h~2h2e~2a09~2825~2242",
    ['|'] = "0h02", ['}'] = "0h~2h2e~2a49~2825~2202", ['~'] = "09~2c49~677a",
    [0x91] = "1b~2c3c~5c59~5424~0406~0838b8~bc8c~5c58~5484~a4b5", [0x92] = "045gbg 6g64b4 6aaa 2868",
    [0x9B] = BOWL " 036d", [0x9C] = "7f~6g5g~2g2c26~240474 0a5a", [0x9D] = RING " 038h", [0x9E] = "0c66 066c",
    [0xA6] = "0e~0g2g~4g4e~4c2c~0c0e 4g4c 0949", [0xA7] = "0e~0g2g~4g4e~4c2c~0c0e 0949",
    [0xA8] = "62~5030~0003~0526~3738 3b3c", [0xAD] = "0008 0b0c", [0xAE] = "3c0834 7c4874",
    [0xAF] = "0c3804 4c7844", [0xBD] = "6b~5c3c~0c08~0434~5465 3e32", [0xBE] = "0g4a8g 4a44 1979 1676",
    [0xD0] = BOWL " 68~6e2g 2d6g", [0xD1] = "141g4g~9g9a~944414 0a4a", [0xD5] = "0c04",
    [0xE1] = "040d~0g3g~6g6d~6b3a~7a77~7434", [0xE6] = "0c00 07~0434~5467 6c64", [0xE7] = "0g00 " BOWL,
    [0xE8] = "0g04 0d3d~7d7a~773707", [0xEF] = "0e2g", [0xF0] = "0949", [0xF1] = "0b6b 3e38 0464",
    [0xF6] = "0969 3c3d 3536", [0xF8] = "0e~0g2g~4g4e~4c2c~0c0e", [0xFA] = "090a", [0xFF] = "",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

/* Marks are drawn for a small letter 6 wide. The two strings pair each code with its bare letter. */
static const struct {
    const char *mark, *codes, *letters;
} accents[] = {
    {"2e4g", "\xA0\x82\xA1\xA2\xA3\xEC\xB5\x90\xD6\xE0\xE9\xED", "ae\xD5ouyAEIOUY"},
    {"2g4e", "\x85\x8A\x8D\x95\x97\xB7\xD4\xDE\xE3\xEB", "ae\xD5ouAEIOU"},
    {"1e3g5e", "\x83\x88\x8C\x93\x96\xB6\xD2\xD7\xE2\xEA", "ae\xD5ouAEIOU"},
    {"1f 5f", "\x84\x89\x8B\x94\x81\x98\x8E\xD3\xD8\x99\x9A", "ae\xD5ouyAEIOU"},
    {"0f~2h3f~4e6g", "\xC6\xA4\xE4\xC7\xA5\xE5", "anoANO"},
    {"3e~1f3g~5f3e", "\x86\x8F", "aA"},
    {"3432~6120", "\x87\x80", "cC"},
};
/* clang-format on */

/* Lengths are in sixteenths of a pixel. */
enum {
    PIXEL = 16,
    UNIT = 24,
    PEN = 22,           /* its radius */
    LEFT = 24,          /* of x = 0: the middle of a pixel, so that stems are sharp */
    FOOT = 31 * 16 + 8, /* of y = 0 */
    SEGMENTS = 24
};

typedef struct {
    int x, y;
} Dot;

static int Digit(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

/* Snapped to the middle of a pixel, which keeps all stems and bars equally thick. */
static Dot ReadDot(const char *text, Dot shift) {
    const int x = LEFT + shift.x + UNIT * Digit(text[0]), y = FOOT - shift.y - UNIT * Digit(text[1]);
    return (Dot){x / PIXEL * PIXEL + PIXEL / 2, y / PIXEL * PIXEL + PIXEL / 2};
}

static void Press(Glyph *glyph, Dot at) {
    for (int y = at.y / PIXEL - 2; y <= at.y / PIXEL + 2; y++)
        for (int x = at.x / PIXEL - 2; x <= at.x / PIXEL + 2; x++) {
            const int dx = x * PIXEL + PIXEL / 2 - at.x, dy = y * PIXEL + PIXEL / 2 - at.y;
            if (dx * dx + dy * dy > PEN * PEN || x < 0 || x >= GLYPH_MAX_WIDTH - 1 || y < 0 ||
                y >= GLYPH_HEIGHT)
                continue;
            glyph->ink[y][x] = 1;
            glyph->width = x + 2 > glyph->width ? x + 2 : glyph->width;
        }
}

static void Curve(Glyph *glyph, Dot from, Dot bend, Dot to) {
    for (int i = 0; i <= SEGMENTS; i++) {
        const int a = (SEGMENTS - i) * (SEGMENTS - i), b = 2 * i * (SEGMENTS - i), c = i * i;
        Press(glyph, (Dot){(a * from.x + b * bend.x + c * to.x) / (a + b + c),
                           (a * from.y + b * bend.y + c * to.y) / (a + b + c)});
    }
}

static void Trace(Glyph *glyph, const char *text, Dot shift) {
    while (*text) {
        Dot from = ReadDot(text, shift);
        Press(glyph, from);
        for (text += 2; *text && *text != ' '; text += 2) {
            const char *bend = *text == '~' ? text + 1 : NULL;
            text += bend ? 3 : 0;
            const Dot to = ReadDot(text, shift);
            Curve(glyph, from, bend ? ReadDot(bend, shift) : (Dot){(from.x + to.x) / 2, (from.y + to.y) / 2},
                  to);
            from = to;
        }
        text += *text == ' ';
    }
}

static void TraceAccented(Glyph *glyph, uint8_t letter, const char *mark) {
    const int dotless_i = letter == 0xD5, capital = letter >= 'A' && letter <= 'Z';
    const int above = Digit(mark[1]) > 4;
    Trace(glyph, strokes[letter], (Dot){dotless_i ? 2 * UNIT : 0, 0});
    const int middle = dotless_i ? 2 * UNIT : (glyph->width - 4) * PIXEL / 2;
    Trace(glyph, mark, (Dot){middle - 3 * UNIT, above ? UNIT / 2 + capital * 7 * UNIT / 2 : 0});
}

int Glyph_Draw(uint8_t code, Glyph *glyph) {
    memset(glyph, 0, sizeof *glyph);
    if (code <= ' ' || strokes[code]) {
        Trace(glyph, code <= ' ' ? "" : strokes[code], (Dot){0, 0});
        glyph->width = glyph->width ? glyph->width : GLYPH_BLANK;
        return 1;
    }
    for (size_t i = 0; i < sizeof accents / sizeof accents[0]; i++) {
        const char *found = strchr(accents[i].codes, (char)code);
        if (found) {
            TraceAccented(glyph, (uint8_t)accents[i].letters[found - accents[i].codes], accents[i].mark);
            return 1;
        }
    }
    Trace(glyph, "040e6e6404", (Dot){0, 0});
    return 0;
}
