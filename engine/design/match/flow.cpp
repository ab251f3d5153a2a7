#include "design/match/flow.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "design/match/items.h"
#include "design/match/words.h"
#include "flowchart/labels.h"
#include "language/builtins.h"
#include "language/outline/plan.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

// Each call has its own copy of its subroutine, so these bound what calls within calls can multiply to.
constexpr std::size_t kMostFlowNodes = 40'000;
constexpr std::size_t kMostFlowItems = 2'000;
constexpr int kDeepestFlow = 150;

bool handlesErrors(const Tree& tree) {
    bool found = false;
    for (const Routine& routine : tree.routines)
        forEachStmt(routine.body, [&](const Stmt& stmt) { found = found || stmt.kind == StmtKind::Try; });
    return found;
}

// `__name__ == "__main__"` is read as two texts.
bool cannotFail(const Expr& test) {
    return flowchart::isAlwaysTrue(test) ||
           (test.kind == ExprKind::Binary && test.op == Operator::Equal &&
            test.operands[0].kind == ExprKind::Text && test.operands[1].kind == ExprKind::Text &&
            test.operands[0].text == test.operands[1].text);
}

// It builds backwards: each function is given the node that follows, and gives the node to start at.
class FlowBuilder {
public:
    // `chart` is null for the chart's own flow.
    FlowBuilder(const Tree& tree, const Tree* chart, const Tree& code)
        : tree_(tree), chart_(chart), items_(tree, code) {
        for (std::size_t id = 1; chart && id < chart->routines.size(); ++id) {
            if (hasSteps(chart->routines[id])) drawn_.insert(squashed(chart->routines[id].name));
        }
    }

    Flow build() {
        const Routine& main = tree_.routines[kMainRoutine];
        const auto lines =
            static_cast<int>(std::ranges::count(tree_.source, '\n')) + !tree_.source.ends_with('\n');
        const int end = node(item({main.id, nullptr, kEnding}, [&] {
            return Item{.deed = Deed::End, .label = "End", .step = {main.id, StepPart::Leave}, .line = lines};
        }));
        calls_.push_back({kMainRoutine, -1, end});
        flow_.start = block(main.body, end);
        if (!flow_.tooLarge) tidy(end);
        return std::move(flow_);
    }

private:
    static constexpr int kLink =
        -2;  // A node that only leads on, as the top of a loop does until it is built.
    enum Aspect : std::uint8_t { kWhole, kFollowed, kEnding, kAsking, kCounterStart, kCounterNext };
    using ItemKey = std::tuple<NodeId, const Expr*, Aspect>;

    struct Call {
        RoutineId routine;
        int entry;
        int returnTo;
    };
    struct Loop {
        int again;
        int after;
    };
    // A test's place in the program. `written` is null for one that is made up here, as a case's is.
    struct Site {
        Step step;
        int line;
        bool loop;
        const Expr* written;
        std::string label;               // For one that is not written.
        const Stmt* counting = nullptr;  // Its loop, if that is a `for`.
    };

    int item(const ItemKey& key, const std::function<Item()>& make) {
        const auto [entry, isNew] = known_.try_emplace(key, static_cast<int>(flow_.items.size()));
        if (isNew) flow_.items.push_back(make());
        return entry->second;
    }

    int node(int item, int next = -1, int otherwise = -1) {
        flow_.nodes.push_back({item, next, otherwise});
        flow_.tooLarge =
            flow_.tooLarge || flow_.nodes.size() > kMostFlowNodes || flow_.items.size() > kMostFlowItems;
        return static_cast<int>(flow_.nodes.size()) - 1;
    }

    int block(std::span<const Stmt> statements, int next) {
        flow_.tooLarge = flow_.tooLarge || depth_ > kDeepestFlow;
        ++depth_;
        for (std::size_t at = statements.size(); at > 0 && !flow_.tooLarge; --at)
            next = statement(statements[at - 1], next);
        --depth_;
        return next;
    }

