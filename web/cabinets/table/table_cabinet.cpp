// The machine round a table's felt: its sign, plates, screen and keys.

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/numbers.h"
#include "text/word_lists.h"
#include "web/art/draw.h"
#include "web/art/materials.h"
#include "web/art/sprites.h"
#include "web/art/table.h"
#include "web/cabinets/cabinet_panel.h"
#include "web/cabinets/notices.h"
#include "web/cabinets/run_cards.h"
#include "web/cabinets/side_cards.h"
#include "web/cabinets/table/best_game.h"
#include "web/cabinets/table/dealer.h"
#include "web/challenge/parts.h"

namespace arcade::cabinets {
namespace {

class TableCabinet : public CabinetPanel {
public:
    TableCabinet(App& app, Workspace& workspace)
        : CabinetPanel(app, workspace),
          kind_(table::kindOf(*workspace.game())),
          stage_(stageFor(kind_)),
          dealer_(attendant_, kind_) {}

private:
    Commentary comment() const override { return {.ending = "Game over."}; }

    bool over() const { return phase() == Phase::Over && !dealer_.busy(); }

    void drawCabinet(Rect area) override {
        dealer_.deal(ui::reducedMotion() ? 0 : stage_.seconds * (attendant_.quick() ? 0.35 : 1));
        if (!dealer_.busy() && phase() != Phase::Busy) guard_.offer(static_cast<int>(phase()));
        if (over()) best_.offer(attendant_, dealer_.standing());
        art::drawScene(art::styleOf(game()), area);
        layOut(area);
        cards_.drawDialog();
    }

    void layOut(Rect area) {
        const float margin = area.h < 520 || area.w < 500 ? 6 : 18;
        Rect rest = area.inset(margin);
        if (area.w >= 1080) {
            rest = rest.centred(std::min(rest.w, 1260.0F), std::min(rest.h, 700.0F));
            const Rect left = rest.cutLeft(290, 22);
            const Rect right = rest.cutRight(290, 22);
            drawMachine(rest);
            cards_.drawCard(left, Card::Rules);
            return cards_.drawHistoryColumn(right);
        }
        if (area.w >= 700 && area.h >= 380 && area.w > area.h) {
            Rect side = rest.cutRight(std::round(area.w * 0.32F), 12).inset(0, 4);
            const Rect tools = side.cutBottom(ui::kControlHeight, 8);
            drawMachine(rest.centred(std::min(rest.w, 600.0F), std::min(rest.h, 700.0F)));
            cards_.drawCard(side, Card::Rules);
            return cards_.drawTools(tools, false, true);
        }
        // With very little height, the tools lie in the corner beside the sign.
        const bool low = area.h < 380 && area.w > 520;
        const Rect tools = low ? Rect{} : rest.cutBottom(ui::kControlHeight, 6);
        rest = rest.centred(std::min(rest.w, low ? 760.0F : 600.0F), std::min(rest.h, 700.0F));
        drawMachine(rest);
        if (!low) return cards_.drawTools(tools.centred(rest.w - 4, tools.h), true, true);
        cards_.drawTools({rest.right() - 250, rest.y, 244, ui::kControlHeight}, true, false);
    }

