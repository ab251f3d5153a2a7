#include "marking/task/read/source.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "explore/rewriting.h"
#include "language/builtins.h"
#include "marking/task/read/meaning.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

class SourceReader {
public:
    SourceReader(const Tree& tree, Source& source) : tree_(tree), source_(source) {
        for (RoutineId routine = kMainRoutine + 1; routine < std::ssize(tree.routines); ++routine)
            noteWrapper(routine);
        for (const Routine& routine : std::span(tree.routines).subspan(kMainRoutine + 1)) notePool(routine);
        for (const Routine& routine : tree.routines) {
            source_.hasSubroutine |= !routine.name.empty() && routine.name != "main";
            forEachStmt(routine.body, [&](const Stmt& stmt) { noteConstant(stmt); });
        }
        for (const Routine& routine : tree.routines)
            forEachStmt(routine.body, [&](const Stmt& stmt) { read(stmt); });
        for (const Routine& routine : tree.routines) findSpares(routine.body);
        for (const std::string& word : assigned_) {
            if (compared_.contains(word)) addSymbol(word);
        }
        source_.needsCall =
            source_.hasSubroutine || (tree.language != Language::Java && tree.routines.size() > 1);
        if (!source_.draws) source_.symbols.clear();
    }

private:
    void noteWrapper(RoutineId routine) {
        std::vector<int> draws;
        bool decides = false;
        forEachStmt(tree_.routines[routine].body, [&](const Stmt& stmt) {
            decides |= stmt.kind == StmtKind::If;
            forEachExpr(stmt, [&](const Expr& expr) {
                if (hasTrait(expr, BuiltinFacts::kDraws)) draws.push_back(expr.span.start.offset);
            });
        });
        if (draws.size() != 1 || decides) return;
        wrappers_.insert(routine);
        source_.wrappedDraws.insert(draws[0]);
    }

