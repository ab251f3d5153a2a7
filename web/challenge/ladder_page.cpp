// Find the bug: faulty programs to mend, easiest first.

#include <algorithm>
#include <deque>
#include <utility>

#include "steps/plain_bugs.h"
#include "web/app/draft_versions.h"
#include "web/challenge/pages.h"
#include "web/challenge/parts.h"
#include "web/widgets/frame.h"

namespace arcade::challenge {
namespace {

class LadderPage final : public Page {
public:
    explicit LadderPage(Desk& desk) : desk_(desk) {
        for (const Rung& rung : steps::withPlainBugs(desk.quests.ladder, desk.marker.game())) {
            rungs_.push_back({Quest(desk, std::string(kBugDraft) + rung.id, rung.title, rung.program,
                                    desk.marker.game().language),
                              rung.hint});
        }
        open_ = inEditor() < rungs_.size() ? inEditor() : firstUnsolved();
    }

    Rect drawWithBug(Rect editor) override {
        constexpr float kStrip = 48;
        constexpr float kSymptom = 38;
        constexpr float kLowestForSymptom = 380;
        const std::size_t index = inEditor();
        if (index == rungs_.size() || !desk_.marker.problem().empty()) return editor;
        Quest& quest = rungs_[index].quest;
        if (std::exchange(revision_, desk_.workspace.revision()) != revision_)
            checkAt_ = ui::now() + kPauseBeforeCheck;
        const bool typing = checkAt_ > ui::now();
        typing ? ui::requestFrameIn(checkAt_ - ui::now()) : quest.update(true);
        // Its symptom is shown before anything has been changed.
        if (!typing && !quest.report() && !quest.checking()) quest.check();
        const bool caught = !typing && quest.report() && quest.report()->verdict == Verdict::Pass;

        // Its room is kept while the check runs, so that the text does not move.
        const float symptomHeight = editor.h >= kLowestForSymptom ? kSymptom : 0;
        Rect strip = editor.cutTop(kStrip + symptomHeight).inset(8, 0);
        strip.cutTop(8);
        const ui::Group group(strip, ui::Role::Region, "Your bug");
        paint::box(strip, caught ? theme().goodSoft : theme().raised, 12);
        strip = strip.inset(10, 2);
        const Rect below = strip.cutBottom(symptomHeight);
        if (below.h > 0 && quest.report()) {
            const std::optional<Fault>& fault = quest.report()->fault;
            ui::ScrollArea scroll(below, "What goes wrong", 0);
            ui::paragraph(scroll.column,
                          fault    ? fault->sentence
                          : caught ? "It keeps every rule now."
                                   : "",
                          {.size = 13, .color = theme().muted});
        }
        const bool more = firstUnsolved() < rungs_.size();
        if (caught && ui::button(strip.cutRight(112, 4), more ? "Next bug" : "All bugs",
                                 {.look = ui::Look::Primary, .icon = Icon::Right})) {
            open_ = firstUnsolved();
            if (more) rungs_[open_].quest.update();
            more ? rungs_[open_].quest.edit() : desk_.app.show(View::Challenge);
        }
        const std::string& hint = rungs_[index].hint;
        hintOpen_ |= !caught && !hint.empty() &&
                     ui::button(strip.cutRight(80, 4), "Hint", {.icon = Icon::Bolt, .caption = "Hint"});
        const std::string words =
            caught ? "Caught it!"
                   : "Bug " + std::to_string(index + 1) + ": " + quest.title() +
                         (typing || quest.checking() ? ". Checking…" : ". Not caught yet.");
        const TextStyle style{
            .size = 15, .face = Typeface::Bold, .color = caught ? theme().good : theme().muted};
        paint::fittedText(strip, words, style, 12);
        ui::describeText(strip, words);
        if (hintOpen_) {
            ui::Modal modal("Hint for bug " + std::to_string(index + 1), hintOpen_);
            ui::notice(modal.column(), hint, ui::Tone::Accent);
        }
        return editor;
    }

