#include <cmath>

#include "web/widgets/mirror.h"
#include "web/widgets/ui.h"

namespace arcade::ui {
namespace {

constexpr float kButtonIcon = 20;
constexpr float kIconGap = 6;
constexpr float kButtonRadius = 12;
constexpr TextStyle kButtonText{.size = 15, .face = Typeface::Bold};

Interaction interact(mirror::Element& element, bool disabled, std::optional<bool> on) {
    if (on) element.setFlag("aria-pressed", *on);
    // Unlike `disabled`, this lets a button keep the focus while it cannot be pressed.
    if (disabled) {
        element.setFlag("aria-disabled", true);
        return {.focused = element.focused()};
    }
    return {element.action("click") != nullptr, element.hovered(), element.held(), element.focused()};
}

float contentWidth(std::string_view label, Icon icon, const TextStyle& style) {
    const float iconWidth = icon == Icon::None ? 0 : kButtonIcon + (label.empty() ? 0 : kIconGap);
    return iconWidth + paint::textWidth(label, style);
}

// An icon and a label, centred together.
void paintContent(Rect area, std::string_view label, Icon icon, Color ink, float size) {
    TextStyle style{size, Typeface::Bold, ink};
    const float room = area.w - (label.empty() ? 0 : area.w < 80 ? 4 : 10);
    style = paint::shrunkToFit(label, room - (icon == Icon::None ? 0 : kButtonIcon + kIconGap), style, 12);
    Rect content = area.centred(std::min(room, contentWidth(label, icon, style)), area.h);
    if (icon != Icon::None) paint::icon(icon, content.cutLeft(kButtonIcon, kIconGap), ink);
    paint::text(content, label, style);
}

void paintStacked(Rect area, std::string_view label, Icon icon, Color ink) {
    area = area.centred(area.w, std::min(area.h - 2, 36.0F));
    paint::icon(icon, area.cutTop(area.h - 16), ink);
    paint::text(area, label, paint::shrunkToFit(label, area.w - 2, {12, Typeface::Bold, ink, Align::Centre}));
}

// A key with a lip, which sinks when pressed. Returns its face.
Rect paintKey(Rect area, Color face, Color lip, const Interaction& state, float radius) {
    constexpr float kDepth = 3;
    const float sunk = state.held ? kDepth - 1 : 0;
    const Rect top{area.x, area.y + sunk, area.w, area.h - kDepth};
    if (state.hovered) face = mix(face, kWhite, theme().dark ? 0.08F : 0.3F);
    paint::box({area.x, top.y + 1, area.w, area.h - sunk - 1}, lip, radius);
    paint::box(top, Brush::vertical(top, mix(face, kWhite, theme().dark ? 0.06F : 0.3F), face), radius);
    return top;
}

struct OptionRoles {
    std::string_view group;
    std::string_view option;
    std::string_view state;
};

// Each option's width is in proportion to its content. Without room for all the labels, they are stacked
// under their icons, or, if the bar is too low for that, only the chosen option keeps its label.
struct OptionLayout {
    enum class Style : std::uint8_t { Beside, Stacked, Icons };

    OptionLayout(Rect area, std::span<const Option> options, int selected) {
        constexpr float kPadding = 14;
        float total = 0;
        bool icons = true;
        for (const Option& option : options) {
            total += widths.emplace_back(contentWidth(option.label, option.icon, kButtonText) + kPadding);
            icons = icons && option.icon != Icon::None;
        }
        if (total > area.w && icons) {
            style = area.h >= 42 ? Style::Stacked : Style::Icons;
            total = 0;
            for (std::size_t i = 0; i < widths.size(); i++) {
                if (style == Style::Stacked) {
                    widths[i] -= kButtonIcon;
                } else if (static_cast<int>(i) != selected) {
                    widths[i] = kButtonIcon + kPadding;
                }
                total += widths[i];
            }
        }
        const float spare = (area.w - total) / static_cast<float>(widths.size());
        for (float& width : widths) width = spare > 0 ? width + spare : width * area.w / total;
    }

