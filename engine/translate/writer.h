#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/builtins.h"
#include "language/scaled_draw.h"
#include "machine/compiler/cell_changes.h"
#include "text/word_lists.h"
#include "translate/translate.h"
#include "translate/types.h"
#include "translate/usage.h"

namespace arcade::translation {

// How tightly an expression holds together, loosest first.
enum class Grip : std::uint8_t { Choice, Or, And, Not, Comparison, Sum, Product, Sign, Power, Atom };

struct Fragment {
    std::string text;
    Grip grip = Grip::Atom;

    // In brackets if it would not hold together where this much grip is needed.
    std::string at(Grip needed) const { return grip < needed ? "(" + text + ")" : text; }
};

// A function that a translation carries where its language differs from pseudocode.
struct Helper {
    std::string_view name;
    std::string_view needs;  // Other helpers, and imports, with spaces between.
    std::string_view source;
};

// How the two operands of `+` or a comparison meet.
enum class Meeting : std::uint8_t { Plain, LeftTyped, RightTyped, BothTyped };

// What the Python and Java writers share: lines, names, helpers, and the refusals that hold for both.
// They are given only pseudocode, so never meet Python's parts of the tree, such as default values.
class Writer {
public:
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    virtual ~Writer() = default;

protected:
    struct Line {
        std::string text;
        int origin = 0;
    };
    using Lines = std::vector<Line>;
    // The main program's statements, sorted by where they go.
    struct Layout {
        std::vector<const Stmt*> heading;    // The comments that open the file.
        std::vector<const Stmt*> constants;  // Assignments moved to the top, with their comments.
        std::vector<const Stmt*> main;
        std::vector<std::vector<const Stmt*>> comments;  // By routine: those just above it.
    };

    // How much the other language's compiler can take.
    struct Capacity {
        std::string_view language;
        std::size_t brackets;  // Inside one another.
        std::size_t branches;  // Of one choice.
    };

    // `reserved` lists the names, with spaces between, that the program's own must avoid.
    Writer(const Tree& tree, Purpose purpose, std::string_view commentMarker, std::string_view reserved,
           std::span<const Helper> helpers, Capacity capacity);

    virtual void statement(const Stmt& stmt) = 0;
    virtual std::string safeComment(std::string_view text) const = 0;
    virtual bool movesToTop(VariableId variable) const = 0;
    // With `own`, an array must not be shared with the caller.
    virtual std::string argument(const Expr& expr, VariableId parameter, bool own) = 0;
    virtual std::string inNewBox(const std::string& value, VariableId parameter) = 0;

    Layout layOut() const;
    void statements(std::span<const Stmt* const> list);
    void block(const Block& body);
    void line(const std::string& text);
    void blankLine();
    Lines takeLines();
    void append(const Lines& lines);
    Translation finish();

    // Notes that a helper or import is needed, and gives its name.
    std::string need(std::string_view name);
    bool needs(std::string_view name) const { return needed_.contains(std::string(name)); }
    std::string callHelper(std::string_view name, const std::string& arguments) {
        return need(name) + "(" + arguments + ")";
    }
    void writeHelpers(int blankLinesBefore);
    std::string freshName(const std::string& wanted);
    // Gives a fragment so that the caller can carry on. Only the first refusal is kept.
    Fragment refuse(const Span& span, std::string message, std::string advice = {});

    bool isStarter() const { return purpose_ == Purpose::Starting; }
    Type typeOf(const Expr& expr) const { return types_.of(expr); }
    // Whether keeping this value needs an array to be copied.
    bool isSharedArray(const Expr& expr) const;
    bool isParameter(VariableId variable) const;
    // A subroutine's own variable, whose array can be returned as it is.
    bool isOwnLocal(const Expr& expr) const;
    // Whether a switch's subject can be written out again for each case.
    static bool subjectIsSteady(const Stmt& stmt);
    std::string callText(const Expr& call);
    Meeting meeting(const Span& span, Type left, Type right, bool adding);
    void checkCondition(const Expr& condition);
    void checkComparison(const Span& span, Operator op, Type left, Type right);
    void checkSearch(const Span& span, Type sequence, Type item);
    void checkOrdering(const Expr& expr, Type items);
    void checkIndex(const Expr& index);
    void checkArithmetic(const Span& span, Type result, Type left, Type right);
    void checkUpdatedTwice(const Expr& target);
    void checkBoolOfText(const Expr& cast);
    // Whether an `exit` has a message to print.
    bool exitPrints(const Expr& exit);
    // A form that writes an operand twice doubles at each level, so these two bound the work. The first is
    // asked before each expression is written, and the second is given the result.
    bool mayWrite(const Expr& expr);
    bool isSmallEnough(const Expr& expr, const Fragment& written);
    void checkBranches(const Stmt& choice);
    void checkChain(const Expr& chain);
    void checkRandom(const Expr& expr);
    void checkScaledDraw(const Expr& expr, const ScaledDraw& draw);

    const Tree& tree_;
    const Purpose purpose_;
    const Usage usage_;
    const Types types_;
    std::vector<std::string> variableNames_;
    std::vector<std::string> routineNames_;
    RoutineId routine_ = kMainRoutine;
    int depth_ = 0;
    int origin_ = 0;

private:
    void checkCall(const Expr& call);
    void refuseTooLong(const Span& span);
    bool argumentNeedsCopy(const Expr& call, std::size_t position) const;

    const CellChanges cellChanges_;
    std::string_view commentMarker_;
    std::span<const Helper> helpers_;
    Capacity capacity_;
    std::set<std::string> taken_;
    std::map<std::string, int> needed_;  // With the line that first needed it.
    Lines lines_;
    std::size_t expressionsWritten_ = 0;
    std::size_t bytesWritten_ = 0;
    std::optional<Diagnostic> refusal_;
};

// `+`, `<=` and the others that both languages spell alike.
std::string symbolOf(Operator op);
// `left symbol right`, for an operator that groups to the left.
Fragment infix(const Fragment& left, std::string_view symbol, const Fragment& right, Grip grip);

}  // namespace arcade::translation
