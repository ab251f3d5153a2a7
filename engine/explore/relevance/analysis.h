#pragma once

// One walk over the tree widens the types, narrows what is sure to be assigned, and records what depends on
// what. It is repeated until the first two settle, and the last walk's dependencies give the answer.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "explore/relevance.h"
#include "explore/relevance/dependencies.h"
#include "explore/relevance/types.h"
#include "language/semantics.h"
#include "language/tree.h"

namespace arcade::relevance {

// What is known of an expression's result.
struct Flow {
    Type type;
    Fact shape = kConstant;
    Fact value = kConstant;  // It settles the shape too.
};
using Flows = std::span<const Flow>;

// A set of variables. After them come one member for each routine's `def`, and one for "never reached".
class Assigned {
public:
    Assigned(int size = 0, bool full = false) : words_(size / 64 + 1, full ? ~std::uint64_t{0} : 0) {}

    bool has(int member) const { return (words_[member / 64] >> member % 64 & 1) != 0; }
    void add(int member) { words_[member / 64] |= std::uint64_t{1} << member % 64; }
    void remove(int member) { words_[member / 64] &= ~(std::uint64_t{1} << member % 64); }
    bool keepOnly(const Assigned& other);  // True if that changed it.
    void addCommon(const Assigned& left, const Assigned& right);

private:
    std::vector<std::uint64_t> words_;
};

class Analysis {
public:
    Analysis(const Tree& tree, const std::vector<bool>& roles);
    Relevance run();

private:
    // A variable, or a routine's result.
    struct Slot {
        Type type;
        Fact value = kConstant;
        Fact shape = kConstant;
        Fact isSet = kConstant;
    };
    struct Summary {
        Slot result;
        Assigned atEntry;
        Assigned atExit;
        Fact called = kConstant;
        bool reached = false;
        bool changes = false;  // It may change a list, or a variable that is not its own.
        bool matters = false;  // It may draw, ask, fail or end.
        bool recursive = false;
        std::set<RoutineId> callees;  // The types narrow down which methods these are.
    };
    // What is done to a container's contents.
    struct Writes {
        Fact value;
        Fact shape;
        bool any = false;
    };
    struct Loop {
        Fact goesOn;
        Assigned atBreak;
        Assigned atContinue;
    };
    struct Product {
        Fact value;
        Fact reached;
    };

    // analysis.cpp
    void findRecursion();
    void walkProgram();
    void walkRoutine(RoutineId routine);
    void linkContents(Fact value, Fact shape, Type type);
    Writes& writesTo(int container);
    bool isFixed(const Stmt& stmt);
    Relevance conclude();
    std::vector<Matters> variablesBehind(Fact fact);
    int definitionOf(RoutineId routine) const { return static_cast<int>(tree_.variables.size()) + routine; }
    int neverReached() const { return definitionOf(static_cast<int>(tree_.routines.size())); }
    Assigned everything() const { return {neverReached(), true}; }
    Fact reached() { return facts_.all({control_, summaries_[routine_].called}); }
    void raise(bool& flag);
    // Here the program may draw, ask, fail or end, as these facts decide.
    void matters(std::initializer_list<Fact> causes);
    void noteChange();
    Flow load(const Slot& slot) const;
    void store(Slot& slot, const Flow& flow, Fact control);
    Flow readVariable(VariableId variable);
    void writeVariable(VariableId variable, const Flow& flow);
    void addTo(const Flow& container, const Flow& item, Fact position = kConstant);

    // statements.cpp
    void walk(const Block& block);
    void walk(const Stmt& stmt);
    void findPartsThatAct(const Expr& expr, std::vector<const Expr*>& parts);
    void assign(const Expr& target, const Flow& flow);
    void walkAssign(const Stmt& stmt);
    Flow update(const Expr& target, Operator op, const Expr& value);
    void walkBranches(const Stmt& stmt);
    void walkTry(const Stmt& stmt);
    void walkLoop(const Stmt& stmt);
    void walkCounter(const Stmt& stmt);
    Flow walkItems(const Expr& target, const Expr& sequence);
    void leave(const Flow& result);

