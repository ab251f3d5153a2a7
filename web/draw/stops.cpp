#include "web/draw/stops.h"

#include <algorithm>

#include "language/outline/outline.h"

namespace arcade::draw {
namespace {

using flowchart::Slot;

// The statement, clause or subroutine that starts on a line, or else the last one above it.
NodeId nodeOnLine(const Tree& tree, int line) {
    NodeId found = tree.routines[kMainRoutine].id;
    int foundLine = 0;
    const auto offer = [&](NodeId node, const Span& span) {
        if (span.start.line > line || span.start.line < foundLine) return;
        found = node;
        foundLine = span.start.line;
    };
    for (const Routine& routine : tree.routines) {
        if (!routine.name.empty()) offer(routine.id, routine.span);
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (stmt.kind == StmtKind::Comment || stmt.kind == StmtKind::Define || stmt.implied) return;
            offer(stmt.id, stmt.span);
            for (const Clause& clause : stmt.clauses) offer(clause.id, clause.span);
        });
    }
    return found;
}

int slotBox(const flowchart::Chart& chart, Slot slot) {
    const auto box = std::ranges::find(chart.boxes, slot, &flowchart::Box::slot);
    return box == chart.boxes.end() ? flowchart::kNoBox : static_cast<int>(box - chart.boxes.begin());
}

}  // namespace

bool isStop(const flowchart::Box& box) {
    return box.slot ||
           (box.firstLine > 0 && (box.step.part == StepPart::Main || box.step.part == StepPart::Enter));
}

int nextStop(const flowchart::Chart& chart, int from, int direction, bool slotsOnly) {
    for (int at = from + direction; at >= 0 && at < static_cast<int>(chart.boxes.size()); at += direction) {
        if (slotsOnly ? static_cast<bool>(chart.boxes[at].slot) : isStop(chart.boxes[at])) return at;
    }
    return from;
}

int stopOnLine(const flowchart::Chart& chart, const Tree& tree, int line) {
    const int box = chart.boxOf({nodeOnLine(tree, line)});
    return box != flowchart::kNoBox ? box : slotFollowing(chart, tree, line);
}

int slotFollowing(const flowchart::Chart& chart, const Tree& tree, int line) {
    NodeId node = nodeOnLine(tree, line);
    // A loop that is one sentence takes no more boxes.
    bool full = false;
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            if (!outline::isRepeatedStep(stmt) || stmt.body[0].id != node) return;
            node = stmt.id;
            full = true;
        });
    }
    for (const Slot::Kind kind : {Slot::Kind::Inside, Slot::Kind::After}) {
        if (full && kind == Slot::Kind::Inside) continue;
        if (const int box = slotBox(chart, {kind, node}); box != flowchart::kNoBox) return box;
    }
    // Nothing follows a `return` or a `break`.
    const int box = std::max(0, chart.boxOf({node}));
    const int below = nextStop(chart, box, 1, true);
    return below != box ? below : nextStop(chart, box, -1, true);
}

int slotInto(const flowchart::Chart& chart, int box, bool comesRound) {
    const auto way = std::ranges::find_if(chart.edges, [&](const flowchart::Edge& edge) {
        return edge.to == box && chart.boxes[edge.from].slot && (edge.from > box) == comesRound;
    });
    return way != chart.edges.end() ? way->from : nextStop(chart, box, -1, true);
}

std::string describeStop(const flowchart::Chart& chart, int stop) {
    constexpr const char* kKinds[] = {
        "Start or end: ", "Action: ", "Decision: ", "Input or output: ", "Subroutine: ", ""};
    const flowchart::Box& box = chart.boxes[stop];
    if (!box.slot) return kKinds[static_cast<int>(box.shape)] + box.text;
    if (box.slot.kind == Slot::Kind::After) {
        // A decision's own boxes belong to its clauses, of which the first is numbered next.
        const int own = chart.boxOf({box.slot.node});
        const int before = own != flowchart::kNoBox ? own : chart.boxOf({box.slot.node + 1});
        if (before == flowchart::kNoBox) return "Add a box here";
        const bool simple = before == stop - 1 && chart.boxes[before].shape != flowchart::Shape::Decision;
        return (simple          ? "Add after "
                : own == before ? "Add after the loop "
                                : "Add after both branches of ") +
               chart.boxes[before].text;
    }
    const int owner = chart.boxOf({box.slot.node});
    const auto way = std::ranges::find(chart.edges, stop, &flowchart::Edge::to);
    if (owner != flowchart::kNoBox && (owner > stop || chart.boxes[owner].shape == flowchart::Shape::Word))
        return "Add at the start of the loop " + chart.boxes[owner].text;
    if (way == chart.edges.end()) return "Add a box here";
    const std::string& from = chart.boxes[way->from].text;
    return way->branch == flowchart::Branch::Always
               ? "Add after " + from
               : std::string("Add under ") + flowchart::branchName(way->branch) + " of " + from;
}

}  // namespace arcade::draw
