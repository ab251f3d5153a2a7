#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "table/table.h"
#include "web/app/app.h"
#include "web/art/draw.h"
#include "web/lobby/pictures.h"
#include "web/lobby/standing.h"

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
            if (entry.game != nullptr) standings_.push_back(lobby::standingOf(app, entry));
        }
        next_ = lobby::nextThingToTry(app, standings_);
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

        // The first screen stays simple: among many games, those that are played on tables get a tile each.
        constexpr std::size_t kMostCards = 5;
        std::vector<const LobbyEntry*> cards;
        std::vector<const LobbyEntry*> tiles;
        for (const LobbyEntry* entry : games_) {
            const bool tiled = games_.size() > kMostCards && table::kindOf(*entry->game) != table::Kind::None;
            (tiled ? tiles : cards).push_back(entry);
        }
        const float tileHeight = roomy && tiles.empty() ? 96 : roomy ? 76 : 64;
        const float tileRows = (tiles.empty() ? 0.0F : 1.0F) + (others_.empty() ? 0.0F : 1.0F);
        float room = area.h - 2 * kPadding - tileRows * (tileHeight + column.gap);
        if (roomy) {
            const float spare = std::floor(std::max(0.0F, room - kTallestGameCard - 90) / 2);
            const float top = column.y;
            column.skip(spare);
            drawWelcome(column.next(64));
            room -= column.y - top + spare;
        } else if (next_) {
            drawNextThing(column.next(ui::kSmallControlHeight));
            room -= ui::kSmallControlHeight + column.gap;
        }
        drawGames(column, room, cards);
        drawTiles(column, tileHeight, tiles);
        drawTiles(column, tileHeight, others_);
    }

