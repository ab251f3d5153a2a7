#include "marking/bind/probe.h"

#include <algorithm>
#include <cmath>

#include "language/objects.h"
#include "machine/compile.h"
#include "machine/objects.h"
#include "text/numbers.h"

namespace arcade::marking {

Notebook::Notebook(const Exercise& exercise, std::shared_ptr<const Tree> program)
    : exercise(exercise),
      tree(std::move(program)),
      mayDraw(mayDrawIn(*tree)),
      pauses(pausesIn(*tree)),
      faces(exercise) {
    std::vector<bool> watched;
    for (const Variable& variable : tree->variables) {
        figureOf({.variable = static_cast<VariableId>(watched.size())});
        watched.push_back(!variable.hidden && !isSelf(*tree, static_cast<VariableId>(watched.size())));
    }
    fieldsOfSeveral = findFieldsOfSeveral(*tree);
    code = compile(tree, {.steps = true, .watched = watched}).code;
}

int Notebook::lineOf(std::string_view text) {
    constexpr std::int64_t kReadingCost = 400;
    if (const std::optional<int> known = lineIds_.find(text)) return *known;
    spent += kReadingCost;
    lineIds_.add(text, static_cast<int>(lines_.size()));
    const Line& line = lines_.emplace_back(text, exercise);
    std::vector<int>& figures = lineFigures_.emplace_back();
    for (std::size_t index = 0; index < line.numbers.size(); ++index)
        figures.push_back(figureOf({.slot = {line.shape, index}}));
    return static_cast<int>(lines_.size()) - 1;
}

int Notebook::figureOf(const Figure& figure) {
    const auto [entry, isNew] = figureIds_.try_emplace(figure, figures_.size());
    if (isNew) figures_.push_back(figure);
    return entry->second;
}

std::string Notebook::nameOf(VariableId id, bool inScope) const {
    const Variable& variable = tree->variables[id];
    const bool shared = std::ranges::count(tree->variables, variable.name, &Variable::name) > 1;
    return inScope && shared ? scopeNameOf(*tree, variable) + "." + variable.name : variable.name;
}

Lines linesOf(const Notebook& notebook, std::span<const Event> events) {
    Lines lines;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Printed) lines.push_back(&notebook.line(event.id));
    }
    return lines;
}

class Probe::Notes : public Observer {
public:
    Notes(Probe& probe, Turn& turn, std::string_view answer)
        : probe_(probe), notebook_(*probe.notebook_), turn_(turn), answer_(parseReal(answer)) {}

    void printed(std::string_view text) override {
        if (full()) return;
        const bool alone = !lines_.midLine() && text.ends_with('\n');
        const NodeId node = probe_.machine_.step().node;
        lines_.add(text, [&](std::string_view line) { note(line, alone ? node : -1); });
    }

    void hinted(const Diagnostic& hint) override {
        constexpr std::size_t kMostHints = 4;
        if (turn_.hints.size() < kMostHints) turn_.hints.push_back(hint);
    }

    void changed(VariableId variable, Value value) override {
        constexpr std::size_t kMostItems = 12;
        if (full()) return;
        const Row row = notebook_.faces.read(value);
        if (row.size > 0)
            turn_.events.push_back({.kind = Event::Kind::Faces,
                                    .whole = FaceTable::isWhole(value, row),
                                    .id = variable,
                                    .row = row});
        if (value.isNumber()) noteNumber(variable, value.number());
        for (std::size_t cell = 1; value.tag == Tag::Object && cell < value.list->size; ++cell) {
            const VariableId field = layoutOf(value).fields[cell];
            if (notebook_.fieldsOfSeveral[field] && value.items()[cell].isNumber())
                noteNumber(notebook_.figureOf({variable, notebook_.tree->variables[field].name}),
                           value.items()[cell].number());
        }
        const bool keyed = value.tag == Tag::Dict;
        if ((!keyed && !value.isSequence()) || value.list->size > kMostItems) return;
        for (std::size_t at = keyed ? 1 : 0; at < value.list->size; at += keyed ? 2 : 1) {
            if (!value.items()[at].isNumber()) continue;
            const Value key = keyed ? value.items()[at - 1] : Value::ofInteger(static_cast<std::int64_t>(at));
            if (!key.isText() && key.tag != Tag::Integer) continue;
            const std::string item = key.isText() ? std::string(key.view()) : std::to_string(key.integer);
            noteNumber(notebook_.figureOf({variable, item}), value.items()[at].number());
        }
    }

    // A line that is cut by a draw or a question is read as far as it has got.
    void endLine(std::string_view last = {}) {
        const auto take = [&](std::string_view line) { note(line, -1); };
        lines_.add(last, take);
        lines_.flush(take);
    }

