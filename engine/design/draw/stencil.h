#pragma once

// What is typed into a shape, as lines of text.

#include <string>
#include <string_view>

#include "design/gestures.h"

namespace arcade::design {

struct Stencil {
    Form form = Form::Action;
    std::string first;       // A step, or a block's first line. Empty if there is only a definition.
    std::string closer;      // Empty for a step.
    std::string definition;  // The lines of a new subroutine.
    std::string refusal;
};

Stencil stencilFor(const Tree& tree, Form form, std::string_view words);
// New words for a step. An input or an output keeps its shape, unless they are plainly another kind of step.
Stencil stencilInPlaceOf(const Tree& tree, const Stmt& step, std::string_view words);

}  // namespace arcade::design
