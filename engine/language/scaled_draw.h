#pragma once

#include <optional>

#include "language/tree.h"

namespace arcade {

// `int(random(0.0, 1.0) * count + lowest)` is how some courses pick a whole number. It is read as one
// whole-number draw, so that odds can enumerate it.
struct ScaledDraw {
    const Expr* count;
    const Expr* lowest;  // Null where nothing is added.
};

// Recognises that form, in any language, with the operands in any order, where they draw and call nothing.
std::optional<ScaledDraw> asScaledDraw(const Expr& expr);

}  // namespace arcade
