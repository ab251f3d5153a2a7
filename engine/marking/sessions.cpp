#include "marking/sessions.h"

#include <algorithm>
#include <numeric>

#include "marking/answers.h"

namespace arcade::marking {
namespace {

constexpr std::size_t kMaxSlots = 600;
constexpr std::size_t kMaxItemSlots = 6;

// Counts what a session has done since its last round began.
struct Progress {
    bool drawn = false;
    bool tallied = false;

    void add(const Stretch& stretch) {
        drawn |= stretch.draws > 0;
        tallied |= stretch.tallied;
    }
    bool spun() const { return drawn && tallied; }
};

// A program that neither charges nor pays yet has spun as soon as it has drawn.
Progress startOfRound(std::span<const Session> sessions) {
    const auto tallies = [](const Session& session) {
        return std::ranges::any_of(session, [](const Turn& turn) { return turn.stretch.tallied; });
    };
    return {.tallied = std::ranges::none_of(sessions, tallies)};
}

// The first chance to leave after a spin is where the next round is asked for.
void markAfterSpins(const Session& session, Progress start, std::vector<PromptRule>& rules,
                    std::vector<bool>& inPassing) {
    Progress progress = start;
    bool asked = false;
    for (const Turn& turn : session) {
        if (turn.site != kNoSite) {
            PromptRule& rule = rules[turn.site];
            const bool choice = rule.kind == PromptKind::Pause && rule.quit && !rule.newGame;
            if (choice && progress.spun() && !inPassing[turn.site]) rule.kind = PromptKind::Play;
            if (rule.kind == PromptKind::Play) {
                progress = start;
                asked = true;
            } else if (asked) {
                inPassing[turn.site] = true;
            }
        }
        progress.add(turn.stretch);
    }
}

// A loop's first question is often asked by an `input` of its own.
void markFirstQuestion(const Session& session, Progress progress, std::vector<PromptRule>& rules,
                       const std::vector<bool>& inPassing) {
    int last = kNoSite;
    for (const Turn& turn : session) {
        if (turn.site != kNoSite) {
            const PromptRule& rule = rules[turn.site];
            if (rule.kind == PromptKind::Play) return;
            if (rule.quit && !rule.newGame && !inPassing[turn.site]) last = turn.site;
        }
        progress.add(turn.stretch);
        if (progress.spun()) break;
    }
    if (last != kNoSite) rules[last].kind = PromptKind::Play;
}

// With no way to leave, a round starts at the first pause that leads to a draw, or failing that at any pause.
void markWithoutQuitting(const Session& session, std::vector<PromptRule>& rules) {
    const Turn* best = nullptr;
    const auto rank = [&](const Turn& turn) {
        return (std::ranges::count(session, turn.site, &Turn::site) > 1 ? 2 : 0) +
               (turn.stretch.draws > 0 ? 1 : 0);
    };
    for (const Turn& turn : session) {
        if (turn.site == kNoSite || rules[turn.site].kind != PromptKind::Pause || rules[turn.site].newGame)
            continue;
        if (best == nullptr || rank(turn) > rank(*best)) best = &turn;
    }
    if (best != nullptr) rules[best->site].kind = PromptKind::Play;
}

// Groups the variables that hand a value on to one another through calls.
std::vector<VariableId> passingGroups(const Tree& tree) {
    std::vector<VariableId> group(tree.variables.size());
    std::iota(group.begin(), group.end(), 0);
    const auto join = [&](VariableId one, VariableId other) {
        std::ranges::replace(group, VariableId{group[other]}, VariableId{group[one]});
    };
    for (const Routine& routine : tree.routines) {
        forEachStmt(routine.body, [&](const Stmt& stmt) {
            forEachExpr(stmt, [&](const Expr& call) {
                if (call.kind != ExprKind::Call || call.id < 0) return;
                const std::vector<Parameter>& parameters = tree.routines[call.id].parameters;
                for (std::size_t i = 0; i < call.operands.size(); ++i) {
                    const std::size_t place = call.parameters.empty() ? i : call.parameters[i];
                    const Expr* passed = &call.operands[i];
                    while (passed->kind == ExprKind::Binary) passed = &passed->operands[0];
                    if (passed->kind == ExprKind::Name && passed->id >= 0 && place < parameters.size()) {
                        join(passed->id, parameters[place].variable);
                    }
                }
            });
        });
    }
    return group;
}

class SlotFinder {
public:
    SlotFinder(const Tree& tree, std::span<const Session> sessions)
        : tree_(tree), covering(tree.variables.size()) {
        std::vector<std::vector<std::string>> items(tree.variables.size());
        std::vector<bool> used(tree.variables.size());
        for (const Session& session : sessions) {
            for (const Turn& turn : session) {
                for (const Change& change : turn.stretch.changes) {
                    used[change.variable] = !tree.variables[change.variable].hidden;
                    noteItems(change.value, items[change.variable]);
                }
            }
        }
        const std::vector<VariableId> groups = passingGroups(tree);
        for (VariableId variable = 0; variable < static_cast<int>(used.size()); ++variable) {
            if (!used[variable] || slots.size() > kMaxSlots) continue;
            std::vector<VariableId> namesakes;
            std::vector<VariableId> partners;
            for (VariableId other = 0; other < static_cast<int>(used.size()); ++other) {
                if (used[other] && nameOf(other) == nameOf(variable)) namesakes.push_back(other);
                if (used[other] && groups[other] == groups[variable]) partners.push_back(other);
            }
            std::vector<std::string> keys = items[variable];
            keys.emplace(keys.begin());
            for (const std::string& key : keys) {
                add({nameOf(variable)}, namesakes, key);
                if (namesakes.size() > 1) add({qualified(variable)}, {variable}, key);
            }
            addGroup(partners);
        }
    }

private:
    const Tree& tree_;

public:
    std::vector<Slot> slots;
    std::vector<std::vector<std::size_t>> covering;  // By VariableId: the slots that it fills.

private:
    static void noteItems(const Datum& value, std::vector<std::string>& keys) {
        if (value.kind == Datum::Kind::List && value.items.size() > kMaxItemSlots) return;
        for (const Datum& item : value.items) {
            if (keys.size() < 2 * kMaxItemSlots && std::ranges::count(keys, item.key) == 0)
                keys.push_back(item.key);
        }
    }

