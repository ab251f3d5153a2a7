#pragma once

// What each name can stand for in each function, by Python's rule that binding a name anywhere in a function
// makes it local throughout.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "language/python/nodes.h"
#include "language/tree.h"

namespace arcade::python {

struct Meaning {
    RoutineId owner = kMainRoutine;
    VariableId variable = -1;
    RoutineId routine = -1;
    ClassId type = -1;
    std::string imported;  // Such as "random.choice".
    // The stretches of source, as offsets, in which that import is sure to have run.
    std::vector<std::pair<int, int>> importedWithin;

    std::optional<Expr> refusal;  // For a name whose module or definition is not supported.

    mutable std::optional<bool> precedesEveryCall;  // Set once that has been checked.

    bool isImportedAt(int offset) const;
    // A function at the left margin whose name is a variable's too. See reused_imports.cpp.
    bool isReusedFunction() const {
        return routine >= 0 && variable >= 0 && owner == kMainRoutine && imported.empty();
    }
};

struct Scope {
    RoutineId parent = -1;
    std::map<std::string, Meaning> names;
    std::map<std::string, RoutineId> declared;  // The owners of names that are `global` or `nonlocal`.
    std::map<std::string, int> firstUses;       // As offsets. Found only where something is declared.
    bool importsEverything = false;
    std::optional<Expr> refusalOfUnknown;  // For the names that an unsupported module's `import *` may bring.
};

class Scopes {
public:
    Scopes(Tree& tree, Problems& problems);

    // Null for a name that the program never binds.
    const Meaning* find(RoutineId routine, const std::string& name) const;
    const Scope& operator[](RoutineId routine) const { return scopes_[routine]; }

    bool refusesAnyName() const { return refusesAnyName_; }
    // Whether a later `def` takes its name before anything could have called it.
    bool isReplaced(RoutineId routine) const { return replaced_.contains(routine); }

    VariableId newVariable(const Expr& name, RoutineId routine, bool hidden);
    // Makes it a variable of that routine, or the global that the routine says it is.
    VariableId bindVariable(RoutineId routine, const Expr& name);

private:
    RoutineId ownerOf(RoutineId routine, const std::string& name) const;
    Meaning& bind(RoutineId routine, const std::string& name);
    void collect(RoutineId routine, const Block& block, int end, int importsEnd);
    void collectTarget(RoutineId routine, const Expr& target);
    void collectImport(RoutineId routine, const Expr& bound, const std::string& path, int end);
    void collectRefusal(RoutineId routine, const std::string& name, const Expr& refusal);
    void declare(RoutineId routine, const Stmt& stmt);

    Tree& tree_;
    Problems& problems_;
    std::vector<Scope> scopes_;
    bool refusesAnyName_ = false;
    bool mainUsesOwn_ = false;  // So far, the main program has named one of its functions or classes.
    std::set<RoutineId> replaced_;
};

}  // namespace arcade::python
