#include "marking/task/play/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arcade::tasks {
namespace {

constexpr int kMostAnswers = 30;
// One game in eight may be longer, in case the model asks for a hundred numbers.
constexpr int kMostAnswersInLongGame = 120;
constexpr std::size_t kMostNodes = 5'000;
constexpr int kMostGames = 3'000;
constexpr std::size_t kFirstGames = 32;
constexpr std::size_t kMostWitnesses = 80;

}  // namespace

Record replay(Lockstep& lockstep, Repertoire& repertoire, const Script& script, std::int64_t& budget,
              std::size_t mostAnswers) {
    Record record;
    lockstep.record = &record;
    Generator generator(script.size());
    Duet duet = lockstep.start(budget);
    for (auto choice = script.begin(); duet.wait <= Wait::Answer;) {
        if (duet.wait == Wait::Draw) {
            const bool scripted = choice != script.end() && choice->recipe == Choice::kDraw;
            const std::uint64_t value =
                scripted ? static_cast<std::uint64_t>(choice++->value) : generator.next();
            lockstep.draw(duet, value % lockstep.valuesAt(duet), budget);
            continue;
        }
        const std::deque<Question>& questions = lockstep.model.questions;
        const int asked = duet.sides[kModel].question;
        const auto wasPassed = [&](const Choice& old) {
            return old.recipe == Choice::kDraw ||
                   (old.question != asked && questions[old.question].asks == Asks::Gate);
        };
        choice = std::find_if_not(choice, script.end(), wasPassed);
        if (choice == script.end() || choice->question != asked || record.answers.size() >= mostAnswers)
            break;
        const std::optional<Answer> answer = repertoire.make(duet.sides[kModel], *choice++);
        if (!answer || !lockstep.canGive(duet, *answer)) break;
        lockstep.answer(duet, *answer, budget);
    }
    lockstep.record = nullptr;
    return record;
}

bool Search::advance(std::int64_t& budget) {
    const int enoughGames = complete ? (lockstep_.model.questions.empty() ? 1 : kMostGames / 10) : kMostGames;
    while (!finding && spent_ < work_ && games < enoughGames) {
        if (budget <= 0) return false;
        const std::int64_t before = budget;
        const bool wasBroad = broad_;
        if (broad_) {
            expand(budget);
        } else {
            playGame(budget);
        }
        spent_ += before - budget;
        if (broad_ && (spent_ > work_ / 3 * 2 || current_.size() + next_.size() > kMostNodes)) broad_ = false;
        if (!wasBroad || broad_) continue;
        current_.clear();
        next_.clear();
        return false;
    }
    return true;
}

// True if the game is worth going on with.
bool Search::observe(const Duet& duet, const Script& script) {
    const Side& model = duet.sides[kModel];
    if (model.problem && !modelProblem) modelProblem = model.problem;
    if (duet.wait != Wait::Void && witnesses.size() < kMostWitnesses) {
        Way& way = ways_[{model.branches, model.lastShape}];
        if (way.takings++ == 0) witnesses.push_back(script);
        if (!way.onward && duet.wait == Wait::Draw && !duet.tainted) way.onward = {duet, script};
    }
    for (const Difference& difference : lockstep_.differences) {
        if (!ignored.empty() && !ignored[difference.rule < 0 ? ignored.size() - 1 : difference.rule])
            finding = script;
    }
    return duet.wait <= Wait::Answer;
}

void Search::arrive(Node node) {
    if (!observe(node.duet, node.script)) return;
    key_.clear();
    lockstep_.appendKey(key_, node.duet);
    if (seen_.find(key_)) return;
    seen_.add(key_, 0);
    (node.duet.wait == Wait::Draw ? current_ : next_).push_back(std::move(node));
}