    // expressions.cpp
    Flow evaluate(const Expr& expr);
    Flow flowOf(const Expr& expr);
    Flow condition(const Expr& expr);
    Flow derived(Type type, Fact shape, Fact value) const;
    Flow choose(const Flow& first, const Flow& second, Fact choice);
    Flow sequenceOf(const Expr& expr, Kinds kind, Flows items);
    Flow itemOf(const Flow& sequence, Fact position, bool isLoop);
    Flow shortCircuit(const Expr& expr);
    Flow comprehension(const Expr& expr);
    Flow call(const Expr& expr);
    Flow enter(const Expr& expr, RoutineId routine, Flows arguments);
    Fact valuesOf(Flows flows);
    Fact shapesOf(Flows flows);

    // objects.cpp
    Flow newObject(const Expr& expr);
    Flow holderOf(const Expr& field);
    Flow readField(const Expr& field);
    void writeField(VariableId field, const Flow& holder, const Flow& flow);
    Flow method(const Expr& expr, Flows arguments);
    Flow withFields(const Flow& flow);
    std::optional<Flow> choiceByClass(const Expr& expr);
    void keepFieldsOf(Type type);
    std::optional<Flow> objectOrFileBuiltin(const Expr& expr, Flows operands);

    // operators.cpp
    Flow binary(Operator op, const Flow& first, const Flow& second, const Expr* leftExpr,
                const Expr* rightExpr);
    void checkComparison(Operator op, const Flow& left, const Flow& right);
    bool alwaysEquatable(Type left, Type right) const;
    void failsByType(Flows operands);
    Kinds numbers() const { return semantics_.booleansAreNumbers ? kNumber | kBoolean : kNumber; }

    // builtins.cpp
    Flow builtin(const Expr& expr, Flows operands);
    std::optional<Flow> textBuiltin(const Expr& expr, Flows operands);
    std::optional<Flow> numberBuiltin(const Expr& expr, Flows operands);
    std::optional<Flow> sequenceBuiltin(const Expr& expr, Flows operands);
    std::optional<Flow> dictBuiltin(const Expr& expr, Flows operands);
    std::optional<Flow> javaBuiltin(const Expr& expr, Flows operands);
    Type arrayOf(const Expr& expr, Type cell, std::size_t dimensions);
    std::optional<Flow> choiceBuiltin(const Expr& expr, Flows operands);
    Flow describedBuiltin(const Expr& expr, Flows operands);

    const Tree& tree_;
    const std::vector<bool>& roles_;
    const Semantics semantics_;
    const std::vector<bool> perhapsUnsetFields_;  // By VariableId.

    // Kept from walk to walk.
    Types types_;
    std::vector<Slot> variables_;
    std::vector<Summary> summaries_;
    Assigned shared_;  // What a call can be sure to assign for its caller: globals and definitions.
    bool changed_ = false;

    // Of one walk.
    Dependencies facts_;
    Fact anyValue_ = kConstant;
    Fact files_ = kConstant;
    Fact steering_ = kConstant;  // The roles, draws, prompts and endings.
    std::vector<Writes> writes_;
    std::vector<Product> products_;
    std::map<const Expr*, int> acts_;  // How many effects and changes each has, with its operands'.
    std::map<NodeId, std::vector<const Expr*>> partsThatAct_;
    std::vector<int> assignments_;  // By VariableId.

    // Where the walk is.
    RoutineId routine_ = kMainRoutine;
    Fact control_ = kConstant;  // Whether this place is reached, once its routine has been called.
    Assigned assigned_;
    std::vector<Loop> loops_;

    // Counts, by which a statement can tell what was met inside it.
    int jumps_ = 0;
    int returns_ = 0;
    int changes_ = 0;
    int effects_ = 0;
};

}  // namespace arcade::relevance
