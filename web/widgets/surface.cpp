#include "web/widgets/surface.h"

#include "web/widgets/canvas.h"
#include "web/widgets/mirror.h"

namespace arcade::ui {
namespace {

void zoomAbout(Camera& camera, float factor, Vec2 fixed) {
    const float zoom =
        std::clamp(camera.zoom * factor, std::min(camera.minZoom, camera.zoom), camera.maxZoom);
    camera.offset = fixed - (fixed - camera.offset) * (zoom / camera.zoom);
    camera.zoom = zoom;
}

Rect onSurface(const Camera& camera, Rect content) {
    return {camera.offset.x + content.x * camera.zoom, camera.offset.y + content.y * camera.zoom,
            content.w * camera.zoom, content.h * camera.zoom};
}

void keepInSight(Camera& camera, Rect content, Rect area) {
    constexpr float kShown = 60;
    const Rect shown = onSurface(camera, content);
    camera.offset.x += std::max(0.0F, kShown - shown.right()) - std::max(0.0F, shown.x - (area.w - kShown));
    camera.offset.y += std::max(0.0F, kShown - shown.bottom()) - std::max(0.0F, shown.y - (area.h - kShown));
}

std::optional<Vec2> tapOn(const mirror::Element& element) {
    const mirror::Action* tap = element.action("tap");
    return tap != nullptr ? std::optional(paint::fromPage(tap->point)) : std::nullopt;
}

std::optional<Vec2> pointerOn(const mirror::Element& element) {
    return element.pointer() ? std::optional(paint::fromPage(*element.pointer())) : std::nullopt;
}

}  // namespace

void Camera::fit(Rect content, Rect area) {
    const Rect room = area.inset(8);
    zoom = std::min({1.0F, room.w / std::max(1.0F, content.w), room.h / std::max(1.0F, content.h)});
    zoom = std::max(zoom, 0.01F);
    offset = Vec2{area.w, area.h} * 0.5F - content.centre() * zoom;
}

void Camera::zoomBy(float factor, Rect area) {
    zoomAbout(*this, factor, Vec2{area.w, area.h} * 0.5F);
}

void Camera::reveal(Rect content, Rect area, float margin) {
    const Rect shown = onSurface(*this, content).inset(-margin);
    offset.x -= std::min(shown.x, std::max(0.0F, shown.right() - area.w));
    offset.y -= std::min(shown.y, std::max(0.0F, shown.bottom() - area.h));
}

Surface::Surface(Rect area, std::string_view label, Camera& camera, Rect content) {
    mirror::Element element("div", area, std::string("surface").append(label));
    element.control(12).set("role", "group").set("class", "surface").set("aria-label", label);
    element.set("aria-description", "Arrow keys move it, plus and minus zoom, and 0 fits it.");
    element.setNumber("tabindex", 0).open();
    if (const mirror::Action* pan = element.action("pan")) {
        camera.offset = camera.offset + pan->point;
        moved = true;
    }
    if (const mirror::Action* zoom = element.action("zoom")) {
        zoomAbout(camera, zoom->amount, paint::fromPage(zoom->point) - area.topLeft());
        moved = true;
    }
    fitAsked = element.action("fit") != nullptr;
    keepInSight(camera, content, area);
    clip_.emplace(area);
    transform_.emplace(area.topLeft() + camera.offset, camera.zoom);
    clicked = tapOn(element);
    hovered = pointerOn(element);
}

Surface::~Surface() {
    mirror::close();
}

PadInput pad(Rect area, std::string_view label, std::string_view keys) {
    mirror::Element element("div", area, std::string("pad").append(label));
    // A screen reader passes keys on only to an application.
    element.control(8).set("role", keys.empty() ? "group" : "application").set("class", "pad");
    element.set("aria-label", label).set("data-keys", keys).setNumber("tabindex", 0);
    const mirror::Action* key = element.action("key");
    return {tapOn(element), pointerOn(element), key != nullptr ? key->text : ""};
}

}  // namespace arcade::ui
