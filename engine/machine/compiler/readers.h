#pragma once

#include "machine/code.h"

namespace arcade {

// Sets each routine's `asking`.
void findReaders(Code& code);

}  // namespace arcade
