#include "flowchart/routine_chart.h"

#include <utility>

#include "flowchart/labels.h"
#include "flowchart/structures.h"

namespace arcade::flowchart {
namespace {

bool isAlwaysTrue(const Expr& condition) {
    return (condition.kind == ExprKind::Boolean || condition.kind == ExprKind::Integer) &&
           condition.integer != 0;
}

class RoutineDrawer {
public:
    RoutineDrawer(Drawing& drawing, const Tree& tree, RoutineId routine)
        : drawing_(drawing), tree_(tree), routine_(routine) {}

    Piece draw() {
        const Routine& routine = tree_.routines[routine_];
        const bool main = routine_ == kMainRoutine;
        const auto ending = [&](StepPart part, const Span& span, std::string text) {
            return box({Shape::Terminator, std::move(text)}, {routine.id, part}, main ? Span{} : span);
        };
        Piece whole =
            withExit(ending(StepPart::Enter, routine.span, main ? "Start" : signature(tree_, routine)));
        for (const Stmt& stmt : routine.body) drawing_.append(whole, statement(stmt), kStepGap);
        if (!whole.exits.empty()) {
            drawing_.append(whole, ending(StepPart::Leave, routine.closer, main ? "End" : "Return"),
                            kStepGap);
        }
        whole.end = drawing_.progress();
        return whole;
    }

private:
    Piece box(Label label, Step step, const Span& span) {
        return drawing_.add({.shape = label.shape,
                             .text = std::move(label.text),
                             .step = step,
                             .routine = routine_,
                             .callee = label.callee,
                             .firstLine = span.start.line,
                             .lastLine = span.end.line,
                             .depth = depth_,
                             .guard = guard_});
    }

    Piece withExit(Piece piece) {
        piece.exits = {drawing_.leave(piece.entry, Side::Bottom)};
        piece.startsPlain = piece.endsPlain = true;
        piece.end = drawing_.progress();
        return piece;
    }

    // `first` leads into the block, and must have been made just before it.
    Piece block(const Block& statements, const Piece& first = {}) {
        Piece whole{.begin = first.empty() ? drawing_.progress() : first.begin};
        drawing_.append(whole, first, kStepGap);
        ++depth_;
        for (const Stmt& stmt : statements) drawing_.append(whole, statement(stmt), kStepGap);
        --depth_;
        whole.end = drawing_.progress();
        return whole;
    }

    Piece statement(const Stmt& stmt) {
        const Progress begin = drawing_.progress();
        Piece piece = anyStatement(stmt);
        piece.begin = begin;
        piece.end = drawing_.progress();
        return piece;
    }

    Piece anyStatement(const Stmt& stmt) {
        switch (stmt.kind) {
            case StmtKind::If:
            case StmtKind::Switch: return choice(stmt);
            case StmtKind::While: return whileLoop(stmt);
            case StmtKind::DoUntil: return untilLoop(stmt);
            case StmtKind::For:
            case StmtKind::ForEach: return forLoop(stmt);
            case StmtKind::Try: return attempt(stmt);
            case StmtKind::Break:
            case StmtKind::Continue: return jump(stmt);
            case StmtKind::Assign:
            case StmtKind::Evaluate:
            case StmtKind::Return:
            case StmtKind::Pass: return simple(stmt);
            case StmtKind::Comment:
            case StmtKind::Define:
            case StmtKind::Global:
            case StmtKind::Import: break;
        }
        return {};
    }

    Piece simple(const Stmt& stmt) {
        Piece piece = box(statementLabel(tree_, stmt), {stmt.id}, stmt.implied ? Span{} : stmt.span);
        piece.startsPlain = true;
        return drawing_.box(piece.entry).shape == Shape::Terminator ? piece : withExit(piece);
    }

