#include "design/skeleton.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "design/number_inputs.h"
#include "flowchart/labels.h"
#include "language/editing.h"
#include "language/outline/plan.h"
#include "language/pseudocode/editor/printer.h"
#include "language/read.h"
#include "text/utf8.h"
#include "text/word_lists.h"
#include "translate/translate.h"

namespace arcade::design {
namespace {

constexpr std::string_view kFlag = "notWrittenYet";

// How much of a plan's code a skeleton keeps.
enum class Kept : std::uint8_t { Code, Calls, Nothing };

// Writes the skeleton in pseudocode, from which the other languages are translated.
class SkeletonWriter {
public:
    SkeletonWriter(const Tree& plan, Kept kept, Language language)
        : plan_(plan), kept_(kept), language_(language) {}

    // Code may lean on what is still English, such as a variable that a sentence sets. Each line that a
    // reader or the translator objects to becomes a comment too, until they object to none.
    std::optional<std::string> write() {
        for (std::size_t before = SIZE_MAX; before != setAside_.size();) {
            before = setAside_.size();
            text_.clear();
            nodes_ = {-1};
            block(plan_.routines[kMainRoutine].body, 0);
            if (needsFlag_) {
                text_.insert(0, std::string(kFlag) +
                                    " = false  // Stands in for each loop's test until you write it.\n");
                nodes_.insert(nodes_.begin(), -1);
            }
            if (std::optional<std::string> source = inLanguage()) return source;
        }
        return std::nullopt;
    }

private:
    std::optional<std::string> inLanguage() {
        Reading reading = readProgram(text_, Language::Pseudocode);
        if (reading.tree) reading = readProgram(withNumberInputs(*reading.tree), Language::Pseudocode);
        if (!reading.tree) {
            for (const Diagnostic& slip : reading.diagnostics) setAside(slip.span.start.line);
            return std::nullopt;
        }
        if (language_ == Language::Pseudocode) return reading.tree->source;
        // The translator objects to one line at a time, and each try takes a while.
        constexpr int kMostTranslations = 12;
        if (++translations_ > kMostTranslations) return std::nullopt;
        const Translation translation = translate(reading.tree, targetOf(language_), Purpose::Starting);
        if (!translation.source) {
            setAside(translation.refusal.span.start.line);
            return std::nullopt;
        }
        reading = readProgram(*translation.source, language_);
        if (reading.tree) return translation.source;
        for (const Diagnostic& slip : reading.diagnostics) {
            const auto at = static_cast<std::size_t>(slip.span.start.line - 1);
            if (at < translation.origins.size()) setAside(translation.origins[at]);
        }
        return std::nullopt;
    }

    void setAside(int line) {
        if (static_cast<std::size_t>(line) < nodes_.size()) setAside_.insert(nodes_[line]);
    }

    void line(int depth, const std::string& words, NodeId node = -1) {
        text_.append(static_cast<std::size_t>(depth) * kIndentWidth, ' ').append(words) += '\n';
        nodes_.push_back(node);
    }

    std::string todo(const Span& span) const {
        return "// TODO: " + joined(trimmedPieces(plan_.textOf(span), '\n'), " ");
    }

    // Java rejects a loop that plainly never runs.
    std::string never() {
        needsFlag_ = language_ == Language::Java;
        return std::string(needsFlag_ ? kFlag : "false");
    }

    bool keeps(NodeId node) const { return kept_ == Kept::Code && !setAside_.contains(node); }

    // A test that is not code yet is given the answer that lets the program finish.
    void test(int depth, NodeId node, const std::string& before, const Expr& condition,
              const std::string& after) {
        const bool usable =
            (keeps(node) && !outline::isSentence(condition)) || flowchart::isAlwaysTrue(condition);
        if (usable) return line(depth, before + pseudocode::printLabel(condition) + after, node);
        const std::string words =
            outline::isSentence(condition) ? condition.operands[0].text : pseudocode::printLabel(condition);
        line(depth, before +
                        (before == "until "   ? "true"
                         : before == "while " ? never()
                                              : "false") +
                        after + "  // TODO: " + words);
    }

