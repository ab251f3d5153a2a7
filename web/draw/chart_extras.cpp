#include "web/draw/chart_extras.h"

#include "classroom/own_chart.h"
#include "flowchart/drawio.h"
#include "flowchart/svg.h"
#include "web/challenge/quest.h"
#include "web/draw/chart_draft.h"

namespace arcade {

void addOwnChart(HandIn& work, const Workspace& workspace, Marker& marker, const Report& report) {
    const std::optional<Workspace::SavedText> saved = workspace.savedText(kChartDraft);
    if (!saved) return;
    const auto& [text, language] = work.programs.front();
    work.extras[std::string(classroom::kChartFile)] = saved->text;
    const auto matching =
        std::make_shared<classroom::ChartMatching>(saved->text, text, language, marker, report);
    work.finish = [matching](HandIn& finished) {
        const std::optional<classroom::OwnChart> own = matching->advance(challenge::kWorkSlice);
        if (!own) return false;
        finished.report += "\n  The student's chart: " + own->verdict + "\n";
        if (!own->tree) return true;
        const flowchart::Chart chart = flowchart::layOut(*own->tree, flowchart::Style::Textbook);
        finished.extras["chart.svg"] = flowchart::toSvg(chart);
        finished.extras["chart.drawio"] = flowchart::toDrawio(chart);
        return true;
    };
}

}  // namespace arcade
