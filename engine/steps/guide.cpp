#include "steps/guide.h"

#include <algorithm>

#include "games/json_fields.h"
#include "language/decode.h"
#include "language/limits.h"
#include "language/read.h"
#include "marking/quests.h"
#include "steps/later_files.h"
#include "steps/sections.h"
#include "text/word_lists.h"

namespace arcade::steps {
namespace {

constexpr int kStepsVersion = 1;
constexpr std::size_t kMostSteps = 24;
constexpr std::size_t kMostInList = 12;
constexpr std::pair<std::string_view, Language> kLanguageFields[] = {
    {"pseudocode", Language::Pseudocode}, {"python", Language::Python}, {"java", Language::Java}};

using Figures = std::map<std::string, std::string>;

std::string filledIn(std::string text, const Figures& figures) {
    for (const auto& [name, value] : figures) {
        const std::string gap = "{" + name + "}";
        for (std::size_t at = text.find(gap); at != text.npos; at = text.find(gap, at + value.size()))
            text.replace(at, gap.size(), value);
    }
    return text;
}

// As steps.json refers to it: "pays 3 Bell".
std::string keyOf(const ChecklistRule& rule) {
    return rule.check + (rule.count > 0 ? " " + std::to_string(rule.count) : "") +
           (rule.symbols.empty() ? "" : " " + joined(rule.symbols, " "));
}

const JsonField& shippedIdeas() {
    static const JsonField ideas = JsonField::parse(laterFile("steps/ideas.json").value_or(""));
    return ideas;
}

Idea readIdea(const JsonField& field) {
    field.allowOnly({"text", "pseudocode", "python", "java"});
    Idea idea{field["text"].text()};
    for (const auto& [name, language] : kLanguageFields) idea.examples[language] = field[name].text("");
    return idea;
}

std::optional<Idea> ideaCalled(std::string_view name) {
    const JsonField field = shippedIdeas()["ideas"][name];
    return field.exists() ? std::optional(readIdea(field)) : std::nullopt;
}

}  // namespace

class Guide::Reader {
public:
    explicit Reader(Guide& guide) : guide_(guide), game_(guide.game()) {}

    void readFile(std::string_view bytes) {
        if (bytes.size() > kMaxSourceBytes) {
            guide_.problem_ = "steps.json is too large.";
            return;
        }
        const JsonField root = JsonField::parse(decodeSource(bytes));
        if (root["version"].integer(1, INT32_MAX) > kStepsVersion)
            root["version"].reject("says that this file was made for a later Glass Arcade.",
                                   "Update to open it.");
        root.allowOnly({"version", "steps", "plainBugs"});
        for (const JsonField& field : root["steps"].items(kMostSteps)) {
            if (std::optional<BuildStep> step = readStep(field)) guide_.steps_.push_back(std::move(*step));
        }
        if (!root.error()) return;
        guide_.problem_ = describe(*root.error(), "steps.json");
        guide_.steps_.clear();
    }

    void addRule(std::size_t index, const std::string& text) {
        BuildStep step{.id = "rule-" + std::to_string(index + 1), .title = text, .rules = {index}};
        if (guide_.solution_ && index < game_.checklist.size()) {
            step.idea = ideaCalled(shippedIdeas()["checks"][game_.checklist[index].check].text(""));
            findReels(step);
        }
        guide_.steps_.push_back(std::move(step));
    }

private:
    std::optional<BuildStep> readStep(const JsonField& field) {
        field.allowOnly({"id", "title", "goal", "ownGoal", "rules", "shows", "pays", "picks", "counts",
                         "refusesBlank", "plays", "section", "idea", "tip", "pseudocode", "python", "java"});
        BuildStep step{.id = field["id"].text(), .section = field["section"].text("")};
        if (step.id.empty() ||
            step.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != step.id.npos)
            field["id"].reject("must be made of small letters, digits and dashes.");
        if (std::ranges::count(guide_.steps_, step.id, &BuildStep::id) > 0)
            field["id"].reject("is the id of an earlier step.");
        const std::vector<std::string> keys = field["rules"].texts(kMostInList);
        const bool judged = !keys.empty() || field["plays"].exists();
        if (!judged) field["rules"].reject("must name at least one rule of the checklist.");
        for (const std::string& key : keys) {
            const auto rule = std::ranges::find(game_.checklist, key, keyOf);
            if (rule != game_.checklist.end()) step.rules.push_back(rule - game_.checklist.begin());
        }
        if (!judged || step.rules.size() < keys.size() || !readTrial(field, step.trial)) return std::nullopt;
        findReels(step);

        const Figures figures = figuresOf(step);
        step.title = filledIn(field["title"].text(), figures);
        step.goal = filledIn(field["goal"].text(), figures);
        step.ownGoal = filledIn(field["ownGoal"].text(""), figures);
        step.tip = filledIn(field["tip"].text(""), figures);
        if (field["idea"].isObject()) {
            step.idea = readIdea(field["idea"]);
        } else if (field["idea"].exists()) {
            step.idea = ideaCalled(field["idea"].text());
            if (!step.idea)
                field["idea"].reject("is not the name of an idea.", "Write the idea out in its place.");
        }
        for (const auto& [name, language] : kLanguageFields) {
            if (field[name].exists()) step.cards[language] = readCards(field[name], step, language, figures);
        }
        rehearseSoFar(step);
        return step;
    }

