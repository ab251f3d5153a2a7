#include "language/positions.h"

namespace arcade {

Position positionAt(std::string_view text, std::size_t offset, Position from) {
    for (; static_cast<std::size_t>(from.offset) < offset; from.offset++) {
        if (text[from.offset] == '\n') {
            from.line++;
            from.column = 1;
        } else if ((text[from.offset] & 0xC0) != 0x80) {
            from.column++;
        }
    }
    return from;
}

}  // namespace arcade
