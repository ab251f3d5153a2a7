#pragma once

#include <string>

namespace arcade::test {

// The absolute path of the checkout, with no slash at its end.
std::string sourceDir();

}  // namespace arcade::test
