#pragma once

// The words of sentences, names and messages.

#include <string>
#include <string_view>
#include <vector>

namespace arcade::design {

// In small letters, without spaces or underscores: `humanScore`, `human_score` and "human score" are one.
std::string squashed(std::string_view name);

// Adds those that tell one step from another, unless they are there already. Endings are dropped, and words
// of one meaning are spelt alike.
void addTellingWords(std::vector<std::string>& words, std::string_view text);

// In small letters, without punctuation or articles.
std::vector<std::string> wordsOfSentence(std::string_view sentence);

// Whether a step seems to be about telling the user something, or hearing from them.
bool soundsLikeTalk(std::string_view sentence);

// As Gist::rightness.
int rightnessOfSentence(std::string_view sentence);

// As Gist::connective.
int connectiveOfSentence(std::string_view sentence);

// As Gist::sense.
int senseOfSentence(std::string_view sentence);

}  // namespace arcade::design
