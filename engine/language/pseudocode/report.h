#pragma once

#include <string>
#include <vector>

#include "language/diagnostic.h"

namespace arcade::pseudocode {

// The messages of one reading. It keeps only as many as someone would read.
class Report {
public:
    void error(Span span, std::string message, std::string advice = "", Cause cause = Cause::Mistake);
    void warning(Span span, std::string message, std::string advice = "");
    // Each different hint is given once.
    void hint(Span span, std::string message);

    bool failed() const { return errors_ > 0; }
    bool full() const { return errors_ >= kMostOfEach; }

    // In source order. If there are errors, they come alone.
    std::vector<Diagnostic> take();

private:
    static constexpr int kMostOfEach = 10;

    std::vector<Diagnostic> diagnostics_;
    int errors_ = 0;
    int warnings_ = 0;
};

// "line 12", for a message.
std::string lineOf(const Span& span);

}  // namespace arcade::pseudocode
