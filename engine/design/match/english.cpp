#include "design/match/english.h"

#include <algorithm>
#include <utility>

#include "design/match/words.h"
#include "text/number_words.h"
#include "text/numbers.h"
#include "text/word_lists.h"

namespace arcade::design {
namespace {

using WordSpan = std::span<const std::string>;

constexpr std::size_t kLongestSentence = 48;
constexpr std::size_t kLongestName = 4;

struct Spelling {
    std::string_view words;
    Operator op;
};

// Each is tried before any that it starts with.
constexpr Spelling kComparings[] = {
    {"greater than or equal to", Operator::GreaterEqual},
    {"more than or equal to", Operator::GreaterEqual},
    {"less than or equal to", Operator::LessEqual},
    {"at least", Operator::GreaterEqual},
    {"at most", Operator::LessEqual},
    {"more than", Operator::Greater},
    {"greater than", Operator::Greater},
    {"bigger than", Operator::Greater},
    {"higher than", Operator::Greater},
    {"above", Operator::Greater},
    {"over", Operator::Greater},
    {"less than", Operator::Less},
    {"fewer than", Operator::Less},
    {"smaller than", Operator::Less},
    {"lower than", Operator::Less},
    {"below", Operator::Less},
    {"under", Operator::Less},
    {"equal to", Operator::Equal},
    {"equals", Operator::Equal},
    {"equal", Operator::Equal},
    {"same as", Operator::Equal},
    {">=", Operator::GreaterEqual},
    {"<=", Operator::LessEqual},
    {">", Operator::Greater},
    {"<", Operator::Less},
    {"==", Operator::Equal},
    {"=", Operator::Equal},
    {"!=", Operator::NotEqual},
};

// Those that bind least come first.
constexpr Spelling kSums[] = {
    {"plus", Operator::Add},
    {"+", Operator::Add},
    {"minus", Operator::Subtract},
    {"take away", Operator::Subtract},
    {"-", Operator::Subtract},
    {"times", Operator::Multiply},
    {"multiplied by", Operator::Multiply},
    {"*", Operator::Multiply},
    {"divided by", Operator::Divide},
    {"/", Operator::Divide},
};

// A step that is one of `verbs`, some words, one of `links`, and some more.
struct Command {
    std::string_view verbs;
    std::string_view links;  // With a bar between them.
    Operator op;
    bool targetComesFirst;
};

constexpr Command kCommands[] = {
    {"add adding", "on to|onto|to|and", Operator::Add, false},
    {"take taking subtract subtracting deduct remove minus", "away from|from|off", Operator::Subtract, false},
    {"increase increment raise", "by", Operator::Add, true},
    {"decrease decrement reduce lower", "by", Operator::Subtract, true},
    {"multiply multiplying times", "by|and", Operator::Multiply, true},
    {"divide dividing", "by", Operator::Divide, true},
    {"set reset start make let initialise initialize calculate compute work find",
     "equal to|to|at|as|be|with|=", Operator::None, true},
};

Expr combining(Expr left, Operator op, Expr right) {
    return {.kind = ExprKind::Binary, .op = op, .operands = {std::move(left), std::move(right)}};
}

// Something has to follow it.
std::size_t sizeOfPhraseAt(WordSpan words, std::string_view phrase) {
    const std::vector<std::string_view> wanted = piecesOf(phrase);
    return words.size() > wanted.size() && std::equal(wanted.begin(), wanted.end(), words.begin())
               ? wanted.size()
               : 0;
}

struct Halves {
    WordSpan before;
    WordSpan after;
};

// At the last place that has the earliest of `phrases` to be found.
std::optional<Halves> cutAt(WordSpan words, std::string_view phrases) {
    for (const std::string_view phrase : piecesOf(phrases, '|')) {
        for (std::size_t at = words.size(); at-- > 1;) {
            if (const std::size_t size = sizeOfPhraseAt(words.subspan(at), phrase))
                return Halves{words.first(at), words.subspan(at + size)};
        }
    }
    return std::nullopt;
}

// "20", "20p", "£1", "one", "2 points".
std::optional<double> amountIn(WordSpan words) {
    if (words.empty() || words.size() > 2) return std::nullopt;
    if (words.size() == 2 && !isAmong(words[1], "point points pence pound pounds cents dollars euros"))
        return std::nullopt;
    std::string_view text = words[0];
    if (const std::optional<int> spelt = numberSpeltBy(text)) return *spelt;
    for (const std::string_view sign : {"£", "€", "$"}) {
        if (text.starts_with(sign)) text.remove_prefix(sign.size());
    }
    if (text.ends_with('p')) text.remove_suffix(1);
    return parseReal(text);
}

std::vector<std::string> sortedTellingWords(std::string_view text) {
    std::vector<std::string> words;
    addTellingWords(words, text);
    std::ranges::sort(words);
    return words;
}

}  // namespace

EnglishReader::EnglishReader(const Tree& code) {
    for (const Variable& variable : code.variables) {
        const std::string written = squashed(variable.name);
        if (!variable.hidden && std::ranges::count(names_, written, &Name::written) == 0)
            names_.push_back({written, sortedTellingWords(variable.name)});
    }
}

// The one whose name is these words, or else the only one that has more of them or fewer.
const EnglishReader::Name* EnglishReader::variableNamed(Words words) const {
    const auto qualifies = [](const std::string& word) { return isAmong(word, "and or if of half twice"); };
    const std::string text = joined(words, " ");
    const std::vector<std::string> said = sortedTellingWords(text);
    std::vector<const Name*> near;
    for (const Name& name : names_) {
        if (name.written == squashed(text) || (!said.empty() && name.words == said)) return &name;
        if (said.empty() || name.words.empty()) continue;
        if (std::includes(said.begin(), said.end(), name.words.begin(), name.words.end()) ||
            std::includes(name.words.begin(), name.words.end(), said.begin(), said.end()))
            near.push_back(&name);
    }
    const bool plain = words.size() <= kLongestName && std::ranges::none_of(words, qualifies) &&
                       text.find_first_of("0123456789") == std::string::npos;
    return plain && near.size() == 1 ? near[0] : nullptr;
}

Expr EnglishReader::leafOf(Words words) const {
    if (const std::optional<double> amount = amountIn(words))
        return {.kind = ExprKind::Real, .real = *amount};
    const std::string text = joined(words, "");
    if (text == "true" || text == "false") return {.kind = ExprKind::Boolean, .integer = text == "true"};
    const Name* variable = variableNamed(words);
    return {.kind = ExprKind::Name, .text = variable ? variable->written : text};
}

Expr EnglishReader::sumOf(Words words) const {
    for (const Spelling& sum : kSums) {
        if (const std::optional<Halves> sides = cutAt(words, sum.words))
            return combining(sumOf(sides->before), sum.op, sumOf(sides->after));
    }
    return leafOf(words);
}

bool EnglishReader::isGrounded(const Expr& sum) const {
    if (sum.kind == ExprKind::Name) return std::ranges::count(names_, sum.text, &Name::written) > 0;
    return std::ranges::all_of(sum.operands, [&](const Expr& operand) { return isGrounded(operand); });
}

std::optional<Expr> EnglishReader::comparisonOf(Words words) const {
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        const bool splits = isAmong(words[at], "and or") && words[at + 1] != "equal";
        if (!splits) continue;
        std::optional<Expr> left = comparisonOf(words.first(at));
        std::optional<Expr> right = left ? comparisonOf(words.subspan(at + 1)) : std::nullopt;
        if (!right) return std::nullopt;
        return combining(std::move(*left), words[at] == "and" ? Operator::And : Operator::Or,
                         std::move(*right));
    }
    if (!words.empty() && isAmong(words[0], "is does")) words = words.subspan(1);
    for (std::size_t start = 1; start + 1 < words.size(); ++start) {
        std::size_t end = start;
        bool denied = false;
        while (end + 1 < words.size() && isAmong(words[end], "is are does not isn't doesn't"))
            denied = denied != isAmong(words[end++], "not isn't doesn't");
        Operator op = end > start ? Operator::Equal : Operator::None;
        for (const Spelling& comparing : kComparings) {
            const std::size_t size = sizeOfPhraseAt(words.subspan(end), comparing.words);
            if (size == 0) continue;
            op = comparing.op;
            end += size;
            break;
        }
        if (op == Operator::None) continue;
        Expr test = combining(sumOf(words.first(start)), op, sumOf(words.subspan(end)));
        if (!denied) return test;
        return Expr{.kind = ExprKind::Unary, .op = Operator::Not, .operands = {std::move(test)}};
    }
    return std::nullopt;
}

