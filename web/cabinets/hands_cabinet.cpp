#include <algorithm>
#include <cmath>
#include <utility>

#include "web/art/materials.h"
#include "web/cabinets/cabinet_panel.h"
#include "web/cabinets/first_to_five.h"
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

    bool playsToFive() const { return cabinets::playsToFive(attendant_.app); }
    double humanScore() const { return shown().readings.humanScore.value_or(0); }
    double computerScore() const { return shown().readings.computerScore.value_or(0); }

    bool matchOver() const {
        if (phase() == Phase::Over) return true;
        return phase() == Phase::Ready && shown().rounds > 0 &&
               isMatchWon(attendant_.app, humanScore(), computerScore());
    }

    bool scored() const {
        return shown().readings.humanScore && shown().readings.computerScore && shown().rounds > 0;
    }

    std::string_view matchResult() const {
        if (!scored()) return "Game over";
        if (humanScore() == computerScore()) return "The match is drawn";
        return humanScore() > computerScore() ? "You win the match" : "Computer wins the match";
    }

    bool wonOnTie() const {
        return phase() == Phase::Ready && result() != nullptr && verdictOf(*result()) == HandResult::Tie;
    }

    std::string matchScore() const {
        if (!scored()) return {};
        return formatScore(std::max(humanScore(), computerScore()), true) + " to " +
               formatScore(std::min(humanScore(), computerScore()), true) + " after " +
               std::to_string(shown().rounds) + (shown().rounds == 1 ? " round" : " rounds") +
               (wonOnTie() ? ", as ties score too" : "");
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
        Commentary commentary{.ending =
                                  std::string(matchResult()) + (scored() ? ", " : "") + matchScore() + "."};
        if (result() == nullptr) return commentary;
        commentary.result = describeResult(*result());
        const HandResult verdict = verdictOf(*result());
        commentary.sound = verdict == HandResult::Win ? "win" : verdict == HandResult::Loss ? "lose" : "tie";
        if (talks() && verdict != HandResult::Tie)
            commentary.sound = verdict == HandResult::Loss ? "gloat" : "puzzle";
        if (phase() == Phase::Ready && matchOver()) commentary.result += " " + commentary.ending;
        return commentary;
    }

    void drawCabinet(Rect area) override {
        paytable_.follow(attendant_.workspace);
        if (phase() != Phase::Busy) matchGuard_.offer(matchOver() ? 1 : 0);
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
            Rect left = rest.cutLeft(280, 20);
            left = left.centred(left.w, std::min(left.h, kTallestCard));
            const Rect right = rest.cutRight(280, 20);
            drawStage(rest, false, talks());
            drawMatchKeys(left.cutBottom(ui::kControlHeight, 8));
            cards_.drawCard(left, Card::Rules);
            cards_.drawHistoryColumn(right);
        } else if (oneCard) {
            Rect side = rest.cutRight(std::round(std::max(240.0F, area.w * 0.31F)), 12);
            // On a phone on its side the rules go behind a button, and the talk takes their place.
            const bool low = area.h < (talks() ? 400 : 330);
            const Rect tools = side.cutBottom(low ? 74 : ui::kControlHeight, 6);
            drawStage(rest, false, talks() && !low);
            drawMatchKeys(side.cutBottom(34, 6));
            if (!low) cards_.drawCard(side, Card::Rules);
            if (low && talks()) drawTalk(side.centred(side.w, std::min(side.h, 130.0F)));
            cards_.drawTools(tools, low, true);
        } else {
            const Rect tools = rest.cutBottom(36, 6);
            const Rect keys = rest.cutBottom(ui::kSmallControlHeight, 4);
            // With no room for a card, the moves are chosen on the diagram itself.
            const bool ring = moveCount() >= 3 && moveCount() <= 5 && rest.h >= (talks() ? 500 : 420);
            drawStage(rest, ring, talks());
            drawMatchKeys(keys);
            cards_.drawTools(tools, !ring, true);
        }
    }

    void drawMatchKeys(Rect row) {
        if (ui::button(row.column(0, 2, 6), "First to five", {.icon = Icon::Trophy, .on = playsToFive()}))
            attendant_.app.remember(kMatchNote, playsToFive() ? "" : "on");
        const PromptRule* rule = phase() == Phase::Ready && !matchOver() ? play().promptRule() : nullptr;
        if (ui::button(row.column(1, 2, 6), game().quitLabel,
                       {.icon = Icon::Stop, .disabled = rule == nullptr || !rule->quit})) {
            attendant_.answer(*rule->quit);
        }
    }

    void drawStage(Rect area, bool ring, bool withTalk) {
        const ui::Group group(area, ui::Role::Group, "Match");
        const bool tall = area.h >= 520 && !ring;
        const float after = ui::progressSince(spectator().revealedAt(), 0.8);
        Rect top = area.cutTop(tall ? 66 : 52, 4);
        const Rect board = top.centred(std::min(top.w, 480.0F), top.h);
        drawScoreboard(board, shown().readings, result(), std::min(1.0F, after * 2.5F));
        if (withTalk) drawTalk(area.cutTop(tall ? 76 : 58, 4).centred(board.w - 8, tall ? 72 : 58));

        const float keyRows =
            std::ceil(static_cast<float>(moveCount()) / static_cast<float>(keysPerRow(area.w)));
        const float keyHeight = keyRows > 1 ? 58 : tall ? 124 : area.h > 310 ? 88 : area.h > 170 ? 72 : 60;
        const Rect controls = area.cutBottom(
            std::min(area.h * 0.6F, ring ? area.h * (moveCount() > 3 ? 0.52F : 0.46F) : keyRows * keyHeight),
            4);
        const Rect above = area;
        const Rect verdict = area.cutBottom(tall ? 84 : area.h > 220 ? 58 : area.h > 110 ? 46 : 36, 2);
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
        } else if (matchOver()) {
            Rect keys = controls.centred(std::min(controls.w, 300.0F), std::min(controls.h, 104.0F));
            const Rect ways = keys.cutBottom(keys.h > 80 ? 36 : 26, keys.h > 80 ? 8 : 2);
            drawOnlyKey(keys.centred(230, keys.h));
            drawWaysOn(attendant_, ways);
        } else if (phase() == Phase::Pause) {
            drawOnlyKey(single.centred(230, 60));
        } else if (phase() == Phase::Failed || phase() == Phase::Stuck) {
            drawTrouble(attendant_, {above.x, above.y, above.w, controls.bottom() - above.y});
        } else {
            ring ? drawRing(controls) : drawKeyRows(controls);
        }
    }

    void drawTalk(Rect area) {
        if (spectator().revealing()) return drawSpeaker(area, Mood::Thinking, "Let me think…");
        std::string text =
            result() != nullptr ? remarks(game(), *result()) : latestOutput(play(), shown().step);
        std::ranges::replace(text, '\n', ' ');
        const HandResult verdict = result() != nullptr ? verdictOf(*result()) : HandResult::Unknown;
        Mood mood = verdict == HandResult::Loss  ? Mood::Smug
                    : verdict == HandResult::Win ? Mood::Startled
                                                 : Mood::Calm;
        if (text.empty() && matchOver() && humanScore() != computerScore()) {
            mood = humanScore() > computerScore() ? Mood::Startled : Mood::Smug;
            text = mood == Mood::Smug ? "Too easy. Look inside to see how I think."
                                      : "You fooled me! How did you do that?";
        }
        if (text.empty() && matchOver()) text = "Stay a little longer. I had nearly worked you out.";
        if (text.empty() && phase() == Phase::Ready)
            text = shown().rounds == 0 ? "Go on, surprise me. I am watching every move." : "Your move.";
        drawSpeaker(area, mood, text.empty() ? "…" : text);
    }

    void drawVerdict(Rect area) {
        if (phase() == Phase::Busy || phase() == Phase::Question) return;
        std::string_view headline = phase() == Phase::Ready ? "Pick your move" : "";
        std::string detail = phase() == Phase::Ready && playsToFive() ? "First to five wins the match" : "";
        Color ink = art::kCreamInk;
        if (result() != nullptr) {
            const HandResult verdict = verdictOf(*result());
            headline = verdictWords(verdict);
            detail = verbSentence(game(), *result());
            ink = verdict == HandResult::Win    ? art::kGoldInk
                  : verdict == HandResult::Loss ? art::kRoseInk
                                                : ink;
        }
        if (matchOver()) {
            headline = matchResult();
            detail = matchScore();
            ink = humanScore() > computerScore() ? art::kGoldInk : art::kCreamInk;
        }
        const Rect second = area.cutBottom(detail.empty() ? 0 : area.h * 0.4F);
        art::drawLettering(area, headline, std::round((area.h + second.h) * 0.48F), ink);
        art::drawLettering(second, detail, std::round(second.h * 0.7F + 2), kWhite);
        ui::describeText(area, headline);
        ui::describeText(second, detail);
    }

    bool keysLive() const { return attendant_.keysLive() && !matchGuard_.holding(); }

    void drawOnlyKey(Rect area) {
        const std::string_view label = matchOver() ? "Play again" : "Continue";
        attendant_.offerFocus();
        const ui::Interaction state =
            ui::hotspot(area, label, {.radius = 26, .disabled = !keysLive(), .id = "main"});
        const Color colour = keysLive() ? art::kGoGreen : kWaitingKey;
        art::drawLettering(art::drawKey(area, colour, 26, state), label, std::min(26.0F, area.h * 0.55F),
                           kWhite);
        if (state.clicked) matchOver() ? attendant_.restart() : attendant_.answer(play().promptRule()->play);
    }

    int keysPerRow(float width) const {
        const int rows = (moveCount() - 1) / std::max(1, static_cast<int>(width / 56)) + 1;
        return std::max(1, (moveCount() + rows - 1) / rows);
    }

    // Returns the key's face.
    Rect drawMoveKey(Rect area, int move, float radius) {
        const PromptRule* rule = phase() == Phase::Ready ? play().promptRule() : nullptr;
        const bool enabled = rule != nullptr && std::cmp_less(move, rule->moves.size()) && keysLive();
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
        std::vector<Tally> tallies{{"Rounds", std::to_string(shown().rounds)}};
        if (bestStreak_) tallies.push_back({"Best run", std::to_string(*bestStreak_)});
        drawTallies(column, tallies);
        drawRounds(column, bottom - column.y, play(), attendant_.recentRounds(20));
    }

    void countStreaks() {
        int streak = 0;
        for (const Round* round : attendant_.recentRounds(play().rounds().size())) {
            if (round->rigged || verdictOf(*round) != HandResult::Win) break;
            ++streak;
        }
        bestStreak_ = attendant_.keepRecord(streak);
    }

    ui::PressGuard matchGuard_;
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
