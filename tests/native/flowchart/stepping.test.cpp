#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "chart_checks.h"
#include "flowchart/echo.h"
#include "flowchart/rigging.h"
#include "flowchart/stepper.h"
#include "flowchart/svg.h"
#include "flowchart/trace_table.h"
#include "flowchart/trail.h"
#include "games/play.h"

using namespace arcade;
using namespace arcade::flowchart;
using namespace arcade::test;

namespace {

struct Session {
    explicit Session(std::string source, const Game& game = consoleGame())
        : owned(Play::start(game, {.source = source, .seed = 1}, game.binding).play),
          play(*owned),
          chart(layOut(*treeOf(source))) {}

    std::string textOf(int box) const { return box == kNoBox ? "" : chart.boxes[box].text; }
    std::string last() const { return textOf(trailOf(chart, play).last); }
    std::string next() const { return textOf(trailOf(chart, play).next); }
    bool isLit(int line) const { return trailOf(chart, play).boxes[chart.boxOnLine(line)]; }
    void run() { stepper.advance(play, chart, 100'000); }
    void step(int count = 1) {
        while (count-- > 0) stepper.step(play, chart);
    }

    std::unique_ptr<Play> owned;
    Play& play;
    Chart chart;
    Stepper stepper;
};

constexpr const char* kDoubling = R"(total = 1
for i = 1 to 2
    total = twice(total)
next i
print(total)
function twice(total)
    return total * 2
endfunction)";

}  // namespace

TEST_CASE("stepping back retraces stepping forward, through calls and returns") {
    Session session(kDoubling);
    std::vector<std::string> places;
    while (!hasEnded(session.play.stop())) {
        places.push_back(session.last() + " > " + session.next());
        session.step();
    }
    CHECK(places[5] == "total = twice(total) > twice(total)");
    CHECK(places[7] == "total = twice(total) > i = i + 1");
    CHECK(session.last() == "End");
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        session.stepper.stepBack(session.play, session.chart);
        CHECK(session.last() + " > " + session.next() == *place);
    }
    CHECK(session.play.stepCount() == 0);
}

TEST_CASE("the step just run is the one that finished, not the return that it waited for") {
    const Game& game = *findShippedGame("fruit-machine");
    Session session(game.solution, game);
    session.run();
    CHECK(session.last() == "return str(pence) + \"p\"");
    session.play.answer("y");
    session.step();
    CHECK(session.last().starts_with("answer = input("));
    session.step(3);
    const Trail trail = trailOf(session.chart, session.play);
    CHECK(session.last() == "credit >= STAKE AND wantsToSpin()?");
    CHECK(session.chart.edges[trail.edge].from == trail.last);
}

TEST_CASE("a return that makes a call is still to come when that call is over") {
    Session session("x = a()\nfunction a()\n return b()\nendfunction\nfunction b()\n return 1\nendfunction");
    session.step(6);
    CHECK(session.last() + " > " + session.next() == "return 1 > return b()");
    session.step();
    CHECK(session.last() + " > " + session.next() == "x = a() > End");
}

TEST_CASE("a call that outlasts the trace still gives its result to the line that made it") {
    Session session(
        "x = slow()\ny = 2\nfunction slow()\n for i = 1 to 3000\n next i\n return 7\nendfunction");
    session.step();
    session.stepper.stepOver(session.play, session.chart);
    session.run();
    CHECK(session.last() == "x = slow()");
    CHECK(latestTrace(session.play, 1).rows[0] == std::vector<std::string>{"1", "7", ""});
}

TEST_CASE("step over finishes a call, unless it meets a breakpoint") {
    Session session(kDoubling);
    session.step(4);
    session.stepper.stepOver(session.play, session.chart);
    session.run();
    CHECK(session.next() == "i = i + 1");
    CHECK(session.stepper.paused());

    session.step(2);
    session.stepper.toggleBreakpoint(session.chart, 7);
    session.stepper.stepOver(session.play, session.chart);
    session.run();
    CHECK(session.next() == "return total * 2");
    CHECK(session.stepper.atBreakpoint());
}

TEST_CASE("a breakpoint stops once on each pass, and follows its line through an edit") {
    Session session(kDoubling);
    CHECK_FALSE(session.stepper.toggleBreakpoint(session.chart, 99));
    CHECK(session.stepper.toggleBreakpoint(session.chart, 2));
    int stops = 0;
    for (session.run(); session.stepper.paused(); session.run()) {
        CHECK(session.next() == "i <= 2?");
        ++stops;
        session.stepper.resume();
    }
    CHECK(stops == 3);
    session.stepper.carryBreakpoints(session.chart, layOut(*treeOf(std::string("// A note\n") + kDoubling)));
    CHECK(session.stepper.breakpoints()[0] == 3);
}

TEST_CASE("the trail is the way taken since the last answer") {
    Session session(
        "while true\n if input() == \"y\" then\n  print(1)\n else\n  print(1 / 0)\n endif\nendwhile");
    session.run();
    session.play.answer("y");
    session.run();
    CHECK(session.isLit(3));
    CHECK_FALSE(session.isLit(5));
    CHECK(session.next() == "input() == \"y\"?");
    session.play.answer("n");
    session.run();
    CHECK_FALSE(session.isLit(3));
    CHECK(trailOf(session.chart, session.play).failed);
    CHECK(session.next() == "print(1 / 0)");
}

