#pragma once

#include <string>
#include <string_view>

#include "packaging/package.h"

namespace arcade::packaging {

// The imsmanifest.xml for these files, which launches index.html.
std::string scormManifest(Format format, std::string_view title, const Files& files);

}  // namespace arcade::packaging
