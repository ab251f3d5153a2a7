#include "classroom/work.h"

#include <algorithm>
#include <tuple>

#include "classroom/names.h"
#include "classroom/own_chart.h"
#include "language/decode.h"
#include "language/java/files.h"
#include "language/outline/ticks.h"
#include "language/read.h"
#include "marking/check.h"
#include "marking/quests.h"
#include "packaging/package.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::classroom {
namespace {

bool mayBeProgram(const HandedFile& file) {
    return file.text && !file.isReceipt && !file.isExtra();
}

bool isJavaPart(const HandedFile& file) {
    return mayBeProgram(file) && endingOf(file.name) == "java";
}

bool hasJavaMain(const HandedFile& file) {
    return file.text->find("void main") != std::string::npos;
}

Submission submissionOfFile(const HandedFile& file) {
    return submissionOf(endingOf(file.name) == "ipynb" ? file.name + ".py" : file.name, *file.text);
}

struct Candidate {
    const HandedFile* file = nullptr;
    Submission submission;
    bool isRecorded = false;  // Hand in says that it is the one to mark.
};

// The greatest is marked. What is no program at all still has a rank, so that the likeliest gives the reason.
auto rankOf(const Candidate& candidate, const Task& task) {
    const HandedFile& file = *candidate.file;
    const std::string text = utf8::lower(decodeSource(*file.text));
    const auto mentions = [&](std::string_view words) {
        return std::ranges::any_of(piecesOf(words),
                                   [&](auto word) { return text.find(word) != std::string::npos; });
    };
    const std::string ending = endingOf(file.name);
    const bool isCode =
        isAmong(ending, "py ipynb java") || candidate.submission.language != Language::Pseudocode;
    const bool isRead = candidate.submission.refusal.empty();
    const bool isStarter = std::ranges::any_of(task.starters, [&](const Task::Text& starter) {
        return utf8::trimmed(starter.text) == utf8::trimmed(*file.text);
    });
    const bool isNote = isAmong(ending, "md json xml csv iml") || utf8::trimmed(text).empty();
    const int playing =
        task.game == nullptr ? 0 : mentions("input scanner readline") + mentions("rand choice");
    const bool isDraft = std::ranges::any_of(wordsOfName(file.name), [](const std::string& word) {
        return isAmong(word, "old draft backup test tests plan readme");
    });
    const bool isMain = ending != "java" || hasJavaMain(file);
    return std::tuple(!isNote && (isRead || isCode), file.attempt, candidate.isRecorded, !isStarter, isMain,
                      playing, !isDraft, isCode, isRead, !isNote, text.size());
}

// Adds the files of the classes that the program names. Canvas renames a second upload of Reel.java
// Reel-1.java.
void joinJavaProject(const Student& student, const HandedFile& main, Work& work) {
    const auto nearness = [&](const HandedFile* file) {
        const auto shared = std::ranges::mismatch(file->path, main.path).in1 - file->path.begin();
        return std::pair(file->attempt, shared);
    };
    const auto open = [&](const std::string& name) -> std::optional<std::string> {
        const HandedFile* best = nullptr;
        for (const HandedFile& file : student.files) {
            const std::string_view stem = stemOf(file.name);
            if (!isJavaPart(file) || stem.substr(0, stem.find_first_of("-( ")) != stemOf(name)) continue;
            if (best == nullptr || nearness(&file) > nearness(best)) best = &file;
        }
        if (best == nullptr || std::ranges::count(work.parts, best->path) > 0) return std::nullopt;
        work.parts.push_back(best->path);
        return best->text;
    };
    work.text = java::joinFiles(java::withFilesNamed({std::string(baseName(main.name)), work.text}, open));
}

std::string whyNoProgram(const Student& student) {
    std::vector<std::string> names;
    for (const HandedFile& file : student.files) {
        if (!file.problem.empty()) return (student.files.size() > 1 ? file.name + ": " : "") + file.problem;
        if (!file.isReceipt && !file.isExtra()) names.emplace_back(baseName(file.name));
    }
    if (names.empty()) return "Nothing was handed in.";
    constexpr std::size_t kMostNamed = 5;
    const bool more = names.size() > kMostNamed;
    names.resize(std::min(names.size(), kMostNamed));
    return "No program was handed in, only " + joined(names) + (more ? " and others" : "") +
           ". Ask for it as plain text, or as a Hand in zip.";
}

}  // namespace

