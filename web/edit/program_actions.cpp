#include "web/edit/program_actions.h"

#include <algorithm>

#include "language/decode.h"
#include "language/editing.h"
#include "language/java/files.h"
#include "language/limits.h"
#include "language/read.h"
#include "marking/quests.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "translate/translate.h"
#include "web/app/draft_versions.h"
#include "web/platform/bridge.h"
#include "web/widgets/frame.h"

namespace arcade {
namespace {

std::string whyUnopenable(const platform::File& file, const std::string& text) {
    if (!file.problem.empty()) return file.problem;
    if (text.starts_with("%PDF") || text.starts_with("{\\rtf") || text.find('\0') != std::string::npos) {
        return "It is not plain text. Copy the program out of it and paste it here.";
    }
    if (text.size() > kMaxSourceBytes)
        return "It is over " + std::to_string(kMaxSourceBytes / 1024) + " KB, the limit for a program.";
    return {};
}

// The Java files among them as one, with `main` first. Without any, it is the first file.
platform::File programAmong(const std::vector<platform::File>& files) {
    std::vector<java::SourceFile> sources;
    for (const platform::File& file : files) {
        if (!isJavaFile(file.name)) continue;
        if (!whyUnopenable(file, decodeSource(file.bytes)).empty()) return file;
        sources.push_back({file.name, file.bytes});
    }
    if (sources.empty()) return files.front();
    std::stable_partition(sources.begin(), sources.end(), [](const java::SourceFile& source) {
        return decodeSource(source.text).find("void main") != std::string::npos;
    });
    std::vector<std::string> names;
    for (const java::SourceFile& source : sources) names.push_back(source.name);
    return {joined(names), java::joinFiles(sources)};
}

// Undo lasts only until the page is closed, so the student's text also becomes a draft of its own. Gives the
// sentence that says so.
std::string keepEarlierText(Workspace& workspace) {
    constexpr std::string_view kEarlier = "-earlier";
    Draft earlier = workspace.draft();
    if (!workspace.edited() || earlier.id.ends_with(kEarlier)) return "Undo brings back what was here.";
    earlier.id += kEarlier;
    earlier.title += " (earlier)";
    workspace.keepDraft(earlier, {workspace.text(), workspace.language()});
    return "Yours is kept as “" + earlier.title + "”.";
}

// A first program often has no word that belongs to one language. It is left alone if it is sound Python.
bool isPythonAlready(std::string_view text) {
    const Resemblance look = guessLanguage(text);
    if (look != Resemblance::Unclear) return look == Resemblance::Python;
    return readProgram(text, Language::Python).diagnostics.empty();
}

// The helpers that keep a translation exact may use more of Java's library than the arcade has.
bool runsHere(const Translation& translation, Language language) {
    return translation.source &&
           firstError(readProgram(*translation.source, language).diagnostics) == nullptr;
}

// What a new version starts as, and the sentence that says so.
std::pair<std::string, std::string> startOfVersion(const Workspace& workspace, Language language,
                                                   bool mayTranslate) {
    const Draft& draft = workspace.draft();
    const std::string title(languageTitle(language));
    std::string news = "This is a new version, in " + title + ".";
    if (draft.language == language) return {draft.original, news};
    if (language == Language::Python && isPythonAlready(workspace.text())) return {workspace.text(), news};

    const bool hasStarter = programOf(draft.id) == kSolutionDraft && workspace.game() != nullptr;
    const bool works = firstError(workspace.diagnostics()) == nullptr && workspace.program().tree != nullptr;
    if (mayTranslate && works && (workspace.edited() || !hasStarter)) {
        const auto translated = [&](Purpose purpose) {
            return translate(workspace.program().tree, targetOf(language), purpose);
        };
        const Translation exact = translated(Purpose::Editing);
        if (exact.source && runsHere(exact, language))
            return {*exact.source, "Translated into " + title + "."};
        if (exact.source) {
            const Translation plain = translated(Purpose::Starting);
            if (runsHere(plain, language))
                return {*plain.source,
                        "Translated into " + title + ", which prints some values in its own way."};
            return {*exact.source, "Translated into " + title + ", but it runs only outside the arcade."};
        }
        news = "Not translated. " + located(exact.refusal);
    }
    // Pseudocode and Python are near enough for one to be rewritten as the other.
    const bool near = language != Language::Java && workspace.language() != Language::Java;
    if (hasStarter && (!near || !workspace.edited()))
        return {questsOf(*workspace.game()).starterIn(language), news};
    return {near ? workspace.text() : blankProgram(workspace.entry().title, language), news};
}

void startVersion(Workspace& workspace, Language language, bool mayTranslate) {
    auto [text, news] = startOfVersion(workspace, language, mayTranslate);
    ui::toast(news + " Your " + std::string(languageTitle(workspace.language())) + " version is kept.");
    workspace.openDraft(newVersion(workspace, workspace.draft(), std::move(text), language));
}

}  // namespace

void tidyProgram(Workspace& workspace) {
    Tidied tidied = tidy(workspace.text(), workspace.language());
    if (tidied.refusal) {
        ui::toast("Not tidied. " + located(*tidied.refusal));
        return;
    }
    ui::toast(tidied.text == workspace.text() ? "It is tidy already." : "Tidied.");
    workspace.setText(std::move(tidied.text), workspace.language());
}

void resetProgram(Workspace& workspace) {
    const std::string kept = keepEarlierText(workspace);
    workspace.setText(workspace.draft().original, workspace.draft().language);
    workspace.restart();
    ui::toast("Reset to the original. " + kept);
}

void openProgramFiles(Workspace& workspace, const std::vector<platform::File>& files) {
    if (files.empty() || workspace.hidden()) return;
    const platform::File file = programAmong(files);
    std::string text = decodeSource(file.bytes);
    if (const std::string problem = whyUnopenable(file, text); !problem.empty()) {
        ui::toast("Could not open " + file.name + ". " + problem);
        return;
    }
    const Language language =
        workspace.language() == Language::Outline ? Language::Outline : languageOfFile(file.name);
    const std::string kept = text == workspace.text() ? "" : " " + keepEarlierText(workspace);
    workspace.setText(std::move(text), language);
    ui::toast("Opened " + file.name + "." + kept);
}

std::optional<Language> languageLike(Resemblance look) {
    switch (look) {
        case Resemblance::Unclear: break;
        case Resemblance::Pseudocode: return Language::Pseudocode;
        case Resemblance::Python: return Language::Python;
        case Resemblance::Java: return Language::Java;
    }
    return std::nullopt;
}

void switchLanguage(Workspace& workspace, Language language, bool mayTranslate) {
    const Draft draft = workspace.draft();
    const std::optional<Draft> version = versionIn(workspace, draft.id, language);
    const bool worked = version && workspace.savedText(version->id);
    if (!worked && workspace.edited() && languageLike(guessLanguage(workspace.text())) == language)
        return workspace.setText(workspace.text(), language);

    // The way back. An unchanged translation is not kept, so that the next one is of the latest text.
    if (draft.id == programOf(draft.id)) workspace.keepDraft(draft, {workspace.text(), workspace.language()});
    if (!version) return startVersion(workspace, language, mayTranslate);
    if (worked)
        ui::toast("This is your " + std::string(languageTitle(language)) + " version, as you left it.");
    workspace.openDraft(*version);
}

void downloadProgram(const Workspace& workspace) {
    const std::string draft(programOf(workspace.draft().id));
    const std::string stem =
        workspace.entry().id + (draft == kGameDraft || draft.starts_with(kLinkDraft) ? "" : "-" + draft);
    if (workspace.language() != Language::Java)
        return platform::download(stem + std::string(fileEnding(workspace.language())), "text/plain",
                                  workspace.text());
    // Java insists that a file is named after its class.
    const std::vector<java::SourceFile> files = java::splitFiles(workspace.text());
    if (files.size() == 1) return platform::download(files[0].name, "text/plain", files[0].text);
    for (const java::SourceFile& file : files) platform::send("files.zipEntry", {file.name, file.text});
    platform::send("files.zip", {stem + ".zip"});
}

}  // namespace arcade