    void notePool(const Routine& routine) {
        std::set<int> draws;
        bool decides = false;
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            decides |= stmt.kind == StmtKind::If;
            forEachExpr(stmt, [&](const Expr& expr) {
                if (isDraw(expr)) draws.insert(expr.span.start.offset);
            });
        });
        if (draws.size() > 1 && !decides) source_.pooledDraws.merge(draws);
    }

    bool isDraw(const Expr& expr) const {
        const auto wraps = [&](RoutineId routine) { return wrappers_.contains(routine); };
        return hasTrait(expr, BuiltinFacts::kDraws) ||
               (isCall(expr) && std::ranges::any_of(routinesCalled(tree_, expr), wraps));
    }

    void noteConstant(const Stmt& stmt) {
        if (stmt.kind != StmtKind::Assign || stmt.targets[0].kind != ExprKind::Name) return;
        const Expr& value = stmt.values[0];
        if (value.kind == ExprKind::Integer && stmt.op == Operator::None)
            constants_.emplace(stmt.targets[0].id, static_cast<double>(value.integer));
        if (value.kind != ExprKind::Integer || stmt.op != Operator::None) changed_.insert(stmt.targets[0].id);
        if (value.kind == ExprKind::Text) assigned_.push_back(value.text);
        std::vector<int> draws;
        bool isPart = stmt.op != Operator::None;
        forEachExpr(value, [&](const Expr& part) {
            if (hasTrait(part, BuiltinFacts::kDraws)) draws.push_back(part.span.start.offset);
            isPart |= part.kind == ExprKind::Name && part.id == stmt.targets[0].id;
        });
        if (draws.size() == 1 && !isPart) source_.drawnInto[draws[0]] = stmt.targets[0].id;
    }

    // Whether the variable is read in any of these, other than within an `if`.
    static bool isAlwaysRead(std::span<const Stmt> stmts, VariableId variable) {
        bool found = false;
        for (const Stmt& stmt : stmts) {
            const auto look = [&](const Expr& expr) {
                found |= expr.kind == ExprKind::Name && expr.id == variable;
            };
            for (const Expr& value : stmt.values) forEachExpr(value, look);
            for (const Clause& clause : stmt.clauses) {
                for (const Expr& value : clause.values) forEachExpr(value, look);
            }
            found = found || isAlwaysRead(stmt.body, variable);
        }
        return found;
    }

    void findSpares(const Block& block) {
        for (const Stmt& stmt : block) {
            if (stmt.kind == StmtKind::Assign && stmt.targets[0].kind == ExprKind::Name &&
                isDraw(stmt.values[0]) && !isAlwaysRead(block, stmt.targets[0].id) &&
                std::ranges::count(block, StmtKind::If, &Stmt::kind) > 0)
                source_.spareDraws.insert(stmt.values[0].span.start.offset);
            findSpares(stmt.body);
            for (const Clause& clause : stmt.clauses) findSpares(clause.body);
        }
    }

    std::optional<double> constantOf(const Expr& expr) const {
        if (expr.kind == ExprKind::Integer) return static_cast<double>(expr.integer);
        const auto found = expr.kind == ExprKind::Name ? constants_.find(expr.id) : constants_.end();
        return found == constants_.end() ? std::nullopt : std::optional(found->second);
    }

    void noteAddends(Operator op, const Expr& terms) {
        if (op != Operator::Add && op != Operator::Subtract) return;
        forEachExpr(terms, [&](const Expr& term) {
            // A purse that starts at 10 is no amount.
            if (term.kind == ExprKind::Name && changed_.contains(term.id)) return;
            if (const std::optional<double> number = constantOf(term); number > 1.0)
                source_.addends.insert(*number);
        });
    }

    void read(const Stmt& stmt) {
        using enum StmtKind;
        if (stmt.kind == Assign) noteAddends(stmt.op, stmt.values[0]);
        if (stmt.kind == Evaluate && hasTrait(stmt.values[0], BuiltinFacts::kAsks))
            source_.bareInputs.insert(stmt.values[0].span.start.offset);
        source_.hasLoop |=
            stmt.kind == While || stmt.kind == DoUntil || stmt.kind == For || stmt.kind == ForEach;
        for (const Expr& expr : stmt.targets) read(expr, false);
        for (const Expr& expr : stmt.values) read(expr, false);
        for (const Clause& clause : stmt.clauses) {
            for (const Stmt& inner : clause.body) {
                forEachExpr(inner, [&](const Expr& expr) {
                    if (stmt.kind == If && isDraw(expr)) source_.branchDraws.insert(expr.span.start.offset);
                });
            }
            for (const Expr& expr : clause.values) {
                if (stmt.kind != Try) read(expr, false);
            }
        }
    }

    void read(const Expr& expr, bool shown) {
        if (expr.kind == ExprKind::Text) readText(expr.text, shown);
        if (expr.kind == ExprKind::Integer) source_.numbers.insert(static_cast<double>(expr.integer));
        if (expr.kind == ExprKind::Real) source_.numbers.insert(expr.real);
        if (expr.op == Operator::Negate && constantOf(expr.operands[0]))
            source_.numbers.insert(-*constantOf(expr.operands[0]));
        if (expr.op == Operator::Remainder && constantOf(expr.operands[1]))
            source_.divisors.insert(*constantOf(expr.operands[1]));
        source_.dividesByHundred |= expr.op == Operator::Divide && constantOf(expr.operands[1]) == 100.0;
        source_.dividesWhole |= expr.op == Operator::Quotient ||
                                (expr.op == Operator::Remainder && expr.operands[0].kind != ExprKind::Text);
        if (expr.kind == ExprKind::Builtin) readBuiltin(expr);
        noteAddends(expr.op, expr);
        source_.ordersValues |= expr.op == Operator::Less || expr.op == Operator::LessEqual ||
                                expr.op == Operator::Greater || expr.op == Operator::GreaterEqual;
        source_.hasLoop |= expr.kind == ExprKind::Comprehension;
        source_.hasArray |= expr.kind == ExprKind::List ||
                            (expr.kind == ExprKind::Comprehension && expr.op == Operator::None);

        const bool compares = expr.op >= Operator::Equal && expr.op <= Operator::IsNot;
        const auto isWord = [](const Expr& item) {
            return item.kind == ExprKind::Text && marking::wordsOf(item.text).size() == 1;
        };
        const bool listsWords = isListOrTuple(expr) && std::ranges::count_if(expr.operands, isWord) > 1;
        for (const Expr& operand : expr.operands) {
            if (compares && isWord(operand)) compared_.insert(operand.text);
            if (listsWords && !inComparison_ && isWord(operand)) addSymbol(operand.text);
            inComparison_ = compares;
            read(operand,
                 !compares && (shown || hasTrait(expr, BuiltinFacts::kPrints | BuiltinFacts::kAsks)));
            inComparison_ = false;
        }
    }

    void readBuiltin(const Expr& expr) {
        const std::string name = utf8::lower(expr.text);
        const auto mentions = [&](std::string_view parts) {
            return std::ranges::any_of(piecesOf(parts),
                                       [&](auto part) { return name.find(part) != name.npos; });
        };
        source_.draws |= hasTrait(expr, BuiltinFacts::kDraws);
        source_.readsFiles |=
            hasTrait(expr, BuiltinFacts::kUsesFiles) && !hasTrait(expr, BuiltinFacts::kOnlyWritesFiles);
        source_.measuresText |= isAmong(name, "len length");
        source_.takesDecimals |= mentions("float double");
        source_.rounds |= mentions("round format printf");
        source_.testsDigits |= mentions("isdigit isnumeric isdecimal");
        source_.splitsText |= mentions("split");
        source_.ordersValues |= mentions("compare signum") || isAmong(name, "min max");
        source_.mindsCase |= mentions("lower upper case title capitalize");
        source_.mindsSpaces |= mentions("split strip isalpha isalnum isspace isletter");
        source_.hasArray |= mentions("array list split");
        if (name == "sleep")
            forEachExpr(expr, [&](const Expr& part) { source_.pauseDraws.insert(part.span.start.offset); });
        const bool fromZero = name == "randrange" && expr.operands.size() == 1;
        if (!fromZero && (!isAmong(name, "random randrange") || expr.operands.size() != 2)) return;
        const std::optional<double> lowest = fromZero ? 0 : constantOf(expr.operands[0]);
        const std::optional<double> highest = constantOf(expr.operands.back());
        if (lowest && highest && (!source_.drawn || *highest > source_.drawn->highest))
            source_.drawn = {*lowest, *highest - (name == "randrange" ? 1 : 0)};
    }

    void readText(const std::string& text, bool shown) {
        constexpr std::size_t kLongestKey = 24;
        constexpr std::size_t kMostKeys = 60;
        const Words words = marking::wordsOf(text);
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (shown || words.size() > 1 || words[at].size() > 1) source_.vocabulary.insert(words[at]);
            if (at > 0) source_.vocabulary.insert(words[at - 1] + " " + words[at]);
        }
        source_.texts.insert(text);
        for (const char* places : {".1f", ".2f", ".3f"}) source_.rounds |= text.find(places) != text.npos;
        if (shown) return;
        source_.mindsSpaces |= text == " ";
        source_.mindsCase |= text.find("AEIOU") != text.npos || text == "A" || text.starts_with("ABC");
        if (!utf8::trimmed(text).empty() && text.size() <= kLongestKey && source_.keys.size() < kMostKeys &&
            std::ranges::count(source_.keys, text) == 0)
            source_.keys.push_back(text);
    }

    void addSymbol(const std::string& text) {
        const Words words = marking::wordsOf(text);
        const bool isSide = words == Words{"right"} && source_.hasWord("left");
        if (words.size() != 1 || (words[0].size() == 1 && words[0] != "$") || marking::isNumeral(words[0]) ||
            (meaningOf(text) != Meaning::None && !isSide) ||
            std::ranges::count(source_.symbols, words[0]) > 0)
            return;
        source_.symbols.push_back(words[0]);
    }

    const Tree& tree_;
    Source& source_;
    std::set<RoutineId> wrappers_;
    std::map<VariableId, double> constants_;
    std::set<VariableId> changed_;  // Those that are ever worked out.
    Words assigned_;
    std::set<std::string> compared_;
    bool inComparison_ = false;
};

