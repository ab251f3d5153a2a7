#include "design/gestures.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "design/draw/script.h"
#include "design/draw/stencil.h"
#include "language/editing.h"
#include "language/outline/outline.h"
#include "language/outline/plan.h"
#include "language/pseudocode/tokens/characters.h"

namespace arcade::design {
namespace {

// Stands in the text, which can hold no zero byte, at the box that the gesture is about.
constexpr std::string_view kHere("\0", 1);
constexpr std::string_view kOneStep = "    ";
constexpr const char* kLoopIsSentence = "This loop is one sentence. For more steps, add a Loop in its place.";
static_assert(kOneStep.size() == kIndentWidth);

Edit refusedEdit(std::string why) {
    return {.refusal = std::move(why)};
}

bool isCommentStmt(const Stmt& stmt) {
    return stmt.kind == StmtKind::Comment;
}

// Lines on their way into the text, with no margin.
struct Clipping {
    std::string comments;
    std::string lines;     // With kHere at the start of the first.
    std::string asElseIf;  // The same without its closer, if it is a decision that has only a Yes.
};

class TextEditor {
public:
    explicit TextEditor(const Tree& tree) : tree_(tree), script_(tree) {}

    Edit add(Slot slot, const Stencil& stencil) {
        if (!stencil.refusal.empty()) return refusedEdit(stencil.refusal);
        if (isInSentence(slot)) return refusedEdit(kLoopIsSentence);
        if (!stencil.definition.empty()) {
            script_.rows.back().text =
                "\n" + std::string(stencil.first.empty() ? kHere : "") + stencil.definition;
        }
        if (stencil.first.empty()) return finish();
        const std::string first = std::string(kHere) + stencil.first + "\n";
        Clipping clipping{.lines = first + (stencil.closer.empty() ? "" : stencil.closer + "\n")};
        if (stencil.form == Form::Decision) clipping.asElseIf = elseWord() + first;
        insert(slot, clipping);
        return finish();
    }

    Edit retype(NodeId box, std::string_view words) {
        const Extent& extent = script_.extents[box];
        if (extent.empty()) return refusedEdit("Start and End cannot be changed.");
        if (extent.routine) return retypeHeading(extent, words);
        if (extent.clause) return retypeTest(extent, words);
        const Stmt& stmt = *extent.stmt;
        const bool loop = !closerFor(tree_, stmt).empty();
        const Stencil stencil =
            loop ? stencilFor(tree_, Form::Loop, words) : stencilInPlaceOf(tree_, stmt, words);
        if (stencil.first.empty())
            return refusedEdit(stencil.refusal.empty() ? "A subroutine needs a new box." : stencil.refusal);
        Row& last = script_.rows[extent.end - 1];
        if (loop && last.offset >= 0) {
            script_.replace(stmt.closer.start.offset, stmt.closer.end.offset, stencil.closer);
        } else if (loop) {
            last.text = stencil.closer + "\n";
        } else if (!stencil.closer.empty()) {
            script_.rows[extent.end].added = withMargin(stencil.closer, last.margin);
        }
        script_.replace(stmt.span.start.offset, stmt.span.end.offset, std::string(kHere) + stencil.first);
        return finish();
    }

    Edit erase(NodeId box) {
        const Extent unit = unitOf(box);
        if (unit.empty()) return refusedEdit("Start and End cannot be deleted.");
        script_.rows[unit.first].added = kHere;
        takeOut(unit, {});
        return finish(false);
    }

