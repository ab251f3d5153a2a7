#include "language/pseudocode/blocks/matching.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "language/limits.h"

namespace arcade::pseudocode {
namespace {

using Lines = std::vector<const Line*>;

bool belongsTo(const Line& part, const Line& header) {
    if (part.block == BlockKind::Any) return header.block != BlockKind::Do;
    return part.block == header.block;
}

bool isPart(const Line& line) {
    return line.role == Role::Branch || line.role == Role::Closer;
}

bool isRoutineHeader(const Line& line) {
    return line.role == Role::Header && line.block == BlockKind::Routine;
}

std::string placed(const Line& line) {
    return "the " + quoted(line.keyword) + " on " + lineOf(line.stmt.span);
}

// How far closers alone get.
struct Balance {
    Lines open;                    // The headers left open.
    Lines closed;                  // Those that met their closer.
    const Line* misfit = nullptr;  // The branch or closer that does not belong to the innermost.

    bool holds() const { return open.empty() && !misfit; }

    void add(const Line& line) {
        if (line.role == Role::Header && line.block != BlockKind::Routine) {
            open.push_back(&line);
        } else if (isPart(line) && (open.empty() || !belongsTo(line, *open.back()))) {
            misfit = &line;
        } else if (line.role == Role::Closer) {
            closed.push_back(open.back());
            open.pop_back();
        }
    }
};

class Matcher {
public:
    Matcher(const std::vector<Line>& lines, Language language, Report& report)
        : lines_(lines), language_(language), report_(report), endsBefore_(lines.size() + 1) {}

    std::vector<int> run() {
        for (const Line& line : lines_) {
            if (line.role != Role::Comment) code_.push_back(&line);
        }
        Lines main;
        for (std::size_t at = 0; at < code_.size() && !report_.failed();) {
            main.push_back(code_[at]);
            at = isRoutineHeader(*code_[at]) ? matchRoutine(at) : at + 1;
        }
        if (!report_.failed()) match(main, code_.size());
        return std::move(endsBefore_);
    }

private:
    struct Open {
        const Line* header;
        const Line* branch;       // Its latest branch, or else the header.
        std::optional<int> body;  // The indent of that branch's body.

        // The last block inside it that indentation ended, and the line that did.
        const Line* ended = nullptr;
        const Line* endedBy = nullptr;
    };

    int& endsBefore(const Line* line) { return endsBefore_[line ? line - lines_.data() : lines_.size()]; }
    const Line* codeAt(std::size_t at) const { return at < code_.size() ? code_[at] : nullptr; }

    std::string closerFor(const Line& header) const {
        if (header.block == BlockKind::Do) return "until and a condition";
        if (language_ == Language::Outline) return "end";
        if (header.block == BlockKind::For) return "next";
        return header.keyword == "def" ? "endfunction" : "end" + header.keyword;
    }

    void neverClosed(const Line& header, const Line* before = nullptr) {
        if (language_ == Language::Outline && header.block != BlockKind::Do) {
            return report_.error(header.stmt.span,
                                 "It is not clear which steps belong to this " + quoted(header.keyword) + ".",
                                 "Put them on the lines below it, indented, or put end after the last one.");
        }
        const std::string where =
            " after its last line" + (before ? ", somewhere above " + lineOf(before->stmt.span) : "");
        report_.error(header.stmt.span, "This " + quoted(header.keyword) + " is never closed.",
                      "Add " + closerFor(header) + where +
                          (header.block == BlockKind::Do ? "." : ", or indent the lines that belong to it."));
    }

    void stray(const Line& part) {
        constexpr const char* kHeaders[] = {"block",  "\"if\"",  "\"switch\"", "\"while\"",
                                            "\"do\"", "\"for\"", "subroutine"};
        const std::string message = "This " + quoted(part.keyword) + " has no open " +
                                    kHeaders[static_cast<int>(part.block)] + " to belong to.";
        if (!open_.empty() && part.role == Role::Closer && open_.back().header->indent == part.indent) {
            const Line& header = *open_.back().header;
            return report_.error(part.stmt.span, message,
                                 "To close " + placed(header) + ", write " + closerFor(header) + ".");
        }
        if (!open_.empty() && part.keyword == "else" && open_.back().header->block == BlockKind::Switch) {
            return report_.error(part.stmt.span, message, "In a switch, write default: instead.");
        }
        report_.error(part.stmt.span, message,
                      part.role == Role::Closer
                          ? "Remove it, or check the lines above for one closer too many."
                          : "Check whether that block was closed too early.");
    }

