#include "language/terminal_codes.h"

#include <doctest/doctest.h>

#include "games/play.h"

using namespace arcade;

TEST_CASE("terminal codes are taken out") {
    CHECK(withoutTerminalCodes("\x1B[1;32m£1\x1B[0m [ok]\x1B[2J\x1B"
                               "c\a\tend\n") == "£1 [ok]\tend\n");
    CHECK(withoutTerminalCodes("\rone\rtwo\r\nthree") == "one\ntwo\nthree");
}

TEST_CASE("the transcript has no colour codes, even if they are printed a character at a time") {
    const auto source = "for c in '\\033[91mred\\033[0m': print(c, end='')\ninput('\\033[1m?\\033[0m')\n";
    const Play::Started started = Play::start(shippedGames().front(), {source, Language::Python}, {});
    REQUIRE(started.play);
    REQUIRE(started.play->run(1000) == Stop::Answer);
    std::string shown;
    for (const TranscriptEntry& entry : started.play->transcript()) shown += entry.text;
    CHECK(shown == "red?");
    CHECK(started.play->machine().prompt() == "?");
}
