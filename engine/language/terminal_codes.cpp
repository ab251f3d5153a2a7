#include "language/terminal_codes.h"

namespace arcade {

std::string TerminalCodeFilter::plain(std::string_view text) {
    std::string kept;
    for (const char c : text) {
        const bool visibleAscii = c >= ' ' && c <= '~';
        if (code_ != Code::None && visibleAscii) {
            // Digits and punctuation are a code's parameters, and anything later in ASCII ends it.
            const bool goesOn = code_ == Code::Begun ? c == '[' || c < '0' : c < '@';
            code_ = goesOn ? Code::Parameters : Code::None;
            continue;
        }
        code_ = c == '\x1B' ? Code::Begun : Code::None;
        if (c == '\r') returned_ = inLine_;
        if (!visibleAscii && (c & 0x80) == 0 && c != '\n' && c != '\t') continue;
        if (returned_ && c != '\n') kept += '\n';
        kept += c;
        returned_ = false;
        inLine_ = c != '\n';
    }
    return kept;
}

std::string withoutTerminalCodes(std::string_view text) {
    return TerminalCodeFilter().plain(text);
}

}  // namespace arcade
