#include "web/challenge/code_block.h"

#include <algorithm>
#include <vector>

#include "text/word_lists.h"
#include "web/inside/code_colours.h"
#include "web/widgets/ui.h"

namespace arcade::challenge {
namespace {

constexpr TextStyle kCodeBlockStyle{.size = 13, .face = Typeface::Mono};

struct CodeRow {
    std::string_view text;
    float indent = 0;
};

std::vector<CodeRow> codeRows(std::string_view code, float width) {
    const float space = paint::textWidth(" ", kCodeBlockStyle);
    std::vector<CodeRow> rows;
    for (std::string_view line : piecesOf(code, '\n')) {
        const std::size_t margin = std::min(line.find_first_not_of(' '), line.size());
        const float indent = std::min(static_cast<float>(margin) * space, width / 3);
        float further = 0;
        for (const std::string_view part :
             paint::wrapLines(line.substr(margin), width - indent - 2 * space, kCodeBlockStyle)) {
            rows.push_back({part, indent + further});
            further = 2 * space;
        }
    }
    return rows;
}

}  // namespace

float codeHeight(std::string_view code, float width) {
    return static_cast<float>(codeRows(code, width).size()) * paint::lineHeight(kCodeBlockStyle);
}

void paintCode(Rect area, std::string_view code, Language language) {
    if (!paint::visible(area)) return;
    const std::vector<inside::Ink> inks = inside::inksOf(code, language);
    for (const auto& [text, indent] : codeRows(code, area.w)) {
        const Rect row = area.cutTop(paint::lineHeight(kCodeBlockStyle)).moved(indent, 0);
        inside::paintInked(row.topLeft(), text, code, inks, kCodeBlockStyle);
    }
}

void codeBlock(Column& column, std::string_view code, Language language) {
    constexpr float kWell = 8;
    const Rect area = column.next(codeHeight(code, column.w - 2 * kWell) + 2 * kWell);
    paint::box(area, theme().sunken, 8);
    paintCode(area.inset(kWell), code, language);
    ui::describeText(area, code);
}

}  // namespace arcade::challenge
