#pragma once

// Boxes worded as a textbook words them. It goes by the tree, so every language comes out alike.

#include <string>

#include "language/tree.h"

namespace arcade::flowchart {

// "OUTPUT You start with €balance", "Take 20 from credit". Empty if there are no better words than its own.
std::string textbookStatement(const Tree& tree, const Stmt& stmt);

// One INPUT for a question that is printed and a reading that has no prompt. Empty for any other two.
std::string textbookAsking(const Tree& tree, const Stmt& printing, const Stmt& reading);

// "Is credit at least 20?"
std::string textbookQuestion(const Tree& tree, const Expr& condition);

// English in the same style: "output the score" as "OUTPUT the score", and the rest with a capital.
std::string textbookSentence(std::string sentence);

}  // namespace arcade::flowchart
