#include "marking/task/bind/own_secret.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcade::tasks {
namespace {

// Plays the program as far as its reply to one guess.
class SecretProbe : Observer {
public:
    // `opening` is what is typed before the guess.
    SecretProbe(const Performer& program, Words opening, std::uint64_t size, std::int64_t& budget)
        : program_(program),
          opening_(std::move(opening)),
          size_(size),
          low_(size / 3),
          high_(2 * size / 3),
          budget_(budget) {}

    // False if it may draw again, until it has a number that it likes.
    bool takesEveryValue() {
        const int usual = play(low_, 1).draws;
        return play(kFirst, 1).draws <= usual && play(kLast, 1).draws <= usual;
    }

    // The secret that the draw's first value gives, if each next value gives one more.
    std::optional<double> start() {
        std::vector<double> starts;
        for (const auto& [variable, number] : play(low_, 1).held)
            starts.push_back(number - static_cast<double>(low_));
        // It may be kept in an object or a list.
        starts.insert(starts.end(), {1, 0, program_.source.drawn.value_or(Range{}).lowest});
        const auto found = std::ranges::find_if(starts, [&](double first) {
            return !thinned_ &&
                   areSecrets(first + static_cast<double>(low_), first + static_cast<double>(high_));
        });
        return found == starts.end() ? std::nullopt : std::optional(*found);
    }

    // The secret for each value of the draw, and then for its very ends. Empty unless a variable holds it.
    std::vector<double> secrets() {
        const Play other = play(high_, 1);
        // Two draws of one size are given the same value here, so as two digits they would seem to make few
        // secrets.
        if (size_ > kMostDrawValues || (other.draws > 1 && !thinned_)) return {};
        for (const auto& [variable, number] : play(low_, 1).held) {
            if (!other.held.contains(variable) || other.held.at(variable) == number ||
                !areSecrets(number, other.held.at(variable)))
                continue;
            std::vector<double> secrets;
            for (std::uint64_t value = 0; value < size_ + 2; ++value) {
                const Play played = play(value < size_ ? value : value == size_ ? kFirst : kLast, 1);
                if (!played.held.contains(variable)) return {};
                secrets.push_back(played.held.at(variable));
            }
            return secrets;
        }
        return {};
    }

    // Whether it has a secret in this range that its other draws go into, as with a digit from each, or a
    // shuffle.
    bool isMadeOfSeveral(const Range& range) {
        std::set<double> secrets;
        for (const bool othersHigh : {false, true}) {
            const Play played = play(othersHigh ? high_ : low_, 1, othersHigh);
            for (const auto& [variable, number] : played.held) {
                if (played.drawsInAll > 1 && range.holds(number) &&
                    isSecret(othersHigh ? high_ : low_, number, othersHigh))
                    secrets.insert(number);
            }
        }
        return secrets.size() == 2;
    }

private:
    // The very ends of a draw, which a thinned one's values leave out.
    static constexpr std::uint64_t kFirst = UINT64_MAX - 1;
    static constexpr std::uint64_t kLast = UINT64_MAX;

    struct Play {
        std::map<VariableId, double> held;  // At the first question after the draw.
        std::string reply;                  // Its signs in order, without the digits.
        int draws = 0;                      // Of the secret's size, before the guess.
        int drawsInAll = 0;
    };

    void printed(std::string_view text) override {
        constexpr std::size_t kMostKept = 2'000;
        if (told_.size() < kMostKept) told_ += text;
    }

    bool areSecrets(double low, double high) {
        return isSecret(low_, low, false) && isSecret(high_, high, true);
    }

    // The right guess has a reply of its own. Two away is tried too, since the next number may be told
    // "Nearly".
    bool isSecret(std::uint64_t value, double number, bool othersHigh) {
        const std::string reply = play(value, number, othersHigh).reply;
        return number == std::floor(number) && std::ranges::none_of(std::array{1, -1, 2, -2}, [&](int gap) {
                   return play(value, number + gap, othersHigh).reply == reply;
               });
    }

    // Its other draws are all at their lowest or all at their highest, to show whether they go into the
    // secret.
    Play play(std::uint64_t value, double guess, bool othersHigh = false) {
        constexpr int kMostStops = 200;
        constexpr std::int64_t kPlayCost = 60;
        Play played;
        Side side = program_.start();
        Machine& machine = side.machine;
        std::int64_t steps = kMostLogInSteps;
        bool drew = false;
        for (std::size_t stops = 0, typed = 0; stops < kMostStops; ++stops) {
            const Stop stop = machine.run(steps, *this);
            if (stop == Stop::Draw) {
                const bool ofSecret = Performer::valuesOf(side) == size_;
                drew |= ofSecret;
                played.drawsInAll += typed <= opening_.size() ? 1 : 0;
                thinned_ |= ofSecret && Performer::isThinned(side);
                played.draws += ofSecret && typed <= opening_.size() ? 1 : 0;
                machine.draw(offsetOf(side, ofSecret ? value : othersHigh ? kLast : kFirst));
                continue;
            }
            if (stop != Stop::Answer) break;
            if (drew && played.held.empty()) played.held = numbersIn(machine.calls());
            if (typed > opening_.size()) {
                told_ += machine.prompt();
                break;
            }
            machine.answer(typed < opening_.size() ? opening_[typed] : marking::plainNumber(guess + 0.0));
            ++typed;
            told_.clear();
        }
        budget_ -= kMostLogInSteps - steps + kPlayCost;
        std::erase_if(told_, [](char byte) { return (byte >= '0' && byte <= '9') || byte == '-'; });
        std::ranges::sort(told_);  // A board shows each miss in another place.
        played.reply = std::exchange(told_, {}) + static_cast<char>(machine.stop());
        return played;
    }

