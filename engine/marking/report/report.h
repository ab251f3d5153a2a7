#pragma once

// What a check found.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/binding.h"
#include "games/playthrough.h"
#include "marking/correction.h"
#include "marking/facts/topic.h"

namespace arcade {

enum class Verdict : std::uint8_t { Pass, Fail, Undecided };

struct Fault {
    std::string sentence;
    std::vector<std::string> before;  // The rounds that lead up to it, a line each.
    std::optional<Playthrough> playthrough;
    Position place;                       // The line to blame, or where the program stopped.
    int round = 0;                        // 0 if it is found before any is played.
    std::vector<std::string> transcript;  // The end of what the playthrough shows.
};

enum class RuleState : std::uint8_t { Met, Broken, NotReached, Undecided };

struct RuleResult {
    std::string text;
    int weight = 0;
    RuleState state = RuleState::NotReached;
    std::optional<Fault> fault;
    std::optional<marking::Topic> topic;  // An outline's rules have none.
};

// Something that was worked out from the program's behaviour. If `what` is not empty, a Correction can change
// it.
struct Assumption {
    std::string what;
    std::string label;
    std::string value;
    std::vector<std::string> options;  // Empty if any text will do.
};

// What a program that does not read would score, with one small edit.
struct MendedScore {
    std::string edit;  // As in `add ":" at the end of line 17`.
    int line = 0;
    int score = 0;
};

struct Report {
    Verdict verdict = Verdict::Undecided;
    std::optional<int> score;    // Out of 100. Only a pass has 100, and an undecided check has none.
    std::optional<Fault> fault;  // The failure that matters most; or, if undecided, why.
    std::vector<RuleResult> rules;
    std::string covered;
    std::vector<Assumption> assumptions;
    std::vector<std::string> leftToTeacher;
    Binding binding;
    std::optional<Doubt>
        question;  // Its answer would settle the verdict or, for a fail, might lower the score.
    std::optional<MendedScore> mended;
    bool structureOnly = false;  // Whether the work is right was not judged, so the score is no mark.
};

std::string_view verdictName(Verdict verdict);  // pass, fail, undecided
std::string_view ruleStateName(RuleState state);

// "Pass, 100/100", "Fail, 60/100", "Undecided" or "Structure only, 3 of 4 ticks".
std::string headline(const Report& report);
// The file's name and the headline.
std::string summaryLine(const Report& report, std::string_view file);
// All of it, for a terminal or a hand-in.
std::string reportText(const Report& report, std::string_view file);

// A row for each file. The heading needs any report of the same game. No cell can run as a formula. `more`
// are further cells, for the end of the line.
std::string csvHeading(const Report& report, const std::vector<std::string>& more = {});
std::string csvRow(const Report& report, std::string_view file, const std::vector<std::string>& more = {});

}  // namespace arcade
