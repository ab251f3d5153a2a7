#include "web/challenge/hint_view.h"

#include <algorithm>
#include <utility>

#include "steps/sections.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "web/challenge/code_block.h"
#include "web/challenge/parts.h"

namespace arcade::challenge {
namespace {

using steps::Help;

constexpr TextStyle kHintText{.size = 15};

struct StageWords {
    std::string_view tab;
    std::string_view offer;
};

StageWords wordsOfStage(Help stage) {
    constexpr StageWords kStages[] = {{},
                                      {"Watch", "Watch it go wrong"},
                                      {"Line", "Show me where"},
                                      {"Idea", "Show me an example"},
                                      {"Order", "Give me the lines to sort"}};
    return kStages[static_cast<int>(stage)];
}

}  // namespace

std::vector<Help> HintView::stagesOnOffer() const {
    const steps::BuildStep& step = building_.step(building_.current());
    const Desk& desk = building_.desk();
    std::vector<Help> stages{Help::Watch, Help::Line};
    if (step.idea || !step.tip.empty()) stages.push_back(Help::Idea);
    if (!desk.app.config().assignment && !building_.finding().elsewhere &&
        step.cards.contains(desk.workspace.language()))
        stages.push_back(Help::Cards);
    return stages;
}

void HintView::turnTo(Help stage) {
    stage_ = stage;
    building_.takeHelp(stage);
    ui::requestFrame();
}

void HintView::open() {
    const Help taken = building_.helpTaken()[building_.step(building_.current()).id];
    puzzle_.reset();
    writtenAt_ = -1;
    turnTo(std::clamp(taken, Help::Watch, stagesOnOffer().back()));
}

bool HintView::draw(Column& column) {
    const std::vector<Help> stages = stagesOnOffer();
    const Help taken = building_.helpTaken()[building_.step(building_.current()).id];
    stage_ = std::min(stage_, stages.back());
    std::vector<ui::Option> tabs;
    for (const Help stage : stages) {
        if (stage <= taken) tabs.push_back({wordsOfStage(stage).tab});
    }
    auto shown = static_cast<int>(std::ranges::find(stages, stage_) - stages.begin());
    if (tabs.size() > 1 && ui::choice(column.next(ui::kSmallControlHeight), "Hints so far", tabs, shown))
        turnTo(stages[shown]);

    bool left = false;
    if (stage_ == Help::Watch) drawWatch(column);
    if (stage_ == Help::Line) left = drawLine(column);
    if (stage_ == Help::Idea) drawIdea(column);
    if (stage_ == Help::Cards) left = drawCards(column);

    const auto next = std::ranges::upper_bound(stages, stage_);
    if (next == stages.end()) return left;
    column.skip(4);
    if (ui::button(column.next(ui::kControlHeight), "Still stuck? " + std::string(wordsOfStage(*next).offer),
                   {.id = "more-help"})) {
        turnTo(*next);
        if (next + 1 == stages.end()) ui::focusControl("close-hint");
    }
    if (stage_ == Help::Watch && building_.desk().app.config().assignment)
        ui::paragraph(column, "Hints cost no marks. Hand in lists those that you took.",
                      {.size = 13, .color = theme().muted});
    return left;
}

void HintView::drawWatch(Column& column) {
    if (const Diagnostic* mistake = building_.mistake())
        return ui::paragraph(column, "Your program cannot run yet. " + located(*mistake), kHintText);
    const std::optional<Fault>& fault = building_.finding().fault;
    if (building_.standing() == Building::Standing::Checking)
        return ui::paragraph(column, "Checking…", kHintText);
    if (!fault || building_.standing() == Building::Standing::Copied)
        return ui::paragraph(column, "There is nothing to watch. Press Run to try it yourself.", kHintText);
    if (!fault->transcript.empty()) {
        ui::paragraph(column, "This is what your program does now:", kHintText);
        const ui::Group group({column.x, column.y, column.w, transcriptHeight_}, ui::Role::Group,
                              "What the player sees");
        Tile tile(column, transcriptHeight_, theme().sunken);
        tile.column.gap = 0;
        for (const std::string& line : fault->transcript)
            ui::paragraph(tile.column, line.substr(0, utf8::offsetOf(line, 160)),
                          {.size = 13, .face = Typeface::Mono});
    }
    ui::paragraph(column, fault->sentence, {.size = 15, .face = Typeface::Bold});
    if (fault->playthrough && building_.desk().app.offers(View::Inside) &&
        ButtonRow(column, ui::kSmallControlHeight)
            .button("Step through it in Inside", {.icon = Icon::Flowchart}))
        building_.replay();
}

bool HintView::drawLine(Column& column) {
    Workspace& workspace = building_.desk().workspace;
    const steps::Finding& finding = building_.finding();
    const Diagnostic* slip = building_.mistake() != nullptr ? building_.mistake() : building_.warning();
    const int blamed = slip != nullptr ? slip->span.start.line
                       : finding.fault ? finding.fault->place.line
                                       : 0;
    const int section =
        finding.elsewhere ? 0 : steps::sectionLine(workspace.text(), building_.step(building_.current()));
    const bool surely = slip != nullptr || finding.blames || (section == 0 && !finding.elsewhere);
    const int named = surely && blamed > 0               ? blamed
                      : section > 0 || finding.elsewhere ? section
                                                         : finding.drawLine;
    const std::vector<std::string_view> lines = piecesOf(workspace.text(), '\n');
    if (named < 1 || named > static_cast<int>(lines.size())) {
        ui::paragraph(column,
                      "No one line is to blame. Something is missing, so there are new lines to write.",
                      kHintText);
        return false;
    }
    const bool atFault = surely && blamed > 0;
    ui::paragraph(column,
                  atFault ? "Look at line " + std::to_string(named) + ":"
                  : section > 0
                      ? "This step goes under the comment on line " + std::to_string(named) + ":"
                      : "Look at what happens after the random pick on line " + std::to_string(named) + ":",
                  kHintText);
    codeBlock(column, utf8::trimmed(lines[named - 1]), workspace.language());
    const int target = named + (!atFault && section > 0 ? 1 : 0);
    if (!ButtonRow(column).button("Go to line " + std::to_string(target),
                                  {.look = ui::Look::Primary, .icon = Icon::Pencil}))
        return false;
    workspace.editAt(target);
    return true;
}

void HintView::drawIdea(Column& column) const {
    const steps::BuildStep& step = building_.step(building_.current());
    const Language language = building_.desk().workspace.language();
    if (const std::string& advice = building_.finding().advice; !advice.empty())
        return ui::paragraph(column, advice, kHintText);
    if (step.idea) {
        ui::paragraph(column, step.idea->text, kHintText);
        const auto example = step.idea->examples.find(language);
        if (example != step.idea->examples.end() && !example->second.empty())
            codeBlock(column, example->second, language);
    }
    // A tip speaks of the starter's own names.
    if (!step.tip.empty() && (!step.idea || step.section.empty() || building_.followsStarter(step)))
        ui::paragraph(column, "In your game: " + step.tip, {.size = 15, .face = Typeface::Bold});
}

bool HintView::drawCards(Column& column) {
    Desk& desk = building_.desk();
    const steps::BuildStep& step = building_.step(building_.current());
    const Language language = desk.workspace.language();
    if (!puzzle_) puzzle_.emplace(step.cards.at(language), language);
    if (!puzzle_->draw(column)) return false;

    if (std::exchange(writtenAt_, desk.workspace.revision()) != writtenAt_) {
        written_ =
            steps::withStepWritten(desk.workspace.text(), language, step, desk.quests.starterIn(language));
        if (written_ && !readProgram(*written_, language).tree) written_.reset();
    }
    ui::notice(column,
               written_ ? "That's it! Type them in, or let them replace what is under this step's TODO."
                        : "That's it! Now type them into your program, using your own names.",
               ui::Tone::Good);
    if (!written_ || !ui::button(column.next(ui::kControlHeight), "Put them in my program",
                                 {.look = ui::Look::Primary, .icon = Icon::Pencil}))
        return false;
    desk.workspace.setText(*written_, language);
    desk.workspace.editAt(steps::sectionLine(*written_, step) + 1);
    building_.checkNow();
    return true;
}

}  // namespace arcade::challenge
