// utf8.h's upper and lower. The tables are Unicode 14's, from U+0080 to U+052F and U+1E00 to U+1FFF, with the
// Latin ligatures. Python and Java use the same.

#include <algorithm>
#include <cstdint>
#include <span>

#include "text/utf8.h"

namespace arcade::utf8 {
namespace {

// The characters from `first` to `last`, `stride` apart, become those that lie `distance` further on.
struct CaseShift {
    char16_t first;
    char16_t last;
    std::uint8_t stride;
    std::int32_t distance;
};

constexpr CaseShift kToUpper[] = {
    {0xB5, 0xB5, 1, 743},     {0xE0, 0xF6, 1, -32},       {0xF8, 0xFE, 1, -32},     {0xFF, 0xFF, 1, 121},
    {0x101, 0x12F, 2, -1},    {0x131, 0x131, 1, -232},    {0x133, 0x137, 2, -1},    {0x13A, 0x148, 2, -1},
    {0x14B, 0x177, 2, -1},    {0x17A, 0x17E, 2, -1},      {0x17F, 0x17F, 1, -300},  {0x180, 0x180, 1, 195},
    {0x183, 0x185, 2, -1},    {0x188, 0x188, 1, -1},      {0x18C, 0x18C, 1, -1},    {0x192, 0x192, 1, -1},
    {0x195, 0x195, 1, 97},    {0x199, 0x199, 1, -1},      {0x19A, 0x19A, 1, 163},   {0x19E, 0x19E, 1, 130},
    {0x1A1, 0x1A5, 2, -1},    {0x1A8, 0x1A8, 1, -1},      {0x1AD, 0x1AD, 1, -1},    {0x1B0, 0x1B0, 1, -1},
    {0x1B4, 0x1B6, 2, -1},    {0x1B9, 0x1B9, 1, -1},      {0x1BD, 0x1BD, 1, -1},    {0x1BF, 0x1BF, 1, 56},
    {0x1C5, 0x1C5, 1, -1},    {0x1C6, 0x1C6, 1, -2},      {0x1C8, 0x1C8, 1, -1},    {0x1C9, 0x1C9, 1, -2},
    {0x1CB, 0x1CB, 1, -1},    {0x1CC, 0x1CC, 1, -2},      {0x1CE, 0x1DC, 2, -1},    {0x1DD, 0x1DD, 1, -79},
    {0x1DF, 0x1EF, 2, -1},    {0x1F2, 0x1F2, 1, -1},      {0x1F3, 0x1F3, 1, -2},    {0x1F5, 0x1F5, 1, -1},
    {0x1F9, 0x21F, 2, -1},    {0x223, 0x233, 2, -1},      {0x23C, 0x23C, 1, -1},    {0x23F, 0x240, 1, 10815},
    {0x242, 0x242, 1, -1},    {0x247, 0x24F, 2, -1},      {0x250, 0x250, 1, 10783}, {0x251, 0x251, 1, 10780},
    {0x252, 0x252, 1, 10782}, {0x253, 0x253, 1, -210},    {0x254, 0x254, 1, -206},  {0x256, 0x257, 1, -205},
    {0x259, 0x259, 1, -202},  {0x25B, 0x25B, 1, -203},    {0x25C, 0x25C, 1, 42319}, {0x260, 0x260, 1, -205},
    {0x261, 0x261, 1, 42315}, {0x263, 0x263, 1, -207},    {0x265, 0x265, 1, 42280}, {0x266, 0x266, 1, 42308},
    {0x268, 0x268, 1, -209},  {0x269, 0x269, 1, -211},    {0x26A, 0x26A, 1, 42308}, {0x26B, 0x26B, 1, 10743},
    {0x26C, 0x26C, 1, 42305}, {0x26F, 0x26F, 1, -211},    {0x271, 0x271, 1, 10749}, {0x272, 0x272, 1, -213},
    {0x275, 0x275, 1, -214},  {0x27D, 0x27D, 1, 10727},   {0x280, 0x280, 1, -218},  {0x282, 0x282, 1, 42307},
    {0x283, 0x283, 1, -218},  {0x287, 0x287, 1, 42282},   {0x288, 0x288, 1, -218},  {0x289, 0x289, 1, -69},
    {0x28A, 0x28B, 1, -217},  {0x28C, 0x28C, 1, -71},     {0x292, 0x292, 1, -219},  {0x29D, 0x29D, 1, 42261},
    {0x29E, 0x29E, 1, 42258}, {0x345, 0x345, 1, 84},      {0x371, 0x373, 2, -1},    {0x377, 0x377, 1, -1},
    {0x37B, 0x37D, 1, 130},   {0x3AC, 0x3AC, 1, -38},     {0x3AD, 0x3AF, 1, -37},   {0x3B1, 0x3C1, 1, -32},
    {0x3C2, 0x3C2, 1, -31},   {0x3C3, 0x3CB, 1, -32},     {0x3CC, 0x3CC, 1, -64},   {0x3CD, 0x3CE, 1, -63},
    {0x3D0, 0x3D0, 1, -62},   {0x3D1, 0x3D1, 1, -57},     {0x3D5, 0x3D5, 1, -47},   {0x3D6, 0x3D6, 1, -54},
    {0x3D7, 0x3D7, 1, -8},    {0x3D9, 0x3EF, 2, -1},      {0x3F0, 0x3F0, 1, -86},   {0x3F1, 0x3F1, 1, -80},
    {0x3F2, 0x3F2, 1, 7},     {0x3F3, 0x3F3, 1, -116},    {0x3F5, 0x3F5, 1, -96},   {0x3F8, 0x3F8, 1, -1},
    {0x3FB, 0x3FB, 1, -1},    {0x430, 0x44F, 1, -32},     {0x450, 0x45F, 1, -80},   {0x461, 0x481, 2, -1},
    {0x48B, 0x4BF, 2, -1},    {0x4C2, 0x4CE, 2, -1},      {0x4CF, 0x4CF, 1, -15},   {0x4D1, 0x52F, 2, -1},
    {0x1E01, 0x1E95, 2, -1},  {0x1E9B, 0x1E9B, 1, -59},   {0x1EA1, 0x1EFF, 2, -1},  {0x1F00, 0x1F07, 1, 8},
    {0x1F10, 0x1F15, 1, 8},   {0x1F20, 0x1F27, 1, 8},     {0x1F30, 0x1F37, 1, 8},   {0x1F40, 0x1F45, 1, 8},
    {0x1F51, 0x1F57, 2, 8},   {0x1F60, 0x1F67, 1, 8},     {0x1F70, 0x1F71, 1, 74},  {0x1F72, 0x1F75, 1, 86},
    {0x1F76, 0x1F77, 1, 100}, {0x1F78, 0x1F79, 1, 128},   {0x1F7A, 0x1F7B, 1, 112}, {0x1F7C, 0x1F7D, 1, 126},
    {0x1FB0, 0x1FB1, 1, 8},   {0x1FBE, 0x1FBE, 1, -7205}, {0x1FD0, 0x1FD1, 1, 8},   {0x1FE0, 0x1FE1, 1, 8},
    {0x1FE5, 0x1FE5, 1, 7}};

constexpr CaseShift kToLower[] = {
    {0xC0, 0xD6, 1, 32},       {0xD8, 0xDE, 1, 32},        {0x100, 0x12E, 2, 1},
    {0x132, 0x136, 2, 1},      {0x139, 0x147, 2, 1},       {0x14A, 0x176, 2, 1},
    {0x178, 0x178, 1, -121},   {0x179, 0x17D, 2, 1},       {0x181, 0x181, 1, 210},
    {0x182, 0x184, 2, 1},      {0x186, 0x186, 1, 206},     {0x187, 0x187, 1, 1},
    {0x189, 0x18A, 1, 205},    {0x18B, 0x18B, 1, 1},       {0x18E, 0x18E, 1, 79},
    {0x18F, 0x18F, 1, 202},    {0x190, 0x190, 1, 203},     {0x191, 0x191, 1, 1},
    {0x193, 0x193, 1, 205},    {0x194, 0x194, 1, 207},     {0x196, 0x196, 1, 211},
    {0x197, 0x197, 1, 209},    {0x198, 0x198, 1, 1},       {0x19C, 0x19C, 1, 211},
    {0x19D, 0x19D, 1, 213},    {0x19F, 0x19F, 1, 214},     {0x1A0, 0x1A4, 2, 1},
    {0x1A6, 0x1A6, 1, 218},    {0x1A7, 0x1A7, 1, 1},       {0x1A9, 0x1A9, 1, 218},
    {0x1AC, 0x1AC, 1, 1},      {0x1AE, 0x1AE, 1, 218},     {0x1AF, 0x1AF, 1, 1},
    {0x1B1, 0x1B2, 1, 217},    {0x1B3, 0x1B5, 2, 1},       {0x1B7, 0x1B7, 1, 219},
    {0x1B8, 0x1B8, 1, 1},      {0x1BC, 0x1BC, 1, 1},       {0x1C4, 0x1C4, 1, 2},
    {0x1C5, 0x1C5, 1, 1},      {0x1C7, 0x1C7, 1, 2},       {0x1C8, 0x1C8, 1, 1},
    {0x1CA, 0x1CA, 1, 2},      {0x1CB, 0x1DB, 2, 1},       {0x1DE, 0x1EE, 2, 1},
    {0x1F1, 0x1F1, 1, 2},      {0x1F2, 0x1F4, 2, 1},       {0x1F6, 0x1F6, 1, -97},
    {0x1F7, 0x1F7, 1, -56},    {0x1F8, 0x21E, 2, 1},       {0x220, 0x220, 1, -130},
    {0x222, 0x232, 2, 1},      {0x23A, 0x23A, 1, 10795},   {0x23B, 0x23B, 1, 1},
    {0x23D, 0x23D, 1, -163},   {0x23E, 0x23E, 1, 10792},   {0x241, 0x241, 1, 1},
    {0x243, 0x243, 1, -195},   {0x244, 0x244, 1, 69},      {0x245, 0x245, 1, 71},
    {0x246, 0x24E, 2, 1},      {0x370, 0x372, 2, 1},       {0x376, 0x376, 1, 1},
    {0x37F, 0x37F, 1, 116},    {0x386, 0x386, 1, 38},      {0x388, 0x38A, 1, 37},
    {0x38C, 0x38C, 1, 64},     {0x38E, 0x38F, 1, 63},      {0x391, 0x3A1, 1, 32},
    {0x3A3, 0x3AB, 1, 32},     {0x3CF, 0x3CF, 1, 8},       {0x3D8, 0x3EE, 2, 1},
    {0x3F4, 0x3F4, 1, -60},    {0x3F7, 0x3F7, 1, 1},       {0x3F9, 0x3F9, 1, -7},
    {0x3FA, 0x3FA, 1, 1},      {0x3FD, 0x3FF, 1, -130},    {0x400, 0x40F, 1, 80},
    {0x410, 0x42F, 1, 32},     {0x460, 0x480, 2, 1},       {0x48A, 0x4BE, 2, 1},
    {0x4C0, 0x4C0, 1, 15},     {0x4C1, 0x4CD, 2, 1},       {0x4D0, 0x52E, 2, 1},
    {0x1E00, 0x1E94, 2, 1},    {0x1E9E, 0x1E9E, 1, -7615}, {0x1EA0, 0x1EFE, 2, 1},
    {0x1F08, 0x1F0F, 1, -8},   {0x1F18, 0x1F1D, 1, -8},    {0x1F28, 0x1F2F, 1, -8},
    {0x1F38, 0x1F3F, 1, -8},   {0x1F48, 0x1F4D, 1, -8},    {0x1F59, 0x1F5F, 2, -8},
    {0x1F68, 0x1F6F, 1, -8},   {0x1F88, 0x1F8F, 1, -8},    {0x1F98, 0x1F9F, 1, -8},
    {0x1FA8, 0x1FAF, 1, -8},   {0x1FB8, 0x1FB9, 1, -8},    {0x1FBA, 0x1FBB, 1, -74},
    {0x1FBC, 0x1FBC, 1, -9},   {0x1FC8, 0x1FCB, 1, -86},   {0x1FCC, 0x1FCC, 1, -9},
    {0x1FD8, 0x1FD9, 1, -8},   {0x1FDA, 0x1FDB, 1, -100},  {0x1FE8, 0x1FE9, 1, -8},
    {0x1FEA, 0x1FEB, 1, -112}, {0x1FEC, 0x1FEC, 1, -7},    {0x1FF8, 0x1FF9, 1, -128},
    {0x1FFA, 0x1FFB, 1, -126}, {0x1FFC, 0x1FFC, 1, -9}};

// Letters whose capital is two or three characters. Each is followed by those, and then a space.
constexpr std::u16string_view kLongCapitals =
    u"\u00DFSS \u0149\u02BCN \u01F0J\u030C \u0390\u0399\u0308\u0301 \u03B0\u03A5\u0308\u0301 \u1E96H\u0331 "
    u"\u1E97T\u0308 \u1E98W\u030A \u1E99Y\u030A \u1E9AA\u02BE \u1F50\u03A5\u0313 \u1F52\u03A5\u0313\u0300 "
    u"\u1F54\u03A5\u0313\u0301 \u1F56\u03A5\u0313\u0342 \u1F80\u1F08\u0399 \u1F81\u1F09\u0399 "
    u"\u1F82\u1F0A\u0399 \u1F83\u1F0B\u0399 \u1F84\u1F0C\u0399 \u1F85\u1F0D\u0399 \u1F86\u1F0E\u0399 "
    u"\u1F87\u1F0F\u0399 \u1F88\u1F08\u0399 \u1F89\u1F09\u0399 \u1F8A\u1F0A\u0399 \u1F8B\u1F0B\u0399 "
    u"\u1F8C\u1F0C\u0399 \u1F8D\u1F0D\u0399 \u1F8E\u1F0E\u0399 \u1F8F\u1F0F\u0399 \u1F90\u1F28\u0399 "
    u"\u1F91\u1F29\u0399 \u1F92\u1F2A\u0399 \u1F93\u1F2B\u0399 \u1F94\u1F2C\u0399 \u1F95\u1F2D\u0399 "
    u"\u1F96\u1F2E\u0399 \u1F97\u1F2F\u0399 \u1F98\u1F28\u0399 \u1F99\u1F29\u0399 \u1F9A\u1F2A\u0399 "
    u"\u1F9B\u1F2B\u0399 \u1F9C\u1F2C\u0399 \u1F9D\u1F2D\u0399 \u1F9E\u1F2E\u0399 \u1F9F\u1F2F\u0399 "
    u"\u1FA0\u1F68\u0399 \u1FA1\u1F69\u0399 \u1FA2\u1F6A\u0399 \u1FA3\u1F6B\u0399 \u1FA4\u1F6C\u0399 "
    u"\u1FA5\u1F6D\u0399 \u1FA6\u1F6E\u0399 \u1FA7\u1F6F\u0399 \u1FA8\u1F68\u0399 \u1FA9\u1F69\u0399 "
    u"\u1FAA\u1F6A\u0399 \u1FAB\u1F6B\u0399 \u1FAC\u1F6C\u0399 \u1FAD\u1F6D\u0399 \u1FAE\u1F6E\u0399 "
    u"\u1FAF\u1F6F\u0399 \u1FB2\u1FBA\u0399 \u1FB3\u0391\u0399 \u1FB4\u0386\u0399 \u1FB6\u0391\u0342 "
    u"\u1FB7\u0391\u0342\u0399 \u1FBC\u0391\u0399 \u1FC2\u1FCA\u0399 \u1FC3\u0397\u0399 \u1FC4\u0389\u0399 "
    u"\u1FC6\u0397\u0342 \u1FC7\u0397\u0342\u0399 \u1FCC\u0397\u0399 \u1FD2\u0399\u0308\u0300 "
    u"\u1FD3\u0399\u0308\u0301 \u1FD6\u0399\u0342 \u1FD7\u0399\u0308\u0342 \u1FE2\u03A5\u0308\u0300 "
    u"\u1FE3\u03A5\u0308\u0301 \u1FE4\u03A1\u0313 \u1FE6\u03A5\u0342 \u1FE7\u03A5\u0308\u0342 "
    u"\u1FF2\u1FFA\u0399 \u1FF3\u03A9\u0399 \u1FF4\u038F\u0399 \u1FF6\u03A9\u0342 \u1FF7\u03A9\u0342\u0399 "
    u"\u1FFC\u03A9\u0399 \uFB00FF \uFB01FI \uFB02FL \uFB03FFI \uFB04FFL \uFB05ST \uFB06ST ";

char32_t shifted(std::span<const CaseShift> table, char32_t character) {
    const auto shift = std::ranges::lower_bound(table, character, {}, &CaseShift::last);
    if (shift == table.end()) return character;
    const char32_t first = shift->first;
    if (character < first || (character - first) % shift->stride != 0) return character;
    return character + shift->distance;
}

std::u16string_view longCapitalOf(char32_t character) {
    if (character < U'ß' || character > U'ﬆ') return {};
    for (std::size_t at = 0; at < kLongCapitals.size() && char32_t{kLongCapitals[at]} <= character;) {
        const std::size_t end = kLongCapitals.find(' ', at);
        if (char32_t{kLongCapitals[at]} == character) return kLongCapitals.substr(at + 1, end - at - 1);
        at = end + 1;
    }
    return {};
}

bool hasCase(char32_t character) {
    if (character < 0x80) return (character | 32) >= 'a' && (character | 32) <= 'z';
    return shifted(kToUpper, character) != character || shifted(kToLower, character) != character ||
           !longCapitalOf(character).empty();
}

// Accents, and punctuation that can stand inside a word.
bool isIgnoredByCase(char32_t character) {
    return (character >= 0x300 && character <= 0x36F) ||
           std::u32string_view(U"'.:^`·‘’").find(character) != std::u32string_view::npos;
}

bool startsWithLetter(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        if (const char32_t character = next(text, offset); !isIgnoredByCase(character))
            return hasCase(character);
    }
    return false;
}

}  // namespace

std::string upper(std::string_view text) {
    std::string result;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t character = next(text, offset);
        if (character < 0x80) {
            result += static_cast<char>(character >= 'a' && character <= 'z' ? character - 32 : character);
        } else if (const std::u16string_view capital = longCapitalOf(character); !capital.empty()) {
            for (const char16_t part : capital) append(result, part);
        } else {
            append(result, shifted(kToUpper, character));
        }
    }
    return result;
}

std::string lower(std::string_view text) {
    std::string result;
    char32_t previous = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t character = next(text, offset);
        if (character < 0x80) {
            result += static_cast<char>(character >= 'A' && character <= 'Z' ? character + 32 : character);
        } else if (character == U'İ') {
            result += "i\u0307";
        } else if (character == U'Σ' && hasCase(previous) && !startsWithLetter(text.substr(offset))) {
            result += "ς";  // Its form at the end of a word.
        } else {
            append(result, shifted(kToLower, character));
        }
        if (!isIgnoredByCase(character)) previous = character;
    }
    return result;
}

}  // namespace arcade::utf8
