#include <doctest/doctest.h>

#include <algorithm>

#include "language/read.h"
#include "steps/fixture.h"
#include "steps/later_files.h"
#include "steps/plain_bugs.h"
#include "steps/sections.h"

using namespace arcade;
using namespace arcade::steps;

namespace {

constexpr Language kLanguages[] = {Language::Pseudocode, Language::Python, Language::Java};

}  // namespace

// The browser tests go through every step in every language, and on to the full check.
TEST_CASE("each step's own lines finish that step and no later one") {
    std::size_t games = 0;
    for (const Game& game : shippedGames()) {
        REQUIRE_MESSAGE(stepsFileOf(game), game.id);
        Course& course = courseOf(game.id);
        REQUIRE(course.guide.problem() == "");
        const std::vector<BuildStep>& steps = course.guide.steps();
        CHECK(steps.size() > 6);
        const Language language = kLanguages[games++ % std::size(kLanguages)];
        for (std::size_t count = 0; count < steps.size(); ++count) {
            const std::vector<Finding> findings = course.tried(course.builtTo(count, language), language);
            for (std::size_t index = 0; index <= count; ++index) {
                INFO(game.id, ", after ", count, " steps: ", steps[index].id);
                if (steps[index].trial.kind == Trial::Kind::None) continue;
                CHECK(findings[index].passed == (index < count));
            }
        }
    }
    CHECK(games >= 8);
}

TEST_CASE("every step has its words filled in, and all four stages of help in each language") {
    for (const Game& game : shippedGames()) {
        if (!stepsFileOf(game)) continue;
        const Course& course = courseOf(game.id);
        const std::vector<BuildStep>& steps = course.guide.steps();
        for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
            const BuildStep& step = steps[index];
            INFO(game.id, " ", step.id);
            CHECK((step.title + step.goal + step.ownGoal + step.tip).find('{') == std::string::npos);
            for (const Language language : kLanguages) {
                CHECK(step.idea.value().examples.at(language) != "");
                const std::string starter = questsOf(game).starterIn(language);
                CHECK(sectionLine(starter, step) > 0);
                const Cards& cards = step.cards.at(language);
                const std::vector<std::string> pile = shuffled(cards);
                CHECK(pile.size() > 1);
                CHECK(!std::equal(cards.inOrder.begin(), cards.inOrder.end(), pile.begin()));
            }
        }
    }
}

TEST_CASE("a game's own program and its plain version finish every step") {
    for (const Game& game : shippedGames()) {
        if (!stepsFileOf(game)) continue;
        CAPTURE(game.id);
        Course& course = courseOf(game.id);
        const std::vector<Finding> findings = course.tried(game.solution, game.language);
        for (std::size_t index = 0; index < findings.size(); ++index) {
            const BuildStep& step = course.guide.steps()[index];
            CHECK_MESSAGE(findings[index].passed == (step.trial.kind != Trial::Kind::None), step.id);
        }
    }
    Course& fruit = courseOf("fruit-machine");
    const std::string plain(plainVersionOf(fruit.game).value());
    CHECK(fruit.next(plain, Language::Pseudocode) == "");
    CHECK(readProgram(plain, Language::Pseudocode).tree->routines.size() == 1);
    Game changed = fruit.game;
    changed.solution += "// Changed.\n";
    CHECK(!plainVersionOf(changed));
}

TEST_CASE("the Fruit Machine's bugs are in its plain version, unless a teacher has changed them") {
    Course& fruit = courseOf("fruit-machine");
    std::vector<Rung> ladder = questsOf(fruit.game).ladder;
    const std::vector<Rung> plain = withPlainBugs(ladder, fruit.game);
    REQUIRE(plain.size() == ladder.size());
    for (std::size_t index = 0; index < plain.size(); ++index) {
        CAPTURE(ladder[index].id);
        CHECK(plain[index].id == ladder[index].id);
        CHECK(plain[index].program.find("function") == std::string::npos);
        CHECK(fruit.next(plain[index].program, fruit.game.language) != "");
    }
    ladder[0].program += "// Changed.\n";
    CHECK(withPlainBugs(ladder, fruit.game)[0].program == ladder[0].program);
}

TEST_CASE("steps and plain versions are not among the files of the first download") {
    for (const EmbeddedFile& file : embeddedFiles()) {
        CHECK(!file.path.ends_with("steps.json"));
        CHECK(!file.path.ends_with("plain.txt"));
    }
    CHECK(wholeFolderOf(*findShippedGame("fruit-machine")).contains("steps.json"));
}
