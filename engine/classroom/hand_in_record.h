#pragma once

// What a Hand in zip says about itself. docs/class-marking.md describes the format.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"
#include "marking/correction.h"

namespace arcade::classroom {

// Both are in the zip's packaging::kHandInExtras. The first zips had only the report.
inline constexpr std::string_view kRecordFile = "hand-in.json";
inline constexpr std::string_view kReportFile = "report.txt";

// To one of the check's questions. It counts only where a check asks the same one, and offers this answer.
struct Answer {
    std::string question;
    std::string label;

    bool operator==(const Answer&) const = default;
};

struct HandInRecord {
    std::string student;                // May be empty.
    std::string game;                   // Its id, or an activity's.
    std::string rules;                  // From rulesVersion. Empty for an activity.
    std::vector<std::string> programs;  // Their names in the zip. The first is the one to mark.
    std::vector<Answer> answers;
    std::vector<Correction> corrections;
    std::vector<std::string> hints;  // A line for each step at which the student asked for one.
};

// Tells one version of a game from another. It changes with the solution, but not with its comments or
// layout.
std::string rulesVersion(const Game& game);

std::string writeRecord(const HandInRecord& record);
// Gives nothing if it is damaged or from a later release. A member that it does not know is passed over.
std::optional<HandInRecord> readRecord(std::string_view bytes);

}  // namespace arcade::classroom
