// Writes generated programs for test_translations.py: each is its answers on one line, its source, and a form
// feed.

#include <cstdio>
#include <cstdlib>

#include "support/program_generator.h"

int main(int count, char** arguments) {
    const std::uint64_t wanted = count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 1;
    for (std::uint64_t seed = 0; seed < wanted; seed++) {
        const arcade::test::GeneratedProgram program =
            arcade::test::generateProgram(seed, {.byReference = seed % 2 == 0});
        for (const std::string& answer : program.answers) std::printf("%s ", answer.c_str());
        std::printf("\n%s\f", program.source.c_str());
    }
}