    void drawMachine(Rect area) {
        area = {std::round(area.x), std::round(area.y), std::round(area.w), std::round(area.h)};
        const ui::Group group(area, ui::Role::Group, "Machine");
        const art::TablePlan plan({area.w, area.h});
        const auto place = [&](Rect part) { return part.moved(area.x, area.y); };
        const art::Style style = art::styleOf(game());
        art::drawSprite("table" + std::to_string(static_cast<int>(style)), area, plan.whole,
                        [&](art::Canvas& canvas) { art::paintTable(canvas, style, plan); });
        const StageView view = dealer_.view();
        int bulb = dealer_.busy() || view.settled < 1 ? static_cast<int>(std::fmod(ui::now() * 8, 3)) : 0;
        for (const Vec2 at : plan.bulbs) {
            if (++bulb % 3 == 0)
                art::drawGlow(place(Rect::around(at, plan.sign.h * 0.42F, plan.sign.h * 0.42F)),
                              rgb(0xfff2a0));
        }
        for (const Vec2 at : plan.sideBulbs) {
            if (++bulb % 3 == 0)
                art::drawGlow(place(Rect::around(at, plan.sign.h * 0.36F, plan.sign.h * 0.36F)),
                              rgb(0xfff2a0));
        }
        art::drawLettering(place(plan.sign.inset(plan.sign.h * 0.42F, 0)), game().title,
                           std::round(plan.sign.h * 0.4F), art::kCreamInk);

        for (const int side : {0, 1}) drawPlate(place(plan.plates[side]), stage_.plate(side, view));
        stage_.drawFelt(place(plan.felt), view);
        Rect screen = place(plan.screen).inset(10, 4);
        Rect deck = place(plan.deck);
        const Rect waysOn = !over()         ? Rect{}
                            : deck.w >= 480 ? deck.cutRight(deck.w * 0.56F, 8)
                                            : screen.cutBottom(ui::kSmallControlHeight, 0);
        drawScreen(screen);
        if (const std::string_view note = attendant_.stateNote(); !note.empty())
            drawTag({area.centre().x, place(plan.felt).y}, note);
        if (!dealer_.busy()) drawTrouble(attendant_, area.inset(12));
        if (kind_ == table::Kind::Range) drawPointer(rulerIn(place(plan.felt)));
        drawDeck(deck);
        if (over()) drawWaysOn(attendant_, waysOn.centred(waysOn.w, std::min(waysOn.h, ui::kControlHeight)));
    }

    // What was said, over the prompt. If it is too long, its first lines are left to the transcript.
    void drawScreen(Rect area) const {
        const table::Standing& standing = dealer_.standing();
        std::vector<std::string> printed = standing.said;
        if (over() && best_.isNew(attendant_)) printed.emplace_back("A new best!");
        std::string said = joined(printed, " ");
        ui::describeText(area, said + (said.empty() || standing.prompt.empty() ? "" : " ") + standing.prompt);
        const TextStyle asking{area.h > 70 ? 16.0F : 13.0F, Typeface::Bold, art::kLilacInk, Align::Centre};
        std::vector<std::string_view> prompt;
        if (!standing.prompt.empty()) prompt = paint::wrapLines(standing.prompt, area.w, asking);
        prompt.resize(std::min<std::size_t>(prompt.size(), said.empty() ? 3 : 2));
        const auto roomLeft = [&] {
            return area.h - static_cast<float>(prompt.size()) * paint::lineHeight(asking);
        };
        TextStyle saying{area.h > 70 ? 22.0F : 18.0F, Typeface::Bold, art::kCreamInk, Align::Centre};
        const auto tooLong = [&] {
            return !said.empty() && paint::textHeight(said, area.w, saying) > roomLeft();
        };
        while (saying.size > 12 && tooLong()) --saying.size;
        // The keys say what the prompt would.
        if (tooLong() && !dealer_.offer().keys.empty()) prompt.clear();
        for (; tooLong() && printed.size() > 1; said = joined(printed, " ")) printed.erase(printed.begin());
        const float room = roomLeft();
        std::vector<std::string_view> lines;
        if (!said.empty()) lines = paint::wrapLines(said, area.w, saying);
        const auto fit = static_cast<std::size_t>(std::max(1.0F, room / paint::lineHeight(saying)));
        lines.resize(std::min(lines.size(), fit));

        area.cutTop(std::max(0.0F, room - static_cast<float>(lines.size()) * paint::lineHeight(saying)) / 2);
        for (const std::string_view line : lines)
            paint::text(area.cutTop(paint::lineHeight(saying)), line, saying);
        for (const std::string_view line : prompt)
            paint::text(area.cutTop(paint::lineHeight(asking)), line, asking);
    }

    bool takesAnswer() const { return phase() == Phase::Question && !dealer_.busy() && !guard_.holding(); }

