#include "marking/task/task.h"

#include <algorithm>

#include "language/builtins.h"
#include "language/read.h"
#include "language/whole_tree.h"
#include "marking/report/prose.h"
#include "marking/report/transcript.h"
#include "marking/task/play/search.h"
#include "marking/task/study/facts.h"
#include "marking/task/study/rules.h"

namespace arcade::tasks {
namespace {

constexpr std::int64_t kGlanceWork = 150'000;
constexpr std::int64_t kStudyWork = 1'500'000;

struct Study {
    std::vector<Record> games;
    std::shared_ptr<const Diagnostic> problem;
};

// The model plays beside itself.
Study playModel(Task& task, std::int64_t work) {
    Performer& model = *task.model;
    const TaskBinding binding{.exact = true};
    Lockstep lockstep(task, model, model, binding);
    Repertoire repertoire(model, model.source);
    Search search(lockstep, repertoire, work);
    std::int64_t budget = INT64_MAX;
    while (!search.advance(budget)) {
    }
    task.samples = std::move(search.firstGames);
    task.samples.insert(task.samples.end(), search.witnesses.begin(), search.witnesses.end());
    Study study{.problem = search.modelProblem};
    for (const Script& script : task.samples)
        study.games.push_back(replay(lockstep, repertoire, script, budget));
    for (const DrawSite& site : lockstep.drawsMet) task.drawSizes.insert(site.size);
    return study;
}

Study studyWith(Task& task, const std::shared_ptr<const Tree>& tree, Alphabet alphabet, std::int64_t work) {
    std::optional<std::map<int, Question>> revisions;
    if (task.model) revisions = std::move(task.model->revisions);
    task = {.namesMatter = task.namesMatter, .loops = true};
    task.model.emplace(tree, std::move(alphabet));
    if (revisions) {
        task.model->revisions = std::move(*revisions);
        task.model->revise();
    }
    return task.model->runs() ? playModel(task, work)
                              : Study{.problem = std::make_shared<Diagnostic>(task.model->error)};
}

bool asksTwice(const Task& task, const Record& game) {
    std::set<int> sites;
    return std::ranges::any_of(game.answers, [&](const Answer& answer) {
        return answer.refused || !sites.insert(task.model->questions[answer.question].site).second;
    });
}

// The longest of the first few that end, and that are short enough to read.
std::vector<std::string> sampleGameOf(const Task& task, std::span<const Record> games) {
    constexpr std::size_t kMostTurns = 6;
    const auto merit = [&](const Record& game) {
        const bool ends = std::ranges::any_of(game.turns, &Record::Turn::last);
        const bool plain = std::ranges::none_of(
            game.answers, [](const Answer& answer) { return answer.refused || answer.number < 1.0; });
        return std::tuple(ends, game.turns.size() <= kMostTurns, plain,
                          std::min(game.turns.size(), kMostTurns));
    };
    const Record& game = *std::ranges::max_element(games, {}, merit);
    return marking::playPlainly(task.model->tree, game.offsets, game.typed).transcript;
}

// Few sample games hit a secret, and only those that do show whether a program's is one out.
void addWinningGames(Task& task) {
    Performer& model = *task.model;
    const TaskBinding binding{.exact = true};
    Lockstep lockstep(task, model, model, binding);
    Repertoire repertoire(model, model.source);
    std::int64_t budget = INT64_MAX;
    const int question = static_cast<int>(std::ranges::find(model.questions, Asks::Number, &Question::asks) -
                                          model.questions.begin());
    const std::vector<Recipe>& recipes = repertoire.at(question);
    for (int index = 0; index < std::ssize(recipes); ++index) {
        if (recipes[index].kind != Recipe::Kind::Held || recipes[index].number != 0) continue;
        // The next two recipes are for one more and one less.
        const Choice right{index, 0, question};
        const Choice above{index + 1, 0, question};
        const Choice below{index + 2, 0, question};
        const auto drawOf = [](double value) { return Choice{Choice::kDraw, value}; };
        const std::vector<Script> games{{drawOf(36), right},        {drawOf(63), right},
                                        {drawOf(4), above, right},  {drawOf(82), below, right},
                                        {drawOf(17), below, right}, {drawOf(55), above, below, right}};
        const Record game = replay(lockstep, repertoire, games[0], budget);
        if (std::ranges::none_of(game.turns, &Record::Turn::last)) continue;
        task.samples.insert(task.samples.begin() + 1, games.begin(), games.end());
        constexpr int kLongGame = 90;
        task.longGame = {drawOf(kLongGame)};
        for (int guess = 1; guess <= kLongGame; ++guess)
            task.longGame.push_back({Choice::kExactNumber, static_cast<double>(guess), question});
        return;
    }
}

// Names the branches that print, and that none of the model's games has taken. Empty if there is none.
std::string gapsIn(const Performer& model) {
    const auto prints = [](const Stmt& stmt) {
        return stmt.kind == StmtKind::Evaluate && hasTrait(stmt.values[0], BuiltinFacts::kPrints);
    };
    marking::Words lines;
    forEachStmtIn(*model.tree, [&](const Stmt& stmt) {
        for (const Clause& clause : stmt.clauses) {
            if (std::ranges::none_of(clause.body, prints)) continue;
            const auto line = static_cast<std::size_t>(clause.body[0].span.start.line);
            if (line >= model.entered.size() || !model.entered[line]) lines.push_back(std::to_string(line));
        }
    });
    if (lines.empty()) return "";
    return "No game that was tried reaches " + std::string(lines.size() == 1 ? "line " : "lines ") +
           marking::listed(lines) + " of the model, so what is printed there is not checked.";
}

std::string problemWith(const Task& task, const Study& study) {
    if (task.facts.size() > kMostFacts)
        return "The model answer tells more than " + std::to_string(kMostFacts) +
               " different things, which is the limit.";
    if (study.problem && study.problem->cause == Cause::Unsupported)
        return "The model answer cannot be run. " + located(*study.problem);
    std::map<int, bool> passed;  // By site.
    for (const Record& game : study.games) {
        for (const Answer& answer : game.answers)
            passed[task.model->questions[answer.question].site] |= !answer.refused;
    }
    if (!passed.empty() && std::ranges::none_of(passed, [](const auto& entry) { return entry.second; }))
        return "No answer that was tried gets past " +
               quoted(task.model->questions[passed.begin()->first].shown) +
               " in the model answer, so nothing after it could be checked.";
    if (std::ranges::any_of(task.rules, &Rule::isListed)) return {};
    if (study.problem)
        return "The model answer stops before it tells the player anything. " + located(*study.problem);
    return "The model answer prints nothing that depends on an answer, on chance or on a calculation, so "
           "there is "
           "nothing to compare. Does it print its result?";
}

}  // namespace

std::string_view needName(Need need) {
    constexpr std::string_view kNeeds[] = {"must", "ifTold", "ask", "never"};
    return kNeeds[static_cast<int>(need)];
}

bool Task::hasSecret() const {
    return drawsOnce && model->asks(Asks::Number);
}

int Task::scoreOf(int player) const {
    return static_cast<int>(std::ranges::find(facts, player, &Fact::player) - facts.begin());
}

int Task::ruleOn(Topic topic) const {
    const auto rule = std::ranges::find(rules, topic, &Rule::topic);
    return rule == rules.end() ? -1 : static_cast<int>(rule - rules.begin());
}

int Task::listedAs(int rule) const {
    if (rule < 0 || !rules[rule].isListed()) rule = ruleOn(Topic::Otherwise);
    if (!rules[rule].isListed()) return -1;
    return static_cast<int>(
        std::count_if(rules.begin(), rules.begin() + rule, [](const Rule& each) { return each.isListed(); }));
}

bool isTask(const Game& game) {
    return game.files.contains(kTaskFile) ||
           (game.binding[Role::Credit].empty() && game.binding[Role::HumanScore].empty());
}

std::string solutionFileFor(Language language) {
    return language == Language::Python ? "solution.py"
           : language == Language::Java ? "Main.java"
                                        : "solution.txt";
}

Task taskOf(const Game& game) {
    Task task;
    const std::shared_ptr<const Tree> tree = readProgram(game.solution, game.language).tree;
    if (tree == nullptr) return {.problem = "The game's own solution has an error."};

    // What counts as a value in a line depends on what is asked for.
    const Source source(*tree);
    Alphabet alphabet{source.symbols};
    constexpr double kKing = 13;
    alphabet.cards = source.drawn && source.drawn->lowest == 1 && source.drawn->highest == kKing &&
                     !source.hasWord("king");
    alphabet.pence = source.hasWord("pence") && !source.speaksOfPounds();
    alphabet.bits = source.hasWord("binary");
    studyWith(task, tree, alphabet, kGlanceWork);
    task.model->revise();
    const auto asks = [&](const auto& holds) { return std::ranges::any_of(task.model->questions, holds); };
    task.namesMatter =
        task.drawSizes.empty() && !asks([](const Question& question) { return question.asks > Asks::Gate; });
    alphabet.text = asks([&](const Question& question) {
        constexpr std::size_t kLetters = 26;
        return question.asks == Asks::Text || question.options.size() >= kLetters ||
               (question.asks == Asks::Name && task.namesMatter);
    });
    Study study = studyWith(task, tree, alphabet, kStudyWork);
    findFacts(task, study.games);
    if (std::ranges::none_of(task.rules, &Rule::isListed)) {
        alphabet.text = alphabet.patterns = true;
        study = studyWith(task, tree, alphabet, kStudyWork);
        findFacts(task, study.games);
    }
    task.problem = problemWith(task, study);
    if (!task.problem.empty()) return {.problem = task.problem};

    task.loops =
        std::ranges::any_of(study.games, [&](const Record& played) { return asksTwice(task, played); });
    task.drawsOnce = !task.drawSizes.empty() && std::ranges::all_of(study.games, [](const Record& played) {
        return played.turns.size() < 2 || played.turns[0].end.draws == played.offsets.size();
    });
    if (task.hasSecret()) addWinningGames(task);
    task.gap = gapsIn(*task.model);
    task.sampleGame = sampleGameOf(task, study.games);
    addRules(task, study.games);
    if (const auto file = game.files.find(kTaskFile); file != game.files.end())
        applySettings(task, file->second);
    return task;
}

}  // namespace arcade::tasks
