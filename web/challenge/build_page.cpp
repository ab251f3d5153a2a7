// The main quest: write the game from its brief.

#include <algorithm>
#include <utility>

#include "marking/advice/advice.h"
#include "steps/sections.h"
#include "web/challenge/goal_strip.h"
#include "web/challenge/pages.h"
#include "web/challenge/parts.h"
#include "web/challenge/star_row.h"
#include "web/draw/chart_draft.h"
#include "web/draw/chart_extras.h"
#include "web/hand_in/hand_in.h"

namespace arcade::challenge {
namespace {

class BuildPage final : public Page {
public:
    explicit BuildPage(Desk& desk)
        : desk_(desk),
          game_(desk.marker.game()),
          quest_(desk, std::string(kSolutionQuest), "Your solution", desk.quests.pseudocodeStarter,
                 Language::Pseudocode),
          blank_(desk.marker.blankReport()) {}

    void draw(Column& column) override {
        constexpr float kTwoColumnsFrom = 680;
        quest_.update();
        findAdvice();
        handIn_.draw();
        if (column.w < kTwoColumnsFrom) {
            // With one column, the brief makes way for the first results.
            if (quest_.report() && !std::exchange(briefMadeWay_, true)) briefOpen_ = false;
            drawBanner(column);
            drawControls(column);
            offerOtherWork(column, quest_);
            // The broken rule may be a long way down.
            drawVerdict(column);
            drawAdvice(column);
            drawBrief(column);
            drawChecklist(column);
            drawNotes(column);
            starRow(column, desk_.app, game_);
            return;
        }
        Column left{column.x, column.y, column.w * 0.54F};
        Column right{left.x + left.w + 20, column.y, column.w - left.w - 20};
        drawBanner(left);
        starRow(left, desk_.app, game_);
        drawControls(right);
        left.y = right.y = std::max(left.y, right.y);
        offerOtherWork(left, quest_);
        drawVerdict(left);
        drawChecklist(left);
        drawAdvice(right);
        drawBrief(right);
        drawNotes(right);
        column.y = std::max(left.y, right.y);
    }

    Goal* goal() override { return &goal_; }

private:
    const Report& report() const { return quest_.report() ? *quest_.report() : blank_; }

    std::optional<int> shownScore() const {
        return quest_.checking() || quest_.copied() ? std::nullopt : report().score;
    }

    std::string standing() const {
        if (quest_.checking()) return "Trying every outcome…";
        if (!quest_.report())
            return !desk_.marker.problem().empty() ? "Write the game, and hand it in."
                                                   : "One small step at a time, with hints if you get stuck.";
        if (report().question)
            return shownScore() ? "Your answer to the question may change this score."
                                : "Answer the question to get your score.";
        if (report().verdict == Verdict::Undecided) return "No score this time.";
        if (quest_.copied()) return "This is the game's own program, so it earns no score. Write your own.";
        const auto met = std::ranges::count(report().rules, RuleState::Met, &RuleResult::state);
        const int score = report().score.value_or(0);
        return std::to_string(met) + " of " + std::to_string(report().rules.size()) + " rules met." +
               (quest_.best() > score ? " Your best is " + std::to_string(quest_.best()) + "." : "");
    }

    void drawBanner(Column& column) {
        constexpr float kRing = 84;
        const std::optional<int> score = shownScore();
        const float target =
            quest_.checking() ? quest_.progress() : static_cast<float>(score.value_or(0)) / 100;
        Column words{column.x + kRing + 16, column.y + 4, column.w - kRing - 16, 2};
        ui::heading(words, score == 100 ? "Challenge complete!" : "Build it yourself");
        ui::paragraph(words, standing(), {.size = 15, .color = theme().muted});
        if (quest_.report() && !quest_.checking())
            ui::paragraph(words, "Checked " + quest_.subject() + ".", {.size = 14, .color = theme().muted});
        const Rect ring{column.x, column.y, kRing, kRing};
        scoreRing(ring, score, score ? target * ui::progressSince(quest_.checkedAt(), 0.7) : target,
                  score ? "Score: " + std::to_string(*score) + " out of 100" : "No score yet");
        column.next(std::max(kRing, words.y - column.y) + 4);
    }

    void drawControls(Column& column) {
        languageChoice(column, desk_);
        const bool complete = shownScore() == 100;
        const bool edits = desk_.app.offers(View::Edit);
        const bool handsIn = quest_.report() && quest_.started() && !quest_.copied();
        Rect row = column.next(ui::kControlHeight);
        const Rect check = row.cutRight(edits ? row.w * 0.4F : row.w, 8);
        if (edits && ui::button(row, quest_.started() ? "Keep coding" : "Start coding",
                                {.look = complete ? ui::Look::Normal : ui::Look::Primary,
                                 .icon = Icon::Pencil,
                                 .id = "code"}))
            startCoding();
        if (ui::button(check, "Check", {.icon = Icon::Check})) quest_.check();
        if (!edits && !handsIn) return;

        row = column.next(handsIn ? ui::kControlHeight : ui::kSmallControlHeight);
        const Rect handIn = row.cutRight(!handsIn ? 0 : check.w, handsIn ? 8 : 0);
        if (edits &&
            ui::button(row, "Draw a chart",
                       {.look = handsIn ? ui::Look::Normal : ui::Look::Quiet, .icon = Icon::Flowchart})) {
            desk_.workspace.openDraft(chartDraft());
            desk_.workspace.drawingWanted = true;
            desk_.app.show(View::Edit);
        }
        if (handsIn && ui::button(handIn, "Hand in",
                                  {.look = complete ? ui::Look::Primary : ui::Look::Normal,
                                   .icon = Icon::Download,
                                   .disabled = quest_.checking()}))
            handIn_.open(workToHandIn());
    }

