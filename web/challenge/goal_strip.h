#pragma once

#include <string>
#include <utility>

#include "web/app/goal_panel.h"
#include "web/challenge/building.h"
#include "web/challenge/hint_view.h"
#include "web/widgets/color.h"

namespace arcade::challenge {

// What stands by the editor while the student builds the game: the next step and how the program does at it,
// with hints and the brief a tap away; and, where there is room, the machine so far.
class GoalStrip final : public Goal {
public:
    GoalStrip(Desk& desk, Quest& quest) : building_(desk, quest), hints_(building_) {}

    Rect drawWithEditor(Rect area) override;
    void drawBeside(Rect area) override;
    bool takeWishToBeBeside() override { return std::exchange(wishesToBeBeside_, false); }
    void checkNow() override { building_.checkNow(); }

    const Building& building() const { return building_; }

private:
    struct Result {
        std::string text;
        Color ink;
        bool praise = false;
    };

    Result result() const;
    std::string goal() const;
    int lineOfNextStep() const;
    float wordsHeight(float width) const;
    void drawTitle(Rect area) const;
    void drawWords(Rect area, bool withMachine);
    void drawButtons(Rect area);
    void drawDialogs();
    void followStep();

    Building building_;
    HintView hints_;
    bool briefOpen_ = false;
    bool stepsOpen_ = false;
    bool hintOpen_ = false;
    bool wishesToBeBeside_ = false;
    std::pair<std::size_t, Language> hintFor_{};
};

}  // namespace arcade::challenge
