#include "marking/task/read/printed.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

#include "marking/facts/tokens.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

using marking::Glyph;
using marking::glyphAt;
using marking::wordEnd;

constexpr std::string_view kNumberWords[] = {"zero no none nothing free",
                                             "one first once",
                                             "two second twice",
                                             "three third",
                                             "four",
                                             "five",
                                             "six",
                                             "seven",
                                             "eight",
                                             "nine",
                                             "ten",
                                             "eleven",
                                             "twelve"};

// Or 0.
int rankOf(std::string_view word) {
    return word == "ace" ? 1 : word == "jack" ? 11 : word == "queen" ? 12 : word == "king" ? 13 : 0;
}

struct Token {
    std::string_view gap;  // What stands before it.
    std::string_view text;
    std::string word;  // In small letters. Empty for a number.
    double number = 0;
    int places = 0;
};

std::vector<Token> tokensOf(std::string_view line, const Source& source, const Alphabet& alphabet) {
    std::vector<Token> tokens;
    std::size_t gap = 0;
    for (std::size_t at = 0; at < line.size();) {
        Token token{line.substr(gap, at - gap)};
        const Glyph glyph = glyphAt(line, at);
        const bool isBlank = alphabet.text && line[at] == '_';
        std::size_t end = isBlank ? at + 1 : wordEnd(line, at);
        if (end == at || line[at] == '$') {
            utf8::next(line, at);
            continue;
        }
        if (glyph == Glyph::Digit) {
            const marking::Numeral numeral = marking::numeralAt(line, at, token.gap, tokens.empty());
            token.number = numeral.value;
            token.places = numeral.places;
            if (alphabet.pence && token.places > 0 && token.gap.find("£") != token.gap.npos) {
                token.number = std::round(token.number * 100);
                token.places = 0;
            }
            end = numeral.end;
        } else {
            token.word = isBlank ? "_" : joined(marking::wordsOf(line.substr(at, end - at)), "");
        }
        // A text that was made of letters and digits is one value.
        const Glyph next = glyphAt(line, end);
        const bool mixed = glyph == Glyph::Digit
                               ? next == Glyph::Letter &&
                                     !source.hasWord(utf8::lower(line.substr(end, wordEnd(line, end) - end)))
                               : next == Glyph::Digit && !source.hasWord(token.word);
        if (alphabet.text && mixed) {
            while (glyphAt(line, end) == Glyph::Digit || glyphAt(line, end) == Glyph::Letter)
                utf8::next(line, end);
            token.word = utf8::lower(line.substr(at, end - at));
        }
        token.text = line.substr(at, end - at);
        tokens.push_back(std::move(token));
        gap = at = end;
    }
    tokens.push_back({line.substr(gap)});
    return tokens;
}

class LineReader {
public:
    LineReader(std::string_view line, const Source& source, const Alphabet& alphabet)
        : source_(source), alphabet_(alphabet), tokens_(tokensOf(line, source, alphabet)) {}