bool findPrint(const Block& block, int offset, PrintPlace around, PrintPlace& found) {
    for (const Stmt& stmt : block) {
        bool here = false;
        forEachExpr(stmt, [&](const Expr& expr) { here |= expr.span.start.offset == offset; });
        if (here) {
            found = around.decision < 0 ? PrintPlace{stmt.id} : around;
            return true;
        }
        if (findPrint(stmt.body, offset, {}, found)) return true;
        for (const Clause& clause : stmt.clauses) {
            const PrintPlace inner{around.decision < 0 ? stmt.id : around.decision, clause.id,
                                   std::ranges::count(clause.body, StmtKind::Assign, &Stmt::kind) > 0};
            if (findPrint(clause.body, offset, inner, found)) return true;
        }
    }
    return false;
}

}  // namespace

Source::Source(const Tree& tree) {
    const SourceReader reader(tree, *this);
}

bool Source::copiesWording(const Source& model) const {
    return !texts.empty() && std::ranges::includes(model.texts, texts) &&
           2 * texts.size() > model.texts.size();
}

bool Source::speaksOfPounds() const {
    return hasWord("pounds") ||
           std::ranges::any_of(texts, [](const std::string& text) { return text.find("£") != text.npos; });
}

const std::string* Source::sign() const {
    const auto isSign = [](const std::string& key) {
        return key.size() == 1 && marking::wordsOf(key).empty();
    };
    const auto found = std::ranges::find_if(keys, isSign);
    return found == keys.end() ? nullptr : &*found;
}