    int statement(const Stmt& stmt, int next) {
        switch (stmt.kind) {
            case StmtKind::Assign:
            case StmtKind::Evaluate: return step(stmt, next);
            case StmtKind::Return:
                return stmt.values.empty() ? calls_.back().returnTo : step(stmt, calls_.back().returnTo);
            case StmtKind::If:
            case StmtKind::Switch: return choice(stmt, next);
            case StmtKind::While:
            case StmtKind::DoUntil:
            case StmtKind::For:
            case StmtKind::ForEach: return loop(stmt, next);
            case StmtKind::Try: return attempt(stmt, next);
            case StmtKind::Break: return loops_.empty() ? next : loops_.back().after;
            case StmtKind::Continue: return loops_.empty() ? next : loops_.back().again;
            default: return next;
        }
    }

    // In the order in which they are called.
    void findCalls(const Expr& expr, std::vector<RoutineId>& callees) const {
        for (const Expr& operand : expr.operands) findCalls(operand, callees);
        const RoutineId callee = items_.calleeOf(expr);
        const bool inProgress = std::ranges::count(calls_, callee, &Call::routine) > 0;
        if (callee >= 0 && !inProgress && hasSteps(tree_.routines[callee])) callees.push_back(callee);
    }

    bool mustFollow(RoutineId callee) const {
        const std::string name = squashed(tree_.routines[callee].name);
        return !chart_ || name == "main" || drawn_.contains(name);
    }

    int follow(RoutineId callee, int next) {
        const int entry = node(kLink);
        calls_.push_back({callee, entry, next});
        std::vector<Loop> outer = std::exchange(loops_, {});
        const int first = block(tree_.routines[callee].body, next);
        flow_.nodes[entry].next = first;
        loops_ = std::move(outer);
        calls_.pop_back();
        return entry;
    }

    // `make` gives the node for the step itself, which may have to stand for the subroutines too.
    int withCalls(const std::vector<RoutineId>& callees, const std::function<int(bool whole)>& make) {
        if (callees.empty()) return make(true);
        const bool forced = std::ranges::any_of(callees, [&](RoutineId id) { return mustFollow(id); });
        int detail = make(false);
        for (auto callee = callees.rbegin(); callee != callees.rend(); ++callee) {
            const int inside = follow(*callee, detail);
            detail =
                mustFollow(*callee) || callees.size() == 1 ? inside : node(FlowNode::kFork, detail, inside);
        }
        return forced ? detail : node(FlowNode::kFork, make(true), detail);
    }

    int step(const Stmt& stmt, int next) {
        const Expr& value = stmt.values[0];
        const auto own = [&](bool whole, int after) {
            return node(item({stmt.id, nullptr, whole ? kWhole : kFollowed},
                             [&] { return items_.ofStep(stmt, whole); }),
                        after);
        };
        if (hasTrait(value, BuiltinFacts::kEnds)) return ending(stmt);
        std::vector<RoutineId> callees;
        for (const Expr& part : stmt.values) findCalls(part, callees);
        const RoutineId called = stmt.kind == StmtKind::Evaluate ? items_.calleeOf(value) : -1;
        // A subroutine that ends by calling itself again is a loop.
        const auto again = std::ranges::find(calls_, called, &Call::routine);
        if (again != calls_.end() && again->returnTo == next) return again->entry;
        if (called < 0 || callees.empty() || callees.back() != called)
            return withCalls(callees, [&](bool whole) { return own(whole, next); });

        // The call's own box comes before the steps that it leads to.
        callees.pop_back();
        const int inside = follow(called, next);
        const int detail = withCalls(callees, [&](bool) { return own(false, inside); });
        const bool soleStep = calls_.size() == 1 && isSoleStep(stmt);
        return mustFollow(called) || soleStep ? detail : node(FlowNode::kFork, own(true, next), detail);
    }

