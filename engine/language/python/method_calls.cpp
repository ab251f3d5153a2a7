// Making objects, and calling their methods. A call arrives here with only its arguments as operands.

#include <algorithm>

#include "language/python/lexer.h"
#include "language/python/resolver.h"

namespace arcade::python {
namespace {

bool isNamedArgument(const Expr& operand) {
    return isBuiltin(operand, kKeyword);
}

// Each operand's parameter, or the number of parameters where it has none.
std::vector<int> positionsIn(const Tree& tree, const Routine& routine, const Expr& call) {
    std::vector<int> positions;
    for (const Expr& operand : call.operands) {
        const auto isNamed = [&](const Parameter& parameter) {
            return tree.variables[parameter.variable].name == operand.operands[0].text;
        };
        positions.push_back(static_cast<int>(
            isNamedArgument(operand)
                ? std::ranges::find_if(routine.parameters, isNamed) - routine.parameters.begin()
                : std::min(std::ssize(positions), std::ssize(routine.parameters))));
    }
    return positions;
}

bool fitsRoutine(const Tree& tree, const Routine& routine, const Expr& call) {
    const std::vector<int> positions = positionsIn(tree, routine, call);
    for (int position = 0; position < std::ssize(routine.parameters); position++) {
        const auto given = std::ranges::count(positions, position);
        if (given > 1 || (given == 0 && !routine.parameters[position].defaultValue)) return false;
    }
    return std::ranges::count(positions, std::ssize(routine.parameters)) == 0;
}

bool fitsSignature(const Signature& signature, const Expr& call) {
    const auto needed = std::ranges::count(signature.parameters, false, &Signature::Parameter::optional);
    return std::ssize(call.operands) >= needed &&
           (signature.takesAnyNumber || call.operands.size() <= signature.parameters.size());
}

}  // namespace

Expr Resolver::newObject(ClassId type, const Span& span) {
    Expr object = node(ExprKind::New, span);
    object.id = type;
    for (const auto& [name, member] : classes_[type].members) {
        if (member.kind != Member::Attribute || !classes_.copies(name) || !classes_.hasField(type, name))
            continue;
        add(object, classAttribute(member, name, span));
        object.parameters.push_back(classes_.field(name));
    }
    return object;
}

void Resolver::construct(Expr& expr, ClassId type) {
    const ClassNotes& notes = classes_[type];
    const std::string& name = tree_.classes[type].name;
    if (tree_.classes[type].kind == Class::Kind::Enumeration) return findEnumMember(expr, type, "value");
    for (const auto& [method, member] : notes.members) {
        if (!member.isAbstract || !notes.checksAbstract) continue;
        expr.operands.clear();
        return fault(expr, "TypeError",
                     phrase({name, " is abstract, as it has no ", method, " of its own."}));
    }
    if (!notes.recordFields.empty()) return constructRecord(expr, type);

    const Member* constructor = notes.find("__init__");
    if (constructor) {
        addFirst(expr, node(ExprKind::None, expr.span));
        routineCall(expr, constructor->routine);
        if (expr.kind == ExprKind::Call) expr.operands[0] = newObject(type, expr.span);
    } else if (expr.operands.empty()) {
        expr = newObject(type, expr.span);
    } else {
        expr.operands.clear();
        fault(expr, "TypeError", phrase({name, " has no __init__, so it takes no values."}),
              "Check that __init__ has two underscores on each side, and is indented under the class.");
    }
}

void Resolver::constructRecord(Expr& expr, ClassId type) {
    const std::vector<RecordField>& fields = classes_[type].recordFields;
    const std::string& name = tree_.classes[type].name;
    std::vector<int> given(fields.size() + 1);
    for (Expr& operand : expr.operands) {
        std::size_t place = std::min(expr.parameters.size(), fields.size());
        if (isNamedArgument(operand)) {
            place = std::ranges::find(fields, operand.operands[0].text, &RecordField::name) - fields.begin();
            replace(operand, std::move(operand.operands[1]));
        }
        given[place]++;
        expr.parameters.push_back(place < fields.size() ? classes_.field(fields[place].name) : -1);
        expression(operand);
    }
    bool fits = given.back() == 0;
    for (std::size_t place = 0; place < fields.size(); place++) {
        fits = fits && (given[place] == 1 || (given[place] == 0 && fields[place].first));
        if (!fits || given[place] == 1) continue;
        add(expr, Expr(*fields[place].first));
        expression(expr.operands.back());
        expr.parameters.push_back(classes_.field(fields[place].name));
    }
    if (!fits) return fault(expr, "TypeError", phrase({name, " needs one value for each of its fields."}));
    expr.kind = ExprKind::New;
    expr.text.clear();
    expr.id = type;
    const Member* finisher = classes_[type].find("__post_init__");
    if (!finisher) return;
    const Routine& routine = tree_.routines[finisher->routine];
    if (routine.parameters.size() != 1 || routine.returnsValue)
        return problems_.unsupported(routine.span, "This __post_init__");
    expr = node(ExprKind::Call, expr.span, std::move(expr));
    expr.id = finisher->routine;
    expr.text = routine.name;
}

// `Move(1)` or `Move["ROCK"]`.
void Resolver::findEnumMember(Expr& expr, ClassId type, const char* field) {
    if (tree_.classes[type].kind != Class::Kind::Enumeration || expr.operands.size() != 1)
        return problems_.unsupported(expr.span, phrase({"This use of ", tree_.classes[type].name}));
    expression(expr.operands[0]);
    expr.kind = ExprKind::Builtin;
    expr.text = "enumMember";
    add(expr, classValue(type, expr.span));
    add(expr, textNode(field, expr.span));
}

bool Resolver::callMember(Expr& expr, Expr& attribute, Use use) {
    const std::string name = attribute.operands[1].text;
    Expr& object = attribute.operands[0];
    if (isBuiltin(object, kCall) && object.operands[0].text == "super") {
        callOnParent(expr, attribute);
        return true;
    }
    if (const ClassId type = classNamed(object); type >= 0) {
        callOnClass(expr, type, name);
        return true;
    }

    const ClassId own = classOfSelf(object);
    const Signature* provided = own >= 0 ? nullptr : findLibraryFunction("." + name);
    const std::vector<const Member*> methods = classes_.all(name, Member::Method);
    const std::vector<const Member*> statics = classes_.all(name, Member::Static);
    for (const Member* member : classes_.all(name, Member::Refused))
        problems_.refuse(expr.span, *member->refusal);
    if (problems_.failed()) return true;
    if (!statics.empty() && !provided) {
        if (statics.size() + methods.size() > 1 || !isPlace(object))
            problems_.unsupported(expr.span, "This call of a static method through an object",
                                  "Write the class's name before it.");
        routineCall(expr, statics[0]->routine);
        return true;
    }
    if (!expr.operands.empty() && isBuiltin(expr.operands.back(), kStars) &&
        methods.size() + (provided ? 1 : 0) > 1) {
        problems_.unsupported(expr.span, "This call with a **", "Write out each argument.");
    } else if (!methods.empty()) {
        const Span span = expr.span;
        std::optional<Expr> first = classes_.hidesMethod(name) ? std::optional(keep(object)) : std::nullopt;
        addFirst(expr, Expr(object));
        if (provided && fitsSignature(*provided, expr)) {
            callEither(expr, name, *provided, use);
        } else {
            callOnObject(expr, name);
        }
        if (!first) return true;
        // Once the object has an attribute of that name, that is what is called.
        Expr test = builtinNode("hasAttribute", span, std::move(*first));
        add(test, textNode(name, span));
        expression(attribute);
        expr = choiceNode(span, std::move(test), builtinNode("call", span, std::move(attribute)),
                          std::move(expr));
    } else if (!provided && classes_.holdsValue(name)) {
        expr = builtinNode("call", expr.span, std::move(attribute));
        expression(expr);
    } else {
        return false;
    }
    return true;
}

void Resolver::callOnClass(Expr& expr, ClassId type, const std::string& name) {
    const Member* member = classes_[type].find(name);
    if (member && (member->kind == Member::Method || member->kind == Member::Static))
        return routineCall(expr, member->routine);
    if (member && member->refusal) return problems_.refuse(expr.span, *member->refusal);
    if (member || isMissingAttribute(name))
        return problems_.unsupported(expr.span, phrase({"Calling ", classes_.qualified(type, name)}));
    expr.operands = {node(ExprKind::None, expr.span)};
    fault(expr, "AttributeError",
          phrase({"The class ", tree_.classes[type].name, " has no method called ", name, "."}),
          "Check its spelling.");
}

// `super().name(…)`, or the older `super(Class, self).name(…)`.
void Resolver::callOnParent(Expr& expr, const Expr& attribute) {
    const Routine& method = tree_.routines[routine_];
    const std::vector<Expr>& written = attribute.operands[0].operands;
    const std::string& name = attribute.operands[1].text;
    const bool isOwn =
        written.size() == 1 ||
        (written.size() == 3 && classNamed(written[1]) == method.owner && classOfSelf(written[2]) >= 0);
    if (method.owner < 0 || !isOwn) return problems_.unsupported(attribute.span, "This use of super");
    const ClassId parent = tree_.classes[method.owner].parent;
    const Member* member = parent >= 0 ? classes_[parent].find(name) : nullptr;
    if (!member && name == "__init__" && expr.operands.empty())
        return replace(expr, node(ExprKind::None, expr.span));
    if (!member)
        return problems_.unsupported(attribute.span,
                                     phrase({"super().", name, ", where no parent class defines it,"}));
    if (member->kind == Member::Method)
        addFirst(expr, nameNode(tree_.variables[method.parameters[0].variable].name, attribute.span));
    callOnClass(expr, parent, name);
}

// Its first operand is the object.
void Resolver::callOnObject(Expr& expr, const std::string& name) {
    const std::vector<const Member*> methods = classes_.all(name, Member::Method);
    const auto fitting = std::ranges::find_if(methods, [&](const Member* method) {
        return fitsRoutine(tree_, tree_.routines[method->routine], expr);
    });
    const RoutineId chosen = (fitting == methods.end() ? methods[0] : *fitting)->routine;
    if (std::ranges::any_of(expr.operands, isNamedArgument)) {
        for (const Member* method : methods) {
            if (positionsIn(tree_, tree_.routines[method->routine], expr) !=
                positionsIn(tree_, tree_.routines[chosen], expr))
                return problems_.unsupported(
                    expr.span, phrase({"Naming an argument, where methods called ", name, " differ,"}));
        }
    }
    routineCall(expr, chosen);
    if (expr.kind != ExprKind::Call) return;
    expr.kind = ExprKind::Method;
    expr.text = name;
    expr.id = -1;
}

// One of the program's classes has a method with the name of one of Python's, such as `add` or `pop`.
void Resolver::callEither(Expr& expr, const std::string& name, const Signature& provided, Use use) {
    const auto fits = [&](const Member* method) {
        return fitsRoutine(tree_, tree_.routines[method->routine], expr);
    };
    if (std::ranges::none_of(classes_.all(name, Member::Method), fits))
        return libraryCall(expr, provided, use);
    if (std::ranges::any_of(expr.operands, isNamedArgument)) return callOnObject(expr, name);
    // Its arguments are written twice, so these must not nest without limit.
    constexpr int kMostNested = 4;
    int nested = 0;
    forEachExpr(expr, [&](const Expr& part) {
        nested += isBuiltin(part, kAttribute) &&
                  !classes_.all(part.operands[1].text, Member::Method).empty() &&
                  findLibraryFunction("." + part.operands[1].text);
    });
    if (nested > kMostNested)
        return problems_.unsupported(expr.span, "Nesting this many calls", "Split the line.");

    Expr first = keep(expr.operands[0]);
    Expr own = expr;
    callOnObject(own, name);
    libraryCall(expr, provided, use);
    expr = methodOrElse(std::move(first), std::move(own), std::move(expr));
}

}  // namespace arcade::python
