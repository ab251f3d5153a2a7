#include "web/app/workspace.h"
#include "web/inside/chart_view.h"

namespace arcade {
namespace {

class ChartPreviewPanel : public Panel {
public:
    explicit ChartPreviewPanel(Workspace& workspace) : workspace_(workspace) {}

    void draw(Rect area) override {
        if (draft_ != workspace_.draft().id) view_.resetView();
        draft_ = workspace_.draft().id;
        view_.show(workspace_.program().tree);
        const int line =
            view_.draw(area.inset(8), workspace_.entry().id, {.selectedLine = workspace_.selectedLine});
        if (line > 0) workspace_.editAt(line);
    }

private:
    Workspace& workspace_;
    ChartView view_;
    std::string draft_;
};

}  // namespace

std::unique_ptr<Panel> makeChartPreviewPanel(App& /*app*/, Workspace& workspace) {
    return std::make_unique<ChartPreviewPanel>(workspace);
}

}  // namespace arcade
