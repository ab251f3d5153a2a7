// The glass back of the cabinet: the program's chart, code and variables, and the controls that move through
// it.

#include <algorithm>
#include <utility>

#include "flowchart/stepper.h"
#include "flowchart/trail.h"
#include "language/objects.h"
#include "web/app/draft_versions.h"
#include "web/app/looks.h"
#include "web/app/waiting.h"
#include "web/app/workspace.h"
#include "web/edit/plain_offer.h"
#include "web/inside/chart_view.h"
#include "web/inside/files_view.h"
#include "web/inside/listing.h"
#include "web/inside/pacer.h"
#include "web/inside/pane_share.h"
#include "web/inside/projector.h"
#include "web/inside/rig_dialog.h"
#include "web/inside/status_bar.h"
#include "web/inside/trace_view.h"
#include "web/inside/translation_view.h"
#include "web/inside/variables_view.h"
#include "web/widgets/shortcut.h"
#include "web/widgets/ui.h"

namespace arcade::inside {
namespace {

constexpr float kPaneGap = 8;
constexpr float kTwoColumnWidth = 620;
constexpr float kNarrowestProjected = 520;
constexpr float kNarrowestLabelled = 740;
constexpr float kKeyColumnWidth = 92;
constexpr float kNarrowestChart = 320;

// Code and Variables have panes of their own only where there is no room to keep them in sight.
enum class Pane : std::uint8_t { Chart, Code, Variables, Trace, Translation, Files };

class InsidePanel : public Panel {
public:
    InsidePanel(App& app, Workspace& workspace) : app_(app), workspace_(workspace), files_(workspace) {
        if (ui::reducedMotion()) speed_ = static_cast<int>(Speed::Instant);
    }

    void draw(Rect area) override {
        area = area.inset(area.w < kTwoColumnWidth ? 6 : 10);
        ui::describeHeading({area.x, area.y, area.w, 1}, "Inside");
        if (workspace_.starting()) return drawStarting(area);
        if (!workspace_.play()) return drawNoProgram(area);
        Play& game = *workspace_.play();
        takeOver(game);
        const bool wasRunning = stepper_.canAdvance(game);
        Play& shown = pacer_.advance(stepper_, game, chart(), speed());
        trail_ = trailOf(chart(), shown);

        const StatusBar::Situation situation{workspace_, shown, chart(), trail_, stepper_, app_.wide()};
        const bool halted = wasRunning && stepper_.paused() && !stepper_.canAdvance(game);
        // With no cabinet in sight, nothing else would say that the program has stopped.
        const bool rested =
            std::exchange(stepSeen_, shown.stepCount()) != shown.stepCount() && shown.stop() != Stop::Step;
        if (std::exchange(speakNext_, false) || halted || (rested && !app_.wide()))
            ui::announce(StatusBar::spoken(situation));

        // A phone on its side has width to spare, and no height.
        const bool keysAside = area.w < kNarrowestLabelled && area.w >= kNarrowestProjected && area.h < 400;
        Rect controls = keysAside
                            ? Rect{}
                            : area.cutBottom(ui::kControlHeight + (area.w < kNarrowestLabelled ? 4 : 0), 4);
        const Rect status = status_.reserve(area, situation);
        const bool projects = area.w >= kNarrowestProjected;
        if (keysAside) controls = area.cutRight(kKeyColumnWidth, 4);
        projector_.drawPrediction(area, shown);
        drawStaleNotice(area);
        drawPanes(area, shown, projects);
        status_.draw(status, situation);
        projector_.drawDialog(app_, game);
        drawControls(controls, game, hasEnded(shown.stop()));
        rig_.draw(game);
        workspace_.held = Pacer::holds(stepper_, speed());
        if (std::exchange(plainWanted_, false)) openPlainVersion(workspace_);
    }

    void hide() override {
        inSight_ = false;
        stepper_.resume();
    }

private:
    const flowchart::Chart& chart() const { return view_.chart(); }

    Speed speed() const { return static_cast<Speed>(speed_); }

    void drawNoProgram(Rect area) {
        const Rect middle = area.centred(std::min(360.0F, area.w), 130);
        Column column{middle.x, middle.y, middle.w, 12};
        const Diagnostic* error = firstError(workspace_.diagnostics());
        ui::paragraph(
            column,
            "There is nothing to look inside yet: the program has a mistake that stops it from starting.",
            {.align = Align::Centre});
        if (ui::button(column.next(ui::kControlHeight).centred(190, ui::kControlHeight), "Open the editor",
                       {.look = ui::Look::Primary, .icon = Icon::Pencil})) {
            workspace_.editAt(error ? error->span.start.line : 1);
        }
    }

