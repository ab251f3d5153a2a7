#include "classroom/gradebook.h"

#include <algorithm>
#include <optional>

#include "classroom/csv_sheet.h"
#include "classroom/names.h"
#include "classroom/pages/pages.h"
#include "language/decode.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::classroom {
namespace {

using Column = std::optional<std::size_t>;

// A maximum is at most a few hundred, so a comma in one can only be a decimal comma.
std::optional<double> readMaximum(std::string text) {
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = parseReal(text);
    return number && *number > 0 && *number < 1e6 ? number : std::nullopt;
}

class Filler {
public:
    Filler(std::string_view text, char separator, const Classroom& classroom)
        : sheet_(text, separator), separator_(separator), classroom_(classroom) {}

    // The headings need not be on the first line.
    bool findHeadings() {
        constexpr std::size_t kLowestHeadings = 20;
        for (; headings_ < std::min(sheet_.rowCount(), kLowestHeadings); ++headings_) {
            if ((id_ = column("identifier")) && (mark_ = column("grade"))) {
                name_ = column("full name");
                return true;
            }
            if ((id_ = column("id")) && ((name_ = column("student")) || (name_ = column("lastname")))) {
                result_.lms = Source::Canvas;
                return true;
            }
        }
        return false;
    }

    FilledGradebook fill(std::string_view wanted) {
        if (sheet_.unclosedLine() > 0) {
            result_.problem = "A quotation mark on line " + std::to_string(sheet_.unclosedLine()) +
                              " of the gradebook is never closed. Download it again.";
        } else {
            result_.problem = isMoodle() ? findMoodleColumns() : findCanvasColumn(wanted);
        }
        if (!result_.problem.empty()) return result_;
        std::vector<std::size_t> lines;
        for (std::size_t line = headings_ + 1; line < sheet_.rowCount(); ++line) {
            if (!idOn(line).empty()) lines.push_back(line);
        }
        const std::map<std::size_t, std::vector<std::size_t>> claims = match(lines);
        for (const std::size_t line : lines) {
            const auto claim = claims.find(line);
            if (claim == claims.end()) {
                tell("Nothing was handed in under these names", nameOn(line));
            } else if (claim->second.size() > 1) {
                tell("More than one submission has each of these names, so none was entered", nameOn(line));
            } else {
                const Row& row = classroom_.rows()[claim->second[0]];
                // A group keeps its own name.
                if (!isMoodle() || sameName(row.student.name, nameOn(line)))
                    result_.names[claim->second[0]] = nameOn(line);
                fillLine(line, row);
            }
            if (!result_.problem.empty()) return result_;
        }
        summarise(lines.size());
        result_.csv = sheet_.written();
        return result_;
    }

private:
    bool isMoodle() const { return result_.lms == Source::Moodle; }

    Column column(std::string_view heading) const {
        for (std::size_t at = 0; at < sheet_.widthOf(headings_); ++at) {
            if (joined(wordsOfName(sheet_.cell(headings_, at)), " ") == heading) return at;
        }
        return std::nullopt;
    }

    std::string cell(std::size_t line, Column at) const { return at ? sheet_.cell(line, *at) : ""; }

    // Moodle writes "Participant 17", and a spreadsheet may make 17.0 of Canvas's 17.
    std::string idOn(std::size_t line) const {
        std::string id = cell(line, id_);
        id.erase(std::min(id.find_first_of(".,"), id.size()));
        return id.substr(id.find_last_not_of("0123456789") + 1);
    }

    std::string nameOn(std::size_t line) const {
        const std::string first = cell(line, firstName_);
        const std::string name = cell(line, name_) + (first.empty() ? "" : ", " + first);
        return plainLine(name.empty() ? cell(line, id_) : name);
    }

    std::string findMoodleColumns() {
        maximum_ = column("maximum grade");
        comments_ = column("feedback comments");
        changeable_ = column("grade can be changed");
        group_ = column("group");
        if (maximum_) return "";
        return "This worksheet has no “Maximum Grade”, as when an assignment is graded with a scale. Set its "
               "grade "
               "type to Point, and download the worksheet again.";
    }

    // An assignment's heading ends with its number, as in "Fruit Machine (4021)".
    std::string findCanvasColumn(std::string_view wanted) {
        firstName_ = column("firstname");
        std::vector<std::size_t> fitting;
        for (std::size_t at = 0; at < sheet_.widthOf(headings_); ++at) {
            const std::string heading = sheet_.cell(headings_, at);
            const std::size_t bracket = heading.rfind('(');
            if (bracket == std::string::npos || !heading.ends_with(')')) continue;
            const std::string number = heading.substr(bracket + 1, heading.size() - bracket - 2);
            if (!parseInteger(number)) continue;
            result_.columns.push_back(heading);
            mark_ = at;
            const std::string title = joined(wordsOfName(heading.substr(0, bracket)), " ");
            const std::string sought =
                joined(wordsOfName(wanted.empty() ? classroom_.task().title : wanted), " ");
            if (wanted.empty() ? title.find(sought) != std::string::npos
                               : wanted == heading || wanted == number || title == sought)
                fitting.push_back(at);
        }
        if (result_.columns.empty())
            return "This export has no assignment's column. Publish the assignment, and export again.";
        if (fitting.size() == 1) {
            mark_ = fitting[0];
        } else if (!wanted.empty() || result_.columns.size() > 1) {
            return "Choose the column to fill in: " + joined(result_.columns, "; ") + ".";
        }
        for (std::size_t line = headings_ + 1; line < sheet_.rowCount() && idOn(line).empty(); ++line) {
            if (readMaximum(cell(line, mark_))) pointsPossible_ = cell(line, mark_);
        }
        if (!pointsPossible_.empty()) return "";
        return "The “Points Possible” row gives no points above 0 for " + cell(headings_, mark_) +
               ". Set the assignment's points, and export again.";
    }

