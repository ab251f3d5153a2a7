#include "language/outline/sentences.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "language/pseudocode/tokens/characters.h"
#include "text/number_words.h"
#include "text/numbers.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

using pseudocode::BlockKind;
using pseudocode::Line;
using pseudocode::Role;

constexpr std::string_view kLinkingWords = "then and but now next first finally";
constexpr std::string_view kElses =
    "else|otherwise|or else|or otherwise|if not|if no|if it is not|if it isn't|if it's not|if it does not|"
    "if it doesn't|if you are not|if you aren't|if you do not|if you don't|if there isn't|if there aren't";
constexpr std::string_view kElseIfs = "elseif|elif|else-if|else if|otherwise if|or if|or else if";
// These answer a question on an earlier line, so they have no condition of their own.
constexpr std::string_view kAnswers = "if so|if yes|if it is|if it does|if you are|if you do|yes|no";
constexpr std::string_view kRepeats = "repeat|loop|do|keep repeating|keep going";
constexpr std::string_view kPersists = "keep|continue|carry on|repeat|repeatedly";
constexpr std::string_view kWhiles = "while|as long as|for as long as";
constexpr std::string_view kStepsBelow = "the following steps|the following|these steps|this|these";
constexpr std::string_view kBreaks =
    "break|leave the loop|exit the loop|stop the loop|stop repeating|stop looping|break out of the loop";
constexpr std::string_view kStops =
    "stop|stop here|finish|finished|done|exit|quit|halt|the end|stop the algorithm|end the algorithm";
constexpr std::string_view kJumps =
    "go to step|go to line|go back to step|go back to line|goto|return to step|skip to step|jump to step|"
    "repeat step|repeat steps|repeat from|repeat the above|start again from";
constexpr std::string_view kJumpsToStart =
    "go back to the start|go back to the beginning|go to the start|go to start|start again|start over";

// The sentence with each run of blanks as one space.
Expr sentence(std::string_view builtin, const Phrase& phrase) {
    Expr words{.kind = ExprKind::Text, .span = phrase.span()};
    const std::string_view text = phrase.text();
    for (std::size_t at = 0; at < text.size();) {
        const char32_t c = utf8::next(text, at);
        if (!pseudocode::isBlank(c)) {
            utf8::append(words.text, c);
        } else if (!pseudocode::isInvisible(c) && !words.text.ends_with(' ')) {
            words.text += ' ';
        }
    }
    Expr call{.kind = ExprKind::Builtin, .span = words.span, .text = std::string(builtin)};
    call.operands.push_back(std::move(words));
    return call;
}

Expr always(Span span) {
    return {.kind = ExprKind::Boolean, .span = span, .integer = 1};
}

Expr conditionOf(Phrase phrase) {
    phrase.dropLast("then do");
    const std::string words = utf8::lower(phrase.text());
    return words == "true" || words == "(true)" ? always(phrase.span()) : sentence("question", phrase);
}

// Without its closing punctuation, or a word that only links it to the line before.
Phrase gistOf(Phrase phrase) {
    phrase.dropPunctuation();
    while (phrase.takeFirst(kLinkingWords)) {
    }
    return phrase;
}

// "3 times", "three times", "twice".
std::optional<std::int64_t> timesIn(Phrase phrase) {
    if (phrase.isOneOf("twice")) return 2;
    const std::size_t size = phrase.text().size();
    phrase.dropLast("times");
    if (phrase.text().size() == size) return std::nullopt;
    if (const std::optional<int> spelt = numberSpeltBy(utf8::lower(phrase.text()))) return *spelt;
    return parseInteger(phrase.text());
}

bool begin(Line& line, Role role, BlockKind block, StmtKind kind, std::optional<Expr> value = {}) {
    line.role = role;
    line.block = block;
    line.stmt.kind = kind;
    if (value) line.stmt.values.push_back(std::move(*value));
    return true;
}

bool readCloser(Phrase phrase, Line& line) {
    const std::string first = phrase.firstWord();
    if (phrase.takeFirst("until"))
        return begin(line, Role::Closer, BlockKind::Do, StmtKind::Pass, conditionOf(phrase));
    if (!first.starts_with("end")) return false;
    phrase.takeFirst(first);
    if (first == "end") phrase.takeFirst("of");
    const std::string word =
        first == "end" ? utf8::lower(phrase.text()) : first.substr(first[3] == '-' ? 4 : 3);
    if (first != "end" && !phrase.text().empty()) return false;
    if (!word.empty() && !isAmong(word, "if while for loop repeat")) return false;
    line.keyword = word.empty() ? "end" : "end " + word;
    const BlockKind block = word == "if" ? BlockKind::If : word.empty() ? BlockKind::Any : BlockKind::While;
    return begin(line, Role::Closer, block, StmtKind::Pass);
}

