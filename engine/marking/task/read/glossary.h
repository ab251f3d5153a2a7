#pragma once

#include "marking/facts/words.h"

namespace arcade::tasks {

// Puts the words of a hint or a verdict into English, from the languages that docs/tasks.md lists. Any other
// word is kept.
marking::Words inEnglish(marking::Words words);

}  // namespace arcade::tasks