    Printed read() {
        for (; at_ + 1 < tokens_.size(); ++at_) {
            const Token& token = tokens_[at_];
            if (const int player = playerHere(); player > 0) {
                addWord("player" + std::to_string(player), true);
            } else if (token.word.empty()) {
                addItem(Sort::Number, token.number);
            } else if (isAmong(token.word, "first one") &&
                       isAmong(tokens_[at_ + 1].word, "try go guess attempt")) {
                addItem(Sort::Number, 1);
            } else if (alphabet_.cards && rankOf(token.word) > 0) {
                addItem(Sort::Number, rankOf(token.word));
            } else if (alphabet_.cards && isAmong(token.word, "hearts clubs spades diamonds")) {
                addWord("suit", false);
            } else if (const int symbol = symbolHere(); symbol >= 0) {
                addItem(Sort::Symbol, symbol);
            } else if (alphabet_.text && !isOwnWord()) {
                addItem(Sort::Text, 0);
            } else if (token.word != "and" || !inRun_ || !tokens_[at_ + 1].word.empty()) {
                addWord(labelHere().value_or(token.word), false);
            }
        }
        printed_.blanked += tokens_.back().gap;
        printed_.plain += tokens_.back().gap;
        if (!labelByUnits() && !printed_.slots.empty() && contentOf(printed_.slots.back().label).empty())
            printed_.slots.back().label = label_;
        labelBySymbols();
        return std::move(printed_);
    }

private:
    // In "2 hours and 15 minutes", the word after each number is its label. In a game it is more often a
    // name, as in
    // "You 2 Computer 1 now".
    bool labelByUnits() {
        std::vector<Slot>& slots = printed_.slots;
        if (source_.draws || slots.size() < 2 || units_.size() != slots.size() ||
            units_.back() == units_[units_.size() - 2])
            return false;
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            if (slot > 0) std::erase(slots[slot].label, units_[slot - 1]);
            slots[slot].label.push_back(units_[slot]);
        }
        return true;
    }

    // "Heads: 3" and "3 heads" both count heads. A line that starts with a number has its labels after them.
    void labelBySymbols() {
        std::vector<Slot>& slots = printed_.slots;
        for (const Item& item : printed_.items) {
            const int counted = item.slot + (slots[0].sort == Sort::Number ? -1 : 1);
            if (slots[item.slot].sort == Sort::Symbol && counted >= 0 && counted < std::ssize(slots) &&
                slots[counted].sort == Sort::Number &&
                contentOf(slots[std::max(counted, item.slot)].label).empty())
                slots[counted].label.push_back(alphabet_.symbols[static_cast<std::size_t>(item.value)]);
        }
    }

    // "Player 1", "P2", "player two" and the names. In "player 1 - computer 0" the 1 is a score.
    int playerHere() {
        const Token& token = tokens_[at_];
        const Token& next = tokens_[at_ + 1];
        const auto name = std::ranges::find_if(
            kNames, [&](auto each) { return token.word.find(utf8::lower(each)) != std::string::npos; });
        if (!alphabet_.text && name != std::end(kNames)) return 1 + static_cast<int>(name - kNames);
        if (isAmong(token.word, "first second") && next.word == "player") {
            joinNext();
            return token.word == "first" ? 1 : 2;
        }
        const bool isPlayer =
            isAmong(token.word, "player jogador jugador joueur giocatore spieler speler gracz игрок pemain");
        if (!isPlayer && !isAmong(token.word, "p user")) return 0;
        // "Player number 1" and "Player #1".
        const std::size_t skipped = isAmong(next.word, "number no") ? 1 : 0;
        const Token& mark = tokens_[at_ + 1 + skipped];
        if (mark.text.empty() || (mark.gap.size() > 1 && mark.gap != " #" && skipped == 0)) return 0;
        const int player = mark.text == "1" || mark.text == "A" || mark.word == "one"   ? 1
                           : mark.text == "2" || mark.text == "B" || mark.word == "two" ? 2
                                                                                        : 0;
        const Token& then = tokens_[std::min(at_ + 2 + skipped, tokens_.size() - 1)];
        const bool names =
            (isPlayer && alphabet_.players) || source_.hasPair(token.word, utf8::lower(mark.text)) ||
            then.gap.starts_with(':') ||
            marking::isListed(then.word, "s wins won is has roll* score* gets got turn total") ||
            (then.text.empty() && marking::hasWord(printed_.words, "winner"));
        if (player == 0 || !names) return 0;
        for (std::size_t count = 0; count <= skipped; ++count) joinNext();
        return player;
    }

    // This token and the next make one word.
    void joinNext() {
        const Token& token = tokens_[at_++];
        printed_.blanked.append(token.gap).append(token.text);
        printed_.plain += token.gap;
    }

    int symbolHere() const {
        const auto symbol = std::ranges::find_if(
            alphabet_.symbols, [&](const std::string& name) { return sameStem(name, tokens_[at_].word); });
        return symbol == alphabet_.symbols.end() ? -1 : static_cast<int>(symbol - alphabet_.symbols.begin());
    }

    bool isOwnWord() const {
        const std::string& word = tokens_[at_].word;
        if (word.size() > 1) return source_.hasWord(word) || isAmong(word, "true false none");
        return source_.hasPair(word, tokens_[at_ + 1].word) ||
               (at_ > 0 && source_.hasPair(tokens_[at_ - 1].word, word)) ||
               (source_.hasWord(word) && source_.texts.contains(std::string(tokens_[at_].text)));
    }

    // The A of "You got an A" is a label, but not that of "A tie!".
    std::optional<std::string> labelHere() const {
        const Token& token = tokens_[at_];
        const Token& next = tokens_[at_ + 1];
        if (token.text.size() != 1) return std::nullopt;
        const bool gradeFollows = at_ + 2 < tokens_.size() && tokens_[at_ + 2].word.size() == 1;
        const bool leads = next.gap == " " && !next.word.empty() && (next.word != "grade" || gradeFollows) &&
                           !(token.text == "A" && isAmong(next.word, "wins won has is got"));
        const bool starts = at_ == 0 || token.gap.find_first_of(".!?") != token.gap.npos;
        if (leads && (token.text == token.word || token.word == "i" || (starts && token.word == "a")))
            return std::nullopt;
        const std::string_view sign = next.gap.substr(0, 1);
        const bool graded =
            !sign.empty() && sign.find_first_of("*+-") == 0 && (next.text.empty() || next.gap.size() > 1);
        return utf8::upper(token.text).append(graded ? sign : "");
    }

    void addWord(const std::string& word, bool isPlayer) {
        const Token& token = tokens_[at_];
        printed_.shape.append(printed_.shape.empty() ? "" : " ").append(word);
        printed_.blanked.append(token.gap).append(token.text);
        printed_.plain.append(token.gap).append(isPlayer ? word : token.text);
        printed_.words.push_back(word);
        label_.push_back(word);
        inRun_ = false;
    }

    void addItem(Sort sort, double value) {
        const Token& token = tokens_[at_];
        const bool joins = sort != Sort::Number || token.gap.find_first_of(":=+*/()") == token.gap.npos;
        const bool continues = inRun_ && joins && printed_.slots.back().sort == sort;
        printed_.plain.append(token.gap).append(token.text);
        if (!continues) {
            printed_.shape.append(printed_.shape.empty() ? "" : " ").append(1, "#@$"[static_cast<int>(sort)]);
            printed_.blanked
                .append(
                    token.gap.substr(0, token.gap.size() - (value < 0 && token.gap.ends_with('-') ? 1 : 0)))
                .append("…");
            const Token& next = tokens_[at_ + 1];
            const bool isLabelled =
                !printed_.slots.empty() && token.gap.find_first_of(":=") != token.gap.npos;
            if (sort == Sort::Number && !isLabelled && next.gap == " " && !next.word.empty() &&
                !contentOf({next.word}).empty())
                units_.push_back(next.word);
            printed_.slots.push_back({sort, std::exchange(label_, {})});
        }
        inRun_ = true;
        if (continues && sort == Sort::Text) {
            printed_.items.back().text += token.text;
            return;
        }
        printed_.items.push_back({value, token.places, static_cast<int>(printed_.slots.size()) - 1,
                                  continues ? printed_.items.back().position + 1 : 0,
                                  (value < 0 ? "-" : "") + std::string(token.text)});
        // A clock's "09" may as well be "9", but a byte has all its bits.
        constexpr std::size_t kNarrowest = 4;
        if (sort == Sort::Number && token.places == 0 && token.text.size() >= kNarrowest &&
            token.text[0] == '0')
            printed_.items.back().width = static_cast<int>(token.text.size());
    }

    const Source& source_;
    const Alphabet& alphabet_;
    const std::vector<Token> tokens_;  // The last is only a gap.
    std::size_t at_ = 0;
    Printed printed_;
    Words label_;
    Words units_;  // The word after each number that has one.
    bool inRun_ = false;
};

