#include "web/draw/chart_panel.h"

#include <optional>
#include <utility>
#include <vector>

#include "design/gestures.h"
#include "language/outline/plan.h"
#include "web/draw/chart_draft.h"
#include "web/draw/code_dialog.h"
#include "web/draw/drawing_board.h"
#include "web/draw/match_dialog.h"
#include "web/draw/plan_walk.h"
#include "web/draw/shapes.h"
#include "web/inside/chart_view.h"
#include "web/widgets/ui.h"

namespace arcade::draw {
namespace {

// Charting more than this between two keys would slow the typing, so the chart waits for a pause.
constexpr std::size_t kLongProgramBytes = 20'000;
constexpr double kTypingPause = 0.5;

class DesignPanel final : public ChartPanel {
public:
    DesignPanel(App& app, Workspace& workspace)
        : app_(app), workspace_(workspace), board_(workspace, view_) {}

    void draw(Rect area) override {
        catchUp();
        drawBar(area.cutTop(ui::kSmallControlHeight, 6));
        catchUp();
        if (drawing_) {
            board_.draw(area, plan_, stale_);
        } else {
            drawChart(area);
        }
        if (offeringCode_ && plan_.tree) drawCodeDialog(offeringCode_, app_, workspace_, *plan_.tree);
        if (!match_ || match_->draw()) return;
        if (const design::Match* difference = match_->toDraw()) board_.pointAt(*difference);
        match_.reset();
    }

    void startDrawing() override {
        catchUp();
        if (!drawing_) toggleDrawing();
        board_.takeFocus();
    }

    void startWalk() override {
        catchUp();
        drawing_ = false;
        walk_.emplace();
    }

    void offerCode() override { offeringCode_ = true; }

    bool drawsEnglish() override {
        catchUp();
        return drawing_ && !stale_ && !isOutline() && plan_.sentences > 0;
    }

private:
    bool isOutline() const { return workspace_.language() == Language::Outline; }
    bool isChart() const { return workspace_.draft().id == kChartDraft; }
    bool drawable() const {
        return (workspace_.language() == Language::Pseudocode || isOutline()) &&
               (!plan_.tree || design::whyUndrawable(*plan_.tree).empty());
    }

    void catchUp() {
        const bool otherDraft = std::exchange(draft_, workspace_.draft().id) != workspace_.draft().id;
        const bool edited = std::exchange(revision_, workspace_.revision()) != workspace_.revision();
        if (otherDraft) {
            plan_ = {};
            view_.resetView();
            drawing_ = isChart();
            pauseAt_ = 0;
        } else if (edited) {
            pauseAt_ = ui::now() + kTypingPause;
        }
        due_ = due_ || edited || otherDraft;
        if (!drawing_ && workspace_.text().size() > kLongProgramBytes && !paused()) return;
        if (std::exchange(due_, false)) read();
    }

    // Whether the typing has paused. If not, it asks for a frame at the time when it will have.
    bool paused() const {
        if (ui::now() < pauseAt_) ui::requestFrameIn(pauseAt_ - ui::now());
        return ui::now() >= pauseAt_;
    }

    // A slip in a program leaves its last chart in place. A plan, or a fragment, is charted as it stands.
    void read() {
        walk_.reset();
        const ReadProgram& program = workspace_.program();
        const bool runs =
            program.tree && program.text == workspace_.text() && program.language == workspace_.language();
        outline::Plan plan = board_.takePlan();
        if (runs) {
            plan = {program.tree};
        } else if (!plan.tree || plan.tree->source != workspace_.text()) {
            plan = outline::readPlan(workspace_.text(), workspace_.language());
        }
        const bool wanted = runs || drawing_ || isChart() || plan.isEnglish() || !program.tree ||
                            readFragment(workspace_.text(), workspace_.language()).tree;
        stale_ = plan.error;
        if (plan.tree && wanted) {
            plan_ = std::move(plan);
        } else {
            if (!plan_.tree) plan_ = {program.tree};
            const Diagnostic* slip = firstError(workspace_.diagnostics());
            if (!stale_ && slip != nullptr) stale_ = *slip;
        }
        drawing_ = drawing_ && drawable();
    }

