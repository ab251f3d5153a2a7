#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/tree.h"
#include "machine/machine.h"

namespace arcade::test {

struct Choices {
    std::vector<std::string> answers;
    std::vector<std::uint64_t> draws;  // Later ones come from the seed.
    std::uint64_t seed = 1;
    std::int64_t budget = 1'000'000;
    bool steps = false;  // Compile it as the flowchart does, and run through the stops.
};

// All that a user could see of a run.
struct Outcome {
    std::string output;
    std::string prompts;
    Stop stop = Stop::Failed;
    std::optional<Diagnostic> error;  // From reading or from running.

    bool behavesAs(const Outcome& other) const {
        return output == other.output && prompts == other.prompts && stop == other.stop;
    }
};

Outcome outcomeOf(std::string_view bytes, Language language, const Choices& choices = {});

}  // namespace arcade::test
