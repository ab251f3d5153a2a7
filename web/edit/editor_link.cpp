#include "web/edit/editor_link.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "language/editing.h"
#include "text/word_lists.h"
#include "web/platform/bridge.h"
#include "web/widgets/frame.h"

namespace arcade {
namespace {

// These reach the workspace, so they end with the link.
constexpr std::string_view kEditorTopics[] = {"editor.changed", "editor.moved", "editor.run"};

// The editor only hands a language back, so its number serves as its name.
Language languageFrom(const std::string& number) {
    return static_cast<Language>(std::atoi(number.c_str()));
}

// Takes the text, the language and the range that is showing. Positions count UTF-16 units, as JavaScript
// does.
std::string answerHighlight(const platform::Arguments& arguments) {
    const std::string& text = arguments[0];
    const int first = std::atoi(arguments[2].c_str());
    const int last = std::atoi(arguments[3].c_str());
    int byte = 0;
    int units = 0;
    const auto unitsAt = [&](int offset) {
        for (; byte < offset; byte++) {
            const auto c = static_cast<unsigned char>(text[byte]);
            units += c >= 0xf0 ? 2 : (c & 0xc0) == 0x80 ? 0 : 1;
        }
        return units;
    };
    std::string reply;
    for (const Highlight& token : highlight(text, languageFrom(arguments[1]))) {
        const int from = unitsAt(token.start);
        const int to = unitsAt(token.end);
        if (from > last) break;
        if (to <= from || to < first) continue;
        reply.append(std::to_string(from) + " " + std::to_string(to) + " ").append(nameOf(token.colour)) +=
            '\n';
    }
    return reply;
}

// Takes the text up to the end of a line, and the language.
std::string answerIndent(const platform::Arguments& arguments) {
    const int line = static_cast<int>(std::ranges::count(arguments[0], '\n')) + 1;
    return std::to_string(indentFor(arguments[0], line, languageFrom(arguments[1])));
}

// On a line that is only its indentation, typing must start after that.
int columnToType(std::string_view text, int line) {
    const std::vector<std::string_view> lines = piecesOf(text, '\n');
    const bool blank =
        line <= std::ssize(lines) && lines[line - 1].find_first_not_of(" \t") == std::string_view::npos;
    return blank ? static_cast<int>(lines[line - 1].size()) + 1 : 1;
}

}  // namespace

void answerGrammarQuestions() {
    platform::on("editor.highlight", answerHighlight);
    platform::on("editor.indent", answerIndent);
}

EditorLink::EditorLink(Workspace& workspace) : workspace_(workspace) {
    answerGrammarQuestions();
    const auto handle = [](std::string_view topic, std::function<void(const platform::Arguments&)> act) {
        platform::on(topic, [act = std::move(act)](const platform::Arguments& arguments) {
            act(arguments);
            ui::requestFrame();
            return std::string();
        });
    };
    handle("editor.changed", [this](const platform::Arguments& arguments) {
        // A key can arrive between a change of draft and the frame that shows it.
        if (arguments[0] != workspace_.entry().id + "/" + workspace_.draft().id) return;
        workspace_.setText(arguments[1], languageFrom(arguments[2]));
        shownRevision_ = workspace_.revision();
        underlined_ = "stale";
        typed_ = true;
    });
    handle("editor.moved", [this](const platform::Arguments& arguments) {
        workspace_.selectedLine = cursorLine_ = std::atoi(arguments[0].c_str());
    });
    handle("editor.run", [this](const platform::Arguments&) { runKey_ = true; });
    load();
}

EditorLink::~EditorLink() {
    for (const std::string_view topic : kEditorTopics) platform::on(topic, nullptr);
}

void EditorLink::load() {
    platform::send("slot.load", {"editor"});
}

std::string EditorLink::loadProblem() const {
    return platform::send("slot.problem", {"editor"});
}

bool EditorLink::sync() {
    if (platform::send("editor.ready").empty()) return false;
    if (shownRevision_ != workspace_.revision()) {
        shownRevision_ = workspace_.revision();
        underlined_ = "stale";
        platform::send("editor.show", {workspace_.entry().id + "/" + workspace_.draft().id, workspace_.text(),
                                       std::to_string(static_cast<int>(workspace_.language()))});
    }
    if (workspace_.lineToEdit > 0) {
        const int line = std::exchange(workspace_.lineToEdit, 0);
        goTo(line, columnToType(workspace_.text(), line), true);
    } else if (workspace_.selectedLine > 0 && workspace_.selectedLine != cursorLine_) {
        goTo(workspace_.selectedLine, 1, false);
    }
    return true;
}

void EditorLink::goTo(int line, int column, bool focus) {
    workspace_.selectedLine = cursorLine_ = line;
    platform::send("editor.goTo", {std::to_string(line), std::to_string(column), focus ? "focus" : ""});
}

void EditorLink::revealCursor() {
    platform::send("editor.revealCursor");
}

void EditorLink::underline(std::span<const Diagnostic> diagnostics) {
    constexpr std::string_view kSeverities[] = {"error", "warning", "hint"};
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto& [start, end] = diagnostic.span;
        if (start.line == 0) continue;
        lines += kSeverities[static_cast<int>(diagnostic.severity)];
        for (const int number : {start.line, start.column, end.line, end.column})
            lines += " " + std::to_string(number);
        std::string message = sentences(diagnostic);
        std::ranges::replace(message, '\n', ' ');
        lines += " " + message + "\n";
    }
    if (lines == underlined_) return;
    underlined_ = std::move(lines);
    platform::send("editor.diagnostics", {underlined_});
}

bool EditorLink::canUndo() const {
    return platform::send("editor.history").starts_with("undo");
}

bool EditorLink::canRedo() const {
    return platform::send("editor.history").ends_with("redo");
}

void EditorLink::undo() {
    platform::send("editor.undo");
}

void EditorLink::redo() {
    platform::send("editor.redo");
}

}  // namespace arcade
