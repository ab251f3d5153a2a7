// Reads any bytes as Python, and runs what reads.

#include "language/decode.h"
#include "language/labels.h"
#include "language/read.h"
#include "machine/runtime.h"
#include "promises.h"

using namespace arcade;
using test::require;

namespace {

void checkTree(const Tree& tree) {
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            require(utf8::isValid(labelOf(tree, stmt)), "a label is valid text");
            forEachExpr(stmt, [&](const Expr& expr) {
                require(expr.span.start.offset <= expr.span.end.offset, "a span runs forwards");
                require(expr.kind != ExprKind::Name || expr.id >= 0, "every name is resolved");
                require(expr.kind != ExprKind::Builtin || pythonRules().findBuiltin(expr.text),
                        "every built-in exists");
            });
        });
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeSource({reinterpret_cast<const char*>(data), size});
    if (size % 4 == 0) test::checkEditing(text, Language::Python);
    if (const Reading reading = readProgram(text, Language::Python); reading.tree) checkTree(*reading.tree);
    const test::Outcome outcome =
        test::outcomeOf(text, Language::Python,
                        {.answers = {"y", "1", "rock", "1.5", ""}, .budget = 2000, .steps = size % 2 == 0});
    test::checkError(text, outcome);
    require(utf8::isValid(outcome.output), "output is valid text");
    return 0;
}
