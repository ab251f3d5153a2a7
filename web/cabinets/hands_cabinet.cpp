#include <algorithm>
#include <cmath>
#include <utility>

#include "web/art/materials.h"
#include "web/cabinets/cabinet_panel.h"
#include "web/cabinets/hands_stage.h"
#include "web/cabinets/move_diagram.h"
#include "web/cabinets/narration.h"
#include "web/cabinets/notices.h"
#include "web/cabinets/paytable_watch.h"
#include "web/cabinets/run_cards.h"
#include "web/cabinets/side_cards.h"

namespace arcade::cabinets {
namespace {

constexpr double kBeatSeconds = 0.36;
constexpr Color kChosenKey = rgb(0x8ff0b0);
constexpr Color kWaitingKey = rgb(0x9d94c4);

class HandsCabinet : public CabinetPanel {
public:
    using CabinetPanel::CabinetPanel;

private:
    int beats() const { return attendant_.quick() ? 1 : 3; }
    int moveCount() const { return static_cast<int>(game().symbols.size()); }
    bool talks() const { return art::styleOf(game()) == art::Style::Mind; }
    const Round* result() const { return shown().result ? &*shown().result : nullptr; }
    double revealSeconds() const override { return beats() * kBeatSeconds; }
    const Paytable* paytable() const { return paytable_.table(); }

    std::string_view matchResult() const {
        const Readings& scores = shown().readings;
        if (!scores.humanScore || !scores.computerScore || shown().rounds == 0) return {};
        if (scores.humanScore == scores.computerScore) return "The scores are level.";
        return scores.humanScore > scores.computerScore ? "You finish ahead."
                                                        : "The computer finishes ahead.";
    }

    std::string describeResult(const Round& round) const {
        std::string words = "You play " + symbolName(game(), round.after.humanMove) + ". Computer plays " +
                            symbolName(game(), round.after.computerMove) + ". ";
        if (const std::string_view verb = verbSentence(game(), round); !verb.empty())
            words.append(verb).append(" ");
        words.append(verdictWords(verdictOf(round)));
        words += ". Score: You " + formatScore(round.after.humanScore.value_or(0)) + ", Computer " +
                 formatScore(round.after.computerScore.value_or(0)) + ".";
        return talks() ? words + " " + remarks(game(), round) : words;
    }

    Commentary comment() const override {
        Commentary commentary{.ending = "Game over. " + std::string(matchResult())};
        if (result() == nullptr) return commentary;
        commentary.result = describeResult(*result());
        const HandResult verdict = verdictOf(*result());
        commentary.sound = verdict == HandResult::Win ? "win" : verdict == HandResult::Loss ? "lose" : "tie";
        return commentary;
    }

    void drawCabinet(Rect area) override {
        paytable_.follow(attendant_.workspace);
        layOut(area);
        cards_.drawDialog();
    }

    void layOut(Rect area) {
        const bool twoCards = area.w >= 1080;
        const bool oneCard = !twoCards && area.w >= 560 && area.w > area.h;
        art::drawScene(art::styleOf(game()), area, 20, oneCard ? 0.34F : 0.5F);
        countStreaks();
        const float margin = area.h < 520 || area.w < 500 ? 10 : 20;
        Rect rest = area.inset(margin);
        if (twoCards) {
            rest = rest.centred(std::min(rest.w, 1400.0F), std::min(rest.h, 760.0F));
            const Rect left = rest.cutLeft(280, 20);
            const Rect right = rest.cutRight(280, 20);
            drawStage(rest, false);
            cards_.drawCard(left, Card::Rules);
            cards_.drawHistoryColumn(right);
        } else if (oneCard) {
            Rect side = rest.cutRight(std::round(std::max(230.0F, area.w * 0.31F)), 12);
            const Rect tools = side.cutBottom(ui::kControlHeight, 8);
            drawStage(rest, false);
            cards_.drawCard(side, Card::Rules);
            cards_.drawTools(tools, false, true);
        } else {
            const Rect tools = rest.cutBottom(ui::kControlHeight, 8);
            // With no room for a card, the moves are chosen on the diagram itself.
            const bool ring = moveCount() >= 3 && moveCount() <= 5 && rest.h >= (talks() ? 500 : 430);
            drawStage(rest, ring);
            cards_.drawTools(tools, !ring, true);
        }
    }

