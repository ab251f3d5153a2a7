#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "odds/paytable.h"
#include "web/app/workspace.h"

namespace arcade::cabinets {

// Each call does a slice of the work, and the last gives the paytable.
using PaytableSearch = std::function<std::optional<Paytable>()>;

// Keeps the paytable of whatever program is being played: the one that the build found for it, or else from a
// search.
class PaytableWatch {
public:
    // Call it on each pass. The work is done in slices.
    void follow(Workspace& workspace);
    // Null until it has been worked out, and if it cannot be.
    const Paytable* table() const;
    // Says why there is none.
    void explain(Column& column) const;

private:
    std::shared_ptr<const Tree> tree_;
    Binding binding_;
    PaytableSearch search_;
    std::optional<Paytable> found_;
};

// For tools/paytables.mjs: a line for each shipped game that has a paytable, with its key, a tab and its
// text.
std::string searchShippedPaytables();

}  // namespace arcade::cabinets