    void rehearseSoFar(BuildStep& step) {
        if (step.trial.rehearsals.empty()) return;
        if (starter_.empty()) built_ = starter_ = questsOf(game_).pseudocodeStarter;
        built_ = withStepWritten(built_, Language::Pseudocode, step, starter_).value_or("");
        for (Rehearsal& rehearsal : step.trial.rehearsals) {
            if (!rehearsal.soFar || built_.empty()) continue;
            const std::shared_ptr<const Tree> tree = readProgram(built_, Language::Pseudocode).tree;
            if (!tree) return;
            const Tester own(game_, tree, Binding{});
            if (own.code()) rehearsal.dueSoFar = perform(own, rehearsal);
        }
    }

    // False if it is about symbols that this game does not have.
    bool readTrial(const JsonField& field, Trial& trial) {
        using Kind = Trial::Kind;
        if (field["plays"].exists()) return readRehearsals(field["plays"], trial);
        trial.kind = field["shows"].exists()        ? Kind::Shows
                     : field["pays"].exists()       ? Kind::Pays
                     : field["picks"].exists()      ? Kind::Picks
                     : field["counts"].exists()     ? Kind::Counts
                     : field["refusesBlank"].flag() ? Kind::RefusesBlank
                                                    : Kind::None;
        if (trial.kind != Kind::None && !guide_.solution_) return false;
        trial.count = static_cast<int>(field["shows"].integer(1, kMaxReels, 0));
        for (const std::string& text :
             field[trial.kind == Kind::Pays ? "pays" : "picks"].texts(kMostInList)) {
            const std::optional<Scene> scene = readScene(text, game_);
            if (!scene) return false;
            trial.scenes.push_back(*scene);
        }
        for (const std::string& name : field["counts"].texts(kMostInList))
            trial.moves.push_back(symbolCalled(name, game_));
        return trial.count <= guide_.exercise_.width && std::ranges::count(trial.moves, kNoSymbol) == 0;
    }

    bool readRehearsals(const JsonField& field, Trial& trial) {
        if (!model_) {
            const std::shared_ptr<const Tree> tree = readProgram(game_.solution, game_.language).tree;
            if (!tree) return false;
            model_.emplace(game_, tree, Binding{});
        }
        if (!model_->code()) return false;
        trial.kind = Trial::Kind::Plays;
        for (const JsonField& each : field.items(kMostInList))
            trial.rehearsals.push_back(readRehearsal(each, *model_));
        if (trial.rehearsals.empty()) field.reject("must hold at least one play.");
        return !trial.rehearsals.empty();
    }

    void findReels(BuildStep& step) const {
        const bool draws = guide_.solution_ && !step.rules.empty() &&
                           step.rules[0] < guide_.exercise_.rules.size() &&
                           guide_.exercise_.rules[step.rules[0]].topic == marking::Topic::Symbols;
        step.reels =
            step.trial.kind == Trial::Kind::None && draws ? guide_.exercise_.width : step.trial.count;
    }

    // Also gives the step its example and reward.
    Figures figuresOf(BuildStep& step) {
        if (step.trial.kind == Trial::Kind::Plays) {
            const Rehearsal& first = step.trial.rehearsals[0];
            const std::uint64_t last = first.draws.empty() ? 0 : first.due.go.highestDraws[0];
            return {{"count", std::to_string(last + 1)},
                    {"last", std::to_string(last)},
                    {"times", std::to_string(first.period > 0 ? first.draws.size() / first.period : 1)}};
        }
        const ChecklistRule& rule = game_.checklist[step.rules[0]];
        const auto count = static_cast<int>(game_.symbols.size());
        std::vector<std::string> names;
        for (const Symbol& symbol : game_.symbols) names.push_back(symbol.name);
        Figures figures{{"rule", rule.text},
                        {"symbols", joined(names)},
                        {"symbol", rule.symbols.empty() ? "" : rule.symbols[0]},
                        {"count", std::to_string(count)},
                        {"last", std::to_string(count - 1)}};
        const auto addMoney = [&](const std::string& name, std::int64_t amount) {
            figures[name] = formatMoney(std::abs(amount), game_.currency);
            figures[name + "Number"] =
                marking::plainNumber(static_cast<double>(std::abs(amount)) / game_.binding.creditUnit);
        };
        addMoney("stake", guide_.stake_);
        addMoney("opening", guide_.opening_);
        if (step.trial.kind != Trial::Kind::Pays || step.trial.scenes.empty()) return figures;
        const std::vector<const Go*> due = guide_.due(step, step.trial.scenes[0]);
        if (due.empty()) return figures;

        const Go& go = *due[0];
        step.example = go.outcome;
        step.breaksEven = go.after == go.before;
        if (guide_.exercise_.money) {
            const std::int64_t prize = guide_.prizeIn(go);
            addMoney("prize", prize);
            step.reward = prize > 0          ? "+" + figures["prize"]
                          : go.after[0] == 0 ? "−all"
                                             : "−" + figures[prize < 0 ? "prize" : "stake"];
        } else {
            const std::int64_t points = std::max(go.after[0] - go.before[0], go.after[1] - go.before[1]);
            figures["points"] = marking::plainNumber(static_cast<double>(points) / 100);
        }
        return figures;
    }

