#pragma once

// Checks a program as `javac` would, and writes it as the tree that every language shares. Whatever Java
// decides from types is decided here, so that the machine needs none: which division, which overload, where a
// number wraps or widens, and how a value becomes text. A char is a text of one character, an enum's constant
// is its name, and an exception is what its toString gives.

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "language/java/lowering/nodes.h"
#include "language/java/model/classes.h"
#include "language/java/model/overloads.h"
#include "language/tree.h"

namespace arcade::java {

struct Typed {
    Expr expr;
    Type type;
    std::optional<Expr> constant;  // A literal, if Java counts this as a constant.
    bool neverNull = false;
};

// What `javac` knows at one place in a method.
struct Flow {
    bool reachable = true;
    std::set<VariableId> unset;

    static Flow none() { return {false}; }
    void join(const Flow& other);
};

class Lowering {
public:
    Lowering(Tree& tree, const ProgramSyntax& syntax, const Classes& classes, Problems& problems);
    void lowerProgram(bool needsStart);

private:
    // A local variable or a field.
    struct Slot {
        std::string_view name;
        Type type;
        VariableId id = -1;
        bool isFinal = false;
        bool neverNull = false;
        bool mayBeDeclaredAgain = false;
        bool isCaught = false;
        std::optional<Expr> constant;
    };
    // Takes what a switch that is used as a value gives.
    using Delivery = std::function<void(const Node& value, Block& out)>;
    struct JumpTarget {
        int id = 0;
        Form form = Form::Missing;
        std::string_view label;
        const Delivery* delivery = nullptr;
        Flow atBreak = Flow::none();
        Flow atContinue = Flow::none();
    };
    // A `try` that is being lowered.
    struct Guard {
        std::vector<Type> caught;
        std::vector<Type> thrown;
    };
    // The method that is being lowered.
    struct Context {
        const ClassInfo* owner = nullptr;
        const MethodInfo* method = nullptr;  // Null in a static initialiser.
        RoutineId routine = kMainRoutine;
        VariableId self = -1;
        std::vector<Slot> locals;
        Flow flow;
        std::vector<JumpTarget> targets;
        std::vector<Guard> guards;
    };
    struct Test {
        Typed value;
        Flow whenTrue;
        Flow whenFalse;
    };
    // What the words of a library member's meaning stand for.
    struct LibraryUse {
        Span span;
        Typed* self = nullptr;
        const ClassInfo* owner = nullptr;  // The class through which it was reached.
        const MethodSyntax* method = nullptr;
        std::span<Typed> arguments;
        bool spreads = false;
    };

    // program.cpp
    void surveyNames();
    void declareMembers(const ClassInfo& info);
    ClassId classIdOf(const ClassInfo& info);
    void finishClasses();
    void addDefaults(Expr& expr) const;
    void lowerMethod(const MethodInfo& method);
    void checkSize();
    VariableId addVariable(std::string_view name, const Span& span, RoutineId routine);
    Expr hiddenVariable(std::string_view name);
    Block copyOf(const Block& block, const Span& span);

    // start.cpp
    const MethodInfo* findMain() const;
    void startWithoutMain(Block& out);
    Block staticInitialisers(const ClassInfo& info);
    Block inOrderOfUse(std::map<const ClassInfo*, Block> initialisers, const ClassInfo* first);

    // constructors.cpp
    bool needsRoutine(const MethodInfo& method) const;
    void constructorBody(const MethodInfo& method, Block& out);
    void callOtherConstructor(const MethodInfo& method, const Node* call, Block& out);
    void initialise(const FieldSyntax& field, Block& out);
    Typed creation(const Node& node);
    Typed constructed(const Type& type, Expr self, std::vector<Typed> arguments, const Span& span);

    // statements.cpp
    void statement(const Node& node, Block& out);
    void statements(std::span<const Node> nodes, Block& out);
    Block scoped(const Node& node);
    const Slot& declare(const Node& declaration, const Type& type);
    void declaration(const Node& node, Block& out);
    void expressionStatement(const Node& node, Block& out);
    void ifStatement(const Node& node, Block& out);
    void loop(const Node& node, std::string_view label, Block& out);
    void eachLoop(const Node& node, std::string_view label, Block& out);
    JumpTarget loopBody(const Node& loop, std::string_view label, Block& body);
    void labelled(const Node& node, Block& out);
    void pushTarget(Form form, std::string_view label, const Delivery* delivery = nullptr);
    JumpTarget popTarget();
    void jump(const Node& node, Block& out);
    void returnStatement(const Node& node, Block& out);
    void giveBack(const Node& value, Stmt stmt, Block& out);

    // switches.cpp
    void switchStatement(const Node& node, const Delivery* delivery, Block& out);
    Typed switchValue(const Node& node);
    Typed switchSubject(const Node& node);
    std::vector<Expr> caseLabels(const Node& clause, const Type& subject, std::set<std::string>& seen);
    bool checkCovered(const Node& node, const Type& subject, const std::set<std::string>& seen, bool mustBe);