// "0 1 1 0" and "0110 0001" are each one number.
std::string withBitsTogether(std::string_view line) {
    constexpr std::size_t kFewestBits = 4;
    std::string text;
    for (std::size_t at = 0; at < line.size();) {
        const bool starts = (line[at] == '0' || line[at] == '1') && (at == 0 || line[at - 1] == ' ');
        const std::size_t end =
            starts ? line.find_last_of("01", line.find_first_not_of("01 ", at)) + 1 : at + 1;
        std::string bits(line.substr(at, end - at));
        std::erase(bits, ' ');
        text += bits.size() >= kFewestBits && glyphAt(line, end) != Glyph::Digit ? bits
                                                                                 : line.substr(at, end - at);
        at = end;
    }
    return text;
}

// Small enough for a double to hold exactly.
double hashOfText(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return static_cast<double>((hash ^ hash >> 40) & 0xFFFFFFFFFF);
}

}  // namespace

std::uint32_t speltBit(double number) {
    const bool hasWord = number >= 0 && number < std::size(kNumberWords) && number == std::floor(number);
    return hasWord ? 1U << static_cast<unsigned>(number) : 0;
}

std::uint32_t numberSpelt(const Words& words) {
    std::uint32_t spelt = 0;
    for (std::size_t number = 0; number < std::size(kNumberWords); ++number) {
        if (marking::hasWord(words, kNumberWords[number])) spelt |= 1U << number;
    }
    return std::has_single_bit(spelt) ? spelt : 0;
}

Printed readPrinted(std::string_view line, const Source& source, const Alphabet& alphabet) {
    const std::string closed = alphabet.bits ? withBitsTogether(line) : std::string(line);
    Printed printed = LineReader(closed, source, alphabet).read();
    if (alphabet.patterns && printed.shape.empty()) {
        const std::string pattern(line.substr(0, line.find_last_not_of(' ') + 1));
        printed = {.shape = "$", .blanked = "…", .slots = {{Sort::Text}}, .items = {{.text = pattern}}};
    }
    for (Item& item : printed.items) {
        if (printed.slots[item.slot].sort == Sort::Text) item.value = hashOfText(item.text);
    }
    return printed;
}

}  // namespace arcade::tasks