TEST_CASE("the trace table is as an exam sets it out") {
    Session session(kDoubling);
    session.run();
    CHECK(toCsv(wholeTrace(session.play)) ==
          "\xEF\xBB\xBFLine,total,i,total "
          "(twice),Output\r\n1,1,,,\r\n2,,1,,\r\n6,,,1,\r\n3,2,,,\r\n4,,2,,\r\n6,,,2,\r\n"
          "3,4,,,\r\n4,,3,,\r\n5,,,,4\r\n");
    CHECK(latestTrace(session.play, 2).headings == std::vector<std::string>{"Line", "i", "Output"});
}

TEST_CASE("the whole trace reaches back past what a game keeps, and leaves the game where it was") {
    Session session("for i = 1 to 3000\n x = random(1, 6)\nnext i\ny = input()");
    session.run();
    const std::int64_t steps = session.play.stepCount();
    REQUIRE(static_cast<std::int64_t>(session.play.trace().size()) < steps);
    CHECK(wholeTrace(session.play).rows.size() == 6001);
    CHECK(session.play.stepCount() == steps);
    CHECK(session.play.stop() == Stop::Answer);
}

TEST_CASE("no cell of the CSV is a formula") {
    CHECK(toCsv({.headings = {"=1+1", "-5", "-BAR-", " @x", "a,\"b\"\nc"}}) ==
          "\xEF\xBB\xBF'=1+1,-5,'-BAR-,' @x,\"a,\"\"b\"\"\nc\"\r\n");
}

TEST_CASE("every game is cleanly drawn, fits a sheet of A3, and can be rigged to its last symbol") {
    REQUIRE(shippedGames().size() >= 4);
    for (const Game& game : shippedGames()) {
        INFO(game.id);
        Session session(game.solution, game);
        CHECK(drawingFault(session.chart) == "");
        CHECK(toPages(session.chart, Paper::A3).pages.size() == 1);
        if (game.symbols.empty()) continue;

        session.run();
        const int symbol = static_cast<int>(game.symbols.size()) - 1;
        const auto draws = drawsShowing(session.play, std::vector<int>(std::max(1, game.reelCount), symbol));
        REQUIRE(draws);
        session.play.forceDraws(*draws);
        while (session.play.roundCount() == 0) {
            const PromptRule& rule = *session.play.promptRule();
            session.play.answer(rule.kind == PromptKind::Name ? "Sam"
                                : rule.moves.empty()          ? rule.play
                                                              : rule.moves[0]);
            session.run();
        }
        const Round& round = session.play.rounds().back();
        CHECK(round.rigged);
        CHECK((game.reelCount > 0 ? round.after.reels[game.reelCount - 1] : round.after.computerMove) ==
              symbol);
    }
}

TEST_CASE("rigging follows the program's own order of symbols") {
    const Game& game = *findShippedGame("fruit-machine");
    const std::string reels = game.binding[Role::Reels].front();
    Session session("names = [\"Skull\", \"Star\", \"Bell\"]\n" + reels +
                        " = [names[random(0, 2)], names[random(0, 2)], names[random(0, 2)]]",
                    game);
    CHECK(drawsShowing(session.play, std::vector{1, 5, 4}) == std::vector<std::uint64_t>{2, 0, 1});
    CHECK_FALSE(drawsShowing(session.play, std::vector{0, 0, 0}));
}

TEST_CASE("a number that its draw cannot give is found before it is played") {
    const Game& game = *findShippedGame("fruit-machine");
    Session session(game.solution, game);
    session.run();
    CHECK(unfitDraw(session.play, std::vector<std::uint64_t>{5, 0, 5, 1}) == "");
    CHECK(unfitDraw(session.play, std::vector<std::uint64_t>{5, 9, 9}) ==
          "You chose 9, but the draw on line 13 is numbered from 0 to 5.");
}

TEST_CASE("an echo goes slowly through what the game has already played") {
    const Game& game = *findShippedGame("fruit-machine");
    Session session(game.solution, game);
    Session reference(game.solution, game);
    session.run();
    Echo echo;
    echo.skipTo(session.play.stepCount());
    for (int round = 0; round < 3; ++round) {
        for (Play* play : {&session.play, &reference.play}) {
            play->run(1000);
            if (round == 1) play->forceDraws(std::vector<std::uint64_t>{1, 1, 1});
            play->answer("y");
            play->run(1000);
        }
        int moves = 0;
        for (; echo.catchUp(session.play) > 0; ++moves) {
            const Play& shown = echo.shown(session.play);
            reference.play.rewind(shown.stepCount());
            while (reference.play.stepCount() < shown.stepCount()) reference.play.step();
            CHECK(shown.readings() == reference.play.readings());
            CHECK(shown.machine().step() == reference.play.machine().step());
            echo.advance(session.play);
        }
        CHECK(moves > 10);
        CHECK(&echo.shown(session.play) == &session.play);
    }
}
