#include "marking/bind/survey.h"

#include <algorithm>

#include "games/roles.h"
#include "language/builtins.h"
#include "language/whole_tree.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::marking {
namespace {

constexpr std::string_view kFullName = "Zara Quill";

// What people usually type, and then whatever the program's own text suggests.
Words likelyAnswers(const Notebook& notebook, const Words& first) {
    constexpr std::size_t kMostAnswers = 150;
    constexpr std::size_t kLongestAnswer = 14;
    Words answers;
    const auto add = [&](std::string_view answer) {
        if (std::ranges::count(answers, answer) == 0 && answers.size() < kMostAnswers)
            answers.emplace_back(answer);
    };
    for (const std::string& answer : first) add(answer);
    add(kNonsense);
    for (const std::string_view answer :
         piecesOf("y yes n no q quit Y Yes YES N No 1 2 3 4 5 0 7 9 10 11 20 21 25 50 99 100 -1 true false"))
        add(answer);
    for (const std::string_view answer : {std::string_view(), kPlayerName, kFullName}) add(answer);
    for (int move = 0; move < notebook.exercise.moves; ++move) {
        const std::string name = utf8::lower(notebook.exercise.game.symbols[move].name);
        const std::string initial = name.substr(0, utf8::offsetOf(name, 1));
        for (const std::string& form : {name, titled(name), utf8::upper(name), initial, utf8::upper(initial)})
            add(form);
    }
    Words texts;
    forEachExprIn(*notebook.tree, [&](const Expr& expr) {
        if (expr.kind == ExprKind::Text) texts.push_back(expr.text);
    });
    for (const std::string& text : texts) {
        const bool plain = text.size() <= 2 * kLongestAnswer && utf8::length(text) <= kLongestAnswer &&
                           text.find_first_of(":?\n{") == text.npos && utf8::trimmed(text) == text;
        // A line of a menu, such as "1. Stone", would be read as two answers by a Scanner.
        const auto spaces = std::ranges::count(text, ' ');
        if (plain && !wordsOf(text).empty() && spaces <= (isNumeral(text) ? 0 : 1)) add(text);
    }
    // A key may be known only from a menu, or from a text such as "rps".
    for (const std::string& text : texts) {
        for (const std::string& word : wordsOf(text)) {
            if (word.size() == 1 ||
                (notebook.exercise.moves > 0 && notebook.exercise.names.namedByWord(word) != kNoSymbol))
                add(word);
        }
    }
    return answers;
}

// The words of the name that is given what the `input` at this offset reads.
Words storedIn(const Tree& tree, int offset) {
    Words words{"answer"};
    forEachStmtIn(tree, [&](const Stmt& stmt) {
        if (offset < stmt.span.start.offset || offset >= stmt.span.end.offset) return;
        if (stmt.kind == StmtKind::Assign)
            words = wordsOfName(std::string(tree.textOf(stmt.targets[0].span)) + " answer");
        if (stmt.kind == StmtKind::Evaluate && hasTrait(stmt.values[0], BuiltinFacts::kAsks)) words.clear();
    });
    return words;
}

// Whether the innermost loop round an `input` does nothing with the answer but match it against fixed texts.
bool onlyMatchesTexts(const Tree& tree, int offset) {
    static constexpr std::string_view kReadsText = "input nextLine nextWord lineOrNull";
    static constexpr std::string_view kKeepsText =
        "print write str fstring strip lower upper present equalsIgnoreCase";
    bool plain = false;
    const auto examine = [&](const Stmt& loop) {
        Span asking;
        bool matches = true;
        const auto note = [&](const Expr& expr) {
            if (isAmong(expr.text, kReadsText) && expr.kind == ExprKind::Builtin &&
                expr.span.start.offset == offset)
                asking = expr.span;
            // What is worked out for the prompt has nothing to do with the answer.
            if (expr.span.start.offset >= asking.start.offset && expr.span.end.offset <= asking.end.offset)
                return;
            const bool orders = expr.kind == ExprKind::Chain ||
                                (expr.op >= Operator::Less && expr.op <= Operator::GreaterEqual);
            matches &= !orders && expr.kind != ExprKind::Index && !isCall(expr) &&
                       (expr.kind != ExprKind::Builtin || isAmong(expr.text, kReadsText) ||
                        isAmong(expr.text, kKeepsText));
        };
        if (loop.kind == StmtKind::While || loop.kind == StmtKind::DoUntil)
            forEachStmt({loop}, [&](const Stmt& stmt) { forEachExpr(stmt, note); });
        if (asking.start.line > 0) plain = matches;
    };
    forEachStmtIn(tree, examine);
    return plain;
}

bool comparesObjects(const Tree& tree, const Span& span) {
    bool found = false;
    forEachExprIn(tree, [&](const Expr& expr) {
        found |= expr.span == span && (expr.op == Operator::Is || expr.op == Operator::IsNot);
    });
    return found;
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    return Generator(hash ^ more).next();
}

std::uint64_t signatureOf(const Turn& turn) {
    return turn.stop == Stop::Budget ? 1
                                     : mixed(turn.path + static_cast<int>(turn.stop), turn.span.start.offset);
}

std::vector<int> mentionsIn(const Notebook& notebook, const Turn& turn) {
    std::vector<int> mentions;
    for (const Line* line : linesOf(notebook, turn.events))
        mentions.insert(mentions.end(), line->mentions.begin(), line->mentions.end());
    return mentions;
}

// Whether the turns show their draws: by the symbols that they name, or in any way if they draw enough.
bool showDraws(const Notebook& notebook, std::span<const Turn> turns, int draws) {
    return draws > 0 && std::ranges::any_of(turns, [&](const Turn& turn) {
               return mentionsIn(notebook, turn) != mentionsIn(notebook, turns[0]) ||
                      (draws >= notebook.exercise.width &&
                       linesOf(notebook, turn.events) != linesOf(notebook, turns[0].events));
           });
}

}  // namespace