void Search::expand(std::int64_t& budget) {
    if (!std::exchange(started_, true)) return arrive({lockstep_.start(budget)});
    if (current_.empty()) {
        ++answersCovered;
        complete = next_.empty();
        broad_ = !complete && answersCovered < kMostAnswers;
        return std::swap(current_, next_);
    }
    const Node& node = current_.front();
    const bool draws = node.duet.wait == Wait::Draw;
    const Side& model = node.duet.sides[kModel];
    if (child_ == (draws ? lockstep_.valuesAt(node.duet) : repertoire_.at(model.question).size())) {
        child_ = 0;
        given_.clear();
        return current_.pop_front();
    }
    const std::size_t index = child_++;
    const Choice choice = draws ? Choice{Choice::kDraw, static_cast<double>(index)}
                                : Choice{static_cast<int>(index), 0, model.question};
    std::optional<Answer> answer;
    if (!draws) {
        if (repertoire_.at(model.question)[index].isTriedEverywhere())
            answer = repertoire_.make(model, choice);
        if (!answer || !lockstep_.canGive(node.duet, *answer) || !given_.insert(answer->text).second) return;
    }
    Node child = node;
    child.script.push_back(choice);
    child.duet.sides[kModel].branches = 0;
    if (answer) {
        lockstep_.answer(child.duet, std::move(*answer), budget);
    } else {
        lockstep_.draw(child.duet, index, budget);
    }
    arrive(std::move(child));
}

// Few games come to a tie-break, so some start from there.
const Search::Node* Search::rarest() {
    Way* rarest = nullptr;
    for (auto& [key, way] : ways_) {
        if (way.onward && (rarest == nullptr || way.takings < rarest->takings)) rarest = &way;
    }
    if (rarest == nullptr) return nullptr;
    ++rarest->takings;
    return &*rarest->onward;
}

// What the items of a list do shows only at its end, so some games keep to one of the model's own numbers.
std::optional<double> Search::refrain() {
    constexpr int kEvery = 5;
    const std::set<double>& numbers = lockstep_.model.source.numbers;
    if (firstGames.size() < kFirstGames || games % kEvery != 0 || numbers.empty() ||
        lockstep_.model.source.draws)
        return std::nullopt;
    const auto turn = static_cast<std::size_t>(games / kEvery);
    const double number =
        *std::next(numbers.rbegin(), static_cast<std::ptrdiff_t>(turn / 2 % numbers.size()));
    return std::floor(number) + static_cast<double>(turn % 2);
}

void Search::playGame(std::int64_t& budget) {
    constexpr std::uint64_t kLoyalties[] = {0, 60, 95, 0};
    Temper temper{kLoyalties[games % 4], games % 3 == 2, refrain()};
    const int mostAnswers = games++ % 8 == 7 ? kMostAnswersInLongGame : kMostAnswers;
    const Node* from = firstGames.size() == kFirstGames && games % 5 < 2 ? rarest() : nullptr;
    lockstep_.differences.clear();
    Duet duet = from != nullptr ? from->duet : lockstep_.start(budget);
    Script script = from != nullptr ? from->script : Script();
    for (int answers = 0; observe(duet, script) && !finding;) {
        Side& model = duet.sides[kModel];
        model.branches = 0;
        if (duet.wait == Wait::Draw) {
            const std::uint64_t value = generator_.upTo(lockstep_.valuesAt(duet) - 1);
            script.push_back({Choice::kDraw, static_cast<double>(value)});
            lockstep_.draw(duet, value, budget);
            continue;
        }
        Choice choice;
        const int question = model.question;
        const std::optional<Answer> answer =
            ++answers > mostAnswers ? std::nullopt : choose(duet, temper, choice, budget);
        if (!answer) break;
        choice.question = question;
        script.push_back(choice);
        lockstep_.answer(duet, *answer, budget);
        const std::uint64_t effect = model.branches * 4 + (duet.wait == Wait::Over ? 2 : 1);
        if (choice.recipe >= 0) effects_[question][choice.recipe] = effect;
        if (duet.wait != Wait::Over) temper.favourites.try_emplace(question, effect);
    }
    if (firstGames.size() < kFirstGames && duet.wait != Wait::Void) firstGames.push_back(std::move(script));
}

