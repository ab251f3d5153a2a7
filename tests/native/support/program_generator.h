#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arcade::test {

struct ProgramOptions {
    int statements = 30;  // Roughly, not counting those that set variables up.
    int depth = 4;        // Of blocks.
    int subroutines = 3;  // At most.
    // No run makes more draws or reads more answers than these.
    int draws = 12;
    int drawValues = 6;  // No draw has more possible values than this, which is at least 2.
    int inputs = 4;
    bool reals = true;
    bool text = true;
    bool arrays = true;
    bool byReference = true;
    bool jumps = true;  // break, continue, early return and exit
    bool comments = true;
};

struct GeneratedProgram {
    std::string source;
    // Enough for any run. Any whole numbers from 0 to 9 would do as well.
    std::vector<std::string> answers;
};

// Pseudocode that reads without errors and, whatever is drawn, ends without one within a few thousand steps.
// Each variable keeps one type. It prints its variables at the end, unless it has left by exit().
GeneratedProgram generateProgram(std::uint64_t seed, const ProgramOptions& options = {});

// So few draws, of so few values, that every run can be tried: 81 at most.
inline constexpr ProgramOptions kFewSmallDraws{.statements = 16, .draws = 4, .drawValues = 3, .inputs = 0};

}  // namespace arcade::test