    // Gives the rows of the class that each line is for.
    std::map<std::size_t, std::vector<std::size_t>> match(const std::vector<std::size_t>& lines) {
        std::multimap<std::string, std::size_t> byId;
        std::multimap<std::string, std::size_t> byGroup;
        std::multimap<std::string, std::size_t> byName;
        for (const std::size_t line : lines) {
            byId.emplace(idOn(line), line);
            if (group_) byGroup.emplace(comparableName(cell(line, group_)), line);
            byName.emplace(comparableName(nameOn(line)), line);
        }
        std::map<std::size_t, std::vector<std::size_t>> claims;
        for (std::size_t index = 0; index < classroom_.rows().size(); ++index) {
            const Student& student = classroom_.rows()[index].student;
            const bool fromThisLms = student.source == result_.lms;
            // Moodle names a group's folder after the group, with a number that is no participant's.
            const std::string name = comparableName(student.name);
            const bool isGroup = fromThisLms && byGroup.contains(name);
            const auto [first, last] = isGroup       ? byGroup.equal_range(name)
                                       : fromThisLms ? byId.equal_range(student.id)
                                                     : byName.equal_range(name);
            if (first == last) {
                tell("Not in the gradebook", student.name);
            } else if (!fromThisLms && std::next(first) != last) {
                tell("More than one student in the gradebook has each of these names", student.name);
            } else {
                for (auto found = first; found != last; ++found) claims[found->second].push_back(index);
            }
        }
        return claims;
    }

    void fillLine(std::size_t line, const Row& row) {
        const std::string old = cell(line, mark_);
        if (utf8::lower(cell(line, changeable_)) == "no" || utf8::lower(old) == "ex")
            return tell("Locked or excused, so left alone", nameOn(line));
        if (!row.mark)
            return tell(
                old.empty() ? "No mark yet, so left blank" : "No mark yet, so the earlier one was left",
                nameOn(line));
        const std::string maximumText = isMoodle() ? cell(line, maximum_) : pointsPossible_;
        const std::optional<double> maximum = readMaximum(maximumText);
        if (!maximum) {
            result_.problem = "The Maximum Grade of " + nameOn(line) + " is “" + plainLine(maximumText) +
                              "”, which is not a number above 0. Download the worksheet again.";
            return;
        }
        outOf_ = *maximum;
        std::string mark = formatMark(*row.mark * *maximum / 100);
        if (!old.empty() && readMaximum(old) != readMaximum(mark))
            tell("An earlier mark was replaced", nameOn(line));
        // Moodle takes a point in every language, and in English would silently drop what follows a comma.
        if (!isMoodle() && maximumText.find(',') != std::string::npos) std::ranges::replace(mark, '.', ',');
        sheet_.set(line, *mark_, mark);
        if (comments_) sheet_.set(line, *comments_, gradebookComment(cell(line, comments_), row, classroom_));
        ++filled_;
    }

    void tell(const std::string& what, const std::string& name) { told_[what].push_back(name); }

    void summarise(std::size_t students) {
        result_.summary =
            "Filled in " + std::to_string(filled_) + " of " + std::to_string(students) + " marks in " +
            (isMoodle() ? "Moodle's worksheet" : "Canvas's column " + plainLine(cell(headings_, mark_))) +
            (filled_ > 0 ? ", out of " + formatMark(outOf_) : "") + ".";
        for (const auto& [what, names] : told_)
            result_.notes.push_back(what + ": " + joined(names, "; ") + ".");
        if (!isMoodle()) return;
        if (!comments_)
            result_.notes.emplace_back(
                "It has no column for comments. Turn on the assignment's “Feedback comments”.");
        if (separator_ != ',')
            result_.notes.push_back(std::string("When you upload it, choose the separator ") +
                                    (separator_ == ';' ? "Semicolon." : "Tab."));
    }

    CsvSheet sheet_;
    char separator_;
    const Classroom& classroom_;
    std::size_t headings_ = 0;
    Column id_, name_, firstName_, group_, mark_, maximum_, changeable_, comments_;
    std::string pointsPossible_;
    double outOf_ = 0;
    int filled_ = 0;
    std::map<std::string, std::vector<std::string>> told_;
    FilledGradebook result_;
};

}  // namespace

FilledGradebook fillGradebook(std::string_view bytes, const Classroom& classroom, std::string_view column) {
    if (bytes.size() > kLargestGradebook) return {"The gradebook is over 8 MB, which is the limit."};
    if (isDocument(bytes))
        return {
            "The gradebook is a workbook or a document. Give the CSV file that the LMS made, or save it as "
            "CSV."};
    // Both LMSs expect UTF-8, whatever a spreadsheet has made of it.
    const bool isUtf8 = utf8::isValid(bytes) && bytes.find('\0') == std::string_view::npos;
    const std::string text = isUtf8 ? std::string(bytes) : "\uFEFF" + decodeSource(bytes);
    for (const char separator : {',', ';', '\t'}) {
        if (Filler filler(text, separator, classroom); filler.findHeadings()) return filler.fill(column);
    }
    return {
        "The gradebook has neither the headings of Moodle's grading worksheet (Identifier, Grade) nor those "
        "of "
        "Canvas's export (Student, ID), parted by commas, semicolons or tabs. In Moodle, take it from the "
        "assignment "
        "with “Download grading worksheet”, with your language set to English."};
}

}  // namespace arcade::classroom
