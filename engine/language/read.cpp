#include "language/read.h"

#include <utility>

#include "language/decode.h"
#include "language/java/java.h"
#include "language/limits.h"
#include "language/outline/outline.h"
#include "language/parts.h"
#include "language/positions.h"
#include "language/pseudocode/pseudocode.h"
#include "language/python/python.h"
#include "text/utf8.h"

namespace arcade {
namespace {

Reading refusal(std::string message, std::string advice, Cause cause, Position start = {0, 1, 1}) {
    return {nullptr, {{{start, start}, std::move(message), std::move(advice), Severity::Error, cause}}};
}

Reading tooLong() {
    return refusal(
        "This program is too long: the limit is " + std::to_string(kMaxSourceBytes / 1024) + " KB.",
        "Check that this is the right file.", Cause::Limit);
}

using Parse = std::vector<Diagnostic> (*)(Tree&);

Reading readWith(Parse parse, std::string_view bytes, Language language) {
    if (isDocument(bytes)) {
        return refusal("This is a document or an archive, not plain text.",
                       "Open it, copy the program, and paste that into a text file.", Cause::Unsupported);
    }
    // Decoding shrinks a file most when it is all UTF-16 line ends, four bytes to one.
    if (bytes.size() > 4 * kMaxSourceBytes + 2) return tooLong();
    auto tree = std::make_shared<Tree>();
    tree->language = language;
    tree->source = decodeSource(bytes);
    if (tree->source.size() > kMaxSourceBytes) return tooLong();
    if (const std::size_t zero = tree->source.find('\0'); zero != std::string::npos) {
        return refusal("There is a zero byte here, so this is not plain text.",
                       "Check that this is the right file, or type this line again.", Cause::Unsupported,
                       positionAt(tree->source, zero));
    }

    if (parse == nullptr)
        return refusal("The arcade is still loading.", "Try again in a moment.", Cause::Unsupported);
    Reading reading{nullptr, parse(*tree)};
    if (firstError(reading.diagnostics)) return reading;
    numberNodes(*tree);
    reading.tree = std::move(tree);
    return reading;
}

Parse parserOf(Language language) {
    switch (language) {
        case Language::Pseudocode: return pseudocode::parse;
        case Language::Python: return fromPart<PagePart::Writing, python::parse>();
        case Language::Outline: return fromPart<PagePart::Writing, outline::parse>();
        case Language::Java: return fromPart<PagePart::Writing, java::parse>();
    }
    return nullptr;
}

}  // namespace

Reading readProgram(std::string_view bytes, Language language) {
    return readWith(parserOf(language), bytes, language);
}

Reading readFragment(std::string_view bytes, Language language) {
    const Parse parse = language == Language::Pseudocode ? pseudocode::parseFragment
                        : language == Language::Java     ? fromPart<PagePart::Writing, java::parseFragment>()
                                                         : parserOf(language);
    return readWith(parse, bytes, language);
}

Language languageOfFile(std::string_view name) {
    if (isJavaFile(name)) return Language::Java;
    const std::string lower = utf8::lower(utf8::repaired(name));
    return lower.ends_with(".py") || lower.ends_with(".py.txt") ? Language::Python : Language::Pseudocode;
}

bool isJavaFile(std::string_view name) {
    const std::string lower = utf8::lower(utf8::repaired(name));
    return lower.ends_with(".java") || lower.ends_with(".java.txt");
}

}  // namespace arcade
