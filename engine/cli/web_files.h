#pragma once

#include <optional>
#include <string_view>

#include "packaging/config.h"

namespace arcade::cli {

// The files of dist/: from `folder` if one is given, or else from beside this program, whether it is
// installed or in the checkout. Says what is wrong before it gives nothing.
std::optional<packaging::Files> readWebFiles(std::optional<std::string_view> folder);

}  // namespace arcade::cli