    // The subroutine's own closer, if it comes before the next subroutine.
    std::optional<std::size_t> findRoutineCloser(std::size_t header) const {
        Balance balance;
        std::optional<std::size_t> bareEnd;
        for (std::size_t at = header + 1; at < code_.size() && !isRoutineHeader(*code_[at]); ++at) {
            const Line& line = *code_[at];
            if (line.role == Role::Closer && line.block == BlockKind::Routine) return at;
            if (balance.misfit) continue;
            balance.add(line);
            if (balance.misfit && line.block == BlockKind::Any && balance.open.empty()) bareEnd = at;
        }
        return bareEnd;
    }

    // Where a subroutine with no closer of its own kind ends, going by indentation.
    std::size_t findRoutineEnd(std::size_t header, bool& closed) {
        const Line& first = *code_[header];
        const Line* body = codeAt(header + 1);
        if (!body || body->indent <= first.indent) neverClosed(first);
        std::size_t at = header + 1;
        for (; at < code_.size() && !report_.failed(); ++at) {
            const Line& line = *code_[at];
            closed = line.role == Role::Closer && line.block == BlockKind::Any &&
                     line.indent - first.indent < body->indent - line.indent;
            if (closed) break;
            if (line.indent < body->indent && !isPart(line)) {
                warnIfBetween(line, first);
                break;
            }
            if (isRoutineHeader(line)) {
                report_.error(line.stmt.span, "A subroutine cannot be inside another.",
                              "Close " + placed(first) + " first, or move this one out of it.");
            }
        }
        return at;
    }

    // Returns the place of the first line after the subroutine.
    std::size_t matchRoutine(std::size_t header) {
        const std::optional<std::size_t> closer = findRoutineCloser(header);
        bool closed = closer.has_value();
        const std::size_t end = closer ? *closer : findRoutineEnd(header, closed);
        if (report_.failed()) return end;
        match(Lines(code_.begin() + header + 1, code_.begin() + end), end);
        if (!closed) ++endsBefore(codeAt(end));
        return end + closed;
    }

    // `lines` are one subroutine's, or the main program's; `after` is the place of the line that follows.
    void match(const Lines& lines, std::size_t after) {
        balance_ = {};
        for (const Line* line : lines) {
            if (!balance_.misfit) balance_.add(*line);
        }
        if (balance_.holds()) return;

        outside_ = {};
        open_.clear();
        for (const Line* line : lines) {
            isPart(*line) ? placePart(*line) : placeStatement(*line);
            if (report_.failed()) return;
        }
        while (!open_.empty() && !report_.failed()) endInnermost(codeAt(after));
    }

    // Indentation cannot say where this block ends. Closers may show better which block is at fault.
    void bodyNotIndented(const Open& block) {
        const bool hadCloser = std::ranges::find(balance_.closed, block.header) != balance_.closed.end();
        const Line* misfit = balance_.misfit;
        const auto fits = [&](const Line* header) { return belongsTo(*misfit, *header); };
        if (misfit && std::ranges::none_of(balance_.open, fits) && (hadCloser || !balance_.open.empty())) {
            open_.clear();
            if (!balance_.open.empty()) open_.push_back({balance_.open.back()});
            return stray(*misfit);
        }
        const bool outer = std::ranges::find(balance_.open, block.header) != balance_.open.end();
        if (hadCloser || (misfit && outer)) return neverClosed(*balance_.open.back(), misfit);
        neverClosed(*block.header);
    }

    void endInnermost(const Line* before) {
        const Open block = open_.back();
        if (block.header->block == BlockKind::Do) return neverClosed(*block.header);
        if (!block.body) return bodyNotIndented(block);
        open_.pop_back();
        ++endsBefore(before);
        Open& outer = open_.empty() ? outside_ : open_.back();
        outer.ended = block.header;
        outer.endedBy = before;
    }

