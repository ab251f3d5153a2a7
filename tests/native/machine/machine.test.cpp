#include "machine/machine.h"

#include <doctest/doctest.h>

#include <map>

#include "language/read.h"
#include "machine/compile.h"
#include "machine/key_maker.h"
#include "support/outcome.h"
#include "support/program_generator.h"

using namespace arcade;

namespace {

struct Listener : Observer {
    const Machine* machine = nullptr;
    std::string heard;

    void printed(std::string_view text) override { heard += text; }
    void changed(VariableId variable, Value value) override {
        heard += machine->tree().variables[variable].name + "=" + machine->show(value) + " ";
    }
};

Machine machineFor(std::string_view source, Language language = Language::Pseudocode, bool watchAll = false) {
    const Reading reading = readProgram(source, language);
    REQUIRE(reading.tree);
    return Machine(
        compile(reading.tree, {.watched = std::vector<bool>(reading.tree->variables.size(), watchAll)}).code);
}

// Runs to the next choice or the end, and gives what happened on the way.
std::string runOn(Machine& machine) {
    Listener listener;
    listener.machine = &machine;
    for (std::int64_t budget = 0; machine.run(budget = 1000, listener) == Stop::Budget;) {
    }
    return listener.heard;
}

std::string keyOf(const Machine& machine, const std::vector<bool>& ignored = {}) {
    std::string key;
    KeyMaker(ignored).append(key, machine);
    return key;
}

Machine after(Machine machine, std::initializer_list<std::uint64_t> draws) {
    runOn(machine);
    for (const std::uint64_t offset : draws) {
        REQUIRE(machine.stop() == Stop::Draw);
        machine.draw(offset);
        runOn(machine);
    }
    return machine;
}

bool merges(std::string_view source, Language language = Language::Pseudocode) {
    const Machine start = machineFor(source, language);
    return keyOf(after(start, {0})) == keyOf(after(start, {1}));
}

// All that can follow, as text. Wherever two keys are equal, so must this be.
std::string futureOf(const Machine& machine, std::map<std::string, std::string>& futures, int& merged) {
    if (machine.stop() != Stop::Draw) return "end";
    std::string future;
    for (std::uint64_t offset = 0; offset <= machine.drawRequest().highest; offset++) {
        Machine fork = machine;
        fork.draw(offset);
        future += "(" + runOn(fork);
        future += futureOf(fork, futures, merged) + ")";
    }
    const auto [known, added] = futures.emplace(keyOf(machine), future);
    merged += added ? 0 : 1;
    CHECK(known->second == future);
    return future;
}

}  // namespace

