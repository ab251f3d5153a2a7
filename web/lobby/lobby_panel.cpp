#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "web/app/app.h"
#include "web/art/draw.h"
#include "web/lobby/pictures.h"

namespace arcade {
namespace {

constexpr float kNarrowestGameCard = 142;
constexpr float kWidestGameCard = 330;
constexpr float kTallestGameCard = 470;

// Makes the style a little smaller if that keeps the title on one line. Otherwise breaks it near its middle.
std::string inOneOrTwoLines(std::string_view title, float width, TextStyle& style) {
    const TextStyle single = paint::shrunkToFit(title, width - 2, style, 1);
    const std::size_t gap = title.find_first_of(" -", title.size() / 2);
    if (single.size >= std::max(12.0F, style.size * 0.82F) || gap == std::string_view::npos) {
        style.size = std::max(12.0F, single.size);
        return std::string(title);
    }
    const std::string_view first = title.substr(0, gap + 1);
    style = paint::shrunkToFit(first, width - 2, style, 12);
    return std::string(first).append("\n").append(title.substr(gap + 1));
}

class LobbyPanel : public Panel {
public:
    explicit LobbyPanel(App& app) : app_(app) {
        for (const LobbyEntry& entry : app.entries()) {
            (entry.kind == LobbyEntry::Kind::Game ? games_ : others_).push_back(&entry);
        }
    }

    void draw(Rect area) override {
        constexpr float kPadding = 6;
        ui::ScrollArea scroll(area, "Lobby", kPadding);
        Column& column = scroll.column;
        const bool roomy = area.w >= 1000 && area.h >= 560;
        column.gap = roomy ? 18 : 10;
        const float width = std::min(column.w, 1400.0F);
        column.x += (column.w - width) / 2;
        column.w = width;

        const int othersAcross = width >= 660 ? std::max(1, static_cast<int>(others_.size())) : 1;
        const float otherHeight = roomy ? 96 : 72;
        float room = area.h - 2 * kPadding - (others_.empty() ? 0 : otherHeight + column.gap);
        if (roomy) {
            const float spare = std::floor(std::max(0.0F, room - kTallestGameCard - 90) / 2);
            const float top = column.y;
            column.skip(spare);
            drawWelcome(column.next(64));
            room -= column.y - top + spare;
        }
        drawGames(column, room);
        Rect row;
        for (int i = 0; i < static_cast<int>(others_.size()); ++i) {
            if (i % othersAcross == 0) row = column.next(otherHeight);
            drawOther(*others_[i], row.column(i % othersAcross, othersAcross, column.gap));
        }
    }

private:
    void drawWelcome(Rect area) const {
        const Rect title = area.cutTop(40);
        paint::text(title, "Pick a game", {32, Typeface::Bold, {}, Align::Centre});
        ui::describeHeading(title, "Pick a game");
        const bool open = app_.config().allows(View::Inside) && !app_.config().assignment;
        ui::label(area,
                  open ? "Play it, then look inside to see the program that runs it."
                       : "All money here is play money.",
                  {.color = theme().muted, .align = Align::Centre});
    }

    // One row fills `room`, as far as it can without stretching the cards. More rows scroll.
    void drawGames(Column& column, float room) {
        const int count = static_cast<int>(games_.size());
        if (count == 0) return;
        const int most =
            std::max(1, static_cast<int>((column.w + column.gap) / (kNarrowestGameCard + column.gap)));
        const int rows = (count + most - 1) / most;
        const int across = (count + rows - 1) / rows;
        const float pitch =
            std::min((column.w + column.gap) / static_cast<float>(across), kWidestGameCard + column.gap);
        const float width = std::floor(pitch - column.gap);
        const float height =
            std::floor(rows == 1 ? std::clamp(room, width + 70, width * 1.25F + 150) : width + 84);
        if (rows == 1) column.skip(std::floor(std::max(0.0F, room - height) / 2));
        for (int first = 0; first < count; first += across) {
            const int inRow = std::min(across, count - first);
            const Rect row =
                column.next(height).centred(pitch * static_cast<float>(inRow) - column.gap, height);
            for (int i = 0; i < inRow; ++i) {
                drawGame(*games_[first + i],
                         {std::round(row.x + pitch * static_cast<float>(i)), row.y, width, height});
            }
        }
    }

