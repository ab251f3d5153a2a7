#include "steps/finding.h"

#include <utility>

namespace arcade::steps {

Finding failure(const Tester& tester, const Go& go, std::string sentence) {
    return {.fault = tester.faultAt(go, std::move(sentence)),
            .outcome = go.outcome,
            .drawLine = go.drawLine,
            .blames = go.end == Go::End::Crashed};
}

std::optional<Finding> mishapIn(const Tester& tester, const Go& go, bool always) {
    if (go.end == Go::End::Stuck)
        return failure(tester, go, "Your program goes round and round without asking the player anything.");
    if (go.end != Go::End::Crashed) return std::nullopt;
    return failure(tester, go,
                   std::string(always || go.script.draws.empty() ? "Your" : "Sometimes your") +
                       " program stops on line " + std::to_string(go.crash.span.start.line) + ". " +
                       sentences(go.crash));
}

}  // namespace arcade::steps
