#include <algorithm>

#include "classroom/names.h"
#include "classroom/own_chart.h"
#include "classroom/pages/html.h"
#include "classroom/pages/pages.h"
#include "flowchart/svg.h"
#include "language/editing.h"
#include "language/read.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::classroom {
namespace {

// A longer program's chart is too small to read, and slow to make for a whole class.
constexpr std::size_t kLongestCharted = 40'000;

std::string toldInFull(const Fault& fault) {
    std::vector<std::string> lines = fault.before;
    lines.push_back(fault.sentence);
    return joined(lines, "\n");
}

std::string faultAndCode(const Report& report, std::string_view heading, std::string_view code,
                         Language language) {
    const std::string told =
        report.fault ? toldInFull(*report.fault) : "It matches the rules on " + report.covered;
    std::string part =
        html::labelled("p class=\"box " + std::string(verdictName(report.verdict)) + "\"", told);
    if (report.fault && !report.fault->transcript.empty()) {
        part += html::labelled("h3", "What the player sees") +
                html::labelled("pre", joined(report.fault->transcript, "\n"));
    }
    if (utf8::trimmed(code).empty()) return part;
    const int line = report.fault ? report.fault->place.line : 0;
    return part + html::labelled("h3", heading) + html::listing(code, language, {line}, "The line at fault");
}

std::string checklistTable(const Report& report) {
    constexpr std::string_view kWords[] = {"Met", "Broken", "Not reached", "Undecided"};
    std::string rows;
    for (const RuleResult& rule : report.rules) {
        const bool met = rule.state == RuleState::Met;
        const std::string look = met ? "met" : rule.state == RuleState::Broken ? "broken" : "muted";
        const std::string why =
            rule.fault ? html::labelled("p class=\"muted\"", toldInFull(*rule.fault)) : "";
        const std::string points =
            std::to_string(met ? rule.weight : 0) + "\u00A0of\u00A0" + std::to_string(rule.weight);
        rows += html::element(
            "tr", html::element("th scope=\"row\"", html::text(rule.text) + why) +
                      html::labelled("td class=\"" + look + "\"", kWords[static_cast<int>(rule.state)]) +
                      html::labelled("td", points));
    }
    return html::labelled("h3", "The rules") + html::element("table", rows);
}

std::string ownChartPart(const Row& row) {
    const std::optional<OwnChart>& own = row.checked->chart;
    if (!own) return "";
    const std::string look = own->match.differs() ? "fail" : own->match.matches() ? "pass" : "undecided";
    std::string part = html::labelled("h3", "The student's own chart") +
                       html::labelled("p class=\"box " + look + "\"", own->verdict);
    if (!own->tree || own->tree->source.size() > kLongestCharted) return part;
    if (own->match.chart.line > 0)
        part += html::listing(own->tree->source, Language::Pseudocode, {own->match.chart.line},
                              own->match.differs() ? "The first difference" : "The test to check");
    return part + html::element("div class=\"chart\" role=\"img\" aria-label=\"The student's flowchart\"",
                                flowchart::toSvg(flowchart::layOut(*own->tree)));
}

std::string withoutComments(std::string code, Language language) {
    const std::vector<Highlight> colours = highlight(code, language);
    for (auto part = colours.rbegin(); part != colours.rend(); ++part) {
        if (part->colour != Colour::Comment) continue;
        // The lines keep their numbers.
        const auto breaks = std::count(code.begin() + part->start, code.begin() + part->end, '\n');
        code.replace(part->start, part->end - part->start, breaks, '\n');
    }
    return code;
}

// Hides each word that is one of the names, or is made of them, as Canvas's "lovelaceada" is.
std::string withoutNames(std::string_view text, const std::vector<std::string>& names) {
    const auto isLetter = [](unsigned char byte) {
        return byte >= 0x80 || ((byte | 32) >= 'a' && (byte | 32) <= 'z');
    };
    std::string hidden;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        for (end = at + 1; isLetter(text[at]) && end < text.size() && isLetter(text[end]);) ++end;
        const std::string_view piece = text.substr(at, end - at);
        const std::string word = joined(wordsOfName(piece), "");
        const auto fits = [&](const std::string& name) {
            return word == name || (name.size() > 3 && word.find(name) != std::string::npos) ||
                   (word.size() > 2 && name.size() > 7 && (name.starts_with(word) || name.ends_with(word)));
        };
        hidden += word.size() > 1 && std::ranges::any_of(names, fits) ? "___" : piece;
    }
    return hidden;
}

}  // namespace

std::string findingsPart(const Row& row) {
    const Work& work = *row.work;
    const std::string part = faultAndCode(row.report, work.name, work.text, work.language);
    return (row.report.score ? part + checklistTable(row.report) : part) + ownChartPart(row);
}

std::string chartPart(const Row& row) {
    const Work& work = *row.work;
    if (!work.refusal.empty() || work.text.size() > kLongestCharted) return "";
    const Reading reading = readProgram(work.text, work.language);
    if (!reading.tree) return "";
    return html::element("div class=\"chart\" role=\"img\" aria-label=\"The program's flowchart\"",
                         flowchart::toSvg(flowchart::layOut(*reading.tree)));
}

std::string examplePart(const Row& row) {
    const Work& work = *row.work;
    const std::string typed = work.handIn && work.handIn->record ? work.handIn->record->student : "";
    const std::vector<std::string> names = wordsOfName(row.student.name + " " + row.student.id + " " + typed);
    Report report{.verdict = row.report.verdict, .fault = row.report.fault};
    if (report.fault) {
        report.fault->sentence = withoutNames(report.fault->sentence, names);
        for (std::string& line : report.fault->transcript) line = withoutNames(line, names);
    }
    return faultAndCode(report, "The program", withoutNames(withoutComments(work.text, work.language), names),
                        work.language);
}

}  // namespace arcade::classroom
