#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "web/app/draft_versions.h"
#include "web/app/goal_panel.h"
#include "web/draw/chart_draft.h"
#include "web/draw/chart_panel.h"
#include "web/edit/edit_status.h"
#include "web/edit/editor_link.h"
#include "web/edit/plain_offer.h"
#include "web/edit/program_actions.h"
#include "web/edit/reference_view.h"
#include "web/widgets/shortcut.h"

namespace arcade {
namespace {

// A half-written line is not a mistake until the typing stops.
constexpr double kTypingPause = 0.6;
constexpr double kLongRun = 1;
constexpr float kToolHeight = 36;
constexpr float kNarrowestSplit = 720;
// Under this, as on a phone on its side, the text gets every row that can be spared.
constexpr float kLowestEditor = 260;

class EditPanel final : public EditorPanel {
public:
    EditPanel(App& app, Workspace& workspace) : app_(app), workspace_(workspace), editor_(workspace) {}

    void draw(Rect area) override;
    Rect drawBeside(Rect area) override;
    void hide() override;
    void setGoal(Goal* goal) override;

private:
    // Main is the cabinet where that is beside the editor, and otherwise the editor by itself. Steps is the
    // goal's, and is only ever beside it.
    enum class Companion : std::uint8_t { Main, Chart, Reference, Steps };

    bool outline() const { return workspace_.language() == Language::Outline; }
    // It is then a plan, and need not be read again to be recognised.
    bool drawsEnglish() { return companion_ == Companion::Chart && chart().drawsEnglish(); }
    void updateStatus();
    void run();
    void act(EditStatus::Action action);
    ChartPanel& chart();
    ChartPanel& showChart();
    ChartPanel& showPlan();

    void drawToolbar(Rect bar, bool roomy);
    void drawLanguageChoice(Rect area);
    void drawDraftChoice(Rect area);
    void drawCompanionChoice(Rect area, ui::Option main);
    void drawCompanion(Rect area);
    void drawEditor(Rect area);
    void drawMenu();

    App& app_;
    Workspace& workspace_;
    EditorLink editor_;
    ReferenceView reference_;
    std::unique_ptr<ChartPanel> chart_;
    Goal* goal_ = nullptr;
    bool stepsOffered_ = false;
    std::string draft_;
    std::vector<Draft> drafts_;

