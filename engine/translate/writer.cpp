#include "translate/writer.h"

#include <algorithm>

#include "language/limits.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::translation {
namespace {

// A block is not searched, and is assumed to.
bool mayCallRoutine(const Stmt& stmt) {
    bool calls = !stmt.body.empty() || !stmt.clauses.empty();
    forEachExpr(stmt, [&](const Expr& expr) { calls = calls || expr.kind == ExprKind::Call; });
    return calls;
}

}  // namespace

std::string symbolOf(Operator op) {
    constexpr const char* kSymbols[] = {"",  "+",  "-", "*",  "/",  "//",     "%",  "**", "==", "!=",
                                        "<", "<=", ">", ">=", "in", "not in", "==", "!=", "-",  "+"};
    return kSymbols[static_cast<int>(op)];
}

Fragment infix(const Fragment& left, std::string_view symbol, const Fragment& right, Grip grip) {
    const auto tighter = static_cast<Grip>(static_cast<int>(grip) + 1);
    return {left.at(grip == Grip::Comparison ? tighter : grip) + " " + std::string(symbol) + " " +
                right.at(tighter),
            grip};
}

Writer::Writer(const Tree& tree, Purpose purpose, std::string_view commentMarker, std::string_view reserved,
               std::span<const Helper> helpers, Capacity capacity)
    : tree_(tree),
      purpose_(purpose),
      usage_(tree),
      types_(tree, isStarter()),
      cellChanges_(tree),
      commentMarker_(commentMarker),
      helpers_(helpers),
      capacity_(capacity) {
    std::set<std::string> avoided;
    for (const std::string_view word : piecesOf(reserved)) avoided.emplace(word);
    for (const Helper& helper : helpers) avoided.emplace(helper.name);
    taken_ = avoided;
    for (const Variable& variable : tree.variables) taken_.insert(variable.name);
    for (const Routine& routine : tree.routines) taken_.insert(routine.name);

    const auto safeName = [&](const std::string& name) {
        // Both languages take letters from other alphabets, but not every symbol that pseudocode does.
        for (std::size_t offset = 0; offset < name.size();) {
            const std::size_t start = offset;
            const char32_t character = utf8::next(name, offset);
            const std::string_view one = std::string_view(name).substr(start, offset - start);
            const bool ideograph = character >= 0x4E00 && character <= 0x9FFF;
            if (character >= 0x80 && !ideograph && utf8::upper(one) == utf8::lower(one))
                return freshName("name");
        }
        return avoided.contains(name) ? freshName(name + "_") : name;
    };
    for (const Routine& routine : tree.routines) routineNames_.push_back(safeName(routine.name));
    avoided.insert(routineNames_.begin(), routineNames_.end());
    std::map<std::string, std::string> renamed;
    for (const Variable& variable : tree.variables) {
        const auto [entry, added] = renamed.emplace(variable.name, "");
        if (added) entry->second = safeName(variable.name);
        variableNames_.push_back(entry->second);
    }

    if (!types_.settled()) refuse({}, "The types of this program's variables are too tangled to work out.");
    for (VariableId id = 0; id < static_cast<VariableId>(tree.variables.size()); id++) {
        Type type = types_.ofVariable(id);
        for (int depth = 0; depth < Type::kDeepestArray; depth++) type = type.cell();
        if (type.may(kArray))
            refuse(tree.variables[id].span,
                   "This array has more than three dimensions, which is the limit for translating.");
    }
}

Writer::Layout Writer::layOut() const {
    Layout layout;
    layout.comments.resize(tree_.routines.size());
    std::vector<const Stmt*> comments;
    std::vector<const Stmt*>* last = &layout.heading;
    bool called = false;
    for (const Stmt& stmt : tree_.routines[kMainRoutine].body) {
        if (stmt.kind == StmtKind::Comment &&
            (stmt.trailing || (last == &layout.heading && !stmt.blankLineBefore))) {
            last->push_back(&stmt);
            continue;
        }
        if (stmt.kind == StmtKind::Comment) {
            last = &comments;
            comments.push_back(&stmt);
            continue;
        }
        const bool assignsLiteral = stmt.kind == StmtKind::Assign && stmt.targets[0].kind == ExprKind::Name &&
                                    usage_[stmt.targets[0].id].declaration == &stmt &&
                                    isLiteral(stmt.values[0]);
        last = stmt.kind == StmtKind::Define                                 ? &layout.comments[stmt.routine]
               : assignsLiteral && !called && movesToTop(stmt.targets[0].id) ? &layout.constants
                                                                             : &layout.main;
        last->insert(last->end(), comments.begin(), comments.end());
        comments.clear();
        if (stmt.kind != StmtKind::Define) last->push_back(&stmt);
        called = called || mayCallRoutine(stmt);
    }
    layout.main.insert(layout.main.end(), comments.begin(), comments.end());
    return layout;
}

