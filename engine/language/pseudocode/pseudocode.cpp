#include "language/pseudocode/pseudocode.h"

#include "language/pseudocode/blocks.h"
#include "language/pseudocode/checks.h"
#include "language/pseudocode/lexer.h"
#include "language/pseudocode/resolver.h"
#include "language/pseudocode/slashes.h"
#include "language/pseudocode/statements.h"

namespace arcade::pseudocode {

std::vector<Diagnostic> parse(Tree& tree) {
    Report report;
    std::vector<Token> tokens = tokenize(tree.source);
    rejectDividingSlashes(tokens);
    std::vector<Line> lines = parseLines(std::move(tokens), report);
    if (!report.failed()) buildBlocks(lines, tree, report);
    if (!report.failed()) resolveNames(tree, report);
    if (!report.failed()) checkMeaning(tree, report);
    return report.take();
}

}  // namespace arcade::pseudocode