    void drawStage(Rect area, bool ring) {
        const ui::Group group(area, ui::Role::Group, "Match");
        const bool tall = area.h >= 520 && !ring;
        const float after = ui::progressSince(spectator().revealedAt(), 0.8);
        Rect top = area.cutTop(tall ? 66 : 52, 4);
        const Rect board = top.centred(std::min(top.w, 480.0F), top.h);
        drawScoreboard(board, shown().readings, result(), std::min(1.0F, after * 2.5F));
        if (talks()) {
            const Rect row = area.cutTop(area.w < 400 || tall ? 54 : 40, 10);
            drawTalk({board.x + 4, row.y + 6, board.w - 8, row.h}, board.right() - board.h * 0.55F);
        }

        const float keyRows =
            std::ceil(static_cast<float>(moveCount()) / static_cast<float>(keysPerRow(area.w)));
        const float keyHeight = keyRows > 1 ? 58 : tall ? 124 : area.h > 310 ? 88 : 72;
        const Rect controls = area.cutBottom(
            std::min(area.h * 0.6F, ring ? area.h * (moveCount() > 3 ? 0.52F : 0.46F) : keyRows * keyHeight),
            4);
        const Rect above = area;
        const Rect verdict = area.cutBottom(tall ? 84 : area.h > 220 ? 58 : 46, 2);
        if (spectator().revealing()) {
            const int total = static_cast<int>(std::lround(spectator().revealSeconds() / kBeatSeconds));
            for (int beat = 0; beat < total; ++beat) attendant_.cue(beat, beat * kBeatSeconds, "count");
            drawCountdown(area, static_cast<float>((ui::now() - spectator().beganAt()) / kBeatSeconds),
                          total);
        } else {
            drawThrows(area, game(), shown().readings, result(), after);
        }
        drawVerdict(verdict);
        if (const std::string_view note = attendant_.stateNote(); !note.empty())
            drawTag({area.centre().x, area.y + 16}, note);

        const Rect single = controls.centred(std::min(controls.w, 380.0F), 48);
        if (phase() == Phase::Question) {
            question_.draw(attendant_, above.centred(single.w, above.h));
            drawAnswerBox(attendant_, single);
        } else if (phase() == Phase::Over || phase() == Phase::Pause) {
            drawOnlyKey(single.centred(230, 60));
        } else if (phase() == Phase::Failed || phase() == Phase::Stuck) {
            drawTrouble(attendant_, {above.x, above.y, above.w, controls.bottom() - above.y});
        } else {
            ring ? drawRing(controls) : drawKeyRows(controls);
        }
    }

    void drawTalk(Rect area, float speakerX) {
        std::string text =
            result() != nullptr ? remarks(game(), *result()) : latestOutput(play(), shown().step);
        std::ranges::replace(text, '\n', ' ');
        if (text.empty()) text = phase() == Phase::Ready ? "Your move." : "…";
        drawSpeech(area, speakerX, spectator().revealing() ? "…" : text);
    }

    void drawVerdict(Rect area) {
        if (phase() == Phase::Busy || phase() == Phase::Question) return;
        std::string_view headline = phase() == Phase::Ready ? "Pick your move" : "";
        std::string_view detail;
        Color ink = art::kCreamInk;
        if (result() != nullptr) {
            const HandResult verdict = verdictOf(*result());
            headline = verdictWords(verdict);
            detail = verbSentence(game(), *result());
            ink = verdict == HandResult::Win    ? art::kGoldInk
                  : verdict == HandResult::Loss ? art::kRoseInk
                                                : ink;
        }
        if (phase() == Phase::Over) {
            detail = matchResult();
            headline = "Game over";
        }
        const Rect second = area.cutBottom(detail.empty() ? 0 : area.h * 0.4F);
        art::drawLettering(area, headline, std::round((area.h + second.h) * 0.48F), ink);
        art::drawLettering(second, detail, std::round(second.h * 0.7F + 2), kWhite);
        ui::describeText(area, headline);
        ui::describeText(second, detail);
    }

