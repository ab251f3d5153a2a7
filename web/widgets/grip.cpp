#include "web/widgets/grip.h"

#include <cmath>

#include "web/widgets/mirror.h"
#include "web/widgets/ui.h"

namespace arcade::ui {
namespace {

Grip readGrip(mirror::Element& element) {
    element.set("class", "surface grip");
    const mirror::Action* pan = element.action("pan");
    return {pan != nullptr ? pan->point : Vec2{}, element.action("tap") != nullptr, element.hovered(),
            element.held()};
}

}  // namespace

Grip grip(Rect area, std::string_view id) {
    mirror::Element element("div", area, id);
    return readGrip(element.setFlag("aria-hidden", true).set("data-grip", id));
}

void divider(Rect gap, std::string_view label, float whole, float& share) {
    const bool upright = gap.h > gap.w;
    mirror::Element element("div", upright ? gap.centred(24, 56) : gap.centred(56, 24), label);
    const Grip state = readGrip(element);
    share =
        std::clamp(share - (upright ? state.moved.x : state.moved.y) / whole, kLeastShare, kGreatestShare);
    element.control(8).set("role", "separator").set("aria-label", label).setNumber("tabindex", 0);
    element.set("aria-orientation", upright ? "vertical" : "horizontal");
    element.setNumber("aria-valuenow", static_cast<int>(std::lround(share * 100)));
    paint::box(upright ? gap.centred(4, 44) : gap.centred(44, 4),
               state.hovered || state.held ? theme().accent : theme().outline, 2);
}

}  // namespace arcade::ui
