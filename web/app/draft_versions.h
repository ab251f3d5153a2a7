#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "web/app/workspace.h"

// A program may have a version in each language, and each version is a draft of its own, so that none ever
// replaces another. Their ids differ only in an ending: "challenge" and "challenge-python".
namespace arcade {

// The draft in which the student writes the game for the Challenge, which is the one that is marked.
inline constexpr std::string_view kSolutionDraft = "challenge";

// Those that a student may choose between, in the order offered.
inline constexpr Language kProgramLanguages[] = {Language::Pseudocode, Language::Python, Language::Java};

// The id that a draft shares with its other versions.
std::string_view programOf(std::string_view draftId);
// Likewise its title.
std::string_view programTitle(const Draft& draft);
std::string_view languageTitle(Language language);
// How saved work spells it: "python".
std::string languageKey(Language language);
std::string_view fileEnding(Language language);
// Radio buttons for the languages, or a list where they would not fit. True when the student has chosen.
bool chooseLanguage(Rect area, Language& language);

// The draft's text as it now stands, changed or not.
Workspace::SavedText textOf(const Workspace& workspace, const Draft& draft);

// The version of that program whose text is in `language`: the open one, or else one that has been changed.
std::optional<Draft> versionIn(const Workspace& workspace, std::string_view draftId, Language language);

// The version of `draft` in another language, which starts as `original`.
Draft firstVersion(const Draft& draft, std::string original, Language language);

// A further version of `draft`, which starts as `original`, under an id that holds none of the student's
// work.
Draft newVersion(const Workspace& workspace, const Draft& draft, std::string original, Language language);

// A program from outside, such as a link's, under an id that holds none of the student's changes to it.
Draft visitingDraft(const Workspace& workspace, std::string_view idPrefix, std::string title,
                    std::string text, Language language);

}  // namespace arcade
