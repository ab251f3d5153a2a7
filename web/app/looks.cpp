#include "web/app/looks.h"

#include <algorithm>

#include "text/numbers.h"
#include "web/platform/bridge.h"
#include "web/widgets/runtime.h"
#include "web/widgets/ui.h"

namespace arcade {

Looks Looks::of(const App& app) {
    const std::int64_t percent = parseInteger(app.recall("text-size")).value_or(100);
    return {static_cast<int>(std::clamp<std::int64_t>(percent, 100, 200)), app.recall("wide-spacing") == "on",
            app.recall("high-contrast") == "on", app.recall("folded") == "on"};
}

void Looks::save(App& app) const {
    app.remember("text-size", textPercent == 100 ? "" : std::to_string(textPercent));
    app.remember("wide-spacing", wideSpacing ? "on" : "");
    app.remember("high-contrast", highContrast ? "on" : "");
    app.remember("folded", cabinetFolded ? "on" : "");
    ui::requestFrame();
}

void applyLooks(const App& app) {
    const Looks looks = Looks::of(app);
    const Settings::Theme chosen = app.settings().theme;
    ui::useTheme(
        chosen == Settings::Theme::System ? ui::systemPrefersDark() : chosen == Settings::Theme::Dark,
        looks.highContrast);
    ui::useWideSpacing(looks.wideSpacing);
    platform::send("display.textSize", {std::to_string(looks.textPercent)});
}

void drawLooks(App& app, Column& column) {
    static constexpr int kPercents[] = {100, 125, 150, 200};
    static constexpr ui::Option kSizes[] = {{"100%"}, {"125%"}, {"150%"}, {"200%"}};
    Looks looks = Looks::of(app);
    auto size = static_cast<int>(std::ranges::lower_bound(kPercents, looks.textPercent) - kPercents);
    paint::text(column.next(16), "Text size, as far as this screen has room", {13, {}, theme().muted});
    bool changed = ui::choice(column.next(ui::kControlHeight), "Text size", kSizes, size);
    looks.textPercent = kPercents[size];
    changed |= ui::checkbox(column.next(30), "Wide spacing", looks.wideSpacing);
    changed |= ui::checkbox(column.next(30), "High contrast", looks.highContrast);
    if (changed) looks.save(app);
}

}  // namespace arcade
