#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arcade {

// Takes out what only a terminal understands, such as colour codes. It remembers a code that is cut in two,
// since a program may print one character at a time.
class TerminalCodeFilter {
public:
    // A carriage return, with which programs redraw a line, becomes a line break.
    std::string plain(std::string_view text);

private:
    enum class Code : std::uint8_t { None, Begun, Parameters };
    Code code_ = Code::None;
    bool inLine_ = false;
    bool returned_ = false;
};

std::string withoutTerminalCodes(std::string_view text);

}  // namespace arcade
