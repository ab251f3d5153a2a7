#include "text/numbers.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace arcade {

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    std::int64_t number = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return number;
}

std::optional<double> parseReal(std::string_view text) {
    // strtod would also take spaces, hexadecimal, "inf" and "nan".
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    const std::string terminated(text);
    char* end = nullptr;
    const double number = std::strtod(terminated.c_str(), &end);
    if (*end != '\0') return std::nullopt;
    return number;
}

std::optional<double> inUnitsOfPlace(double number, int places) {
    constexpr double kScales[] = {1, 10, 100, 1000};
    if (places < 0 || places >= std::ssize(kScales)) return std::nullopt;
    const double scaled = number * kScales[places];
    const double units = std::nearbyint(scaled);
    // Below this size, the product is out by far less than the margin.
    if (std::fabs(scaled) < 1e12 && std::fabs(scaled - units) < 0.499) return units;
    return std::nullopt;
}

std::string formatFixed(double number, int places) {
    if (std::isnan(number)) return "nan";
    if (const std::optional<double> units = inUnitsOfPlace(std::fabs(number), places)) {
        std::string digits = std::to_string(static_cast<std::int64_t>(*units));
        if (std::ssize(digits) <= places) digits.insert(0, places + 1 - digits.size(), '0');
        if (places > 0) digits.insert(digits.size() - places, 1, '.');
        return std::signbit(number) ? "-" + digits : digits;
    }
    std::string text(std::snprintf(nullptr, 0, "%.*f", places, number), '\0');
    std::snprintf(text.data(), text.size() + 1, "%.*f", places, number);
    return text;
}

// std::to_chars would be quicker, but its tables add a tenth to the download. So the latest are remembered: a
// game that is being explored prints the same few again and again. The text is good until the next call.
static const char* shortestScientific(double size) {
    struct Known {
        double size;
        char text[32];
    };
    constexpr int kPlaceBits = 6;
    thread_local Known latest[1 << kPlaceBits];
    Known& known = latest[std::bit_cast<std::uint64_t>(size) * 0x9E3779B97F4A7C15 >> (64 - kPlaceBits)];
    if (known.size == size) return known.text;
    known.size = size;
    // Fifteen digits, less their trailing zeros, are the shortest form whenever one that short exists.
    for (int digits = std::isnormal(size) ? 15 : 1; digits <= 17; digits++) {
        std::snprintf(known.text, sizeof known.text, "%.*e", digits - 1, size);
        if (std::strtod(known.text, nullptr) == size) break;
    }
    return known.text;
}

std::string formatReal(double number) {
    if (std::isnan(number)) return "nan";
    if (std::isinf(number)) return number < 0 ? "-inf" : "inf";
    const std::string sign = std::signbit(number) ? "-" : "";
    const double size = std::fabs(number);
    if (size < 1e15 && size * 2 == std::floor(size * 2)) {
        return sign + std::to_string(static_cast<std::int64_t>(size)) +
               (size == std::floor(size) ? ".0" : ".5");
    }
    if (const std::optional<double> pence = inUnitsOfPlace(size, 2); pence && *pence / 100 == size) {
        std::string text = formatFixed(number, 2);
        if (text.back() == '0') text.pop_back();
        return text;
    }

    const std::string_view written = shortestScientific(size);
    const std::string_view suffix = written.substr(written.find('e'));
    const auto exponent = static_cast<int>(parseInteger(suffix.substr(1)).value_or(0));
    std::string digits(written.substr(0, written.size() - suffix.size()));
    digits.erase(1, 1);
    digits.erase(digits.find_last_not_of('0') + 1);

    if (exponent < -4 || exponent >= 16) {
        if (digits.size() > 1) digits.insert(1, ".");
        return sign + digits + std::string(suffix);
    }
    if (exponent < 0) return sign + "0." + std::string(-exponent - 1, '0') + digits;
    const std::size_t whole = static_cast<std::size_t>(exponent) + 1;
    if (digits.size() <= whole) digits.resize(whole + 1, '0');
    return sign + digits.insert(whole, ".");
}

std::string grouped(std::int64_t number) {
    std::string text = std::to_string(number);
    for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) text.insert(at, 1, ',');
    return text;
}

}  // namespace arcade