    Edit carry(NodeId box, Slot slot, bool keep) {
        const Extent unit = unitOf(box);
        if (!reach(box).movable) return refusedEdit("This box cannot go anywhere else.");
        if (isInSentence(slot)) return refusedEdit(kLoopIsSentence);
        const Extent& target = script_.extents[slot.node];
        const bool within = !target.empty() && target.first >= unit.first && target.end <= unit.end;
        if (within && !keep) return refusedEdit("Choose a place outside what you are moving.");

        const std::size_t top = keep ? unit.first : topOfComments(unit);
        Clipping clipping{.comments = script_.linesOf(top, unit.first, "")};
        const Stmt& stmt = *unit.stmt;
        if (stmt.kind == StmtKind::If && (unit.clause || stmt.clauses.size() == 1)) {
            const Clause& clause = unit.clause ? *unit.clause : stmt.clauses[0];
            Script copy = script_;
            if (unit.clause) reword(copy, clause, "if ");
            const std::string branch =
                std::string(kHere) + copy.linesOf(unit.first, script_.extents[clause.id].end, "");
            clipping.asElseIf = elseWord() + branch;
            if (unit.clause) clipping.lines = branch + closerFor(tree_, stmt) + "\n";
        }
        if (clipping.lines.empty())
            clipping.lines = std::string(kHere) + script_.linesOf(unit.first, unit.end, "");
        if (!keep) {
            script_.remove(top, unit.first);
            takeOut(unit, slot);
        }
        insert(slot, clipping);
        return finish();
    }

    Edit swap(NodeId box) {
        if (!reach(box).swappable)
            return refusedEdit("Only a decision's last test can have its branches swapped.");
        const Extent& yes = script_.extents[box];
        const Clause& last = yes.stmt->clauses.back();
        const Extent& no = script_.extents[last.id];
        const std::string margin = marginInside(box);
        const std::string yesLines = script_.linesOf(yes.first + 1, yes.end, margin);
        script_.remove(yes.first + 1, yes.end);
        script_.rows[yes.first].text.insert(0, kHere);
        if (last.values.empty()) {
            script_.rows[yes.first + 1].added = script_.linesOf(no.first + 1, no.end, margin);
            script_.remove(no.first, no.end);
        }
        if (!yesLines.empty())
            script_.rows[no.end].added += script_.rows[yes.first].margin + "else\n" + yesLines;
        return finish();
    }

    Reach reach(NodeId box) const {
        const Extent unit = unitOf(box);
        if (unit.empty()) return {};
        Reach reach{.firstLine = script_.rows[unit.first].line};
        for (std::size_t at = unit.first; at < unit.end; ++at) {
            if (script_.rows[at].offset >= 0) reach.lastLine = script_.rows[at].line;
        }
        reach.movable = !unit.routine && !(unit.clause && unit.stmt->kind == StmtKind::Switch);
        const Extent& own = script_.extents[box];
        if (own.clause && own.stmt->kind == StmtKind::If)
            reach.swappable = own.clause == &own.stmt->clauses.back() || (own.clause + 1)->values.empty();
        return reach;
    }

    std::string wordsOf(NodeId box) const {
        const Extent& extent = script_.extents[box];
        if (extent.empty()) return "";
        if (extent.routine) return oneLine(extent.routine->span);
        if (extent.clause) return extent.clause->values.empty() ? "" : oneLine(valuesOf(*extent.clause));
        const Stmt& stmt = *extent.stmt;
        const bool testedBelow =
            stmt.kind == StmtKind::DoUntil && stmt.values[0].span.start.offset > stmt.span.end.offset;
        return oneLine(testedBelow ? stmt.closer : stmt.span);
    }

private:
    bool isInSentence(Slot slot) const {
        const Stmt* stmt = script_.extents[slot.node].stmt;
        return stmt && outline::isRepeatedStep(*stmt) &&
               (slot.kind == Slot::Kind::Inside || slot.node != stmt->id);
    }

    static Span valuesOf(const Clause& clause) {
        return {clause.values.front().span.start, clause.values.back().span.end};
    }

    std::string oneLine(const Span& span) const {
        const std::string_view text = tree_.textOf(span);
        std::string line;
        for (std::size_t at = 0; at < text.size(); ++at) {
            line += text[at] == '\n' ? ' ' : text[at];
            if (text[at] == '\n') at = pseudocode::skipBlanks(text, at + 1) - 1;
        }
        return line;
    }

    std::string elseWord() const { return tree_.language == Language::Outline ? "else " : "else"; }

    // Puts other words before a clause's condition.
    static void reword(Script& script, const Clause& clause, std::string_view keyword) {
        const std::size_t row = script.extents[clause.id].first;
        const std::size_t size = clause.values[0].span.start.offset - clause.span.start.offset;
        script.rows[row].text.replace(0, size, keyword);
    }