    const std::string& nameOf(VariableId variable) const { return tree_.variables[variable].name; }
    std::string qualified(VariableId variable) const {
        return tree_.routines[tree_.variables[variable].routine].name + "." + nameOf(variable);
    }

    void addGroup(const std::vector<VariableId>& partners) {
        std::vector<std::string> names;
        for (const VariableId partner : partners) names.push_back(qualified(partner));
        const auto renamed = [&](VariableId partner) { return nameOf(partner) != nameOf(partners[0]); };
        if (std::ranges::any_of(partners, renamed)) add(std::move(names), partners, "");
    }

    void add(std::vector<std::string> names, const std::vector<VariableId>& variables,
             const std::string& item) {
        if (!item.empty()) names[0] += "[" + item + "]";
        if (std::ranges::count(slots, names, &Slot::names) > 0) return;
        for (const VariableId variable : variables) covering[variable].push_back(slots.size());
        Slot& slot = slots.emplace_back();
        slot.names = std::move(names);
        slot.variable = variables[0];
        slot.item = item;
    }
};

const Datum* itemOf(const Datum& value, const std::string& key) {
    if (key.empty()) return &value;
    const auto found = std::ranges::find(value.items, key, &Datum::key);
    return found == value.items.end() ? nullptr : &*found;
}

std::vector<Segment> segmentsOf(std::span<const Session> sessions, std::span<const PromptRule> rules) {
    std::vector<Segment> segments;
    for (const Session& session : sessions) {
        for (const Turn& turn : session) {
            const bool opening = turn.site == kNoSite;
            if (!opening && rules[turn.site].newGame &&
                (!segments.back().opening || segments.back().draws > 0))
                break;
            if (opening || startsRound(rules[turn.site])) {
                segments.push_back({.turns = {&turn, 0}, .opening = opening, .move = turn.move});
            }
            Segment& segment = segments.back();
            segment.turns = {segment.turns.data(), segment.turns.size() + 1};
            segment.draws += turn.stretch.draws;
            segment.printed += turn.stretch.output;
            segment.shown += turn.stretch.shown();
        }
    }
    return segments;
}

void findOpening(Slot& slot, std::span<const Segment> segments,
                 std::span<const std::optional<double>> beforeDraws) {
    for (std::size_t at = 0; at < segments.size(); ++at) {
        if (!segments[at].opening) continue;
        std::optional<double> opening = beforeDraws[at];
        for (std::size_t i = at; !opening && i < segments.size() && (i == at || !segments[i].opening); ++i) {
            if (slot.given[i].empty()) continue;
            if (slot.given[i][0]->kind != Datum::Kind::Number) break;
            opening = slot.given[i][0]->number;
        }
        if (at > 0 && opening != slot.opening) return slot.opening.reset();
        slot.opening = opening;
    }
}

}  // namespace

void findPlayPrompts(const Survey& survey, std::span<const Session> sessions,
                     std::vector<PromptRule>& rules) {
    const auto anyPlay = [&] { return std::ranges::count(rules, PromptKind::Play, &PromptRule::kind) > 0; };
    std::vector<bool> inPassing(rules.size());
    const Progress start = startOfRound(sessions);
    for (const Session& session : sessions) markAfterSpins(session, start, rules, inPassing);
    for (const Session& session : sessions) markFirstQuestion(session, start, rules, inPassing);
    if (!anyPlay()) markWithoutQuitting(std::ranges::max(sessions, {}, &Session::size), rules);

    // No sample game answers wrongly, so none meets the prompts that ask again.
    const auto met = [&](int site) {
        return std::ranges::any_of(sessions,
                                   [&](auto& turns) { return std::ranges::count(turns, site, &Turn::site); });
    };
    const int count = static_cast<int>(rules.size());
    for (int retry = 0; retry < count; ++retry) {
        for (int first = 0; first < count && rules[retry].kind == PromptKind::Pause; ++first) {
            const bool reworded = rules[first].offset == rules[retry].offset && rules[first].quit &&
                                  rules[first].quit == rules[retry].quit &&
                                  rules[first].play == rules[retry].play;
            if (rules[first].kind == PromptKind::Play &&
                (reworded || asksAgain(survey, rules, first, retry)) && !met(retry)) {
                rules[retry].kind = PromptKind::Play;
            }
        }
    }
}

std::optional<double> Slot::number(std::size_t segment) const {
    if (held[segment] == nullptr || held[segment]->kind != Datum::Kind::Number) return std::nullopt;
    return held[segment]->number;
}

Samples::Samples(const Tree& tree, std::span<const Session> sessions, std::span<const PromptRule> rules)
    : segments(segmentsOf(sessions, rules)) {
    SlotFinder finder(tree, sessions);
    slots = std::move(finder.slots);
    for (Slot& slot : slots) {
        slot.held.resize(segments.size());
        slot.given.resize(segments.size());
    }
    std::vector<std::vector<std::optional<double>>> beforeDraws(slots.size());
    for (auto& highest : beforeDraws) highest.resize(segments.size());

    for (std::size_t at = 0; at < segments.size(); ++at) {
        for (Slot& slot : slots) slot.held[at] = segments[at].opening ? nullptr : slot.held[at - 1];
        bool drawn = !segments[at].opening;
        for (const Turn& turn : segments[at].turns) {
            for (const Change& change : turn.stretch.changes) {
                for (const std::size_t index : finder.covering[change.variable]) {
                    const Datum* value = itemOf(change.value, slots[index].item);
                    if (value == nullptr) continue;
                    slots[index].held[at] = value;
                    slots[index].given[at].push_back(value);
                    std::optional<double>& highest = beforeDraws[index][at];
                    if (!drawn && change.beforeDraws && value->kind == Datum::Kind::Number) {
                        highest = std::max(value->number, highest.value_or(value->number));
                    }
                }
            }
            drawn |= turn.stretch.draws > 0;
        }
    }
    for (std::size_t index = 0; index < slots.size(); ++index)
        findOpening(slots[index], segments, beforeDraws[index]);
}

bool Samples::anyDraws() const {
    return std::ranges::any_of(segments, [](const Segment& segment) { return segment.draws > 0; });
}

}  // namespace arcade::marking
