#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/app/workspace.h"
#include "web/cabinets/spectator.h"
#include "web/widgets/press_guard.h"

namespace arcade::cabinets {

// What a cabinet should offer the player now.
enum class Phase : std::uint8_t {
    Busy,      // The program is running or being stepped, or a round is being revealed.
    Ready,     // It is at the prompt that starts a round.
    Pause,     // It only wants to be told to go on.
    Question,  // It wants a name, or something that the cabinet does not know.
    Over,
    Failed,
    Stuck,  // It has run for a long time without asking anything, and may have been stopped for it.
};

// Stands between a cabinet and the game in progress: says what may be shown, and passes on what the player
// does. It draws nothing.
class Attendant {
public:
    struct News {
        bool result = false;    // shown() has a result that the player has not been told.
        bool revealed = false;  // That came at the end of a reveal.
        bool due = false;       // It is time to tell a screen reader how things stand.
    };

    Attendant(App& app, Workspace& workspace) : app(app), workspace(workspace) {}

    // Before a cabinet draws, and after.
    News watch(double revealSeconds);
    void carryOut();

    const Play& play() const { return *workspace.play(); }
    const Spectator& spectator() const { return spectator_; }
    const Shown& shown() const { return spectator_.shown(); }
    // Goes up whenever shown() changes.
    int version() const { return version_; }
    Phase phase() const { return phase_; }
    // False for a moment after the keys have changed their meaning.
    bool keysLive() const { return !guard_.holding(); }
    bool quick() const { return app.settings().quickSpin; }
    // Why nothing is happening, or that a round is rigged. Empty if all is normal.
    std::string_view stateNote() const;
    // The rounds that have been revealed, newest first.
    std::vector<const Round*> recentRounds(std::size_t most) const;
    // The best figure of any visit, in any tab.
    std::optional<std::int64_t> record() const;
    enum class Best : std::uint8_t { Highest, Lowest };
    // Saves `figure` if it is the best yet, in an unrigged game on the game's own program. Returns the
    // record, if one applies to this program.
    std::optional<std::int64_t> keepRecord(std::int64_t figure, Best best = Best::Highest);

    // These take effect after this pass, so play() stays the same all through one.
    void answer(std::string text) { answer_ = std::move(text); }
    // `name` is given to the new game if its first question asks for one.
    void restart(std::string name = {}) {
        restart_ = true;
        keptName_ = std::move(name);
    }
    // Call it just before the main control, which takes the focus if the one that was used has gone.
    void offerFocus();

    // Whether the text, which has an error, is a plan with English in it.
    bool showsPlan();

    void sound(std::string_view name) const;
    // Plays a reveal's sound number `index`, once, when `time` into the reveal is reached.
    void cue(int index, double time, std::string_view name);

    App& app;
    Workspace& workspace;
    std::string typed;  // The answer that is being written.

private:
    Phase findPhase() const;
    std::string recordKey() const { return play().game().id + ".best"; }

    Spectator spectator_;
    Phase phase_ = Phase::Busy;
    ui::PressGuard guard_;
    int version_ = 0;
    int playRevision_ = -1;
    int reportedRounds_ = 0;
    int cuesPlayed_ = 0;
    int pausesPassed_ = 0;
    double restedAt_ = 0;
    int planRevision_ = -1;
    bool plan_ = false;

    std::optional<std::string> answer_;
    bool restart_ = false;
    std::string keptName_;
    bool awaitingReply_ = false;      // The player has acted, and has not yet been told what came of it.
    std::optional<Phase> focusLeft_;  // The phase in which they did.
};

}  // namespace arcade::cabinets