    void draw(Column& column) override {
        if (open_ < rungs_.size()) rungs_[open_].quest.update();
        const auto caught = static_cast<std::size_t>(std::ranges::count_if(rungs_, solved));
        ui::heading(column, caught == rungs_.size() ? "Every bug caught!" : "Find the bug");
        ui::paragraph(column,
                      "Each of these programs has one mistake. Play it, read it, mend it. " +
                          std::to_string(caught) + " of " + std::to_string(rungs_.size()) + " caught.",
                      {.size = 15, .color = theme().muted});
        if (desk_.app.config().translations) languageChoice(column, desk_);
        column.skip(4);
        const ui::Group list({column.x, column.y, column.w, 0}, ui::Role::List, "Bugs");
        for (std::size_t index = 0; index < rungs_.size(); ++index) drawRung(column, index);
    }

private:
    struct RungView {
        Quest quest;
        std::string hint;
        bool hinted = false;
        float height = 0;
        VerdictView verdict;
    };

    static bool solved(const RungView& rung) { return rung.quest.best() == 100; }
    // Past the end if none is.
    std::size_t inEditor() const {
        const std::string_view program = programOf(desk_.workspace.draft().id);
        std::size_t index = 0;
        while (index < rungs_.size() && program != std::string(kBugDraft) + desk_.quests.ladder[index].id)
            ++index;
        return index;
    }
    std::size_t firstUnsolved() const { return std::ranges::find_if_not(rungs_, solved) - rungs_.begin(); }

    void drawRung(Column& column, std::size_t index) {
        constexpr float kBadge = 30;
        RungView& rung = rungs_[index];
        const bool open = index == open_;
        const Rect area{column.x, column.y, column.w, rung.height};
        const ui::Group item(area, ui::Role::ListItem);
        if (index + 1 < rungs_.size()) {
            paint::box({area.x + 25, area.bottom(), 4, column.gap},
                       solved(rung) ? theme().good : theme().outline);
        }
        Tile tile(column, rung.height, solved(rung) && !open ? theme().goodSoft : theme().raised,
                  open ? theme().accent : Color{});
        Rect row = tile.column.next(kBadge);
        const std::string label = "Bug " + std::to_string(index + 1) + ": " + rung.quest.title();
        if (ui::hotspot(row.inset(-10), label, {.on = open, .description = solved(rung) ? "Caught" : ""})
                .clicked) {
            open_ = open ? rungs_.size() : index;
        }
        badge(row.cutLeft(kBadge, 12), solved(rung) ? RuleState::Met : RuleState::NotReached,
              static_cast<int>(index) + 1);
        paint::icon(solved(rung) ? Icon::Star : Icon::Bug, row.cutRight(22, 6),
                    solved(rung) ? theme().accent : theme().muted);
        paint::text(row, rung.quest.title(), {.face = Typeface::Bold});
        if (!open) return;

        tile.column.skip(6);
        ButtonRow buttons(tile.column);
        const bool mended = rung.quest.report() && rung.quest.report()->verdict == Verdict::Pass;
        if (mended && firstUnsolved() < rungs_.size() &&
            buttons.button("Next bug", {.look = ui::Look::Primary, .icon = Icon::Right})) {
            open_ = firstUnsolved();
        }
        if (buttons.button("Open the program",
                           {.look = mended ? ui::Look::Normal : ui::Look::Primary, .icon = Icon::Pencil})) {
            rung.quest.edit();
        }
        if (buttons.button("Check", {.icon = Icon::Check})) rung.quest.check();
        if (!rung.hint.empty() &&
            buttons.button("Hint", {.look = ui::Look::Quiet, .icon = Icon::Bolt, .on = rung.hinted})) {
            rung.hinted = !rung.hinted;
        }
        offerOtherWork(tile.column, rung.quest);
        if (rung.hinted) ui::notice(tile.column, rung.hint, ui::Tone::Accent);
        rung.verdict.draw(tile.column, rung.quest, desk_.app,
                          "Caught it! Every outcome now follows the rules.");
    }

    Desk& desk_;
    std::deque<RungView> rungs_;
    std::size_t open_ = 0;  // Past the end if none is.
    int revision_ = -1;
    double checkAt_ = 0;
    bool hintOpen_ = false;  // Over the editor.
};

}  // namespace

std::unique_ptr<Page> makeLadderPage(Desk& desk) {
    return std::make_unique<LadderPage>(desk);
}

}  // namespace arcade::challenge