    Style style = Style::Beside;
    std::vector<float> widths;
};

bool optionBar(Rect area, std::string_view label, std::span<const Option> options, int& selected,
               const OptionRoles& roles, bool prominent) {
    const Theme& t = theme();
    const float radius = prominent ? 14 : kButtonRadius;
    paint::box(area, prominent && !t.dark ? t.card : t.sunken, radius);
    paint::outline(area, t.hairline, radius);
    mirror::Element("div", area, label).set("role", roles.group).set("aria-label", label).open();

    Rect rest = area.inset(3);
    const int shown = selected;
    const bool anyShown = shown >= 0 && shown < static_cast<int>(options.size());
    const OptionLayout layout(rest, options, shown);
    if (anyShown) {
        float left = 0;
        for (int i = 0; i < shown; i++) left += layout.widths[i];
        const Rect pill{rest.x + glide("left", left), rest.y, glide("width", layout.widths[shown]), rest.h};
        paint::box(pill, prominent ? t.primary : t.accentSoft, radius - 3);
        if (!prominent || !t.dark) paint::outline(pill, t.series[0], radius - 3, 1.5F);
    }
    for (int i = 0; i < static_cast<int>(options.size()); i++) {
        const Option& option = options[i];
        Rect cell = rest.cutLeft(layout.widths[i]);
        const bool chosen = i == shown;
        const bool named = chosen || layout.style != OptionLayout::Style::Icons;
        mirror::Element element("button", cell);
        element.set("role", roles.option).setFlag(roles.state, chosen).text(option.label);
        if (chosen || (i == 0 && !anyShown)) {
            element.control(radius - 3);
        } else {
            element.setNumber("tabindex", -1);
        }
        if (!named) element.set("title", option.label);
        if (element.action("click") != nullptr) selected = i;

        if (element.hovered() && !chosen) paint::box(cell, t.raised, radius - 3);
        const Color ink = chosen ? (prominent ? t.onPrimary : t.text) : element.hovered() ? t.text : t.muted;
        if (layout.style == OptionLayout::Style::Stacked) {
            paintStacked(cell, option.label, option.icon, ink);
        } else {
            paintContent(cell, named ? option.label : "", option.icon, ink, prominent ? 15 : 14);
        }
    }
    mirror::close();
    return selected != shown;
}

}  // namespace

float buttonWidth(std::string_view label, const ButtonOptions& options) {
    return options.iconOnly ? kControlHeight : std::ceil(contentWidth(label, options.icon, kButtonText)) + 28;
}

bool button(Rect area, std::string_view label, const ButtonOptions& options) {
    const float radius = std::min(kButtonRadius, area.h / 3);
    mirror::Element element("button", area, options.id.empty() ? label : options.id);
    element.control(radius).text(label);
    if (options.iconOnly) element.set("title", label);
    const Interaction state = interact(element, options.disabled, options.on);
    if (!paint::visible(area)) return state.clicked;

    const Theme& t = theme();
    Color ink = options.look == Look::Danger ? t.bad : t.text;
    if (options.disabled) {
        if (options.look != Look::Quiet) paint::box(area, t.raised.faded(0.5F), radius);
        ink = mix(t.muted, t.card, 0.45F);
    } else if (options.on.value_or(false)) {
        paint::box(area, t.accentSoft, radius);
        paint::outline(area, t.series[0], radius, 1.5F);
        ink = t.accent;
    } else if (options.look == Look::Quiet) {
        if (state.hovered || state.held) paint::box(area, t.text.faded(state.held ? 0.16F : 0.09F), radius);
    } else if (options.look == Look::Primary) {
        area = paintKey(area, t.primary, rgb(0xb8740a), state, radius);
        ink = t.onPrimary;
    } else {
        const Color face = options.look == Look::Danger ? t.badSoft : t.raised;
        area = paintKey(area, face, t.dark ? mix(face, kBlack, 0.5F) : mix(face, t.outline, 0.45F), state,
                        radius);
        // In high contrast even a hairline is solid, and the edge is all that shows a button.
        paint::outline(area, t.hairline == t.outline ? t.outline : t.outline.faded(0.3F), radius);
    }
    if (options.caption.empty()) {
        paintContent(area, options.iconOnly ? "" : label, options.icon, ink,
                     area.h >= 46 ? 18 : kButtonText.size);
    } else if (contentWidth(options.caption, options.icon, kButtonText) + 10 <= area.w) {
        paintContent(area, options.caption, options.icon, ink, kButtonText.size);
    } else {
        paintStacked(area, options.caption, options.icon, ink);
    }
    return state.clicked;
}

Interaction hotspot(Rect area, std::string_view label, const HotspotOptions& options) {
    mirror::Element element(options.pointerOnly ? "div" : "button", area,
                            options.id.empty() ? label : options.id);
    if (options.pointerOnly) {
        element.set("class", "hotspot").setFlag("aria-hidden", true);
    } else {
        element.control(options.radius).text(label);
        if (!options.description.empty()) element.set("aria-description", options.description);
    }
    return interact(element, options.disabled, options.on);
}

bool tabs(Rect area, std::string_view label, std::span<const Option> options, int& selected) {
    return optionBar(area, label, options, selected, {"tablist", "tab", "aria-selected"}, area.h >= 44);
}

bool choice(Rect area, std::string_view label, std::span<const Option> options, int& selected) {
    return optionBar(area, label, options, selected, {"radiogroup", "radio", "aria-checked"}, false);
}

bool checkbox(Rect area, std::string_view label, bool& checked) {
    mirror::Element element("button", area, label);
    const bool clicked = element.action("click") != nullptr;
    if (clicked) checked = !checked;
    element.control(8).set("role", "checkbox").setFlag("aria-checked", checked).text(label);

    const Rect box = area.cutLeft(24, 8).centred(22, 22);
    paint::box(box, checked ? theme().primary : element.hovered() ? theme().raised : theme().sunken, 7);
    paint::outline(box, checked ? theme().series[0] : theme().outline, 7, 2);
    if (checked) paint::icon(Icon::Check, box.inset(2), theme().onPrimary);
    paint::text(area, label, paint::shrunkToFit(label, area.w, {.size = 15}, 12));
    return clicked;
}

}  // namespace arcade::ui
