#pragma once

#include <optional>
#include <string>
#include <utility>

#include "design/gestures.h"
#include "design/match.h"
#include "language/outline/plan.h"
#include "web/app/workspace.h"
#include "web/inside/chart_view.h"

namespace arcade::draw {

// A chart with a cursor on one of its slots or boxes, and the controls that edit the draft's text there. It
// keeps nothing of the chart itself, so the editor's undo, saving and links all apply.
class DrawingBoard {
public:
    DrawingBoard(Workspace& workspace, ChartView& view) : workspace_(workspace), view_(view) {}

    // `stale` says why the text as it stands cannot be charted, if so. `plan` is then of an earlier text.
    void draw(Rect area, const outline::Plan& plan, const std::optional<Diagnostic>& stale);
    void takeFocus() { wantsFocus_ = true; }
    // Puts the cursor on the box that differs, or where the missing one goes, once the open draft is drawn.
    void pointAt(design::Match match) { difference_ = std::move(match); }
    // The plan that the last gesture left, which need not be read again.
    outline::Plan takePlan() { return std::exchange(made_, {}); }

private:
    struct Carried {
        NodeId box;
        bool copy;
    };
    // Where the cursor goes once a gesture's text has been charted.
    struct Aim {
        enum class At : std::uint8_t { Box, NextSlot, SameStop };
        At at;
        int line;
        std::string news;
    };

    const flowchart::Chart& chart() const { return view_.shown(); }
    const flowchart::Box& here() const { return chart().boxes[cursor_]; }

    void settle(const outline::Plan& plan);
    int stopAt(const design::Match& match) const;
    void place(int stop);
    void goTo(int stop, bool focus);
    void apply(const design::Edit& edit, Aim::At at, std::string news);
    void submit();
    void putDown();

    void drawOverChart(const outline::Plan& plan);
    void drawList(Rect area, const outline::Plan& plan);
    void drawStatus(Rect area, const outline::Plan& plan) const;
    void drawBoxActions(Rect row);
    void drawInput(Rect row);
    void drawCarrying(Rect top, Rect bottom);

    Workspace& workspace_;
    ChartView& view_;
    std::shared_ptr<const Tree> tree_;
    int cursor_ = 0;
    design::Reach reach_;
    design::Form form_ = design::Form::Action;
    std::string newWords_;
    std::string boxWords_;
    std::string boxWordsWere_;
    std::string refusal_;
    std::optional<Carried> carried_;
    std::optional<Aim> aim_;
    outline::Plan made_;
    bool used_ = false;  // The cursor is where the student put it.
    bool wantsFocus_ = false;
    std::optional<design::Match> difference_;
    int listedAt_ = -1;
};

}  // namespace arcade::draw
