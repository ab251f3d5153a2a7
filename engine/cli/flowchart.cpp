// arcade flowchart: a program's charts as one SVG, or as a file for draw.io.

#include "cli/command.h"
#include "flowchart/drawio.h"
#include "flowchart/svg.h"
#include "language/outline/plan.h"
#include "language/read.h"

namespace arcade::cli {

Status flowchartCommand(Words words) {
    const std::optional<Options> options = parseOptions(words, {"--outline", "--textbook"}, {"--format"});
    if (!options) return Status::Usage;
    if (options->operands.size() != 1)
        return usageError("flowchart needs one program: a file, or a game's id.");
    const std::string_view format = options->value("--format").value_or("svg");
    if (format != "svg" && format != "drawio") return usageError("--format takes svg or drawio.");
    const std::optional<ProgramFile> file = openProgram(options->operands[0]);
    if (!file) return Status::Usage;

    Reading reading =
        readFragment(file->bytes, options->has("--outline") ? Language::Outline : file->language);
    if (!reading.tree && !options->has("--outline")) {
        const outline::Plan plan = outline::readPlan(file->bytes, file->language);
        if (plan.isEnglish() && !outline::otherKindOfFile(file->name, file->bytes)) reading = {plan.tree};
    }
    const Status status = report(reading.diagnostics, *file);
    if (!reading.tree) return status;
    const flowchart::Chart chart = flowchart::layOut(
        *reading.tree, options->has("--textbook") ? flowchart::Style::Textbook : flowchart::Style::AsTyped);
    writeOutput(format == "svg" ? flowchart::toSvg(chart) : flowchart::toDrawio(chart));
    return status;
}

}  // namespace arcade::cli
