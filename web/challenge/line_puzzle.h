#pragma once

#include <string>
#include <vector>

#include "steps/guide.h"
#include "web/widgets/geometry.h"

namespace arcade::challenge {

// A step's lines, shuffled, to be put in order by pressing them in turn.
class LinePuzzle {
public:
    LinePuzzle(const steps::Cards& cards, Language language);

    // True while they are in order.
    bool draw(Column& column);

private:
    std::size_t rightSoFar() const;
    bool drawCard(Column& column, std::size_t card, bool placed) const;

    const steps::Cards& cards_;
    Language language_;
    std::vector<std::string> pile_;
    std::vector<std::size_t> placed_;  // Places in the pile.
};

}  // namespace arcade::challenge