    // A box cannot stand for the whole program.
    bool isSoleStep(const Stmt& call) const {
        bool sole = true;
        forEachStmt(tree_.routines[kMainRoutine].body, [&](const Stmt& stmt) {
            sole = sole && (&stmt == &call || stmt.kind != StmtKind::Evaluate);
        });
        return sole && loops_.empty() && depth_ <= 2 &&
               tree_.routines[items_.calleeOf(call.values[0])].parameters.empty();
    }

    int ending(const Stmt& stmt) {
        const int end = node(item({stmt.id, nullptr, kEnding}, [&] {
            return Item{.deed = Deed::End, .label = "End", .step = {stmt.id}, .line = stmt.span.start.line};
        }));
        const std::vector<Expr>& operands = stmt.values[0].operands;
        if (operands.empty() || operands[0].kind == ExprKind::Integer) return end;
        return node(item({stmt.id, nullptr, kWhole},
                         [&] {
                             Item parting = items_.ofStep(stmt, true);
                             parting.need = Need::Never;
                             return parting;
                         }),
                    end);
    }

    int test(const Expr& condition, const Site& site, int yes, int no) {
        if (cannotFail(condition)) return yes;
        std::vector<RoutineId> callees;
        findCalls(condition, callees);
        const Expr* key = site.written ? &condition : nullptr;
        int whole = withCalls(callees, [&](bool alone) {
            return node(item({site.step.node, key, alone ? kWhole : kFollowed},
                             [&] {
                                 Item made = items_.ofTest(condition, site.step, site.line, alone);
                                 made.loop = site.loop;
                                 if (site.counting) countOnly(made, *site.counting);
                                 if (!site.written) made.label = site.label;
                                 return made;
                             }),
                        yes, no);
        });
        // A chart may give a box of its own to the question or the draw that a test makes.
        bool acts = false;
        forEachExpr(condition, [&](const Expr& part) {
            acts = acts || hasTrait(part, BuiltinFacts::kAsks | BuiltinFacts::kDraws);
        });
        if (acts && !outline::isSentence(condition)) {
            whole =
                node(item({site.step.node, key, kAsking},
                          [&] {
                              Item asking = items_.ofStep(
                                  {.kind = StmtKind::Evaluate, .span = condition.span, .values = {condition}},
                                  false);
                              asking.step = site.step;
                              asking.need = Need::Never;
                              return asking;
                          }),
                     whole);
        }
        const std::optional<int> parts = site.written ? testInParts(condition, site, yes, no) : std::nullopt;
        return parts ? node(FlowNode::kFork, whole, *parts) : whole;
    }

    // `a AND b` may be drawn as two decisions.
    std::optional<int> testInParts(const Expr& condition, const Site& site, int yes, int no) {
        const std::vector<Expr>& sides = condition.operands;
        if (condition.kind == ExprKind::Unary && condition.op == Operator::Not)
            return testInParts(sides[0], site, no, yes);
        if (flow_.tooLarge || condition.kind != ExprKind::Binary) return std::nullopt;
        if (condition.op == Operator::And) return test(sides[0], site, test(sides[1], site, yes, no), no);
        if (condition.op == Operator::Or) return test(sides[0], site, yes, test(sides[1], site, yes, no));
        return std::nullopt;
    }

    int choice(const Stmt& stmt, int next) {
        int no = next;
        for (auto clause = stmt.clauses.rbegin(); clause != stmt.clauses.rend(); ++clause) {
            const int yes = block(clause->body, next);
            Site site{{clause->id}, clause->span.start.line, false, nullptr};
            if (clause->values.empty()) {
                no = yes;
            } else if (stmt.kind == StmtKind::If) {
                site.written = clause->values.data();
                no = test(clause->values[0], site, yes, no);
            } else {
                site.label = flowchart::caseLabel(tree_, stmt, *clause, flowchart::Style::AsTyped).text;
                // The subject is worked out once, however many cases there are.
                const bool first = &*clause == stmt.clauses.data();
                std::vector<Call> inProgress = calls_;
                std::vector<RoutineId> callees;
                if (!first) findCalls(stmt.values[0], callees);
                for (const RoutineId callee : callees) calls_.push_back({callee, -1, -1});
                no = test(flowchart::caseTest(stmt, *clause), site, yes, no);
                calls_ = std::move(inProgress);
            }
        }
        return no;
    }

