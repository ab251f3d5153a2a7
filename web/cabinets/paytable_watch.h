#pragma once

#include <memory>

#include "odds/paytable.h"
#include "web/app/workspace.h"

namespace arcade::cabinets {

// Keeps the paytable of whatever program is being played.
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
    std::unique_ptr<PaytableFinder> finder_;
    bool found_ = false;
};

}  // namespace arcade::cabinets
