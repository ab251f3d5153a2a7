#pragma once

// The pieces that the Challenge's pages are laid out from.

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/challenge/quest.h"
#include "web/widgets/ui.h"

namespace arcade::challenge {

// Lays buttons out from the left, going on to another row when one is full.
class ButtonRow {
public:
    explicit ButtonRow(Column& column, float height = ui::kControlHeight)
        : column_(column), height_(height) {}

    bool button(std::string_view label, const ui::ButtonOptions& options = {});

private:
    Column& column_;
    float height_;
    Rect left_;
};

// A rounded ground under whatever is laid out in `column` while it lives. It is drawn as high as `height`,
// which it sets for the next pass.
class Tile {
public:
    Tile(Column& outer, float& height, Color ground, Color edge = {});
    ~Tile();
    Tile(const Tile&) = delete;
    Tile& operator=(const Tile&) = delete;

    Column column;

private:
    Column& outer_;
    float& height_;
};

// A heading that opens and closes what follows it. Gives whether that is open.
bool fold(Column& column, std::string_view title, Icon icon, bool& open);

void briefText(Column& column, std::string_view brief);

void progressRing(Rect area, float thickness, float filled, bool complete);
// `filled` is from 0 to 1: the score so far as it is counted up or, while there is none, the check's
// progress.
void scoreRing(Rect area, std::optional<int> score, float filled, std::string_view caption);
// A round badge: a tick, a cross, or else a number.
void badge(Rect area, RuleState state, int number, float grown = 1);

// Points to the student's work in another program than the one in hand, if there is any.
void offerOtherWork(Column& column, Quest& quest);

// What the student asked to do about a fault.
enum class Remedy : std::uint8_t { None, Replay, Edit };
Remedy faultStory(Column& column, const Fault& fault, const App& app);

// The rules, turning green one by one from `since`. A broken one tells why, and `act` is called if the
// student asks to see it.
class ChecklistView {
public:
    void draw(Column& column, const Report& report, double since, const App& app,
              const std::function<void(const Fault&, Remedy)>& act);

private:
    std::vector<float> heights_;
};

// What a quest's check came to: its progress, its pass, its question, or the fault that matters most.
class VerdictView {
public:
    void draw(Column& column, Quest& quest, const App& app, std::string_view praise);

private:
    void drawQuestion(Column& column, Quest& quest);
    void drawFault(Column& column, Quest& quest, const App& app);
    void drawTranscript(Column& column, std::span<const std::string> lines);
    void drawAnswers(Column& column, Quest& quest);

    float height_ = 0;
    float transcriptHeight_ = 0;
    std::optional<bool> transcriptOpen_;  // Until the student chooses, it depends on the room.
    bool focusLost_ = false;              // The button that was pressed has gone.
};
void applyRemedy(Quest& quest, const Fault& fault, Remedy remedy);

class AssumptionsView {
public:
    void draw(Column& column, Quest& quest);

private:
    bool open_ = false;
    double shownFor_ = -1;
    std::map<std::string, std::string> typed_;
};

}  // namespace arcade::challenge
