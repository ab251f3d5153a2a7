#include <algorithm>

#include "language/java/lowering/lowering.h"

namespace arcade::java {
namespace {

bool isChecked(const Type& exception) {
    return !isSubtype(exception, typeNamed("RuntimeException")) && !isSubtype(exception, typeNamed("Error"));
}

bool anyCovers(const std::vector<Type>& handled, const Type& exception) {
    return std::ranges::any_of(handled, [&](const Type& type) { return isSubtype(exception, type); });
}

Stmt withFinally(Block body, Clause last, const Span& span) {
    const bool catches = body.size() == 1 && body[0].kind == StmtKind::Try && body[0].span == span;
    Stmt stmt =
        catches ? std::move(body[0]) : Stmt{.kind = StmtKind::Try, .span = span, .body = std::move(body)};
    stmt.hasFinally = true;
    stmt.clauses.push_back(std::move(last));
    return stmt;
}

}  // namespace

void Lowering::tryStatement(const Node& node, Block& out) {
    const Node& last = node.parts[2];
    if (last.isMissing()) return tryAndCatch(node, out);
    const Flow before = now_.flow;
    Block cleanup = scoped(last);
    const Flow afterCleanup = std::exchange(now_.flow, before);
    Block body;
    tryAndCatch(node, body);
    out.push_back(withFinally(std::move(body), {.span = last.span, .body = std::move(cleanup)}, node.span));
    now_.flow.reachable &= afterCleanup.reachable;
    std::erase_if(now_.flow.unset, [&](VariableId id) { return !afterCleanup.unset.contains(id); });
}

void Lowering::withResources(std::span<const Node> resources, const Node& body, Block& out) {
    if (resources.empty()) return statement(body, out);
    const Node& resource = resources[0];
    const std::size_t known = now_.locals.size();
    declaration(resource, out);
    if (problems_.any()) return;
    const Slot opened = now_.locals.back();
    const MethodInfo* close = opened.type.info != nullptr ? opened.type.info->methodFor("close()") : nullptr;
    if (close == nullptr || !close->owner->isLibrary || resource.parts[0].isMissing())
        return problems_.mistake(
            resource.span,
            {"What is in a try's brackets must be opened there, as a Scanner or a writer is."});
    for (const Type& exception : close->throws) mayThrow(exception, resource.span);
    Stmt closing =
        implied(evaluation(applied("closeStream", nameOf(opened.id, resource.span)), resource.span),
                phrase({opened.name, ".close()"}));
    Block inner;
    withResources(resources.subspan(1), body, inner);
    out.push_back(
        withFinally(std::move(inner), {.span = resource.span, .body = {std::move(closing)}}, resource.span));
    now_.locals.resize(known);
}

void Lowering::tryAndCatch(const Node& node, Block& out) {
    const std::span<const Node> handlers = std::span(node.parts).subspan(3);
    if (handlers.empty()) return withResources(node.parts[0].parts, node.parts[1], out);
    Guard guard;
    for (const Node& handler : handlers) {
        for (const Node& written : std::span(handler.parts).first(handler.parts.size() - 1)) {
            const Type type = classes_.resolve(written.type, *now_.owner);
            if (!isThrowable(type))
                return problems_.mistake(written.type.span, {type.name, " is not an exception."});
            if (anyCovers(guard.caught, type)) {
                problems_.mistake(written.type.span,
                                  {"An earlier catch already takes every ", type.name, "."},
                                  {"Put this one first, or take it out."});
            }
            guard.caught.push_back(type);
        }
    }
    Stmt stmt{.kind = StmtKind::Try, .span = node.span};
    const Flow before = now_.flow;
    now_.guards.push_back(std::move(guard));
    withResources(node.parts[0].parts, node.parts[1], stmt.body);
    guard = std::move(now_.guards.back());
    now_.guards.pop_back();

    Flow after = now_.flow;
    auto type = guard.caught.begin();
    for (const Node& handler : handlers) {
        Clause clause{.span = handler.span};
        Type held = *type;
        for (std::size_t i = 0; i + 1 < handler.parts.size(); i++, ++type) {
            const auto isRelated = [&](const Type& thrown) {
                return isSubtype(thrown, *type) || isSubtype(*type, thrown);
            };
            if (isChecked(*type) && !type->isAny("Exception Throwable") &&
                std::ranges::none_of(guard.thrown, isRelated)) {
                problems_.mistake(handler.span, {"Nothing in the try can throw ", described(*type), "."},
                                  {"Take this catch out, or move the line that throws it into the try."});
            }
            std::ranges::move(namesCaughtBy(*type, handler.span), std::back_inserter(clause.values));
            held = commonSupertype(held, *type);
        }
        now_.flow = before;
        clause.caught = nameOf(declare(handler.parts[0], held).id, handler.parts[0].span);
        const std::size_t known = now_.locals.size() - 1;
        now_.locals.back().isCaught = true;
        clause.body = scoped(handler.parts.back());
        now_.locals.resize(known);
        after.join(now_.flow);
        stmt.clauses.push_back(std::move(clause));
    }
    now_.flow = std::move(after);
    out.push_back(std::move(stmt));
}

std::vector<Expr> Lowering::namesCaughtBy(const Type& type, const Span& span) const {
    std::vector<Expr> names;
    for (const Classes* classes : {&library(), &classes_}) {
        for (const ClassInfo& info : classes->all()) {
            if (!info.inherits(type.info)) continue;
            names.push_back(textLiteral(info.name(), span));
            // The machine's own name for the end of the input.
            if (info.type().is("NoSuchElementException")) names.push_back(textLiteral("EOFError", span));
        }
    }
    return names;
}

Expr Lowering::thrown(const Node& statement) {
    const Node& written = statement.parts[0];
    Typed exception = value(written);
    if (!isThrowable(exception.type)) {
        problems_.mistake(statement.span, {"Only an exception can be thrown."},
                          {"Write as in throw new IllegalArgumentException(\"why\");"});
        return {};
    }
    // Throwing on what was caught needs nothing that the `try` itself did not.
    const Slot* local = written.form == Form::Name ? localNamed(written.text) : nullptr;
    if (local == nullptr || !local->isCaught || !exception.type.isAny("Exception Throwable"))
        mayThrow(exception.type, statement.span);
    return with(builtin("raise", statement.span), std::move(exception.expr));
}

void Lowering::mayThrow(const Type& exception, const Span& span) {
    if (!isChecked(exception)) return;
    for (auto guard = now_.guards.rbegin(); guard != now_.guards.rend(); ++guard) {
        guard->thrown.push_back(exception);
        if (anyCovers(guard->caught, exception)) return;
    }
    if (now_.method != nullptr && anyCovers(now_.method->throws, exception)) return;
    problems_.mistake(
        span, {"This can throw ", described(exception), ", and Java wants to be told what to do about it."},
        {"Put it in try { … } catch (", exception.name, " e) { … }, or add throws ", exception.name,
         " to the method's first line."});
}

}  // namespace arcade::java
