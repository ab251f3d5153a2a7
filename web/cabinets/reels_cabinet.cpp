#include <algorithm>
#include <array>
#include <cmath>

#include "web/art/materials.h"
#include "web/cabinets/cabinet_panel.h"
#include "web/cabinets/narration.h"
#include "web/cabinets/notices.h"
#include "web/cabinets/paytable_watch.h"
#include "web/cabinets/reel_machine.h"
#include "web/cabinets/run_cards.h"
#include "web/cabinets/side_cards.h"
#include "web/widgets/grip.h"

namespace arcade::cabinets {
namespace {

namespace plan = art::plan;

constexpr double kCheerSeconds = 1.3;
constexpr std::size_t kChartedRounds = 60;
// In the plan's units: the machine down to the foot of its reels, and its screens and keys.
constexpr Rect kUpperPart{0, 0, plan::kWhole.w, 358};
constexpr Rect kLowerPart{24, 356, 372, 176};

class ReelsCabinet : public CabinetPanel {
public:
    using CabinetPanel::CabinetPanel;

private:
    double revealSeconds() const override { return attendant_.quick() ? 0.55 : 2; }
    const Paytable* paytable() const { return paytable_.table(); }
    std::string money(std::int64_t amount) const { return formatMoney(amount, game().currency); }
    // Empty if a spin is free, or its cost is not known.
    std::string stake() const {
        const double amount = paytable() != nullptr ? paytable()->exactStake : 0;
        return amount > 0 ? formatExactMoney(amount, game().currency) : "";
    }
    SpinSummary summarise(const Round& round) const { return summariseSpin(play(), round, paytable()); }
    bool isBig(const SpinSummary& spin) const {
        return paytable() != nullptr && spin.change >= 4 * paytable()->stake;
    }

    std::string describeResult(const Round& round) const {
        const SpinSummary spin = summarise(round);
        std::string words = listReels(game(), round.after) + ".";
        for (const std::string& part : {spin.combination, spin.outcome})
            words += part.empty() ? "" : " " + part + ".";
        return round.after.credit ? words + " Balance " + money(*round.after.credit) + "." : words;
    }

    std::string whyItEnded() const {
        const std::optional<std::int64_t> credit = shown().readings.credit;
        if (credit && play().hasQuit()) return "You leave with " + money(*credit);
        if (credit && *credit <= 0) return "You have no money left";
        if (credit && paytable() != nullptr && *credit < paytable()->stake)
            return money(*credit) + " is not enough for a go";
        return "The program has ended";
    }

    std::string howItWent() const {
        if (bestEver_ && bestBefore_ && bestEver_ > bestBefore_)
            return "A new best: you reached " + money(*bestEver_);
        const std::string spins = std::to_string(shown().rounds) + (shown().rounds == 1 ? " spin" : " spins");
        if (!shown().readings.credit || !play().openingCredit()) return spins;
        const std::int64_t change = *shown().readings.credit - *play().openingCredit();
        return (change == 0 ? "Level" : (change > 0 ? "Up " : "Down ") + money(std::abs(change))) +
               " after " + spins;
    }

    Commentary comment() const override {
        Commentary commentary{.ending = "Game over. " + whyItEnded() + ". " + howItWent() + "."};
        if (!shown().result) return commentary;
        commentary.result = describeResult(*shown().result);
        // Only a real gain is cheered, and never a returned stake.
        const SpinSummary spin = summarise(*shown().result);
        if (spin.change > 0) commentary.sound = isBig(spin) ? "jackpot" : "win";
        if (spin.penalty) commentary.sound = "lose";
        return commentary;
    }

    void drawCabinet(Rect area) override {
        paytable_.follow(attendant_.workspace);
        layOut(area);
        cards_.drawDialog();
    }

