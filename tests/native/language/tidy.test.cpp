#include <doctest/doctest.h>

#include "language/pseudocode/printer.h"
#include "language/read.h"
#include "support/program_generator.h"

using namespace arcade;

TEST_CASE("generated programs read") {
    for (int seed = 0; seed < 200; ++seed) {
        const auto program = test::generateProgram(seed, {});
        const Reading reading = readProgram(program.source, Language::Pseudocode);
        REQUIRE_MESSAGE(reading.tree, program.source, describe(reading.diagnostics[0], ""));
        const std::string once = pseudocode::printProgram(*reading.tree);
        const Reading again = readProgram(once, Language::Pseudocode);
        REQUIRE_MESSAGE(again.tree, once, describe(again.diagnostics[0], ""));
        REQUIRE(once == pseudocode::printProgram(*again.tree));
    }
}