std::string titled(std::string_view word) {
    const std::size_t first = utf8::offsetOf(word, 1);
    return utf8::upper(word.substr(0, first)) + utf8::lower(word.substr(first));
}

bool Reply::has(std::string_view answer) const {
    return std::ranges::count(answers, answer) > 0;
}

const Reply* Site::replyTo(std::string_view answer) const {
    const auto found = std::ranges::find_if(replies, [&](const Reply& reply) { return reply.has(answer); });
    return found == replies.end() ? nullptr : &*found;
}

bool Site::offers(std::string_view answer) const {
    return std::ranges::count(lead, utf8::lower(answer)) > 0;
}

std::string_view nameAmong(const Reply& reply) {
    return reply.has(kPlayerName) ? kPlayerName : reply.has(kFullName) ? kFullName : "";
}

std::string usualAnswer(const Site& site, const Reply& reply, bool leaving) {
    if (!leaving && reply.has(kPlenty) && !reply.has(kNonsense) && !reply.has("0"))
        return std::string(kPlenty);
    // Asked for one go, a game would never show what its later questions do.
    if (!leaving && reply.has("1") && !reply.has(kNonsense) &&
        speaksOfRounds(wordsOf(site.question.prompt))) {
        for (const std::string_view count : piecesOf("99 25 20 10 9 7 5 3")) {
            if (reply.has(count) &&
                site.trials.find(count)->second.draws == site.trials.find("1")->second.draws)
                return std::string(count);
        }
    }
    const bool free = std::ranges::all_of(site.replies, [&](const Reply& other) {
        return &other == &reply || (!other.has("y") && !other.has("n")) || !reply.has("y");
    });
    const bool byName = speaksOfName(wordsOf(site.question.prompt)) || speaksOfName(site.storedIn);
    // Whatever takes any text and keeps it may be asking for a name.
    const bool takesText = site.replies.size() == 1 || !reply.has("") || !reply.has(kNonsense);
    if (!leaving && !nameAmong(reply).empty() && !site.storedIn.empty() && free && (byName || takesText))
        return std::string(nameAmong(reply));

    const std::vector<std::string_view> usual = piecesOf(leaving ? kLeavingWords : kOnwardWords);
    if (!leaving && reply.has("") &&
        (site.storedIn.empty() || (site.offers("enter") && reply.has(kNonsense))))
        return "";
    for (const std::string_view word : usual) {
        if (reply.has(word) && site.offers(word)) return std::string(word);
    }
    for (const std::string& answer : reply.answers) {
        // Where 1 would do, a long number that is shown is more likely the balance, and to bet it all ends
        // the game.
        const bool isKey =
            answer.size() == 1 || !(reply.has(kNonsense) || (isNumeral(answer) && reply.has("1")));
        if (isKey && site.offers(answer) &&
            !isListed(utf8::lower(answer), leaving ? kOnwardWords : "n q 0 a i"))
            return answer;
    }
    for (const std::string_view word : usual) {
        if (reply.has(word)) return std::string(word);
    }
    return reply.answers[0];
}

