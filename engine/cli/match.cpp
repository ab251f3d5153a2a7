// arcade match: whether a flowchart and a program are the same algorithm.

#include "cli/command.h"
#include "design/matching.h"
#include "flowchart/box_text.h"
#include "language/outline/plan.h"
#include "text/word_lists.h"

namespace arcade::cli {
namespace {

// Says why on standard error, if it cannot be charted.
outline::Plan planOf(const ProgramFile& file) {
    outline::Plan plan = outline::readPlan(file.bytes, file.language);
    if (!plan.tree || !plan.unfinished.empty()) {
        if (std::optional<Diagnostic> other = outline::otherKindOfFile(file.name, file.bytes))
            plan = {.error = std::move(other)};
    }
    if (plan.error) report({&*plan.error, 1}, file);
    return plan;
}

std::string placeIn(const ProgramFile& file, const Tree& tree, int line) {
    const std::vector<std::string> lines = trimmedPieces(tree.source, '\n');
    if (line < 1 || line > static_cast<int>(lines.size())) return "";
    const java::FilePlace place = placeOf(file, line);
    return "  " + place.name + ":" + std::to_string(place.line) + ": " +
           flowchart::printable(lines[line - 1]) + "\n";
}

}  // namespace

Status matchCommand(Words words) {
    const std::optional<Options> options = parseOptions(words, {}, {"--game"});
    if (!options) return Status::Usage;
    if (options->operands.size() != 2)
        return usageError(
            "match needs a chart and its code. Each is a program, a plan in English or a game's id.");
    const std::optional<ProgramFile> chartFile = openProgram(options->operands[0]);
    const std::optional<ProgramFile> codeFile = chartFile ? openProgram(options->operands[1]) : std::nullopt;
    if (!codeFile) return Status::Usage;
    const std::optional<Game> game =
        options->has("--game") ? openGame(*options->value("--game")) : std::nullopt;
    if (options->has("--game") && !game) return Status::Usage;

    const outline::Plan chart = planOf(*chartFile);
    const outline::Plan code = planOf(*codeFile);
    if (!chart.tree || !code.tree) {
        const Diagnostic& error = chart.error ? *chart.error : *code.error;
        return error.cause == Cause::Mistake ? Status::Failed : Status::Undecided;
    }
    const design::Match match = design::matchFully(chart, code, game ? &*game : nullptr);
    std::string text = flowchart::printable(match.sentence) + "\n";
    if (match.hasPlace())
        text += placeIn(*chartFile, *chart.tree, match.chart.line) +
                placeIn(*codeFile, *code.tree, match.code.line);
    for (const int line : match.untiedLines) text += placeIn(*chartFile, *chart.tree, line);
    writeOutput(text);
    return match.matches() ? Status::Fine : match.differs() ? Status::Failed : Status::Undecided;
}

}  // namespace arcade::cli
