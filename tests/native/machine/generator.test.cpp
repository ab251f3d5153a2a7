#include "machine/generator.h"

#include <doctest/doctest.h>

#include <cmath>
#include <vector>

using namespace arcade;

namespace {

// Within the bounds that a fair source passes 999 times in 1,000 at each end (Wilson and Hilferty's
// estimate).
template <typename Draw>
void checkChiSquare(std::size_t cells, const Draw& draw) {
    constexpr double kExpected = 400;
    std::vector<double> counts(cells);
    for (std::size_t i = 0; i < cells * static_cast<std::size_t>(kExpected); i++) counts.at(draw())++;
    double statistic = 0;
    for (const double count : counts) statistic += (count - kExpected) * (count - kExpected) / kExpected;
    const auto freedom = static_cast<double>(cells - 1);
    const double spread = 2 / (9 * freedom);
    CHECK(std::fabs((std::cbrt(statistic / freedom) - (1 - spread)) / std::sqrt(spread)) < 3.09);
}

}  // namespace

TEST_CASE("the generator gives SplitMix64's published numbers") {
    Generator generator(1234567);
    CHECK(generator.next() == 6457827717110365317U);
    CHECK(generator.next() == 3203168211198807973U);
    CHECK(generator.next() == 9817491932198370423U);
}

TEST_CASE("a seed's draws never change") {
    Generator generator(1234567);
    CHECK(generator.upTo(5) == 6457827717110365317U % 6);
    CHECK(generator.upTo(0) == 0);
    CHECK(generator.upTo(UINT64_MAX) == 9817491932198370423U);
}

TEST_CASE("draws pass a chi-square test") {
    Generator generator(1);
    for (const std::uint64_t values : {3, 5, 6, 216})
        checkChiSquare(values, [&] { return generator.upTo(values - 1); });
}

TEST_CASE("the three reels of a spin are independent, even from neighbouring seeds") {
    const auto spin = [](Generator& generator) {
        std::uint64_t outcome = 0;
        for (int reel = 0; reel < 3; reel++) outcome = outcome * 6 + generator.upTo(5);
        return outcome;
    };
    Generator one(2);
    checkChiSquare(216, [&] { return spin(one); });
    std::uint64_t seed = 0;
    checkChiSquare(216, [&] {
        Generator fresh(seed++);
        return spin(fresh);
    });
}

TEST_CASE("a huge range has no modulo bias") {
    // Without rejection, the first third of this range would come up half of the time.
    constexpr std::uint64_t kThird = std::uint64_t{1} << 62;
    Generator generator(3);
    checkChiSquare(3, [&] { return generator.upTo(3 * kThird - 1) / kThird; });
}
