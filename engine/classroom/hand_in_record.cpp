#include "classroom/hand_in_record.h"

#include <algorithm>

#include "classroom/json_text.h"
#include "games/json_fields.h"
#include "language/decode.h"
#include "language/editing.h"
#include "text/digest.h"

namespace arcade::classroom {

std::string rulesVersion(const Game& game) {
    std::string code = decodeSource(game.solution);
    for (const Highlight& part : highlight(code, game.language)) {
        if (part.colour == Colour::Comment)
            std::fill(code.begin() + part.start, code.begin() + part.end, ' ');
    }
    std::erase_if(code, [](unsigned char byte) { return byte <= ' '; });
    return std::to_string(digestOf(code));
}

std::string writeRecord(const HandInRecord& record) {
    const auto answer = [](const Answer& one) {
        return json::object({{"question", json::text(one.question)}, {"answer", json::text(one.label)}});
    };
    const auto correction = [](const Correction& one) {
        return json::object({{"what", json::text(one.what)}, {"value", json::text(one.value)}});
    };
    return json::object({{"version", "1"},
                         {"student", json::text(record.student)},
                         {"game", json::text(record.game)},
                         {"rules", json::text(record.rules)},
                         {"programs", json::list(record.programs, json::text)},
                         {"answers", json::list(record.answers, answer)},
                         {"corrections", json::list(record.corrections, correction)},
                         {"hints", record.hints.empty() ? "" : json::list(record.hints, json::text)}}) +
           "\n";
}

std::optional<HandInRecord> readRecord(std::string_view bytes) {
    constexpr std::size_t kMostItems = 100;
    const JsonField root = JsonField::parse(bytes);
    root["version"].integer(1, 1);
    HandInRecord record{root["student"].text(""), root["game"].text(""), root["rules"].text(""),
                        root["programs"].texts(kMostItems)};
    for (const JsonField& item : root["answers"].items(kMostItems))
        record.answers.push_back({item["question"].text(), item["answer"].text()});
    for (const JsonField& item : root["corrections"].items(kMostItems))
        record.corrections.push_back({item["what"].text(), item["value"].text()});
    record.hints = root["hints"].texts(kMostItems);
    return root.error() ? std::nullopt : std::optional(std::move(record));
}

}  // namespace arcade::classroom
