#include "flowchart/rigging.h"

#include <algorithm>

#include "games/play.h"
#include "games/round.h"

namespace arcade::flowchart {
namespace {

constexpr std::int64_t kSearchSteps = 1'000'000;
constexpr std::uint64_t kMostOffsetsTried = 100;  // A wider draw is sampled evenly.
constexpr std::size_t kMostDraws = 12;
constexpr int kMostPrompts = 8;

class DrawSearch : Observer {
public:
    DrawSearch(const Play& play, std::span<const int> symbols) : play_(play), symbols_(symbols) {}

    std::optional<std::vector<std::uint64_t>> run() {
        if (!search(play_.machine(), play_.readings())) return std::nullopt;
        return draws_;
    }

private:
    void changed(VariableId variable, Value value) override {
        play_.roles().read(variable, value, readings_);
    }

    bool showsSymbols() const {
        if (play_.game().cabinet == Cabinet::Hands) return readings_.computerMove == symbols_.front();
        return std::ranges::equal(symbols_, std::span(readings_.reels).first(symbols_.size()));
    }

    // Answers as a player who plays on. After a draw, a prompt that starts a round ends the search instead.
    bool answer(Machine& machine) const {
        const PromptRule* rule = play_.binding().ruleFor(machine.prompt(), machine.span());
        if (!rule || (!draws_.empty() && gateOf(rule) == Gate::Always)) return false;
        machine.answer(onwardAnswer(*rule));
        return true;
    }

    bool search(Machine machine, const Readings& readings) {
        readings_ = readings;
        for (int prompts = 0; --budget_ > 0;) {
            const Stop stop = machine.stop();
            if (stop == Stop::Draw) return tryEachOffset(machine);
            if (stop == Stop::Answer || hasEnded(stop)) {
                if (!draws_.empty() && showsSymbols()) return true;
                if (hasEnded(stop) || ++prompts > kMostPrompts || !answer(machine)) return false;
            }
            machine.run(budget_, *this);
        }
        return false;
    }

    bool tryEachOffset(const Machine& machine) {
        if (draws_.size() == kMostDraws) return false;
        const Readings before = readings_;
        const std::uint64_t highest = machine.drawRequest().highest;
        const std::uint64_t stride = highest / kMostOffsetsTried + 1;
        const std::uint64_t count = highest / stride + 1;
        // Most programs list their symbols as the game does, so that is tried first.
        const auto likeliest = static_cast<std::uint64_t>(symbols_[draws_.size() % symbols_.size()]);
        for (std::uint64_t tried = 0; tried < count && budget_ > 0; ++tried) {
            draws_.push_back((likeliest + tried) % count * stride);
            Machine fork = machine;
            fork.draw(draws_.back());
            if (search(std::move(fork), before)) return true;
            draws_.pop_back();
        }
        return false;
    }

    const Play& play_;
    std::span<const int> symbols_;
    Readings readings_;
    std::vector<std::uint64_t> draws_;
    std::int64_t budget_ = kSearchSteps;
};

}  // namespace

std::optional<std::vector<std::uint64_t>> drawsShowing(const Play& play, std::span<const int> symbols) {
    if (symbols.empty() || symbols.size() > kMaxReels) return std::nullopt;
    return DrawSearch(play, symbols).run();
}

std::string unfitDraw(const Play& play, std::span<const std::uint64_t> offsets) {
    Machine machine = play.machine();
    Observer nobody;
    for (std::int64_t budget = kSearchSteps; !offsets.empty() && !hasEnded(machine.stop()) && --budget > 0;) {
        if (machine.stop() == Stop::Draw) {
            if (offsets.front() > machine.drawRequest().highest)
                return describeUnfitDraw(machine, offsets.front());
            machine.draw(offsets.front());
            offsets = offsets.subspan(1);
        } else if (machine.stop() == Stop::Answer) {
            const PromptRule* rule = play.binding().ruleFor(machine.prompt(), machine.span());
            if (!rule) break;
            machine.answer(onwardAnswer(*rule));
        }
        machine.run(budget, nobody);
    }
    return {};
}

}  // namespace arcade::flowchart