private:
    void drawWelcome(Rect area) const {
        const Rect title = area.cutTop(40);
        paint::text(title, "Pick a game", {32, Typeface::Bold, {}, Align::Centre});
        ui::describeHeading(title, "Pick a game");
        if (next_) return drawNextThing({area.x, area.y + 2, area.w, ui::kSmallControlHeight});
        const bool open = app_.config().allows(View::Inside) && !app_.config().assignment;
        ui::label(area,
                  open ? "Play it, then look inside to see the program that runs it."
                       : "All money here is play money.",
                  {.color = theme().muted, .align = Align::Centre});
    }

    void drawNextThing(Rect area) const {
        const std::string label = "Next: " + next_->text;
        const TextStyle style =
            paint::shrunkToFit(label, area.w - 52, {15, Typeface::Bold, theme().accent}, 9);
        area = area.centred(std::min(area.w, paint::textWidth(label, style) + 52), area.h);
        const ui::Interaction state = ui::hotspot(area, label, {.radius = area.h / 2, .id = "next-thing"});
        if (state.clicked) {
            soughtStar = next_->star;
            app_.open(next_->entry->id, viewFor(next_->star));
        }
        paint::box(area, theme().accentSoft, area.h / 2);
        if (state.hovered) paint::outline(area, theme().series[0], area.h / 2, 2);
        area.cutLeft(10);
        paintStar(area.cutLeft(22, 6).centred(22, 22), true);
        paint::text(area, label, style);
    }

    const lobby::Standing* standingOf(const LobbyEntry& entry) const {
        const auto found = std::ranges::find(standings_, &entry, &lobby::Standing::entry);
        return found == standings_.end() ? nullptr : &*found;
    }

    // Along the foot of the picture.
    static void drawStars(Rect picture, const std::vector<StarStanding>& stars) {
        if (stars.empty()) return;
        const float size = picture.w >= 200 ? 24 : 19;
        Rect row = picture.cutBottom(size + 6)
                       .centred(size * static_cast<float>(stars.size()) + 10, size + 4)
                       .moved(0, 4);
        paint::box(row, rgb(0x1b1233), row.h / 2);
        row.cutLeft(5);
        for (const StarStanding& star : stars) paintStar(row.cutLeft(size).centred(size, size), star.earned);
    }

    // One row fills `room`, as far as it can without stretching the cards. More rows scroll.
    void drawGames(Column& column, float room, const std::vector<const LobbyEntry*>& games) {
        const int count = static_cast<int>(games.size());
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
                drawGame(*games[first + i],
                         {std::round(row.x + pitch * static_cast<float>(i)), row.y, width, height});
            }
        }
    }

    // The whole card is one button. It lifts `area` while it is pointed at, and returns by how much, from 0
    // to 1.
    float drawCard(const LobbyEntry& entry, Rect& area, ui::Interaction& state) {
        std::string description = entry.blurb;
        if (const lobby::Standing* standing = standingOf(entry)) {
            if (!standing->stars.empty()) description += " " + starsText(standing->stars) + ".";
            if (!standing->resumption.empty()) description += " " + standing->resumption + ".";
        }
        state = ui::hotspot(area, entry.title, {.radius = 18, .description = description, .id = entry.id});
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
        const lobby::Standing& standing = *standingOf(entry);
        drawStars(area, standing.stars);

        words = words.inset(large ? 10 : 2, 0);
        const TextStyle title{large ? 20.0F : 14.0F, Typeface::Bold, {}, Align::Centre};
        const TextStyle blurb{large ? 14.0F : 12.0F, Typeface::Regular, theme().muted, Align::Centre};
        drawWords(words, entry.title, title, blurbed ? entry.blurb : "", blurb);

        const Rect face = art::drawKey(key, art::kGoGreen, key.h / 2, state);
        const float size = large ? 22 : 17;
        if (!standing.resumption.empty())
            return art::drawLettering(face.inset(8, 0), standing.resumption, size - 2, kWhite);
        Rect content = face.centred(size * 3.4F, face.h);
        paint::icon(Icon::Play, content.cutLeft(size * 1.1F), kWhite);
        art::drawLettering(content, "Play", size, kWhite);
    }

    void drawTiles(Column& column, float height, const std::vector<const LobbyEntry*>& entries) {
        const int count = static_cast<int>(entries.size());
        const int across = column.w >= 660 ? std::clamp(count, 1, 3) : 1;
        Rect row;
        for (int i = 0; i < count; ++i) {
            if (i % across == 0) row = column.next(height);
            drawTile(*entries[i], row.column(i % across, across, column.gap));
        }
    }

    void drawTile(const LobbyEntry& entry, Rect area) {
        ui::Interaction state;
        const float lively = drawCard(entry, area, state);
        const bool large = area.h > 72;
        if (entry.game != nullptr)
            lobby::drawGamePicture(*entry.game, area.inset(5).cutLeft(area.h - 4), lively);
        area = area.inset(large ? 14 : 8, 4);
        const float size = area.h * 0.74F;
        const Rect emblem = area.cutLeft(area.h - (large ? 4 : 0), large ? 14 : 10).centred(size, size);
        if (entry.game == nullptr) lobby::drawEmblem(entry.kind, emblem);
        if (const lobby::Standing* standing = standingOf(entry);
            standing != nullptr && !standing->stars.empty()) {
            const auto earned = std::ranges::count(standing->stars, true, &StarStanding::earned);
            paintStar(area.cutRight(20).centred(20, 20), true);
            paint::text(area.cutRight(14, 2), std::to_string(earned),
                        {15, Typeface::Bold, theme().accent, Align::Centre});
        } else if (area.w > 220) {
            paint::icon(Icon::Right, area.cutRight(20, 4), theme().muted);
        }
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
    std::vector<lobby::Standing> standings_;
    std::optional<lobby::Suggestion> next_;
};

}  // namespace

std::unique_ptr<Panel> makeLobbyPanel(App& app) {
    return std::make_unique<LobbyPanel>(app);
}

}  // namespace arcade
