#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.h"
#include "games/play.h"
#include "language/read.h"
#include "web/app/app.h"

namespace arcade {

// A program that the student can change. A game has several, each saved under its id: the game's own program,
// the challenge, each rung of the ladder.
struct Draft {
    std::string id;
    std::string title;
    std::string original;  // what it starts as, and what Reset gives
    Language language = Language::Pseudocode;
};

// The draft that a game opens with. Its original is the solution.
inline constexpr std::string_view kGameDraft = "game";
// How the id of a draft that came from a link begins.
inline constexpr std::string_view kLinkDraft = "link-";

// A text that reads without errors, with its tree.
struct ReadProgram {
    std::string text;
    Language language = Language::Pseudocode;
    std::shared_ptr<const Tree> tree;
};

// What the panels of the open game share. It saves itself as it changes.
class Workspace {
public:
    virtual const LobbyEntry& entry() const = 0;
    // Null for the blank page and outlines.
    const Game* game() const { return entry().game; }

    // The open draft, and its text as typed.
    virtual const Draft& draft() const = 0;
    virtual const std::string& text() const = 0;
    virtual Language language() const = 0;
    virtual std::span<const Diagnostic> diagnostics() const = 0;
    bool edited() const { return text() != draft().original; }
    // True in assignment mode while the open draft is the solution. The frame then shows neither Inside nor
    // Edit, and no other panel may show or hand out the program.
    virtual bool hidden() const = 0;

    // The last version of the text that had no errors. Its tree is null if there has been none.
    virtual const ReadProgram& program() const = 0;
    // Goes up whenever the text, the language or the draft changes. Cache against it.
    virtual int revision() const = 0;

    // Opens the student's saved version of the draft, or else its original, and starts to play it.
    virtual void openDraft(Draft draft) = 0;
    // The student can undo this in the editor.
    virtual void setText(std::string text, Language language) = 0;
    struct SavedText {
        std::string text;
        Language language = Language::Pseudocode;
    };
    // The student's version of any draft of this game, if there is one.
    virtual std::optional<SavedText> savedText(std::string_view draftId) const = 0;

    // Saves a draft without opening it. One that is unchanged then stays among drafts().
    virtual void keepDraft(const Draft& draft, const SavedText& text) = 0;

    // The game's own draft, the open one, and any others that the student has changed or that were kept.
    virtual std::vector<Draft> drafts() const = 0;

    // The game in progress, or null if there is no program to play. Do not keep the pointer.
    virtual Play* play() = 0;
    // True while play() is null only because the cabinet is still working out how to watch playing().
    virtual bool starting() const = 0;
    // What play() is running. It trails program() only while the student is editing.
    virtual const ReadProgram& playing() const = 0;
    // Goes up whenever play() is replaced: forget any animation or history kept for the old one.
    virtual int playRevision() const = 0;
    // Plays program() from the start, with a new seed unless the package or the address fixes one.
    virtual void restart() = 0;
    // Plays program() from the start with these draws and answers, paused at the end, and opens Inside.
    // Without a binding, the cabinet watches the program as it otherwise would.
    virtual void replay(const Playthrough& playthrough, const Binding* binding = nullptr) = 0;

    // The open draft's files, as its program or the student last left them. Each restart begins with them.
    virtual const ProgramFiles& files() const = 0;
    // Restarts with these, which must have no fault.
    virtual void setFiles(ProgramFiles files) = 0;

    // For an endless loop: play() is run no further, except from Inside, until it is replaced.
    virtual void stop() = 0;
    virtual bool stopped() const = 0;

    // On each frame the app runs play() on, in slices, until it needs an answer or ends. Inside sets this
    // while it does the stepping itself (pause, slow motion, breakpoints). It is cleared when Inside is
    // hidden.
    bool held = false;
    // The line selected in the chart, the listing or the editor, from 1; 0 for none.
    int selectedLine = 0;
    // Opens the editor with the cursor on this line.
    void editAt(int line) {
        selectedLine = lineToEdit = line;
        showEditor();
    }
    int lineToEdit = 0;          // until the editor has gone there
    bool drawingWanted = false;  // until the chart has the focus

protected:
    ~Workspace() = default;
    virtual void showEditor() = 0;
};

}  // namespace arcade