    void layOut(Rect area) {
        art::drawScene(art::styleOf(game()), area);
        if (phase() != Phase::Busy) bestCredit_ = play().bestCredit();
        bestEver_ = attendant_.keepRecord(phase() == Phase::Busy ? 0 : bestCredit_.value_or(0));
        if (shown().rounds == 0) bestBefore_ = bestEver_;
        if (area.h < 400 && area.w >= 520) return layOutSideways(area);

        constexpr float kAspect = plan::kWhole.w / plan::kWhole.h;
        const float margin = area.h < 520 ? 10 : 20;
        const float machineWidth = (area.h - margin) * kAspect;
        const float side = std::min(330.0F, (area.w - machineWidth) / 2 - margin - 2);
        if (side >= 190) {
            const float gap = std::min(48.0F, (area.w - machineWidth) / 2 - side - margin);
            Rect row =
                area.centred(machineWidth + 2 * (side + gap), std::min(area.h - 2 * margin, kTallestCard));
            // The lever leaves room on its side, so the machine stands nearer to that card.
            drawMachine(
                area.centred(machineWidth, area.h - margin).moved(std::min(gap, machineWidth * 0.03F), 0));
            cards_.drawCard(row.cutLeft(side), Card::Rules);
            cards_.drawHistoryColumn(row.cutRight(side));
            return;
        }
        if (area.w - machineWidth >= 250) {
            Rect row = area.centred(std::min(area.w - 2 * margin, machineWidth + 320), area.h - margin);
            drawMachine(row.cutLeft(machineWidth, 8));
            row = row.inset(0, margin / 2);
            const Rect tools = row.cutBottom(ui::kControlHeight, 8);
            cards_.drawCard(row, Card::Rules);
            return cards_.drawTools(tools, false, true);
        }
        Rect foot = area.cutBottom(ui::kControlHeight + 14).inset(8, 7);
        foot = foot.centred(std::min(foot.w, 520.0F), foot.h);
        const bool roomForStrip = area.h - (area.w - 4) / kAspect >= 38;
        const Rect strip = area.cutBottom(roomForStrip ? 36 : 0).inset(8, 2).moved(0, 1);
        drawMachine(area.inset(2, 3));
        if (roomForStrip && shown().rounds == 0 && paytable() != nullptr)
            drawFirstPayLine(strip, game(), *paytable());
        if (roomForStrip) drawRoundStrip(strip, play(), attendant_.recentRounds(6));
        cards_.drawTools(foot, true, true);
    }

    // The whole machine would be too small to read or press, so its screens and keys stand beside its reels.
    void layOutSideways(Rect area) {
        const float scale = std::min((area.h - 4) / kUpperPart.h, area.w * 0.48F / kUpperPart.w);
        Rect row = area.centred(std::min(area.w - 12, kUpperPart.w * scale + 400), area.h);
        Rect upper = row.cutLeft(kUpperPart.w * scale, 4);
        upper = upper.cutBottom(kUpperPart.h * scale);
        const float lowerScale = std::min(row.w / kLowerPart.w, (row.h - 60) / kLowerPart.h);
        Rect lower = row.centred(row.w, kLowerPart.h * lowerScale + 44);
        const Rect tools = lower.cutBottom(38, 6);
        lower = lower.centred(kLowerPart.w * lowerScale, lower.h);
        const ReelMachine machine(game(), {std::round(upper.x), std::round(upper.y)}, scale);
        const ReelMachine desk(game(), lower.topLeft() - kLowerPart.topLeft() * lowerScale, lowerScale);
        paint::box(lower, rgb(0x3b2f86), 18);
        paint::outline(lower, art::kInk, 18, 2);
        for (const Rect screen : {plan::kCredit, plan::kMessage})
            paint::box(desk.place(screen), art::kInk, 10);
        {
            const paint::Clip clip(area);
            drawParts(area, machine, desk);
        }
        cards_.drawTools(tools, true, true);
    }

    void drawMachine(Rect area) {
        const float scale = std::min(area.w / plan::kWhole.w, area.h / plan::kWhole.h);
        const Rect whole = area.centred(plan::kWhole.w * scale, plan::kWhole.h * scale);
        const ReelMachine machine(game(), {std::round(whole.x), std::round(whole.y)}, scale);
        drawParts(whole, machine, machine);
    }

    // `desk` places the screens and the keys.
    void drawParts(Rect whole, const ReelMachine& machine, const ReelMachine& desk) {
        const ui::Group group(whole, ui::Role::Group, "Machine");
        const SpinSummary spin = shown().result ? summarise(*shown().result) : SpinSummary{};
        const float cheer = spin.change > 0 ? ui::progressSince(spectator().revealedAt(), kCheerSeconds) : 1;

        machine.drawBody();
        const bool lively = spectator().revealing() || cheer < 1;
        machine.drawBulbs(lively ? static_cast<float>(std::fmod(ui::now() * 8, 3)) : 0);
        drawReels(machine, spin, cheer);
        drawCredit(desk, spin);
        drawMessage(desk, spin);
        drawLever(machine);
        if (spin.jackpot && !spectator().revealing()) drawJackpot(machine, cheer);
        if (const std::string_view note = attendant_.stateNote(); !note.empty()) {
            drawTag(machine.place({plan::kMiddle, plan::kWindow.y - 4}).topLeft(), note);
        }
        const Rect sheet = machine.place({14, 8, 392, 346});
        if (phase() == Phase::Question && !asksName()) question_.draw(attendant_, sheet);
        drawTrouble(attendant_, sheet);
        drawDeck(desk);
        if (phase() == Phase::Over) drawEnding(machine);
        art::drawCoinShower(machine.place(plan::kWindow).centre() + Vec2{0, machine.size(70)},
                            machine.size(230), isBig(spin) ? 36 : 9, cheer);
    }