    int loop(const Stmt& stmt, int next) {
        const int again = node(kLink);
        loops_.push_back({again, next});
        const int body = block(stmt.body, again);
        loops_.pop_back();
        const int done = stmt.clauses.empty() ? next : block(stmt.clauses[0].body, next);
        if (stmt.kind == StmtKind::For || stmt.kind == StmtKind::ForEach)
            return counting(stmt, again, body, done);
        const Expr* repeating = flowchart::repeatingTest(stmt);
        const Expr& condition = repeating ? *repeating : stmt.values[0];
        const Site site{{stmt.id}, condition.span.start.line,           true, &condition,
                        "",        stmt.text == "for" ? &stmt : nullptr};
        const bool below = stmt.kind == StmtKind::DoUntil;
        const bool until = below && !repeating;
        const int tested = test(condition, site, until ? done : body, until ? body : done);
        flow_.nodes[again].next = tested;
        return below ? body : tested;
    }

    // A chart may spell out the counter's boxes, or leave them to a "for".
    int counting(const Stmt& stmt, int again, int body, int done) {
        const auto counter = [&](StepPart part, int next) {
            return node(
                item(
                    {stmt.id, nullptr, part == StepPart::Start ? kCounterStart : kCounterNext},
                    [&] {
                        Item made{.need = Need::Never, .step = {stmt.id, part}, .line = stmt.span.start.line};
                        made.label = flowchart::loopLabel(tree_, stmt, part, flowchart::Style::AsTyped).text;
                        addTellingWords(made.gist.words,
                                        stmt.targets[0].text + (part == StepPart::Next ? " add 1" : ""));
                        return made;
                    }),
                next);
        };
        const int tested =
            node(item({stmt.id, nullptr, kWhole}, [&] { return countingTest(stmt); }), body, done);
        const int onward = counter(StepPart::Next, tested);
        flow_.nodes[again].next = onward;
        const int start = counter(StepPart::Start, tested);
        std::vector<RoutineId> callees;
        for (const Expr& value : stmt.values) findCalls(value, callees);
        return withCalls(callees, [&](bool) { return start; });
    }

    // Counting from 0 or from 1 is no slip, so a `for` is held only to how often it goes round.
    void countOnly(Item& test, const Stmt& loop) const {
        test.gist.leaves.clear();
        test.gist.times = items_.timesRound(loop);
    }

    Item countingTest(const Stmt& stmt) const {
        std::optional<Expr> test = stmt.kind == StmtKind::For ? flowchart::countingTest(stmt) : std::nullopt;
        const Expr& range = stmt.values[0];
        if (isBuiltin(range, "range") && !range.operands.empty()) {
            const bool downwards = range.operands.size() > 2 && (range.operands[2].op == Operator::Negate ||
                                                                 range.operands[2].integer < 0);
            test = {.kind = ExprKind::Binary,
                    .op = downwards ? Operator::Greater : Operator::Less,
                    .operands = {stmt.targets[0], range.operands[range.operands.size() > 1 ? 1 : 0]}};
        }
        Item made = items_.ofTest(test ? *test : range, {stmt.id}, stmt.span.start.line, false);
        if (!test) made.gist.key = "each of " + made.gist.key;
        countOnly(made, stmt);
        made.gist.sense = 0;
        made.label = trimmedPieces(tree_.textOf(stmt.span), '\n').front();
        made.loop = true;
        return made;
    }

