#include <doctest/doctest.h>

#include <string>

#include "chart_checks.h"
#include "language/read.h"
#include "machine/generator.h"
#include "support/corpus.h"
#include "support/program_generator.h"

using namespace arcade;
using namespace arcade::test;

namespace {

// Python that is all control flow, including what pseudocode lacks: try, a loop's else, match and dead code.
class TangleWriter {
public:
    explicit TangleWriter(std::uint64_t seed) : random_(seed) {
        source = "import random\nimport sys\ndef roll():\n    return random.randint(0, 2)\ndef tangle():\n";
        block(1, false);
        source += "try:\n    tangle()\nexcept Exception:\n    pass\n";
    }

    std::string source;

private:
    bool oneIn(int count) { return random_.upTo(count - 1) == 0; }
    void line(int depth, const std::string& text) { source += std::string(4 * depth, ' ') + text + "\n"; }
    void suite(int depth, const std::string& header, bool inLoop) {
        line(depth, header + ":");
        block(depth + 1, inLoop);
    }
    std::string test() {
        return oneIn(4) ? "roll() + roll() + roll() > 2 and roll() != 1 or roll() == 2" : "roll() == 0";
    }

    void block(int depth, bool inLoop) {
        for (auto count = random_.upTo(2) + 1; count > 0; --count) statement(depth, inLoop);
    }

    void statement(int depth, bool inLoop) {
        switch (random_.upTo(depth > 4 || --left_ < 0 ? 6 : 15)) {
            case 0: return line(depth, "x = 6 // roll()");
            case 1: return line(depth, "print('" + std::string(random_.upTo(70), 'w') + "')");
            case 2: return line(depth, oneIn(2) ? "pass" : "global unused");
            case 3: return line(depth, "y = int(['1', '2', 'z'][roll()])");
            case 4:
                return line(depth, oneIn(2)   ? "x = 1"
                                   : oneIn(2) ? "return"
                                   : oneIn(2) ? "sys.exit()"
                                              : "raise ValueError()");
            case 5: return line(depth, inLoop ? "break" : "x = 2");
            case 6: return line(depth, inLoop ? "continue" : "x = 3");
            case 7:
            case 8:
            case 9:
                suite(depth, "if " + test(), inLoop);
                while (oneIn(3)) suite(depth, "elif " + test(), inLoop);
                break;
            case 10: suite(depth, oneIn(3) ? "while True" : "while " + test(), true); break;
            case 11:
            case 12: suite(depth, "for i in range(2)", true); break;
            case 13:
                line(depth, "match roll():");
                if (oneIn(2)) suite(depth + 1, oneIn(2) ? "case 0 | 1" : "case 1 if roll() > 0", inLoop);
                return suite(depth + 1, oneIn(2) ? "case 2" : oneIn(2) ? "case _" : "case other", inLoop);
            default:
                suite(depth, "try", inLoop);
                if (oneIn(2)) suite(depth, "except ValueError as error", inLoop);
                suite(depth, oneIn(2) ? "except" : "except ZeroDivisionError", inLoop);
        }
        if (oneIn(3)) suite(depth, "else", inLoop);
    }

    Generator random_;
    int left_ = 25;
};

}  // namespace

TEST_CASE("generated pseudocode is cleanly drawn, and every step that it takes is an edge") {
    int steps = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const GeneratedProgram program =
            generateProgram(seed, {.statements = 10 + static_cast<int>(seed % 40)});
        INFO("seed ", seed, "\n", program.source);
        const auto tree = treeOf(program.source);
        const flowchart::Chart chart = flowchart::layOut(*tree);
        REQUIRE(drawingFault(chart) == "");
        for (std::uint64_t run = 0; run < 3; ++run) {
            const Walk walked = walk(tree, chart, run, program.answers);
            REQUIRE(walked.fault == "");
            REQUIRE(walked.failure == "");
            steps += walked.steps;
        }
    }
    CHECK(steps > 10'000);
}

TEST_CASE("tangled Python is cleanly drawn, and every step that it takes is an edge") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const std::string source = TangleWriter(seed).source;
        INFO("seed ", seed, "\n", source);
        const auto tree = treeOf(source, Language::Python);
        const flowchart::Chart chart = flowchart::layOut(*tree);
        REQUIRE(drawingFault(chart) == "");
        for (std::uint64_t run = 0; run < 3; ++run) REQUIRE(walk(tree, chart, run, {}).fault == "");
    }
}

TEST_CASE("every test program that can be read is cleanly drawn, and every step that it takes is an edge") {
    int charted = 0;
    for (const CorpusProgram& program : corpusPrograms()) {
        const auto tree = readProgram(program.source, program.language).tree;
        if (!tree) continue;
        INFO(program.name);
        const flowchart::Chart chart = flowchart::layOut(*tree);
        CHECK(drawingFault(chart) == "");
        CHECK(walk(tree, chart, 1, program.answers).fault == "");
        ++charted;
    }
    CHECK(charted > 50);
}

TEST_CASE("the checks notice a bad chart") {
    const auto tree = treeOf("x = 1\nif x > 0 then\n print(x)\nendif\nprint(2)");
    const flowchart::Chart good = flowchart::layOut(*tree);
    REQUIRE(drawingFault(good) == "");

    flowchart::Chart chart = good;
    chart.boxes[1].area.y = chart.boxes[0].area.y + 5;
    CHECK(drawingFault(chart).find("overlaps") != std::string::npos);

    chart = good;
    chart.edges[0].to = 2;
    chart.edges[0].points.back() = chart.edges[1].points.back();
    CHECK(drawingFault(chart).find("touches x = 1") != std::string::npos);
    CHECK(walk(tree, chart, 0, {}).fault == "no edge to line 1 from Start");
}
