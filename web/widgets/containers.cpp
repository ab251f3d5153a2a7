#include <cmath>

#include "web/widgets/canvas.h"
#include "web/widgets/mirror.h"
#include "web/widgets/ui.h"

namespace arcade::ui {
namespace {

constexpr float kScrollBar = 12;

// How far to scroll along one axis to bring [start, end] inside [low, high]. The start wins if it cannot all
// fit.
float distanceToShow(float start, float end, float low, float high) {
    return std::min(start - low, std::max(0.0F, end - high));
}

}  // namespace

Group::Group(Rect area, Role role, std::string_view label, std::string_view id) {
    constexpr std::string_view kRoles[] = {"group",    "region", "main",    "banner",
                                           "tabpanel", "list",   "listitem"};
    const std::string_view name = kRoles[static_cast<int>(role)];
    mirror::Element element("div", area, std::string(name).append(id.empty() ? label : id));
    element.set("role", name).set("class", "group");
    if (!label.empty()) element.set("aria-label", label);
    element.open();
}

Group::~Group() {
    mirror::close();
}

// Its memory holds the scroll position, the size of the area when it last overflowed, and a count of the
// times that the program has moved it.
ScrollArea::ScrollArea(Rect area, std::string_view label, float padding) : area_(area), padding_(padding) {
    mirror::Element element("div", area, std::string("scroll").append(label));
    id_ = element.id();
    const mirror::Memory& memory = mirror::memory(id_);
    scrolled_ = memory.position;
    element.set("role", "group").set("class", "scroll").set("aria-label", label).open(scrolled_);
    const float gutter = memory.size == Vec2{area.w, area.h} ? std::max(padding, kScrollBar) : padding;
    column = {area.x + padding - scrolled_.x, area.y + padding - scrolled_.y, area.w - padding - gutter};
    clip_.emplace(area);
}

void ScrollArea::reveal(Rect part) {
    const Vec2 distance{contentWidth_ > 0 ? distanceToShow(part.x, part.right(), area_.x, area_.right()) : 0,
                        distanceToShow(part.y, part.bottom(), area_.y, area_.bottom())};
    mirror::memory(id_).position = scrolled_ + distance;
}

ScrollArea::~ScrollArea() {
    const float height = column.y - column.gap + padding_ + scrolled_.y - area_.y;
    const float width = contentWidth_ + 2 * padding_;
    const Vec2 spare{width > area_.w + 1 ? width - area_.w : 0, height > area_.h + 1 ? height - area_.h : 0};
    const float scrollBar = spare.x > 0 ? kScrollBar : 0;

    mirror::Memory& memory = mirror::memory(id_);
    const Vec2 wanted{std::clamp(memory.position.x, 0.0F, spare.x + scrollBar),
                      std::clamp(memory.position.y, 0.0F, spare.y + scrollBar)};
    memory.position = scrolled_;
    // The browser rounds a position, so a small difference is no reason to move.
    if (std::fabs(wanted.x - scrolled_.x) > 1.5F || std::fabs(wanted.y - scrolled_.y) > 1.5F) {
        memory.position = {std::round(wanted.x), std::round(wanted.y)};
        memory.count++;
        requestFrame();
    }
    if (spare.y > 0 && memory.size != Vec2{area_.w, area_.h}) {
        memory.size = {area_.w, area_.h};
        if (padding_ < kScrollBar) requestFrame();
    }

    const auto pair = [](float x, float y) {
        return std::to_string(std::lround(x)) + " " + std::to_string(std::lround(y));
    };
    mirror::setOnParent("extent", pair(spare.x > 0 ? width : 0, spare.y > 0 ? height : 0));
    mirror::setOnParent("scroll",
                        std::to_string(memory.count) + " " + pair(memory.position.x, memory.position.y));
    if (spare != Vec2{}) mirror::setOnParent("tabindex", "0");
    mirror::close();
}

Modal::Modal(std::string_view title, bool& open, float width) {
    constexpr float kPadding = 20;
    constexpr float kTitleHeight = 52;
    paint::pushOverlay();
    mirror::openRoot();
    mirror::Element backdrop("div", screen(), std::string("modal").append(title));
    backdrop.set("class", "backdrop").open();
    if (backdrop.action("dismiss") != nullptr) open = false;

    // The height is that of the last pass, so a new dialog's first pass only measures.
    const float contentHeight = mirror::memory(backdrop.id()).size.y;
    const Rect room = screen().inset(8);
    Rect area = room.centred(std::min(width, room.w), std::min(room.h, kTitleHeight + contentHeight));
    if (contentHeight == 0) area.y = room.bottom() + 100;
    paint::box(screen(), rgb(0x0a0720).faded(theme().dark ? 0.7F : 0.5F));
    card(area, 20);
    mirror::Element("div", area)
        .set("role", "dialog")
        .setFlag("aria-modal", true)
        .set("aria-label", title)
        .setNumber("tabindex", -1)
        .open();

    Rect bar = area.cutTop(kTitleHeight).inset(8, 0).moved(0, 2);
    const Rect closeArea = bar.cutRight(kControlHeight).centred(kControlHeight, kControlHeight);
    bar.cutLeft(kPadding - 8);
    heading(bar, title);
    if (button(closeArea, "Close", {.look = Look::Quiet, .icon = Icon::Close, .iconOnly = true}))
        open = false;
    area.cutBottom(kPadding - 4);
    body_.emplace(area.inset(kPadding - kScrollBar, 0), title, kScrollBar);
    top_ = column().y;
}

Modal::~Modal() {
    const float height = std::ceil(column().y - column().gap - top_) + 2 * kScrollBar + 16;
    body_.reset();
    mirror::close();
    float& remembered = mirror::memory(mirror::parentId()).size.y;
    if (std::fabs(remembered - height) > 1) {
        remembered = height;
        requestFrame();
    }
    mirror::close();
    mirror::close();
    paint::popOverlay();
}

void htmlSlot(Rect area, std::string_view name) {
    mirror::Element("div", area, name).set("class", "slot").set("data-slot", name);
}

}  // namespace arcade::ui
