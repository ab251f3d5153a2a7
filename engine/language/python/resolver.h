#pragma once

#include <span>
#include <string>
#include <vector>

#include "language/python/classes.h"
#include "language/python/library.h"
#include "language/python/nodes.h"
#include "language/python/scopes.h"
#include "language/tree.h"
#include "language/tree_edits.h"

namespace arcade::python {

// Resolves a parsed tree's names, and lowers what the tree has no node for.
//
// A lambda is no value here, and nor is a generator. So each is accepted only where its use can be seen: a
// lambda in a `key=`, and a generator where it is read to its end at once.
class Resolver {
public:
    Resolver(Tree& tree, Problems& problems, std::vector<ClassNotes> classNotes)
        : tree_(tree),
          problems_(problems),
          scopes_(tree, problems),
          classes_(tree, scopes_, std::move(classNotes)) {}

    void run(std::span<const Expr> annotationNames);

private:
    enum class Use : std::uint8_t {
        Value,
        Loop,  // Its items are read one by one, with other code in between.
        Whole,
    };

    // What a name, or a dotted name, stands for.
    struct Referent {
        enum Kind : std::uint8_t { Value, Routine, Library, Class } kind = Value;
        RoutineId routine = -1;
        std::string path;
        ClassId type = -1;
    };

    // resolver.cpp
    void block(Block& block);
    void statement(Stmt& stmt);
    void header(Stmt& stmt);
    void warnIfDiscarded(const Expr& value);
    void definition(const Stmt& stmt);
    void handler(Clause& clause);
    void target(Expr& expr);
    void expression(Expr& expr, Use use = Use::Value);
    void supportedExpression(Expr& expr, Use use);
    void comprehension(Expr& expr);
    void declareOwn(const Expr& target);
    void variable(Expr& name);
    void reference(Expr& expr);
    void uncalled(Expr& expr, bool isMethod);
    const Expr* findOwn(const std::string& name) const;
    Referent identify(const Expr& expr, bool asCallee);
    void checkImported(const Meaning& meaning, const Expr& name);
    void fault(Expr& expr, Words exception, Words message, Words advice = {});

    // reused_imports.cpp
    const Signature* reusedImport(const Expr& callee) const;
    void callReusedImport(Expr& expr, const Expr& callee, Use use);
    void markReusedImports();
    void markReusedFunctions(Block& block);

    // calls.cpp
    void call(Expr& expr, Use use);
    void routineCall(Expr& expr, RoutineId routine);
    bool spreadOver(Expr& expr, const Routine& routine);
    bool spreadByName(Expr& expr, const Routine& routine);
    void methodCall(Expr& expr, Expr&& attribute, Use use);
    void libraryCall(Expr& expr, const Signature& function, Use use);
    bool lowerFunctionArgument(Expr& expr, const Signature& function, Use use);
    Expr applyToEach(Expr&& function, Expr&& items);
    void printInColour(Expr& call);
    void printToFile(Expr& call, Expr&& file);
    void pickOneAtATime(Expr& call);
    void placeArguments(Expr& expr, const Signature& function);
    void refuseKept(const Expr& expr, std::string_view what);

    // kept_functions.cpp
    void findKeptFunctions();
    void valueCall(Expr& expr, Expr&& callee);

    // attributes.cpp. Those that give a bool leave alone, and give false for, what is no class's.
    ClassId classNamed(const Expr& expr) const;
    ClassId classOfSelf(const Expr& expr) const;
    bool isPlace(const Expr& expr) const;
    Expr classValue(ClassId type, const Span& span);
    Expr classAttribute(const Member& member, const std::string& name, const Span& span);
    Expr keep(Expr& value);
    bool readAttribute(Expr& expr);
    void readFromClass(Expr& expr, ClassId type);
    void readFromObject(Expr& expr);
    void attributeTarget(Expr& expr);
    bool setProperty(Stmt& stmt);
    bool namesMethod(const Expr& expr) const;

    // method_calls.cpp
    void construct(Expr& expr, ClassId type);
    Expr newObject(ClassId type, const Span& span);
    void constructRecord(Expr& expr, ClassId type);
    void findEnumMember(Expr& expr, ClassId type, const char* field);
    bool callMember(Expr& expr, Expr& attribute, Use use);
    void callOnClass(Expr& expr, ClassId type, const std::string& name);
    void callOnParent(Expr& expr, const Expr& attribute);
    void callOnObject(Expr& expr, const std::string& name);
    void callEither(Expr& expr, const std::string& name, const Signature& provided, Use use);

    Tree& tree_;
    Problems& problems_;
    Scopes scopes_;
    std::vector<Stmt*> imports_;
    std::map<VariableId, const Meaning*> reusedImports_;
    ClassTable classes_;
    RoutineId routine_ = kMainRoutine;
    std::set<RoutineId> keptFunctions_;
    int choicesMade_ = 0;  // Among those, by all the calls of values.
    // Resolved Names that hide the function's own for a while: those of comprehensions and `except … as`.
    std::vector<Expr> own_;
    std::vector<std::vector<int>> callOffsets_;  // By routine: where it calls others.
};

// Lets a program read a set wherever the order of its items cannot show.
void allowAnyOrder(Tree& tree);

// Has printing call `__str__` and `__repr__`, and comparing call `__eq__` and the like.
void callSpecialMethods(Tree& tree);

// `object.name(…)` if the object's class has that method, and otherwise `other`. `first` is worked out once,
// and gives the object that the other two read.
Expr methodOrElse(Expr&& first, Expr&& call, Expr&& other);
Expr methodNode(std::string_view name, const Span& span, Expr&& object);

// Hands a nested function the variables that it shares with those around it, as hidden byRef parameters.
void passSharedVariables(Tree& tree, Problems& problems);

}  // namespace arcade::python
