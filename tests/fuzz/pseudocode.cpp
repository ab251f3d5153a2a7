// Reads any bytes as pseudocode and as an outline, runs what reads, and holds the editor's services to their
// word.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "language/decode.h"
#include "language/editing.h"
#include "language/outline/ticks.h"
#include "language/read.h"
#include "language/utf8.h"
#include "support/outcome.h"

using namespace arcade;

namespace {

void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "Broken: %s\n", promise);
    std::abort();
}

void checkEditing(const std::string& text, Language language) {
    int end = 0;
    for (const Highlight& part : highlight(text, language)) {
        require(end <= part.start && part.start <= part.end, "highlights are in order");
        end = part.end;
    }
    require(end <= static_cast<int>(text.size()), "highlights are inside the text");
    require(indentFor(text, static_cast<int>(std::ranges::count(text, '\n')) + 1, language) >= 0,
            "an indent is not negative");
}

void checkRun(const std::string& text, Language language) {
    const test::Choices choices{
        .answers = {"y", "3", "no", "1.5", ""}, .budget = 2000, .steps = text.size() % 2 == 0};
    const test::Outcome outcome = test::outcomeOf(text, language, choices);
    if (outcome.error) {
        const Span& span = outcome.error->span;
        require(span.start.line > 0 && span.start.offset <= span.end.offset &&
                    span.end.offset <= static_cast<int>(text.size()),
                "an error has a place in the text");
        require(utf8::isValid(sentences(*outcome.error)), "a message is valid text");
    }
    if (outcome.error && !readProgram(text, language).tree) return;

    const Tidied tidied = tidy(text, language);
    require(!tidied.refusal || tidied.refusal->cause == Cause::Limit, "what reads can be tidied");
    const test::Outcome after = test::outcomeOf(tidied.text, language, choices);
    const auto cutShort = [](const test::Outcome& run) {
        return !hasEnded(run.stop) || (run.error && run.error->cause == Cause::Limit);
    };
    require(cutShort(outcome) || cutShort(after) || after.behavesAs(outcome), "tidying keeps behaviour");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeSource({reinterpret_cast<const char*>(data), size});
    require(utf8::isValid(text), "decoding gives valid text");
    // Most effort goes to pseudocode, as outlines share its block matching.
    const Language language = size % 8 == 0 ? Language::Outline : Language::Pseudocode;
    checkEditing(text, language);
    checkRun(text, language);
    if (language == Language::Outline) {
        outline::checkOutline(text);
        guessLanguage(text);
    }
    return 0;
}
