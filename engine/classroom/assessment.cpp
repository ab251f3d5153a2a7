#include "classroom/assessment.h"

#include <algorithm>

#include "classroom/names.h"
#include "language/java/files.h"

namespace arcade::classroom {
namespace {

Report undecidedOutline(std::string reason) {
    Report report{.fault = Fault{std::move(reason)}, .rules = checkOutlineStructure("").rules};
    for (RuleResult& rule : report.rules) rule = {rule.text, rule.weight, RuleState::Undecided};
    return report;
}

// Several files are checked as one text, whose line numbers the student has never seen.
void nameFile(Fault& fault, std::string_view text) {
    const java::FilePlace place = java::placeInFiles(text, fault.place.line);
    if (place.name.empty()) return;
    fault.sentence += " Line " + std::to_string(fault.place.line) + " of the files together is line " +
                      std::to_string(place.line) + " of " + place.name + ".";
}

}  // namespace

Assessment::Assessment(Marker* marker, Work work, Guidance guidance)
    : marker_(marker), work_(std::move(work)), guidance_(std::move(guidance)) {
    if (marker_ == nullptr) {
        checked.report =
            work_.refusal.empty() ? checkOutlineStructure(work_.text) : undecidedOutline(work_.refusal);
        return;
    }
    if (!work_.refusal.empty()) {
        checked.report = marker_->undecided(work_.refusal);
        return;
    }
    if (work_.handIn && work_.handIn->record) corrections_ = work_.handIn->record->corrections;
    std::erase_if(corrections_, [&](const Correction& correction) {
        return !correctionProblem(marker_->game(), correction).empty() ||
               corrected(guidance_.corrections, correction.what) != nullptr;
    });
    checked.studentsCorrections = corrections_;
    corrections_.insert(corrections_.end(), guidance_.corrections.begin(), guidance_.corrections.end());
    startCheck();
}

void Assessment::startCheck() {
    check_ = std::make_unique<Check>(*marker_, work_.text, work_.language, corrections_);
}

bool Assessment::advance(std::int64_t budget) {
    if (matching_) {
        checked.chart = matching_->advance(budget);
        return checked.chart.has_value();
    }
    if (!check_) return true;
    if (!check_->advance(budget)) return false;
    checked.report = check_->report();
    if (checked.report.fault && work_.isJoined) nameFile(*checked.report.fault, work_.text);
    check_.reset();
    if (checked.report.question && settle(*checked.report.question)) startCheck();
    if (!check_ && work_.chart)
        matching_.emplace(*work_.chart, work_.text, work_.language, *marker_, checked.report);
    return !check_ && !matching_;
}

bool Assessment::studentAnswered(const Answer& answer) const {
    if (!work_.handIn) return false;
    if (work_.handIn->record) return std::ranges::count(work_.handIn->record->answers, answer) > 0;
    // The first zips have the answers only in their report.
    const std::string line = "    " + plainLine(answer.question + " " + answer.label) + "\n";
    const std::string& report = work_.handIn->report;
    return report.find(line, report.find("Answered by the student:")) != std::string::npos;
}

bool Assessment::settle(const Doubt& doubt) {
    const auto askedBefore = [&](const Checked::Settled& one) {
        return one.doubt.question == doubt.question;
    };
    if (std::ranges::any_of(checked.settled, askedBefore)) return false;
    for (const bool byTeacher : {true, false}) {
        for (const Doubt::Option& option : doubt.options) {
            const Answer answer{doubt.question, option.label};
            if (byTeacher ? std::ranges::count(guidance_.answers, answer) == 0 : !studentAnswered(answer))
                continue;
            checked.settled.push_back({doubt, option.label, byTeacher});
            corrections_.push_back(option.correction);
            return true;
        }
    }
    return false;
}

bool checksAlike(const Work& one, const Work& other) {
    const auto saysNothing = [](const Work& work) {
        if (!work.handIn) return true;
        const std::optional<HandInRecord>& record = work.handIn->record;
        return record && record->answers.empty() && record->corrections.empty();
    };
    return one.text == other.text && one.language == other.language && one.refusal == other.refusal &&
           one.chart == other.chart && saysNothing(one) && saysNothing(other);
}

}  // namespace arcade::classroom
