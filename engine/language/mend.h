#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "language/tree.h"

namespace arcade {

struct Mend {
    std::string source;  // The whole program, mended.
    int line = 0;        // In the program as it was.
    std::string what;    // As in `add ":" at the end of line 17`.
};

// The one small edit that makes a program read, if there is one and no other is as likely. Python finds an
// unknown name only on reaching it, so a misspelt name or a missing import is mended too, though it reads.
// It takes a file's bytes, as readProgram does, and reads at most about a megabyte in all.
std::optional<Mend> obviousMend(std::string_view source, Language language);

// In a program that asks nothing because its subroutines are never called: the one that would run most of it.
const Routine* unstartedRoutine(const Tree& tree);
// Adds the call of that, if it needs no arguments.
std::optional<Mend> startingMend(const Tree& tree);

}  // namespace arcade