    // Whether it went wrong is a decision, taken after the first step that reads or converts something.
    int attempt(const Stmt& stmt, int next) {
        if (const Clause* last = finallyOf(stmt)) next = block(last->body, next);
        const std::span<const Clause> handlers = handlersOf(stmt);
        const int after = elseOf(stmt) ? block(elseOf(stmt)->body, next) : next;
        const auto risky = std::ranges::find_if(stmt.body, [](const Stmt& step) {
            bool converts = false;
            forEachExpr(step, [&](const Expr& part) {
                converts = converts || (part.kind == ExprKind::Builtin &&
                                        isAmong(part.text, "int float parseWhole nextWhole nextReal"));
            });
            return converts;
        });
        const std::size_t split =
            std::min(stmt.body.size(),
                     risky == stmt.body.end() ? 1 : static_cast<std::size_t>(risky - stmt.body.begin()) + 1);
        int rest = block(std::span(stmt.body).subspan(split), after);
        for (auto handler = handlers.rbegin(); handler != handlers.rend(); ++handler) {
            const auto interrupts = [](const Expr& name) {
                return isAmong(name.text,
                               "KeyboardInterrupt EOFError InterruptedException NoSuchElementException");
            };
            if (!handler->values.empty() && std::ranges::all_of(handler->values, interrupts)) continue;
            const int failed =
                node(item({handler->id, nullptr, kWhole},
                          [&] {
                              return Item{.deed = Deed::Test,
                                          .gist = {.key = "went wrong"},
                                          .label = flowchart::handlerLabel(tree_, *handler).text,
                                          .step = {handler->id},
                                          .line = handler->span.start.line};
                          }),
                     block(handler->body, next), rest);
            rest = chart_ && !handlesErrors(*chart_) ? node(FlowNode::kFork, rest, failed) : failed;
        }
        return block(std::span(stmt.body).first(split), rest);
    }

    // Takes out the links, and marks each ring. An empty loop that never ends is an ending of a kind.
    void tidy(int end) {
        std::vector<FlowNode>& nodes = flow_.nodes;
        const auto skipLinks = [&](int& at) {
            for (std::size_t hops = 0; at >= 0 && nodes[at].item == kLink; ++hops)
                at = hops < nodes.size() ? nodes[at].next : end;
        };
        skipLinks(flow_.start);
        for (FlowNode& each : nodes) {
            skipLinks(each.next);
            skipLinks(each.otherwise);
        }
        for (const bool inDetail : {false, true}) {
            std::vector<int> walk(nodes.size(), -1);
            for (int first = 0; first < static_cast<int>(nodes.size()); ++first) {
                int at = first;
                const auto passes = [&] {
                    return nodes[at].item < 0 || flow_.items[nodes[at].item].deed < Deed::Test;
                };
                const auto onward = [&] {
                    return nodes[at].item == FlowNode::kFork && inDetail ? nodes[at].otherwise
                                                                         : nodes[at].next;
                };
                for (; at >= 0 && walk[at] < 0 && passes(); at = onward()) walk[at] = first;
                if (at < 0 || walk[at] != first) continue;
                for (std::size_t hops = 0; nodes[at].item < 0 && hops < nodes.size(); ++hops) at = onward();
                nodes[at].closesRing = true;
            }
        }
    }

    const Tree& tree_;
    const Tree* chart_;
    ItemMaker items_;
    std::set<std::string> drawn_;
    Flow flow_;
    std::map<ItemKey, int> known_;
    std::vector<Call> calls_;
    std::vector<Loop> loops_;
    int depth_ = 0;
};

}  // namespace

Flow flowOfChart(const Tree& chart, const Tree& code) {
    return FlowBuilder(chart, nullptr, code).build();
}

Flow flowOfCode(const Tree& code, const Tree& chart) {
    return FlowBuilder(code, &chart, code).build();
}

}  // namespace arcade::design
