#include "language/outline/traffic.h"

#include <algorithm>
#include <string>

#include "language/builtins.h"
#include "language/outline/phrase.h"
#include "language/outline/plan.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::outline {
namespace {

constexpr std::string_view kPeople = "user player customer student";
constexpr std::string_view kAnswerings =
    "enter enters type types input inputs choose chooses pick picks select selects guess guesses";

bool mentions(std::string_view sentence, std::string_view words) {
    const std::string lower = utf8::lower(sentence);
    return std::ranges::any_of(piecesOf(lower), [&](std::string_view word) {
        return isAmong(word.substr(0, word.find_first_of(".,'’")), words);
    });
}

Phrase fromVerb(std::string_view sentence) {
    Phrase phrase(sentence, {});
    while (phrase.takeFirst("first then next now finally")) {
    }
    return phrase;
}

// "The player picks a door", "let the user know".
Traffic trafficOfPerson(Phrase phrase) {
    phrase.takeFirst("let have allow get");
    phrase.takeFirst("the");
    if (!phrase.takeFirst(kPeople)) return Traffic::None;
    phrase.takeFirst("to");
    if (isAmong(phrase.firstWord(), kAnswerings)) return Traffic::Input;
    return isAmong(phrase.firstWord(), "know see sees") ? Traffic::Output : Traffic::None;
}

}  // namespace

std::string verbOf(std::string_view sentence) {
    return fromVerb(sentence).firstWord();
}

Traffic trafficOf(std::string_view sentence, bool ofProgram) {
    const Phrase phrase = fromVerb(sentence);
    const std::string verb = phrase.firstWord();
    if (verb == "input") return Traffic::Input;
    if (isAmong(verb, "output print display")) return Traffic::Output;
    if (!ofProgram) return Traffic::None;
    if (isAmong(verb, "ask prompt")) return Traffic::Input;
    if (isAmong(verb, "show say tell announce greet welcome congratulate thank inform warn report"))
        return Traffic::Output;
    if (mentions(sentence, "random randomly computer file")) return Traffic::None;
    const bool fromPerson = utf8::lower(sentence).ends_with("from the user") && verb == "take";
    if (fromPerson || isAmong(verb, "get read enter receive accept")) return Traffic::Input;
    return verb == "write" ? Traffic::Output : trafficOfPerson(phrase);
}

Traffic trafficOf(const Tree& tree, const Expr& step) {
    if (!isBuiltin(step, "action") || !isSentence(step)) return Traffic::None;
    return trafficOf(step.operands[0].text, tree.language != Language::Outline);
}

}  // namespace arcade::outline
