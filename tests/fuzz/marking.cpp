// Marks any text against a game. Its words choose the game and the language.

#include <cstdlib>

#include "marking/check.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcade;
    static Marker slots(*findShippedGame("slot-machine"));
    static Marker hands(*findShippedGame("rock-paper-scissors"));
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const bool python = text.find("import") != std::string_view::npos;
    const bool moves = text.find("rock") != std::string_view::npos;
    Check check(moves ? hands : slots, text, python ? Language::Python : Language::Pseudocode);
    for (int slice = 0; slice < 60; ++slice) {
        if (!check.advance(100'000)) continue;
        const Report& report = check.report();
        const bool passed = report.verdict == Verdict::Pass;
        if (passed == report.fault.has_value() || passed != (report.score == 100)) std::abort();
        if (reportText(report, "file").empty() || csvRow(report, "file").empty()) std::abort();
        break;
    }
    return 0;
}