std::optional<Stmt> EnglishReader::assignmentOf(Words words) const {
    const auto assigning = [&](Words target, Expr value) {
        return Stmt{.kind = StmtKind::Assign, .targets = {leafOf(target)}, .values = {std::move(value)}};
    };
    if (const std::optional<Halves> aim = cutAt(words, "to get|to give|to find|and store in|and store as")) {
        const std::optional<Stmt> sum = assignmentOf(aim->before);
        return sum ? std::optional(assigning(aim->after, sum->values[0])) : std::nullopt;
    }
    const Words rest = words.subspan(words.size() > 1 && words[1] == "out" ? 2 : 1);
    // "Work out the cost by multiplying…"
    for (std::size_t at = 1; at + 1 < rest.size(); ++at) {
        if (rest[at] != "by" || !rest[at + 1].ends_with("ing")) continue;
        const std::optional<Stmt> sum = assignmentOf(rest.subspan(at + 1));
        return sum ? std::optional(assigning(rest.first(at), sum->values[0])) : std::nullopt;
    }
    for (const Command& command : kCommands) {
        const std::optional<Halves> parts =
            isAmong(words[0], command.verbs) ? cutAt(rest, command.links) : std::nullopt;
        if (!parts) continue;
        const Words target = command.targetComesFirst ? parts->before : parts->after;
        Expr value = sumOf(command.targetComesFirst ? parts->after : parts->before);
        if (command.op != Operator::None) value = combining(leafOf(target), command.op, std::move(value));
        return assigning(target, std::move(value));
    }
    if (isAmong(words[0], "increment decrement")) {
        const Operator op = words[0] == "increment" ? Operator::Add : Operator::Subtract;
        return assigning(rest, combining(leafOf(rest), op, {.kind = ExprKind::Real, .real = 1}));
    }
    const std::optional<Halves> sides = cutAt(words, "is equal to|is|becomes|equals|starts at|=");
    return sides ? std::optional(assigning(sides->before, sumOf(sides->after))) : std::nullopt;
}