void Writer::statements(std::span<const Stmt* const> list) {
    bool reachable = true;
    for (const Stmt* stmt : list) {
        const bool comment = stmt->kind == StmtKind::Comment;
        // Java rejects a statement that can never run.
        if (!reachable && !comment) continue;
        if (stmt->blankLineBefore && stmt != list.front()) blankLine();
        origin_ = stmt->span.start.line;
        if (!comment) {
            statement(*stmt);
            reachable = completes(*stmt);
            continue;
        }
        const std::string text = std::string(commentMarker_) + " " + safeComment(utf8::trimmed(stmt->text));
        if (stmt->trailing && !lines_.empty() && !lines_.back().text.empty()) {
            lines_.back().text += "  " + text;
        } else {
            line(std::string(utf8::trimmed(text)));
        }
    }
}

void Writer::block(const Block& body) {
    std::vector<const Stmt*> list;
    for (const Stmt& stmt : body) list.push_back(&stmt);
    const int origin = origin_;
    depth_++;
    statements(list);
    depth_--;
    origin_ = origin;
}

void Writer::line(const std::string& text) {
    constexpr std::size_t kLongestTranslation = 40 * kMaxSourceBytes;
    if ((bytesWritten_ += text.size()) > kLongestTranslation)
        return refuseTooLong({{0, origin_, 1}, {0, origin_, 1}});
    for (const std::string_view part : piecesOf(text, '\n')) {
        lines_.push_back(
            {part.empty() ? "" : std::string(4 * static_cast<std::size_t>(depth_), ' ') + std::string(part),
             origin_});
    }
}

void Writer::blankLine() {
    if (!lines_.empty()) lines_.emplace_back();
}

Writer::Lines Writer::takeLines() {
    Lines lines;
    lines.swap(lines_);
    origin_ = 0;
    return lines;
}

void Writer::append(const Lines& lines) {
    lines_.insert(lines_.end(), lines.begin(), lines.end());
}

Translation Writer::finish() {
    if (refusal_) return {.refusal = *refusal_};
    Translation translation{""};
    for (const Line& written : lines_) {
        *translation.source += written.text + "\n";
        translation.origins.push_back(written.origin);
    }
    return translation;
}

std::string Writer::need(std::string_view name) {
    if (!needed_.emplace(name, origin_).second) return std::string(name);
    for (const Helper& helper : helpers_) {
        if (helper.name != name) continue;
        for (const std::string_view other : piecesOf(helper.needs)) need(other);
    }
    return std::string(name);
}

void Writer::writeHelpers(int blankLinesBefore) {
    origin_ = 0;
    for (const Helper& helper : helpers_) {
        if (!needs(helper.name)) continue;
        for (int i = 0; i < blankLinesBefore; i++) blankLine();
        // A skeleton does without the line whose helper the arcade cannot read.
        if (isStarter()) origin_ = needed_[std::string(helper.name)];
        line(std::string(helper.source));
    }
    origin_ = 0;
}

std::string Writer::freshName(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken_.insert(name).second; number++) name = wanted + std::to_string(number);
    return name;
}

Fragment Writer::refuse(const Span& span, std::string message, std::string advice) {
    if (!refusal_)
        refusal_ =
            Diagnostic{span, std::move(message), std::move(advice), Severity::Error, Cause::Unsupported};
    return {};
}

bool Writer::isSharedArray(const Expr& expr) const {
    const bool held =
        expr.kind == ExprKind::Name || expr.kind == ExprKind::Index || isBuiltin(expr, "choice");
    return held && typeOf(expr).may(kArray);
}

bool Writer::isParameter(VariableId variable) const {
    return std::ranges::count(tree_.routines[tree_.variables[variable].routine].parameters, variable,
                              &Parameter::variable) > 0;
}

bool Writer::isOwnLocal(const Expr& expr) const {
    return expr.kind == ExprKind::Name && tree_.variables[expr.id].routine == routine_ &&
           !isParameter(expr.id);
}

bool Writer::subjectIsSteady(const Stmt& stmt) {
    constexpr std::size_t kLongestRepeatedName = 100;
    return stmt.values[0].kind == ExprKind::Name && stmt.values[0].text.size() <= kLongestRepeatedName &&
           std::none_of(stmt.clauses.begin(), stmt.clauses.end(), [](const Clause& clause) {
               return std::any_of(clause.values.begin(), clause.values.end(), hasEffects);
           });
}

bool Writer::argumentNeedsCopy(const Expr& call, std::size_t position) const {
    const VariableId parameter = parameterOf(tree_, call, position);
    if (tree_.variables[parameter].byReference) return false;
    return cellChanges_.needsOwnCopy(call.id, parameter) ||
           std::ranges::any_of(std::span(call.operands).subspan(position + 1), mayChangeVariables);
}

std::string Writer::callText(const Expr& call) {
    checkCall(call);
    std::vector<std::string> written;
    for (std::size_t i = 0; i < call.operands.size(); i++) {
        const Expr& given = call.operands[i];
        const VariableId parameter = parameterOf(tree_, call, i);
        if (!tree_.variables[parameter].byReference || !usage_[parameter].boxed) {
            written.push_back(argument(given, parameter, argumentNeedsCopy(call, i)));
        } else if (given.kind == ExprKind::Name) {
            written.push_back(variableNames_[given.id]);
        } else {
            written.push_back(inNewBox(argument(given, parameter, true), parameter));
        }
    }
    return routineNames_[call.id] + "(" + joined(written) + ")";
}

}  // namespace arcade::translation
