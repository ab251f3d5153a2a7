#pragma once

#include <span>
#include <string>
#include <utility>

#include "web/app/workspace.h"

namespace arcade {

// Colours and indentation, which any editor in the page may then ask for.
void answerGrammarQuestions();

// Keeps the CodeMirror editor (shell/lazy/editor.ts) and the workspace in step, and answers its questions.
class EditorLink {
public:
    explicit EditorLink(Workspace& workspace);
    ~EditorLink();
    EditorLink(const EditorLink&) = delete;
    EditorLink& operator=(const EditorLink&) = delete;

    // Call it on each frame. False until the editor's script has loaded.
    bool sync();
    void load();
    std::string loadProblem() const;

    void underline(std::span<const Diagnostic> diagnostics);
    void goTo(int line, int column, bool focus);
    // A browser forgets how far an element was scrolled when it leaves the page.
    void revealCursor();
    bool canUndo() const;
    bool canRedo() const;
    void undo();
    void redo();

    // Each is true once after the student has done it.
    bool takeTyped() { return std::exchange(typed_, false); }
    bool takeRunKey() { return std::exchange(runKey_, false); }

private:
    Workspace& workspace_;
    int shownRevision_ = -1;
    int cursorLine_ = 0;
    std::string underlined_;
    bool typed_ = false;
    bool runKey_ = false;
};

}  // namespace arcade
