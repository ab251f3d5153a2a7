#include "marking/compare/bound_program.h"

#include <algorithm>
#include <cmath>

#include "explore/rewriting.h"
#include "games/place.h"
#include "language/builtins.h"
#include "language/whole_tree.h"
#include "machine/compile.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

// The x of Math.abs(x), or else the whole.
const Expr& unsignedIn(const Expr& expr) {
    const bool isAbs = isBuiltin(expr, "narrow") && isBuiltin(expr.operands[0], "abs");
    return isAbs ? expr.operands[0].operands[0] : expr;
}

}  // namespace

BoundProgram::BoundProgram(const Exercise& exercise, FactBinding facts, bool isSolution)
    : exercise(exercise),
      binding(std::move(facts)),
      faces(exercise),
      isSolution_(isSolution),
      mayDraw_(mayDrawIn(*binding.tree)),
      uses_(binding.tree->variables.size()),
      watched_(uses_.size()),
      holdsTotal_(uses_.size()) {
    const Tree& tree = *binding.tree;
    watch(binding.symbols.places, std::nullopt);
    bets_.emplace(tree, watched_);
    const bool apart = !isSolution && !binding.symbols.early && binding.symbols.places.size() > 1;
    for (VariableId variable = 0; apart && variable < std::ssize(watched_); ++variable) {
        if (watched_[variable] && !binding.symbols.freshStarts.empty()) unsetReels_.push_back(variable);
    }
    for (std::size_t total = 0; total < kMaxTotals; ++total) watch(binding.totals[total].places, total);
    watch(binding.totals[0].pencePlaces, 0, true);
    findSpecialDraws();
    if (exercise.money) findAdjustments();

    const Relevance relevance = findRelevance(tree, watched_);
    keys = MachineKeys(relevance.variables);
    if (relevance.steering != relevance.variables) steering_ = relevance.steering;
    std::set<NodeId> telling;
    for (const auto& [node, parts] : relevance.partsThatAct) {
        if (!isSolution && !binding.idlePrints.contains(node)) telling.insert(node);
    }
    Compilation compilation = compile(withoutPrinting(tree, relevance, telling), {.watched = watched_});
    code = std::move(compilation.code);
    error = std::move(compilation.error);
}

void BoundProgram::placeBets(Machine& machine) const {
    bets_->place(machine);
    for (const VariableId variable : unsetReels_) machine.replace(variable, {});
}

void BoundProgram::loseBet() {
    unsetReels_.empty() ? bets_->lose() : unsetReels_.clear();
    betLost = false;
}

bool BoundProgram::overlookStatistics() {
    if (overlooking_ || steering_.empty()) return false;
    overlooking_.emplace(steering_);
    return true;
}

bool BoundProgram::giveCredit(Machine& machine, Amount credit) const {
    const TotalSource& source = binding.totals[0];
    if (!source.pencePlaces.empty()) return false;
    const double number = static_cast<double>(credit) / source.worth;
    const Value value =
        number == std::floor(number) ? Value::ofInteger(std::llround(number)) : Value::ofReal(number);
    bool changed = false;
    for (const std::string& name : source.places) {
        for (const VariableId variable : placeNamed(*binding.tree, name).variables)
            changed |= machine.replace(variable, value);
    }
    return changed;
}

void BoundProgram::watch(const std::vector<std::string>& places, std::optional<std::size_t> total,
                         bool pence) {
    for (std::size_t position = 0; position < places.size(); ++position) {
        const Place place = placeNamed(*binding.tree, places[position]);
        for (const VariableId variable : place.variables) {
            uses_[variable].push_back({total, position, place.item, pence});
            watched_[variable] = true;
            if (total) holdsTotal_[variable] = true;
        }
    }
}

void BoundProgram::findAdjustments() {
    const Tree& tree = *binding.tree;
    // Each pair is a name, and one that was added to or taken from to give it a value.
    std::set<std::pair<std::string_view, std::string_view>> sums;
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        if (stmt.kind != StmtKind::Assign) return;
        const std::string_view target = tree.textOf(stmt.targets[0].span);
        bool adjusts = stmt.op != Operator::None || sums.contains({tree.textOf(stmt.values[0].span), target});
        // A subroutine that is given the credit may hand back a new game's.
        forEachExpr(stmt.values[0], [&](const Expr& part) {
            if (part.kind != ExprKind::Binary || part.op > Operator::Subtract) return;
            for (const Expr& operand : part.operands) {
                adjusts |= tree.textOf(operand.span) == target;
                sums.emplace(target, tree.textOf(operand.span));
            }
        });
        if (adjusts) adjustments_.push_back(stmt.span);
    });
}