    // The cursor starts where the first step is written.
    void startCoding() {
        const Building& building = goal_.building();
        const int line = steps::sectionLine(quest_.work().text, building.step(building.current()));
        quest_.edit(line > 0 && !quest_.started() ? line + 1 : 0);
    }

    HandIn workToHandIn() const {
        HandIn work{.entry = &desk_.workspace.entry(),
                    .programs = {{quest_.work().text, quest_.work().language}},
                    .report = reportForTeacher(),
                    .corrections = quest_.corrections(),
                    .hints = hintsTaken()};
        for (const Quest::Answer& answer : quest_.answers())
            work.answers.push_back({answer.question, answer.option.label});
        addOtherPrograms(work, desk_.workspace);
        addOwnChart(work, desk_.workspace, desk_.marker, report());
        return work;
    }

    std::vector<std::string> hintsTaken() const {
        return steps::describeHelpTaken(goal_.building().helpTaken(), goal_.building().guide());
    }

    // The teacher can tell what the student said from what the check worked out.
    std::string reportForTeacher() const {
        std::string text = reportText(report(), game_.title) + adviceText(advice_);
        // A score below 100 may well pass the course.
        if (report().verdict == Verdict::Fail && report().score) {
            text.replace(text.rfind(headline(report()), text.find('\n')), headline(report()).size(),
                         "Some rules still to meet, " + std::to_string(*report().score) + "/100");
        }
        if (!quest_.answers().empty()) text += "\n  Answered by the student:\n";
        for (const Quest::Answer& answer : quest_.answers()) {
            std::string line = answer.question + " " + answer.option.label;
            // It quotes the program, which must not steer a terminal.
            std::ranges::replace_if(
                line, [](unsigned char byte) { return byte < ' '; }, ' ');
            text += "    " + line + "\n";
        }
        const std::vector<std::string> help = hintsTaken();
        text += help.empty() ? "\n  Hints taken: none\n" : "\n  Hints taken:\n";
        for (const std::string& line : help) text += "    " + line + "\n";
        return text;
    }

    void drawVerdict(Column& column) {
        if (quest_.checking() || quest_.copied()) return;
        verdict_.draw(column, quest_, desk_.app, "Your program matches the rules on " + report().covered);
    }

    void drawChecklist(Column& column) {
        checklist_.draw(column, quest_.checking() ? blank_ : report(), quest_.checkedAt(), desk_.app,
                        [&](const Fault& fault, Remedy remedy) { applyRemedy(quest_, fault, remedy); });
        if (report().verdict == Verdict::Fail && !report().covered.empty()) {
            ui::paragraph(column, "Checked " + report().covered, {.size = 14, .color = theme().muted});
        }
    }

    void findAdvice() {
        if (!quest_.report() || !quest_.started() || quest_.copied()) {
            advice_.clear();
            advisedAt_ = -1;
        } else if (std::exchange(advisedAt_, quest_.checkedAt()) != advisedAt_) {
            advice_ = adviceOn(quest_.work().text, quest_.work().language, game_);
        }
    }

    void drawAdvice(Column& column) {
        if (advice_.empty()) return;
        // Until the program works, there are better things to do than polish it.
        bool open = adviceOpen_.value_or(shownScore() == 100);
        const bool before = open;
        if (fold(column, "Advice on your code (" + std::to_string(advice_.size()) + ")", Icon::Tidy, open) !=
            before)
            adviceOpen_ = open;
        if (!open) return;
        ui::paragraph(column, "This does not change your score, but a teacher may give marks for it.",
                      {.size = 14, .color = theme().muted});
        const ui::Group list({column.x, column.y, column.w, 0}, ui::Role::List, "Advice");
        for (const Advice& advice : advice_) {
            const ui::Group item({column.x, column.y, column.w, 0}, ui::Role::ListItem);
            const bool leads = advice.line > 0 && desk_.app.offers(View::Edit);
            const std::string label = "Line " + std::to_string(advice.line);
            const Rect button{column.x + column.w - 84, column.y, 84, ui::kSmallControlHeight};
            Column words{column.x, column.y, leads ? column.w - button.w - 8 : column.w, 0};
            ui::paragraph(words, advice.text, {.size = 15});
            if (leads && ui::button(button, label)) quest_.edit(advice.line);
            column.next(std::max(words.y - column.y, leads ? button.h : 0));
        }
    }

    void drawBrief(Column& column) {
        if (!game_.brief.empty() && fold(column, "The brief", Icon::Book, briefOpen_))
            briefText(column, game_.brief);
    }

    void drawNotes(Column& column) {
        if (const std::string& problem = goal_.building().guide().problem(); !problem.empty())
            ui::notice(column, problem);
        assumptions_.draw(column, quest_);
        if (!game_.leftToTeacher.empty() &&
            fold(column, "Left to your teacher", Icon::Teacher, teacherOpen_)) {
            ui::list(column, game_.leftToTeacher, {.size = 15});
        }
    }

    Desk& desk_;
    const Game& game_;
    Quest quest_;
    Report blank_;
    HandInDialog handIn_{desk_.app};
    GoalStrip goal_{desk_, quest_};
    ChecklistView checklist_;
    VerdictView verdict_;
    AssumptionsView assumptions_;
    std::vector<Advice> advice_;
    double advisedAt_ = -1;
    std::optional<bool> adviceOpen_;
    bool briefOpen_ = true;
    bool briefMadeWay_ = false;
    bool teacherOpen_ = true;
};

}  // namespace

std::unique_ptr<Page> makeBuildPage(Desk& desk) {
    return std::make_unique<BuildPage>(desk);
}

}  // namespace arcade::challenge
