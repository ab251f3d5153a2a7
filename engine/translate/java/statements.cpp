#include <algorithm>

#include "translate/java/java_writer.h"

namespace arcade::translation {

void JavaWriter::statement(const Stmt& stmt) {
    span_ = stmt.span;
    switch (stmt.kind) {
        case StmtKind::Assign: return stmt.op == Operator::None ? assign(stmt) : update(stmt);
        case StmtKind::Evaluate: return evaluate(stmt.values[0]);
        case StmtKind::If:
        case StmtKind::Switch: return choose(stmt);
        case StmtKind::While:
            if (stmt.values[0].kind == ExprKind::Boolean && stmt.values[0].integer == 0)
                refused("Java rejects a loop that can never run.");
            return braces("while (" + loopCondition(stmt.values[0], false) + ")", stmt.body);
        case StmtKind::DoUntil:
            line("do {");
            block(stmt.body);
            if (stmt.closer.start.line > 0) origin_ = stmt.closer.start.line;
            return line("} while (" + loopCondition(stmt.values[0], true) + ");");
        case StmtKind::For: return countedLoop(stmt);
        case StmtKind::ForEach: return eachLoop(stmt);
        case StmtKind::Break: return line("break;");
        case StmtKind::Continue: return line("continue;");
        case StmtKind::Return: return returnStatement(stmt);
        default: return;
    }
}

void JavaWriter::braces(const std::string& header, const Block& body) {
    line(header + " {");
    block(body);
    line("}");
}

// Where a statement starts by asking, its prompt gets a line of its own and needs no helper.
void JavaWriter::promptFirst(const Expr& value) {
    const Expr* first = &value;
    while (first->kind == ExprKind::Builtin && first->text != "input" && first->operands.size() == 1)
        first = first->operands.data();
    if (!isBuiltin(*first, "input")) return;
    if (!first->operands.empty())
        line("System.out.print(" + text(expression(first->operands[0])).text + ");");
    prompted_ = first;
}

void JavaWriter::evaluate(const Expr& expr) {
    span_ = expr.span;
    const std::vector<Expr>& parts = expr.operands;
    if (isBuiltin(expr, "print")) {
        const bool bare = isStarter() && parts.size() == 1 && typeOf(parts[0]).only(kNumber);
        const std::string shown = (bare ? expression(parts[0]) : joinedText(parts, " ")).text;
        return line("System.out.println(" + (shown == "\"\"" ? "" : shown) + ");");
    }
    if (isBuiltin(expr, "exit")) {
        if (exitPrints(expr)) line("System.out.println(" + expression(parts[0]).text + ");");
        return line("System.exit(0);");
    }
    if (isBuiltin(expr, "append")) {
        const JavaValue array = expression(parts[0]);
        if (array.is.form != Form::List) refused("append needs an array that is kept in a variable.");
        return line(array.at(Grip::Atom) + ".add(" + asCell(owned(parts[1]), array.is).text + ");");
    }
    if (isBuiltin(expr, "sort")) {
        const JavaValue array = expression(parts[0]);
        checkOrdering(expr, array.is.type.cell());
        if (!array.is.isSequence() || javaType(array.is.type.cell()).form == Form::Object)
            refused("Java can sort only an array whose cells are of one type.");
        need(array.is.form == Form::List ? "java.util.Collections" : "java.util.Arrays");
        return line((array.is.form == Form::List ? "Collections.sort(" : "Arrays.sort(") + array.text +
                    orderFor(array.is.type.cell()) + ");");
    }
    if (expr.kind == ExprKind::Call) return line(callText(expr) + ";");
    promptFirst(expr);
    const JavaValue value = expression(expr);
    if (isBuiltin(expr, "input")) return line(value.text + ";");
    kept("unused", value);
}

JavaValue JavaWriter::kept(const std::string& name, const JavaValue& value) {
    JavaValue variable{{freshName(name)}, value.is};
    line(spelling(value.is) + " " + variable.text + " = " + value.text + ";");
    return variable;
}

void JavaWriter::assign(const Stmt& stmt) {
    const Expr& target = stmt.targets[0];
    const Expr& source = stmt.values[0];
    if (isListOrTuple(target) && isListOrTuple(source) && target.operands.size() == source.operands.size()) {
        std::vector<JavaValue> values;
        for (const Expr& part : source.operands)
            values.push_back(isLiteral(part) ? owned(part) : kept("value", owned(part)));
        for (std::size_t i = 0; i < values.size(); i++) unpack(target.operands[i], values[i]);
        return;
    }
    if (target.kind == ExprKind::Name || !hasEffects(target)) promptFirst(source);
    const JavaValue value = owned(source);
    if (target.kind == ExprKind::Name && !declared_[target.id] && usage_[target.id].declaration == &stmt) {
        const JavaType type = typeOfVariable(target.id);
        const bool unchanging = usage_[target.id].assignments == 1;
        std::string given = converted(value, type).text;
        if (source.kind == ExprKind::List && type.form == Form::Array) given.erase(0, given.find('{'));
        declared_[target.id] = true;
        return line((!atTop_      ? ""
                     : unchanging ? "static final "
                                  : "static ") +
                    spelling(type) + " " + variableNames_[target.id] + " = " + given + ";");
    }
    // Pseudocode works out the value before the cell that it goes in, and Java after.
    bool orderShows = target.kind == ExprKind::Index && hasEffects(target) && !isLiteral(source);
    forEachExpr(target, [&](const Expr& part) {
        const bool mayMove =
            part.kind == ExprKind::Name && (usage_[part.id].changedBySubroutines || usage_[part.id].boxed);
        orderShows = orderShows || (target.kind == ExprKind::Index && mayMove && hasEffects(source));
    });
    unpack(target, orderShows ? kept("value", value) : value);
}

void JavaWriter::unpack(const Expr& target, const JavaValue& value) {
    if (!isListOrTuple(target)) return line(stored(target, value) + ";");
    if (!value.is.isSequence() || value.is.type.cell().may(kArray)) {
        refused("Only an array of plain values can be shared out among names in Java.",
                "Give each name a line of its own.");
        return;
    }
    const JavaValue values = kept("values", value);
    for (std::size_t i = 0; i < target.operands.size(); i++)
        unpack(target.operands[i], cellOf(values, std::to_string(i)));
}

std::string JavaWriter::stored(const Expr& target, const JavaValue& value) {
    if (target.kind == ExprKind::Name)
        return expression(target).text + " = " + converted(value, typeOfVariable(target.id)).text;
    checkIndex(target.operands[1]);
    const JavaValue array = expression(target.operands[0]);
    if (!array.is.type.only(kArray)) return refused("Only an array's cells can be changed.").text;
    const std::string index = as(target.operands[1], Form::Int).text;
    const std::string cell = asCell(value, array.is).text;
    return array.at(Grip::Atom) +
           (array.is.form == Form::List ? ".set(" + index + ", " + cell + ")" : "[" + index + "] = " + cell);
}

void JavaWriter::update(const Stmt& stmt) {
    const Expr& target = stmt.targets[0];
    const JavaValue place = expression(target);
    const JavaValue result = arithmetic(stmt.op, target, stmt.values[0]);
    const std::string plainStart = place.text + " " + symbolOf(stmt.op) + " ";
    if (result.text.starts_with(plainStart) && !place.text.ends_with(')')) {
        return line(place.text + " " + symbolOf(stmt.op) + "= " + result.text.substr(plainStart.size()) +
                    ";");
    }
    checkUpdatedTwice(target);
    line(stored(target, result) + ";");
}

void JavaWriter::choose(const Stmt& stmt) {
    JavaValue subject;
    if (stmt.kind == StmtKind::Switch) {
        if (textSwitch(stmt)) return;
        subject =
            subjectIsSteady(stmt) ? expression(stmt.values[0]) : kept("subject", expression(stmt.values[0]));
    }
    checkBranches(stmt);
    for (const Clause& clause : stmt.clauses) {
        const bool first = &clause == stmt.clauses.data();
        origin_ = clause.span.start.line;
        std::vector<std::string> tests;
        for (const Expr& value : clause.values) {
            span_ = value.span;
            tests.push_back((stmt.kind == StmtKind::If
                                 ? condition(value)
                                 : comparison(Operator::Equal, subject, expression(value)))
                                .text);
        }
        line(std::string(first ? "" : "} else ") +
             (tests.empty() ? "{" : "if (" + joined(tests, " || ") + ") {"));
        block(clause.body);
    }
    origin_ = stmt.closer.start.line;
    if (!stmt.clauses.empty()) line("}");
}

// Java's own switch takes different literal texts, and would catch a `break` that is meant for a loop.
bool JavaWriter::textSwitch(const Stmt& stmt) {
    std::set<std::string> cases;
    for (const Clause& clause : stmt.clauses) {
        if (jumpsOut(clause.body, StmtKind::Break)) return false;
        for (const Expr& value : clause.values) {
            if (value.kind != ExprKind::Text || !cases.insert(value.text).second) return false;
        }
    }
    if (!typeOf(stmt.values[0]).only(kString)) return false;

    line("switch (" + expression(stmt.values[0]).text + ") {");
    depth_++;
    for (const Clause& clause : stmt.clauses) {
        origin_ = clause.span.start.line;
        std::vector<std::string> labels;
        for (const Expr& value : clause.values) labels.push_back(expression(value).text);
        braces(labels.empty() ? "default ->" : "case " + joined(labels) + " ->", clause.body);
    }
    depth_--;
    origin_ = stmt.closer.start.line;
    line("}");
    return true;
}

// Java works out a constant condition as it compiles, and rejects whatever that makes unreachable.
std::string JavaWriter::loopCondition(const Expr& test, bool negate) {
    bool constant = test.kind != ExprKind::Boolean;
    forEachExpr(test, [&](const Expr& part) {
        const bool finalField = part.kind == ExprKind::Name && isField(part.id) &&
                                usage_[part.id].assignments == 1 && usage_[part.id].declaration != nullptr &&
                                isLiteral(usage_[part.id].declaration->values[0]);
        constant = constant && (part.kind <= ExprKind::Text || finalField ||
                                (part.kind >= ExprKind::Unary && part.kind <= ExprKind::Chain));
    });
    const std::string written = (negate ? negated(test) : condition(test)).text;
    return constant ? "Boolean.valueOf(" + written + ")" : written;
}

void JavaWriter::countedLoop(const Stmt& stmt) {
    const Expr& counter = stmt.targets[0];
    const JavaType type = typeOfVariable(counter.id);
    if (!type.isNumber())
        refused("A loop's counter must always be a whole number in Java.",
                "Give the loop a variable of its own.");
    const std::optional<std::int64_t> stride = stmt.values.size() > 2 ? integerLiteral(stmt.values[2]) : 1;
    if (stride == 0) refused("A step of 0 would stop the program with an error.");

    // The bounds are worked out once, in order, before the counter is set.
    const bool anyEffects = std::ranges::any_of(stmt.values, hasEffects);
    std::vector<JavaValue> bounds;
    for (const Expr& value : stmt.values) {
        constexpr const char* kNames[] = {"first", "last", "step"};
        JavaValue bound = expression(value);
        if (!bound.is.isWhole()) bound = converted(bound, {Form::Long});
        const bool steady =
            isLiteral(value) ||
            (!anyEffects &&
             (bounds.empty() || (usage_.staysFixed(value, stmt.body) && !mentions(value, counter.id))));
        bounds.push_back(steady ? bound : kept(kNames[bounds.size()], bound));
    }
    const std::string name = expression(counter).text;
    const std::string upwards = name + " <= " + bounds[1].at(Grip::Sum);
    const std::string downwards = name + " >= " + bounds[1].at(Grip::Sum);
    const std::string test = !stride       ? bounds[2].at(Grip::Sum) + " > 0 ? " + upwards + " : " + downwards
                             : *stride > 0 ? upwards
                                           : downwards;
    const std::string next = stride == 1 ? "++" : stride == -1 ? "--" : " += " + bounds[2].text;
    const std::string declaration = usage_[counter.id].onlyInOwnLoops ? spelling(type) + " " : "";
    braces("for (" + declaration + name + " = " + converted(bounds[0], type).text + "; " + test + "; " +
               name + next + ")",
           stmt.body);
}

void JavaWriter::eachLoop(const Stmt& stmt) {
    const Expr& target = stmt.targets[0];
    const Expr& source = stmt.values[0];
    const bool ownsName = target.kind == ExprKind::Name && usage_[target.id].onlyInOwnLoops;
    const std::string name = target.kind == ExprKind::Name ? variableNames_[target.id] : "";
    if (ownsName && isBuiltin(source, "range") && source.operands.size() <= 2 &&
        usage_.staysFixed(source, stmt.body) && typeOfVariable(target.id).isWhole()) {
        const JavaType type = typeOfVariable(target.id);
        const std::string first =
            source.operands.size() == 2 ? converted(expression(source.operands[0]), type).text : "0";
        const std::string stop = converted(expression(source.operands.back()), type).at(Grip::Sum);
        return braces("for (" + spelling(type) + " " + name + " = " + first + "; " + name + " < " + stop +
                          "; " + name + "++)",
                      stmt.body);
    }

    JavaValue sequence = expression(source);
    if (!sequence.is.isSequence()) sequence = asList(sequence);
    const VariableId array = rootVariable(source);
    const bool arrayChanges = array >= 0 && usage_.mayChange(stmt.body, array);
    if (arrayChanges && typeOf(source).may(kGrowable))
        refused("Java does not let a list change while a loop goes through it.",
                "Loop over its indexes instead.");
    const JavaType cell = javaType(sequence.is.type.cell());
    if (ownsName && cell.form == typeOfVariable(target.id).form && !(cell.isSequence() && arrayChanges)) {
        return braces("for (" + spelling(cell) + " " + name + " : " + sequence.text + ")", stmt.body);
    }

    const JavaValue item{{freshName("item")}, cell};
    const JavaValue value = cell.isSequence() ? copyOf(item) : item;
    line("for (" + spelling(cell) + " " + item.text + " : " + sequence.text + ") {");
    depth_++;
    if (ownsName) {
        line(spelling(typeOfVariable(target.id)) + " " + stored(target, value) + ";");
    } else {
        unpack(target, value);
    }
    depth_--;
    block(stmt.body);
    line("}");
}

void JavaWriter::returnStatement(const Stmt& stmt) {
    const bool givesNothing = types_.ofResult(routine_).only(kNone);
    if (stmt.values.empty()) return line(givesNothing ? "return;" : "return null;");
    const Expr& value = stmt.values[0];
    if (givesNothing) {
        if (hasEffects(value)) evaluate(value);
        return line("return;");
    }
    promptFirst(value);
    line("return " +
         converted(isOwnLocal(value) ? expression(value) : owned(value), typeOfResult(routine_)).text + ";");
}

}  // namespace arcade::translation
