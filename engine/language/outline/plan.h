#pragma once

// A plan is pseudocode in which any line may still be English. It can be charted, but runs only once it is
// all code, so a slip in a program never runs as prose.

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "language/diagnostic.h"
#include "language/tree.h"

namespace arcade::outline {

struct Plan {
    // Its English is held as in an outline. Null if the text is no plan, or its blocks are not clear.
    std::shared_ptr<const Tree> tree;
    std::optional<Diagnostic> error;  // Why there is no tree.
    // For each line that is still to be turned into code, why. In order.
    std::vector<Diagnostic> unfinished;
    int sentences = 0;  // How many of those are English, and not merely code with a slip in it.

    // Whether it was plainly written in English, unlike a program with a stray line or two.
    bool isEnglish() const;
};

// Takes a file's bytes, as readProgram does. In any language but pseudocode, that is all that it does.
Plan readPlan(std::string_view bytes, Language language = Language::Pseudocode);

// Anything at all can be read as English, so this names a file that is something else, as notReadable does.
std::optional<Diagnostic> otherKindOfFile(std::string_view fileName, std::string_view bytes);

// Whether the text is nearly all sentences, clear blocks or not.
bool readsAsEnglish(std::string_view bytes);

// Whether the text is grammatical pseudocode, whatever its names stand for.
bool readsAsCode(std::string_view text);

// Whether this is a step or a condition in English. Its words are then its only operand.
bool isSentence(const Expr& expr);
// Whether a step, or a loop's first line, is in English.
bool isSentence(const Stmt& stmt);

}  // namespace arcade::outline