    // Pressing the ruler writes that number in the box, and the pointer shows where it lies.
    void drawPointer(Rect ruler) {
        if (!dealer_.offer().number || phase() != Phase::Question) return;
        const auto [lowest, highest] = dealer_.standing().whole;
        const double count = highest - lowest + 1;
        const int zones =
            static_cast<int>(std::clamp<double>(std::floor(ruler.w / 10), 1, std::max(1.0, count)));
        for (int zone = 0; zone < zones; ++zone) {
            const std::string number =
                marking::plainNumber(lowest + std::floor((zone + 0.5) * count / zones));
            if (ui::hotspot(ruler.column(zone, zones), number, {.radius = 0, .pointerOnly = true}).clicked)
                attendant_.typed = number;
        }
        const std::optional<double> typed = parseReal(attendant_.typed);
        if (!typed || *typed < lowest || *typed > highest) return;
        const float x = ruler.x + ruler.w * static_cast<float>((*typed - lowest + 0.5) / count);
        paint::box({x - 2.5F, ruler.y, 5, ruler.h * 0.45F}, art::kInk);
        paint::box({x - 1, ruler.y, 2, ruler.h * 0.45F - 1.5F}, kWhite);
        for (const float size : {11.0F, 8.0F}) {
            const Vec2 tip[] = {
                {x - size, ruler.y - size}, {x + size, ruler.y - size}, {x, ruler.y + size * 0.6F}};
            paint::polygon(tip, size > 10 ? art::kInk : rgb(0x62f0ff));
        }
    }

    static bool drawDeckKey(Rect area, std::string_view label, std::string_view id, Color colour,
                            bool enabled, Icon icon = Icon::None) {
        const float radius = std::min(24.0F, area.h / 2);
        const ui::Interaction state =
            ui::hotspot(area, label, {.radius = radius, .disabled = !enabled, .id = id});
        Rect face = art::drawKey(area, enabled ? colour : mix(colour, rgb(0x8f8aa8), 0.72F), radius, state)
                        .inset(8, 0);
        const float size = std::round(area.h * 0.44F);
        if (icon == Icon::Pencil) {
            paint::icon(icon, face.centred(size, size), kWhite);
            return state.clicked;
        }
        if (icon != Icon::None && face.w > size * 5) {
            face = face.centred(size * 4.8F, face.h);
            paint::icon(icon, face.cutLeft(size * 1.1F), kWhite);
        }
        art::drawLettering(face, label, size, enabled ? kWhite : rgb(0xd8d4e6));
        return state.clicked;
    }

    void drawDeck(Rect deck) {
        if (dealer_.hasMuchLeft()) {
            if (drawDeckKey(deck, "Skip", "skip", rgb(0x2f6fe4), true)) dealer_.skip();
        } else if (over()) {
            attendant_.offerFocus();
            if (drawDeckKey(deck, "Play again", "again", art::kGoGreen, !guard_.holding()))
                attendant_.restart();
        } else if (phase() != Phase::Failed && phase() != Phase::Stuck) {
            const std::vector<table::Key>& keys = dealer_.offer().keys;
            // A student has to be able to try a wrong answer on their own program.
            const bool ownProgram = attendant_.workspace.playing().text != game().solution;
            typing_ &= ownProgram;
            const Rect toggle =
                deck.cutRight(ownProgram && !keys.empty() ? deck.h : 0, ownProgram && !keys.empty() ? 6 : 0);
            keys.empty() || typing_ ? drawBox(deck) : drawKeys(deck, keys);
            if (toggle.w > 0 && drawDeckKey(toggle, typing_ ? "Use the keys" : "Type an answer", "type",
                                            rgb(0x7a45e8), true, Icon::Pencil))
                typing_ = !typing_;
        }
    }

