#pragma once

// What Python provides, as far as reading needs to know. engine/machine/python holds the meaning.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/builtins.h"
#include "language/tree.h"

namespace arcade::python {

inline const Signature* findLibraryFunction(std::string_view spelling) {
    return findSignature(Language::Python, spelling);
}
std::optional<Expr> libraryConstant(std::string_view name, const Span& span);
bool isModule(std::string_view name);
bool isTypeName(std::string_view name);
// Whether it is a word such as `endif`, with which pseudocode closes a block.
bool isCloser(std::string_view name);

// Real parts of Python that are not provided, and so are refused rather than treated as slips.
bool isMissingBuiltin(std::string_view name);
bool isMissingAttribute(std::string_view name);
// What to try, if a name with no value only lacks its import or its capital. Otherwise it is empty.
std::string adviceOnLibraryName(std::string_view name);
// What to try, if a function such as `random.ranint` is in no Python.
std::optional<std::string> adviceIfMisspelt(std::string_view path);

// Whether CPython would find a built-in or an import under a global's name, before that is first assigned.
bool hidesProvidedName(const Tree& tree, std::string_view name);

constexpr const char* kOtherCommand = "A system command other than clearing the screen";

// The number in a terminal's code for one of termcolor's or colorama's names, in lower case and without
// underscores: 31 for "red" and 91 for "lightred". A background's is ten more.
std::optional<int> colourCode(std::string_view name);

bool isException(std::string_view name);
std::vector<std::string_view> exceptionsCaughtBy(std::string_view name);

// Whether a resolved expression calls no routine, and no built-in with effects.
bool isQuiet(const Expr& expr);

}  // namespace arcade::python
