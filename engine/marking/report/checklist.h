#pragma once

// Makes and scores a report, whichever search found what goes in it.

#include <cstddef>

#include "marking/facts/exercise.h"
#include "marking/report/report.h"

namespace arcade::marking {

// Why a check is undecided if plain play does not bear out what its search found.
inline constexpr const char* kDidNotReplay =
    "A difference was found, but it did not show when the game was played again.";

// The checklist with every rule in one state.
Report reportWithRules(const Exercise& exercise, RuleState state);
Report undecidedReport(const Exercise& exercise, Fault why);
// Undecided, until the question is answered.
Report reportAsking(const Exercise& exercise, Doubt doubt);

// A rule keeps the first fault that breaks it. One that is not on the checklist is passed over.
void breakRule(Report& report, std::size_t rule, const Fault& fault);
// Adds up the weights of the rules that are met. Only a pass has 100.
void score(Report& report);

void blameLine(Fault& fault, Position place);
// Changes the leading fault, wherever the checklist repeats it.
void replaceLead(Report& report, const Fault& fault);

Fault faultOf(const Diagnostic& diagnostic);

}  // namespace arcade::marking
