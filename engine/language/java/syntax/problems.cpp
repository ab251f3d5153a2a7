#include "language/java/syntax/problems.h"

#include <algorithm>

namespace arcade::java {

void Problems::mistake(const Span& span, Wording message, Wording advice) {
    add({span, phrase(message), phrase(advice)});
}

void Problems::unsupported(const Span& span, Wording construct, Wording advice) {
    add({span, phrase({"The arcade cannot run ", phrase(construct), "."}),
         advice.size() > 0 ? phrase(advice)
                           : "It may be good Java. To run it here, do this part another way.",
         Severity::Error, Cause::Unsupported});
}

void Problems::pastLimit(const Span& span, Wording message) {
    add({span, phrase(message), "Split it into smaller parts.", Severity::Error, Cause::Limit});
}

void Problems::warn(const Span& span, Wording message, Wording advice) {
    constexpr std::size_t kMostWarnings = 20;
    if (warnings_.size() < kMostWarnings && std::ranges::count(warnings_, span, &Diagnostic::span) == 0)
        warnings_.push_back({span, phrase(message), phrase(advice), Severity::Warning});
}

void Problems::add(Diagnostic error) {
    if (!error_) error_ = std::move(error);
}

}  // namespace arcade::java
