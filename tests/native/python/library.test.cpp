#include "language/python/library.h"

#include <doctest/doctest.h>

#include "language/read.h"
#include "machine/compile.h"
#include "support/outcome.h"

using namespace arcade;

namespace {

// The size of each draw that a program asks for, or 0 for one that cannot be enumerated.
std::vector<std::uint64_t> drawSizes(const std::string& expression) {
    Machine machine(compile(readProgram("import random\n" + expression, Language::Python).tree).code);
    Observer observer;
    std::vector<std::uint64_t> sizes;
    for (std::int64_t budget = 10'000; machine.run(budget, observer) == Stop::Draw; machine.draw(0)) {
        sizes.push_back(machine.drawRequest().fraction ? 0 : machine.drawRequest().highest + 1);
    }
    CHECK(machine.stop() == Stop::Finished);
    return sizes;
}

Cause causeOf(std::string_view source) {
    const test::Outcome outcome = test::outcomeOf(source, Language::Python);
    REQUIRE(outcome.error);
    return outcome.error->cause;
}

}  // namespace

TEST_CASE("chance is drawn as whole numbers wherever it can be") {
    using Sizes = std::vector<std::uint64_t>;
    CHECK(drawSizes("random.randint(3, 8)") == Sizes{6});
    CHECK(drawSizes("random.randrange(0, 10, 3)") == Sizes{4});
    CHECK(drawSizes("random.choices('abc', k=2)") == Sizes{3, 3});
    CHECK(drawSizes("random.choices('abc', [20, 20, 60])") == Sizes{5});
    CHECK(drawSizes("random.choices('abc', [1 / 6, 1 / 3, 0.5])") == Sizes{6});
    CHECK(drawSizes("random.choices('ab', [2 ** 0.5, 1])") == Sizes{0});
    CHECK(drawSizes("random.sample('abcd', 2)") == Sizes{4, 3});
    CHECK(drawSizes("random.shuffle([1, 2, 3])") == Sizes{3, 2});
    CHECK(drawSizes("random.choice(list({'a', 'b'}))") == Sizes{2});
    CHECK(drawSizes("int(random.random() * 6 + 1)") == Sizes{6});
    CHECK(drawSizes("int(random.random() * 2.5)") == Sizes{0});
}

TEST_CASE("a draw is an offset from the lowest value") {
    const auto source =
        "import random\nprint(random.randint(3, 8), random.choice('abc'), int(random.random() * 6 + 1))";
    CHECK(test::outcomeOf(source, Language::Python, {.draws = {5, 1, 5}}).output == "8 b 6\n");
}

TEST_CASE("what is not provided is told apart from a mistake") {
    CHECK(causeOf("class Game(list): pass\nGame()") == Cause::Unsupported);
    CHECK(causeOf("print(2 ** 64)") == Cause::Unsupported);
    CHECK(causeOf("'a'.encode()") == Cause::Unsupported);
    CHECK(causeOf("'a'.toUpperCase()") == Cause::Mistake);
    CHECK(causeOf("print(1") == Cause::Mistake);
    CHECK(causeOf("'a' * 10 ** 9") == Cause::Limit);
}

TEST_CASE("a mistake inside what is passed over still stops the reading") {
    CHECK(causeOf("class Game:\n    def play(self)\n        pass\n") == Cause::Mistake);
    CHECK(causeOf("if False:\n    with open('a') as file:\n        print(1\n") == Cause::Mistake);
}

TEST_CASE("the closer of a pseudocode block is told to go") {
    for (const std::string closer : {"endif", "ENDWHILE", "end if"}) {
        const Reading reading = readProgram("if True:\n    pass\n" + closer + "\n", Language::Python);
        REQUIRE(reading.diagnostics.size() == 1);
        CHECK(reading.diagnostics[0].advice ==
              "A Python block ends where its indentation does, so delete this line.");
    }
}

TEST_CASE("a slip that Python finds only on reaching it is a warning first") {
    const Reading reading =
        readProgram("credit = 1\nif False:\n    print(credt, random.randint(1, 6))\n", Language::Python);
    REQUIRE(reading.tree);
    REQUIRE(reading.diagnostics.size() == 2);
    CHECK(reading.diagnostics[0].advice == "Did you mean \"credit\"?");
    CHECK(reading.diagnostics[1].advice == "Add import random at the top.");
}

TEST_CASE("colours are a terminal's codes") {
    const auto outputOf = [](const char* source) { return test::outcomeOf(source, Language::Python).output; };
    CHECK(outputOf("import colorama\nfrom colorama import Fore, Back, Style\ncolorama.init(autoreset=True)\n"
                   "print(Fore.RED + Back.LIGHTBLUE_EX + 'a' + Style.RESET_ALL + colorama.Fore.RESET)") ==
          "\x1B[31m\x1B[104ma\x1B[0m\x1B[39m\n");
    CHECK(outputOf("from colorama import *\ninit()\nprint(Style.BRIGHT)") == "\x1B[1m\n");
    CHECK(outputOf("from termcolor import colored, cprint\nprint(colored(1, 'green', attrs=['bold']))\n"
                   "cprint('b', 'white', 'on_red', end='')") ==
          "\x1B[1m\x1B[32m1\x1B[0m\n\x1B[41m\x1B[97mb\x1B[0m");
    CHECK(causeOf("from colorama import Fore\nprint(Fore.PINK)") == Cause::Unsupported);
    CHECK(causeOf("from termcolor import colored\ncolored('a', 'pink')") == Cause::Unsupported);
}

TEST_CASE("a hidden answer is asked for like any other") {
    const test::Outcome outcome =
        test::outcomeOf("from getpass import getpass\nprint(getpass('Move?'), getpass())", Language::Python,
                        {.answers = {"rock", "paper"}});
    CHECK(outcome.output == "rock paper\n");
    CHECK(outcome.prompts.find("Password: ") != std::string::npos);
}

TEST_CASE("the clock moves on at each reading, so waiting for it ends") {
    const auto source =
        "import random, time\nrandom.seed(time.time())\nstart = time.time()\n"
        "while time.time() < start + 1:\n    pass\nprint(time.perf_counter() - start)";
    CHECK(test::outcomeOf(source, Language::Python).output == "1.125\n");
}

TEST_CASE("a random pause takes its draw, so that the draws after it stay as they were") {
    CHECK(drawSizes("import time\ntime.sleep(random.uniform(0, 1))\nrandom.randint(1, 6)") ==
          std::vector<std::uint64_t>{0, 6});
}

TEST_CASE("a sum or a test on a line of its own is warned of") {
    const auto warning = [](const std::string& line) {
        const Reading reading = readProgram("credit = 100\n" + line + "\n", Language::Python);
        return reading.diagnostics.empty() ? "" : located(reading.diagnostics[0]);
    };
    CHECK(warning("credit - 20") ==
          "Line 2: This line does not change credit. To change it, write credit = credit - 20.");
    CHECK(warning("credit == 50") ==
          "Line 2: This line does not change credit. To change it, write credit = 50.");
    CHECK(warning("credit > 5 or print(credit)") == "");
}

TEST_CASE("a missing import is named when its line runs, in a function too") {
    const Reading reading =
        readProgram("def roll():\n    return random.randint(1, 6)\nroll()\n", Language::Python);
    Machine machine(compile(reading.tree).code);
    Observer nobody;
    std::int64_t budget = 1000;
    REQUIRE(machine.run(budget, nobody) == Stop::Failed);
    CHECK(machine.failure().advice == "Add import random at the top.");
}
