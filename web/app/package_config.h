#pragma once

#include <string_view>

#include "packaging/config.h"
#include "web/app/panel.h"

namespace arcade {

// As the address and a package spell it.
std::string_view viewName(View view);

struct PackageConfig : packaging::Config {
    // False for the whole arcade, whose address may narrow it, and which can make and open links.
    bool packaged = false;

    bool allows(View view) const;
};

}  // namespace arcade
