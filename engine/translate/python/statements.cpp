#include <algorithm>

#include "translate/python/python_writer.h"

namespace arcade::translation {
namespace {

constexpr std::string_view kPythonNames =
    "False None True and as assert async await break class continue def del elif else except finally for "
    "from global if import in is lambda nonlocal not or pass raise return try while with yield _ __debug__ "
    "abs all any bool chr float input int isinstance len list max min ord print random range round sorted "
    "str sum sys EOFError KeyboardInterrupt";

constexpr std::size_t kDeepestLoops = 20;  // CPython's limit, in which a `try` counts too.

bool runsNothing(const Stmt& stmt) {
    return stmt.kind == StmtKind::Comment || stmt.kind == StmtKind::Global || stmt.kind == StmtKind::Import ||
           stmt.kind == StmtKind::Define;
}

}  // namespace

// CPython allows 200 brackets, of which a statement may take a few, and runs out of stack at 3,000 branches.
PythonWriter::PythonWriter(const Tree& tree, Purpose purpose)
    : Writer(tree, purpose, "#", kPythonNames, pythonHelpers(),
             {.language = "Python", .brackets = 196, .branches = 2000}) {}

Translation PythonWriter::write() {
    const Layout layout = layOut();
    statements(layout.heading);
    const Lines heading = takeLines();
    boxes(kMainRoutine);
    statements(layout.constants);
    const Lines constants = takeLines();

    std::vector<Lines> sections;
    for (RoutineId id = 1; id < static_cast<RoutineId>(tree_.routines.size()); id++) {
        statements(layout.comments[id]);
        routine(id);
        sections.push_back(takeLines());
    }
    routine_ = kMainRoutine;
    const bool guarded = purpose_ == Purpose::Running && usage_.uses("input") &&
                         !std::all_of(layout.main.begin(), layout.main.end(),
                                      [](const Stmt* stmt) { return runsNothing(*stmt); });
    if (guarded) line("try:");
    depth_ = guarded ? 1 : 0;
    inTry_ = guarded;
    statements(layout.main);
    depth_ = origin_ = 0;
    if (guarded)
        line(
            "except (KeyboardInterrupt, EOFError):\n    pass  # Control-C, or the end of the input, ends the "
            "program quietly.");
    sections.push_back(takeLines());

    append(heading);
    if (needs("random") || needs("sys")) blankLine();
    for (const char* module : {"random", "sys"}) {
        if (needs(module)) line(std::string("import ") + module);
    }
    if (!constants.empty()) blankLine();
    append(constants);
    writeHelpers(2);
    for (const Lines& section : sections) {
        if (section.empty()) continue;
        blankLine();
        blankLine();
        append(section);
    }
    return finish();
}

std::string PythonWriter::safeComment(std::string_view text) const {
    std::string safe(text);
    std::replace_if(
        safe.begin(), safe.end(), [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
    // Python takes "coding:" or "coding=" in its first two lines as the name of the file's encoding.
    for (std::size_t at = safe.find("coding"); at != std::string::npos; at = safe.find("coding", at + 1)) {
        const std::size_t after = at + std::string_view("coding").size();
        if (safe[after] == ':' || safe[after] == '=') safe.insert(after, " ");
    }
    return safe;
}

void PythonWriter::routine(RoutineId id) {
    const Routine& routine = tree_.routines[id];
    routine_ = id;
    origin_ = routine.span.start.line;
    std::vector<std::string> parameters;
    for (const Parameter& parameter : routine.parameters)
        parameters.push_back(variableNames_[parameter.variable]);
    line("def " + routineNames_[id] + "(" + joined(parameters) + "):");

    std::vector<std::string> globals;
    const std::function<void(const Expr&)> noteGlobal = [&](const Expr& target) {
        if (isListOrTuple(target)) std::for_each(target.operands.begin(), target.operands.end(), noteGlobal);
        if (target.kind != ExprKind::Name || tree_.variables[target.id].routine == id ||
            usage_[target.id].boxed)
            return;
        const std::string& name = variableNames_[target.id];
        if (std::find(globals.begin(), globals.end(), name) == globals.end()) globals.push_back(name);
    };
    forEachStmt(routine.body, [&](const Stmt& stmt) {
        if (stmt.kind != StmtKind::Global)
            std::for_each(stmt.targets.begin(), stmt.targets.end(), noteGlobal);
    });
    depth_++;
    if (!globals.empty()) line("global " + joined(globals));
    boxes(id);
    depth_--;
    suite("", routine.body);
}

void PythonWriter::boxes(RoutineId id) {
    for (VariableId variable = 0; variable < static_cast<VariableId>(tree_.variables.size()); variable++) {
        if (tree_.variables[variable].routine != id || !usage_[variable].boxed ||
            tree_.variables[variable].byReference)
            continue;
        const std::string& name = variableNames_[variable];
        line(name + " = [" + (isParameter(variable) ? name : "None") +
             "]  # In a list, so that it can be passed by reference.");
    }
}

void PythonWriter::suite(const std::string& header, const Block& body) {
    if (!header.empty()) line(header + ":");
    block(body);
    if (std::all_of(body.begin(), body.end(), runsNothing)) line("    pass");
}

void PythonWriter::statement(const Stmt& stmt) {
    switch (stmt.kind) {
        case StmtKind::Assign: return assign(stmt);
        case StmtKind::Evaluate:
            if (const Expr& value = stmt.values[0]; isBuiltin(value, "exit")) {
                if (exitPrints(value)) line("print(" + operands(value) + ")");
                return line(need("sys") + ".exit()");
            }
            return line(expression(stmt.values[0]).text);
        case StmtKind::If:
        case StmtKind::Switch: return choose(stmt);
        case StmtKind::While: return loop("while " + condition(stmt.values[0]).text, stmt);
        case StmtKind::DoUntil:
            return loop("while True", stmt, "if " + condition(stmt.values[0]).text + ":\n    break");
        case StmtKind::For: return countedLoop(stmt);
        case StmtKind::ForEach: return eachLoop(stmt);
        case StmtKind::Break: return line("break");
        case StmtKind::Continue: line(loopEndings_.back()); return line("continue");
        case StmtKind::Return:
            return line(stmt.values.empty() ? "return" : "return " + returned(stmt.values[0]).text);
        case StmtKind::Pass: return line("pass");
        default: return;
    }
}

void PythonWriter::assign(const Stmt& stmt) {
    const Expr& target = stmt.targets[0];
    const Expr& value = stmt.values[0];
    if (stmt.op == Operator::None) {
        const bool unpacks = isListOrTuple(target);
        const std::string place =
            unpacks ? operands(target) + (target.operands.size() == 1 ? "," : "") : expression(target).text;
        const std::string given = owned(value).text;
        const bool bare = unpacks && value.kind == ExprKind::Tuple && value.operands.size() > 1;
        return line(place + " = " + (bare ? given.substr(1, given.size() - 2) : given));
    }

    const std::string place = expression(target).text;
    const Fragment result = arithmetic(stmt.span, stmt.op, target, value, false);
    const std::string plainStart = place + " " + symbolOf(stmt.op) + " ";
    // On an array `+=` would work in place, which something that shares it would see.
    if (result.text.starts_with(plainStart) && !typeOf(target).may(kArray)) {
        return line(place + " " + symbolOf(stmt.op) + "= " + result.text.substr(plainStart.size()));
    }
    checkUpdatedTwice(target);
    line(place + " = " + result.text);
}

void PythonWriter::choose(const Stmt& stmt) {
    checkBranches(stmt);
    Fragment subject;
    if (stmt.kind == StmtKind::Switch) {
        subject = expression(stmt.values[0]);
        if (!subjectIsSteady(stmt)) {
            const std::string name = freshName("subject");
            line(name + " = " + subject.text);
            subject = {name};
        }
    }
    for (const Clause& clause : stmt.clauses) {
        const bool first = &clause == stmt.clauses.data();
        origin_ = clause.span.start.line;
        std::vector<std::string> tests;
        for (const Expr& value : clause.values) {
            tests.push_back(
                stmt.kind == StmtKind::If
                    ? condition(value).text
                    : comparison(value.span, Operator::Equal, subject, typeOf(stmt.values[0]), value).text);
        }
        suite(
            tests.empty() ? (first ? "if True" : "else") : (first ? "if " : "elif ") + joined(tests, " or "),
            clause.body);
    }
}

void PythonWriter::loop(const std::string& header, const Stmt& stmt, const std::string& ending) {
    loopEndings_.push_back(ending);
    if (loopEndings_.size() + (inTry_ ? 1 : 0) > kDeepestLoops) {
        refuse(stmt.span, "There are more loops inside one another here than Python allows.",
               "Move the inner ones into a subroutine.");
    }
    suite(header, stmt.body);
    loopEndings_.pop_back();
    if (stmt.closer.start.line > 0) origin_ = stmt.closer.start.line;
    depth_++;
    line(ending);
    depth_--;
}

void PythonWriter::countedLoop(const Stmt& stmt) {
    const Expr& counter = stmt.targets[0];
    const std::string name = expression(counter).text;
    const std::optional<std::int64_t> stride = stmt.values.size() > 2 ? integerLiteral(stmt.values[2]) : 1;
    const std::string first = number(stmt.values[0]).text;
    if (stride == 0) refuse(stmt.span, "A step of 0 would stop the program with an error.");
    if (stride && usage_[counter.id].onlyInOwnLoops) {
        const std::string stop = plusOne(stmt.values[1], *stride > 0 ? 1 : -1).text;
        const std::string range = *stride != 1   ? first + ", " + stop + ", " + std::to_string(*stride)
                                  : first == "0" ? stop
                                                 : first + ", " + stop;
        return loop("for " + name + " in range(" + range + ")", stmt);
    }

    // The counter is changed, or read afterwards, so it must be a variable like any other.
    std::vector<std::string> names{name};
    std::vector<std::string> values{first};
    std::string bounds[] = {"", "1"};
    for (std::size_t i = 1; i < stmt.values.size(); i++) {
        bounds[i - 1] = number(stmt.values[i]).at(Grip::Sum);
        if (usage_.staysFixed(stmt.values[i], stmt.body) && !mentions(stmt.values[i], counter.id) &&
            !std::any_of(stmt.values.begin(), stmt.values.end(), hasEffects))
            continue;
        values.push_back(bounds[i - 1]);
        names.push_back(bounds[i - 1] = freshName(i == 1 ? "last" : "step"));
    }
    line(joined(names) + " = " + joined(values));
    const std::string upwards = name + " <= " + bounds[0];
    const std::string downwards = name + " >= " + bounds[0];
    const std::string test = !stride       ? upwards + " if " + bounds[1] + " > 0 else " + downwards
                             : *stride > 0 ? upwards
                                           : downwards;
    loop("while " + test, stmt, name + " += " + bounds[1]);
}

void PythonWriter::eachLoop(const Stmt& stmt) {
    const Expr& target = stmt.targets[0];
    const Expr& sequence = stmt.values[0];
    const VariableId array = rootVariable(sequence);
    bool sharingShows = array >= 0 && usage_.mayChange(stmt.body, array);
    forEachExpr(target, [&](const Expr& part) {
        sharingShows |= part.kind == ExprKind::Name && !usage_[part.id].onlyInOwnLoops;
    });
    if (typeOf(target).may(kArray) && target.kind == ExprKind::Name
            ? sharingShows
            : typeOf(sequence).cell().cell().may(kArray)) {
        refuse(stmt.span, "Python would share each row with the array, where pseudocode copies it.",
               "Loop over the indexes instead.");
    }
    const std::string items =
        isBuiltin(sequence, "range") ? "range(" + operands(sequence, true) + ")" : expression(sequence).text;
    loop("for " + expression(target).text + " in " + items, stmt);
}

}  // namespace arcade::translation