    void drawStaleNotice(Rect& area) {
        if (workspace_.playing().text == workspace_.text() || !firstError(workspace_.diagnostics())) return;
        Column column{area.x, area.y, area.w};
        ui::notice(column, "Your latest edit has a mistake, so this is the last version that ran.",
                   ui::Tone::Accent);
        area.cutTop(column.y - area.y);
    }

    void takeOver(const Play& game) {
        const bool arriving = !std::exchange(inSight_, true);
        const bool replaced =
            std::exchange(playRevision_, workspace_.playRevision()) != workspace_.playRevision();
        if (arriving || replaced) pacer_.restart(arriving ? game.stepCount() : 0);
        // Only a replay arrives already held, and it is to be looked at before anything moves.
        if (arriving && workspace_.held) {
            stepper_.pause();
            speakNext_ = true;
        }
        if (!replaced) return;
        trace_.forget();
        projector_.forget();
        if (stepper_.paused()) stepper_.pause();
        const ReadProgram& program = workspace_.playing();
        if (program.tree == tree_) return;
        const flowchart::Chart before = stepper_.breakpoints().empty() ? flowchart::Chart{} : chart();
        tree_ = program.tree;
        usesFiles_ = usesFiles(*tree_);
        view_.show(tree_);
        view_.resetView();
        stepper_.carryBreakpoints(before, chart());
        listing_.show(tree_->source, tree_->language);
    }

    static bool barKey(Rect area, std::string_view label, Icon icon, std::string_view id) {
        return ui::button(area, label, {.look = ui::Look::Quiet, .icon = icon, .iconOnly = true, .id = id});
    }

    void drawFoldKey(Rect& bar) {
        if (ui::screen().w < kNarrowestWide || !app_.offers(View::Play)) return;
        Looks looks = Looks::of(app_);
        const bool folded = looks.cabinetFolded;
        if (!barKey(bar.cutLeft(32, 2), folded ? "Show the cabinet" : "Hide the cabinet",
                    folded ? Icon::Right : Icon::Left, "fold")) {
            return;
        }
        looks.cabinetFolded = !folded;
        looks.save(app_);
    }

    void drawPanes(Rect area, Play& play, bool projects) {
        const float whole = area.w;
        const bool twoColumns = whole >= kTwoColumnWidth;
        bool& widened = widened_[static_cast<int>(pane_)];
        // The tabs and their keys need this much.
        const float sideWidth = std::round(std::min(whole * codeShare_.value(), whole - kNarrowestChart));
        Rect side = twoColumns && !widened ? area.cutRight(sideWidth, kPaneGap) : Rect{};
        // A taller bar has room for a word under each icon.
        Rect bar = area.cutTop(area.w < (twoColumns ? 420 : 560) && area.h >= 240 ? 48 : 36, 6);
        drawFoldKey(bar);
        const Rect widen = twoColumns ? bar.cutRight(32) : Rect{};
        const Rect project = projects ? bar.cutRight(32, 2) : Rect{};
        const std::string_view title = chooseTab(bar, twoColumns);
        if (project.w > 0 && barKey(project, "For the projector", Icon::Teacher, "project"))
            projector_.open();
        if (twoColumns && barKey(widen, widened ? "Show the code" : "Hide the code",
                                 widened ? Icon::Left : Icon::Right, "widen"))
            widened = !widened;
        {
            const ui::Group panel(area, ui::Role::TabPanel, title);
            drawPane(area, play);
        }
        if (side.w == 0) return;
        codeShare_.drawDivider({area.right(), area.y, kPaneGap, area.h}, "Width of the code", whole);
        if (pane_ == Pane::Translation) return drawCode(side);
        const float height = side.h;
        const Rect variables = side.cutBottom(std::round(height * variablesShare_.value()), kPaneGap);
        drawCode(side);
        variablesShare_.drawDivider({side.x, side.bottom(), side.w, kPaneGap}, "Height of the variables",
                                    height);
        variables_.draw(variables, play);
    }

