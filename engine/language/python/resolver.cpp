#include "language/python/resolver.h"

#include <algorithm>
#include <utility>

#include "language/python/lexer.h"
#include "language/spelling.h"
#include "text/utf8.h"

namespace arcade::python {
namespace {

// Marks an entry of `own_` that holds an exception, in `Expr::integer`.
constexpr int kCaught = 1;

std::string adviceOnUnknown(const Tree& tree, std::string_view name) {
    if (std::string advice = adviceOnLibraryName(name); !advice.empty()) return advice;
    if (isCloser(name) || utf8::lower(name) == "end") return kNoClosers;
    if (name == "raw_input") return "Python 3 calls it input.";
    // Enough for any real program, without making a contrived one slow.
    constexpr std::size_t kMostCandidates = 300;
    std::vector<std::string_view> known{"print", "input", "range"};
    for (const Routine& routine : tree.routines) known.push_back(routine.name);
    for (const Variable& variable : tree.variables) known.push_back(variable.name);
    known.resize(std::min(known.size(), kMostCandidates));
    const std::string guess = didYouMean(name, known);
    return guess.empty() ? "Check its spelling, or put it in quotation marks if it is text." : guess;
}

}  // namespace

void Resolver::run(std::span<const Expr> annotationNames) {
    const Meaning* future = scopes_.find(kMainRoutine, "annotations");
    for (const Expr& name : annotationNames) {
        if ((future && !future->imported.empty()) || scopes_[kMainRoutine].importsEverything) break;
        if (scopes_.find(kMainRoutine, name.text) || findLibraryFunction(name.text)) continue;
        if (isMissingBuiltin(name.text)) continue;
        problems_.mistake(name.span, phrase({"Python knows no type called ", quoted(name.text), "."}),
                          "The usual ones are int, float, str, bool, list and dict.");
    }
    callOffsets_.resize(tree_.routines.size());
    markReusedFunctions(tree_.routines[kMainRoutine].body);
    findKeptFunctions();
    for (; routine_ < static_cast<RoutineId>(tree_.routines.size()) && !problems_.failed(); routine_++) {
        block(tree_.routines[routine_].body);
    }
    if (!problems_.failed()) markReusedImports();
}

void Resolver::block(Block& block) {
    for (Stmt& stmt : block) statement(stmt);
}

void Resolver::statement(Stmt& stmt) {
    if (problems_.failed()) return;
    header(stmt);
    if (const std::optional<Diagnostic> refusal = problems_.takeRefusal()) replaceWithRefusal(stmt, *refusal);
    block(stmt.body);
    for (Clause& clause : stmt.clauses) {
        for (Expr& value : clause.values) expression(value);
        handler(clause);
    }
}

void Resolver::definition(const Stmt& stmt) {
    Routine& routine = tree_.routines[stmt.routine];
    for (Parameter& parameter : routine.parameters) {
        if (parameter.defaultValue) expression(*parameter.defaultValue);
    }
    const bool isMember = routine.name.find('.') != std::string::npos;
    if (!isMember && !scopes_.isReplaced(stmt.routine) &&
        scopes_.find(routine_, routine.name)->routine != stmt.routine) {
        problems_.unsupported(stmt.span, phrase({"Defining ", quoted(routine.name), " a second time"}),
                              "Give each function its own name.");
    }
    if (!own_.empty()) problems_.unsupported(stmt.span, "A function inside except … as");
    // The machine keeps one set of defaults for each function, not one for each call of the function around
    // it.
    for (const Parameter& parameter : routine.parameters) {
        if (!parameter.defaultValue || routine_ == kMainRoutine) continue;
        const Expr& value = *parameter.defaultValue;
        if ((value.op == Operator::Negate ? value.operands[0] : value).kind > ExprKind::Text)
            problems_.unsupported(value.span, "A nested function's default that is not a plain value");
    }
}

// As in `credit - 20` or `prize == 50`, on a line of its own.
void Resolver::warnIfDiscarded(const Expr& value) {
    const bool sums =
        value.op == Operator::Add || value.op == Operator::Subtract || value.op == Operator::Multiply;
    if (value.kind != ExprKind::Binary || value.operands[0].kind != ExprKind::Name ||
        (!sums && value.op != Operator::Equal))
        return;
    const std::string& name = value.operands[0].text;
    problems_.warn(value.span, phrase({"This line does not change ", name, "."}),
                   phrase({"To change it, write ", name, " = ",
                           tree_.textOf((sums ? value : value.operands[1]).span), "."}));
}

// All of a statement but its blocks and clauses.
void Resolver::header(Stmt& stmt) {
    if (stmt.kind == StmtKind::Evaluate &&
        (identify(stmt.values[0], false).kind != Referent::Value || namesMethod(stmt.values[0]))) {
        problems_.warn(stmt.span, "This line does nothing.", "To call a function, put () after its name.");
        stmt.kind = StmtKind::Pass;
    }
    if (stmt.kind == StmtKind::Evaluate) warnIfDiscarded(stmt.values[0]);
    if (stmt.kind == StmtKind::Evaluate && isBuiltin(stmt.values[0], kCall) &&
        !reusedImport(stmt.values[0].operands[0]) &&
        isException(identify(stmt.values[0].operands[0], true).path)) {
        problems_.warn(stmt.span, "This makes an error, but does nothing with it.", "Put raise before it.");
        stmt.values[0].text = "listOf";
        stmt.values[0].operands.erase(stmt.values[0].operands.begin());
    }
    if (stmt.kind == StmtKind::Import) imports_.push_back(&stmt);
    if (stmt.kind == StmtKind::Pass || stmt.kind == StmtKind::Import) {
        stmt.targets.clear();
        stmt.values.clear();
    }
    if (stmt.kind == StmtKind::Define) definition(stmt);
    if (stmt.kind == StmtKind::Global) {
        std::erase_if(stmt.targets, [&](Expr& name) {
            const Meaning* meaning = scopes_.find(routine_, name.text);
            name.id = meaning ? meaning->variable : -1;
            return name.id < 0;
        });
        stmt.text.clear();
        return;
    }

    if (setProperty(stmt)) return;
    const bool unpacked = stmt.targets.size() == 1 && isListOrTuple(stmt.targets[0]);
    const Use use = stmt.kind == StmtKind::ForEach ? Use::Loop : unpacked ? Use::Whole : Use::Value;
    for (Expr& value : stmt.values) expression(value, use);
    for (Expr& each : stmt.targets) target(each);
}

// Python forgets the name in `except … as name` when the clause ends, so it is a variable of its own.
void Resolver::handler(Clause& clause) {
    if (!clause.caught) return block(clause.body);
    clause.caught->id = scopes_.newVariable(*clause.caught, routine_, true);
    own_.push_back(*clause.caught);
    own_.back().integer = kCaught;
    block(clause.body);
    own_.pop_back();
}

void Resolver::target(Expr& expr) {
    if (problems_.failed()) return;
    if (isListOrTuple(expr)) {
        for (Expr& item : expr.operands) target(item);
    } else if (expr.kind == ExprKind::Name) {
        variable(expr);
        if (expr.kind != ExprKind::Name) problems_.unsupported(expr.span, "Changing a caught exception");
    } else if (isBuiltin(expr, kAttribute)) {
        attributeTarget(expr);
    } else {
        expression(expr);
    }
}

void Resolver::expression(Expr& expr, Use use) {
    if (problems_.failed()) return;
    const Span span = expr.span;
    const std::size_t outer = own_.size();
    supportedExpression(expr, use);
    own_.resize(outer);
    if (const std::optional<Diagnostic> refusal = problems_.takeRefusal()) expr = refusalNode(*refusal, span);
}

void Resolver::supportedExpression(Expr& expr, Use use) {
    if (expr.kind == ExprKind::Name || isBuiltin(expr, kAttribute)) return reference(expr);
    if (expr.kind == ExprKind::Comprehension) return comprehension(expr);
    if (isBuiltin(expr, kCall)) return call(expr, use);
    if (expr.kind == ExprKind::Assign) {
        expression(expr.operands[1]);
        return target(expr.operands[0]);
    }
    if (expr.kind == ExprKind::New) expr.parameters = {classes_.field("name"), classes_.field("value")};
    if (const ClassId type = expr.kind == ExprKind::Index ? classNamed(expr.operands[0]) : -1; type >= 0) {
        expr.operands.erase(expr.operands.begin());
        return findEnumMember(expr, type, "name");
    }
    if (isBuiltin(expr, kGenerator)) {
        if (use != Use::Whole) refuseKept(expr, "A generator");
        const Span span = expr.span;
        replace(expr, std::move(expr.operands[0]));
        expr.span = span;
        return comprehension(expr);
    }
    if (isBuiltin(expr, kLambda)) return problems_.unsupported(expr.span, "A lambda here", "Use def.");
    if (isBuiltin(expr, kStar) || isBuiltin(expr, kStars) || isBuiltin(expr, kKeyword)) {
        return problems_.unsupported(expr.span, phrase({quoted(tree_.textOf(expr.span)), " here"}));
    }

    bool spreads = false;
    for (Expr& operand : expr.operands) {
        if (isListOrTuple(expr) && isBuiltin(operand, kStar)) {
            operand.text = "spread";
            spreads = true;
        }
        expression(operand, isBuiltin(expr, "spread") ? Use::Whole : Use::Value);
    }
    if (spreads) {
        const bool isTuple = expr.kind == ExprKind::Tuple;
        expr.kind = ExprKind::Builtin;
        expr.text = "listOf";
        if (isTuple) wrap(expr, "tuple");
    }
    // Python works out the new items first.
    if (isBuiltin(expr, "setSlice") && expr.operands.size() == 5) {
        forEachExpr(expr.operands[4], [&](const Expr& part) {
            if (isCall(part)) problems_.unsupported(expr.span, "Assigning a call's result to a slice");
        });
    }
}

void Resolver::declareOwn(const Expr& target) {
    if (target.kind == ExprKind::Name) {
        own_.push_back(target);
        own_.back().id = scopes_.newVariable(target, routine_, true);
        problems_.limitNames(target.span, own_.size());
    } else if (isListOrTuple(target)) {
        for (const Expr& item : target.operands) declareOwn(item);
    } else {
        problems_.unsupported(target.span, "A comprehension that assigns to an item");
    }
}

void Resolver::comprehension(Expr& expr) {
    // Only the first sequence is worked out in the scope outside.
    expression(expr.operands[1].operands[1], Use::Loop);
    for (const Expr& part : expr.operands) {
        if (part.kind == ExprKind::Generate) declareOwn(part.operands[0]);
    }
    for (std::size_t i = 0; i < expr.operands.size(); i++) {
        Expr& part = expr.operands[i];
        if (part.kind != ExprKind::Generate) {
            expression(part);
            continue;
        }
        target(part.operands[0]);
        if (i > 1) expression(part.operands[1], Use::Loop);
    }
}

const Expr* Resolver::findOwn(const std::string& name) const {
    for (std::size_t i = own_.size(); i-- > 0;) {
        if (own_[i].text == name) return &own_[i];
    }
    return nullptr;
}

void Resolver::variable(Expr& name) {
    if (const Expr* own = findOwn(name.text)) {
        name.id = own->id;
        if (own->integer == kCaught) wrap(name, "caught");
        return;
    }
    const Meaning* meaning = scopes_.find(routine_, name.text);
    if (meaning && meaning->variable >= 0) {
        name.id = meaning->variable;
        if ((meaning->routine >= 0 && !meaning->isReusedFunction()) || meaning->type >= 0 ||
            libraryConstant(meaning->imported, {})) {
            problems_.unsupported(name.span,
                                  phrase({"Using the name ", quoted(name.text), " for two things"}),
                                  "Rename the variable.");
        }
        return;
    }
    const Scope& main = scopes_[kMainRoutine];
    if (main.refusalOfUnknown) problems_.refuse(name.span, *main.refusalOfUnknown);
    if (main.importsEverything) {
        problems_.unsupported(name.span, phrase({quoted(name.text), ", if it comes from import *,"}),
                              "Check its spelling.");
    }
    if (problems_.failed()) return;
    if (problems_.wantsWarnings()) {
        problems_.warn(name.span, phrase({quoted(name.text), " is never given a value."}),
                       adviceOnUnknown(tree_, name.text));
    }
    name.id = scopes_.bindVariable(kMainRoutine, name);
}

void Resolver::checkImported(const Meaning& meaning, const Expr& name) {
    if (meaning.isImportedAt(name.span.start.offset)) return;
    const bool sure = meaning.owner != routine_;
    if (sure && !meaning.precedesEveryCall) {
        const auto follows = [&](int offset) { return meaning.isImportedAt(offset); };
        meaning.precedesEveryCall = std::ranges::all_of(callOffsets_[meaning.owner], follows);
    }
    if (sure && *meaning.precedesEveryCall) return;
    problems_.unsupported(name.span,
                          phrase({"Using ", quoted(name.text), " where its import may not have run"}),
                          "Move the import to the top.");
}

// A name that is both a variable and a function or module is taken to be the variable when it is only read.
Resolver::Referent Resolver::identify(const Expr& expr, bool asCallee) {
    if (isBuiltin(expr, kAttribute)) {
        const Expr& object = expr.operands[0];
        const Meaning* meaning =
            object.kind == ExprKind::Name ? scopes_.find(routine_, object.text) : nullptr;
        const Referent outer = identify(object, meaning && isModule(meaning->imported));
        if (outer.kind != Referent::Library) return {};
        return {Referent::Library, -1, phrase({outer.path, ".", expr.operands[1].text})};
    }
    if (expr.kind != ExprKind::Name || findOwn(expr.text)) return {};

    const Meaning* meaning = scopes_.find(routine_, expr.text);
    if (meaning && meaning->refusal) problems_.refuse(expr.span, *meaning->refusal);
    const bool isVariable = meaning && meaning->variable >= 0;
    if (meaning && meaning->type >= 0) {
        if (isVariable || meaning->routine >= 0) {
            problems_.unsupported(expr.span,
                                  phrase({"Using the name ", quoted(expr.text), " for two things"}),
                                  "Give the class a name of its own.");
        } else if (meaning->owner != kMainRoutine && classes_.hasHeirs(meaning->type)) {
            problems_.unsupported(expr.span, phrase({expr.text, " in a class that others inherit from"}),
                                  "Write the class's name.");
        }
        return {.kind = Referent::Class, .type = meaning->type};
    }
    const bool isRoutine = meaning && meaning->routine >= 0;
    const bool isImported = meaning && !meaning->imported.empty();
    const bool isProvided = (!meaning || meaning->owner == kMainRoutine) &&
                            (findLibraryFunction(expr.text) || isMissingBuiltin(expr.text));
    if (isVariable && (meaning->isReusedFunction() || !(asCallee && (isRoutine || isImported || isProvided))))
        return {};
    const bool replacesImport =
        isRoutine && isImported && scopes_[kMainRoutine].importsEverything &&
        meaning->importedWithin.back().first < tree_.routines[meaning->routine].span.start.offset;
    if (isVariable || (isRoutine && isImported && !replacesImport)) {
        problems_.unsupported(expr.span, phrase({"Using the name ", quoted(expr.text), " for two things"}),
                              "Rename the variable or function that you made.");
    }
    if (isRoutine) return {Referent::Routine, meaning->routine};
    if (isImported) checkImported(*meaning, expr);
    if (isImported || isProvided) return {Referent::Library, -1, isImported ? meaning->imported : expr.text};
    return {};
}

// A name or attribute that is not being called.
void Resolver::reference(Expr& expr) {
    const Referent referent = identify(expr, false);
    if (problems_.failed()) return;
    const std::string written = quoted(tree_.textOf(expr.span));
    if (referent.kind == Referent::Value && expr.kind == ExprKind::Name) return variable(expr);
    if (referent.kind == Referent::Class) return replace(expr, classValue(referent.type, expr.span));
    if (referent.kind == Referent::Value && readAttribute(expr)) return;
    if (std::optional<Expr> constant = libraryConstant(referent.path, expr.span)) {
        expr = std::move(*constant);
    } else if (isTypeName(referent.path)) {
        expr = builtinNode("typeNamed", expr.span, textNode(referent.path, expr.span));
    } else if (keptFunctions_.contains(referent.routine)) {
        if (routine_ == kMainRoutine &&
            expr.span.start.offset < tree_.routines[referent.routine].span.start.offset)
            return problems_.unsupported(expr.span, phrase({"Using ", written, " above its def"}),
                                         "Move the def up.");
        expr = builtinNode("uncalled", expr.span, textNode(quoted(expr.text), expr.span));
    } else if (referent.kind == Referent::Routine ||
               findLibraryFunction(referent.kind == Referent::Value ? "." + expr.operands[1].text
                                                                    : referent.path)) {
        uncalled(expr, referent.kind == Referent::Value);
    } else if (referent.kind == Referent::Library || isMissingAttribute(expr.operands[1].text)) {
        problems_.unsupported(expr.span, written);
    } else {
        const std::string name = expr.operands[1].text;
        expr.operands.pop_back();
        const bool lacksImport = expr.operands[0].kind == ExprKind::Name && isModule(expr.operands[0].text) &&
                                 !scopes_.find(routine_, expr.operands[0].text);
        if (lacksImport) return variable(expr = Expr(expr.operands[0]));
        expression(expr.operands[0]);
        fault(expr, "AttributeError", phrase({"Python has nothing called .", name, " here."}),
              isAmong(name, "length len size") ? "Write len(…) for a length." : "Check its spelling.");
    }
}

// As in `answer.lower == "y"`, which is never so. The value can be tested and compared, but not called.
void Resolver::uncalled(Expr& expr, bool isMethod) {
    const std::string written = quoted(tree_.textOf(expr.span));
    problems_.warn(expr.span, phrase({written, " is not called here."}), "Put () after it.");
    Expr value = builtinNode("uncalled", expr.span, textNode(written, expr.span));
    if (isMethod) {
        expression(expr.operands[0]);
        add(value, std::move(expr.operands[0]));
        add(value, textNode(expr.operands[1].text, expr.span));
    }
    expr = std::move(value);
}

// Python finds some slips only when it reaches them, having worked out the operands.
void Resolver::fault(Expr& expr, Words exception, Words message, Words advice) {
    // An attribute may belong to an object of a class or module that is not supported.
    if (std::string_view(exception.text) != "AttributeError" || !scopes_.refusesAnyName())
        problems_.warn(expr.span, message, advice);
    expr.kind = ExprKind::Builtin;
    expr.text = "fault";
    expr.parameters.clear();
    for (const char* text : {exception.text, message.text, advice.text}) add(expr, textNode(text, expr.span));
}

}  // namespace arcade::python