Survey::Survey(Notebook& notebook, Words firstAnswers, bool hurried)
    : notebook_(notebook),
      answers_(likelyAnswers(notebook, firstAnswers)),
      visitsWanted_(static_cast<std::size_t>(std::clamp(notebook.exercise.moves, 3, 7))),
      hurried_(hurried) {}

void Survey::advance() {
    if (!opened_) {
        std::vector<Visit> starts;
        while (starts.size() < visitsWanted_)
            starts.push_back({Probe(notebook_, {static_cast<int>(starts.size())})});
        follow(opening_, starts, nullptr);
        opened_ = true;
    } else if (tried_ < answers_.size()) {
        std::vector<Visit>& visits = visits_[surveyed_];
        // Where one way in was found, the other visits differ only in the luck that follows.
        while (visits.size() < visitsWanted_) visits.push_back(Visit(visits[0]));
        for (std::size_t at = 0; at < visits.size(); ++at) visits[at].probe.luck = {static_cast<int>(at)};
        tryAnswer(answers_[tried_++]);
    } else {
        const std::vector<Visit> visits = visits_[surveyed_];
        for (std::size_t at = 0; at < sites_[surveyed_].replies.size(); ++at) {
            Reply reply = sites_[surveyed_].replies[at];
            const std::string answer = usualAnswer(sites_[surveyed_], sites_[surveyed_].replies[at], false);
            follow(reply, visits, &answer);
            sites_[surveyed_].replies[at] = std::move(reply);
        }
        ++surveyed_;
        tried_ = 0;
    }
}

void Survey::tryAnswer(const std::string& answer) {
    // Once a turn has proved endless, the others need not run as long to do the same.
    constexpr std::int64_t kStepsOnceStuck = 8000;
    const Exercise& exercise = notebook_.exercise;
    Site& site = sites_[surveyed_];
    Trial trial;
    std::uint64_t signature = 0;
    std::set<std::pair<std::uint64_t, Lines>> ways;
    for (Visit& visit : visits_[surveyed_]) {
        if (hurried_) visit.probe.maxSteps = kStepsOnceStuck;
        Probe probe = visit.probe;
        const Turn turn = probe.answer(answer);
        if (turn.stop == Stop::Budget) visit.probe.maxSteps = kStepsOnceStuck;
        for (const Diagnostic& hint : turn.hints) {
            if (!site.question.trap && comparesObjects(*notebook_.tree, hint.span)) site.question.trap = hint;
        }
        signature = mixed(signature, signatureOf(turn));
        trial.draws += turn.draws;
        if (exercise.moves == 0) continue;

        std::uint64_t both = signatureOf(turn);
        // A winner that is worked out by arithmetic takes the same steps for every move.
        for (const Line* line : linesOf(notebook_, turn.events)) {
            if (line->winner) both = mixed(both, static_cast<int>(*line->winner));
        }
        const bool goesOn =
            turn.stop == Stop::Answer && turn.span.start.offset != site.question.offset && !turn.tallied;
        const std::string& move = exercise.game.symbols[0].name;
        Words nexts{utf8::lower(move), "1", "y"};
        // Where two people play, the first move shows only against a second that is understood.
        if (!notebook_.mayDraw) nexts.push_back(titled(move));
        for (const std::string& next : goesOn ? nexts : Words())
            both = mixed(both, signatureOf(Probe(probe).answer(next)));
        trial.signature = mixed(trial.signature, both);
        ways.emplace(both, linesOf(notebook_, turn.events));
        const std::vector<int> mentions = mentionsIn(notebook_, turn);
        trial.mentions.resize(exercise.moves, INT32_MAX);
        for (int move = 0; move < exercise.moves; ++move)
            trial.mentions[move] =
                std::min(trial.mentions[move], static_cast<int>(std::ranges::count(mentions, move)));
    }
    trial.responds = ways.size() > 1 || !notebook_.mayDraw;
    site.trials[answer] = std::move(trial);
    const auto same = std::ranges::find(site.replies, signature, &Reply::signature);
    (same == site.replies.end() ? site.replies.emplace_back(Reply{signature}) : *same)
        .answers.push_back(answer);
}