    std::string_view chooseTab(Rect area, bool twoColumns) {
        constexpr ui::Option kTabs[] = {{"Flowchart", Icon::Flowchart}, {"Code", Icon::Code},
                                        {"Variables", Icon::Bolt},      {"Trace", Icon::Table},
                                        {"Translate", Icon::Book},      {"Files", Icon::List}};
        std::vector<Pane> panes{Pane::Chart};
        if (!twoColumns) panes.insert(panes.end(), {Pane::Code, Pane::Variables});
        panes.push_back(Pane::Trace);
        if (app_.config().translations) panes.push_back(Pane::Translation);
        if (usesFiles_ || !workspace_.files().empty()) panes.push_back(Pane::Files);

        std::vector<ui::Option> options;
        int chosen = 0;
        for (const Pane pane : panes) {
            if (pane == pane_) chosen = static_cast<int>(options.size());
            options.push_back(kTabs[static_cast<int>(pane)]);
        }
        ui::tabs(area, "Ways to look inside", options, chosen);
        pane_ = panes[chosen];
        return options[chosen].label;
    }

    void drawPane(Rect area, Play& play) {
        const std::string& stem = workspace_.entry().id;
        switch (pane_) {
            case Pane::Chart: {
                const bool resting = play.stop() == Stop::Answer && !stepper_.paused();
                const int line =
                    view_.draw(area, stem, {&play, workspace_.selectedLine, stepper_.breakpoints(), resting});
                if (line > 0) workspace_.selectedLine = line;
                break;
            }
            case Pane::Code: return drawCode(area);
            case Pane::Variables: return variables_.draw(area, play);
            case Pane::Trace: return trace_.draw(area, play, stem);
            case Pane::Files: return files_.draw(area);
            case Pane::Translation: return obey(translation_.draw(area, tree_, listingMarks()));
        }
    }

    void toggleBreakpoint(int line) {
        if (!stepper_.toggleBreakpoint(chart(), line))
            return ui::toast("Nothing runs on that line, so it cannot stop there.");
        const bool set = stepper_.hasBreakpoint(chart(), line);
        ui::announce((set ? "Breakpoint set on line " : "Breakpoint taken off line ") + std::to_string(line));
    }

    void drawCode(Rect area) {
        const std::string_view title = languageTitle(tree_->language);
        Rect bar = area.cutTop(36, 6).inset(0, 2);
        const int line = workspace_.selectedLine;
        const Rect edit = bar.cutRight(36, 4);
        const Rect breakpoint = bar.cutRight(std::min(bar.w - 100, 170.0F));
        ui::heading(bar.moved(4, 0), title, 3);
        const bool stoppable = chart().boxOnLine(line) != flowchart::kNoBox;
        if (ui::button(
                breakpoint, stoppable ? "Breakpoint at " + std::to_string(line) : "Breakpoint",
                {.icon = Icon::Stop, .on = stepper_.hasBreakpoint(chart(), line), .id = "breakpoint"})) {
            if (stoppable) {
                toggleBreakpoint(line);
            } else {
                ui::toast("First choose the line or box where the program should pause.");
            }
        }
        if (app_.offers(View::Edit) &&
            ui::button(edit, "Change this line",
                       {.look = ui::Look::Quiet, .icon = Icon::Pencil, .iconOnly = true})) {
            workspace_.editAt(std::max(1, line > 0 ? line : lineOf(chart(), trail_.current())));
        }

        const Rect offer = cutPlainOffer(area, workspace_);
        obey(listing_.draw(area, title, listingMarks()));
        plainWanted_ = drawPlainOffer(offer);
    }

    ListingMarks listingMarks() const {
        ListingMarks marks{.last = lineOf(chart(), trail_.last),
                           .next = lineOf(chart(), trail_.next),
                           .failed = trail_.failed,
                           .selected = workspace_.selectedLine,
                           .breakpoints = stepper_.breakpoints()};
        for (std::size_t index = 0; index < trail_.boxes.size(); ++index) {
            if (!trail_.boxes[index]) continue;
            const flowchart::Box& box = chart().boxes[index];
            marks.visited.resize(std::max<std::size_t>(marks.visited.size(), box.lastLine + 1));
            for (int line = box.firstLine; line <= box.lastLine; ++line) marks.visited[line] = true;
        }
        return marks;
    }

    void obey(Listing::Input input) {
        if (input.selected > 0) workspace_.selectedLine = input.selected;
        if (input.breakpointToggled > 0) toggleBreakpoint(input.breakpointToggled);
    }

    // To step past a prompt that only asks whether to play is to say yes.
    static void playOn(Play& play) {
        const PromptRule* rule = play.promptRule();
        if (rule && (rule->kind == PromptKind::Play || rule->kind == PromptKind::Pause))
            play.answer(rule->play);
    }

