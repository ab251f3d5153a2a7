#include "marking/task/play/answers.h"

#include <algorithm>
#include <cmath>

#include "marking/facts/phrases.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

using Kind = Recipe::Kind;

std::optional<double> numberBy(const Recipe& recipe, const Machine& machine) {
    const std::vector<CallView> calls = machine.calls();
    const std::optional<double> first = numberHeld(calls, recipe.first);
    if (recipe.kind == Kind::Held || !first) return first ? std::optional(*first + recipe.number) : first;
    const std::optional<double> second = numberHeld(calls, recipe.second);
    if (!second) return std::nullopt;
    if (recipe.op == Operator::Add) return *first + *second;
    if (recipe.op == Operator::Subtract) return *first - *second;
    if (recipe.op == Operator::Multiply) return *first * *second;
    return *second == 0 ? std::nullopt : std::optional(*first / *second);
}

bool asksHowMany(const Question& question) {
    return question.speaksOfCount() || marking::hasWord(question.words, "quantity");
}

}  // namespace

std::optional<Range> Repertoire::wholeRange(const Question& question) {
    constexpr double kWidest = 130;
    const std::optional<Range>& range = question.stated ? question.stated : question.ordinary;
    return range && range->highest - range->lowest <= kWidest && range->highest - range->lowest > 2
               ? range
               : std::nullopt;
}

void Repertoire::addNumbers(const Question& question, std::vector<Recipe>& recipes) const {
    constexpr std::size_t kMostPaired = 5;
    constexpr std::size_t kMostNumbers = 200;
    std::set<double> known;
    const auto add = [&](double number) {
        const bool fits = std::abs(number) < 1e7 && (question.takesDecimals || number == std::floor(number));
        if (fits && known.size() < kMostNumbers && known.insert(number).second)
            recipes.push_back({Kind::Number, number});
    };
    const auto addEdges = [&](const Source& source) {
        for (const double number : source.numbers) {
            for (const double near :
                 {std::floor(number), std::floor(number) + 1, std::ceil(number) - 1, number})
                add(near);
            if (number >= 2) add(number - 0.5);
            if (number >= 2) add(number + 0.5);
        }
        for (const double divisor : source.divisors) {
            for (const double times : {2, 3, 5, 19}) add(divisor * times);
            for (const double other : source.divisors) add(divisor * other);
        }
    };
    if (const std::optional<Range> range = wholeRange(question)) {
        for (double number = std::ceil(range->lowest); number <= range->highest; ++number) add(number);
        add(range->highest + 1);
        add(range->lowest - 1);
    } else {
        for (const double number : {7.0, 12.0, 3.0, 5.0, 2.0, 1.0, 4.0, 9.0, 25.0, 48.0, 100.0, 1.75})
            add(number);
    }
    addEdges(model_.source);
    for (const double number : {0, -1, -7, 365}) add(number);

    for (const VariableId variable : question.held) {
        for (const double addend : {0, 1, -1})
            recipes.push_back({.kind = Kind::Held, .number = addend, .first = variable});
    }
    const std::span paired = std::span(question.held).first(std::min(question.held.size(), kMostPaired));
    for (const VariableId first : paired) {
        for (const VariableId second : paired) {
            for (const Operator op :
                 {Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide}) {
                const bool commutes = op == Operator::Add || op == Operator::Multiply;
                if (first < second || (first > second && !commutes))
                    recipes.push_back({.kind = Kind::Pair, .first = first, .second = second, .op = op});
            }
        }
    }
    const double widest = question.stated ? question.stated->highest : 2'500;
    for (const double size : {10.0, 30.0, 100.0, 100.0, 300.0, widest, widest})
        recipes.push_back({Kind::Random, std::min(size, widest)});
    addEdges(student_);
    if (!padsNumbers || !model_.source.measuresText || !question.refusesJunk) return;
    constexpr double kLongest = 12;
    for (const double length : model_.source.numbers) {
        for (const double padded : {length, length + 1}) {
            const double zeros = padded - static_cast<double>(question.usual.size());
            if (zeros >= 1 && padded <= kLongest)
                recipes.push_back(
                    {.kind = Kind::Text,
                     .text = std::string(static_cast<std::size_t>(zeros), '0') + question.usual});
        }
    }
}

