#include <algorithm>

#include "language/java/java.h"
#include "language/java/lowering/jumps.h"
#include "language/java/lowering/lowering.h"

namespace arcade::java {
namespace {

bool isLoopForm(Form form) {
    return form == Form::While || form == Form::Do || form == Form::For || form == Form::ForEach;
}

bool isAlways(const Typed& condition, bool truth) {
    return condition.constant && (condition.constant->integer != 0) == truth;
}

}  // namespace

void Lowering::statement(const Node& node, Block& out) {
    switch (node.form) {
        case Form::Comment:
            return out.push_back(
                {.kind = StmtKind::Comment, .span = node.span, .text = std::string(node.text)});
        case Form::Block: {
            const std::size_t known = now_.locals.size();
            statements(node.parts, out);
            return now_.locals.resize(known);
        }
        case Form::Declare: return declaration(node, out);
        case Form::Evaluate: return expressionStatement(node.parts[0], out);
        case Form::If: return ifStatement(node, out);
        case Form::Switch: return switchStatement(node, nullptr, out);
        case Form::Labelled: return labelled(node, out);
        case Form::Break:
        case Form::Continue:
        case Form::Yield: return jump(node, out);
        case Form::Return: return returnStatement(node, out);
        case Form::Try: return tryStatement(node, out);
        case Form::Throw:
            out.push_back(evaluation(thrown(node), node.span));
            now_.flow = Flow::none();
            return;
        default: return loop(node, {}, out);
    }
}

void Lowering::statements(std::span<const Node> nodes, Block& out) {
    for (const Node& node : nodes) {
        if (!now_.flow.reachable && node.form != Form::Comment) {
            problems_.mistake(node.span,
                              {"The program can never reach this line, and Java does not allow that."},
                              {"Look above it for a return, break or continue, or a loop that never ends."});
        }
        if (problems_.any()) return;
        statement(node, out);
    }
}

// The body of an `if` or a loop.
Block Lowering::scoped(const Node& node) {
    if (node.text == ";") {
        problems_.warn(node.span, {"This semicolon is the whole body, so what follows is not part of it."},
                       {"Take it out."});
    }
    Block body;
    statements({&node, 1}, body);
    return body;
}

const Lowering::Slot& Lowering::declare(const Node& declaration, const Type& type) {
    if (const Slot* earlier = localNamed(declaration.text);
        earlier != nullptr && !earlier->mayBeDeclaredAgain) {
        problems_.mistake(declaration.span,
                          {"There is already a variable called ", declaration.text, " here."},
                          {"To give it a new value, leave out the type. Otherwise choose another name."});
    }
    if (type.is("void")) problems_.mistake(declaration.span, {"Only a method can be void."});
    const auto [entry, isNew] = localIds_.emplace(
        phrase({std::to_string(now_.routine), " ", spelled(type), " ", declaration.text}), -1);
    if (isNew) entry->second = addVariable(declaration.text, declaration.span, now_.routine);
    now_.flow.unset.erase(entry->second);
    return now_.locals.emplace_back(Slot{declaration.text, type, entry->second});
}

void Lowering::declaration(const Node& node, Block& out) {
    const Node& first = node.parts[0];
    const bool infers = node.type.name == "var" && classes_.named("var") == nullptr;
    if (infers && (first.isMissing() || first.isWord("null") ||
                   (first.form == Form::Items && first.type.name.empty()))) {
        return problems_.mistake(node.span,
                                 {"var needs a value from which to work out the type of ", node.text, "."},
                                 {"Write its type instead."});
    }
    std::optional<Typed> initial = infers ? std::optional(value(first)) : std::nullopt;
    Type type = infers ? initial->type : classes_.resolve(node.type, *now_.owner);
    if (type.inferred && (type.is("Object") || std::ranges::any_of(type.arguments, &Type::isVariable)))
        problems_.unsupported(node.span, {"var with this value"},
                              {"Write the type of ", node.text, " instead."});
    type.inferred = false;
    const VariableId id = declare(node, type).id;
    const std::size_t place = now_.locals.size() - 1;
    now_.flow.unset.insert(id);
    if (first.isMissing()) return;

    const Delivery store = [&](const Node& given, Block& block) {
        Typed typed = initial                     ? std::move(*initial)
                      : given.form == Form::Items ? Typed{valueFor(given, type)}
                                                  : assigned(value(given), type);
        block.push_back(assignment(nameOf(id, node.span), std::move(typed.expr), node.span));
        now_.flow.unset.erase(id);
        if (&given != &first) {
            block.back() =
                implied(std::move(block.back()), phrase({node.text, " = ", label(tree_.textOf(given.span))}));
            return;
        }
        now_.locals[place].neverNull = typed.neverNull && !assignedNames_.contains(node.text);
        if (node.isFinal) now_.locals[place].constant = typed.constant;
    };
    first.form == Form::Switch && !infers ? switchStatement(first, &store, out) : store(first, out);
    now_.locals[place].isFinal = node.isFinal;
}

void Lowering::expressionStatement(const Node& node, Block& out) {
    const bool assignsSwitch = node.form == Form::Assign && node.text == "=" &&
                               node.parts[0].form == Form::Name && node.parts[1].form == Form::Switch;
    if (!assignsSwitch) {
        const bool counts = node.form == Form::Prefix || node.form == Form::Postfix;
        return out.push_back(
            asStatement((counts ? increment(node, false) : expression(node)).expr, node.span));
    }
    const Delivery store = [&](const Node& given, Block& block) {
        Typed place = target(node.parts[0], false);
        Expr result = valueFor(given, place.type);
        now_.flow.unset.erase(place.expr.id);
        block.push_back(implied(assignment(std::move(place.expr), std::move(result), given.span),
                                phrase({node.parts[0].text, " = ", label(tree_.textOf(given.span))})));
    };
    switchStatement(node.parts[1], &store, out);
}

void Lowering::ifStatement(const Node& node, Block& out) {
    Stmt stmt{.kind = StmtKind::If, .span = node.span};
    Flow after = Flow::none();
    for (const Node& branch : node.parts) {
        Clause clause{.span = branch.span};
        Flow otherwise = Flow::none();
        if (!branch.parts[0].isMissing()) {
            Test condition = test(branch.parts[0]);
            clause.values.push_back(std::move(condition.value.expr));
            now_.flow = std::move(condition.whenTrue);
            otherwise = std::move(condition.whenFalse);
        }
        clause.body = scoped(branch.parts[1]);
        after.join(now_.flow);
        now_.flow = std::move(otherwise);
        stmt.clauses.push_back(std::move(clause));
    }
    now_.flow.join(after);
    stmt.closer = node.parts.back().parts[1].closer;
    out.push_back(std::move(stmt));
}

Lowering::JumpTarget Lowering::loopBody(const Node& loop, std::string_view label, Block& body) {
    pushTarget(loop.form, label);
    body = scoped(loop.parts.back());
    JumpTarget target = popTarget();
    now_.flow.join(target.atContinue);
    return target;
}

// A `for` is its first part, then a `while` that ends with its updates: just what its chart shows.
void Lowering::loop(const Node& node, std::string_view label, Block& out) {
    if (node.form == Form::ForEach) return eachLoop(node, label, out);
    const bool isFor = node.form == Form::For;
    const bool testsLast = node.form == Form::Do;
    const std::size_t known = now_.locals.size();
    if (isFor) statements(node.parts[0].parts, out);
    const Node& written = node.parts[isFor ? 1 : 0];
    Stmt stmt{.kind = testsLast ? StmtKind::DoUntil : StmtKind::While,
              .span = node.span,
              .closer = testsLast ? node.closer : node.parts.back().closer,
              .text = isFor ? "for" : ""};

    JumpTarget target;
    if (testsLast) target = loopBody(node, label, stmt.body);
    Test condition{
        {booleanLiteral(true, {}), {"boolean"}, booleanLiteral(true, {})}, now_.flow, Flow::none()};
    if (!written.isMissing()) condition = test(written);
    condition.whenFalse.reachable &= !isAlways(condition.value, true);
    Block updates;
    if (!testsLast) {
        now_.flow = condition.whenTrue;
        now_.flow.reachable = !isAlways(condition.value, false);
        target = loopBody(node, label, stmt.body);
        const bool goesRound = std::exchange(now_.flow.reachable, true);
        if (isFor) statements(node.parts[2].parts, updates);
        if (!goesRound) updates.clear();
    }
    aimAtLoop(
        stmt.body, target.id, [&] { return hiddenVariable("leaving"); },
        [&] { return copyOf(updates, node.span); });
    std::ranges::move(updates, std::back_inserter(stmt.body));
    stmt.values.push_back(testsLast ? negation(std::move(condition.value.expr))
                                    : std::move(condition.value.expr));
    out.push_back(std::move(stmt));
    now_.flow = std::move(condition.whenFalse);
    now_.flow.join(target.atBreak);
    now_.locals.resize(known);
}

void Lowering::eachLoop(const Node& node, std::string_view label, Block& out) {
    const Node& variable = node.parts[0];
    Typed sequence = value(node.parts[1]);
    const std::optional<Type> items =
        sequence.type.isArray() ? sequence.type : viewedAs(sequence.type, library().named("Collection"));
    if (!items || items->arguments.empty()) {
        return problems_.mistake(
            node.parts[1].span,
            {"A for loop can go through an array or a list, but this is ", described(sequence.type), "."},
            {sequence.type.is("String")            ? "Add .toCharArray()."
             : sequence.type.name.ends_with("Map") ? "Add .keySet()."
                                                   : ""});
    }
    const Type& item = items->arguments[0];
    const Type type = variable.type.name == "var" ? item : classes_.resolve(variable.type, *now_.owner);
    const std::size_t known = now_.locals.size();
    const Flow before = now_.flow;
    const Expr own = nameOf(declare(variable, type).id, variable.span);
    Stmt stmt{.kind = StmtKind::ForEach, .span = node.span, .closer = node.parts[2].closer, .targets = {own}};
    stmt.values.push_back(std::move(sequence.expr));
    Expr widened = assigned({own, item}, type).expr;
    const int target = loopBody(node, label, stmt.body).id;
    aimAtLoop(
        stmt.body, target, [&] { return hiddenVariable("leaving"); }, [] { return Block(); });
    if (widened.kind != ExprKind::Name && unboxed(item) != type) {
        stmt.body.insert(stmt.body.begin(),
                         implied(assignment(own, std::move(widened), variable.span),
                                 phrase({variable.text, " = (", spelled(type), ") ", variable.text})));
    }
    out.push_back(std::move(stmt));
    now_.flow = before;
    now_.locals.resize(known);
}

void Lowering::labelled(const Node& node, Block& out) {
    if (isLoopForm(node.parts[0].form)) return loop(node.parts[0], node.text, out);
    pushTarget(node.form, node.text);
    Block body = scoped(node.parts[0]);
    const JumpTarget target = popTarget();
    aimAtEnd(body, target.id, [&] { return hiddenVariable("leaving"); });
    std::ranges::move(body, std::back_inserter(out));
    now_.flow.join(target.atBreak);
}

void Lowering::pushTarget(Form form, std::string_view label, const Delivery* delivery) {
    now_.targets.push_back({targetCount_++, form, label, delivery});
}

Lowering::JumpTarget Lowering::popTarget() {
    JumpTarget target = std::move(now_.targets.back());
    now_.targets.pop_back();
    return target;
}

void Lowering::jump(const Node& node, Block& out) {
    const bool continues = node.form == Form::Continue;
    const auto found =
        std::find_if(now_.targets.rbegin(), now_.targets.rend(), [&](const JumpTarget& target) {
            if (target.delivery != nullptr || node.form == Form::Yield) return target.delivery != nullptr;
            if (!node.text.empty())
                return target.label == node.text && (!continues || isLoopForm(target.form));
            return isLoopForm(target.form) || (target.form == Form::Switch && !continues);
        });
    if (found == now_.targets.rend() || (found->delivery != nullptr) != (node.form == Form::Yield)) {
        return problems_.mistake(node.span,
                                 {"This ",
                                  node.form == Form::Yield ? "yield"
                                  : continues              ? "continue"
                                                           : "break",
                                  " is not inside ",
                                  node.form == Form::Yield ? "a switch that gives a value"
                                  : !node.text.empty()     ? "anything with that label"
                                  : continues              ? "a loop"
                                                           : "a loop or a switch",
                                  "."},
                                 {node.form == Form::Break ? "To leave a method, use return." : ""});
    }
    const auto place = static_cast<std::size_t>(now_.targets.rend() - found) - 1;
    if (node.form == Form::Yield) (*found->delivery)(node.parts[0], out);
    if (!now_.flow.reachable) return;
    JumpTarget& target = now_.targets[place];
    out.push_back(
        {.kind = continues ? StmtKind::Continue : StmtKind::Break, .span = node.span, .routine = target.id});
    (continues ? target.atContinue : target.atBreak).join(now_.flow);
    now_.flow = Flow::none();
}

void Lowering::returnStatement(const Node& node, Block& out) {
    const MethodInfo* method = now_.method;
    const Node& written = node.parts[0];
    const auto givesValue = [](const JumpTarget& target) { return target.delivery != nullptr; };
    if (method == nullptr || std::ranges::any_of(now_.targets, givesValue))
        return problems_.mistake(node.span, {"return cannot be used here."},
                                 {"A switch gives its value with yield."});
    const bool wantsValue = !method->isConstructor() && !method->result.is("void");
    if (wantsValue && written.isMissing()) {
        return problems_.mistake(node.span,
                                 {method->syntax->name, " must return ", described(method->result), "."},
                                 {"Put the value after return."});
    }
    if (!wantsValue && !written.isMissing()) {
        return problems_.mistake(
            node.span,
            {method->syntax->name, " cannot return a value, since it is ",
             method->isConstructor() ? "a constructor." : "void."},
            {method->isConstructor() ? "Take the value out." : "Put the value's type in place of void."});
    }
    const Stmt stmt{.kind = StmtKind::Return, .span = node.span};
    if (written.form != Form::Switch) return giveBack(written, stmt, out);
    const Delivery give = [&](const Node& given, Block& block) {
        giveBack(given, implied(stmt, "return " + label(tree_.textOf(given.span))), block);
    };
    switchStatement(written, &give, out);
}

void Lowering::giveBack(const Node& value, Stmt stmt, Block& out) {
    if (now_.method->isConstructor()) stmt.values.push_back(nameOf(now_.self, stmt.span));
    if (!value.isMissing()) stmt.values.push_back(valueFor(value, now_.method->result));
    out.push_back(std::move(stmt));
    now_.flow = Flow::none();
}

}  // namespace arcade::java