    void drawBar(Rect bar) {
        const ui::Group group(bar, ui::Role::Group, "Design");
        const bool walkable = !plan_.unfinished.empty();
        const bool designing = isChart() || isOutline() || walkable;
        std::vector<std::string_view> labels{"Draw"};
        if (walkable) labels.emplace_back("Walk");
        if (designing) labels.emplace_back("Start my code");
        if (!isChart() && !isOutline() && !walkable) labels.emplace_back("My chart");
        if (!isOutline()) labels.emplace_back("Match");
        float total = 0;
        for (const std::string_view label : labels) total += ui::buttonWidth(label) + 4;
        const bool icons = bar.w >= total + 26 * static_cast<float>(labels.size());
        const float scale = std::min(1.0F, (bar.w + 4) / total);
        const auto pressed = [&](std::string_view label, Icon icon, std::optional<bool> on = {}) {
            if (std::ranges::count(labels, label) == 0) return false;
            const ui::ButtonOptions options{.icon = icons ? icon : Icon::None, .on = on};
            return ui::button(bar.cutLeft((ui::buttonWidth(label, options) + 4) * scale - 4, 4), label,
                              options);
        };
        if (pressed("Draw", Icon::Pencil, drawing_)) toggleDrawing();
        if (pressed("Walk", Icon::Step, walk_.has_value())) walk_ ? walk_.reset() : startWalk();
        if (pressed("Start my code", Icon::Code)) offerCode();
        if (pressed("My chart", Icon::Flowchart)) openChart();
        if (pressed("Match", Icon::Check)) match_.emplace(workspace_);
    }

    void openChart() {
        workspace_.keepDraft(workspace_.draft(), {workspace_.text(), workspace_.language()});
        workspace_.openDraft(chartDraft());
        board_.takeFocus();
    }

    void toggleDrawing() {
        if (!drawable()) {
            ui::toast("This program is changed only as text, so here is your chart.");
            return openChart();
        }
        drawing_ = !drawing_;
        due_ = true;
        pauseAt_ = 0;
        if (drawing_) board_.takeFocus();
    }

    void drawChart(Rect area) {
        view_.show(plan_.tree);
        const Rect below = walk_ && plan_.tree ? area.cutBottom(PlanWalk::kHeight, 6) : Rect{};
        // A half-written line is no mistake yet.
        if (!stale_) {
            staleNote_.clear();
        } else if (paused()) {
            staleNote_ = staleChartNote(*stale_);
        }
        ChartMarks marks{.selectedLine = workspace_.selectedLine, .stale = staleNote_, .overlay = [&] {
                             paintUnfinished(view_.shown(), plan_);
                         }};
        if (below.h > 0) marks.trail = &walk_->trailOn(view_.shown());
        const int line = view_.draw(area, workspace_.entry().id, marks);
        if (below.h > 0) walk_->draw(below, view_.shown());
        if (line > 0) workspace_.editAt(line);
    }

    App& app_;
    Workspace& workspace_;
    ChartView view_;
    DrawingBoard board_;
    outline::Plan plan_;
    std::optional<Diagnostic> stale_;  // Why the text as it stands has no chart.
    std::string staleNote_;
    std::optional<PlanWalk> walk_;
    std::optional<MatchDialog> match_;
    bool drawing_ = false;
    bool offeringCode_ = false;

    std::string draft_;
    int revision_ = -1;
    bool due_ = false;
    double pauseAt_ = 0;  // When the typing counts as having paused.
};

}  // namespace
}  // namespace arcade::draw

namespace arcade {

std::unique_ptr<ChartPanel> makeChartPanel(App& app, Workspace& workspace) {
    return std::make_unique<draw::DesignPanel>(app, workspace);
}

}  // namespace arcade
