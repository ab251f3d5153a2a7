#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "language/semantics.h"
#include "translate/pseudocode/helpers.h"
#include "translate/pseudocode/nodes.h"
#include "translate/pseudocode/shapes.h"
#include "translate/pseudocode/sharing.h"
#include "translate/translate.h"

namespace arcade::ocr {

// A pseudocode expression, with what the original may have given.
struct Term {
    Expr expr;
    Shape shape;
};
using Terms = std::vector<Term>;

// How one value is laid out by an f-string, `format`, `%` or `printf`.
struct Layout {
    std::string fill = " ";
    char align = 0;  // <, > or ^; = for zeros after the sign; 0 to go by the value's kind.
    int width = 0;
    std::optional<int> places;
    char type = 0;
};

// Makes a pseudocode tree that means what a Python or Java one does, and prints it. What pseudocode has no
// expression for, such as `a if b else c`, becomes statements ahead of the one in hand.
// Its parts are in program.cpp, classes.cpp, statements.cpp, catching.cpp, expressions.cpp, builtins.cpp and
// texts.cpp.
class Writer {
public:
    explicit Writer(const Tree& tree);
    Translation write();

private:
    // program.cpp
    void chooseNames();
    std::string freshName(const std::string& wanted);
    std::string freshMethodName(std::string_view original);
    void routine(RoutineId id);
    void placeRoutines();
    void declareGlobals();
    void finishExpressions();
    std::vector<int> origins() const;
    // Gives a term so that the caller can carry on. Only the first refusal is kept.
    Term refuse(const Span& span, std::string message, std::string advice = {});
    Term refuseUnknown(const Span& span, std::string advice = {});

    // classes.cpp
    bool isConstructor(RoutineId id) const;
    void nameMethods();
    void keepAttributesApart();
    void noteAttributes();
    void writeClass(ClassId id);
    Expr attribute(const Expr& field, Term object) const;
    Expr memberCall(const Expr& original, Expr written);
    const Expr* certainBranch(const Expr& conditional);

    // statements.cpp
    Block collect(const std::function<void()>& write);
    Block block(const Block& body);
    void append(Block statements);
    Stmt& emit(StmtKind kind, std::vector<Expr> values = {});
    void emitAssign(Expr target, Expr value);
    void emitIf(Expr condition, Block body, std::optional<Block> otherwise = {});
    void statement(const Stmt& stmt);
    void evaluate(const Expr& expr);
    void assign(const Stmt& stmt);
    void assignTo(const Expr& target, const Expr& value);
    void store(const Expr& target, Term value);
    Term update(const Expr& target, Operator op, const Expr& value, const Span& span);
    Expr place(const Expr& target);
    void giveTo(const std::function<void(Term)>& take, const Expr& value);
    void returnStatement(const Stmt& stmt);
    void ifStatement(std::span<const Clause> clauses);
    void switchStatement(const Stmt& stmt);
    void loop(const Stmt& stmt);
    void conditionalLoop(const Stmt& stmt);
    void eachLoop(const Expr& target, const Expr& sequence, const std::function<Block()>& body);

    // catching.cpp
    struct Catch;
    void tryStatement(const Stmt& stmt);
    void guarded(std::span<const Stmt> statements, const Catch& caught);
    void findFailures(const Stmt& stmt, const Catch& caught, std::set<RoutineId>& seen,
                      std::vector<const Expr*>& failures) const;

    // expressions.cpp
    Expr variable(VariableId id) const;
    Expr newVariable(const std::string& name);
    Term kept(Term term, const std::string& name = "value");
    Term steady(Term term, const std::string& name = "value");
    Term value(const Expr& expr);
    Term unshapedValue(const Expr& expr);
    Terms values(std::span<const Expr> exprs);
    Term chosen(const Expr& expr);
    Expr condition(const Expr& expr);
    Expr logic(const Expr& expr);
    Expr truth(Term term, const Span& span);
    Expr number(Term term);
    Term arithmetic(Operator op, Term left, Term right, const Span& span);
    Expr wholeDivision(Operator op, Term left, Term right);
    Expr comparison(Operator op, Term left, Term right, const Span& span);
    Expr equality(Operator op, Term left, Term right, const Span& span);
    void noteMeeting(const Shape& left, const Shape& right);
    Expr chain(const Expr& expr);
    Expr item(Term sequence, Term index, const Span& span);
    Expr items(Term collection, const Span& span);
    Expr call(const Expr& expr);
    void comprehension(const Expr& expr, const Expr& result);

    // builtins.cpp
    Expr helper(std::string_view name, std::vector<Expr> operands);
    Term builtin(const Expr& call);
    std::optional<Expr> numberBuiltin(const Expr& call, Terms& given);
    std::optional<Expr> randomBuiltin(const Expr& call, Terms& given);
    std::optional<Expr> collectionBuiltin(const Expr& call, Terms& given);
    std::optional<Expr> helpedBuiltin(const Expr& call, Terms& given);
    Expr slice(Terms& given, const Span& span);
    bool builtinStatement(const Expr& call);

    // texts.cpp
    Term text(Term term, const Span& span);
    Term joined(Terms terms, const Span& span);
    Term laidOut(Term term, Layout layout, const Span& span);
    Term formatted(Term term, std::string_view format, const Span& span);
    Term filledBraces(const Expr& call);
    Term filledPercents(std::string_view format, Terms given, const Span& span);
    std::optional<Term> textBuiltin(const Expr& call);
    void print(const Expr& call);

    const Tree& tree_;
    const Semantics semantics_;
    const translation::Usage usage_;
    const Shapes shapes_;
    const Sharing sharing_;

    Tree out_;  // Its routines, and its first variables, have the original's ids.
    Helpers helpers_;
    std::set<std::string> taken_;
    std::map<std::string, std::string> methodNames_;  // By the original's Class::Method::name.
    struct Attribute {
        bool isPublic = false;
        const Expr* first = nullptr;
    };
    std::map<VariableId, Attribute> attributes_;  // Those that are used.
    std::set<ClassId> classesWritten_;
    std::map<const Expr*, Term> workedOut_;  // Parts of the statement in hand that have been already.
    // Whether a typed answer could meet a number or another answer, where pseudocode reads it as a number.
    bool answersMeet_ = false;

    RoutineId routine_ = kMainRoutine;
    Block* block_ = nullptr;
    Span span_;
    bool blankLineDue_ = false;
    // For each loop being written, the variable that says whether its `else` is to run.
    std::vector<std::optional<Expr>> loops_;
    int statementsWritten_ = 0;
    std::optional<Diagnostic> refusal_;
};

bool isReservedName(const std::string& name);
std::vector<Expr> exprsOf(Terms terms);

}  // namespace arcade::ocr