bool BoundProgram::isAdjusting(const Machine& machine) const {
    const int offset = machine.span().start.offset;
    return std::ranges::any_of(adjustments_, [&](const Span& span) {
        return offset >= span.start.offset && offset < span.end.offset;
    });
}

void BoundProgram::findSpecialDraws() {
    idleDraws_ = pausesIn(*binding.tree);
    ranges_ = rangesOfRealDraws(*binding.tree, exercise.names.count());
    const auto isDraw = [](const Expr& expr) {
        return expr.kind == ExprKind::Builtin && isAmong(expr.text, "random randrange");
    };
    const auto note = [&](const Expr& expr) {
        // Java's nextInt() may be negative, so it is made positive before or after.
        const Expr& sum = unsignedIn(expr);
        if (sum.kind != ExprKind::Binary || sum.op != Operator::Remainder) return;
        const Expr& draw = unsignedIn(sum.operands[0]);
        const Expr& divisor = sum.operands[1];
        const bool anyWhole = isBuiltin(draw, "nextInt") && draw.operands.size() == 1 &&
                              (&sum != &expr || &draw != sum.operands.data());
        if ((!anyWhole && !isDraw(sum.operands[0])) || divisor.kind != ExprKind::Integer ||
            divisor.integer <= 0)
            return;
        periods_[draw.span.start.offset] = {static_cast<std::uint64_t>(divisor.integer), anyWhole};
    };
    forEachExprIn(*binding.tree, note);
}

BoundProgram::Period BoundProgram::periodOf(int offset) const {
    const auto found = periods_.find(offset);
    return found == periods_.end() ? Period() : found->second;
}

const DrawRanges* BoundProgram::rangesAt(const Machine& machine) const {
    if (machine.stop() != Stop::Draw || !machine.drawRequest().fraction) return nullptr;
    const auto found = ranges_.find(machine.span().start.offset);
    return found == ranges_.end() ? nullptr : &found->second;
}

const std::shared_ptr<const Code>& BoundProgram::fullCode() {
    if (!fullCode_) fullCode_ = compile(binding.tree, {.watched = watched_}).code;
    return fullCode_;
}

Row BoundProgram::symbolsOf(const Row& row) {
    while (std::ssize(symbolsByFace_) < faces.size()) {
        const int face = static_cast<int>(symbolsByFace_.size());
        const int symbol = binding.symbolOf(faces.textOf(face), exercise.names);
        symbolsByFace_.push_back(symbol >= 0 ? symbol : exercise.names.count() + face);
    }
    Row symbols = row;
    for (int at = 0; at < row.size; ++at)
        symbols.items[at] = static_cast<std::int16_t>(symbolsByFace_[row.items[at]]);
    return symbols;
}

int BoundProgram::questionAt(const Machine& machine) {
    const int offset = machine.span().start.offset;
    key_.assign(bytesOf(offset)).append(machine.prompt());
    if (const std::optional<int> known = questions_.find(key_)) return *known;
    const int question = binding.questionAt(offset, Line(machine.prompt(), exercise));
    questions_.add(key_, question);
    return question;
}

int BoundProgram::tellingOf(std::string_view text) {
    // Past this many, lines are being made up faster than they could be telling anything.
    constexpr std::size_t kMostLines = 300'000;
    if (isSolution_) return -1;
    if (const std::optional<int> known = lines_.find(text)) return *known;
    if (++linesRead_ > kMostLines) return -1;

    const Line line(text, exercise);
    Telling telling{.line = line.text, .noMoney = exercise.money && claimsNoMoney(text)};
    for (std::size_t index = 0; index < line.numbers.size(); ++index) {
        const PrintedNumber& number = line.numbers[index];
        for (std::size_t total = 0; total < kMaxTotals; ++total) {
            const TotalSource& source = binding.totals[total];
            if (!source.slots.contains({line.shape, index}) &&
                !(exercise.money && source.found() && claimsCredit(number)))
                continue;
            telling.claims.push_back(static_cast<int>(claims.size()));
            claims.push_back({total, {.value = number.value, .unit = number.unit}, line.text});
        }
    }
    if (const auto saying = binding.sayings.find(sayingOf(line)); saying != binding.sayings.end()) {
        telling.isSaying = true;
        telling.winner = saying->second;
        if (!telling.winner) telling.winningMove = moveSaidToWin(line.words, exercise.names);
    }
    if (binding.closingWords.contains(sayingOf(line))) telling.overallWinner = line.winner;
    const bool tells =
        telling.isSaying || telling.overallWinner || telling.noMoney || !telling.claims.empty();
    if (tells) tellings.push_back(std::move(telling));
    lines_.add(text, tells ? static_cast<int>(tellings.size()) - 1 : -1);
    return tells ? static_cast<int>(tellings.size()) - 1 : -1;
}

}  // namespace arcade::marking
