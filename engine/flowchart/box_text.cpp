#include "flowchart/box_text.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::flowchart {
namespace {

constexpr int kUsualWrap = 230;
constexpr int kWidestUnbrokenWord = 330;
constexpr int kPadding = 9;
constexpr int kLeastWidth = 84;
constexpr int kSlotSize = 20;

bool addsNoWidth(char32_t c) {
    return (c >= 0x300 && c <= 0x36F) || (c >= 0x200B && c <= 0x200F) || (c >= 0xFE00 && c <= 0xFE0F);
}

// In tenths of a pixel. Beyond Latin the typeface is whatever the device has, so the figures are generous.
int characterWidth(char32_t c, bool prose) {
    if (addsNoWidth(c)) return 0;
    const bool punctuation = c >= 0x2010 && c <= 0x20BF;
    if (c >= 0x1100 && !punctuation) return 170;
    if (c >= 0x250 && !punctuation) return 110;
    if (!prose) return 79;
    if (punctuation) return 130;
    const auto among = [c](std::string_view set) {
        return c < 0x80 && set.find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (among(" iljI.,:;'!|")) return 38;
    if (among("ftr()[]{}-/\\\"")) return 50;
    if (among("mwMW@%#")) return 125;
    return c >= 'a' && c <= 'z' ? 73 : c >= '0' && c <= '?' ? 78 : 98;
}

// How unwelcome a line break is before each byte. Code reads best broken outside brackets and quotation
// marks, after a comma or a joining word.
std::vector<int> breakCosts(std::string_view text, bool prose) {
    constexpr int kAfterPunctuation = 14;
    constexpr int kWithinWord = 30;
    std::vector<int> costs(text.size(), kWithinWord);
    int depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const std::string_view before = text.substr(0, at);
        if (c == ' ' && prose) {
            costs[at] = 0;
        } else if (c == ' ' && quote != 0) {
            costs[at] = before.ends_with(quote) || text.substr(at + 1).starts_with(quote)
                            ? 12
                            : 2 * std::min(depth, 3) + 3;
        } else if (c == ' ') {
            const auto follows = [&](std::string_view word) { return before.ends_with(word); };
            const bool clause = follows(" AND") || follows(" OR") || follows(" and") || follows(" or");
            costs[at] = 2 * std::min(depth, 4) + (clause                                           ? -2
                                                  : follows(",") || follows(" +") || follows(" =") ? 0
                                                                                                   : 2);
        } else if (at > 0 && std::string_view("([,+=.").find(before.back()) != std::string_view::npos) {
            costs[at] = kAfterPunctuation;
        }
        if (quote != 0) {
            if (c == quote && !before.ends_with('\\')) quote = 0;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else if (c == '(' || c == '[') {
            ++depth;
        } else if ((c == ')' || c == ']') && depth > 0) {
            --depth;
        }
    }
    return costs;
}

int widest(const std::vector<std::string>& lines, bool prose) {
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, textWidth(line, prose));
    return width;
}

int widestWord(std::string_view text, bool prose) {
    int width = 0;
    for (const std::string_view word : piecesOf(text)) width = std::max(width, textWidth(word, prose));
    return width;
}

// The narrowest wrapping that has no more lines than `width` gives, so that no line is left a stub.
std::vector<std::string> wrapEvenly(std::string_view text, int width, bool prose) {
    std::vector<std::string> lines = wrapText(text, width, prose);
    if (lines.size() == 1 || lines.size() > 4) return lines;
    const int even = textWidth(text, prose) / static_cast<int>(lines.size());
    for (int trial = std::max(even, widestWord(text, prose)); trial < width; trial += 16) {
        std::vector<std::string> narrower = wrapText(text, trial, prose);
        if (narrower.size() <= lines.size()) return narrower;
    }
    return lines;
}

// Each line's corners must lie inside the diamond.
Point diamondFor(const std::vector<std::string>& lines, bool prose) {
    const int count = static_cast<int>(lines.size());
    const int height = count * kLineHeight * 3 / 2 + 28;
    int width = kLeastWidth + 12;
    for (int index = 0; index < count; ++index) {
        const int reach = (std::abs(2 * index + 1 - count) + 1) * kLineHeight - 3;
        const std::int64_t line = textWidth(lines[index], prose) + 6;
        width = std::max(width, static_cast<int>(line * height / (height - reach)) + 1);
    }
    return {width, height};
}

Point sizeDecision(Box& box, int wrap, bool prose) {
    Point best;
    const auto bulk = [](Point size) { return size.x + 3 * size.y; };
    for (const int trial : {wrap, wrap * 3 / 4, wrap * 3 / 5}) {
        if (best.x != 0 && trial < widestWord(box.text, prose)) break;
        std::vector<std::string> lines = wrapEvenly(box.text, trial, prose);
        const Point size = diamondFor(lines, prose);
        if (best.x != 0 && bulk(size) >= bulk(best)) continue;
        best = size;
        box.lines = std::move(lines);
    }
    return best;
}

Point sizeStep(Box& box, int wrap, bool prose) {
    for (const std::string& statement : std::exchange(box.lines, {})) {
        for (std::string& line : wrapEvenly(statement, wrap, prose)) box.lines.push_back(std::move(line));
    }
    if (box.lines.empty()) box.lines = wrapEvenly(box.text, wrap, prose);
    const int width = widest(box.lines, prose);
    const int height = static_cast<int>(box.lines.size()) * kLineHeight;
    if (box.shape == Shape::Word) return {width + 10, height + 4};
    const int ends = box.shape == Shape::InputOutput  ? kSlant
                     : box.shape == Shape::Call       ? kCallBar
                     : box.shape == Shape::Terminator ? height / 3
                                                      : 0;
    return {std::max(kLeastWidth, width + 2 * (kPadding + ends)), height + 14};
}

}  // namespace

