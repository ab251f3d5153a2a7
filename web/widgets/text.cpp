#include <imgui.h>

#include <cmath>
#include <string>
#include <utility>

#include "web/widgets/canvas.h"
#include "web/widgets/fonts.h"
#include "web/widgets/paint.h"
#include "web/widgets/runtime.h"
#include "web/widgets/theme.h"

namespace arcade::paint {
namespace {

constexpr float kLineSpacing = 1.36F;
constexpr float kWideLineSpacing = 1.55F;
constexpr float kHalfCapHeight = 0.355F;
// Text that was measured must then fit, despite rounding.
constexpr float kFitSlack = 0.05F;

// Small text is drawn from glyphs of its own size. Large text shares a few sizes, which keeps the atlas
// small.
constexpr float kLargestExactSize = 48;

constexpr std::size_t kMostShortenedBytes = 4000;

bool wideSpacing = false;
std::string shortenedLines;

// In ems. The wide spacing is WCAG's. Code keeps its columns, and a single line has no room to grow into.
float advanceOf(const Cluster& cluster, const TextStyle& style, bool wrapped) {
    if (!wideSpacing || !wrapped || style.face == Typeface::Mono) return cluster.advance;
    return cluster.advance + (cluster.glyph == ' ' ? 0.28F : 0.12F);
}

float bakedSize(float size) {
    return size <= kLargestExactSize ? std::max(4.0F, std::round(size))
                                     : std::min(240.0F, std::ceil(size / 12) * 12);
}

void drawGlyph(const Cluster& cluster, Vec2 pen, float em, ImU32 color) {
    const float size = em * cluster.sizePerEm;
    ImFontBaked* baked = cluster.font->GetFontBaked(bakedSize(size), 1);
    const ImFontGlyph* glyph = baked->FindGlyphNoFallback(cluster.glyph);
    if (glyph == nullptr || !glyph->Visible) return;
    const float scale = size <= kLargestExactSize && size >= 8 ? 1 : size / baked->Size;
    const ImVec2 origin(pen.x, pen.y - std::round(baked->Ascent) * scale);
    ImDrawList& list = *canvas().list;
    list.PrimReserve(6, 4);
    list.PrimRectUV(origin + ImVec2(glyph->X0, glyph->Y0) * scale,
                    origin + ImVec2(glyph->X1, glyph->Y1) * scale, {glyph->U0, glyph->V0},
                    {glyph->U1, glyph->V1}, glyph->Colored ? color | ~IM_COL32_A_MASK : color);
}

// How many bytes of the text fit in the width.
std::size_t bytesThatFit(std::string_view text, float width, const TextStyle& style, bool wrapped = false) {
    std::size_t bytes = 0;
    while (bytes < text.size()) {
        const Cluster cluster = firstCluster(text.substr(bytes), style.face);
        width -= advanceOf(cluster, style, wrapped) * style.size;
        if (width < -kFitSlack) break;
        bytes += cluster.bytes;
    }
    return bytes;
}

void wrapOneLine(std::string_view text, float width, const TextStyle& style,
                 std::vector<std::string_view>& lines) {
    do {
        std::size_t end = bytesThatFit(text, width, style, true);
        if (end < text.size()) {
            const std::size_t space = text.rfind(' ', end);
            const std::size_t hyphen = text.substr(0, end).rfind('-');
            if (space != std::string_view::npos && space > 0) {
                end = space;
            } else if (hyphen != std::string_view::npos && hyphen > 0) {
                end = hyphen + 1;
            }
            if (end == 0) end = firstCluster(text, style.face).bytes;
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ', end)));
    } while (!text.empty());
}

float alignment(const TextStyle& style) {
    return style.align == Align::Left ? 0 : style.align == Align::Centre ? 0.5F : 1;
}

float emsAcross(std::string_view text, const TextStyle& style, bool wrapped) {
    float ems = 0;
    while (!text.empty()) {
        const Cluster cluster = firstCluster(text, style.face);
        ems += advanceOf(cluster, style, wrapped);
        text.remove_prefix(cluster.bytes);
    }
    return ems;
}

void drawLine(Vec2 at, std::string_view text, const TextStyle& style, bool wrapped) {
    const Rect clip = canvas().clip;
    const float em = style.size * canvas().toDevice.scale();
    Vec2 pen = canvas().toDevice.apply({at.x, at.y + lineHeight(style) / 2});
    if (!(em >= 1) || pen.y + em < clip.y || pen.y - em > clip.bottom()) return;
    pen.y = std::round(pen.y + em * kHalfCapHeight);
    if (style.align != Align::Left) pen.x -= alignment(style) * emsAcross(text, style, wrapped) * em;
    const ImU32 color = packed(style.color == Color{} ? theme().text : style.color);
    while (!text.empty() && pen.x < clip.right()) {
        const Cluster cluster = firstCluster(text, style.face);
        if (cluster.glyph != ' ' && pen.x + (cluster.advance + 1) * em > clip.x)
            drawGlyph(cluster, pen, em, color);
        pen.x += advanceOf(cluster, style, wrapped) * em;
        text.remove_prefix(cluster.bytes);
    }
}

}  // namespace

float lineHeight(const TextStyle& style) {
    return std::round(style.size * (wideSpacing ? kWideLineSpacing : kLineSpacing));
}

float textWidth(std::string_view text, const TextStyle& style) {
    return emsAcross(text, style, false) * style.size;
}

std::vector<std::string_view> wrapLines(std::string_view text, float width, const TextStyle& style) {
    std::vector<std::string_view> lines;
    do {
        const std::size_t end = std::min(text.size(), text.find('\n'));
        wrapOneLine(text.substr(0, end), width, style, lines);
        text.remove_prefix(std::min(text.size(), end + 1));
    } while (!text.empty());
    return lines;
}

float textHeight(std::string_view text, float width, const TextStyle& style) {
    return static_cast<float>(wrapLines(text, width, style).size()) * lineHeight(style);
}

TextStyle shrunkToFit(std::string_view text, float width, TextStyle style, float smallest) {
    const float needed = textWidth(text, style);
    if (needed > width) style.size = std::max(std::min(smallest, style.size), style.size * width / needed);
    return style;
}

void textAt(Vec2 at, std::string_view text, const TextStyle& style) {
    drawLine(at, text, style, false);
}

void text(Rect area, std::string_view text, const TextStyle& style) {
    const Vec2 at{area.x + area.w * alignment(style), area.centre().y - lineHeight(style) / 2};
    if (bytesThatFit(text, area.w + 1, style) == text.size()) {
        textAt(at, text, style);
        return;
    }
    if (shortenedLines.size() < kMostShortenedBytes && visible(area)) shortenedLines.append(text) += '\n';
    std::string shortened(text.substr(0, bytesThatFit(text, area.w - textWidth("…", style), style)));
    textAt(at, shortened.append("…"), style);
}

bool fitsIn(Rect area, std::string_view text, TextStyle style, float smallest) {
    // The space above the first line and under the last need not be inside.
    constexpr float kLeading = 8;
    style.size = std::min(style.size, smallest);
    return textWidth(text, style) <= area.w + 1 || textHeight(text, area.w, style) <= area.h + kLeading;
}

void fittedText(Rect area, std::string_view line, const TextStyle& style, float smallest) {
    const TextStyle fitted = shrunkToFit(line, area.w, style, smallest);
    if (textWidth(line, fitted) <= area.w + 1 || !fitsIn(area, line, fitted, smallest))
        return text(area, line, fitted);
    wrappedText({area.x, area.centre().y - textHeight(line, area.w, fitted) / 2}, area.w, line, fitted);
}

float wrappedText(Vec2 topLeft, float width, std::string_view text, const TextStyle& style) {
    Vec2 at{topLeft.x + width * alignment(style), topLeft.y};
    for (const std::string_view line : wrapLines(text, width, style)) {
        drawLine(at, line, style, true);
        at.y += lineHeight(style);
    }
    return at.y - topLeft.y;
}

}  // namespace arcade::paint

void arcade::ui::useWideSpacing(bool wide) {
    paint::wideSpacing = wide;
}

std::string arcade::ui::takeShortenedLines() {
    return std::exchange(paint::shortenedLines, {});
}
