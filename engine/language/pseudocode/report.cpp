#include "language/pseudocode/report.h"

#include <algorithm>
#include <utility>

namespace arcade::pseudocode {
namespace {

void insertInOrder(std::vector<Diagnostic>& diagnostics, Diagnostic diagnostic) {
    const auto later = std::ranges::find_if(diagnostics, [&](const Diagnostic& other) {
        return other.span.start.offset > diagnostic.span.start.offset;
    });
    diagnostics.insert(later, std::move(diagnostic));
}

}  // namespace

void Report::error(Span span, std::string message, std::string advice, Cause cause) {
    if (full()) return;
    if (errors_++ == 0) diagnostics_.clear();
    insertInOrder(diagnostics_, {span, std::move(message), std::move(advice), Severity::Error, cause});
}

void Report::warning(Span span, std::string message, std::string advice) {
    if (failed() || warnings_++ >= kMostOfEach) return;
    insertInOrder(diagnostics_, {span, std::move(message), std::move(advice), Severity::Warning});
}

void Report::hint(Span span, std::string message) {
    const auto same = [&](const Diagnostic& other) { return other.message == message; };
    if (failed() || std::ranges::any_of(diagnostics_, same)) return;
    insertInOrder(diagnostics_, {span, std::move(message), "", Severity::Hint});
}

std::vector<Diagnostic> Report::take() {
    return std::move(diagnostics_);
}

std::string lineOf(const Span& span) {
    return "line " + std::to_string(span.start.line);
}

}  // namespace arcade::pseudocode