void Repertoire::addTexts(const Question& question, std::vector<Recipe>& recipes) const {
    const Source& source = model_.source;
    const auto add = [&](const std::string& text) {
        const bool hasCapital = utf8::lower(text) != text;
        if ((source.mindsCase || !hasCapital) && (source.mindsSpaces || text.find(' ') == text.npos))
            recipes.push_back({.kind = Kind::Text, .text = text});
    };
    if (marking::speaksOfName(question.words)) {
        for (const char* name : {"Zara", "Yusuf", "Konstantin"})
            recipes.push_back({.kind = Kind::Text, .text = name});
        if (source.mindsCase) add("mirabel");
        return add("Oluwaseun Quill");
    }
    if (marking::hasWord(question.words, "year age")) {
        for (const std::string_view text :
             piecesOf(marking::hasWord(question.words, "year") ? "2009 1987 2000 2015" : "16 42 9"))
            add(std::string(text));
        return;
    }
    for (const char* text : {"wombat",
                             "rotavator",
                             "zebu",
                             "kayak",
                             "queue",
                             "rhythm",
                             "oxxo",
                             "eunoia",
                             "mississippi",
                             "ebb",
                             "abcda",
                             "abcdefghijklmnopqrstuvwxyz",
                             "Rotavator",
                             "Iguana",
                             "AEIOU",
                             "ZYXWVUTSRQPONMLKJIHGFEDCBA",
                             "quick wombats jump",
                             "Oluwaseun Quill",
                             "dog god",
                             "jz@vk.io",
                             "jz@vk",
                             "jzvk.io"})
        add(text);
    if (source.splitsText) {
        for (const char* text : {"3 8 5", "12 7 7 40 1", "4,9,2"}) add(text);
    }
    constexpr const char* kFiller = "zukobiqexafuwogyjizukobi";
    std::set<double> lengths{2};
    for (const double number : source.numbers) {
        if (number >= 3 && number <= 24 && lengths.size() < 9)
            lengths.insert({number - 1, number, number + 1});
    }
    for (const double length : lengths) {
        for (const std::string start : {"jv", "j7", "Jv", "J7v", "J7v!", "j7!", "Jv!"})
            add((start + kFiller).substr(0, static_cast<std::size_t>(length)));
        add(std::string("J7ZUKOBIQEXAFUWOGYJIZUKOBI").substr(0, static_cast<std::size_t>(length)));
    }
    // A code of so many digits. Each last one gives a check digit another value.
    for (const double length :
         source.testsDigits || question.asksForDigits() ? lengths : std::set<double>()) {
        std::string code =
            std::string("4071938265508312764990215").substr(0, static_cast<std::size_t>(length));
        for (char last = '0'; last <= (source.numbers.contains(length) ? '9' : '0'); ++last) {
            code.back() = last;
            add(code);
        }
        std::ranges::reverse(code);
        add(code);
    }
    // A sign that it looks for may be missed at either end, or counted wrongly.
    if (const std::string* sign = source.sign()) {
        for (const double length : lengths)
            add(("j" + *sign + kFiller).substr(0, static_cast<std::size_t>(length)));
        const std::string rest(kFiller,
                               std::min<std::size_t>(static_cast<std::size_t>(*lengths.rbegin()), 24));
        for (const std::string& text : {*sign + rest, rest + *sign, "j" + *sign + "v" + *sign + rest})
            add(text);
    }
    // A list of the digits, or of the capitals, may have one left out.
    for (std::size_t digit = 0; digit < 10 && lengths.size() > 1; ++digit) {
        const std::string start{source.mindsCase ? "AZBCMQWXYK"[digit] : 'j', 'v',
                                static_cast<char>('0' + digit)};
        add((start + kFiller).substr(0, static_cast<std::size_t>(*lengths.rbegin())));
    }
}