// Each effect that an answer has been seen to have is as likely as any other, however few answers have it.
Choice Search::pick(int question, Temper& temper) {
    const std::vector<Recipe>& recipes = repertoire_.at(question);
    std::vector<std::uint64_t>& effects = effects_[question];
    effects.resize(recipes.size());
    const auto any = [&](std::size_t count) { return static_cast<std::size_t>(generator_.upTo(count - 1)); };
    std::vector<std::uint64_t> distinct;
    for (const std::uint64_t effect : effects) {
        if (distinct.size() < 16 && std::ranges::count(distinct, effect) == 0) distinct.push_back(effect);
    }
    const auto favourite = temper.favourites.find(question);
    const bool loyal = favourite != temper.favourites.end() && any(100) < temper.loyalty;
    const std::uint64_t wanted = loyal ? favourite->second : distinct[any(distinct.size())];
    const std::size_t mood = any(6);
    std::vector<int> fitting;
    for (const bool choosy : {true, false}) {
        for (std::size_t index = 0; index < recipes.size(); ++index) {
            const Recipe& recipe = recipes[index];
            const bool suits = mood == 0 ? recipe.kind == Recipe::Kind::Held && recipe.number == 0
                                         : mood > 1 || recipe.kind == Recipe::Kind::Random;
            if (effects[index] == wanted && (suits || !choosy)) fitting.push_back(static_cast<int>(index));
        }
        if (!fitting.empty()) break;
    }
    const int chosen = fitting.empty() ? static_cast<int>(any(recipes.size())) : fitting[any(fitting.size())];
    if (recipes[chosen].kind != Recipe::Kind::Random) return {chosen};
    const double quarters = lockstep_.model.questions[question].takesDecimals && any(3) == 0
                                ? 0.25 * static_cast<double>(any(4))
                                : 0;
    return {chosen,
            static_cast<double>(1 + any(static_cast<std::size_t>(std::max(1.0, recipes[chosen].number)))) +
                quarters};
}

std::optional<Answer> Search::choose(const Duet& duet, Temper& temper, Choice& choice, std::int64_t& budget) {
    constexpr int kMostPicks = 8;
    constexpr std::int64_t kPickCost = 60;
    const Side& model = duet.sides[kModel];
    if (repertoire_.at(model.question).empty()) return std::nullopt;
    for (int picks = 0; picks < kMostPicks; ++picks) {
        budget -= kPickCost;
        const bool repeats = temper.refrain && picks == 0 &&
                             lockstep_.model.questions[model.question].asks == Asks::Number &&
                             generator_.upTo(2) > 0;
        choice = repeats ? Choice{Choice::kExactNumber, *temper.refrain} : pick(model.question, temper);
        std::optional<Answer> answer = repertoire_.make(model, choice);
        // Leaving is easy to come by, and ends the game.
        if (!answer || !lockstep_.canGive(duet, *answer) ||
            (answer->leaves && picks == 0 && generator_.upTo(2) > 0))
            continue;
        if (repeats || !temper.seeksEdges || !answer->number || duet.turns > 4) return answer;
        const std::optional<Answer> other = repertoire_.make(model, pick(model.question, temper));
        const std::optional<double> edge = other && other->number
                                               ? edgeBetween(duet, *answer->number, *other->number, budget)
                                               : std::nullopt;
        if (!edge) return answer;
        choice = {Choice::kExactNumber, *edge};
        return repertoire_.make(model, choice);
    }
    return std::nullopt;
}

// Halves the gap between two answers that take different branches, in either program, to find a boundary
// that stands in neither as a plain number.
std::optional<double> Search::edgeBetween(const Duet& duet, double one, double other, std::int64_t& budget) {
    constexpr std::int64_t kMostSteps = 4'000;
    const int who = duet.sides[kStudent].halt == Halt::Asks && generator_.upTo(1) == 0 ? kStudent : kModel;
    Performer& program = lockstep_.performer(who);
    const auto branchesAt = [&](double number) {
        Side side = duet.sides[who];
        side.branches = 0;
        program.answer(side, marking::plainNumber(number + 0.0));
        program.run(side, kMostSteps, budget);
        budget -= 50;
        return side.branches;
    };
    one = std::floor(one);
    other = std::floor(other);
    const std::uint64_t branches = branchesAt(one);
    if (branchesAt(other) == branches) return std::nullopt;
    while (std::abs(one - other) > 1) {
        const double middle = std::floor((one + other) / 2);
        (branchesAt(middle) == branches ? one : other) = middle;
    }
    return generator_.upTo(1) == 0 ? one : other;
}

}  // namespace arcade::tasks
