#pragma once

#include <memory>
#include <vector>

#include "design/matching.h"
#include "web/app/workspace.h"
#include "web/inside/chart_view.h"
#include "web/inside/listing.h"

namespace arcade::draw {

// Compares one of the student's drafts, as a chart, with another, and shows the first difference on both.
class MatchDialog {
public:
    explicit MatchDialog(Workspace& workspace);

    // False once it has been closed.
    bool draw();
    // The difference, if the student has asked to mend it in "My chart".
    const design::Match* toDraw() const { return drawsIt_ ? &matching_->result() : nullptr; }

private:
    void start();
    void drawChoices(Column& column);
    void drawSides(Column& column, bool& open);
    void goTo(int draft, int line);

    Workspace& workspace_;
    std::vector<Draft> drafts_;
    int chartDraft_ = 0;
    int codeDraft_ = 0;
    outline::Plan chart_;
    std::unique_ptr<design::Matching> matching_;
    bool finished_ = false;
    bool drawsIt_ = false;
    ChartView view_;
    inside::Listing listing_;
};

}  // namespace arcade::draw
