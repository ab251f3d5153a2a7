#pragma once

// The student's way through a game's steps, as they type.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "steps/help_record.h"
#include "steps/progress.h"
#include "table/standing.h"
#include "web/challenge/quest.h"

namespace arcade::challenge {

class Building {
public:
    Building(Desk& desk, Quest& quest);

    // Call it on each frame that shows the editor. The program is judged when the typing pauses or lines are
    // pasted: by the steps' trials at once, and then by the marker.
    void update();
    // Does not wait for a pause.
    void checkNow();

    Desk& desk() const { return desk_; }
    const steps::Guide& guide() const { return guide_; }
    std::size_t count() const { return marks_.size(); }
    const steps::BuildStep& step(std::size_t index) const { return guide_.steps()[index]; }
    bool done(std::size_t index) const { return marks_[index].finding.passed; }
    double doneAt(std::size_t index) const {
        return marks_[index].doneAt;
    }  // Long ago, for an earlier visit.
    bool finished() const;
    // Whether the program has the starter's comment over the step.
    bool followsStarter(const steps::BuildStep& step) const;
    const std::string& goalOf(const steps::BuildStep& step) const;

    // The step that the student has chosen, or else the one that they have reached.
    std::size_t current() const { return chosen_.value_or(reached_); }
    // The step that finding() is about. It is an earlier one if the latest lines have broken that.
    std::size_t judged() const { return chosen_.value_or(firstUndone()); }
    void choose(std::size_t index);
    // The step that the latest check saw finished.
    std::optional<std::size_t> justDone() const { return justDone_; }

    enum class Standing : std::uint8_t { Checking, Mistake, Mishap, Copied, Question, Judged };
    Standing standing() const;
    const steps::Finding& finding() const { return mishap_ ? *mishap_ : marks_[judged()].finding; }
    // One about the lines of this step or a later one, while this step is not done.
    const Diagnostic* warning() const {
        return warning_ && !mishap_ && !finding().passed ? &*warning_ : nullptr;
    }
    bool isPlan() const { return plan_; }  // Its mistake is only that it is in English.
    const Diagnostic* mistake() const { return mistake_ ? &*mistake_ : nullptr; }
    // Opens the current step's fault in Inside.
    void replay();

    // The game's table, as the step's first play leaves it.
    const table::Standing& tableAfter(std::size_t index) const;

    steps::HelpTaken helpTaken() const;
    void takeHelp(steps::Help help);

private:
    struct Mark {
        steps::Finding finding;
        bool settled = false;  // `finding` is about the text as it now stands.
        double doneAt = -1e9;
    };

    void noticeChange();
    void startCheck();
    std::optional<steps::Finding> findHiddenSlip() const;
    void takeFindings(const Report* report);
    std::size_t firstUndone() const;
    void moveOn();
    void findWarning();
    void celebrate(std::size_t index);

    Desk& desk_;
    Quest& quest_;
    steps::Guide guide_;
    std::vector<Mark> marks_;
    mutable std::map<std::size_t, table::Standing> tables_;
    std::size_t reached_ = 0;
    std::size_t sizeWhenReached_ = 0;
    std::optional<std::size_t> chosen_;
    std::optional<std::size_t> justDone_;

    int revision_ = -1;
    double checkAt_ = 0;
    double pauseEnds_ = 0;
    bool due_ = false;
    std::string draft_;
    std::string text_;
    bool typed_ = false;  // In this draft, so that what is now done was done just now.
    std::optional<Diagnostic> mistake_;
    bool plan_ = false;
    std::optional<Diagnostic> warning_;
    std::optional<steps::Finding> mishap_;
    std::unique_ptr<steps::StepCheck> check_;
    bool tried_ = false;
    double reportFrom_ = -1;
    bool copied_ = false;
    bool questioned_ = false;
};

}  // namespace arcade::challenge