    // The first test stands for its whole decision.
    Extent unitOf(NodeId box) const {
        const Extent& extent = script_.extents[box];
        if (!extent.clause || extent.clause != extent.stmt->clauses.data()) return extent;
        return script_.extents[extent.stmt->id];
    }

    // Comments that touch a statement from above are about it, unless they head the whole text.
    std::size_t topOfComments(const Extent& unit) const {
        std::size_t top = unit.first;
        const auto isNote = [](const Row& row) {
            return row.comment && (row.text[0] == '/' || row.text[0] == '#');
        };
        while (!unit.clause && top > 0 && isNote(script_.rows[top - 1])) --top;
        return top == 0 ? unit.first : top;
    }

    // An `else` goes too, if that empties it and nothing is about to be put there.
    void takeOut(const Extent& unit, Slot destination) {
        script_.remove(unit.first, unit.end);
        if (unit.owner < 0 || unit.owner == destination.node) return;
        const Extent& owner = script_.extents[unit.owner];
        if (!owner.clause || !owner.clause->values.empty() || owner.stmt->clauses.size() == 1) return;
        const auto others = std::ranges::count_if(owner.clause->body, std::not_fn(isCommentStmt));
        const bool commented = script_.rows[owner.first].text.find_first_of("/#") != std::string::npos;
        if (others == 1 && !commented) script_.remove(owner.first, owner.first + 1);
    }

    const Block& bodyOf(const Extent& extent) const {
        return extent.routine  ? extent.routine->body
               : extent.clause ? extent.clause->body
                               : extent.stmt->body;
    }

    std::string marginInside(NodeId owner) const {
        const Extent& extent = script_.extents[owner];
        for (const Stmt& stmt : bodyOf(extent)) {
            const Extent& first = script_.extents[stmt.id];
            if (!first.empty() && !isCommentStmt(stmt)) return script_.rows[first.first].margin;
        }
        return extent.empty() ? "" : script_.rows[extent.first].margin + std::string(kOneStep);
    }

    // Under the comments that head the text, and under an outline's "Start".
    std::size_t startOfMain() const {
        std::size_t at = script_.rows[0].offset < 0 && script_.rows.size() > 1 ? 1 : 0;
        for (bool framed = false; script_.rows[at].comment; ++at) {
            const bool marked = script_.rows[at].text[0] == '/' || script_.rows[at].text[0] == '#';
            if (!marked && std::exchange(framed, true)) break;
        }
        return at;
    }

    void insert(Slot slot, const Clipping& clipping) {
        const Extent& extent = script_.extents[slot.node];
        const std::string lines = clipping.comments + clipping.lines;
        if (slot.kind == Slot::Kind::Inside) {
            script_.rows[extent.empty() ? startOfMain() : extent.first + 1].added +=
                withMargin(lines, marginInside(slot.node));
            return;
        }
        const std::string margin = script_.rows[extent.first].margin;
        std::string& added = script_.rows[extent.end].added;
        const bool inSwitch = extent.stmt->kind == StmtKind::Switch;
        if (slot.kind == Slot::Kind::After) {
            added += withMargin(lines, margin);
        } else if (!clipping.asElseIf.empty() && !inSwitch) {
            added += withMargin(clipping.comments + clipping.asElseIf, margin);
        } else {
            added += margin + (inSwitch ? "default:\n" : "else\n") +
                     withMargin(lines, margin + std::string(kOneStep));
            if (extent.clause != &extent.stmt->clauses.back()) nestLaterTests(extent);
        }
    }

    // The tests after this one become a decision of their own, inside its `else`.
    void nestLaterTests(const Extent& test) {
        const std::size_t closer = script_.extents[test.stmt->id].end - 1;
        if (!script_.rows[test.end].text.empty()) reword(script_, *(test.clause + 1), "if ");
        for (std::size_t at = test.end; at < closer; ++at) {
            Row& row = script_.rows[at];
            if (!row.text.empty()) row.text = withMargin(std::exchange(row.margin, {}) + row.text, kOneStep);
        }
        script_.rows[closer].added +=
            script_.rows[test.first].margin + std::string(kOneStep) + closerFor(tree_, *test.stmt) + "\n";
    }