    void drawJackpot(const ReelMachine& machine, float cheer) const {
        const Rect banner = machine.place({20, 56, 380, 92});
        const Rect ribbon = Rect::around({}, 165, 40);
        ui::describeText(banner, "Jackpot!");
        const float swell = 1 + 0.12F * std::sin(std::min(1.0F, cheer * 3) * art::kTurn / 2);
        const paint::Transform place(banner.centre(), banner.w / ribbon.w * swell);
        art::drawRibbon(art::styleOf(game()), ribbon, "JACKPOT!");
    }

    // Over the machine's sign, so that the last spin stays in sight.
    void drawEnding(const ReelMachine& machine) {
        const Rect sign = machine.place({14, 4, 392, 154});
        const bool roomy = sign.h >= 124;
        Rect card = sign.centred(std::min(sign.w, 380.0F), roomy ? 124 : 92);
        ui::card(card);
        card = card.inset(roomy ? 12 : 7);
        const auto say = [&](float height, const std::string& text, const TextStyle& style) {
            ui::label(card.cutTop(height), text, paint::shrunkToFit(text, card.w, style, 12));
        };
        say(roomy ? 30 : 22, whyItEnded(), {roomy ? 22.0F : 17.0F, Typeface::Bold, {}, Align::Centre});
        say(roomy ? 24 : 19, howItWent(), {roomy ? 16.0F : 14.0F, {}, theme().accent, Align::Centre});
        drawWaysOn(attendant_, card.cutBottom(roomy ? 38 : ui::kSmallControlHeight));
    }

    void drawReels(const ReelMachine& machine, const SpinSummary& spin, float cheer) {
        const int symbolCount = std::max(1, static_cast<int>(game().symbols.size()));
        const bool unplayed = shown().rounds == 0;
        const Color mark = spin.change > 0 ? rgb(0xffa90a) : spin.penalty ? rgb(0xe0203f) : rgb(0x6f7fb8);
        std::array<ReelPose, kMaxReels> poses;
        if (spectator().revealing()) attendant_.cue(0, 0, attendant_.quick() ? "lever" : "spin");
        for (int reel = 0; reel < game().reelCount; ++reel) {
            const int symbol = shown().readings.reels[reel];
            const int position = symbol >= 0 ? symbol : reel;
            if (spectator().revealing()) {
                const double stop = stopTime(reel, game().reelCount, spectator().revealSeconds());
                poses[reel] = spinningPose(position, spectator().coming().reels[reel], symbolCount,
                                           ui::now() - spectator().beganAt(), stop);
                attendant_.cue(reel + 1, stop, "stop");
                continue;
            }
            poses[reel] = {.position = static_cast<float>(position), .blank = symbol < 0 && !unplayed};
            if ((spin.marked >> reel & 1U) == 0) continue;
            poses[reel].mark = mark;
            if (cheer < 1) poses[reel].swell = 1 + 0.14F * std::abs(std::sin(cheer * art::kTurn * 1.5F));
        }
        machine.drawReels(poses);
        const bool spun = !unplayed || shown().readings.reels[0] >= 0;
        ui::describeImage(machine.place(plan::kWindow), spectator().revealing() ? "Reels: spinning"
                                                        : spun
                                                            ? "Reels: " + listReels(game(), shown().readings)
                                                            : "Reels: not spun yet");
    }

    // A small line over a large one, on one of the machine's two screens.
    static void drawScreen(const ReelMachine& machine, Rect screen, std::string_view caption,
                           std::string_view text, float size, Color ink) {
        Rect area = machine.place(screen.inset(5));
        const TextStyle small{std::max(12.0F, machine.size(14)), Typeface::Bold, art::kLilacInk,
                              Align::Centre};
        if (!caption.empty()) {
            paint::text(area.cutTop(area.h * 0.36F), caption, paint::shrunkToFit(caption, area.w, small, 11));
        }
        paint::fittedText(area, text, {machine.size(size), Typeface::Bold, ink, Align::Centre}, 12);
    }

