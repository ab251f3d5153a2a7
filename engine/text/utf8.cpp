#include "text/utf8.h"

namespace arcade::utf8 {
namespace {

bool continues(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

}  // namespace

char32_t next(std::string_view text, std::size_t& offset) {
    const auto lead = static_cast<unsigned char>(text[offset++]);
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return kReplacement;

    const std::size_t following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t character = lead & (0x3F >> following);
    for (std::size_t i = offset; i < offset + following; i++) {
        if (i >= text.size() || !continues(text[i])) return kReplacement;
        character = character << 6 | (text[i] & 0x3F);
    }
    constexpr char32_t kSmallest[] = {0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < kSmallest[following] || character > 0x10FFFF || surrogate) return kReplacement;
    offset += following;
    return character;
}

void append(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr char32_t kLeads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLeads[following] | character >> (6 * following));
    for (int i = following - 1; i >= 0; i--) text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
}

bool isValid(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        if (next(text, offset) == kReplacement && offset == start + 1) return false;
    }
    return true;
}

std::string repaired(std::string_view text) {
    if (isValid(text)) return std::string(text);
    std::string result;
    for (std::size_t offset = 0; offset < text.size();) append(result, next(text, offset));
    return result;
}

std::size_t length(std::string_view text) {
    std::size_t count = 0;
    for (const char byte : text) count += continues(byte) ? 0 : 1;
    return count;
}

std::size_t offsetOf(std::string_view text, std::size_t index) {
    for (std::size_t offset = 0; offset < text.size(); offset++) {
        if (!continues(text[offset]) && index-- == 0) return offset;
    }
    return text.size();
}

std::string_view trimmed(std::string_view text) {
    // A phone's or a Japanese keyboard types the wider ones.
    const auto isSpace = [](char32_t c) {
        return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || c == 0x1680 ||
               (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000;
    };
    for (std::size_t size = 0; !text.empty() && isSpace(next(text, size)); size = 0) text.remove_prefix(size);
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
        std::size_t end = start;
        if (!isSpace(next(text, end)) || end != text.size()) break;
        text = text.substr(0, start);
    }
    return text;
}

}  // namespace arcade::utf8