std::optional<Expr> EnglishReader::testIn(std::string_view sentence) const {
    std::vector<std::string> words = wordsOfSentence(sentence);
    // "18 or over" is "at least 18".
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
        const bool least = isAmong(words[at + 2], "more over above higher greater older");
        const bool most = isAmong(words[at + 2], "less under below lower fewer younger");
        if (!amountIn({&words[at], 1}) || words[at + 1] != "or" || (!least && !most)) continue;
        words[at + 2] = std::exchange(words[at], "at");
        words[at + 1] = least ? "least" : "most";
    }
    return words.size() <= kLongestSentence ? comparisonOf(words) : std::nullopt;
}

std::optional<Stmt> EnglishReader::stepIn(std::string_view sentence) const {
    const std::vector<std::string> words = wordsOfSentence(sentence);
    if (words.empty() || words.size() > kLongestSentence) return std::nullopt;
    std::optional<Stmt> step = assignmentOf(words);
    return step && isGrounded(step->values[0]) ? step : std::nullopt;
}

std::optional<Expr> EnglishReader::variableIn(std::string_view sentence) const {
    const auto name = std::ranges::find(names_, sortedTellingWords(sentence), &Name::words);
    if (name == names_.end() || name->words.empty()) return std::nullopt;
    return Expr{.kind = ExprKind::Name, .text = name->written};
}

}  // namespace arcade::design
