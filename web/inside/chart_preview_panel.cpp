#include "web/app/workspace.h"
#include "web/inside/chart_view.h"
#include "web/widgets/frame.h"

namespace arcade {
namespace {

// Charting more than this between two keys would slow the typing, so the chart waits for a pause.
constexpr std::size_t kLongProgramBytes = 20'000;
constexpr double kPauseBeforeCharting = 0.5;

class ChartPreviewPanel : public Panel {
public:
    explicit ChartPreviewPanel(Workspace& workspace) : workspace_(workspace) {}

    void draw(Rect area) override {
        updateChart();
        const int line =
            view_.draw(area.inset(8), workspace_.entry().id, {.selectedLine = workspace_.selectedLine});
        if (line > 0) workspace_.editAt(line);
    }

private:
    void updateChart() {
        if (draft_ != workspace_.draft().id) {
            draft_ = workspace_.draft().id;
            view_.resetView();
        } else if (revision_ != workspace_.revision() && workspace_.text().size() > kLongProgramBytes) {
            chartAt_ = ui::now() + kPauseBeforeCharting;
        }
        revision_ = workspace_.revision();
        if (ui::now() < chartAt_) return ui::requestFrameIn(chartAt_ - ui::now());
        view_.show(workspace_.program().tree);
    }

    Workspace& workspace_;
    ChartView view_;
    std::string draft_;
    int revision_ = 0;
    double chartAt_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeChartPreviewPanel(App& /*app*/, Workspace& workspace) {
    return std::make_unique<ChartPreviewPanel>(workspace);
}

}  // namespace arcade
