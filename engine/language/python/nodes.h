#pragma once

// What the parser and the resolver share: ways to make nodes, and to report a problem.

#include <string>
#include <string_view>
#include <vector>

#include "language/tree.h"

namespace arcade::python {

// The parser writes these as built-ins, and the resolver replaces every one.
constexpr std::string_view kCall = "(";           // What is called, then the arguments.
constexpr std::string_view kAttribute = ".";      // The object, and the name as a Text.
constexpr std::string_view kKeyword = "=";        // An argument's name as a Text, and its value.
constexpr std::string_view kStar = "*";           // `*items`
constexpr std::string_view kLambda = "lambda";    // The parameters, then the result.
constexpr std::string_view kGenerator = "(for)";  // A Comprehension in round brackets.

// The hidden variable that holds the subject of a `match` with guards. No program can spell it.
constexpr std::string_view kMatchSubject = "match subject";

Expr node(ExprKind kind, const Span& span);
Expr node(ExprKind kind, const Span& span, Expr&& first);
Expr node(ExprKind kind, const Span& span, Expr&& first, Expr&& second);
Expr binaryNode(Operator op, Expr&& left, Expr&& right);
Expr textNode(std::string_view text, const Span& span);
Expr integerNode(std::int64_t number, const Span& span);
Expr builtinNode(std::string_view name, const Span& span);
Expr builtinNode(std::string_view name, const Span& span, Expr&& first);
void add(Expr& parent, Expr&& operand);
// Makes `expr` the first operand of a built-in that stands in its place.
void wrap(Expr& expr, std::string_view builtin);
// `part` may be inside `expr`.
void replace(Expr& expr, Expr&& part);
bool isBuiltin(const Expr& expr, std::string_view name);

// Reading stops at the first error, as Python's own does.
class Problems {
public:
    void mistake(const Span& span, std::string_view message, std::string_view advice = {});
    // `construct` is the subject of a sentence, such as "A class".
    void unsupported(const Span& span, std::string_view construct, std::string_view advice = {});
    void tooDeep(const Span& span, std::string_view what, int limit);
    // For parameters, named arguments and a comprehension's variables, each of which is searched from its
    // start.
    void limitNames(const Span& span, std::size_t count);
    void warn(const Span& span, std::string_view message, std::string_view advice);

    bool wantsWarnings() const;
    bool failed() const { return failed_; }
    std::vector<Diagnostic> take() { return std::move(diagnostics_); }

private:
    void report(const Span& span, std::string_view message, std::string_view advice, Cause cause);

    std::vector<Diagnostic> diagnostics_;
    bool failed_ = false;
};

// The sentence that refuses a construct, whether it is found on reading or on running.
std::string unsupportedMessage(std::string_view construct);

// Joins the pieces of a message. It takes far less code at each use than a chain of `+`.
std::string phrase(std::initializer_list<std::string_view> pieces);

}  // namespace arcade::python