Task::Task(const Game* game) : game(game), id(outline::kEntryId), title("Everyday Algorithm") {
    if (game == nullptr) return;
    id = game->id;
    title = game->title;
    rules = rulesVersion(*game);
    const Quests quests = questsOf(*game);
    starters = {{quests.pseudocodeStarter, Language::Pseudocode},
                {quests.pythonStarter, Language::Python},
                {quests.javaStarter, Language::Java}};
}

std::vector<const HandedFile*> attachmentsOf(const Student& student, const Work& work) {
    std::vector<const HandedFile*> attachments;
    for (const HandedFile& file : student.files) {
        const bool isRecord = file.isExtra() && baseName(file.name) == kRecordFile;
        if (!isRecord && std::ranges::count(work.parts, file.path) == 0) attachments.push_back(&file);
    }
    return attachments;
}

bool startsProgram(const HandedFile& file) {
    if (!mayBeProgram(file)) return false;
    return isJavaPart(file) ? hasJavaMain(file) : submissionOfFile(file).refusal.empty();
}

Work pickWork(const Student& student, const Task& task, std::string_view chosen) {
    // Each is read several times over, and no student writes this many.
    constexpr std::size_t kMostCandidates = 60;
    const std::vector<FoundHandIn> handIns = handInsAmong(student.files);
    std::vector<Candidate> candidates;
    for (const HandedFile& file : student.files) {
        if (!mayBeProgram(file) || candidates.size() == kMostCandidates) continue;
        Submission submission = submissionOfFile(file);
        if (task.game == nullptr && (submission.refusal.empty() || submission.isText))
            submission = {Language::Outline};
        const bool isRecorded = std::ranges::any_of(handIns, [&](const FoundHandIn& handIn) {
            return handIn.record && !handIn.record->programs.empty() &&
                   file.path == handIn.folder + handIn.record->programs[0];
        });
        candidates.push_back({&file, std::move(submission), isRecorded});
    }
    if (candidates.empty()) return {.path = student.place, .refusal = whyNoProgram(student)};

    auto best = std::ranges::find(candidates, chosen, [](const Candidate& one) { return one.file->name; });
    if (best == candidates.end())
        best =
            std::ranges::max_element(candidates, {}, [&](const Candidate& one) { return rankOf(one, task); });
    const HandedFile& file = *best->file;
    Work work{
        file.path,  file.name, decodeSource(*file.text), best->submission.language, best->submission.refusal,
        {file.path}};
    if (work.language == Language::Java) joinJavaProject(student, file, work);
    work.isJoined = file.isJoined || work.parts.size() > 1;
    // A note beside a file that could not be read is not what the student meant to hand in.
    const auto isUnread = [](const HandedFile& other) { return !other.problem.empty(); };
    if (!work.refusal.empty() && std::ranges::any_of(student.files, isUnread))
        work.refusal = whyNoProgram(student);
    for (const Candidate& other : candidates) {
        const bool isProgram =
            isJavaPart(*other.file) ? hasJavaMain(*other.file) : other.submission.refusal.empty();
        if (isProgram && std::ranges::count(work.parts, other.file->path) == 0)
            work.others.push_back(other.file->name);
    }
    for (const FoundHandIn& handIn : handIns) {
        if (file.path == handIn.folder + std::string(baseName(file.path))) work.handIn = handIn;
    }
    if (!work.handIn) return work;
    const std::string chart =
        work.handIn->folder + std::string(packaging::kHandInExtras) + "/" + std::string(kChartFile);
    const auto drawn = std::ranges::find(student.files, chart, &HandedFile::path);
    if (drawn != student.files.end()) work.chart = drawn->text;
    return work;
}

}  // namespace arcade::classroom
