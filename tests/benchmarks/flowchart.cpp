// The engine's share of the Inside view: laying out a chart, and going back through a long run.

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

#include "flowchart/svg.h"
#include "games/play.h"
#include "language/read.h"
#include "support/program_generator.h"

using namespace arcade;

namespace {

template <typename Action>
double millisecondsFor(const Action& action) {
    const std::clock_t start = std::clock();
    action();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <typename Action>
double leastMillisecondsFor(const Action& action) {
    double least = millisecondsFor(action);
    for (int run = 0; run < 6; ++run) least = std::min(least, millisecondsFor(action));
    return least;
}

void timeCharting(int statements) {
    const std::string source = test::generateProgram(1, {.statements = statements, .subroutines = 8}).source;
    const std::shared_ptr<const Tree> tree = readProgram(source, Language::Pseudocode).tree;
    const flowchart::Chart chart = flowchart::layOut(*tree);
    std::printf("%5td lines: read %.2f ms, lay out %.2f ms, SVG %.2f ms\n", std::ranges::count(source, '\n'),
                leastMillisecondsFor([&] { readProgram(source, Language::Pseudocode); }),
                leastMillisecondsFor([&] { flowchart::layOut(*tree); }),
                leastMillisecondsFor([&] { flowchart::toSvg(chart); }));
}

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void timeSteppingBack(int cells, std::int64_t steps) {
    const std::string size = std::to_string(cells);
    const std::string source = "array seen[" + size + "]\ni = 0\nwhile true\n i = i + 1\n seen[i MOD " +
                               size + "] = random(1, 6)\n print(i)\nendwhile";
    const double before = megabytesInUse();
    const std::unique_ptr<Play> play = Play::start(consoleGame(), {.source = source}, {}).play;
    while (play->stepCount() < steps && play->step() == Stop::Step) {
    }
    const double held = megabytesInUse() - before;
    const long long taken = play->stepCount();
    constexpr int kStepsBack = 1200;
    double total = 0;
    double worst = 0;
    for (int step = 0; step < kStepsBack; ++step) {
        const double time = millisecondsFor([&] { play->rewind(play->stepCount() - 1); });
        total += time;
        worst = std::max(worst, time);
    }
    std::printf("%7lld steps, %6d cells: a step back %.2f ms (worst %.2f), %.1f MB held\n", taken, cells,
                total / kStepsBack, worst, held);
}

}  // namespace

int main() {
    timeCharting(250);
    timeCharting(2700);
    timeSteppingBack(100, 100'000);
    timeSteppingBack(100, 1'000'000);
    timeSteppingBack(100'000, 100'000);
}