    // The whole card is one button. It lifts `area` while it is pointed at, and returns by how much, from 0
    // to 1.
    float drawCard(const LobbyEntry& entry, Rect& area, ui::Interaction& state) {
        state = ui::hotspot(area, entry.title, {.radius = 18, .description = entry.blurb, .id = entry.id});
        if (state.clicked) app_.open(entry.id);
        const float lively = ui::glide(entry.id, state.hovered || state.focused ? 1 : 0, 0.3F);
        area = area.moved(0, -std::round(3 * lively));
        ui::card(area, 18);
        if (state.hovered) paint::outline(area, theme().series[0], 18, 2);
        return lively;
    }

    void drawGame(const LobbyEntry& entry, Rect area) {
        ui::Interaction state;
        const float lively = drawCard(entry, area, state);
        const bool large = area.w >= 220;
        const bool blurbed = area.h >= area.w + 130;
        area = area.inset(6);
        const Rect key = area.cutBottom(large ? 58 : 42).inset(large ? 12 : 5, large ? 5 : 3).moved(0, -3);
        Rect words = area.cutBottom((large ? 58.0F : 46.0F) + (blurbed ? (large ? 44.0F : 36.0F) : 0.0F), 2);
        lobby::drawGamePicture(*entry.game, area, lively);

        words = words.inset(large ? 10 : 2, 0);
        const TextStyle title{large ? 20.0F : 14.0F, Typeface::Bold, {}, Align::Centre};
        const TextStyle blurb{large ? 14.0F : 12.0F, Typeface::Regular, theme().muted, Align::Centre};
        drawWords(words, entry.title, title, blurbed ? entry.blurb : "", blurb);

        const Rect face = art::drawKey(key, art::kGoGreen, key.h / 2, state);
        const float size = large ? 22 : 17;
        Rect content = face.centred(size * 3.4F, face.h);
        paint::icon(Icon::Play, content.cutLeft(size * 1.1F), kWhite);
        art::drawLettering(content, "Play", size, kWhite);
    }

    void drawOther(const LobbyEntry& entry, Rect area) {
        ui::Interaction state;
        drawCard(entry, area, state);
        const bool large = area.h > 80;
        area = area.inset(large ? 14 : 8, 4);
        const float size = area.h * 0.74F;
        lobby::drawEmblem(entry.kind, area.cutLeft(size, large ? 14 : 8).centred(size, size));
        if (area.w > 220) paint::icon(Icon::Right, area.cutRight(20, 4), theme().muted);
        drawWords(area, entry.title, {large ? 18.0F : 15.0F, Typeface::Bold}, entry.blurb,
                  {large ? 14.0F : 12.0F, Typeface::Regular, theme().muted});
    }

    // A title and its blurb, centred together. The blurb is left out if there is no room for all of it.
    static void drawWords(Rect area, std::string_view name, TextStyle titleStyle, std::string_view blurb,
                          const TextStyle& blurbStyle) {
        const std::string title = inOneOrTwoLines(name, area.w, titleStyle);
        const float titleHeight = paint::textHeight(title, area.w, titleStyle);
        float blurbHeight = blurb.empty() ? 0 : paint::textHeight(blurb, area.w, blurbStyle);
        if (titleHeight + blurbHeight > area.h) blurbHeight = 0;
        const float top = area.y + std::max(0.0F, area.h - titleHeight - blurbHeight) / 2;
        const paint::Clip clip(area);
        paint::wrappedText({area.x, top}, area.w, title, titleStyle);
        if (blurbHeight == 0) return;
        // The narrowest width that takes no more lines leaves no word alone on the last.
        float width = area.w;
        while (width > 40 && paint::textHeight(blurb, width - 8, blurbStyle) <= blurbHeight) width -= 8;
        const float left = blurbStyle.align == Align::Centre ? area.centre().x - width / 2 : area.x;
        paint::wrappedText({left, top + titleHeight}, width, blurb, blurbStyle);
    }

    App& app_;
    std::vector<const LobbyEntry*> games_;
    std::vector<const LobbyEntry*> others_;
};

}  // namespace

std::unique_ptr<Panel> makeLobbyPanel(App& app) {
    return std::make_unique<LobbyPanel>(app);
}

}  // namespace arcade
