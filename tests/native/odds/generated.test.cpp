// The explorer against plain enumeration, which merges nothing.

#include <doctest/doctest.h>

#include "fixture.h"
#include "machine/generator.h"
#include "support/program_generator.h"

using namespace arcade;
using namespace arcade::test;

namespace {

// Games whose statistics are kept, printed and misused at random, so that any of them may turn out to matter.
class GameWriter {
public:
    explicit GameWriter(std::uint64_t seed) : random_(seed) {}

    std::string write() {
        const std::string routines =
            "function f(x)\n  if x > " + digit() + " then\n    return x - 1\n  endif\n  " + simple() +
            "\n  return " + number(1) + "\nendfunction\nprocedure p(r:byRef, v)\n  if v != " + digit() +
            " then\n    r = v\n  endif\nendprocedure\n";
        inMain_ = true;
        const std::string round = "d = random(0, 2)\n" + block(3, 2);
        return gameOf(
            "global a = 0\nglobal b = 1\nglobal c = 0\nglobal d = 0\nglobal t = \"\"\nglobal h = []\nglobal "
            "k = [0, 0, 0]\nif false then\n  u = 0\nendif",
            round, block(1, 1) + (oneIn(3) ? "" : "credit = " + number(1) + "\n") + routines);
    }

private:
    std::string any(const std::vector<std::string>& choices) {
        return choices[random_.upTo(choices.size() - 1)];
    }
    bool oneIn(int count) { return random_.upTo(count - 1) == 0; }
    std::string digit() { return std::to_string(random_.upTo(3)); }
    std::string counter() { return any({"a", "b", "c"}); }

    std::string number(int depth) {
        if (depth == 0) return any({counter(), counter(), "d", "d", digit()});
        const std::string part = number(depth - 1);
        if (oneIn(7))
            return any(
                {"6 DIV (" + part + " - 2)", "h[" + part + "]", "max(h)", "k[" + part + "]", "u", "int(t)"});
        return any({part, counter() + " + " + part, "max(" + part + ", " + counter() + ")", "h.length",
                    "sum(h)", "t.length", "k[d]", "(" + part + ") MOD 3",
                    inMain_ ? "f(" + part + ")" : part});
    }

    std::string test() {
        return number(1) + any({" == ", " > ", " != "}) + digit() + (oneIn(5) ? " AND " + test() : "");
    }

    std::string simple() {
        const std::string value = number(1);
        if (inMain_ && oneIn(7))
            return any({"credit = " + value, "credit += 1", "exit()", "u = d", "c = \"x\"", "h = k"});
        return any({counter() + " = " + value, counter() + " += d", "h.append(" + value + ")",
                    "k[d] = " + value, "k[d] += 1", "t = t + d", "print(" + value + ")", "print(h, t)",
                    inMain_ ? "p(" + any({counter(), "k[d]"}) + ", " + value + ")" : "print(a)"});
    }

    std::string block(int statements, int depth) {
        std::string text;
        for (int count = 0; count < statements; ++count) {
            const std::uint64_t kind = depth == 0 ? 9 : random_.upTo(9);
            if (kind < 3) {
                text += "if " + test() + " then\n" + block(1, depth - 1) +
                        (oneIn(2) ? "else\n" + block(1, depth - 1) : "") + "endif\n";
            } else if (kind == 3) {
                const std::string name = "i" + std::to_string(depth);
                text += "for " + name + " = 1 to min(2, " + number(1) + ")\nif " + test() + " then\n" +
                        any({"break", "continue"}) + "\nendif\n" + block(1, depth - 1) + "next\n";
            } else {
                text += simple() + "\n";
            }
        }
        return text;
    }

    Generator random_;
    bool inMain_ = false;
};

int seedsWanted(int usual) {
    const char* more = std::getenv("ARCADE_SEEDS");
    return more ? std::atoi(more) : usual;
}

}  // namespace

TEST_CASE("generated games have the same odds merged as unmerged") {
    const std::vector<std::string> answers = {"y", "y", "y", "n"};
    const int seeds = seedsWanted(250);
    int merged = 0;
    int varied = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        const std::string source = GameWriter(seed).write();
        INFO("seed " << seed << "\n" << source);
        const auto tree = treeOf(source);
        Explorer explorer(shipped("fruit-machine"), plainBinding(), tree, {.totalsOnly = seed % 2 == 0});
        const Histories expected = enumerated(tree, answers);
        REQUIRE(explored(explorer, answers) == expected);
        merged += explorer.stateCount() <= 4 ? 1 : 0;
        varied += expected.size() > 1 ? 1 : 0;
    }
    // Otherwise the comparison would prove little.
    CHECK(merged > seeds / 8);
    CHECK(varied > seeds / 8);
}

TEST_CASE("generated programs of every construct have the same odds merged as unmerged") {
    int compared = 0;
    for (int seed = 0; seed < seedsWanted(120); ++seed) {
        const GeneratedProgram program =
            generateProgram(seed, {.statements = 24, .draws = 4, .drawValues = 3, .inputs = 3});
        // Each of its variables in turn is taken for the credit.
        auto tree = std::make_shared<Tree>(*treeOf(program.source));
        if (tree->variables.empty()) continue;
        tree->variables[seed % tree->variables.size()].name = "credit";
        INFO("seed " << seed << "\n" << program.source);
        Explorer explorer(shipped("fruit-machine"), plainBinding(), tree, {.totalsOnly = seed % 2 == 0});
        const Histories expected = enumerated(tree, program.answers);
        REQUIRE(explored(explorer, program.answers) == expected);
        compared += expected.size() > 1 ? 1 : 0;
    }
    CHECK(compared > 5);
}