bool readChoice(Phrase phrase, Line& line) {
    phrase.dropLast("then");
    if (phrase.isOneOf(kElses)) {
        line.keyword = "else";
        return begin(line, Role::Branch, BlockKind::If, StmtKind::Pass);
    }
    if (phrase.takeOpening(kElseIfs)) {
        line.keyword = "else if";
        return begin(line, Role::Branch, BlockKind::If, StmtKind::Pass, conditionOf(phrase));
    }
    return phrase.takeFirst("if") &&
           begin(line, Role::Header, BlockKind::If, StmtKind::If, conditionOf(phrase));
}

bool readLoop(Phrase phrase, Line& line) {
    const auto loop = [&](StmtKind kind, Expr value) {
        return begin(line, Role::Header, BlockKind::While, kind, std::move(value));
    };
    const bool repeats = phrase.takeOpening(kRepeats);
    if (repeats) phrase.takeOpening(kStepsBelow);
    if (repeats && phrase.text().empty() && isAmong(line.keyword, "repeat do"))
        return begin(line, Role::Header, BlockKind::Do, StmtKind::DoUntil);
    if (phrase.isOneOf("forever|for ever")) return loop(StmtKind::While, always(line.stmt.span));
    if (repeats && phrase.takeFirst("until")) return loop(StmtKind::DoUntil, conditionOf(phrase));
    if (const std::optional<std::int64_t> times = timesIn(phrase); times && repeats)
        return loop(StmtKind::For, {.kind = ExprKind::Integer, .span = phrase.span(), .integer = *times});
    if (phrase.takeOpening(kWhiles)) {
        line.keyword = "while";
        return loop(StmtKind::While, conditionOf(phrase));
    }
    if (!phrase.takeOpening("for each|for every")) return false;
    Expr another = conditionOf(phrase);
    if (!another.operands.empty()) another.operands[0].text.insert(0, "there is another ");
    return loop(StmtKind::While, std::move(another));
}

}  // namespace

Line readSentence(const Phrase& phrase) {
    const Phrase gist = gistOf(phrase);
    Line line{.keyword = gist.firstWord()};
    line.stmt.span = phrase.span();
    if (readCloser(gist, line) || readChoice(gist, line) || readLoop(gist, line)) return line;
    if (gist.isOneOf(kBreaks)) {
        line.stmt.kind = StmtKind::Break;
    } else if (gist.isOneOf(kStops)) {
        line.stmt.kind = StmtKind::Return;
    } else {
        makeStep(line.stmt, phrase);
    }
    return line;
}

void makeStep(Stmt& stmt, const Phrase& phrase) {
    stmt.kind = StmtKind::Evaluate;
    stmt.values.push_back(sentence("action", phrase));
}

bool repeatStep(Stmt& step, const Phrase& phrase) {
    Phrase rest = gistOf(phrase);
    const Phrase gist = rest;
    if (!rest.takeOpening(kPersists)) return false;
    // "Keep stirring" is done again and again. "Keep the lid on" is done once.
    if (gist.firstWord() == "keep") {
        rest.takeFirst("on");
        if (!rest.firstWord().ends_with("ing")) return false;
    }
    for (; !rest.text().empty(); rest.skip(std::min(rest.text().find_first_of(" \t"), rest.text().size()))) {
        Phrase test = rest;
        const bool until = test.takeFirst("until till");
        if (!until && !test.takeOpening(kWhiles)) continue;
        // "A while" is a length of time.
        Phrase action(gist.text().substr(0, gist.text().size() - rest.text().size()), gist.span().start);
        if (test.text().empty() || action.text().ends_with(" a")) continue;
        action.dropPunctuation();
        step.kind = until ? StmtKind::DoUntil : StmtKind::While;
        step.values = {conditionOf(test)};
        makeStep(step.body.emplace_back(Stmt{.span = action.span()}), action);
        return true;
    }
    return false;
}

void checkSentence(const Phrase& phrase, const Line& line, pseudocode::Report& report) {
    const Span& span = line.stmt.span;
    const std::vector<Expr>& values = line.stmt.values;
    Phrase gist = gistOf(phrase);
    const bool isStep = line.role == Role::Simple;
    const Phrase opening = gist.beforePause();
    const bool elseWithStep = isStep ? opening.isOneOf(kElses) || isAmong(line.keyword, "else otherwise")
                                     : line.role == Role::Header && opening.isOneOf(kElses);
    if (elseWithStep) {
        const std::string_view word = opening.isOneOf(kElses) ? opening.text() : line.keyword;
        report.error(span, quoted(word) + " stands on a line of its own.",
                     "Put its step on the next line, indented. For another condition, write: else if");
    } else if (opening.isOneOf(kAnswers)) {
        report.error(span, "A choice needs its condition on the same line.",
                     "In place of a question and its answers, write something such as: if it is raining");
    } else if (isStep && (gist.isOneOf(kJumpsToStart) || gist.takeOpening(kJumps))) {
        report.error(span, "A chart cannot jump to another step.",
                     "To do steps again, indent them under a line such as: repeat until the cup is full");
    } else if (!isStep && !values.empty() && !values[0].operands.empty() &&
               values[0].operands[0].text.empty()) {
        report.error(span, "Expected a condition after " + quoted(line.keyword) + ".",
                     "Write something that is either true or false, such as: the kettle is empty");
    }
}

}  // namespace arcade::outline