// Sees where a reply leads, and whether it plays a round. With no answer it starts the program.
void Survey::follow(Reply& reply, std::span<const Visit> visits, const std::string* answer) {
    constexpr int kRunawayDraws = 20;
    const auto take = [&](Probe& probe) { return answer ? probe.answer(*answer) : probe.start(); };
    std::vector<Turn> byLuck;
    for (const Luck luck : {Luck{0}, Luck{1}, Luck{0, 0}}) {
        Probe probe = visits[0].probe;
        probe.luck = luck;
        const Turn& turn = byLuck.emplace_back(take(probe));
        reply.draws = std::max(reply.draws, turn.draws);
        const bool many = notebook_.exercise.moves == 0 && byLuck[0].draws >= 2 * notebook_.exercise.width &&
                          turn.draws != byLuck[0].draws;
        const bool runsAway = turn.stop == Stop::Budget && turn.draws >= kRunawayDraws;
        // With a run of triples a game goes on far longer than with no matches, as an animation does not.
        const bool runsOut = hasEnded(turn.stop) && byLuck[0].stop != Stop::Answer;
        reply.playsOn |= runsAway || (many && (runsOut || turn.draws > 5 * byLuck[0].draws));
    }
    // A computer that learns the player's move soon stops drawing.
    const auto scoresOn = [](const Turn& turn) {
        return turn.stop == Stop::Budget && turn.tallied && turn.draws > 0;
    };
    reply.playsOn |= notebook_.exercise.moves > 0 && std::ranges::all_of(byLuck, scoresOn);
    const bool showsOwn = showDraws(notebook_, byLuck, reply.draws);

    std::vector<Probe> probes;
    std::vector<Turn> byVisit;
    for (const Visit& visit : visits) byVisit.push_back(take(probes.emplace_back(visit.probe)));
    reply.plays = showsOwn || showDraws(notebook_, byVisit, visits[0].hiddenDraws);
    const int hiddenDraws = showsOwn ? 0 : reply.draws + (reply.plays ? 0 : visits[0].hiddenDraws);
    for (std::size_t at = 0; at < visits.size(); ++at) {
        const Turn& turn = byVisit[at];
        reply.tallied |= turn.tallied;
        reply.finishes |= turn.stop == Stop::Finished;
        // What the arcade cannot run may well be the way to a round.
        const bool crashed =
            turn.stop == Stop::Failed && probes[at].machine().failure().cause != Cause::Unsupported;
        reply.fails &= crashed || turn.stop == Stop::Budget;
        if (turn.stop == Stop::Failed) reply.crashLine = turn.span.start.line;
        if (const int site = arrive(probes[at], turn, visits[at].history, hiddenDraws); site >= 0)
            reply.next.insert(site);
    }
}

int Survey::arrive(const Probe& probe, const Turn& turn, const std::string& earlier, int hiddenDraws) {
    constexpr std::size_t kHistoryBytes = 1500;
    constexpr std::size_t kMenuBytes = 200;
    if (turn.stop != Stop::Answer) return -1;
    const Line& prompt = notebook_.line(turn.prompt);
    Question question{.offset = turn.span.start.offset, .shape = sayingOf(prompt)};
    const auto same = [&](const Site& site) {
        return site.question.offset == question.offset && site.question.shape == question.shape;
    };
    const auto site = static_cast<std::size_t>(std::ranges::find_if(sites_, same) - sites_.begin());
    if (site == kMaxQuestions) return -1;
    const bool begun = site < surveyed_ || (site == surveyed_ && tried_ > 0);
    if (begun || (site < sites_.size() && visits_[site].size() == visitsWanted_))
        return static_cast<int>(site);

    std::string history = earlier;
    for (const Line* line : linesOf(notebook_, turn.events)) {
        history += line->text + "\n";
        // A question may be printed and then read with no prompt, as it always is in Java.
        if (!line->words.empty()) question.prompt = line->text;
    }
    if (!prompt.words.empty() || question.prompt.empty()) question.prompt = prompt.text;
    const std::size_t shownBytes = history.size() - earlier.size();
    history = utf8::repaired(history.substr(history.size() - std::min(history.size(), kHistoryBytes)));
    if (site == sites_.size()) {
        const std::size_t leadBytes =
            std::min({history.size(), shownBytes, kMenuBytes + question.prompt.size()});
        sites_.push_back({question, history,
                          wordsOf(utf8::repaired(history.substr(history.size() - leadBytes))),
                          storedIn(*notebook_.tree, question.offset)});
        sites_.back().question.exhausted = onlyMatchesTexts(*notebook_.tree, question.offset);
        visits_.emplace_back();
    }
    visits_[site].push_back({probe, std::move(history), hiddenDraws});
    return static_cast<int>(site);
}

}  // namespace arcade::marking
