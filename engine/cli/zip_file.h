#pragma once

#include <string>

#include "packaging/config.h"

namespace arcade::cli {

// False if the file could not be written.
bool writeZip(const std::string& path, const packaging::Files& files);

}  // namespace arcade::cli
