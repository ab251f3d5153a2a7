#pragma once

// What the parser and the resolver share: ways to make nodes, and to report a problem.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/tree.h"
#include "text/phrase.h"

namespace arcade::python {

// A message, from a literal or a string that outlives the call. WebAssembly passes one pointer in far less
// code than a string_view, and there are hundreds of these.
struct Words {
    Words(const char* literal = "") : text(literal) {}
    Words(const std::string& built) : text(built.c_str()) {}
    const char* text;
};

// The parser writes these as built-ins, and the resolver replaces every one.
constexpr const char* kCall = "(";           // What is called, then the arguments.
constexpr const char* kAttribute = ".";      // The object, and the name as a Text.
constexpr const char* kKeyword = "=";        // An argument's name as a Text, and its value.
constexpr const char* kStar = "*";           // `*items`
constexpr const char* kStars = "**";         // `**entries`, as a call's last argument.
constexpr const char* kLambda = "lambda";    // The parameters, then the result.
constexpr const char* kGenerator = "(for)";  // A Comprehension in round brackets.

constexpr const char* kNoClosers = "A Python block ends where its indentation does, so delete this line.";

// The hidden variable that holds the subject of a `match` with guards. No program can spell it.
constexpr const char* kMatchSubject = "match subject";

Expr node(ExprKind kind, const Span& span);
Expr node(ExprKind kind, const Span& span, Expr&& first);
Expr node(ExprKind kind, const Span& span, Expr&& first, Expr&& second);
Expr binaryNode(Operator op, Expr&& left, Expr&& right);
Expr choiceNode(const Span& span, Expr&& test, Expr&& ifTrue, Expr&& ifFalse);
Expr textNode(std::string_view text, const Span& span);
Expr nameNode(std::string_view name, const Span& span);
Expr integerNode(std::int64_t number, const Span& span);
Expr builtinNode(Words name, const Span& span);
Expr builtinNode(Words name, const Span& span, Expr&& first);
void add(Expr& parent, Expr&& operand);
void addFirst(Expr& parent, Expr&& operand);
// Makes `expr` the first operand of a built-in that stands in its place.
void wrap(Expr& expr, const char* builtin);
// `part` may be inside `expr`.
void replace(Expr& expr, Expr&& part);

// Stands in for what is not supported, and fails with the refusal's message if it is reached.
Expr refusalNode(const Diagnostic& refusal, const Span& span);
// Makes a statement do that and nothing else.
void replaceWithRefusal(Stmt& stmt, const Diagnostic& refusal);

// Reading stops at the first mistake, as Python's own does. What is merely unsupported stops it only as far
// as the nearest expression or statement, which takes the refusal back and keeps it for when it is run.
class Problems {
public:
    void mistake(const Span& span, Words message, Words advice = {});
    // `construct` is the subject of a sentence, such as "A class".
    void unsupported(const Span& span, Words construct, Words advice = {});
    void refuse(const Span& span, const Expr& refusal);  // With the message of a refusalNode.
    std::optional<Diagnostic> takeRefusal();
    void tooDeep(const Span& span, Words what, int limit);
    // Parameters, named arguments and a comprehension's variables are searched one by one, so must be few.
    void limitNames(const Span& span, std::size_t count);
    void warn(const Span& span, Words message, Words advice);

    bool wantsWarnings() const;
    bool failed() const { return error_.has_value(); }
    std::vector<Diagnostic> take();  // The error alone, if there is one.

private:
    void report(const Span& span, Words message, Words advice, Cause cause);

    std::vector<Diagnostic> warnings_;
    std::optional<Diagnostic> error_;
};

// The sentence that refuses a construct, whether it is found on reading or on running.
std::string unsupportedMessage(Words construct);

}  // namespace arcade::python
