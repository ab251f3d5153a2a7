#include "web/app/package_config.h"

namespace arcade {

std::string_view viewName(View view) {
    return view < View::Play ? ""
                             : packaging::kViewNames[static_cast<int>(view) - static_cast<int>(View::Play)];
}

bool PackageConfig::allows(View view) const {
    // A program cannot be watched or changed without somewhere to play it.
    const bool implied = view == View::Play && (allowsView("inside") || allowsView("edit"));
    return view < View::Play || implied || allowsView(viewName(view));
}

}  // namespace arcade
