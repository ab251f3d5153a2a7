#include "odds/stored_paytable.h"

#include <algorithm>
#include <bit>
#include <type_traits>
#include <utility>

#include "text/digest.h"
#include "text/numbers.h"

namespace arcade {
namespace {

// Writes or reads whole numbers, each followed by a space. One list of fields then serves both ways.
class PaytableTape {
public:
    PaytableTape() = default;
    explicit PaytableTape(std::string_view text) : reading_(true), unread_(text) {}

    template <typename... Fields>
    void pass(Fields&... fields) {
        (field(fields), ...);
    }

    bool sound() const { return sound_ && unread_.empty(); }
    const std::string& written() const { return written_; }

private:
    std::int64_t number(std::int64_t value) {
        if (!reading_) {
            written_ += std::to_string(value) + " ";
            return value;
        }
        const std::size_t end = unread_.find(' ');
        if (end == std::string_view::npos) return known(std::nullopt);
        return known(parseInteger(std::exchange(unread_, unread_.substr(end + 1)).substr(0, end)));
    }

    std::int64_t known(std::optional<std::int64_t> value) {
        sound_ = sound_ && value.has_value();
        return value.value_or(0);
    }

    template <typename Value>
    void field(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            value = static_cast<Value>(number(static_cast<std::int64_t>(value)));
        } else {
            const auto size = static_cast<std::size_t>(number(std::ssize(value)));
            if (reading_) value = Value(std::min(size, unread_.size()), typename Value::value_type{});
            for (auto& item : value) field(item);
        }
    }

    void field(double& real) { real = std::bit_cast<double>(number(std::bit_cast<std::int64_t>(real))); }
    void field(Pay& pay) { pass(pay.kind, pay.amount, pay.most, pay.rest); }
    void field(PayLine& line) { pass(line.label, line.pattern, line.pay, line.chance); }
    void field(std::pair<std::vector<int>, Paytable::Match>& match) {
        pass(match.first, match.second.line, match.second.reels);
    }
    void field(Fraction& fraction) {
        const std::int64_t numerator =
            number(reading_ ? 0 : known(parseInteger(fraction.numerator().text())));
        const std::int64_t denominator =
            number(reading_ ? 0 : known(parseInteger(fraction.denominator().text())));
        fraction = Fraction(numerator, std::max<std::int64_t>(denominator, 1));
    }

    bool reading_ = false;
    std::string_view unread_;
    std::string written_;
    bool sound_ = true;
};

bool passThrough(PaytableTape& tape, Paytable& paytable) {
    // A new field then fails to compile until it is listed.
    auto& [unknown, stake, exactStake, rounded, lines, verdicts, matches] = paytable;
    tape.pass(unknown, stake, exactStake, rounded, lines, verdicts, matches);
    return tape.sound();
}

}  // namespace

std::string paytableKey(const Game& game, const Binding& binding, const Tree& tree) {
    const auto manifest = game.files.find("game.json");
    if (manifest == game.files.end() || binding != game.binding || tree.language != game.language) return "";
    return std::to_string(digestOf(manifest->second + '\0' + tree.source));
}

std::optional<std::string> writePaytable(Paytable paytable) {
    PaytableTape tape;
    return passThrough(tape, paytable) ? std::optional(tape.written()) : std::nullopt;
}

std::optional<Paytable> readPaytable(std::string_view text) {
    PaytableTape tape(text);
    Paytable paytable;
    return passThrough(tape, paytable) ? std::optional(std::move(paytable)) : std::nullopt;
}

}  // namespace arcade