    void block(const Block& statements, int depth) {
        for (const Stmt& stmt : statements) {
            if (stmt.implied) continue;
            if (stmt.blankLineBefore && &stmt != statements.data()) line(0, "");
            statement(stmt, depth);
        }
    }

    void statement(const Stmt& stmt, int depth) {
        switch (stmt.kind) {
            case StmtKind::Comment: return line(depth, "// " + std::string(utf8::trimmed(stmt.text)));
            case StmtKind::If:
            case StmtKind::Switch: return choice(stmt, depth);
            case StmtKind::While:
                test(depth, stmt.id, "while ", stmt.values[0], "");
                block(stmt.body, depth + 1);
                return line(depth, "endwhile");
            case StmtKind::DoUntil:
                line(depth, "do");
                block(stmt.body, depth + 1);
                return test(depth, stmt.id, "until ", stmt.values[0], "");
            case StmtKind::For:
            case StmtKind::ForEach: return countedLoop(stmt, depth);
            case StmtKind::Define: return routine(stmt, depth);
            default: return step(stmt, depth);
        }
    }

    void step(const Stmt& stmt, int depth) {
        if (stmt.kind == StmtKind::Return && stmt.values.empty() && !inRoutine_) return line(depth, "exit()");
        const bool jumps = stmt.kind == StmtKind::Break || stmt.kind == StmtKind::Continue;
        if (jumps || (keeps(stmt.id) && !outline::isSentence(stmt)))
            return line(depth, pseudocode::printLabel(plan_, stmt), stmt.id);
        const bool calls = stmt.kind == StmtKind::Evaluate && stmt.values[0].kind == ExprKind::Call;
        if (calls && kept_ == Kept::Calls) return line(depth, stmt.values[0].text + "()");
        line(depth, todo(stmt.span));
    }

    void choice(const Stmt& stmt, int depth) {
        for (const Clause& clause : stmt.clauses) {
            const bool first = &clause == stmt.clauses.data();
            if (clause.values.empty()) {
                line(depth, first ? "if true then" : "else");
            } else {
                const Expr condition =
                    stmt.kind == StmtKind::If ? clause.values[0] : flowchart::caseTest(stmt, clause);
                test(depth, clause.id, first ? "if " : "elseif ", condition, " then");
            }
            block(clause.body, depth + 1);
        }
        if (!stmt.clauses.empty()) line(depth, "endif");
    }

    void countedLoop(const Stmt& stmt, int depth) {
        const bool counts = keeps(stmt.id) || (outline::isSentence(stmt) && stmt.kind == StmtKind::For);
        line(depth,
             counts ? pseudocode::printLabel(plan_, stmt) : "while " + never() + "  " + todo(stmt.span),
             stmt.id);
        block(stmt.body, depth + 1);
        const Expr& counter = stmt.targets[0];
        line(depth, !counts ? "endwhile" : counter.kind == ExprKind::Name ? "next " + counter.text : "next");
    }

    void routine(const Stmt& stmt, int depth) {
        const Routine& routine = plan_.routines[stmt.routine];
        const std::string kind = routine.returnsValue && kept_ == Kept::Code ? "function" : "procedure";
        if (kept_ == Kept::Nothing) {
            line(depth, todo(stmt.span));
        } else {
            const std::string heading =
                kept_ == Kept::Code ? flowchart::signature(plan_, routine) : routine.name + "()";
            line(depth, kind + " " + heading);
        }
        inRoutine_ = kept_ != Kept::Nothing;
        block(routine.body, depth + inRoutine_);
        if (std::exchange(inRoutine_, false)) line(depth, "end" + kind);
    }

    const Tree& plan_;
    Kept kept_;
    Language language_;
    bool needsFlag_ = false;
    int translations_ = 0;
    std::set<NodeId> setAside_;
    std::string text_;
    std::vector<NodeId> nodes_;  // By line.
    bool inRoutine_ = false;
};

}  // namespace

std::string skeletonOf(const Tree& plan, Language language, bool keepCode) {
    for (const Kept kept : {Kept::Code, Kept::Calls, Kept::Nothing}) {
        if (kept == Kept::Code && !keepCode) continue;
        if (std::optional<std::string> source = SkeletonWriter(plan, kept, language).write()) return *source;
    }
    return "";
}

}  // namespace arcade::design