int textWidth(std::string_view text, bool prose) {
    int tenths = 0;
    for (std::size_t offset = 0; offset < text.size();)
        tenths += characterWidth(utf8::next(text, offset), prose);
    return (tenths + 9) / 10;
}

std::vector<std::string> wrapText(std::string_view text, int width, bool prose) {
    const std::vector<int> costs = breakCosts(text, prose);
    std::vector<std::string> lines;
    std::size_t start = 0;
    do {
        std::size_t end = start;
        std::size_t best = start;
        int leastCost = INT_MAX;
        for (int tenths = 0; end < text.size();) {
            // Leaving a tenth of the line empty costs 1.
            const int cost = costs[end] - tenths / width;
            std::size_t after = end;
            const int advance = characterWidth(utf8::next(text, after), prose);
            if (end > start && advance > 0 && cost <= leastCost) {
                best = end;
                leastCost = cost;
            }
            if ((tenths += advance) > width * 10 && best > start) break;
            end = after;
        }
        if (end < text.size()) end = best;
        lines.emplace_back(text.substr(start, end - start));
        start = std::min(text.find_first_not_of(' ', end), text.size());
    } while (start < text.size());
    return lines;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t c = utf8::next(text, offset);
        const bool control = c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF;
        utf8::append(shown, c == '\t' || c == '\n' ? ' ' : control ? utf8::kReplacement : c);
    }
    return shown;
}

std::string escapedXml(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '&': escaped += "&amp;"; break;
            case '"': escaped += "&quot;"; break;
            case '\n': escaped += "&#10;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

void sizeBox(Box& box, bool prose) {
    if (box.slot) {
        box.area = {-kSlotSize / 2, 0, kSlotSize, kSlotSize};
        return;
    }
    // A very long text makes a squarish box, not a tower.
    const int square = static_cast<int>(std::sqrt(40.0 * textWidth(box.text, prose)));
    const int word = widestWord(box.text, prose);
    const int wrap = std::max({kUsualWrap, square, word <= kWidestUnbrokenWord ? word : 0});
    const Point size =
        box.shape == Shape::Decision ? sizeDecision(box, wrap, prose) : sizeStep(box, wrap, prose);
    const Point half{(size.x + 1) / 2, (size.y + 1) / 2};
    box.area = {-half.x, 0, 2 * half.x, 2 * half.y};
}

}  // namespace arcade::flowchart
