#include "web/widgets/fonts.h"

#include <imgui.h>

#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "text/utf8.h"
#include "web/platform/bridge.h"
#include "web/widgets/imgui_insides.h"

namespace arcade::paint {
namespace {

// From this size up, ImGui can find a glyph's advance without drawing it.
constexpr float kMeasuringSize = 256;
// No character before this combines with its neighbours.
constexpr unsigned kFirstCombining = 0x300;
constexpr std::size_t kLongestCluster = 96;
constexpr std::size_t kMostBorrowed = 20'000;
constexpr unsigned kFirstBorrowedGlyph = 0x100;

struct BundledFont {
    float sizePerEm;
    ImFont* font = nullptr;
    std::array<float, 128> asciiAdvances{};
};

// In the order of Typeface.
std::array<BundledFont, 3> bundledFonts{{{1.364F}, {1.364F}, {1.32F}}};

// Clusters drawn by the browser become the glyphs of one more ImGui font, numbered as they are first met.
ImFont* borrowedFont = nullptr;
std::vector<std::string> borrowedTexts;
std::map<std::string, Cluster, std::less<>> borrowedClusters;

// Regular stands in for a typeface that has not arrived.
BundledFont& bundledFont(Typeface face) {
    BundledFont& bundled = bundledFonts[static_cast<std::size_t>(face)];
    if (bundled.font != nullptr) return bundled;
    const std::string_view data = fontData(face);
    if (data.empty()) return bundledFont(Typeface::Regular);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    bundled.font = fontAtlas().AddFontFromMemoryTTF(const_cast<char*>(data.data()),
                                                    static_cast<int>(data.size()), 16, &config);
    return bundled;
}

std::optional<GlyphPicture> paintBorrowedGlyph(unsigned glyph, int size) {
    const std::size_t index = glyph - kFirstBorrowedGlyph;
    if (index >= borrowedTexts.size()) return std::nullopt;
    // The reply is described in shell/page/glyphs.ts.
    const std::string reply = platform::send("glyph.draw", {borrowedTexts[index], std::to_string(size)});
    struct {
        std::int16_t left, top, width, height, coloured;
    } header{};
    if (reply.size() <= sizeof header) return GlyphPicture{};
    std::memcpy(&header, reply.data(), sizeof header);
    return GlyphPicture{header.left,   header.top,           header.width,
                        header.height, header.coloured != 0, reply.substr(sizeof header)};
}

float measuredAdvance(const BundledFont& bundled, unsigned character) {
    return bundled.font->GetFontBaked(kMeasuringSize, 1)->GetCharAdvance(character) / kMeasuringSize *
           bundled.sizePerEm;
}

std::size_t decodeAt(std::string_view text, std::size_t at, unsigned& character) {
    std::size_t end = at;
    character = utf8::next(text, end);
    return end - at;
}

bool joins(unsigned previous, unsigned next, bool first) {
    const auto within = [](unsigned c, unsigned low, unsigned high) { return c >= low && c <= high; };
    const auto joinedScript = [&](unsigned c) { return within(c, 0x590, 0x109f); };
    const auto flagLetter = [&](unsigned c) { return within(c, 0x1f1e6, 0x1f1ff); };
    const bool modifier = within(next, kFirstCombining, 0x36f) || within(next, 0x20d0, 0x20ff) ||
                          within(next, 0xfe00, 0xfe0f) || within(next, 0x1f3fb, 0x1f3ff) ||
                          within(next, 0xe0020, 0xe007f);
    constexpr unsigned kJoiner = 0x200d;
    return modifier || next == kJoiner || previous == kJoiner ||
           (joinedScript(previous) && joinedScript(next)) ||
           (first && flagLetter(previous) && flagLetter(next));
}

Cluster borrow(std::string_view text, Typeface face) {
    if (const auto found = borrowedClusters.find(text); found != borrowedClusters.end()) return found->second;
    if (borrowedTexts.size() == kMostBorrowed) {
        Cluster substitute = firstCluster("?", face);
        substitute.bytes = text.size();
        return substitute;
    }
    const float advance =
        static_cast<float>(std::atoi(platform::send("glyph.measure", {text}).c_str())) / 1000;
    const Cluster cluster{borrowedFont, static_cast<unsigned>(kFirstBorrowedGlyph + borrowedTexts.size()),
                          text.size(), advance, 1};
    borrowedClusters.emplace(borrowedTexts.emplace_back(text), cluster);
    return cluster;
}

}  // namespace

void loadFonts() {
    ImFontAtlas& atlas = fontAtlas();
    atlas.RendererHasTextures = true;
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    // The least that WebGL is sure to allow in practice.
    atlas.TexMaxWidth = atlas.TexMaxHeight = 4096;
    // ImGui takes the first font for its default.
    bundledFont(Typeface::Regular);
    platform::on("font.data", [](const platform::Arguments& arguments) {
        return std::string(fontData(static_cast<Typeface>(std::atoi(arguments[0].c_str()))));
    });
    borrowedFont = addPaintedFont(paintBorrowedGlyph);
}

Cluster firstCluster(std::string_view text, Typeface face) {
    BundledFont& bundled = bundledFont(face);
    const auto byte = static_cast<unsigned char>(text[0]);
    if (byte < 0x80 && (text.size() == 1 || static_cast<unsigned char>(text[1]) < 0xcc)) {
        const unsigned character = byte < ' ' || byte == 0x7f ? ' ' : byte;
        float& advance = bundled.asciiAdvances[character];
        if (advance == 0) advance = measuredAdvance(bundled, character);
        return {bundled.font, character, 1, byte == '\t' ? 4 * advance : advance, bundled.sizePerEm};
    }

    unsigned character = 0;
    const std::size_t single = decodeAt(text, 0, character);
    std::size_t bytes = single;
    for (unsigned previous = character, next = 0; bytes < std::min(text.size(), kLongestCluster);
         previous = next) {
        const std::size_t length = decodeAt(text, bytes, next);
        if (!joins(previous, next, bytes == single)) break;
        bytes += length;
    }
    if (bytes > single || !bundled.font->IsGlyphInFont(character)) return borrow(text.substr(0, bytes), face);
    return {bundled.font, character, bytes, measuredAdvance(bundled, character), bundled.sizePerEm};
}

}  // namespace arcade::paint
