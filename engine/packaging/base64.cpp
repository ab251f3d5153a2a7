#include "packaging/base64.h"

namespace arcade::packaging {
namespace {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned pending = 0;
    int bits = 0;
    for (const unsigned char byte : bytes) {
        pending = pending << 8 | byte;
        for (bits += 8; bits >= 6; bits -= 6) text += kBase64Digits[pending >> (bits - 6) & 63];
    }
    if (bits > 0) text += kBase64Digits[pending << (6 - bits) & 63];
    return text;
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    unsigned pending = 0;
    int bits = 0;
    for (const char digit : text) {
        const std::size_t value = kBase64Digits.find(digit);
        if (value == std::string_view::npos) break;
        pending = pending << 6 | static_cast<unsigned>(value);
        for (bits += 6; bits >= 8; bits -= 8) bytes += static_cast<char>(pending >> (bits - 8) & 255);
    }
    return bytes;
}

}  // namespace arcade::packaging