    // Far more than any round has.
    bool full() const { return turn_.events.size() > 5000; }

private:
    void note(std::string_view text, NodeId node) {
        const int id = notebook_.lineOf(text);
        turn_.events.push_back({.kind = Event::Kind::Printed, .id = id, .node = node});
        const std::vector<PrintedNumber>& numbers = notebook_.line(id).numbers;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            turn_.events.push_back({.kind = Event::Kind::Number,
                                    .id = notebook_.figuresOfLine(id)[index],
                                    .number = static_cast<double>(numbers[index].amount(100)) / 100});
        }
    }

    void noteNumber(int figure, double number) {
        std::vector<double>& numbers = probe_.numbers_;
        if (std::ssize(numbers) <= figure) numbers.resize(figure + 1, NAN);
        turn_.tallied |= !std::isnan(numbers[figure]) && numbers[figure] != number && number != answer_;
        numbers[figure] = number;
        turn_.events.push_back({.kind = Event::Kind::Number, .id = figure, .number = number});
    }

    Probe& probe_;
    Notebook& notebook_;
    Turn& turn_;
    std::optional<double> answer_;
    LineSplitter lines_;
};

Probe::Probe(Notebook& notebook, Luck luck, std::uint64_t seed)
    : luck(luck), notebook_(&notebook), machine_(notebook.code), generator_(seed) {}

Turn Probe::start() {
    return run({});
}

Turn Probe::answer(std::string_view text) {
    machine_.answer(text);
    return run(text);
}

std::uint64_t Probe::nextDraw(int drawsSoFar) {
    // A loop that draws until two values differ would never end on a stride of 0.
    constexpr int kMostPatterned = 200;
    constexpr std::uint64_t kFewValues = 30;
    const std::uint64_t highest = machine_.drawRequest().highest;
    if (!forced_.empty()) {
        const std::uint64_t offset = std::min(forced_.back(), highest);
        forced_.pop_back();
        return offset;
    }
    if (luck.first < 0 || drawsSoFar > kMostPatterned) return generator_.upTo(highest);
    const auto step =
        static_cast<std::uint64_t>(luck.first) + static_cast<std::uint64_t>(drawsSoFar * luck.stride);
    if (highest < kFewValues) return step % (highest + 1);
    // A wide draw is usually cut into ranges, or else taken modulo the number of symbols.
    const auto parts = static_cast<std::uint64_t>(std::max(notebook_->exercise.names.count(), 2));
    const std::uint64_t middle = highest / (2 * parts) * (2 * (step % parts) + 1);
    return std::min(middle - middle % parts + step % parts, highest);
}

Turn Probe::run(std::string_view answer) {
    constexpr std::int64_t kTurnCost = 200;
    constexpr std::int64_t kStepCost = 8;
    Turn turn;
    Notes notes(*this, turn, answer);
    std::vector<bool> taken(notebook_->tree->nodeCount + 1);
    std::int64_t left = maxSteps;
    while (left-- > 0) {
        turn.stop = machine_.run(left, notes);
        if (turn.stop == Stop::Step) {
            const NodeId node = machine_.step().node + 1;
            if (!taken[node]) turn.path += Generator(node).next();
            taken[node] = true;
        } else if (turn.stop == Stop::Draw && notebook_->pauses.contains(machine_.span().start.offset)) {
            machine_.draw(forced_.empty() ? 0 : nextDraw(0));
        } else if (turn.stop == Stop::Draw) {
            notes.endLine();
            const std::uint64_t offset = nextDraw(turn.draws++);
            Event event{.kind = Event::Kind::Draw,
                        .id = machine_.span().start.offset,
                        .number = static_cast<double>(machine_.drawRequest().highest) + 1};
            event.row.add(notebook_->faces.faceOfDraw(std::min<std::uint64_t>(offset, 100)));
            if (!notes.full()) turn.events.push_back(event);
            machine_.draw(offset);
        } else if (turn.stop == Stop::Answer && paidIn_ < notebook_->payingIn.answers.size()) {
            notes.endLine();
            machine_.answer(notebook_->payingIn.answers[paidIn_++]);
        } else {
            break;
        }
    }
    if (turn.stop != Stop::Answer && !hasEnded(turn.stop)) turn.stop = Stop::Budget;
    if (turn.stop == Stop::Answer) turn.prompt = notebook_->lineOf(machine_.prompt());
    notes.endLine(turn.stop == Stop::Answer ? machine_.prompt() : "");
    if (turn.stop != Stop::Finished) turn.span = machine_.span();
    notebook_->spent += kTurnCost + kStepCost * (maxSteps - left);
    return turn;
}

}  // namespace arcade::marking
