#include <doctest/doctest.h>

#include "games/game.h"
#include "language/editing.h"
#include "language/labels.h"
#include "language/limits.h"
#include "language/read.h"
#include "support/corpus.h"
#include "support/outcome.h"
#include "support/program_generator.h"

using namespace arcade;

namespace {

std::vector<std::string> commentsOf(const std::string& source, Language language) {
    const Reading reading = readProgram(source, language);
    std::vector<std::string> comments;
    for (const Routine& routine : reading.tree->routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (stmt.kind == StmtKind::Comment) comments.push_back(stmt.text);
        });
    }
    return comments;
}

void checkTidyKeepsMeaning(const std::string& source, Language language, const test::Choices& choices) {
    const Tidied tidied = tidy(source, language);
    INFO(source, "\nbecame\n", tidied.text);
    REQUIRE_FALSE(tidied.refusal);
    CHECK(test::outcomeOf(tidied.text, language, choices)
              .behavesAs(test::outcomeOf(source, language, choices)));
    CHECK(commentsOf(tidied.text, language) == commentsOf(source, language));
    CHECK(tidy(tidied.text, language).text == tidied.text);
}

std::string tidied(std::string_view source) {
    return tidy(source, Language::Pseudocode).text;
}

}  // namespace

TEST_CASE("tidying never changes what a generated program does") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const test::GeneratedProgram program = test::generateProgram(seed);
        checkTidyKeepsMeaning(program.source, Language::Pseudocode,
                              {.answers = program.answers, .seed = seed});
    }
}

TEST_CASE("tidying never changes what a test program or a game does") {
    for (const test::CorpusProgram& program : test::corpusPrograms()) {
        if (!readProgram(program.source, program.language).tree) continue;
        checkTidyKeepsMeaning(program.source, program.language, {program.answers, program.draws});
    }
    for (const Game& game : shippedGames()) {
        checkTidyKeepsMeaning(game.solution, game.language, {.answers = {"y", "1", "rock", "y", "1", "n"}});
    }
}

TEST_CASE("tidy writes the standard form") {
    CHECK(tidied(R"(1 # Pay out.
2 def prize(n):   # By count.
3   if n=3 && n<>0: return 2**n%5
4   elif not n: return len(“abc”)
5 set x to 1
6
7
8 repeat
9  x*=x+1
10  output f'{x}p'
11 until x≥2
)") == R"(// Pay out.
function prize(n)  // By count.
    if n == 3 AND n != 0 then
        return 2 ^ n MOD 5
    elseif NOT n then
        return "abc".length
    endif
endfunction

x = 1

do
    x = x * (x + 1)
    print(str(x) + "p")
until x >= 2
)");
}

TEST_CASE("tidy keeps what the standard form cannot say") {
    CHECK(tidied("len('a')") == "(\"a\".length)\n");
    CHECK(tidied("(f'{1:.2f}'.upper)") == "(f\"{1:.2f}\".upper)\n");
    CHECK(tidied("x = 5 # 100") == "x = 5  # 100\n");
    CHECK(tidied("a = [0]\na[random(0,0)]+=1") == "a = [0]\na[random(0, 0)] += 1\n");
    CHECK(tidied("print(f'{1:.2f}')") == "print(f\"{1:.2f}\")\n");
    CHECK(tidied("print('a”, b')") == "print(\"a\\”, b\")\n");
}

TEST_CASE("tidy leaves a program alone, with the reason, if it cannot read it or the result") {
    const Tidied broken = tidy("x = = 1", Language::Pseudocode);
    CHECK(broken.text == "x = = 1");
    CHECK(broken.refusal.value().span.start.column == 5);

    std::string dense = "x=0\n";
    while (dense.size() < kMaxSourceBytes - 100) dense += "x+=" + std::string(10, '1') + "\n";
    CHECK(tidy(dense, Language::Pseudocode).refusal.value().cause == Cause::Limit);
}

TEST_CASE("a label shows no sign of how its line was pasted") {
    const Reading reading = readProgram(
        "1 x = 5\n2 x –= len(“a” + // Note.\n3   ‘b’)\n4 FOR i←1 TO x\n5 next", Language::Pseudocode);
    REQUIRE(reading.tree);
    const Block& body = reading.tree->routines[kMainRoutine].body;
    CHECK(labelOf(*reading.tree, body[1]) == "x -= (\"a\" + \"b\").length");
    CHECK(labelOf(*reading.tree, body[3]) == "for i = 1 to x");
}
