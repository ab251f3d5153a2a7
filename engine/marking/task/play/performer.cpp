#include "marking/task/play/performer.h"

#include <algorithm>
#include <utility>

#include "explore/loop_watch.h"
#include "machine/compile.h"
#include "text/utf8.h"
#include "text/word_lists.h"

namespace arcade::tasks {
namespace {

// It divides by most of the small numbers that a real draw is shared among.
constexpr std::uint64_t kThinnedValues = 300;

// It was not seen to mind its answer, but is not worded as a pause.
bool ignoresAnswer(const Question& question) {
    return question.asks == Asks::Pause && !marking::hasWord(question.words, "press hit continue ready");
}

// All but what tells it from the other questions of the same `input`.
void takeMeaning(Question& question, Question meant) {
    meant.site = question.site;
    meant.prompt = std::move(question.prompt);
    meant.shown = std::move(question.shown);
    meant.words = std::move(question.words);
    question = std::move(meant);
}

}  // namespace

void Side::giveUp(std::string message, Cause cause) {
    halt = cause == Cause::Mistake ? Halt::Endless : Halt::Limit;
    problem = std::make_shared<Diagnostic>(
        Diagnostic{.span = machine.span(), .message = std::move(message), .cause = cause});
}

Performer::Performer(std::shared_ptr<const Tree> program, Alphabet values)
    : tree(std::move(program)), source(*tree), alphabet(std::move(values)) {
    useEdited(*tree);
}

void Performer::useEdited(const Tree& edited) {
    const std::shared_ptr<const Tree> marked = withBranchesMarked(edited);
    std::vector<bool> watched(marked->variables.size());
    watched.back() = true;
    Compilation compilation = compile(marked, {.watched = std::move(watched)});
    code_ = std::move(compilation.code);
    error = std::move(compilation.error);
    keys_ = MachineKeys();
    if (runs()) open();
}

void Performer::passLogIn(LogIn found) {
    logIn = std::move(found);
    open();
}

void Performer::open() {
    opening_.emplace(code_);
    if (!logIn.files.empty()) opening_->setFiles(logIn.files);
    Observer deaf;
    for (const std::string& text : logIn.answers) {
        std::int64_t steps = kMostLogInSteps;
        if (opening_->run(steps, deaf) != Stop::Answer) return;
        opening_->answer(text);
    }
}

// So that a score is read as the first or second player's, whatever they logged in as.
std::string Performer::withUsualNames(std::string_view line) const {
    constexpr std::size_t kShortest = 2;
    std::string text(line);
    const auto inWord = [&](std::size_t at) {
        return at < text.size() && !marking::wordsOf(text.substr(at, 1)).empty();
    };
    for (std::size_t player = 0; player < logIn.names.size(); ++player) {
        const std::string name = utf8::lower(logIn.names[player]);
        for (std::size_t at = 0; name.size() >= kShortest && at + name.size() <= text.size(); ++at) {
            if (!inWord(at - 1) && !inWord(at + name.size()) &&
                utf8::lower(text.substr(at, name.size())) == name)
                text.replace(at, name.size(), 1, static_cast<char>(player + 1));
        }
    }
    for (std::size_t at = text.find_first_of("\1\2"); at != text.npos; at = text.find_first_of("\1\2"))
        text.replace(at, 1, kNames[text[at] - 1]);
    return text;
}

void Performer::printed(std::string_view text) {
    const auto take = [this](std::string_view line) { hear(line); };
    splitter_.add(text, take);
    if (hearsPieces && text.ends_with(' ')) splitter_.flush(take);
}

void Performer::changed(VariableId /*variable*/, Value value) {
    side_->branches |= branchBit(value);
    const auto line = static_cast<std::size_t>(value.integer / kBranchBits);
    if (line >= entered.size()) entered.resize(line + 1);
    entered[line] = true;
}

bool Performer::givesHints() const {
    return std::ranges::any_of(shapes, [](const Shape& shape) { return isHint(shape.wording.meaning); });
}

// "Small prize" is no hint where the model gives none, and "Invalid triangle" is its "Not a triangle".
Meaning Performer::meaningIn(const Printed& line) const {
    const Meaning meaning = meaningOf(line.plain);
    if (model == nullptr) return meaning;
    const auto isResult = [&](const Shape& due) {
        const Words& words = due.wording.words;
        const auto isShared = [&](const std::string& word) { return hasStem(line.words, word); };
        return !due.isPrompt && due.wording.meaning == Meaning::None && !contentOf(words).empty() &&
               marking::hasWord(words, "not no") && std::ranges::all_of(contentOf(words), isShared);
    };
    const bool onlySeems = isHint(meaning)
                               ? !model->givesHints()
                               : meaning == Meaning::Invalid && std::ranges::any_of(model->shapes, isResult);
    return onlySeems ? Meaning::None : meaning;
}

// Where the model labels its numbers, only their prints tell bare ones apart.
std::string Performer::markOf(std::string_view text) const {
    const auto isBare = [](const Shape& due) { return due.wording.words.empty() && !due.slots.empty(); };
    const bool byPrint = model != nullptr && copied == nullptr && !source.draws &&
                         text.find_first_not_of("0123456789.- ") == text.npos &&
                         std::ranges::none_of(model->shapes, isBare);
    return byPrint ? "\n" + std::to_string(side_->machine.span().start.offset) : "";
}

int Performer::shapeFor(Printed& line, const std::string& mark) {
    const int offset = side_->machine.span().start.offset;
    const auto [entry, isNew] = shapeIds_.try_emplace(line.shape + mark, static_cast<int>(shapes.size()));
    if (!isNew) return entry->second;

    const int player = playerIn(line.words);
    const std::string opponent = opponentIn(source);
    Words plain = line.words;
    std::ranges::replace(plain, opponent, std::string("computer"));
    shapes.push_back(
        {.key = line.shape,
         .blanked = std::string(utf8::trimmed(line.blanked)),
         .wording = {.words = line.words,
                     .meaning = plain == line.words ? meaningIn(line) : meaningOf(joined(plain, " ")),
                     .againstComputer =
                         source.hasWord("computer") || source.hasWord("cpu") || !opponent.empty()},
         .slots = std::move(line.slots),
         .offset = offset,
         .player = player,
         .namesBoth = player > 0 && marking::hasWord(line.words, player == 1 ? "player2" : "player1"),
         .announces = (marking::speaksOfWinning(line.words) || marking::hasWord(line.words, "winners")) &&
                      !marking::hasWord(line.words, "round rounds if will bonus extra"),
         .spelt = numberSpelt(line.words)});
    return entry->second;
}

void Performer::hear(std::string_view text) {
    constexpr int kMostLinesInTurn = 2'000;
    constexpr int kLineCost = 10;
    constexpr int kNewLineCost = 400;
    if (++side_->lines > kMostLinesInTurn || utf8::trimmed(text).empty()) return;
    const std::string mark = markOf(text);
    const std::string marked = mark.empty() ? "" : std::string(text) + mark;
    const std::string_view key = mark.empty() ? text : marked;
    std::optional<int> line = lineIds_.find(key);
    spent_ += line ? kLineCost : kNewLineCost;
    if (!line) {
        Printed read = readPrinted(logIn.names.empty() ? text : withUsualNames(text), source, alphabet);
        // That 85.75 has two places is only luck, if the model never rounds.
        constexpr int kEveryPlace = 15;
        for (Item& item : read.items) {
            if (model == nullptr && !source.rounds && item.places > 0) item.places = kEveryPlace;
        }
        const int shape = shapeFor(read, mark);
        line = static_cast<int>(lines.size());
        lineIds_.add(key, *line);
        lines.push_back({std::string(utf8::trimmed(text)), shape, std::move(read.items)});
    }
    const Shape& shape = shapeOf(*line);
    if (shape.key.empty()) return;
    heard.push_back(*line);
    side_->lastShape = lines[*line].shape;
    side_->shown |= side_->draws > 0 && !shape.slots.empty();
    side_->announced |= shape.announces && side_->drawsInAll > 0;
    side_->complained |= shape.wording.meaning == Meaning::Invalid;
}

void Performer::run(Side& side, std::int64_t mostSteps, std::int64_t& budget) {
    side_ = &side;
    heard.clear();
    LoopWatch loops;
    Stop stop = Stop::Budget;
    while (stop == Stop::Budget && !side.problem) {
        std::int64_t slice = LoopWatch::kSlice;
        stop = side.machine.run(slice, *this);
        budget -= LoopWatch::kSlice - slice + 1;
        if (stop != Stop::Budget) break;
        if (std::optional<Diagnostic> stuck = loops.stuck(keys_, side.machine, nullptr, mostSteps, budget))
            side.problem = std::make_shared<Diagnostic>(std::move(*stuck));
    }
    const auto take = [this](std::string_view line) { hear(line); };
    // A prompt may be printed in pieces, or before the `input`.
    const bool complained = side.complained;
    if (stop == Stop::Answer) splitter_.add(side.machine.prompt(), take);
    const bool midLine = splitter_.midLine();
    splitter_.flush(take);
    if (stop == Stop::Answer && !heard.empty()) {
        const std::string& last = lines[heard.back()].text;
        if (midLine || last.ends_with('?') || last.ends_with(':')) {
            shapes[side.lastShape].isPrompt = true;
            side.complained = complained || (side.complained && side.asked != 0);
        }
    }
    budget -= std::exchange(spent_, 0);

    if (stop == Stop::Failed) side.problem = std::make_shared<Diagnostic>(side.machine.failure());
    if (side.problem) {
        side.halt = side.problem->cause != Cause::Mistake ? Halt::Limit
                    : stop == Stop::Failed                ? Halt::Crashed
                                                          : Halt::Endless;
    } else {
        side.halt = stop == Stop::Draw ? Halt::Draws : stop == Stop::Answer ? Halt::Asks : Halt::Finished;
    }
    if (side.halt == Halt::Asks) meetQuestion(budget);
}

// A mistake can hide what a question is for: `answer == "a" or "A"` takes anything, as a pause does.
const Question* Performer::meantAs(const Question& question) const {
    if (model == nullptr) return nullptr;
    for (const Question& due : model->questions) {
        const Words content = contentOf(due.words);
        const auto shared = std::ranges::count_if(
            content, [&](const std::string& word) { return hasStem(question.words, word); });
        if (copied != nullptr ? due.prompt == question.prompt
                              : ignoresAnswer(question) && due.asks > Asks::Gate && shared >= 2 &&
                                    2 * shared >= std::ssize(content))
            return &due;
    }
    return nullptr;
}

Question Performer::probe(std::int64_t& budget) {
    constexpr std::size_t kContextLines = 12;
    std::string context;
    for (std::size_t at = heard.size() - std::min(heard.size(), kContextLines); at < heard.size(); ++at)
        context += lines[heard[at]].text + "\n";
    Question question = probeQuestion(side_->machine, source, context, keys_, budget);
    question.hints &= side_->drawsInAll > 0;
    return question;
}

// It is tried again less and less often. That is charged to no budget, so that it takes no games from a
// search.
void Performer::doubtPause(const Question& question) {
    const int offset = question.place.offset;
    if (revised_ || !ignoresAnswer(question) || source.bareInputs.contains(offset) ||
        revisions.contains(offset))
        return;
    auto& [met, due] = meetings_[offset];
    if (++met < due) return;
    due = source.draws ? 3 * met : met + met / 5;
    std::int64_t unlimited = INT64_MAX;
    if (Question again = probe(unlimited); again.asks > Asks::Gate)
        revisions.emplace(offset, std::move(again));
}

void Performer::revise() {
    revised_ = true;
    for (Question& question : questions) {
        const auto revision = revisions.find(question.place.offset);
        if (revision != revisions.end() && question.asks == Asks::Pause)
            takeMeaning(question, revision->second);
    }
    // The model's menu may not have been seen to be one.
    if (model == nullptr || !model->asks(Asks::Number) || model->asks(Asks::Choice) || model->source.draws ||
        asks(Asks::Number) || asks(Asks::Text))
        return;
    for (Question& question : questions) {
        if (question.isMenu()) question.asks = Asks::Number;
    }
}

void Performer::meetQuestion(std::int64_t& budget) {
    constexpr std::size_t kMostQuestions = 60;
    Side& side = *side_;
    const std::pair key(side.machine.span().start.offset, side.lastShape);
    if (const auto known = questionIds_.find(key); known != questionIds_.end()) {
        side.question = known->second;
        return doubtPause(questions[side.question]);
    }
    if (questions.size() == kMostQuestions)
        return side.giveUp("The program asks more than " + std::to_string(kMostQuestions) +
                               " different questions, which is the limit.",
                           Cause::Limit);
    const std::string prompt = side.lastShape < 0 ? "" : shapes[side.lastShape].blanked;
    Question question = probe(budget);
    if (question.asks == Asks::Pause && revised_ && revisions.contains(key.first))
        question = revisions.at(key.first);
    question.prompt = prompt;
    question.shown = heard.empty() ? prompt : lines[heard.back()].text;
    if (side.lastShape >= 0) question.words = shapes[side.lastShape].wording.words;
    if (const Question* same = meantAs(question)) {
        question.asks = same->asks;
        question.options = same->options;
        question.usual = same->usual;
        question.leave = same->leave;
    }
    side.question = static_cast<int>(questions.size());
    question.site =
        static_cast<int>(std::ranges::find(questions, question.place, &Question::place) - questions.begin());
    questionIds_.emplace(key, side.question);
    questions.push_back(std::move(question));
}

void Performer::answer(Side& side, std::string_view text) const {
    side.machine.answer(text);
    side.asked |= bitOf(questions[side.question].site);
    side.halt = Halt::Running;
    side.lastShape = -1;
}

int Performer::placeOfDraw(const Side& side) const {
    const int offset = side.machine.span().start.offset;
    if (!source.wrappedDraws.contains(offset)) return offset;
    const std::vector<CallView> calls = side.machine.calls();
    return calls[calls.size() - 2].span.start.offset;
}

// What it prints after that value and a few more draws, and the state that it is then in.
std::string Performer::sequelOf(Machine machine, std::uint64_t value) {
    struct Listener : Observer {
        void printed(std::string_view more) override { text += more; }
        std::string text;
    } listener;
    constexpr std::int64_t kMostSteps = 2'000;
    // Middling, so that a die may beat them or lose to them.
    for (const std::uint64_t next : {value, std::uint64_t{2}, std::uint64_t{3}, std::uint64_t{2}}) {
        machine.draw(std::min(next, machine.drawRequest().highest));
        std::int64_t steps = kMostSteps;
        if (machine.run(steps, listener) != Stop::Draw) break;
    }
    if (machine.stop() == Stop::Draw || machine.stop() == Stop::Answer) keys_.append(listener.text, machine);
    if (machine.stop() == Stop::Answer) listener.text += machine.prompt();
    return std::move(listener.text);
}

bool Performer::isDiscarded(const Side& side) {
    constexpr std::uint64_t kMostFaces = 20;
    constexpr std::size_t kMostCalls = 3;
    if (source.pooledDraws.empty() || valuesOf(side) > kMostFaces ||
        !source.pooledDraws.contains(placeOfDraw(side)))
        return false;
    const std::vector<CallView> calls = side.machine.calls();
    std::vector<int> places{side.machine.span().start.offset};
    for (const CallView& call : std::span(calls).last(std::min(calls.size(), kMostCalls)))
        places.push_back(call.span.start.offset);
    const auto [entry, isNew] = discarded_.try_emplace(std::move(places), true);
    if (!isNew) return entry->second;
    const std::string first = sequelOf(side.machine, 0);
    for (std::uint64_t value = 1; value < valuesOf(side) && entry->second; ++value)
        entry->second = sequelOf(side.machine, value) == first;
    return entry->second;
}

bool Performer::isThinned(const Side& side) {
    return side.machine.drawRequest().highest >= side.mostDrawValues;
}

std::uint64_t Performer::valuesOf(const Side& side) {
    return isThinned(side) ? kThinnedValues : side.machine.drawRequest().highest + 1;
}

std::uint64_t Performer::offsetOf(const Side& side, std::uint64_t value) {
    const auto [highest, fraction] = side.machine.drawRequest();
    if (!isThinned(side)) return value;
    if (fraction) return highest / kThinnedValues * value + highest / kThinnedValues / 2;
    return highest / (kThinnedValues - 1) * value +
           highest % (kThinnedValues - 1) * value / (kThinnedValues - 1);
}

bool Performer::refuses(const Side& side, std::string_view text, bool mayDraw, std::int64_t& budget) {
    constexpr std::int64_t kMostSteps = 2'000;
    constexpr std::int64_t kTrialCost = 40;
    const Question& question = questions[side.question];
    Machine machine = side.machine;
    Observer deaf;
    std::string keys[2];
    for (std::string& key : keys) {
        Generator generator;
        std::int64_t steps = kMostSteps;
        machine.answer(text);
        const Stop stop = machine.run(steps, deaf, mayDraw ? &generator : nullptr);
        budget -= kMostSteps - steps + kTrialCost;
        if (stop != Stop::Answer) return false;
        const int offset = machine.span().start.offset;
        if (offset != question.place.offset && offset != question.retry) return false;
        keys_.append(key, machine);
    }
    return keys[0] == keys[1];
}

void Performer::appendKey(std::string& key, const Side& side) {
    key += static_cast<char>(side.halt);
    if (side.halt == Halt::Draws || side.halt == Halt::Asks) keys_.append(key, side.machine);
}

}  // namespace arcade::tasks
