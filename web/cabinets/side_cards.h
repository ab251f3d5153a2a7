#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "web/cabinets/attendant.h"
#include "web/cabinets/transcript.h"

namespace arcade::cabinets {

inline constexpr float kTallestCard = 540;

enum class Card : std::uint8_t { None, Rules, History, Transcript };

// The cards that stand beside a game, or open over it when there is no room, and the tools under them.
class SideCards {
public:
    // Its second argument is the height that there is room for without scrolling.
    using Filler = std::function<void(Column&, float)>;
    struct Contents {
        std::string_view rulesTitle;
        std::string_view rulesButton;
        std::string_view quickButton;
        Filler rules;
        Filler history;
    };

    SideCards(Attendant& attendant, Contents contents)
        : attendant_(attendant), contents_(std::move(contents)) {}

    // It is centred in `area`, and no taller than it needs to be.
    void drawCard(Rect area, Card card);
    // The history card, or the transcript in its place, with the tools under it.
    void drawHistoryColumn(Rect area);
    // The tools, and a button for each card that is not on show. They take two rows if `area` is tall enough.
    void drawTools(Rect area, bool offerRules, bool offerHistory);
    // The card that a tool has opened. Call it last on each pass.
    void drawDialog();
    void close() { open_ = Card::None; }

private:
    void drawTranscript(Rect area);
    std::string_view titleOf(Card card) const;

    Attendant& attendant_;
    const Contents contents_;
    Card open_ = Card::None;
    bool openIsBeside_ = false;
    float rulesHeight_ = 0;  // As measured on the last pass.
    TranscriptView transcript_;
};

}  // namespace arcade::cabinets
