#include "language/java/files.h"
#include "language/java/model/classes.h"
#include "language/java/syntax/lexer.h"
#include "language/mend/edits.h"
#include "language/spelling.h"
#include "text/word_lists.h"

namespace arcade::mend {

std::vector<Edit> javaEdits(std::string_view source, const Diagnostic& slip) {
    const auto start = static_cast<std::size_t>(slip.span.start.offset);
    const std::string line = " on line " + std::to_string(slip.span.start.line);
    std::vector<Edit> edits;
    const auto add = [&](std::size_t at, std::size_t size, std::string_view text, std::string what) {
        edits.push_back({static_cast<int>(edits.size()), at, size, std::string(text), slip.span.start.line,
                         std::move(what)});
    };
    if (slip.span.start == slip.span.end) {
        for (const std::string_view mark : piecesOf("; ) ); ] } , +"))
            add(start, 0, mark, "add " + quoted(mark) + line);
        return edits;
    }

    const std::string_view written = source.substr(start, slip.span.end.offset - start);
    if (const java::ClassInfo* named = java::library().named(written)) {
        const std::string import = "import " + java::fullName(*named, '.') + ";";
        add(java::startOfFile(source, start), 0, import + " ", "add " + quoted(import) + " at the top");
    }
    if (written == "}") add(start, 1, "", "remove " + quoted(written) + line);
    const std::string_view meant = suggestionIn(slip.advice);
    if (meant.empty()) return edits;
    for (const java::Token& token : java::tokenize(written).tokens) {
        if (token.isName() && token.text != meant && !java::surelyMeant(token.text, {meant}).empty())
            add(start + token.span.start.offset, token.text.size(), meant,
                "change " + quoted(token.text) + " to " + quoted(meant) + line);
    }
    return edits;
}

}  // namespace arcade::mend
