#include "web/widgets/theme.h"

#include <cstdlib>
#include <string>
#include <utility>

#include "web/platform/bridge.h"
#include "web/widgets/runtime.h"

namespace arcade {
namespace {

constexpr Theme kNight{
    .dark = true,
    .page = rgb(0x1d1650),
    .pageLow = rgb(0x0e0b2a),
    .card = rgb(0x241d5a),
    .raised = rgb(0x352c78),
    .sunken = rgb(0x151039),
    .accentSoft = rgb(0x463552),
    .goodSoft = rgb(0x1a4150),
    .badSoft = rgb(0x52234f),
    .infoSoft = rgb(0x24357a),
    .text = rgb(0xf7f3ff),
    .muted = rgb(0xbfb8e8),
    .accent = rgb(0xffcf5a),
    .good = rgb(0x6fe6ae),
    .bad = rgb(0xffa0ab),
    .info = rgb(0x8fcdff),
    .codeKeyword = rgb(0xf5a3ff),
    .codeText = rgb(0x8fe8b5),
    .codeNumber = rgb(0xffcf7a),
    .codeComment = rgb(0xaea7db),
    .codeFunction = rgb(0x8fcdff),
    .outline = rgb(0x9188d4),
    .focus = rgb(0x7fe3ff),
    .series = {rgb(0xffc53d), rgb(0x5cc8ff), rgb(0xff85a8), rgb(0x5fe0a6), rgb(0xbb9cff)},
    .primary = rgb(0xffc53d),
    .onPrimary = rgb(0x2b1a00),
    .hairline = rgb(0x40378a),
    .shadow = rgb(0x04020f).faded(0.5F),
};

constexpr Theme kDay{
    .dark = false,
    .page = rgb(0xfff5e1),
    .pageLow = rgb(0xfae2bd),
    .card = rgb(0xfffdf8),
    .raised = rgb(0xfcefd6),
    .sunken = rgb(0xf9f2e4),
    .accentSoft = rgb(0xffe9ad),
    .goodSoft = rgb(0xd9f4e2),
    .badSoft = rgb(0xffe2e0),
    .infoSoft = rgb(0xe0ecff),
    .text = rgb(0x281f54),
    .muted = rgb(0x5f5580),
    .accent = rgb(0x8a4b00),
    .good = rgb(0x0c6b3f),
    .bad = rgb(0xb01f3a),
    .info = rgb(0x1a56b0),
    .codeKeyword = rgb(0x8a1fb0),
    .codeText = rgb(0x0c6b3f),
    .codeNumber = rgb(0x9a4300),
    .codeComment = rgb(0x655d7d),
    .codeFunction = rgb(0x1a56b0),
    .outline = rgb(0x8a7a68),
    .focus = rgb(0x1447d6),
    .series = {rgb(0xb56a00), rgb(0x1f74d0), rgb(0xd13468), rgb(0x128a58), rgb(0x7a4fd6)},
    .primary = rgb(0xffc53d),
    .onPrimary = rgb(0x2b1a00),
    .hairline = rgb(0xe9d7b6),
    .shadow = rgb(0x7a4a10).faded(0.2F),
};

Theme currentTheme = kNight;
std::string currentThemeKey;

// One flat ground, solid edges, and inks that keep only a hint of their hue.
Theme contrasted(Color paper, Color ink, Color accent) {
    Theme t = paper.r + paper.g + paper.b < 384 ? kNight : kDay;
    t.page = t.pageLow = t.card = t.raised = t.sunken = paper;
    for (Color* soft : {&t.accentSoft, &t.goodSoft, &t.badSoft, &t.infoSoft}) *soft = mix(*soft, paper, 0.3F);
    for (Color* hue : {&t.good, &t.bad, &t.info, &t.codeKeyword, &t.codeText, &t.codeNumber, &t.codeComment,
                       &t.codeFunction}) {
        *hue = mix(*hue, ink, 0.4F);
    }
    t.text = t.muted = t.outline = t.hairline = ink;
    t.accent = t.focus = accent;
    return t;
}

// `palette` is three colours, as nine numbers.
Theme forcedTheme(std::string palette) {
    char* rest = palette.data();
    Color colours[3];
    for (Color& colour : colours) {
        std::uint32_t value = 0;
        for (int part = 0; part < 3; ++part)
            value = value << 8 | static_cast<std::uint32_t>(std::strtoul(rest, &rest, 10));
        colour = rgb(value);
    }
    return contrasted(colours[0], colours[1], colours[2]);
}

// For the visible HTML: the editor, text boxes, toasts.
void publishTheme(const Theme& t) {
    const std::pair<const char*, Color> variables[] = {
        {"page", t.page},
        {"page-low", t.pageLow},
        {"card", t.card},
        {"raised", t.raised},
        {"sunken", t.sunken},
        {"accent-soft", t.accentSoft},
        {"good-soft", t.goodSoft},
        {"bad-soft", t.badSoft},
        {"info-soft", t.infoSoft},
        {"text", t.text},
        {"muted", t.muted},
        {"accent", t.accent},
        {"good", t.good},
        {"bad", t.bad},
        {"info", t.info},
        {"code-keyword", t.codeKeyword},
        {"code-text", t.codeText},
        {"code-number", t.codeNumber},
        {"code-comment", t.codeComment},
        {"code-function", t.codeFunction},
        {"outline", t.outline},
        {"focus", t.focus},
        {"series-1", t.series[0]},
        {"series-2", t.series[1]},
        {"series-3", t.series[2]},
        {"series-4", t.series[3]},
        {"series-5", t.series[4]},
        {"primary", t.primary},
        {"on-primary", t.onPrimary},
        {"hairline", t.hairline},
    };
    for (const auto& [name, color] : variables) {
        platform::send("theme.color", {name, std::to_string(color.r << 16 | color.g << 8 | color.b)});
    }
    platform::send("theme.scheme", {t.dark ? "dark" : "light"});
}

}  // namespace

const Theme& theme() {
    return currentTheme;
}

void ui::useTheme(bool dark, bool highContrast) {
    const std::string forced = platform::send("theme.forced");
    const std::string key = forced + (dark ? "d" : "l") + (highContrast ? "h" : "");
    if (std::exchange(currentThemeKey, key) == key) return;
    if (!forced.empty()) {
        currentTheme = forcedTheme(forced);
    } else if (highContrast) {
        currentTheme =
            dark ? contrasted(kBlack, kWhite, rgb(0xffe14d)) : contrasted(kWhite, kBlack, rgb(0x0028a8));
    } else {
        currentTheme = dark ? kNight : kDay;
    }
    publishTheme(currentTheme);
}

}  // namespace arcade
