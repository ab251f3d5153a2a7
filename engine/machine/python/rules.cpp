#include <algorithm>

#include "language/parts.h"
#include "language/python/library.h"
#include "language/spelling.h"
#include "language/whole_tree.h"
#include "machine/python/values.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::python {
namespace {

const Builtin* findBuiltin(std::string_view name) {
    for (const auto table :
         {systemBuiltins, conversionBuiltins, formattingBuiltins, randomBuiltins, listBuiltins, textBuiltins,
          iterationBuiltins, keyedBuiltins, itemBuiltins, numberBuiltins, operatorBuiltins, counterBuiltins,
          objectBuiltins, fileBuiltins, regexBuiltins}) {
        for (const Builtin& builtin : table()) {
            if (builtin.name == name) return &builtin;
        }
    }
    return nullptr;
}

std::string adviceOnUnset(const Tree& tree, const std::string& name) {
    std::vector<std::string_view> given;
    const auto note = [&](const Expr& part) {
        if (part.kind == ExprKind::Name) given.push_back(part.text);
    };
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        for (const Expr& target : stmt.targets) forEachExpr(target, note);
    });
    if (std::ranges::count(given, name) > 0)
        return phrase({"Give it one before this line runs, such as ", name, " = 0."});
    if (std::string advice = arcade::python::adviceOnLibraryName(name); !advice.empty()) return advice;
    if (std::string meant = didYouMean(name, given); !meant.empty()) return meant;
    return phrase({"If it is text, put it in quotation marks: \"", name,
                   "\". Otherwise, check its spelling, or give it a value first."});
}

void failUnset(Runtime& runtime, const Tree& tree, const Variable& variable) {
    const std::string& name = variable.name;
    const std::string message = name + " has no value yet.";
    const std::string advice = adviceOnUnset(tree, name);
    if (variable.routine != kMainRoutine) {
        runtime.raise(
            "UnboundLocalError",
            phrase({"cannot access local variable '", name, "' where it is not associated with a value"}),
            message,
            "A name that a function assigns is that function's own. To change the main program's, start "
            "the function with: global " +
                name);
    } else if (hidesProvidedName(tree, name)) {
        unsupported(runtime, phrase({"Reading ", name, " while it still means Python's own ", name}), advice);
    } else {
        const bool closer = isCloser(name);
        runtime.raise("NameError", phrase({"name '", name, "' is not defined"}),
                      closer ? phrase({"Python has no ", name, "."}) : message, closer ? kNoClosers : advice);
    }
}

constexpr Rules kRules = {
    .findBuiltin = findBuiltin,
    .unary = unary,
    .binary = binary,
    .update = update,
    .truth = [](Runtime&, Value value) { return Value::ofBoolean(isTrue(value)); },
    .item = item,
    .setItem = setItem,
    .iterable = iterable,
    .unpack = unpack,
    .show = show,
    .failUnset = failUnset,
    .nextItem = nextItem,
    .failMember = failMember,
};

}  // namespace
}  // namespace arcade::python

const arcade::Rules& arcade::pythonRules() {
    // Never null, since whatever asks has a Python tree, which only that part can make.
    return *fromPart<PagePart::Writing, &python::kRules>();
}