    void warnIfBetween(const Line& line, const Line& header) {
        if (line.indent <= header.indent) return;
        report_.warning(line.stmt.span,
                        "This line is read as coming after " + placed(header) + ", not inside it.",
                        "Line it up with that line, or with the lines inside it.");
    }

    void placeStatement(const Line& line) {
        if (!open_.empty() && !open_.back().body) {
            if (line.indent <= open_.back().branch->indent) return bodyNotIndented(open_.back());
            open_.back().body = line.indent;
        }
        const Line* ended = nullptr;
        while (!open_.empty() && line.indent < open_.back().body.value_or(0) && !report_.failed()) {
            ended = open_.back().header;
            endInnermost(&line);
        }
        if (ended && ended->block != BlockKind::Switch) warnIfBetween(line, *ended);
        if (line.role != Role::Header || line.block == BlockKind::Routine) return;
        open_.push_back({&line, &line});
        if (open_.size() > kMaxBlockDepth) reportTooDeep(line, report_);
    }

    void placePart(const Line& part) {
        const auto distance = [&](const Line* header) { return std::abs(header->indent - part.indent); };
        const Line* nearest = nullptr;
        const Line* tied = nullptr;
        for (const Open& block : open_) {
            if (!belongsTo(part, *block.header)) continue;
            // A `case` is usually indented under its `switch`, so it goes with the last one that is not to
            // its right.
            const bool isCase = part.role == Role::Branch && part.block == BlockKind::Switch;
            if (!nearest ||
                (isCase ? block.header->indent <= part.indent : distance(block.header) < distance(nearest))) {
                nearest = block.header;
                tied = nullptr;
            } else if (!isCase && distance(block.header) == distance(nearest)) {
                tied = block.header;
            }
        }
        if (endedTooSoon(part, nearest)) return;
        if (!nearest) return stray(part);
        if (!tied && part.keyword == "else" && distance(nearest) > 0) tied = loopAtIndent(part.indent);
        if (tied) {
            return report_.error(part.stmt.span,
                                 "This " + quoted(part.keyword) + " could belong to " + placed(*nearest) +
                                     " or to " + placed(*tied) + ".",
                                 "Line it up with the one that you mean.");
        }
        while (open_.back().header != nearest && !report_.failed()) endInnermost(&part);
        if (part.role == Role::Closer) {
            open_.pop_back();
        } else {
            open_.back() = {open_.back().header, &part};
        }
    }

    // Python allows a loop an `else`.
    const Line* loopAtIndent(int indent) const {
        for (const Open& block : open_) {
            const bool loop =
                block.header->block == BlockKind::While || block.header->block == BlockKind::For;
            if (loop && block.header->indent == indent) return block.header;
        }
        return nullptr;
    }

    // Reports a branch or closer that stands nearest to a block which indentation has already ended.
    bool endedTooSoon(const Line& part, const Line* nearest) {
        const Open& outer = open_.empty() ? outside_ : open_.back();
        if (!outer.ended || !outer.endedBy || !belongsTo(part, *outer.ended)) return false;
        const int distance = std::abs(outer.ended->indent - part.indent);
        if (nearest ? distance >= std::abs(nearest->indent - part.indent) : distance > 0) return false;
        if (nearest && part.role == Role::Branch && part.block == BlockKind::Switch) return false;
        report_.error(part.stmt.span,
                      "This " + quoted(part.keyword) + " lines up with " + placed(*outer.ended) +
                          ", but that ended at " + lineOf(outer.endedBy->stmt.span) +
                          ", which is not indented under it.",
                      "Indent the lines that belong to it, or give every block its closer.");
        return true;
    }

    const std::vector<Line>& lines_;
    Language language_;
    Report& report_;
    std::vector<int> endsBefore_;
    Lines code_;  // All but comments.
    Balance balance_;
    std::vector<Open> open_;
    Open outside_{};
};

}  // namespace

void reportTooDeep(const Line& header, Report& report) {
    report.error(
        header.stmt.span,
        "There are too many blocks inside one another: the limit is " + std::to_string(kMaxBlockDepth) + ".",
        "Use elseif for a run of choices, or move some into a subroutine.", Cause::Limit);
}

std::vector<int> matchBlocks(const std::vector<Line>& lines, Language language, Report& report) {
    return Matcher(lines, language, report).run();
}

}  // namespace arcade::pseudocode
