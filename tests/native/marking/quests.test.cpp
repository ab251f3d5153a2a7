#include "marking/quests.h"

#include <doctest/doctest.h>

#include "marking/check.h"
#include "marking/house_check.h"
#include "marking/self_check.h"

using namespace arcade;

namespace {

Report houseReport(std::string_view from, std::string_view to) {
    const Game& game = *findShippedGame("slot-machine");
    std::string program = game.solution;
    REQUIRE(program.find(from) != std::string::npos);
    program.replace(program.find(from), from.size(), to);
    HouseCheck check(game, *questsOf(game).task, program, game.language);
    while (!check.advance(100'000)) {
    }
    return check.report();
}

bool says(const Report& report, std::string_view words) {
    return (report.fault ? report.fault->sentence : report.covered).find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("every shipped game has a sound checklist, three starters and a ladder") {
    for (const Game& game : shippedGames()) {
        CAPTURE(game.id);
        const Quests quests = questsOf(game);
        CHECK(quests.problem == "");
        const Marker marker(game);
        CHECK(marker.problem() == "");
        const Report blank = marker.blankReport();
        CHECK(quests.pseudocodeStarter.find("TODO") != std::string::npos);
        CHECK(quests.pythonStarter.find("TODO") != std::string::npos);
        CHECK(quests.javaStarter.find("TODO") != std::string::npos);
        CHECK(quests.ladder.size() >= 5);
        int total = 0;
        for (const RuleResult& rule : blank.rules) total += rule.weight;
        CHECK(total == 100);
    }
}

TEST_CASE("a rung that no longer fits the solution is left out, and only the teacher is told") {
    Game game = *findShippedGame("slot-machine");
    const std::size_t rungs = questsOf(game).ladder.size();
    game.solution.replace(game.solution.find("balance + JACKPOT"), 17, "JACKPOT + balance");
    const Quests quests = questsOf(game);
    CHECK(quests.ladder.size() == rungs - 1);
    CHECK(quests.problem == "");
    CHECK(challengeProblem(game) == "");
    REQUIRE(quests.unfitRungs.size() == 1);
    CHECK(packagingWarning(game).find("leaves out the bug \"" + quests.unfitRungs[0]) != std::string::npos);

    for (const char* text : {"", "[]", R"({"version": 2})", R"({"version": 1, "ladder": [{"edits": 3}]})"}) {
        game.files["challenge.json"] = text;
        CHECK(questsOf(game).problem != "");
    }
}

TEST_CASE("the open task weighs the house's share exactly") {
    CHECK(says(houseReport("JACKPOT = 10", "JACKPOT = 10"), "The house loses 77.78%"));
    CHECK(says(houseReport("JACKPOT = 10", "JACKPOT = 2"), "The house keeps 11.11%"));
    const Report within = houseReport("JACKPOT = 10", "JACKPOT = 2.25");
    CHECK(within.verdict == Verdict::Pass);
    CHECK(says(within, "8.33%"));
    // Exactly 5% and exactly 10% are within the target.
    CHECK(houseReport("JACKPOT = 10", "JACKPOT = 2.55").verdict == Verdict::Pass);
    CHECK(houseReport("JACKPOT = 10", "JACKPOT = 2.1").verdict == Verdict::Pass);
    CHECK(houseReport("JACKPOT = 10", "JACKPOT = 2.56").verdict == Verdict::Fail);
}

TEST_CASE("the open task is not met by a machine that is right only at first, is free or crashes") {
    const Report later = houseReport("balance + JACKPOT", "balance + 2.25 + max(0, balance - 6)");
    CHECK(later.verdict == Verdict::Fail);
    CHECK(later.fault->round > 1);
    CHECK(houseReport("COST = 1", "COST = 0").verdict == Verdict::Fail);
    CHECK(says(houseReport("balance + JACKPOT", "balance + symbols[3]"), "stops with an error"));
}

TEST_CASE("a check gives the same report however its work is sliced, and checks can share a marker") {
    const Game& game = *findShippedGame("slot-machine");
    const std::vector<Rung> ladder = questsOf(game).ladder;
    Marker shared(game);
    Check first(shared, ladder[2].program, game.language);
    Check second(shared, game.solution, game.language);
    int slices = 0;
    float progress = 0;
    for (bool finished = false; !finished; ++slices) {
        const bool firstFinished = first.advance(3000);
        finished = second.advance(2000) && firstFinished;
        REQUIRE(first.progress() >= progress);
        progress = first.progress();
    }
    CHECK(slices > 100);
    Marker own(game);
    CHECK(reportText(first.report(), "") ==
          reportText(checkProgram(own, ladder[2].program, game.language), ""));
    CHECK(first.report().verdict == Verdict::Fail);
    CHECK(second.report().verdict == Verdict::Pass);
}
