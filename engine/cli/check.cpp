// arcade check: marks files, folders of them, or an LMS's download.

#include "marking/check.h"

#include <algorithm>
#include <filesystem>

#include "classroom/gradebook.h"
#include "classroom/marks_csv.h"
#include "classroom/names.h"
#include "classroom/pages/pages.h"
#include "cli/check_json.h"
#include "cli/class_files.h"
#include "cli/class_threads.h"
#include "cli/corrections.h"
#include "cli/model_answer.h"
#include "language/outline/ticks.h"

namespace arcade::cli {
namespace {

using classroom::Row;

class ClassMarker {
public:
    // `game` is null for outlines.
    ClassMarker(const Game* game, std::vector<Correction> corrections, const Options& options)
        : options_(options), operands_(Words(options.operands).subspan(1)), room_(game) {
        byStudent_ = options.has("--students") || options.has("--gradebook") || options.has("--feedback") ||
                     std::ranges::any_of(operands_, isDownload);
        room_.decide({.guidance = {std::move(corrections)}, .anyVersion = options.has("--any-version")});
    }

    Status markAll() {
        const std::optional<std::int64_t> jobs = options_.integer("--jobs", 1024, 1, 1024);
        if (!jobs || !takeWork() || !openGradebook() || !makeFeedbackFolder()) return Status::Usage;
        if (options_.has("--json"))
            writeOutput(R"({"version":1,"game":")" + room_.task().id + R"(","results":[)");
        checkEveryRow(room_, static_cast<std::size_t>(*jobs), [&](std::size_t index) { write(index); });
        const classroom::Copies copies = byStudent_ ? classroom::findCopies(room_) : classroom::Copies{};
        if (options_.has("--json"))
            writeOutput("\n]" + (byStudent_ ? ",\"copies\":" + copiesAsJson(copies, room_.rows()) : "") +
                        "}\n");
        summarise(copies);
        if (!writeGradebook() || !writeFeedback() || unreadable_) return Status::Usage;
        return count(Verdict::Fail) > 0        ? Status::Failed
               : count(Verdict::Undecided) > 0 ? Status::Undecided
                                               : Status::Fine;
    }

private:
    static bool refuse(const std::string& message) {
        usageError(message);
        return false;
    }

    std::ptrdiff_t count(Verdict verdict) const {
        return std::ranges::count(room_.rows(), verdict, [](const Row& row) { return row.report.verdict; });
    }

    bool takeWork() {
        GivenWork work = byStudent_ ? workByStudent(operands_) : workByFile(operands_);
        for (const std::string& problem : work.problems) usageError(classroom::plainLine(problem));
        unreadable_ = !work.problems.empty();
        if (work.students.empty())
            return refuse("There are no files to mark in " + std::string(operands_[0]) + ".");
        if (byStudent_) {
            room_.admit(std::move(work.students));
        } else {
            for (classroom::Student& student : work.students) room_.append(std::move(student));
        }
        return true;
    }

    classroom::FilledGradebook filledGradebook() const {
        classroom::FilledGradebook filled =
            fillGradebook(*gradebook_, room_, options_.value("--column").value_or(""));
        if (filled.problem.empty()) return filled;
        usageError(std::string(*options_.value("--gradebook")) + ": " + classroom::plainLine(filled.problem) +
                   (filled.columns.size() > 1 ? " Name one with --column." : ""));
        return filled;
    }

    // It is tried before the marking, so that a wrong file costs no wait.
    bool openGradebook() {
        if (!options_.has("--gradebook")) return true;
        FileContents contents = readFile(*options_.value("--gradebook"), classroom::kLargestGradebook + 1);
        if (!contents.bytes) return refuse(contents.problem);
        gradebook_ = std::move(contents.bytes);
        const classroom::FilledGradebook trial = filledGradebook();
        for (const auto& [index, name] : trial.names) room_.takeFullName(index, name);
        return trial.problem.empty();
    }

    bool writeGradebook() const {
        if (!gradebook_) return true;
        const classroom::FilledGradebook filled = filledGradebook();
        if (!filled.problem.empty()) return false;
        writeOutput(filled.csv);
        writeError(filled.summary);
        for (const std::string& note : filled.notes) writeError(note);
        return true;
    }

    bool makeFeedbackFolder() const {
        const std::optional<std::string_view> folder = options_.value("--feedback");
        std::error_code error;
        if (folder) std::filesystem::create_directories(*folder, error);
        return !error ||
               refuse("Cannot make the folder " + std::string(*folder) + ": " + error.message() + ".");
    }