    Companion companion_ = Companion::Main;
    bool companionChosen_ = false;
    bool ready_ = false;
    bool editorInPage_ = false;
    bool menuOpen_ = false;
    EditStatus textStatus_;
    EditStatus status_;
    int statusRevision_ = -1;
    double typedAt_ = -kTypingPause;
    double restedAt_ = 0;
};

void EditPanel::updateStatus() {
    const double wait = typedAt_ + kTypingPause - ui::now();
    if (wait > 0) {
        ui::requestFrameIn(wait);
        return;
    }
    if (statusRevision_ != workspace_.revision()) {
        statusRevision_ = workspace_.revision();
        textStatus_ = drawsEnglish() ? statusOfPlan() : statusOfText(workspace_);
        drafts_ = workspace_.drafts();
    }
    const Play* play = workspace_.play();
    const bool running = play != nullptr && play->stop() != Stop::Answer && !hasEnded(play->stop());
    if (!running) restedAt_ = ui::now();

    EditStatus next = textStatus_;
    if (play != nullptr && play->stop() == Stop::Failed && workspace_.playing().text == workspace_.text()) {
        next = statusOfFailure(*play);
    } else if (workspace_.stopped()) {
        if (workspace_.playing().text == workspace_.text())
            next = {ui::Tone::Info, "Stopped. Mend the loop, then press Run."};
    } else if (running && ui::now() - restedAt_ > kLongRun && next.tone != ui::Tone::Bad) {
        next = {
            ui::Tone::Info, "Still running. Is there a loop that never ends?", {EditStatus::Action::Stop}};
        if (app_.offers(View::Inside)) next.actions.push_back(EditStatus::Action::Pause);
    }
    if (next.text != status_.text && !status_.text.empty()) ui::announce(next.text);
    status_ = std::move(next);
    if (ready_) editor_.underline(status_.underlined);
}

void EditPanel::run() {
    typedAt_ = -kTypingPause;
    restedAt_ = ui::now();
    if (goal_ != nullptr) goal_->checkNow();
    if (firstError(workspace_.diagnostics()) == nullptr) workspace_.restart();
    if (firstError(workspace_.diagnostics()) != nullptr && (drawsEnglish() || isPlan(workspace_))) {
        showPlan().startWalk();
    } else if (const Diagnostic* error = firstError(workspace_.diagnostics())) {
        ui::toast("Not yet: there is a mistake to mend first.");
        if (!app_.wide()) companion_ = Companion::Main;
        if (error->span.start.line > 0) editor_.goTo(error->span.start.line, error->span.start.column, true);
    } else if (app_.wide()) {
        companion_ = Companion::Main;
        ui::announce("Running your program.");
    } else {
        app_.show(View::Play);
    }
    ui::requestFrame();
}

ChartPanel& EditPanel::showChart() {
    companion_ = Companion::Chart;
    return chart();
}

// A plan is pseudocode, whichever language the editor had when it was pasted.
ChartPanel& EditPanel::showPlan() {
    workspace_.setText(workspace_.text(), Language::Pseudocode);
    return showChart();
}

ChartPanel& EditPanel::chart() {
    if (!chart_) chart_ = makeChartPanel(app_, workspace_);
    return *chart_;
}

void EditPanel::hide() {
    editorInPage_ = false;
    // A loop that has been looked at in Inside is not to set off again on the way back.
    if (app_.view() == View::Inside && std::ranges::count(status_.actions, EditStatus::Action::Stop) > 0)
        workspace_.stop();
}

void EditPanel::act(EditStatus::Action action) {
    switch (action) {
        case EditStatus::Action::GoToLine:
            editor_.goTo(status_.place.line, status_.place.column, true);
            break;
        case EditStatus::Action::UseLanguage: workspace_.setText(workspace_.text(), status_.language); break;
        case EditStatus::Action::Pause:
            workspace_.held = true;
            app_.show(View::Inside);
            break;
        case EditStatus::Action::ChartIt: showPlan(); break;
        case EditStatus::Action::CodeIt: showPlan().offerCode(); break;
        case EditStatus::Action::Stop:
            workspace_.stop();
            editor_.goTo(std::max(workspace_.selectedLine, 1), 1, true);
            break;
    }
}

void EditPanel::setGoal(Goal* goal) {
    goal_ = goal;
    const bool offered = goal != nullptr && app_.wide();
    if (std::exchange(stepsOffered_, offered) == offered) return;
    if (offered || companion_ == Companion::Steps) companion_ = offered ? Companion::Steps : Companion::Main;
}

void EditPanel::draw(Rect area) {
    if (goal_ != nullptr) {
        area = goal_->drawWithEditor(area);
        if (goal_->takeWishToBeBeside() && stepsOffered_) companion_ = Companion::Steps;
    }
    area = area.inset(area.w < 500 ? 8 : 10);
    const bool split = !app_.wide() && area.w >= kNarrowestSplit;
    ready_ = editor_.sync();
    if (std::exchange(draft_, workspace_.draft().id) != workspace_.draft().id) {
        // A chart opens as a chart. Where there is room for only one, code opens as code.
        if (draft_ == kChartDraft) showChart();
        if (draft_ != kChartDraft && !app_.wide() && !split) companion_ = Companion::Main;
    }
    if (std::exchange(workspace_.drawingWanted, false)) showChart().startDrawing();
    if (editor_.takeTyped()) {
        typedAt_ = ui::now();
        // The cabinet is now playing an old program, so the steps or the chart are of more use.
        if ((split || (app_.wide() && !outline())) && companion_ == Companion::Main && !companionChosen_) {
            companion_ = stepsOffered_ ? Companion::Steps : Companion::Chart;
        }
    }
    if (editor_.takeRunKey()) run();
    openProgramFiles(workspace_, platform::droppedFiles());
    updateStatus();

    Rect bar = area.cutTop(kToolHeight, 8);
    const Rect choice = app_.wide()                              ? Rect{}
                        : split                                  ? bar.cutRight(270, 8)
                        : area.h < kLowestEditor && bar.w >= 400 ? bar.cutRight(150, 4)
                                                                 : area.cutBottom(kToolHeight, 6);
    drawToolbar(bar, bar.w >= 600);
    const bool accompanied = !app_.wide() && companion_ != Companion::Main;
    const Rect side = !accompanied ? Rect{} : split ? area.cutRight(area.w * 0.42F, 8) : area;
    if (split || !accompanied) {
        drawEditor(area);
    } else {
        editorInPage_ = false;
    }
    if (!app_.wide()) drawCompanionChoice(choice, {"Code", Icon::Code});
    if (accompanied) drawCompanion(side);
    drawMenu();
}

Rect EditPanel::drawBeside(Rect area) {
    drawCompanionChoice(area.cutTop(kToolHeight, 8),
                        outline() ? ui::Option{"Chart", Icon::Flowchart} : ui::Option{"Game", Icon::Play});
    if (companion_ == Companion::Main || (outline() && companion_ == Companion::Chart)) return area;
    ui::card(area);
    companion_ == Companion::Steps ? goal_->drawBeside(area.inset(6)) : drawCompanion(area.inset(10));
    return {};
}

void EditPanel::drawToolbar(Rect bar, bool roomy) {
    if (ui::button(bar.cutLeft(88, 8), "Run", {.look = ui::Look::Primary, .icon = Icon::Play})) run();
    const Rect more = bar.cutRight(kToolHeight);
    const bool tidies = workspace_.language() == Language::Pseudocode || outline();
    const Rect tidy = bar.cutRight(!tidies ? 0 : roomy ? 80 : kToolHeight);
    const Rect redo = bar.cutRight(kToolHeight);
    const Rect undo = bar.cutRight(kToolHeight, 6);
    // Both are in the menu too, for where there is no room.
    const float named = std::min(220.0F, ui::buttonWidth(workspace_.draft().title) + 20);
    const bool sharing = drafts_.size() > 1 && bar.w >= 138 + named;
    if (!outline() && bar.w >= 125)
        drawLanguageChoice(bar.cutLeft(std::min(bar.w, sharing && bar.w < 278 + named ? 130.0F : 270.0F), 8));
    if (drafts_.size() > 1 && bar.w >= named) drawDraftChoice(bar.cutLeft(std::min(bar.w, 220.0F)));

    const auto tool = [](Rect area, std::string_view label, Icon icon, bool enabled) {
        return ui::button(
            area, label,
            {.look = ui::Look::Quiet, .icon = icon, .iconOnly = area.w < 60, .disabled = !enabled});
    };
    ui::shortcutForNext("Control+Z Meta+Z");
    if (tool(undo, "Undo", Icon::Undo, editor_.canUndo())) {
        editor_.undo();
        ui::announce("Undone.");
    }
    ui::shortcutForNext("Control+Y Control+Shift+Z Meta+Shift+Z");
    if (tool(redo, "Redo", Icon::Redo, editor_.canRedo())) {
        editor_.redo();
        ui::announce("Redone.");
    }
    if (tidy.w > 0 && tool(tidy, "Tidy", Icon::Tidy, true)) tidyProgram(workspace_);
    if (tool(more, "More", Icon::More, true)) menuOpen_ = true;
}

void EditPanel::drawLanguageChoice(Rect area) {
    Language language = workspace_.language();
    if (chooseLanguage(area, language)) switchLanguage(workspace_, language, app_.config().translations);
}

void EditPanel::drawDraftChoice(Rect area) {
    std::vector<std::string> titles;
    int open = 0;
    for (const Draft& draft : drafts_) {
        if (draft.id == workspace_.draft().id) open = static_cast<int>(titles.size());
        titles.push_back(draft.title);
    }
    if (ui::dropdown(area, "Which program", titles, open)) workspace_.openDraft(drafts_[open]);
}

void EditPanel::drawCompanionChoice(Rect area, ui::Option main) {
    // Beside an outline, the chart is the main view already.
    const bool charted = outline() && app_.wide();
    std::vector<ui::Option> options{main, {"Chart", Icon::Flowchart}, {"Help", Icon::Book}};
    std::vector<Companion> companions{Companion::Main, Companion::Chart, Companion::Reference};
    if (charted) {
        options.erase(options.begin() + 1);
        companions.erase(companions.begin() + 1);
    } else if (stepsOffered_) {
        options.insert(options.begin(), {"Steps", Icon::Star});
        companions.insert(companions.begin(), Companion::Steps);
    }
    const auto shown = std::ranges::find(companions, companion_);
    int chosen = shown == companions.end() ? 0 : static_cast<int>(shown - companions.begin());
    if (!ui::choice(area, "Show", options, chosen)) return;
    companion_ = companions[chosen];
    companionChosen_ = companion_ == Companion::Main;
}

void EditPanel::drawCompanion(Rect area) {
    if (companion_ == Companion::Reference) {
        reference_.draw(area, workspace_.language());
        return;
    }
    const ui::Group group(area, ui::Role::Region, "Chart of your program");
    chart().draw(area);
}

void EditPanel::drawEditor(Rect area) {
    const bool quiet = (area.h < kLowestEditor || goal_ != nullptr) && status_.tone == ui::Tone::Good;
    const Rect status = quiet ? Rect{} : cutStatus(area, status_);
    const Rect offer = cutPlainOffer(area, workspace_);
    if (ready_) {
        ui::htmlSlot(area, "editor");
        if (!std::exchange(editorInPage_, true)) editor_.revealCursor();
    } else if (editor_.loadProblem().empty()) {
        paint::box(area, theme().sunken, 12);
        ui::label(area, "Loading the editor…", {.color = theme().muted, .align = Align::Centre});
    } else {
        Column column{area.x, area.y, area.w};
        ui::notice(column, "The editor could not be loaded. " + editor_.loadProblem(), ui::Tone::Bad);
        if (ui::button(column.next(ui::kControlHeight).cutLeft(120), "Try again")) editor_.load();
    }
    if (drawPlainOffer(offer)) openPlainVersion(workspace_);
    if (const auto action = quiet ? std::nullopt : drawStatus(status, status_)) act(*action);
}

void EditPanel::drawMenu() {
    if (!menuOpen_) return;
    ui::Modal modal("This program", menuOpen_, 420);
    Column& column = modal.column();
    if (!outline()) drawLanguageChoice(column.next(kToolHeight));
    if (drafts_.size() > 1) drawDraftChoice(column.next(kToolHeight));
    const auto item = [&](std::string_view label, Icon icon, bool enabled = true) {
        const bool pressed =
            ui::button(column.next(ui::kControlHeight), label, {.icon = icon, .disabled = !enabled});
        menuOpen_ = menuOpen_ && !pressed;
        return pressed;
    };
    if (item("Open a file", Icon::Upload)) {
        platform::chooseFiles(
            [this](const std::vector<platform::File>& files) { openProgramFiles(workspace_, files); });
    }
    if (item("Download", Icon::Download)) downloadProgram(workspace_);
    if (!app_.config().packaged && item("Copy a link", Icon::Link)) app_.copyLink();
    const bool changed = workspace_.edited() || workspace_.language() != workspace_.draft().language;
    if (item("Reset to the original", Icon::Restart, changed)) resetProgram(workspace_);
    ui::paragraph(column, "Ctrl+Enter runs. Tab indents; to leave the editor, press Esc and then Tab.",
                  {.size = 13, .color = theme().muted});
}

}  // namespace

std::unique_ptr<Panel> makeEditPanel(App& app, Workspace& workspace) {
    return std::make_unique<EditPanel>(app, workspace);
}

}  // namespace arcade