    // exceptions.cpp
    void tryStatement(const Node& node, Block& out);
    void withResources(std::span<const Node> resources, const Node& body, Block& out);
    void tryAndCatch(const Node& node, Block& out);
    std::vector<Expr> namesCaughtBy(const Type& type, const Span& span) const;
    Expr thrown(const Node& statement);
    void mayThrow(const Type& exception, const Span& span);

    // expressions.cpp
    Typed expression(const Node& node);
    Typed unbracketed(const Node& node);
    Typed value(const Node& node);
    Test test(const Node& node);
    Expr valueFor(const Node& node, const Type& type);
    Typed number(const Node& node, bool negative);
    Typed word(const Node& node);
    Typed indexed(const Node& node);
    Typed newArray(const Node& node);
    Typed conditional(const Node& node);
    Typed either(Expr condition, Typed first, Typed second, const Span& span);
    Typed cast(const Node& node);
    Typed instanceOf(const Node& node);
    Expr isInstance(Expr object, const std::function<bool(const ClassInfo&)>& counts, const Span& span);

    // names.cpp
    const Slot* localNamed(std::string_view name) const;
    const FieldInfo* visibleField(std::string_view name) const;
    const ClassInfo* classNamedBy(const Node& node);
    Typed name(const Node& node);
    Typed member(const Node& node);
    Typed field(const FieldInfo& info, std::optional<Typed> object, const Span& span);
    Typed self(const ClassInfo& owner, std::string_view member, const Span& span);
    Expr nameOf(VariableId id, const Span& span) const;
    Expr enumConstants(const ClassInfo& info, const Span& span) const;
    void checkAccess(const ClassInfo& owner, const Modifiers& modifiers, std::string_view member,
                     const Span& span);
    void reportUnknownName(const Node& node);
    std::string howToDeclare(const Node& node);
    void reportUnknownMember(const Node& node, const Type& type);

    // assignments.cpp
    Typed target(const Node& node, bool reads);
    Typed assign(const Node& node);
    Typed increment(const Node& node, bool valueIsUsed);
    Typed updated(Typed target, std::string_view op, Typed operand, const Span& span);
    Expr keptOnce(Expr& place);

    // operators.cpp
    Typed prefix(const Node& node);
    Typed binary(std::string_view op, Typed left, Typed right, const Span& span);
    Typed arithmetic(std::string_view op, Typed left, Typed right, const Span& span);
    Typed equality(std::string_view op, Typed left, Typed right, const Span& span);
    Typed joinedText(Typed left, Typed right, const Span& span);

    // conversions.cpp
    Typed assigned(Typed value, const Type& type);
    void checkKeptAs(const Typed& value, const Type& type);
    Typed converted(Typed value, const Type& type);
    Expr present(Typed value) const;
    Expr printable(Typed value);
    Expr listed(Typed items, bool deeply);
    void reportMismatch(const Typed& value, const Type& type);

    // calls.cpp
    Typed call(const Node& node);
    Typed receiver(const Node& node);
    std::vector<Typed> argumentsOf(std::span<const Node> nodes);
    Overload choose(const std::vector<const MethodInfo*>& candidates, const Type& receiver,
                    std::vector<Typed>& arguments, const Span& span);
    void reportMisfit(const std::vector<const MethodInfo*>& candidates, const Type& receiver,
                      std::span<const Typed> arguments, const Span& span);
    Expr routineCall(const Overload& overload, std::optional<Expr> self, std::vector<Typed> arguments,
                     bool dispatches, const Span& span);
    bool isOverridden(const MethodInfo& method, const ClassInfo& receiver) const;

    // library_calls.cpp
    Typed libraryCall(const Overload& overload, const ClassInfo& owner, Typed* self,
                      std::vector<Typed> arguments, const Span& span);
    Typed meaning(const Node& node, const LibraryUse& use);
    Typed meaningOfCall(const Node& node, const LibraryUse& use);
    void addFormatted(std::span<Typed> values, Expr& call);

    Tree& tree_;
    const ProgramSyntax& syntax_;
    const Classes& classes_;
    Problems& problems_;

    std::set<std::string_view> assignedNames_;  // Anywhere but in a declaration.
    std::set<std::string_view> calledNames_;    // Of methods, and of classes after `new`.
    std::map<const FieldInfo*, Slot> fields_;
    std::map<VariableId, Expr> defaults_;  // Of the fields that may be read before they are assigned.
    std::map<const MethodInfo*, RoutineId> routines_;
    std::map<const ClassInfo*, ClassId> classIds_;
    // A name that a method declares twice, with one type, is one variable.
    std::map<std::string, VariableId> localIds_;
    std::optional<Expr> standardInput_;
    const Node* assignment_ = nullptr;  // The one whose target is being lowered.
    int targetCount_ = 0;
    std::size_t bytesCopied_ = 0;
    Context now_;
};

// An expression whose value is not wanted, in the plainest form that means the same.
Stmt asStatement(Expr expr, const Span& span);
// Changes a number's type, as a cast does.
Typed asPrimitive(Typed number, const Type& type);

}  // namespace arcade::java
