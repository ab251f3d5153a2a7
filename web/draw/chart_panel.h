#pragma once

#include <memory>

#include "web/app/workspace.h"

namespace arcade {

// The chart of the open draft, beside its text: to look at, draw, walk through, turn into code or match.
class ChartPanel : public Panel {
public:
    virtual void startDrawing() = 0;
    virtual void startWalk() = 0;
    virtual void offerCode() = 0;
    // Whether the text is being drawn, and has boxes in English.
    virtual bool drawsEnglish() = 0;
};

std::unique_ptr<ChartPanel> makeChartPanel(App& app, Workspace& workspace);

}  // namespace arcade