const std::vector<Recipe>& Repertoire::at(int index) {
    while (std::ssize(recipes_) <= index) {
        const Question& question = model_.questions[recipes_.size()];
        std::vector<Recipe>& recipes = recipes_.emplace_back();
        for (std::size_t option = 0; option < question.options.size(); ++option) {
            if (!question.options[option].respelt)
                recipes.push_back({Kind::Option, static_cast<double>(option)});
        }
        const bool anyOtherIsWrong = question.asks == Asks::Choice && recipes.size() == 1;
        if (question.asks != Asks::Text && question.asks != Asks::Gate && !question.crashesOnJunk &&
            (question.refusesJunk || anyOtherIsWrong || question.answersJunk))
            recipes.push_back({Kind::Junk});
        // `answer in "secret"` takes a part of it too.
        if (anyOtherIsWrong && question.options[0].text.size() > 2 &&
            marking::hasWord(question.words, "password passcode")) {
            const std::string& password = question.options[0].text;
            recipes.push_back(
                {.kind = Kind::Text, .text = std::string(password, 0, utf8::offsetOf(password, 2))});
        }
        // A test of an answer's length may be all that turns the longer junk away.
        if (question.asks == Asks::Number && question.refusesJunk && !question.crashesOnJunk)
            recipes.push_back({.kind = Kind::Text, .text = "jz"});
        if (question.asks == Asks::Number) addNumbers(question, recipes);
        if (question.asks == Asks::Text || question.asks == Asks::Name) addTexts(question, recipes);
    }
    return recipes_[index];
}

std::optional<Answer> Repertoire::make(const Side& model, const Choice& choice) {
    const Question& question = model_.questions[model.question];
    const std::vector<Recipe>& recipes = at(model.question);
    if (choice.recipe == Choice::kDraw || choice.recipe >= std::ssize(recipes)) return std::nullopt;
    const Recipe exact{Kind::Random};
    const Recipe& recipe = choice.recipe == Choice::kExactNumber ? exact : recipes[choice.recipe];
    Answer answer{.question = model.question};
    if (recipe.kind == Kind::Option) {
        answer.option = static_cast<int>(recipe.number);
        answer.text = question.options[answer.option].text;
        answer.leaves = question.options[answer.option].leaves;
    } else if (recipe.kind == Kind::Junk) {
        answer.text = question.junk;
        answer.junk = true;
        answer.unusual = !question.refusesJunk && question.options.size() > 1 && question.answersJunk;
    } else if (recipe.kind == Kind::Text) {
        // It could not be told from the program's own words when it was printed.
        const auto isOwn = [&](const std::string& word) {
            return word.size() > 2 && (model_.source.hasWord(word) || student_.hasWord(word));
        };
        if (std::ranges::any_of(marking::wordsOf(recipe.text), isOwn)) return std::nullopt;
        answer.text = recipe.text;
    } else {
        answer.number = recipe.kind == Kind::Number   ? recipe.number
                        : recipe.kind == Kind::Random ? choice.value
                                                      : numberBy(recipe, model.machine);
        if (!answer.number || std::abs(*answer.number) >= 1e7 || question.asks != Asks::Number)
            return std::nullopt;
        if (*answer.number != std::floor(*answer.number) &&
            (!question.takesDecimals || *answer.number != std::round(*answer.number * 100) / 100))
            return std::nullopt;
        // What a model makes of -1 flips is an accident, unless it tests for that.
        const std::optional<Range>& tested = question.ordinary;
        const bool hasFloor = tested && tested->lowest <= 1 && tested->highest > tested->lowest;
        if (*answer.number < 0 && !hasFloor && asksHowMany(question)) return std::nullopt;
        answer.text = marking::plainNumber(*answer.number + 0.0);
        const bool isHeld =
            recipe.kind == Kind::Held && recipe.number == 0 && *answer.number >= 1 && model_.source.draws;
        const bool isSentinel = answer.text == "-1" && question.leave == answer.text;
        answer.unusual = !(question.ordinary && question.ordinary->holds(*answer.number)) &&
                         !(isHeld && !question.stated) && !isSentinel;
    }
    return answer;
}

}  // namespace arcade::tasks
