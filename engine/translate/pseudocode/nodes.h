#pragma once

// Ways to make the parts of a pseudocode tree, which is only printed and so needs no places.

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "language/tree.h"
#include "language/tree_edits.h"

namespace arcade::ocr {

// Two built-ins that stand in the tree only while it is being made.
constexpr std::string_view kJoined = "joined";  // Pieces of text, side by side.
constexpr std::string_view kWrite = "write";    // Prints one text, and does not end the line.

Expr integerNode(std::int64_t number);
Expr realNode(double number);
Expr textNode(std::string text);
Expr booleanNode(bool truth);
Expr node(ExprKind kind, std::string_view text, std::vector<Expr> operands);
Expr builtinNode(std::string_view name, std::vector<Expr> operands = {});
Expr binaryNode(Operator op, Expr left, Expr right);
Expr indexNode(Expr sequence, Expr index);

// These three give the shortest form.
Expr negated(Expr condition);
Expr plus(Expr number, std::int64_t more);
Expr joinedTexts(std::vector<Expr> texts);

// Whether working it out again costs nothing and changes nothing.
bool isSteady(const Expr& expr);

// Visits the variables that a statement's own line assigns as a whole.
void forEachAssigned(const Stmt& stmt, const std::function<void(VariableId)>& visit);

}  // namespace arcade::ocr
