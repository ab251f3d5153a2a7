#include "marking/task/judge/coverage.h"

#include <algorithm>

#include "marking/report/prose.h"
#include "marking/task/judge/telling.h"
#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

std::string answersTried(const Question& question, Repertoire& repertoire, int index) {
    const std::vector<Recipe>& recipes = repertoire.at(index);
    Words parts;
    if (const std::optional<Range> range = Repertoire::wholeRange(question);
        range && question.asks == Asks::Number) {
        parts = {"every whole number from " + marking::plainNumber(range->lowest - 1) + " to " +
                     marking::plainNumber(range->highest + 1),
                 "some others"};
    } else if (question.asks == Asks::Number) {
        parts = {"some numbers, with those either side of each boundary"};
    } else if (question.asks == Asks::Text || question.asks == Asks::Name) {
        parts = {"some sample texts"};
    }
    for (const Recipe& recipe : recipes) {
        if (recipe.kind == Recipe::Kind::Option)
            parts.push_back(inQuotes(question.options[static_cast<std::size_t>(recipe.number)].text));
    }
    if (parts.size() >= 26) parts = {"every letter"};
    if (std::ranges::count(recipes, Recipe::Kind::Junk, &Recipe::kind) > 0)
        parts.emplace_back("one answer that is not on offer");
    return marking::listed(parts);
}

}  // namespace

std::vector<std::string> questionsOf(const Task& task) {
    Repertoire repertoire(*task.model, task.model->source);
    Words questions;
    for (int index = 0; index < std::ssize(task.model->questions); ++index) {
        const Question& question = task.model->questions[index];
        const std::string line = inQuotes(question.shown) + ": " +
                                 (task.passes(question) ? "any answer, so a program need not ask it"
                                                        : answersTried(question, repertoire, index)) +
                                 ".";
        if (std::ranges::count(questions, line) == 0) questions.push_back(line);
    }
    return questions;
}

std::string coverageOf(const Lockstep& lockstep, Repertoire& repertoire, const Search& search) {
    Words answers;
    bool sampled = false;
    for (int index = 0; index < std::ssize(lockstep.model.questions); ++index) {
        const Question& question = lockstep.model.questions[index];
        if (lockstep.passes(kModel, index)) continue;
        sampled |= question.asks != Asks::Gate && question.asks != Asks::Choice;
        const std::string tried = answersTried(question, repertoire, index);
        if (std::ranges::count(answers, tried) == 0 && answers.size() < 4) answers.push_back(tried);
    }
    const bool draws = !lockstep.task.drawSizes.empty();
    if (!draws && answers.empty()) return "its one possible run.";
    const std::string ofDraws = lockstep.thinned ? "300 values of each wide draw" : "every draw";
    const std::string every =
        answers.empty() ? ofDraws : (draws ? ofDraws + " and " : "") + "each answer listed below";
    const std::string games = grouped(search.games) + " sample games";
    std::string text = games + ".";
    if (search.complete) {
        text = every + ", from start to end" + (sampled ? ", and " + games : "") + ".";
    } else if (search.answersCovered > 0) {
        text = every + ", for " + marking::theFirst(search.answersCovered, "answer", "answers") +
               "; after that, only " + games + ".";
    }
    const std::string& gap = lockstep.task.gap;
    return text + (answers.empty() ? "" : " Answers: " + joined(answers, "; ") + ".") +
           (gap.empty() ? "" : " " + gap);
}

std::vector<Assumption> assumptionsOf(const Lockstep& lockstep) {
    const Task& task = lockstep.task;
    std::vector<Assumption> assumptions;
    for (int fact = 0; fact < std::ssize(task.facts); ++fact) {
        Words lines;
        for (std::size_t shape = 0; shape < lockstep.binding.taps.size(); ++shape) {
            if (std::ranges::count(lockstep.binding.taps[shape], fact, &Tap::fact) > 0)
                lines.push_back(inQuotes(lockstep.student.shapes[shape].blanked));
        }
        const std::string due = inQuotes(lockstep.model.shapes[task.facts[fact].shape].blanked);
        const Need need = lockstep.binding.needs[task.facts[fact].rule];
        if (task.facts[fact].remark || need == Need::Never || lines == Words{due} ||
            (lines.empty() && need == Need::Must))
            continue;
        Assumption assumption{"", "Your line for " + due,
                              lines.empty() ? "none, and none is needed" : joined(lines)};
        const auto same = [&](const Assumption& other) {
            return other.label == assumption.label && other.value == assumption.value;
        };
        if (std::ranges::none_of(assumptions, same)) assumptions.push_back(std::move(assumption));
    }
    if (lockstep.unrun)
        assumptions.push_back({"", "Not checked, as it follows the game", located(*lockstep.unrun)});
    if (!lockstep.student.logIn.answers.empty())
        assumptions.push_back({"", "The answers to your log-in", joined(lockstep.student.logIn.answers)});
    Words files;
    for (const auto& [name, text] : lockstep.student.logIn.files) files.push_back(name);
    if (!files.empty())
        assumptions.push_back({"", "Made up, to get past your log-in", marking::listed(files)});
    for (const int index : lockstep.extrasMet) {
        const Question& question = lockstep.student.questions[index];
        const auto extra = lockstep.binding.extras.find(index);
        assumptions.push_back({"answer:" + std::to_string(question.place.line),
                               "The answer to your own question " + inQuotes(question.shown),
                               extra != lockstep.binding.extras.end() ? extra->second : question.usual});
    }
    return assumptions;
}

}  // namespace arcade::tasks