    void drawCredit(const ReelMachine& machine, const SpinSummary& spin) {
        const Readings& readings = shown().readings;
        const std::string amount = readings.credit ? money(*readings.credit) : "–";
        const float pop = spin.change == 0 ? 1 : ui::progressSince(spectator().revealedAt(), 0.35);
        const Color flash = spin.change > 0 ? kWhite : art::kRoseInk;
        drawScreen(machine, plan::kCredit, readings.name.empty() ? "Balance" : readings.name, amount, 35,
                   mix(flash, art::kGoldInk, pop));
        ui::describeText(
            machine.place(plan::kCredit),
            (readings.name.empty() ? "Balance: " : "Balance for " + readings.name + ": ") + amount);
    }

    void drawMessage(const ReelMachine& machine, const SpinSummary& spin) {
        std::string caption = stake().empty() ? "" : stake() + " a spin";
        std::string text = "Pull the lever";
        Color ink = art::kCreamInk;
        if (spectator().revealing()) {
            const std::int64_t left =
                caption.empty() ? -1 : shown().readings.credit.value_or(0) - paytable()->stake;
            if (left >= 0) caption = stake() + " paid, " + money(left) + " left";
            text = "Spinning…";
        } else if (phase() == Phase::Over) {
            const bool won = spin.change > 0;
            caption = shown().result ? spin.outcome : "Thanks for playing";
            text = play().hasQuit() ? "Cashed out" : "Game over";
            ink = play().hasQuit() || won ? art::kGoldInk : art::kRoseInk;
        } else if (phase() == Phase::Failed || phase() == Phase::Stuck) {
            text = "Out of order";
        } else if (shown().result && !spin.outcome.empty()) {
            caption = spin.combination;
            text = spin.outcome;
            ink = spin.change > 0 ? art::kGoldInk : spin.penalty ? art::kRoseInk : art::kCreamInk;
        } else if (asksName()) {
            // After a first try, the program may have said what was wrong with it.
            const std::string said =
                play().playthrough().answers.empty() ? "" : latestOutput(play(), shown().step);
            caption = said.empty() ? "Welcome" : "";
            text = said.empty() ? "Who is playing?" : said.substr(said.rfind('\n') + 1);
        } else if (phase() == Phase::Question) {
            text = "Answer below";
        } else if (phase() == Phase::Busy) {
            text = attendant_.workspace.held ? "Step by step" : "Spinning…";
        }
        drawScreen(machine, plan::kMessage, caption, text, 27, ink);
        ui::describeText(machine.place(plan::kMessage), caption.empty() ? text : caption + ": " + text);
    }

    bool asksName() const {
        return phase() == Phase::Question && play().promptRule() != nullptr &&
               play().promptRule()->kind == PromptKind::Name;
    }
    bool canSpin() const { return phase() == Phase::Ready || phase() == Phase::Pause; }

    void drawLever(const ReelMachine& machine) {
        constexpr float kFullPull = 0.45F;
        const Rect travel{plan::kLeverPivot.x - 32, plan::kLeverPivot.y - plan::kLeverLength - 32, 60, 216};
        const ui::Grip lever = ui::grip(machine.place(travel), "lever");
        const bool free = canSpin() && attendant_.keysLive() && !leverSpent_;
        const float stroke = machine.size(1.7F * plan::kLeverLength);
        leverPull_ = free ? std::max(0.0F, leverPull_ + lever.moved.y / stroke) : 0;
        if (free && (lever.tapped || leverPull_ >= kFullPull)) {
            attendant_.answer(play().promptRule()->play);
            leverSpent_ = true;
        }
        if (!lever.held) {
            leverPull_ = 0;
            leverSpent_ = false;
        }
        const float swing = ui::progressSince(spectator().beganAt(), attendant_.quick() ? 0.35 : 0.7);
        const float pulled = swing < 0.3F ? swing / 0.3F : std::pow((1 - swing) / 0.7F, 2.0F);
        const float held = !lever.held ? 0 : leverSpent_ ? 1 : 0.15F + leverPull_;
        machine.drawLever(std::max(pulled, ui::glide("lever", held, 0.1F)), lever.hovered && canSpin());
    }