    Piece jump(const Stmt& stmt) {
        Piece piece = box(statementLabel(tree_, stmt), {stmt.id}, stmt.span);
        (stmt.kind == StmtKind::Break ? piece.breaks
                                      : piece.continues) = {drawing_.leave(piece.entry, Side::Right)};
        piece.firstJump = 0;
        piece.startsPlain = true;
        return piece;
    }

    Piece choice(const Stmt& stmt) {
        std::vector<Arm> arms;
        Piece otherwise;
        for (const Clause& clause : stmt.clauses) {
            if (clause.values.empty()) {
                otherwise = block(clause.body);
                continue;
            }
            const bool isCase = stmt.kind == StmtKind::Switch;
            Piece test =
                box(isCase ? caseLabel(tree_, stmt, clause) : conditionLabel(tree_, clause.values[0]),
                    {clause.id}, clause.span);
            arms.push_back({std::move(test), block(clause.body)});
        }
        return layOutChoice(drawing_, std::move(arms), std::move(otherwise));
    }

    Piece elseOfLoop(const Stmt& stmt) {
        return stmt.clauses.empty() ? Piece{} : block(stmt.clauses[0].body);
    }

    Piece whileLoop(const Stmt& stmt) {
        Loop loop;
        const Expr& condition = stmt.values[0];
        loop.test =
            box(isAlwaysTrue(condition) ? endlessLoopLabel(tree_, stmt) : conditionLabel(tree_, condition),
                {stmt.id}, stmt.span);
        loop.body = block(stmt.body);
        loop.otherwise = elseOfLoop(stmt);
        return layOutLoop(drawing_, loop);
    }

    Piece untilLoop(const Stmt& stmt) {
        const Piece body = block(stmt.body);
        const Span& span = stmt.closer.start.line > 0 ? stmt.closer : stmt.span;
        return layOutLoopUntil(drawing_, body, box(conditionLabel(tree_, stmt.values[0]), {stmt.id}, span));
    }

    Piece forLoop(const Stmt& stmt) {
        const auto part = [&](StepPart which, const Span& span) {
            return box(loopLabel(tree_, stmt, which), {stmt.id, which}, span);
        };
        Piece whole = withExit(part(StepPart::Start, stmt.span));
        const Progress begin = drawing_.progress();
        Loop loop;
        loop.test = part(StepPart::Main, stmt.span);
        if (stmt.kind == StmtKind::ForEach) {
            loop.body = block(stmt.body, withExit(part(StepPart::Next, stmt.span)));
        } else {
            loop.body = block(stmt.body);
            loop.next = withExit(part(StepPart::Next, stmt.closer.start.line > 0 ? stmt.closer : stmt.span));
        }
        loop.otherwise = elseOfLoop(stmt);
        Piece passes = layOutLoop(drawing_, loop);
        passes.begin = begin;
        passes.end = drawing_.progress();
        drawing_.append(whole, passes, kStepGap * 3 / 4);
        return whole;
    }

    Piece attempt(const Stmt& stmt) {
        const Piece word = withExit(box({Shape::Word, "try"}, {stmt.id}, stmt.span));
        const int outerGuard = std::exchange(guard_, word.entry);
        const Piece guarded = block(stmt.body, word);
        guard_ = outerGuard;

        std::vector<Piece> handlers;
        Piece otherwise;
        for (const Clause& clause : stmt.clauses) {
            if (stmt.hasElse && &clause == &stmt.clauses.back()) {
                otherwise = block(clause.body);
            } else {
                const Label label = handlerLabel(tree_, clause);
                handlers.push_back(block(clause.body, withExit(box(label, {clause.id}, clause.span))));
            }
        }
        return layOutTry(drawing_, guarded, std::move(handlers), otherwise);
    }

    Drawing& drawing_;
    const Tree& tree_;
    RoutineId routine_;
    int depth_ = 0;
    int guard_ = kNoBox;
};

}  // namespace

Piece drawRoutine(Drawing& drawing, const Tree& tree, RoutineId routine) {
    return RoutineDrawer(drawing, tree, routine).draw();
}

}  // namespace arcade::flowchart