    void drawOnlyKey(Rect area) {
        const std::string_view label = phase() == Phase::Over ? "Play again" : "Continue";
        attendant_.offerFocus();
        const ui::Interaction state =
            ui::hotspot(area, label, {.radius = 26, .disabled = !attendant_.keysLive(), .id = "main"});
        const Color colour = attendant_.keysLive() ? art::kGoGreen : kWaitingKey;
        art::drawLettering(art::drawKey(area, colour, 26, state), label, 26, kWhite);
        if (state.clicked)
            phase() == Phase::Over ? attendant_.restart() : attendant_.answer(play().promptRule()->play);
    }

    int keysPerRow(float width) const {
        const int rows = (moveCount() - 1) / std::max(1, static_cast<int>(width / 56)) + 1;
        return std::max(1, (moveCount() + rows - 1) / rows);
    }

    // Returns the key's face.
    Rect drawMoveKey(Rect area, int move, float radius) {
        const PromptRule* rule = phase() == Phase::Ready ? play().promptRule() : nullptr;
        const bool enabled =
            rule != nullptr && std::cmp_less(move, rule->moves.size()) && attendant_.keysLive();
        if (move == 0) attendant_.offerFocus();
        ui::Interaction state =
            ui::hotspot(area, symbolName(game(), move), {.radius = radius, .disabled = !enabled});
        if (state.clicked) attendant_.answer(rule->moves[move]);
        const bool chosen = spectator().revealing() && spectator().coming().humanMove == move;
        state.held = state.held || chosen;
        return art::drawKey(area, chosen ? kChosenKey : enabled ? rgb(0xd9ccff) : kWaitingKey, radius, state);
    }

    void drawKeyRows(Rect area) {
        const int across = keysPerRow(area.w);
        const int rows = (moveCount() + across - 1) / across;
        const float gap = area.w > 480 ? 14 : area.w > 320 ? 8 : 5;
        const float width = (area.h / static_cast<float>(rows) * 1.15F + gap) * static_cast<float>(across);
        area = area.centred(std::min(area.w, width), area.h - 6);
        for (int move = 0; move < moveCount(); ++move) {
            const Rect key = area.row(move / across, rows, 8).column(move % across, across, gap);
            Rect face = drawMoveKey(key, move, std::min(22.0F, key.w * 0.24F)).inset(1, 4);
            const std::string name = symbolName(game(), move);
            const TextStyle style{std::clamp(face.h * 0.17F, 12.0F, 18.0F), Typeface::Bold, art::kInk,
                                  Align::Centre};
            paint::text(face.cutBottom(style.size + 3), name, paint::shrunkToFit(name, face.w, style, 12));
            const float side = std::floor(std::min(face.w - 4, face.h));
            art::drawSymbol(game(), move, face.centred(side, side));
        }
    }

    void drawRing(Rect area) {
        area = area.centred(std::min(area.w - 8, area.h * 1.55F), area.h - 4);
        const MoveDiagram diagram(game(), area, std::round(area.h * (moveCount() > 3 ? 0.29F : 0.46F)));
        diagram.drawArrows(paytable(), result(), art::kLilacInk, art::kGoldInk);
        for (int move = 0; move < moveCount(); ++move) {
            const Rect key = diagram.node(move);
            const Rect face = drawMoveKey(key, move, key.w / 2);
            const float side = std::floor(face.h * 0.8F);
            art::drawSymbol(game(), move, face.centred(side, side).moved(0, -face.h * 0.06F));
            const std::string name = symbolName(game(), move);
            const TextStyle style{key.w > 70 ? 14.0F : 12.0F, Typeface::Bold, kWhite, Align::Centre};
            const Rect plate =
                Rect::around({face.centre().x, face.bottom() - 3},
                             std::min(key.w + 12, paint::textWidth(name, style) + 12), style.size + 4);
            paint::box(plate, art::kInk, plate.h / 2);
            paint::text(plate, name, style);
        }
    }