    bool drawDeckKey(const ReelMachine& machine, Rect area, std::string_view label, std::string_view id,
                     bool enabled) {
        const bool main = id == "main";
        enabled = enabled && attendant_.keysLive();
        const float radius = machine.size(main ? 28 : 18);
        const ui::Interaction state =
            ui::hotspot(area, label, {.radius = radius, .disabled = !enabled, .id = id});
        const Color colour = main ? art::kGoGreen : rgb(0x2f6fe4);
        const Rect face =
            art::drawKey(area, enabled ? colour : mix(colour, rgb(0x8f8aa8), 0.72F), radius, state);
        art::drawLettering(face.inset(8, 0), label, machine.size(main ? 30 : 19),
                           enabled ? kWhite : rgb(0xd8d4e6));
        return state.clicked;
    }

    void drawDeck(const ReelMachine& machine) {
        Rect deck = machine.place(plan::kDeck);
        if (phase() == Phase::Question)
            return drawAnswerBox(attendant_, deck.centred(deck.w, std::clamp(deck.h, 40.0F, 50.0F)));
        if (phase() == Phase::Over) {
            const std::string& name = shown().readings.name;
            const Rect rename =
                deck.cutLeft(name.empty() ? 0 : machine.size(124), name.empty() ? 0 : machine.size(16));
            attendant_.offerFocus();
            if (drawDeckKey(machine, deck.inset(name.empty() ? machine.size(50) : 0, 0), "Play again", "main",
                            true))
                attendant_.restart(name);
            if (!name.empty() &&
                drawDeckKey(machine, rename.inset(0, machine.size(5)), "New name", "rename", true))
                attendant_.restart();
            return;
        }
        const PromptRule* rule = canSpin() ? play().promptRule() : nullptr;
        const Rect quit = deck.cutLeft(machine.size(124), machine.size(16)).inset(0, machine.size(5));
        attendant_.offerFocus();
        if (drawDeckKey(machine, deck, phase() == Phase::Pause ? "Continue" : game().playLabel, "main",
                        canSpin())) {
            attendant_.answer(rule->play);
        }
        if (drawDeckKey(machine, quit, game().quitLabel, "quit", rule != nullptr && rule->quit)) {
            attendant_.answer(*rule->quit);
            attendant_.sound("cash");
        }
    }

    void drawRules(Column& column, float height) {
        const Paytable* table = paytable();
        if (table == nullptr) return paytable_.explain(column);
        const bool offersOdds = attendant_.app.offers(View::Odds);
        const auto reels = std::span(shown().readings.reels).first(shown().result ? game().reelCount : 0);
        drawPayLines(column, height - (offersOdds ? 66 : 26), game(), *table, reels);
        const std::string cost = stake().empty() ? "" : stake() + " a spin. ";
        ui::label(column.next(16), cost + "Play money only.",
                  {12, Typeface::Regular, theme().muted, Align::Centre});
        if (offersOdds &&
            ui::button(column.next(ui::kSmallControlHeight), "See the true odds", {.icon = Icon::Bars})) {
            cards_.close();
            attendant_.app.show(View::Odds);
        }
    }

    void drawHistory(Column& column, float height) {
        const float bottom = column.y + height;
        std::vector<Tally> tallies{{"Spins", std::to_string(shown().rounds)}};
        if (bestCredit_) tallies.push_back({"Peak", money(*bestCredit_)});
        if (bestEver_) tallies.push_back({"Best run", money(*bestEver_)});
        drawTallies(column, tallies);
        const std::vector<const Round*> rounds = attendant_.recentRounds(kChartedRounds);
        drawBalanceChart(column.next(std::round(std::clamp(height * 0.28F, 80.0F, 140.0F))), play(), rounds);
        drawRounds(column, bottom - column.y, play(), rounds);
    }

    // Read only at rest, so that they do not give a spin away.
    std::optional<std::int64_t> bestCredit_;
    std::optional<std::int64_t> bestEver_;
    std::optional<std::int64_t> bestBefore_;  // This run.
    float leverPull_ = 0;
    bool leverSpent_ = false;  // One pull is one spin, however long the drag goes on.
    PaytableWatch paytable_;
    QuestionCard question_;
    SideCards cards_{attendant_,
                     {"Prizes", "Prizes", "Quick spin",
                      [this](Column& column, float height) { drawRules(column, height); },
                      [this](Column& column, float height) { drawHistory(column, height); }}};
};

}  // namespace

std::unique_ptr<Panel> makeReelsCabinet(App& app, Workspace& workspace) {
    return std::make_unique<ReelsCabinet>(app, workspace);
}

}  // namespace arcade::cabinets