    Cards readCards(const JsonField& field, const BuildStep& step, Language language,
                    const Figures& figures) const {
        Cards cards;
        bool continues = false;
        for (const std::string& card : field.texts(kMostInList)) {
            if (card == "...") {
                continues = true;
            } else if (card.starts_with('!')) {
                cards.spare.push_back(filledIn(card.substr(1), figures));
            } else {
                cards.inOrder.push_back(filledIn(card, figures));
            }
        }
        if (cards.inOrder.empty()) field.reject("must hold at least one line that is needed.");
        if (!continues || cards.inOrder.empty()) return cards;
        for (const BuildStep& earlier : guide_.steps_) {
            const auto found = earlier.cards.find(language);
            if (earlier.section != step.section || found == earlier.cards.end()) continue;
            std::vector<std::string> lines = found->second.inOrder;
            // What closed the block then closes it now.
            if (!lines.empty() && lines.back() == cards.inOrder.back() && !lines.back().starts_with(' '))
                lines.pop_back();
            if (!found->second.kept.empty()) lines.insert(lines.begin(), found->second.kept);
            cards.kept = joined(lines, "\n");
        }
        return cards;
    }

    Guide& guide_;
    const Game& game_;
    std::optional<Tester> model_;
    std::string starter_;
    std::string built_;  // The starter, with the steps so far written.
};

Guide::Guide(const Game& game, const Report& checklist) : exercise_(marking::exerciseOf(game)) {
    if (exercise_.problem.empty() && exercise_.width > 0) {
        if (std::shared_ptr<const Tree> tree = readProgram(game.solution, game.language).tree)
            solution_.emplace(game, Tester(game, std::move(tree), game.binding));
    }
    if (solution_ && exercise_.money) {
        // A loss may take more than the stake, but no go takes less.
        for (const Go* go : solution_->play({Pattern(game.reelCount)})) {
            const std::int64_t taken = go->before[0] - go->lowestCredit;
            if (opening_ == 0 || taken < stake_) stake_ = taken;
            opening_ = go->before[0];
        }
    }
    Reader reader(*this);
    if (const std::optional<std::string_view> file = stepsFileOf(game)) reader.readFile(*file);
    if (steps_.empty()) {
        for (std::size_t rule = 0; rule < checklist.rules.size(); ++rule)
            reader.addRule(rule, checklist.rules[rule].text);
    }
    steps_.push_back({.id = "every-rule",
                      .title = "Pass the full check",
                      .goal = "Your game must keep every rule of the brief, whatever comes up."});
}

// The marker says which rule answers for an outcome, so a pair of Skulls is no business of the step for
// pairs.
bool Guide::belongsTo(const BuildStep& step, const Go& go) const {
    using marking::Topic;
    if (step.trial.kind != Trial::Kind::Pays) return true;
    const std::int64_t lead = (go.after[0] - go.before[0]) - (go.after[1] - go.before[1]);
    const Topic topic = exercise_.money ? Topic::Pays
                        : lead > 0      ? Topic::Wins
                        : lead < 0      ? Topic::Losses
                                        : Topic::Ties;
    const std::span<const int> symbols = std::span(go.outcome).last(exercise_.width);
    return std::ranges::count(step.rules, exercise_.ruleFor(topic, symbols)) > 0;
}

std::vector<const Go*> Guide::due(const BuildStep& step, const Scene& scene) const {
    std::vector<const Go*> goes = solutionIn(scene);
    std::erase_if(goes,
                  [&](const Go* go) { return !fits(go->outcome, scene.back()) || !belongsTo(step, *go); });
    return goes;
}

}  // namespace arcade::steps