    void drawRules(Column& column, float height) {
        const Paytable* table = paytable();
        if (table == nullptr) return paytable_.explain(column);
        const float bottom = column.y + height;
        Rect area = column.next(std::min(column.w + 8, height - 30));
        area = area.centred(std::min(area.w, area.h * 1.2F), area.h - 8);
        const float share =
            moveCount() <= 3 ? 0.33F : std::min(0.25F, 1.7F / static_cast<float>(moveCount()));
        const MoveDiagram diagram(game(), area, std::round(std::min(area.w, area.h) * share));
        diagram.drawArrows(table, result(), theme().outline, theme().primary);
        for (int move = 0; move < moveCount(); ++move) {
            const Rect node = diagram.node(move);
            const bool played = result() != nullptr &&
                                (result()->after.humanMove == move || result()->after.computerMove == move);
            paint::circle(node.centre(), node.w / 2, played ? theme().accentSoft : theme().raised);
            paint::ring(node.centre(), node.w / 2, played ? theme().series[0] : theme().outline,
                        played ? 3 : 1.5F);
            const bool computers = played && result()->after.humanMove != move;
            art::drawSymbol(game(), move, node.inset(std::round(node.w * 0.12F)),
                            computers ? art::Side::Computer : art::Side::Human);
        }
        const TextStyle note{.size = 13, .color = theme().muted, .align = Align::Centre};
        ui::paragraph(column, "Arrows point from winner to loser.", note);
        const std::vector<std::string> victories = listVictories(game(), *table);
        if (bottom - column.y < 36 * static_cast<float>(victories.size())) return;
        column.skip(6);
        ui::list(column, victories, {.size = 15});
    }

    void drawHistory(Column& column, float height) {
        const float bottom = column.y + height;
        std::vector<Tally> tallies{{"Rounds", std::to_string(shown().rounds)},
                                   {"Win streak", std::to_string(streak_)}};
        if (bestStreak_) tallies.push_back({"Best run", std::to_string(*bestStreak_)});
        drawTallies(column, tallies);
        const PromptRule* rule = phase() == Phase::Ready ? play().promptRule() : nullptr;
        const bool canQuit = rule != nullptr && rule->quit;
        if (ui::button(column.next(ui::kSmallControlHeight), game().quitLabel,
                       {.icon = Icon::Stop, .disabled = !canQuit})) {
            attendant_.answer(*rule->quit);
            cards_.close();
        }
        drawRounds(column, bottom - column.y, play(), attendant_.recentRounds(20));
    }

    void countStreaks() {
        streak_ = 0;
        for (const Round* round : attendant_.recentRounds(play().rounds().size())) {
            if (round->rigged || verdictOf(*round) != HandResult::Win) break;
            ++streak_;
        }
        bestStreak_ = attendant_.keepRecord(streak_);
    }

    int streak_ = 0;
    std::optional<std::int64_t> bestStreak_;
    PaytableWatch paytable_;
    QuestionCard question_;
    SideCards cards_{attendant_,
                     {"Who beats whom", "Rules", "Quick play",
                      [this](Column& column, float height) { drawRules(column, height); },
                      [this](Column& column, float height) { drawHistory(column, height); }}};
};

}  // namespace

std::unique_ptr<Panel> makeHandsCabinet(App& app, Workspace& workspace) {
    return std::make_unique<HandsCabinet>(app, workspace);
}

}  // namespace arcade::cabinets
