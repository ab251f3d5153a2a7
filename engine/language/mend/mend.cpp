#include "language/mend.h"

#include <algorithm>

#include "language/decode.h"
#include "language/mend/edits.h"
#include "language/read.h"
#include "language/whole_tree.h"

namespace arcade {
namespace {

constexpr std::size_t kMostBytesReread = 1'000'000;

// What a program that reads may still stop at. An edit that leaves fewer is the better one.
int doubtsAbout(const Reading& reading) {
    auto doubts =
        static_cast<int>(std::ranges::count(reading.diagnostics, Severity::Warning, &Diagnostic::severity));
    forEachExprIn(*reading.tree, [&](const Expr& expr) { doubts += isBuiltin(expr, "unsupported") ? 1 : 0; });
    return doubts;
}

}  // namespace

std::optional<Mend> obviousMend(std::string_view bytes, Language language) {
    const Reading original = readProgram(bytes, language);
    if (language == Language::Outline || original.diagnostics.empty()) return std::nullopt;
    const Diagnostic& slip = original.tree ? original.diagnostics.front() : *firstError(original.diagnostics);
    if (slip.cause != Cause::Mistake || (original.tree && language != Language::Python)) return std::nullopt;

    const std::string source = decodeSource(bytes);
    std::vector<mend::Edit> edits = language == Language::Java
                                        ? mend::javaEdits(source, slip)
                                        : mend::editsNear(source, language, slip.span.start);
    std::ranges::stable_sort(edits, {}, &mend::Edit::cost);

    std::optional<Mend> best;
    bool tied = false;
    int bestCost = 0;
    int fewestDoubts = original.tree ? doubtsAbout(original) : INT32_MAX;
    std::size_t reread = 0;
    for (const mend::Edit& edit : edits) {
        if (best && fewestDoubts == 0 && edit.cost > bestCost) break;
        if ((reread += source.size()) > kMostBytesReread) break;
        std::string edited = std::string(source).replace(edit.start, edit.size, edit.text);
        const Reading reading = readProgram(edited, language);
        if (!reading.tree) continue;
        const int doubts = doubtsAbout(reading);
        if (doubts < fewestDoubts) {
            best = Mend{std::move(edited), edit.line, edit.what};
            tied = false;
            bestCost = edit.cost;
            fewestDoubts = doubts;
        } else if (best && doubts == fewestDoubts && edit.cost == bestCost && edited != best->source) {
            tied = true;
        }
    }
    return tied ? std::nullopt : best;
}

}  // namespace arcade