std::string opponentIn(const Source& source) {
    if (!source.hasPair("you", "win") && !source.hasPair("you", "won")) return "";
    std::set<std::string> names;
    for (const std::string& text : source.texts) {
        const Words words = marking::wordsOf(text);
        if (words.size() >= 2 && isAmong(words[1], "wins won") &&
            !isAmong(words[0],
                     "you youve i we he she they it has have who nobody noone neither both player user total "
                     "highest higher your games rounds 1 2"))
            names.insert(words[0]);
    }
    return names.size() == 1 ? *names.begin() : "";
}

PrintPlace placeOfPrint(const Tree& tree, int offset) {
    PrintPlace found;
    for (const Routine& routine : tree.routines) {
        if (findPrint(routine.body, offset, {}, found)) break;
    }
    return found;
}

std::shared_ptr<const Tree> withBranchesMarked(const Tree& tree) {
    auto marked = std::make_shared<Tree>(tree);
    const Expr mark{.kind = ExprKind::Name, .id = static_cast<int>(marked->variables.size())};
    marked->variables.push_back({.hidden = true});
    std::int64_t count = 0;
    const auto open = [&](Block& body, const Stmt& owner) {
        const std::int64_t line = body.empty() ? 0 : body[0].span.start.line;
        body.insert(body.begin(),
                    Stmt{.kind = StmtKind::Assign,
                         .id = owner.id,
                         .span = owner.span,
                         .targets = {mark},
                         .values = {Expr{.kind = ExprKind::Integer,
                                         .integer = line * kBranchBits + count++ % kBranchBits}}});
    };
    for (Routine& routine : marked->routines) {
        editStmts(routine.body, [&](Stmt& stmt) {
            if (stmt.kind == StmtKind::While) open(stmt.body, stmt);
            for (Clause& clause : stmt.clauses) open(clause.body, stmt);
        });
    }
    return marked;
}

}  // namespace arcade::tasks
