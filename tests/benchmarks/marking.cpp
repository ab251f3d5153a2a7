// Marks a class of 30 and a year group of 300 varied Fruit Machines, the costliest of the games to check.

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "language/read.h"
#include "machine/generator.h"
#include "marking/check.h"
#include "marking/quests.h"
#include "support/source_dir.h"

using namespace arcade;

namespace {

struct Program {
    std::string text;
    Language language;
};

std::vector<Program> styles(const Game& game) {
    std::vector<std::filesystem::path> paths;
    for (const char* folder :
         {"/tests/marking/samples/fruit-machine", "/tests/python/corpus/fruit-machine"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourceDir() + folder)) {
            if (entry.is_regular_file()) paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths);
    std::vector<Program> programs;
    for (const std::filesystem::path& path : paths) {
        std::ifstream file(path);
        programs.push_back({{std::istreambuf_iterator<char>(file), {}}, languageOfFile(path.string())});
    }
    for (const Rung& rung : questsOf(game).ladder) programs.push_back({rung.program, game.language});
    return programs;
}

// Half are handed in as they are, and half with one digit changed.
Program submission(const std::vector<Program>& all, Generator& generator) {
    Program program = all[generator.upTo(all.size() - 1)];
    const std::size_t digit = program.text.find_first_of("123456789", generator.upTo(program.text.size()));
    if (generator.upTo(1) == 0 && digit != std::string::npos)
        program.text[digit] = static_cast<char>('1' + generator.upTo(8));
    return program;
}

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

long peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

}  // namespace

int main() {
    const Game& game = *findShippedGame("fruit-machine");
    const std::vector<Program> all = styles(game);
    Marker marker(game);
    double start = cpuSeconds();
    checkProgram(marker, game.solution, game.language);
    const double baseline = cpuSeconds() - start;
    std::printf("The solution, checked from cold: %.3f s of CPU\n", baseline);

    for (const int count : {30, 300}) {
        Generator generator(count);
        int verdicts[3] = {};
        double slowest = 0;
        start = cpuSeconds();
        for (int i = 0; i < count; ++i) {
            const double before = cpuSeconds();
            const Program program = submission(all, generator);
            ++verdicts[static_cast<int>(checkProgram(marker, program.text, program.language).verdict)];
            slowest = std::max(slowest, cpuSeconds() - before);
        }
        const double spent = cpuSeconds() - start;
        std::printf(
            "%d programs in %zu styles: %.1f s of CPU (%.2f baselines each, slowest %.2f s), peak %ld MB; "
            "%d pass, %d fail, %d undecided\n",
            count, all.size(), spent, spent / count / baseline, slowest, peakMegabytes(), verdicts[0],
            verdicts[1], verdicts[2]);
    }
}
