#include "marking/advice/advice.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "marking/quests.h"

using namespace arcade;

namespace {

// Each piece of one kind, as "LINE: text".
std::string adviceOfKind(std::string_view kind, std::string_view program,
                         Language language = Language::Python, std::string_view game = "fruit-machine") {
    std::string all;
    for (const Advice& advice : adviceOn(program, language, *findShippedGame(game))) {
        if (advice.kind == kind) all += std::to_string(advice.line) + ": " + advice.text + "\n";
    }
    return all;
}

}  // namespace

TEST_CASE("no shipped solution is given advice") {
    for (const Game& game : shippedGames()) {
        CAPTURE(game.id);
        // Its own opening comments may be the starter's too.
        CHECK(adviceText(adviceOn(game.solution + "// The end.\n", game.language, game)) == "");
    }
}

TEST_CASE("only the student's own comments count") {
    const std::string starter = questsOf(*findShippedGame("fruit-machine")).pythonStarter;
    CHECK(adviceOfKind("comments", starter) != "");
    CHECK(adviceOfKind("todo", starter).starts_with("9: 8 TODO comments are left."));
    CHECK(adviceOfKind("comments", starter + "# Say goodbye.\n") == "");
    CHECK(adviceOfKind("comments", "def f():\n    '''Pays out.'''\nf()\n") == "");
    CHECK(adviceOfKind("comments", "print('# not a comment')\n####\n") != "");
    CHECK(adviceOfKind("comments", "print(1)  // one\n", Language::Pseudocode) == "");
}

TEST_CASE("names that say nothing are listed, but not counters") {
    CHECK(adviceOfKind("names",
                       "reel1 = 1\nz1 = 2\nfor x in [z1]:\n    aa, var2 = x, x\ni = [c for c in 'ab']\n")
              .starts_with(R"(2: "z1", "aa" and "var2" do not say what they hold.)"));
    CHECK(adviceOfKind("names", "reel1 = 1\ngo = 2\n") == "");
}

TEST_CASE("what is never used is named") {
    const std::string found = adviceOfKind("unused",
                                           "goes = 0\ncredit = 5\ngoes += 1\ndef spare():\n    pass\ndef "
                                           "pay():\n    print(f'{credit}')\npay()\n");
    CHECK(found.starts_with(R"(1: "goes" is given a value that is never used.)"));
    CHECK(found.find(R"(4: "spare" is never called.)") != std::string::npos);
    CHECK(found.find("credit") == std::string::npos);
    // The reader leaves out what it cannot run.
    CHECK(adviceOfKind("unused", "import turtle\nsize = 5\nturtle.forward(size)\n") == "");
}

TEST_CASE("lines that can never run are found") {
    CHECK(adviceOfKind("unreachable", "while True:\n    input()\nprint('Bye')\n")
              .starts_with("3: Line 3 can never run"));
    CHECK(adviceOfKind("unreachable",
                       "def f(n):\n    if n:\n        return 1\n    else:\n        return 2\n    print(n)\n")
              .starts_with("6: "));
    CHECK(adviceOfKind("unreachable", "n = 1\nif n == 1:\n    pass\nelif n == 1:\n    pass\n")
              .starts_with("4: Line 4 tests the same as line 2"));
    CHECK(adviceOfKind("unreachable",
                       "while True:\n    if input():\n        exit()\n        break\nprint(1)\n") == "");
    CHECK(adviceOfKind("unreachable", "if input() == 'y':\n    pass\nelif input() == 'y':\n    pass\n") ==
          "");
}

TEST_CASE("a passage that is written twice is found, even with another reel's number") {
    const auto ladder = [](const std::string& reel) {
        return "n = int(input())\nif n == 1:\n    " + reel + " = 'Bell'\nelif n == 2:\n    " + reel +
               " = 'Star'\n";
    };
    CHECK(adviceOfKind("repeated", ladder("reel1") + ladder("reel2"))
              .starts_with("6: Lines 6 to 10 are much the same as lines 1 to 5."));
    CHECK(adviceOfKind("repeated", ladder("reel1") + ladder("colour")) == "");
}

TEST_CASE("a game's banners are looked for, however they are drawn") {
    const auto missing = [](std::string_view program) {
        const std::string found = adviceOfKind("banner", program, Language::Python, "slot-machine");
        return std::ranges::count(found, '\n');
    };
    CHECK(missing("drum = 'BAR'\nprint('-' + drum + '-', '#1', sep='-')\n") == 2);
    CHECK(missing("print('-' * 30)\n") == 1);
    CHECK(missing("print('------')\nfor i in range(9):\n    print('#', end='')\n") == 0);
    CHECK(adviceOfKind("banner", "print(1)\n") == "");
}
