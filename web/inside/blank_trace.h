#pragma once

namespace arcade {
class Play;
}

namespace arcade::inside {

// Prints the trace table's headings over empty rows, to be filled in by hand.
void printBlankTrace(const Play& play);

}  // namespace arcade::inside
