#pragma once

#include <string_view>

#include "web/app/panel.h"

namespace arcade {

// How the id of each bug's draft starts.
inline constexpr std::string_view kBugDraft = "bug-";

// What stands by the editor while the student writes a game for its Challenge.
class Goal {
public:
    // Takes some of the editor's room, and returns what is left of it.
    virtual Rect drawWithEditor(Rect editor) = 0;
    // On a wide screen, in the cabinet's place.
    virtual void drawBeside(Rect area) = 0;
    // True once when the student has asked for something that drawBeside shows.
    virtual bool takeWishToBeBeside() = 0;
    // The student has stopped typing, so the check need not wait.
    virtual void checkNow() = 0;

protected:
    ~Goal() = default;
};

// What makeChallengePanel gives.
class GoalPanel : public Panel {
public:
    // Null if the game cannot be marked.
    virtual Goal* goal() = 0;
    // While a bug is open in the editor, says whether it is caught. Returns what is left of the editor's
    // room.
    virtual Rect drawWithBug(Rect editor) = 0;
};

// What makeEditPanel gives.
class EditorPanel : public Panel {
public:
    // For the frame that is about to be drawn. Null for none.
    virtual void setGoal(Goal* goal) = 0;
};

}  // namespace arcade
