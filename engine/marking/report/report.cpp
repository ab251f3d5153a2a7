#include "marking/report/report.h"

#include <algorithm>
#include <cctype>

#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade {
namespace {

// A program's own text reaches reports in error messages, and must not steer a terminal.
std::string withoutControls(std::string_view text) {
    std::string plain = utf8::repaired(text);
    for (char& byte : plain) {
        if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') byte = ' ';
    }
    return plain;
}

std::string csvCell(std::string_view text) {
    const std::string plain = withoutControls(text);
    const std::string_view start = utf8::trimmed(plain).substr(0, 1);
    std::string cell = start.find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char byte : plain) cell.append(byte == '"' ? 2 : 1, byte);
    return cell + "\"";
}

std::string csvLine(std::vector<std::string> cells) {
    for (std::string& cell : cells) cell = csvCell(cell);
    return joined(cells, ",") + "\r\n";
}

std::string shellWord(std::string_view text) {
    const auto plain = [](char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
               std::string_view("=,._").find(byte) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, plain)) return std::string(text);
    std::string word = "'";
    for (const char byte : text) word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    return word + "'";
}

std::string assumedText(const Assumption& assumption) {
    return assumption.label + ": " + (assumption.value.empty() ? "(nothing)" : assumption.value);
}

}  // namespace

std::string_view verdictName(Verdict verdict) {
    constexpr std::string_view kNames[] = {"pass", "fail", "undecided"};
    return kNames[static_cast<int>(verdict)];
}

std::string_view ruleStateName(RuleState state) {
    constexpr std::string_view kNames[] = {"met", "broken", "not reached", "undecided"};
    return kNames[static_cast<int>(state)];
}

std::string headline(const Report& report) {
    if (!report.score) return "Undecided";
    if (report.structureOnly) {
        const auto met = std::ranges::count(report.rules, RuleState::Met, &RuleResult::state);
        return "Structure only, " + std::to_string(met) + " of " + std::to_string(report.rules.size()) +
               " ticks";
    }
    return (report.verdict == Verdict::Pass ? "Pass, " : "Fail, ") + std::to_string(*report.score) + "/100";
}

std::string summaryLine(const Report& report, std::string_view file) {
    return withoutControls(file) + ": " + headline(report);
}

std::string reportText(const Report& report, std::string_view file) {
    std::string text;
    const auto line = [&](std::size_t indent, std::string_view words) {
        text.append(indent, ' ').append(withoutControls(words)).append("\n");
    };
    const auto tell = [&](std::size_t indent, const Fault& fault) {
        for (const std::string& round : fault.before) line(indent, round);
        line(indent, fault.sentence);
    };
    line(0, summaryLine(report, file));
    if (report.fault) tell(2, *report.fault);
    if (report.question && report.score) {
        line(2, "The score depends on this. " + report.question->question);
    } else if (report.question && (!report.fault || report.fault->sentence.find(report.question->question) ==
                                                        std::string::npos)) {
        line(2, report.question->question);
    }
    for (const Doubt::Option& option :
         report.question ? report.question->options : std::vector<Doubt::Option>())
        line(4,
             option.label + ": --bind " + shellWord(option.correction.what + "=" + option.correction.value));
    if (report.fault && !report.fault->transcript.empty()) {
        text += "\n  As the player sees it:\n";
        for (const std::string& shown : report.fault->transcript) line(4, shown);
    }

    if (!report.rules.empty()) line(0, "");
    for (const RuleResult& rule : report.rules) {
        constexpr std::string_view kMarks[] = {"[ok] ", "[NO] ", "[--] ", "[??] "};
        const std::string points = std::to_string(rule.state == RuleState::Met ? rule.weight : 0);
        const std::string worth = rule.state == RuleState::Undecided ? "" : points + " of ";
        const std::string share = " (" + worth + std::to_string(rule.weight) +
                                  (rule.state == RuleState::NotReached ? ", not reached)" : ")");
        line(2, std::string(kMarks[static_cast<int>(rule.state)]) + rule.text +
                    (report.structureOnly ? "" : share));
        if (rule.fault && rule.fault->sentence != report.fault->sentence) tell(7, *rule.fault);
    }
    if (!report.covered.empty()) text += "\n  Covered: " + report.covered + "\n";
    if (!report.assumptions.empty()) text += "\n  Assumed:\n";
    for (const Assumption& assumption : report.assumptions) {
        line(4, assumedText(assumption) + (assumption.what.empty() ? "" : " [" + assumption.what + "]"));
    }
    if (!report.leftToTeacher.empty()) text += "\n  Left to the teacher:\n";
    for (const std::string& item : report.leftToTeacher) line(4, item);
    return text;
}

std::string csvHeading(const Report& report, const std::vector<std::string>& more) {
    std::vector<std::string> cells{"file", "verdict", "score", "reason"};
    for (const RuleResult& rule : report.rules) cells.push_back(rule.text);
    cells.insert(cells.end(), {"covered", "assumed"});
    cells.insert(cells.end(), more.begin(), more.end());
    // Without a byte-order mark, Excel misreads £ and €.
    return "\xEF\xBB\xBF" + csvLine(std::move(cells));
}

std::string csvRow(const Report& report, std::string_view file, const std::vector<std::string>& more) {
    std::vector<std::string> reason;
    if (report.fault) reason = report.fault->before;
    if (report.fault) reason.push_back(report.fault->sentence);
    std::vector<std::string> cells{std::string(file), std::string(verdictName(report.verdict)),
                                   report.score ? std::to_string(*report.score) : "", joined(reason, " ")};
    for (const RuleResult& rule : report.rules) cells.emplace_back(ruleStateName(rule.state));
    std::vector<std::string> assumed;
    for (const Assumption& assumption : report.assumptions) assumed.push_back(assumedText(assumption));
    cells.insert(cells.end(), {report.covered, joined(assumed, "; ")});
    cells.insert(cells.end(), more.begin(), more.end());
    return csvLine(std::move(cells));
}

}  // namespace arcade
