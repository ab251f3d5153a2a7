#pragma once

// What Python provides, as far as reading needs to know. engine/machine/python holds the meaning.

#include <optional>
#include <string_view>
#include <vector>

#include "language/tree.h"

namespace arcade::python {

struct LibraryFunction {
    std::string_view name;     // As in "len", "random.choice", or ".upper" for a method.
    std::string_view builtin;  // Its name in the tree. Pseudocode's is used where it has the same job.
    // One word for each parameter, not counting a method's receiver:
    //   _     given by position only        name  by position or by name      =name  by name only
    //   *     any number, by position       **    any number, by name
    // A ? at the end marks an optional one. A ~ at the start marks one whose items are all read at once.
    std::vector<std::string_view> parameters;
};

std::vector<LibraryFunction> libraryFunctions();
std::optional<LibraryFunction> findLibraryFunction(std::string_view name);
std::optional<Expr> libraryConstant(std::string_view name, const Span& span);
bool isModule(std::string_view name);
bool isTypeName(std::string_view name);

// Real parts of Python that are not provided, and so are refused rather than treated as slips.
bool isMissingBuiltin(std::string_view name);
bool isMissingAttribute(std::string_view name);

// Whether CPython would find a built-in or an import under a global's name, before that is first assigned.
bool hidesProvidedName(const Tree& tree, std::string_view name);

// `os.system` accepts only these commands, and does nothing with them.
bool clearsScreen(std::string_view command);
constexpr const char* kOtherCommand = "A system command other than clearing the screen";

bool isException(std::string_view name);
std::vector<std::string_view> exceptionsCaughtBy(std::string_view name);

// Whether a built-in, by its name in the tree, does anything but give a value or fail.
bool hasEffects(std::string_view builtin);
// Whether a resolved expression calls no routine, and no built-in with effects.
bool isQuiet(const Expr& expr);

}  // namespace arcade::python
