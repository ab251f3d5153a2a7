#include "explore/relevance/analysis.h"

#include <algorithm>

#include "explore/relevance/construction.h"

namespace arcade::relevance {

bool Assigned::keepOnly(const Assigned& other) {
    bool changed = false;
    for (std::size_t word = 0; word < words_.size(); ++word) {
        changed |= (words_[word] & ~other.words_[word]) != 0;
        words_[word] &= other.words_[word];
    }
    return changed;
}

void Assigned::addCommon(const Assigned& left, const Assigned& right) {
    for (std::size_t word = 0; word < words_.size(); ++word)
        words_[word] |= left.words_[word] & right.words_[word];
}

Analysis::Analysis(const Tree& tree, const std::vector<bool>& roles)
    : tree_(tree),
      roles_(roles),
      semantics_(semanticsOf(tree.language)),
      perhapsUnsetFields_(findPerhapsUnsetFields(tree)),
      variables_(tree.variables.size()),
      summaries_(tree.routines.size(), {.atEntry = everything(), .atExit = everything()}),
      shared_(everything()) {
    for (VariableId variable = 0; variable < std::ssize(tree.variables); ++variable) {
        if (tree.variables[variable].routine != kMainRoutine) shared_.remove(variable);
    }
    summaries_[kMainRoutine].reached = true;
    summaries_[kMainRoutine].atEntry = Assigned(neverReached());
}

Relevance Analysis::run() {
    // Each walk carries news one call further back, so only a contrived program needs more.
    constexpr int kMaxWalks = 40;
    for (int walks = 0; walks < kMaxWalks; ++walks) {
        changed_ = false;
        walkProgram();
        if (types_.takeChanged() || changed_) continue;
        findRecursion();
        if (!changed_) return conclude();
    }
    return {std::vector(tree_.variables.size(), Matters::Value)};
}

void Analysis::findRecursion() {
    Dependencies calls;
    std::vector<Fact> routines(tree_.routines.size());
    for (Fact& routine : routines) routine = calls.add();
    for (std::size_t caller = 0; caller < routines.size(); ++caller) {
        for (const RoutineId callee : summaries_[caller].callees)
            calls.depend(routines[caller], {routines[callee]});
    }
    for (std::size_t routine = 0; routine < routines.size(); ++routine) {
        if (calls.causesOf(routines[routine])[routines[routine]]) raise(summaries_[routine].recursive);
    }
}

void Analysis::walkProgram() {
    facts_ = {};
    anyValue_ = facts_.add();
    files_ = facts_.add();
    steering_ = facts_.add();
    writes_.clear();
    products_.clear();
    partsThatAct_.clear();
    assignments_.assign(variables_.size(), 0);

    std::vector<Slot*> slots;
    for (Slot& variable : variables_) slots.push_back(&variable);
    for (Summary& summary : summaries_) {
        slots.push_back(&summary.result);
        summary.called = facts_.add();
    }
    for (Slot* slot : slots) {
        *slot = {slot->type, facts_.add(), facts_.add(), facts_.add()};
        facts_.depend(anyValue_, {slot->value});
    }

    for (RoutineId routine = 0; routine < std::ssize(summaries_); ++routine) {
        if (summaries_[routine].reached) walkRoutine(routine);
    }

    for (const Slot* slot : slots) linkContents(slot->value, slot->shape, slot->type);
    for (int container = 0; container < types_.containerCount(); ++container) {
        const Writes writes = writesTo(container);
        linkContents(writes.value, writes.shape, types_.items(container));
    }
}

void Analysis::walkRoutine(RoutineId routine) {
    routine_ = routine;
    control_ = kConstant;
    assigned_ = summaries_[routine].atEntry;
    walk(tree_.routines[routine].body);
    if (assigned_.has(neverReached())) return;
    if (!semantics_.functionsGiveNone && tree_.routines[routine].returnsValue) matters({});
    leave({{kNone}});
}

void Analysis::linkContents(Fact value, Fact shape, Type type) {
    if (type.container < 0) return;
    const Writes writes = writesTo(type.container);
    facts_.depend(value, {writes.value});
    facts_.depend(shape, {writes.shape});
}

Analysis::Writes& Analysis::writesTo(int container) {
    while (std::ssize(writes_) < types_.containerCount()) writes_.push_back({facts_.add(), facts_.add()});
    return writes_[types_.find(container)];
}

Relevance Analysis::conclude() {
    for (std::size_t variable = 0; variable < std::min(roles_.size(), variables_.size()); ++variable) {
        if (!roles_[variable]) continue;
        facts_.depend(kBehaviour, {variables_[variable].value});
        facts_.depend(steering_, {variables_[variable].value});
        keepFieldsOf(variables_[variable].type);
    }
    // A product that feeds itself can overflow within a few rounds.
    for (const Product& product : products_) {
        if (!facts_.causesOf(product.value)[product.value]) continue;
        facts_.depend(kBehaviour, {product.value, product.reached});
        partsThatAct_.clear();
    }

    return {variablesBehind(kBehaviour), variablesBehind(steering_), std::move(partsThatAct_)};
}

std::vector<Matters> Analysis::variablesBehind(Fact fact) {
    const std::vector<bool> needed = facts_.causesOf(fact);
    std::vector<Matters> found;
    for (std::size_t id = 0; id < variables_.size(); ++id) {
        const Variable& variable = tree_.variables[id];
        const bool shape = needed[variables_[id].shape];
        // The machine does not show these two sorts of variable, so their shape cannot be read.
        const bool value =
            needed[variables_[id].value] || (shape && (variable.hidden || variable.byReference));
        found.push_back(value ? Matters::Value : shape ? Matters::Shape : Matters::Nothing);
    }
    for (const Stmt& stmt : tree_.routines[kMainRoutine].body) {
        if (isFixed(stmt)) found[stmt.targets[0].id] = Matters::Nothing;
    }
    return found;
}

// Whether a statement that runs at most once gives a variable the only value that it will ever have.
bool Analysis::isFixed(const Stmt& stmt) {
    if (stmt.kind != StmtKind::Assign || stmt.op != Operator::None || stmt.targets.size() != 1) return false;
    const Expr& target = stmt.targets[0];
    if (target.kind != ExprKind::Name || assignments_[target.id] != 1) return false;
    bool fixed = true;
    forEachExpr(stmt.values[0], [&](const Expr& part) {
        if (isListOrTuple(part) || isBuiltin(part, "dictOf")) {
            fixed &= !writesTo(types_.containerAt(&part)).any;
        } else {
            fixed &= part.kind <= ExprKind::Text;
        }
    });
    return fixed;
}

void Analysis::raise(bool& flag) {
    changed_ |= !flag;
    flag = true;
}

void Analysis::matters(std::initializer_list<Fact> causes) {
    facts_.depend(kBehaviour, causes);
    facts_.depend(kBehaviour, {control_, summaries_[routine_].called});
    raise(summaries_[routine_].matters);
    ++effects_;
}

void Analysis::noteChange() {
    raise(summaries_[routine_].changes);
    ++changes_;
}

Flow Analysis::load(const Slot& slot) const {
    return derived(slot.type, slot.shape, slot.value);
}

void Analysis::store(Slot& slot, const Flow& flow, Fact control) {
    types_.widen(slot.type, flow.type);
    facts_.depend(slot.value, {flow.value, control});
    facts_.depend(slot.shape, {flow.shape, control});
    facts_.depend(slot.isSet, {control});
}

Flow Analysis::readVariable(VariableId variable) {
    if (!assigned_.has(variable)) matters({variables_[variable].isSet});
    return load(variables_[variable]);
}

void Analysis::writeVariable(VariableId id, const Flow& flow) {
    const Variable& variable = tree_.variables[id];
    const bool isRole = id < std::ssize(roles_) && roles_[id];
    const bool own = variable.routine == routine_ && !variable.byReference && !isRole;
    store(variables_[id], flow, own ? control_ : reached());
    if (!own) noteChange();
    assigned_.add(id);
    ++assignments_[id];
}

void Analysis::addTo(const Flow& container, const Flow& item, Fact position) {
    noteChange();
    if (container.type.container < 0) return;
    types_.addItems(container.type.container, item.type);
    Writes& writes = writesTo(container.type.container);
    writes.any = true;
    const Fact when = reached();
    facts_.depend(writes.value, {container.value, item.value, position, when});
    facts_.depend(writes.shape, {container.shape, item.shape, position, when});
}

}  // namespace arcade::relevance

namespace arcade {

Relevance findRelevance(const Tree& tree, const std::vector<bool>& roles) {
    if (tree.classes.size() > kMaxClasses) return {std::vector(tree.variables.size(), Matters::Value)};
    return relevance::Analysis(tree, roles).run();
}

}  // namespace arcade
