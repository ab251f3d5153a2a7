// Makes small slips in each step's own lines. The step must refuse any that makes the finished game wrong.

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "language/read.h"
#include "steps/fixture.h"
#include "steps/sections.h"
#include "text/word_lists.h"

using namespace arcade;
using namespace arcade::steps;

namespace {

using Pieces = std::vector<std::string>;

// Any word or sign of a row may be written for any other.
constexpr std::string_view kMixUps[] = {"== !=",
                                        "< <= >",
                                        "> >= <",
                                        "+ -",
                                        "% //",
                                        "and or",
                                        "if while",
                                        "True False",
                                        "0 1",
                                        "1 2",
                                        "2 3",
                                        "5 6",
                                        "10 5",
                                        "-100 100",
                                        "total score first",
                                        "second first",
                                        "extra first",
                                        "score1 score2",
                                        "card next_card",
                                        "guess secret tries",
                                        "reel1 reel2 reel3",
                                        "drum1 drum2 drum3",
                                        "prize credit",
                                        "prize balance",
                                        "human computer",
                                        "human_score computer_score",
                                        "rocks papers snips"};

// Each text that differs from `lines` in one word or sign, and the step's near misses.
std::set<Pieces> slipsIn(const Cards& cards) {
    std::set<Pieces> slips;
    for (std::size_t piece = 0; piece < cards.inOrder.size(); ++piece) {
        const std::string& text = cards.inOrder[piece];
        for (std::size_t from = 0, to = 0; from < text.size(); from = to + 1) {
            to = std::min(text.find_first_of(" \n(),:[]", from), text.size());
            const std::string word = text.substr(from, to - from);
            for (const std::string_view row : kMixUps) {
                if (word.empty() || !isAmong(word, row)) continue;
                for (const std::string_view other : piecesOf(row)) {
                    Pieces slip = cards.inOrder;
                    slip[piece].replace(from, word.size(), other);
                    slips.insert(slip);
                }
            }
        }
    }
    for (const std::string& miss : cards.spare) {
        Pieces slip = cards.inOrder;
        (miss.starts_with(' ') ? slip.back() : slip.front()) = miss;
        slips.insert(slip);
    }
    slips.erase(cards.inOrder);
    return slips;
}

bool passesTrials(const Course& course, const std::string& program, std::size_t steps) {
    const std::unique_ptr<StepCheck> check = course.checked(program, Language::Python);
    return !check->mishap(nullptr) &&
           std::ranges::all_of(std::span(check->findings()).first(steps), &Finding::passed);
}

// These cannot show until a later step: the scores are level while only ties score, and the counts may have
// any names.
bool isHidden(const Game& game, const BuildStep& step, const std::string& lines) {
    return game.cabinet == Cabinet::Hands &&
           ((step.id == "tie" && lines.find("human_score = computer") != lines.npos) ||
            (step.id == "count-all" && lines.starts_with("elif human !=")));
}

// The finished game is judged by the marker, or else by the trials. Returns how many slips were tried.
int trySlips(Course& course, bool marked) {
    const std::string starter = questsOf(course.game).pythonStarter;
    const std::vector<BuildStep>& steps = course.guide.steps();
    int tried = 0;
    for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
        if (steps[index].trial.kind == Trial::Kind::None) continue;
        const Cards& cards = steps[index].cards.at(Language::Python);
        const std::string before = course.builtTo(index, Language::Python);
        for (const Pieces& slip : slipsIn(cards)) {
            BuildStep slipped = steps[index];
            slipped.cards[Language::Python].inOrder = slip;
            std::string program = withStepWritten(before, Language::Python, slipped, starter).value();
            if (!readProgram(program, Language::Python).tree) continue;
            ++tried;
            if (!passesTrials(course, program, index + 1) ||
                isHidden(course.game, steps[index], joined(slip)))
                continue;

            for (BuildStep later : std::span(steps).subspan(index + 1, steps.size() - index - 2)) {
                std::string& kept = later.cards[Language::Python].kept;
                if (kept.find(joined(cards.inOrder, "\n")) != kept.npos)
                    kept = replaced(kept, joined(cards.inOrder, "\n"), joined(slip, "\n"));
                program = withStepWritten(program, Language::Python, later, starter).value();
            }
            const bool right = marked ? course.next(program, Language::Python).empty()
                                      : passesTrials(course, program, steps.size() - 1);
            CHECK_MESSAGE(right, course.game.id, " ", steps[index].id, " accepts: ", joined(slip, " / "));
        }
    }
    return tried;
}

}  // namespace

TEST_CASE("a table game's step refuses a slip in its own lines") {
    for (const std::string_view id : {"guess-the-number", "higher-or-lower", "two-player-dice"})
        CHECK(trySlips(courseOf(id), false) > 20);
}

// It is slow. Run it with --no-skip after changing any steps.json.
TEST_CASE("every step refuses a slip that the marker would find" * doctest::skip()) {
    for (const Game& game : shippedGames()) {
        CHECK(trySlips(courseOf(game.id), true) > 20);
    }
}