    static std::uint64_t offsetOf(const Side& side, std::uint64_t value) {
        const auto [highest, fraction] = side.machine.drawRequest();
        // A real draw is as good as never 0 itself.
        return value == kLast    ? highest
               : value != kFirst ? Performer::offsetOf(side, value)
               : fraction        ? 1
                                 : 0;
    }

    static std::map<VariableId, double> numbersIn(const std::vector<CallView>& calls) {
        constexpr std::size_t kMostHeld = 16;
        std::map<VariableId, double> held;
        for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
            for (const VariableView& view : call->variables) {
                const std::optional<double> number = numberHeld(calls, view.variable);
                if (number && held.size() < kMostHeld) held.emplace(view.variable, *number);
            }
        }
        return held;
    }

    const Performer& program_;
    const Words opening_;
    const std::uint64_t size_;
    const std::uint64_t low_;  // The two values of the draw that are tried.
    const std::uint64_t high_;
    std::int64_t& budget_;
    std::string told_;
    bool thinned_ = false;
};

// What is typed after any log-in, and before the first guess.
std::optional<Words> openingOf(Lockstep& lockstep, Repertoire& repertoire, std::int64_t& budget) {
    constexpr std::size_t kMostGames = 6;
    const std::vector<Script>& samples = lockstep.task.samples;
    for (const Script& script : std::span(samples).first(std::min(samples.size(), kMostGames))) {
        const Record game = replay(lockstep, repertoire, script, budget, 1);
        if (game.answers.empty() || !game.answers[0].number) continue;
        const auto after = [&](std::size_t count) {
            return game.typed.begin() + static_cast<std::ptrdiff_t>(count);
        };
        const auto guess = std::find(after(game.turns[0].end.typed), game.typed.end(), game.answers[0].text);
        if (guess != game.typed.end()) return Words(after(lockstep.student.logIn.answers.size()), guess);
    }
    return std::nullopt;
}

}  // namespace

void pairSecrets(Lockstep& lockstep, Repertoire& repertoire, TaskBinding& binding, std::int64_t& budget) {
    binding.secret.reset();
    binding.secretHasParts = false;
    const std::optional<Range>& due = lockstep.model.source.drawn;
    const std::set<std::uint64_t>& sizes = lockstep.task.drawSizes;
    if (!lockstep.task.hasSecret() || !due || sizes != std::set{due->size()}) return;
    const auto isLinked = [&](const DrawSite& each) { return lockstep.linkOf(each) != 0; };
    const auto linked = std::ranges::find_if(lockstep.drawsMet, isLinked);
    if (linked == lockstep.drawsMet.end()) return;
    const DrawSite site = *linked;
    std::optional<Words> opening = openingOf(lockstep, repertoire, budget);
    if (!opening) return;
    SecretProbe probe(lockstep.student, std::move(*opening), site.size, budget);
    if (!probe.takesEveryValue()) return;
    const std::optional<double> start = probe.start();
    const std::vector<double> secrets = start ? std::vector<double>() : probe.secrets();
    if (!start && secrets.empty()) {
        binding.secretHasParts = probe.isMadeOfSeveral(*due);
        return;
    }
    const Range own = start ? Range{*start, *start + static_cast<double>(site.size - 1)}
                            : Range{std::ranges::min(secrets), std::ranges::max(secrets)};
    const double shift =
        own.lowest > due->lowest + 1 || own.highest <= due->lowest ? own.lowest - due->lowest : 0;

    std::vector<int> order(due->size(), -1);
    for (std::uint64_t value = 0; value < site.size; ++value) {
        const double secret = (start ? *start + static_cast<double>(value) : secrets[value]) - shift;
        if (due->holds(secret))
            order[static_cast<std::size_t>(secret - due->lowest)] = static_cast<int>(value);
    }
    const bool isWrong = own != due || site.size < due->size();
    // It may have the right secrets and the wrong chances, so it has still to be weighed.
    if (!isWrong && (site.size > due->size() || std::ranges::count(order, -1) > 0)) return;
    binding.secret = {site, own, isWrong, shift};
    if (start != due->lowest + shift) binding.orders[site.size] = std::move(order);
}

}  // namespace arcade::tasks