    void drawControls(Rect row, Play& play, bool ended) {
        const ui::Group group(row, ui::Role::Group, "Run controls");
        const bool labelled = row.w >= kNarrowestLabelled;
        const bool upright = row.h > row.w;
        const float keyHeight = std::min(ui::kControlHeight, (row.h + 2) / 6 - 2);
        const float gap = row.w < 340 ? 3 : 5;
        const float speedWidth = row.w < 400 ? 92 : 110;
        const float keyWidth = std::min(56.0F, (row.w - speedWidth) / 5 - gap);
        const auto next = [&](float width) {
            return upright ? row.cutTop(keyHeight, 2) : row.cutLeft(width, gap);
        };
        const auto key = [&](std::string_view label, std::string_view caption, ui::ButtonOptions options,
                             float width = 0) {
            if (!labelled) options.caption = caption;
            const Rect area = next(!labelled   ? keyWidth
                                   : width > 0 ? width
                                               : ui::buttonWidth(label, options));
            const bool pressed = ui::button(area, label, options);
            if (pressed && options.icon != Icon::Dice) pacer_.stopAtShown(play);
            return pressed;
        };
        const bool paused = stepper_.paused() && !stepper_.steppingOver();

        if (projector_.clicker()) ui::shortcutForNext("PageUp");
        if (key("Step back", "Back", {.icon = Icon::StepBack, .disabled = play.stepCount() == 0})) {
            stepper_.stepBack(play, chart());
            speakNext_ = true;
        }
        const ui::Look look = paused ? ui::Look::Primary : ui::Look::Normal;
        if (key(paused ? "Run" : "Pause", paused ? "Run" : "Pause",
                {.look = look, .icon = paused ? Icon::Play : Icon::Pause, .id = "run"}, 100)) {
            if (paused) {
                stepper_.resume();
            } else {
                stepper_.pause();
            }
            speakNext_ = !paused;
        }
        if (projector_.clicker()) ui::shortcutForNext("PageDown");
        if (key("Step", "Step", {.icon = Icon::Step, .disabled = ended})) {
            playOn(play);
            const std::string question = projector_.step(stepper_, play, chart());
            speakNext_ = question.empty();
            if (!speakNext_) ui::announce(question);
        }
        if (key("Step over", "Over", {.icon = Icon::StepOver, .disabled = ended})) {
            playOn(play);
            stepper_.stepOver(play, chart());
            speakNext_ = !stepper_.canAdvance(play);
        }
        static const std::string kSpeeds[] = {"Slow", "Steady", "Fast", "Instant"};
        ui::dropdown(next(speedWidth), "Speed", kSpeeds, speed_);

        const bool rigged = !play.drawsStillForced().empty();
        if (!upright) row = row.cutRight(labelled ? 160 : keyWidth);
        if (key(rigged ? "Draws rigged" : "Choose draws", "Draws",
                {.look = rigged ? ui::Look::Danger : ui::Look::Normal,
                 .icon = Icon::Dice,
                 .disabled = hasEnded(play.stop()),
                 .id = "rig"},
                row.w)) {
            rig_.open(play);
        }
    }

    App& app_;
    Workspace& workspace_;
    std::shared_ptr<const Tree> tree_;
    int playRevision_ = -1;
    bool plainWanted_ = false;
    bool inSight_ = false;
    std::int64_t stepSeen_ = 0;
    bool speakNext_ = false;  // The status is announced once the next pass has worked it out.
    Pane pane_ = Pane::Chart;
    bool widened_[6] = {};  // By Pane: whether it has taken the code's room.
    PaneShare codeShare_{app_, "code-width", 0.58F};
    PaneShare variablesShare_{app_, "variables-height", 0.34F};
    int speed_ = static_cast<int>(Speed::Fast);

    flowchart::Stepper stepper_;
    flowchart::Trail trail_;
    Pacer pacer_;
    ChartView view_;
    Listing listing_;
    VariablesView variables_;
    TraceView trace_;
    FilesView files_;
    bool usesFiles_ = false;
    TranslationView translation_;
    StatusBar status_;
    RigDialog rig_;
    Projector projector_;
};

}  // namespace
}  // namespace arcade::inside

namespace arcade {

std::unique_ptr<Panel> makeInsidePanel(App& app, Workspace& workspace) {
    return std::make_unique<inside::InsidePanel>(app, workspace);
}

}  // namespace arcade