TEST_CASE("slow work on reals counts as many steps, so that a loop of it still reaches the limit") {
    const std::pair<Language, const char*> loops[] = {
        {Language::Python, "while True:\n    x = round(1.2345e300, 2)\n    print()"},
        {Language::Python, "while True:\n    x = str([5e-324])\n    print()"},
        {Language::Python, "while True:\n    x = f'{1e300:.2f}'\n    print()"},
        {Language::Pseudocode, "while true\n    x = f'{1e300:.2f}'\n    print()"},
        {Language::Pseudocode, "while true\n    x = str([1e300])\n    print()"},
    };
    for (const auto& [language, source] : loops) {
        INFO(std::string(source));
        const std::size_t passes = test::outcomeOf(source, language, {.budget = 100'000}).output.size();
        CHECK(passes > 0);
        CHECK(passes < 100);
    }
}

TEST_CASE("the machine stops for draws, answers and its budget") {
    Machine machine = machineFor("n = random(10, 15)\nprint(n, input(\"Name? \"))\nwhile true\nendwhile");
    runOn(machine);
    CHECK(machine.drawRequest() == DrawRequest{5, false});
    machine.draw(2);
    runOn(machine);
    CHECK(machine.prompt() == "Name? ");
    CHECK(machine.span().start.line == 2);
    machine.answer("Zo\xFF");

    Listener listener;
    std::int64_t budget = 500;
    CHECK(machine.run(budget, listener) == Stop::Budget);
    CHECK(budget <= 0);
    CHECK(listener.heard == "12 Zo\uFFFD\n");
}

TEST_CASE("a draw outside its range is an error") {
    const Machine machine = after(machineFor("print(random(1, 6))"), {6});
    REQUIRE(machine.stop() == Stop::Failed);
    CHECK(machine.failure().advice == "Choose one from 0 to 5.");
}

TEST_CASE("a copy carries on by itself, and outlives its original") {
    auto original =
        std::make_unique<Machine>(machineFor("a = [[1], [\"x\" + 1]]\na[0].append(random(5, 6))\nprint(a)"));
    runOn(*original);
    Machine copy = *original;
    original->draw(0);
    CHECK(runOn(*original) == "[[1, 5], ['x1']]\n");
    original.reset();
    copy.draw(1);
    CHECK(runOn(copy) == "[[1, 6], ['x1']]\n");
}

TEST_CASE("garbage is collected while what is in use survives") {
    Machine machine = machineFor(R"(
function longer(text, n)
    rubbish = [text + n, [n]]
    return text + "ab"
endfunction
kept = []
text = ""
for i = 1 to 3000
    text = longer(text, i)
    if i MOD 1000 == 0 then
        kept.append(text)
    endif
next i
print(kept[0].length, kept[2].right(3), kept[1] + "x" == kept[1] + "x"))");
    CHECK(runOn(machine) == "2000 bab True\n");
    CHECK(machine.bytesUsed() < 500'000);
}

TEST_CASE("texts joined on to the same text do not overwrite each other") {
    Machine machine = machineFor(
        "s = \"x\" * 300 + \"y\"\na = s + \"a\"\nb = s + \"b\"\nprint(a.right(2), b.right(2), s.right(1))");
    CHECK(runOn(machine) == "ya yb y\n");
}

TEST_CASE("changes are reported in any scope, and through byRef") {
    Machine machine = machineFor(R"(
procedure pay(purse:byRef)
    bonus = 5
    purse = purse + bonus
endprocedure
credit = 1
reels = [0]
reels[0] = 2
reels.append(3)
pay(credit))",
                                 Language::Pseudocode, true);
    CHECK(runOn(machine) ==
          "credit=1 reels=[0] reels=[2] reels=[2, 3] purse=1 credit=1 bonus=5 purse=6 credit=6 ");
}

TEST_CASE("keys leave out only what cannot matter") {
    CHECK(merges("x = random(0, 1)\ninput()\nx = 2\nprint(x)"));
    CHECK_FALSE(merges("x = random(0, 1)\ninput()\nprint(x)"));
    CHECK(merges(
        "procedure clear()\nglobal x\nx = 2\nendprocedure\nx = random(0, 1)\ninput()\nclear()\nprint(x)"));
    CHECK_FALSE(merges("procedure wait()\ninput()\nendprocedure\nx = random(0, 1)\nwait()\nprint(x)"));
    CHECK_FALSE(merges("procedure show()\nprint(x)\nendprocedure\nx = random(0, 1)\ninput()\nshow()"));
    CHECK_FALSE(merges("print(random(0, 1) + int(input()))"));
    CHECK(merges("x = \"ab\"\nif random(0, 1) == 1 then\nx = \"a\" + \"b\"\nendif\ninput()\nprint(x)"));
    CHECK_FALSE(merges("x = 1\nif random(0, 1) == 1 then\nx = 1.0\nendif\ninput()\nprint(x)"));
}

TEST_CASE("keys tell shared lists from equal ones, and keep what an except may read") {
    CHECK_FALSE(
        merges("import random\na = []\nb = a if random.randint(0, 1) else []\ninput()\na.append(1)\nprint(b)",
               Language::Python));
    CHECK_FALSE(merges(R"(import random
def ask():
    global x
    x = int(input())
x = random.randint(0, 1)
try:
    ask()
except ValueError:
    print(x)
)",
                       Language::Python));
}

TEST_CASE("calls that have only to return are left out of keys") {
    const auto game = [](const std::string& afterwards) {
        return "import random\ndef play(n):\n    if n == 0:\n        input()\n    elif random.randint(0, "
               "1):\n"
               "        play(n - 1)\n" +
               afterwards + "    else:\n        play(0)\nplay(1)\n";
    };
    CHECK(merges(game(""), Language::Python));
    CHECK_FALSE(merges(game("        print(n)\n"), Language::Python));
    CHECK_FALSE(merges(game("        return 'other'\n"), Language::Python));
}

TEST_CASE("an ignored variable does not count in a key") {
    const Machine start = machineFor("x = random(0, 1)\ninput()\nprint(x)");
    CHECK(keyOf(after(start, {0}), {true}) == keyOf(after(start, {1}), {true}));
}

TEST_CASE("forgotten cells merge, and reading one is noticed") {
    for (const std::string rest :
         {"a[0] = 7\nprint(a)", "print(a[0])", "print(a)", "b = [a]", "for x in a\nnext x"}) {
        const Machine start = machineFor("a = [random(0, 1)]\ninput()\nn = a.length\n" + rest);
        Machine first = after(start, {0});
        Machine second = after(start, {1});
        REQUIRE((first.forgetCells(0) && second.forgetCells(0)));
        CHECK(keyOf(first) == keyOf(second));
        first.answer("");
        const bool overwrites = rest.starts_with("a[0] =");
        CHECK(runOn(first) == (overwrites ? "[7]\n" : ""));
        CHECK(first.readForgotten() == !overwrites);
    }
}

TEST_CASE("a withheld number is passed on until it is used, and then any may take its place") {
    Machine machine = after(machineFor(R"(x = 5
y = random(0, 1)
print(doubled(x))
function doubled(n)
    print("in")
    return n * 2
endfunction)"),
                            {});
    std::vector<bool> variables;
    for (const Variable& variable : machine.tree().variables) variables.push_back(variable.name == "x");
    REQUIRE(machine.withhold(variables).value_or(Value()).integer == 5);
    machine.draw(0);
    Listener listener;
    std::int64_t budget = 1000;
    CHECK(machine.run(budget, listener) == Stop::Budget);
    CHECK(machine.heldUp());
    CHECK(listener.heard == "in\n");
    for (const int number : {5, 21}) {
        Machine fork = machine;
        fork.release(Value::ofInteger(number));
        CHECK(runOn(fork) == std::to_string(2 * number) + "\n");
    }
}

TEST_CASE("machines with equal keys behave alike, on generated programs") {
    int merged = 0;
    for (std::uint64_t seed = 0; seed < 120; seed++) {
        CAPTURE(seed);
        std::map<std::string, std::string> futures;
        futureOf(after(machineFor(test::generateProgram(seed, test::kFewSmallDraws).source), {}), futures,
                 merged);
    }
    CHECK(merged > 50);
}

TEST_CASE("code that stops at every step does the same as code that does not") {
    for (std::uint64_t seed = 0; seed < 100; seed++) {
        CAPTURE(seed);
        const test::GeneratedProgram program = test::generateProgram(seed);
        const test::Outcome plain = test::outcomeOf(program.source, Language::Pseudocode, {program.answers});
        CHECK(plain.stop == Stop::Finished);
        CHECK(plain.behavesAs(test::outcomeOf(program.source, Language::Pseudocode,
                                              {.answers = program.answers, .steps = true})));
    }
}
