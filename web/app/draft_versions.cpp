#include "web/app/draft_versions.h"

#include <algorithm>

#include "games/saved_work.h"
#include "text/utf8.h"
#include "web/widgets/ui.h"

namespace arcade {
namespace {

std::string idEnding(Language language) {
    return "-" + languageKey(language);
}

std::string titleEnding(Language language) {
    return " (" + std::string(languageTitle(language)) + ")";
}

std::string_view withoutEndings(std::string_view text, std::string (*ending)(Language)) {
    for (const Language language : kProgramLanguages) {
        if (text.ends_with(ending(language)))
            return withoutEndings(text.substr(0, text.size() - ending(language).size()), ending);
    }
    return text;
}

}  // namespace

std::string_view programOf(std::string_view draftId) {
    return withoutEndings(draftId, idEnding);
}

std::string_view programTitle(const Draft& draft) {
    return withoutEndings(draft.title, titleEnding);
}

std::string_view languageTitle(Language language) {
    return language == Language::Python ? "Python" : language == Language::Java ? "Java" : "Pseudocode";
}

std::string languageKey(Language language) {
    return utf8::lower(languageTitle(language));
}

std::string_view fileEnding(Language language) {
    return language == Language::Python ? ".py" : language == Language::Java ? ".java" : ".txt";
}

bool chooseLanguage(Rect area, Language& language) {
    constexpr float kNarrowestButtons = 230;
    std::vector<ui::Option> options;
    std::vector<std::string> titles;
    for (const Language each : kProgramLanguages) {
        options.push_back({languageTitle(each)});
        titles.emplace_back(languageTitle(each));
    }
    auto chosen = static_cast<int>(std::ranges::find(titles, languageTitle(language)) - titles.begin());
    const bool changed = area.w < kNarrowestButtons ? ui::dropdown(area, "Language", titles, chosen)
                                                    : ui::choice(area, "Language", options, chosen);
    if (changed) language = kProgramLanguages[chosen];
    return changed;
}

Workspace::SavedText textOf(const Workspace& workspace, const Draft& draft) {
    if (draft.id == workspace.draft().id) return {workspace.text(), workspace.language()};
    return workspace.savedText(draft.id).value_or(Workspace::SavedText{draft.original, draft.language});
}

std::optional<Draft> versionIn(const Workspace& workspace, std::string_view draftId, Language language) {
    std::optional<Draft> found;
    for (const Draft& draft : workspace.drafts()) {
        if (programOf(draft.id) != programOf(draftId) || textOf(workspace, draft).language != language)
            continue;
        if (draft.id == workspace.draft().id) return draft;
        if (!found || workspace.savedText(draft.id)) found = draft;
    }
    return found;
}

Draft firstVersion(const Draft& draft, std::string original, Language language) {
    return {std::string(programOf(draft.id)) + idEnding(language),
            std::string(programTitle(draft)) + titleEnding(language), std::move(original), language};
}

Draft newVersion(const Workspace& workspace, const Draft& draft, std::string original, Language language) {
    Draft version = firstVersion(draft, std::move(original), language);
    const std::string name(programTitle(version));
    for (int number = 2; workspace.savedText(version.id); ++number) {
        version.id += idEnding(language);
        version.title = name + " " + std::to_string(number) + titleEnding(language);
    }
    return version;
}

Draft visitingDraft(const Workspace& workspace, std::string_view idPrefix, std::string title,
                    std::string text, Language language) {
    std::string id = std::string(idPrefix) + std::to_string(KnownText::referringTo(text).fingerprint);
    while (workspace.savedText(id)) id += "-again";
    return {std::move(id), std::move(title), std::move(text), language};
}

}  // namespace arcade