    Edit retypeHeading(const Extent& extent, std::string_view words) {
        const Stencil stencil = stencilFor(tree_, Form::Subroutine, words);
        if (!stencil.first.empty() || stencil.definition.empty())
            return refusedEdit("Write a subroutine's heading like this: function settle(credit)");
        const std::size_t split = stencil.definition.find('\n');
        const Span& span = extent.routine->span;
        script_.replace(span.start.offset, span.end.offset,
                        std::string(kHere) + stencil.definition.substr(0, split));
        const Span& closer = extent.routine->closer;
        const std::string closing =
            stencil.definition.substr(split + 1, stencil.definition.size() - split - 2);
        if (closer.start.line > 0) script_.replace(closer.start.offset, closer.end.offset, closing);
        return finish();
    }

    Edit retypeTest(const Extent& extent, std::string_view words) {
        const Stencil stencil = stencilFor(tree_, Form::Decision, words);
        if (!stencil.refusal.empty()) return refusedEdit(stencil.refusal);
        std::string test = stencil.first.substr(3);
        if (test.ends_with(" then") && tree_.language != Language::Outline) test.resize(test.size() - 5);
        if (extent.stmt->kind == StmtKind::Switch && !outline::readsAsCode("case " + test))
            return refusedEdit("A case holds the values to compare with, such as: \"Bell\", \"Star\"");
        const Span span = valuesOf(*extent.clause);
        script_.replace(span.start.offset, span.end.offset, std::string(kHere) + test);
        return finish();
    }

    // Whatever went before, text that would lose the chart or the box is never given out.
    Edit finish(bool hasBox = true) const {
        Edit edit{.text = script_.text()};
        const std::size_t here = std::min(edit.text.find(kHere), edit.text.size());
        edit.line = 1 + static_cast<int>(std::count(edit.text.begin(), edit.text.begin() + here, '\n'));
        std::erase(edit.text, kHere[0]);
        const outline::Plan& plan = edit.plan = outline::readPlan(edit.text, tree_.language);
        if (!plan.tree) return refusedEdit("That would leave the chart unclear. " + plan.error->message);
        bool found = !hasBox;
        for (const Routine& routine : plan.tree->routines) {
            forEachStmt(routine.body, [&](const Stmt& stmt) {
                found = found || (stmt.span.start.line == edit.line && !isCommentStmt(stmt));
                for (const Clause& clause : stmt.clauses)
                    found = found || clause.span.start.line == edit.line;
            });
        }
        if (!found) return refusedEdit("Those words cannot stand in a box here. Try others.");
        return edit;
    }

    const Tree& tree_;
    Script script_;
};

}  // namespace

std::string whyUndrawable(const Tree& tree) {
    if (tree.language != Language::Pseudocode && tree.language != Language::Outline)
        return "A chart is drawn in pseudocode or English, not in Python or Java.";
    return tree.classes.empty() ? "" : "A program with classes can be charted, but is changed only as text.";
}

Edit addBox(const Tree& tree, Slot slot, Form form, std::string_view words) {
    return TextEditor(tree).add(slot, stencilFor(tree, form, words));
}

std::string wordsOfBox(const Tree& tree, NodeId box) {
    return TextEditor(tree).wordsOf(box);
}

Edit retypeBox(const Tree& tree, NodeId box, std::string_view words) {
    return TextEditor(tree).retype(box, words);
}

Edit deleteBox(const Tree& tree, NodeId box) {
    return TextEditor(tree).erase(box);
}

Edit moveBox(const Tree& tree, NodeId box, Slot slot) {
    return TextEditor(tree).carry(box, slot, false);
}

Edit copyBox(const Tree& tree, NodeId box, Slot slot) {
    return TextEditor(tree).carry(box, slot, true);
}

Edit swapYesAndNo(const Tree& tree, NodeId box) {
    return TextEditor(tree).swap(box);
}

Reach reachOfBox(const Tree& tree, NodeId box) {
    return TextEditor(tree).reach(box);
}

}  // namespace arcade::design
