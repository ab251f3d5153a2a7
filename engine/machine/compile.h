#pragma once

#include <memory>
#include <vector>

#include "language/diagnostic.h"
#include "language/tree.h"

namespace arcade {

struct Code;

// Code pays only for the stops and reports that it is compiled with.
struct CompileOptions {
    bool steps = false;         // Stop before every Step.
    std::vector<bool> watched;  // By VariableId: report its changes to the Observer. May be short or empty.
};

struct Compilation {
    std::shared_ptr<const Code> code;  // Null if the program is too large for the machine.
    Diagnostic error;
};

Compilation compile(std::shared_ptr<const Tree> tree, const CompileOptions& options = {});

}  // namespace arcade
