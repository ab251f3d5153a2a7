#pragma once

#include <span>
#include <string_view>

#include "language/tree.h"

namespace arcade {

// One entry of the language reference. Its example is a whole program.
struct ReferenceEntry {
    std::string_view section;  // Entries of one section are together.
    std::string_view title;
    std::string_view explanation;
    std::string_view example;
    std::string_view output;   // What it prints, without prompts. Empty if that depends on chance.
    std::string_view answers;  // What was typed to get that output, one to a line.
};

std::span<const ReferenceEntry> referenceFor(Language language);

}  // namespace arcade
