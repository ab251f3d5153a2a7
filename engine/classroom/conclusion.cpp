#include "classroom/conclusion.h"

#include <algorithm>

#include "classroom/names.h"
#include "text/word_lists.h"

namespace arcade::classroom {
namespace {

// A program that pays other prizes rightly must not fail for it. One that passes has nothing to lose.
void callOutOtherVersion(Row& row, const Task& task, bool markAnyway) {
    const HandInRecord& record = *row.work->handIn->record;
    row.forOtherVersion = record.rules != task.rules || (task.rules.empty() && record.game != task.id);
    if (!row.forOtherVersion) return;
    const std::string what =
        record.game == task.id
            ? "It was handed in for another version of " + task.title + ", whose prizes or rules may differ."
            : "It was handed in for " + plainLine(record.game) + ", not for " + task.title + ".";
    row.notes.push_back(what);
    if (markAnyway || row.report.verdict != Verdict::Fail) return;
    Report withheld{.fault =
                        Fault{what + " Against this one it would score " + std::to_string(*row.report.score) +
                              ". Mark it against the game that the student had."}};
    for (const RuleResult& rule : row.report.rules)
        withheld.rules.push_back({rule.text, rule.weight, RuleState::Undecided});
    row.report = std::move(withheld);
}

// The first zips do not say which version they were for, so their own report is the only sign.
void callOutOtherScore(Row& row) {
    const FoundHandIn& handIn = *row.work->handIn;
    const std::string line = plainLine(handIn.report.substr(0, handIn.report.find('\n')));
    const std::string ours = " " + std::to_string(row.report.score.value_or(0)) + "/100";
    if (row.report.verdict != Verdict::Fail || !line.ends_with("/100") || line.ends_with(ours)) return;
    const std::string what =
        "The student's own report says “" + line + "”. " +
        (handIn.record ? "The program or the report may have been changed since."
                       : "It may have been for another game, or for a version with other prizes.");
    row.notes.push_back(what);
    if (!handIn.record) row.report.fault->sentence += " " + what;
}

void noteWhatStudentSaid(Row& row) {
    const FoundHandIn& handIn = *row.work->handIn;
    if (handIn.recordUnreadable)
        row.notes.emplace_back(
            "The Hand in zip's record is damaged, or from a later release, so it was not used.");
    const std::string typed = handIn.record ? plainLine(handIn.record->student) : "";
    const std::vector<std::string> words = wordsOfName(typed);
    const std::string known = joined(wordsOfName(row.student.name), "");
    const auto isInKnown = [&](const std::string& word) { return known.find(word) != std::string::npos; };
    if (!words.empty() && std::ranges::none_of(words, isInKnown))
        row.notes.push_back("The name in the Hand in zip is “" + typed + "”.");
    if (handIn.record && !handIn.record->hints.empty())
        row.notes.push_back("Hints taken. " + plainLine(joined(handIn.record->hints, "; ")) + ".");
    for (const Checked::Settled& settled : row.checked->settled) {
        if (!settled.byTeacher)
            row.notes.push_back("The student answered: " + settled.doubt.question + " " + settled.label);
    }
    for (const Correction& correction : row.checked->studentsCorrections)
        row.notes.push_back("The student corrected the check: " + correction.what + "=" + correction.value);
}

void addUpMark(Row& row, const Rubric& rubric, const Task& task) {
    row.mark = row.ruling.mark;
    row.whyNoMark.clear();
    if (row.mark) return;
    double points = rubric.check * row.report.score.value_or(0) / 100;
    double outOf = rubric.check;
    std::vector<std::string> missing;
    for (const Rubric::Line& line : rubric.lines) {
        const auto given = row.ruling.points.find(line.id);
        if (given == row.ruling.points.end() || given->second > line.outOf) {
            missing.push_back(line.title);
        } else {
            points += given->second;
        }
        outOf += line.outOf;
    }
    if (!row.report.score && rubric.check > 0) {
        row.whyNoMark = "The check is undecided.";
    } else if (task.game == nullptr && rubric.lines.empty()) {
        row.whyNoMark = "Only an outline's structure is checked. The rest of its mark is yours to give.";
    } else if (!missing.empty()) {
        row.whyNoMark = "Still to fill in: " + joined(missing) + ".";
    } else if (outOf == 0) {
        row.whyNoMark = "The rubric is worth nothing.";
    } else {
        row.mark = 100 * points / outOf;
    }
}

}  // namespace

void conclude(Row& row, const Task& task, const Decisions& decisions) {
    row.report = row.checked->report;
    row.notes.clear();
    if (row.student.late) row.notes.emplace_back("It was handed in late.");
    const Work& work = *row.work;
    if (work.handIn) {
        if (work.handIn->record) callOutOtherVersion(row, task, decisions.anyVersion);
        if (!row.forOtherVersion) callOutOtherScore(row);
        noteWhatStudentSaid(row);
    }
    if (!work.others.empty())
        row.notes.push_back("It marked " + work.name + ", and not " + joined(work.others, " or ") + ".");
    for (const HandedFile& file : row.student.files) {
        if (!file.problem.empty() && work.refusal.empty())
            row.notes.push_back(file.name + ": " + file.problem);
    }
    if (!row.ruling.work.empty() && row.ruling.work != std::to_string(digestOfWork(row.student)))
        row.notes.emplace_back("The work has changed since you gave your marks. Look at them again.");
    addUpMark(row, decisions.rubric, task);
}

}  // namespace arcade::classroom
