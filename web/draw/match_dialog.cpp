#include "web/draw/match_dialog.h"

#include <algorithm>
#include <string>

#include "web/app/draft_versions.h"
#include "web/challenge/quest.h"
#include "web/draw/chart_draft.h"
#include "web/inside/chart_painter.h"
#include "web/widgets/ui.h"

namespace arcade::draw {
namespace {

constexpr float kSideBySideWidth = 620;

}  // namespace

MatchDialog::MatchDialog(Workspace& workspace) : workspace_(workspace), drafts_(workspace.drafts()) {
    const auto placeOf = [&](std::string_view id) {
        return static_cast<int>(std::ranges::find(drafts_, id, &Draft::id) - drafts_.begin());
    };
    const int open = placeOf(workspace.draft().id);
    chartDraft_ = workspace.savedText(kChartDraft) ? placeOf(kChartDraft) : open;
    codeDraft_ = open;
    // From the chart, the code is the student's own solution if there is one, or else anything that they
    // wrote.
    for (int at = 0, best = -1; open == chartDraft_ && at < static_cast<int>(drafts_.size()); ++at) {
        const bool own = workspace.savedText(drafts_[at].id).has_value();
        const int rank = own + (own && programOf(drafts_[at].id) == kSolutionDraft);
        if (at == chartDraft_ || rank < best) continue;
        best = rank;
        codeDraft_ = at;
    }
    start();
}

void MatchDialog::start() {
    const auto planOf = [&](int draft) {
        const Workspace::SavedText text = textOf(workspace_, drafts_[draft]);
        return outline::readPlan(text.text, text.language);
    };
    matching_.reset();
    finished_ = false;
    if (chartDraft_ == codeDraft_) return;
    chart_ = planOf(chartDraft_);
    const outline::Plan code = planOf(codeDraft_);
    matching_ = std::make_unique<design::Matching>(chart_, code, workspace_.game());
    view_.show(chart_.tree);
    view_.resetView();
    const Workspace::SavedText text = textOf(workspace_, drafts_[codeDraft_]);
    listing_.show(code.tree ? code.tree->source : text.text, text.language);
}

bool MatchDialog::draw() {
    bool open = true;
    ui::Modal modal("Does the code match the chart?", open, matching_ ? 1000 : 460);
    Column& column = modal.column();
    if (drafts_.size() > 1) drawChoices(column);
    if (!matching_) {
        ui::notice(column,
                   "A match needs a chart and, apart from it, your code. Draw the one under My chart, and "
                   "write the other "
                   "yourself or with Start my code.");
        return open;
    }
    if (!finished_) {
        finished_ = ui::work([&] { return matching_->advance(challenge::kWorkSlice); });
        if (finished_) ui::announce(matching_->result().sentence);
    }
    const design::Match& match = matching_->result();
    const ui::Tone tone = match.differs()                                       ? ui::Tone::Bad
                          : finished_ && match.finding == design::Finding::Same ? ui::Tone::Good
                                                                                : ui::Tone::Info;
    ui::notice(column,
               finished_ ? match.sentence : "The structure matches. Now trying every outcome of both…", tone);
    if (chart_.tree) drawSides(column, open);
    return open;
}

void MatchDialog::drawChoices(Column& column) {
    std::vector<std::string> titles;
    for (const Draft& draft : drafts_) titles.push_back(draft.title);
    const Rect captions = column.next(12);
    const Rect row = column.next(ui::kSmallControlHeight + 4);
    paint::text(captions.column(0, 2, 12).inset(2, -4), "Chart", {13, Typeface::Bold, theme().muted});
    paint::text(captions.column(1, 2, 12).inset(2, -4), "Code", {13, Typeface::Bold, theme().muted});
    const bool chartChanged = ui::dropdown(row.column(0, 2, 12), "Chart to match", titles, chartDraft_);
    if (ui::dropdown(row.column(1, 2, 12), "Code to match", titles, codeDraft_) || chartChanged) start();
}

void MatchDialog::drawSides(Column& column, bool& open) {
    const design::Match& match = matching_->result();
    const bool beside = column.w >= kSideBySideWidth;
    const float height = beside ? std::clamp(ui::screen().h - 330, 160.0F, 460.0F) : 170;
    const Rect both = column.next(beside ? height : 2 * height + 8);
    const flowchart::Chart& chart = view_.shown();
    const int box = match.hasPlace() ? chart.boxOf(match.chart.step) : flowchart::kNoBox;
    flowchart::Trail trail{.next = box != flowchart::kNoBox ? box
                                   : match.hasPlace()       ? chart.boxOnLine(match.chart.line)
                                                            : flowchart::kNoBox,
                           .failed = match.differs()};
    const auto markUntied = [&] {
        for (const int line : match.untiedLines) {
            const int untied = chart.boxOnLine(line);
            if (untied == flowchart::kNoBox) continue;
            const Rect area = inside::toRect(chart.boxes[untied].area);
            const Rect tag = Rect::around({area.right() - 16, area.y}, 78, 15);
            paint::box(tag, theme().info, 7.5F);
            paint::text(tag, "structure only", {10, Typeface::Bold, theme().card, Align::Centre});
        }
    };
    view_.draw(beside ? both.column(0, 2, 12) : both.row(0, 2, 8), "chart",
               {.trail = &trail, .overlay = markUntied, .tools = false});
    listing_.draw(beside ? both.column(1, 2, 12) : both.row(1, 2, 8), "Your code",
                  {.next = match.code.line, .failed = match.differs(), .breakable = false});
    if (!match.hasPlace()) return;
    const Rect row = column.next(ui::kControlHeight);
    for (const bool ofChart : {true, false}) {
        if (!ui::button(row.column(!ofChart, 2, 12), ofChart ? "Change the chart" : "Change the code",
                        {.icon = beside ? Icon::Pencil : Icon::None}))
            continue;
        goTo(ofChart ? chartDraft_ : codeDraft_, ofChart ? match.chart.line : match.code.line);
        open = false;
    }
}

void MatchDialog::goTo(int draft, int line) {
    workspace_.openDraft(drafts_[draft]);
    workspace_.selectedLine = line;
    drawsIt_ = drafts_[draft].id == kChartDraft;
    if (!drawsIt_) workspace_.editAt(std::max(1, line));
}

}  // namespace arcade::draw
