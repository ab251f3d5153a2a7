#include <cstdlib>

#include "web/widgets/keyed_input.h"
#include "web/widgets/mirror.h"
#include "web/widgets/ui.h"

namespace arcade::ui {

bool dropdown(Rect area, std::string_view label, std::span<const std::string> options, int& selected) {
    mirror::Element element("select", area, label);
    const int count = static_cast<int>(options.size());
    const int before = selected;
    if (const mirror::Action* change = element.action("change"); change != nullptr && count > 0)
        selected = std::clamp(std::atoi(change->text.c_str()), 0, count - 1);
    element.control(10).set("aria-label", label).setNumber("value", selected).open();
    for (int i = 0; i < count; i++) mirror::Element("option", area).setNumber("value", i).text(options[i]);
    mirror::close();

    paint::box(area, element.hovered() ? theme().raised : theme().sunken, 10);
    paint::outline(area, theme().outline, 10);
    Rect inner = area.inset(10, 0);
    paint::icon(Icon::Down, inner.cutRight(16, 4), theme().muted);
    if (selected >= 0 && selected < count) paint::text(inner, options[selected], {14, Typeface::Bold});
    return selected != before;
}

InputResult textInput(Rect area, std::string_view label, std::string& value, const InputOptions& options) {
    const KeyedInputResult result = keyedInput(area, label, value, options, {}, {});
    return {result.changed, result.submitted};
}

KeyedInputResult keyedInput(Rect area, std::string_view label, std::string& value,
                            const InputOptions& options, std::string_view keys,
                            std::string_view description) {
    mirror::Element element("input", area,
                            std::string("text:").append(options.id.empty() ? label : options.id));
    const mirror::Action* change = element.action("change");
    if (change != nullptr) value = change->text;
    element.control(10).set("type", "text").set("aria-label", label).set("autocomplete", "off");
    element.set("autocapitalize", "off").setFlag("spellcheck", false).set("enterkeyhint", "go");
    element.setNumber("maxlength", options.maxLength).set("value", value);
    if (!options.placeholder.empty()) element.set("placeholder", options.placeholder);
    if (options.numeric) element.set("inputmode", "decimal");
    if (!keys.empty()) element.set("data-keys", keys).set("aria-description", description);
    const mirror::Action* key = element.action("key");
    return {{change != nullptr, element.action("submit") != nullptr}, key != nullptr ? key->text : ""};
}

}  // namespace arcade::ui
