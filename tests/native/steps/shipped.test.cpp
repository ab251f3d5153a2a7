#include <doctest/doctest.h>

#include <algorithm>

#include "language/read.h"
#include "steps/fixture.h"
#include "steps/later_files.h"
#include "steps/sections.h"

using namespace arcade;
using namespace arcade::steps;

namespace {

constexpr Language kLanguages[] = {Language::Pseudocode, Language::Python, Language::Java};

}  // namespace

TEST_CASE("each step's own lines finish that step and no later one, and the last passes the check") {
    int games = 0;
    for (const Game& game : shippedGames()) {
        REQUIRE_MESSAGE(stepsFileOf(game), game.id);
        ++games;
        Course course(game);
        REQUIRE(course.guide.problem() == "");
        const std::vector<BuildStep>& steps = course.guide.steps();
        CHECK(steps.size() > 6);
        for (const Language language : kLanguages) {
            for (std::size_t count = 0; count < steps.size(); ++count) {
                const std::string next = course.next(course.builtTo(count, language), language,
                                                     games == 1 && language == Language::Python);
                INFO(game.id, ", language ", static_cast<int>(language), ", after ", count, " steps: ", next);
                if (count + 1 == steps.size()) {
                    CHECK(next == "");
                } else {
                    CHECK(next.starts_with(steps[count].id + ": "));
                    CHECK(next.ends_with('.'));
                }
            }
        }
    }
    CHECK(games >= 8);
}

TEST_CASE("every step has its words filled in, and all four stages of help in each language") {
    for (const Game& game : shippedGames()) {
        if (!stepsFileOf(game)) continue;
        const Course course(game);
        const std::vector<BuildStep>& steps = course.guide.steps();
        for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
            const BuildStep& step = steps[index];
            INFO(game.id, " ", step.id);
            CHECK((step.title + step.goal + step.tip).find('{') == std::string::npos);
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

TEST_CASE("a near miss in place of a step's first line does not finish a table game's step") {
    for (const std::string_view id : {"guess-the-number", "higher-or-lower", "two-player-dice"}) {
        const Course course(id);
        const std::string starter = questsOf(course.game).pythonStarter;
        int tried = 0;
        for (std::size_t index = 0; index + 1 < course.guide.steps().size(); ++index) {
            const BuildStep& step = course.guide.steps()[index];
            for (const std::string& miss : step.cards.at(Language::Python).spare) {
                BuildStep slipped = step;
                std::vector<std::string>& lines = slipped.cards[Language::Python].inOrder;
                (miss.starts_with(' ') ? lines.back() : lines.front()) = miss;
                const std::string program = withStepWritten(course.builtTo(index, Language::Python),
                                                            Language::Python, slipped, starter)
                                                .value();
                if (!readProgram(program, Language::Python).tree) continue;
                ++tried;
                CHECK_MESSAGE(course.tried(program, Language::Python)[index].fault, program);
            }
        }
        CHECK(tried > 6);
    }
}

TEST_CASE("a game's own program and its plain version finish every step") {
    for (const Game& game : shippedGames()) {
        if (!stepsFileOf(game)) continue;
        CAPTURE(game.id);
        Course course(game);
        const std::vector<Finding> findings = course.tried(game.solution, game.language);
        for (std::size_t index = 0; index < findings.size(); ++index) {
            const BuildStep& step = course.guide.steps()[index];
            CHECK_MESSAGE(findings[index].passed == (step.trial.kind != Trial::Kind::None), step.id);
        }
    }
    Course fruit("fruit-machine");
    const std::string plain(plainVersionOf(fruit.game).value());
    CHECK(fruit.next(plain, Language::Pseudocode) == "");
    CHECK(readProgram(plain, Language::Pseudocode).tree->routines.size() == 1);
    fruit.game.solution += "// Changed.\n";
    CHECK(!plainVersionOf(fruit.game));
}

TEST_CASE("steps and plain versions are not among the files of the first download") {
    for (const EmbeddedFile& file : embeddedFiles()) {
        CHECK(!file.path.ends_with("steps.json"));
        CHECK(!file.path.ends_with("plain.txt"));
    }
    CHECK(wholeFolderOf(*findShippedGame("fruit-machine")).contains("steps.json"));
}