    void drawKeys(Rect deck, const std::vector<table::Key>& keys) {
        constexpr Color kColours[] = {art::kGoGreen, rgb(0x2f6fe4), rgb(0xd2590a), rgb(0xc21f8e)};
        const int count = static_cast<int>(keys.size());
        for (int index = 0; index < count; ++index) {
            const table::Key& key = keys[index];
            // The focus stays on the key that was pressed, so that Enter makes the same call again.
            if (!dealer_.busy() && index == std::min(pressed_, count - 1)) attendant_.offerFocus();
            const Icon icon = key.label.starts_with("High")  ? Icon::Up
                              : key.label.starts_with("Low") ? Icon::Down
                                                             : Icon::None;
            const std::string_view onward =
                game().playLabel == "Play" ? "Continue" : std::string_view(game().playLabel);
            if (drawDeckKey(deck.column(index, count, 8), key.label.empty() ? onward : key.label,
                            "key" + std::to_string(index), kColours[index], takesAnswer(), icon)) {
                attendant_.answer(key.answer);
                pressed_ = index;
            }
        }
    }

    void drawBox(Rect deck) {
        const bool number = dealer_.offer().number.has_value();
        const bool guess = number && kind_ == table::Kind::Range;
        const std::string_view label = guess ? "Your guess" : "Your answer";
        const Rect key = deck.cutRight(std::round(deck.w * 0.42F), 8);
        if (!dealer_.busy()) attendant_.offerFocus();
        const bool entered =
            ui::textInput(deck.centred(deck.w, std::min(deck.h, 50.0F)), label, attendant_.typed,
                          {.placeholder = label, .maxLength = 500, .numeric = number, .id = "answer"})
                .submitted;
        const bool pressed =
            drawDeckKey(key, guess ? "Guess" : "Enter", "send", art::kGoGreen, takesAnswer());
        // A quick typist does not wait for the last answer to be shown.
        if (pressed || (entered && phase() == Phase::Question)) attendant_.answer(attendant_.typed);
    }

    void drawHistory(Column& column, float height) const {
        constexpr float kRowHeight = 44;
        const float bottom = column.y + height;
        if (const std::optional<Tally> best = best_.tally(attendant_)) drawTallies(column, {&*best, 1});
        const Rect area = column.next(std::max(kRowHeight, bottom - column.y));
        const table::Standing& standing = dealer_.standing();
        const std::size_t turns =
            kind_ == table::Kind::Range ? standing.guesses.size() : standing.throws.size();
        if (turns == 0) return drawNothingYet(area, "Your turns will show here");
        const int fit = std::max(1, static_cast<int>((area.h + 4) / (kRowHeight + 4)));
        const ui::Group list(area, ui::Role::List, "Recent turns");
        for (int row = 0; row < std::min(fit, static_cast<int>(turns)); ++row) {
            paint::box(area.row(row, fit, 4), theme().sunken, 10);
            stage_.drawRow(area.row(row, fit, 4), row, standing);
        }
    }

    void drawRules(Column& column) {
        // The brief's first paragraph says what to write, and its bullets are the rules.
        const std::string_view brief = game().brief;
        const std::size_t bullets = brief.find("\n- ");
        challenge::briefText(column, bullets == std::string_view::npos ? brief : brief.substr(bullets + 1));
        if (attendant_.app.offers(View::Odds) &&
            ui::button(column.next(ui::kSmallControlHeight), "See the true odds", {.icon = Icon::Bars})) {
            cards_.close();
            attendant_.app.show(View::Odds);
        }
    }

    const table::Kind kind_;
    const Stage& stage_;
    Dealer dealer_;
    BestGame best_{kind_};
    ui::PressGuard guard_;
    int pressed_ = 0;
    bool typing_ = false;
    SideCards cards_{attendant_,
                     {"Rules", "Rules", "Quick play", [this](Column& column, float) { drawRules(column); },
                      [this](Column& column, float height) { drawHistory(column, height); }}};
};

}  // namespace

std::unique_ptr<Panel> makeTableCabinet(App& app, Workspace& workspace) {
    return std::make_unique<TableCabinet>(app, workspace);
}

}  // namespace arcade::cabinets