    bool writeFeedback() const {
        if (!options_.has("--feedback")) return true;
        const std::filesystem::path folder(*options_.value("--feedback"));
        classroom::FeedbackPages pages(room_);
        while (const std::optional<classroom::FeedbackPages::Page> page = pages.next()) {
            const std::string path = (folder / page->name).string();
            if (!writeFile(path, page->html)) return refuse("Cannot write " + path + ".");
        }
        writeError("Wrote a page for each student in " + folder.string() +
                   ". class.html there is for you alone.");
        return true;
    }

    std::vector<Advice> adviceFor(const Row& row) const {
        if (room_.task().game == nullptr || !row.work->refusal.empty()) return {};
        return adviceOn(row.work->text, row.work->language, *room_.task().game);
    }

    void write(std::size_t index) const {
        const Row& row = room_.rows()[index];
        const std::string title =
            !byStudent_ ? row.student.place
                        : row.student.name + (row.work->name.empty() ? "" : " (" + row.work->name + ")");
        const classroom::Columns columns =
            byStudent_ ? classroom::Columns::OfStudent : classroom::Columns::OfFile;
        if (options_.has("--json")) {
            writeOutput((index == 0 ? "\n" : ",\n") + rowAsJson(row, adviceFor(row), byStudent_));
        } else if (options_.has("--csv")) {
            writeOutput((index == 0 ? marksHeading(row, columns) : "") + marksLine(row, columns));
        } else if (!gradebook_) {
            writeOutput((index == 0 ? "" : "\n") + reportText(row.report, title));
            if (row.report.verdict != Verdict::Pass && !row.report.assumptions.empty() &&
                !row.report.assumptions[0].what.empty()) {
                writeOutput("\n  To correct an assumption, use the word in brackets, as in --bind " +
                            row.report.assumptions[0].what + "=NAME.\n");
            }
            writeOutput(adviceText(adviceFor(row)));
        }
        if (const std::size_t all = room_.rows().size(); all > 1)
            writeError("[" + std::to_string(index + 1) + "/" + std::to_string(all) + "] " +
                       summaryLine(row.report, title));
        for (const std::string& note : row.notes) writeError("  " + classroom::plainLine(note));
    }

    void summarise(const classroom::Copies& copies) const {
        const std::vector<Row>& rows = room_.rows();
        if (rows.size() > 1) {
            writeError(std::to_string(count(Verdict::Pass)) + " passed, " +
                       std::to_string(count(Verdict::Fail)) + " failed, " +
                       std::to_string(count(Verdict::Undecided)) + " undecided.");
        }
        if (std::ranges::any_of(rows, &Row::forOtherVersion) && !options_.has("--any-version")) {
            writeError(
                "Some work was handed in for another game or version. Give that game's folder as GAME, or "
                "add --any-version to mark it against this one.");
        }
        for (const classroom::Likeness& pair : copies.pairs)
            writeError("Worth a look: " + describe(pair, rows) + ".");
        if (copies.more > 0) writeError("There are " + std::to_string(copies.more) + " more such pairs.");
    }

    const Options& options_;
    Words operands_;
    classroom::Classroom room_;
    bool byStudent_ = false;
    bool unreadable_ = false;
    std::optional<std::string> gradebook_;
};

}  // namespace

Status checkCommand(Words words) {
    const std::optional<Options> options =
        parseOptions(words, {"--json", "--csv", "--students", "--any-version"},
                     {"--bind", "--gradebook", "--column", "--feedback", "--jobs"});
    if (!options) return Status::Usage;
    if (options->operands.size() < 2) {
        return usageError(
            "check needs a game and at least one file or folder: arcade check fruit-machine mine.py");
    }
    if (options->has("--json") && options->has("--csv"))
        return usageError("Choose --json or --csv, not both.");
    if (options->has("--gradebook") && (options->has("--json") || options->has("--csv")))
        return usageError(
            "--gradebook writes the LMS's own file to standard output, so leave out --json and --csv.");
    if (options->has("--column") && !options->has("--gradebook"))
        return usageError("--column names a column of the file that --gradebook gives.");

    if (options->operands[0] == outline::kEntryId) {
        if (options->has("--bind"))
            return usageError("An outline has no variables, so --bind does not apply.");
        return ClassMarker(nullptr, {}, *options).markAll();
    }
    const std::optional<Game> game = openGameOrModel(options->operands[0]);
    std::optional<std::vector<Correction>> corrections =
        game ? readCorrections(*options, *game) : std::nullopt;
    if (!corrections) return Status::Usage;
    Marker marker(*game);
    if (!marker.problem().empty()) return usageError(marker.problem());
    return ClassMarker(&*game, std::move(*corrections), *options).markAll();
}

}  // namespace arcade::cli
