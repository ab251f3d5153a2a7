#include "marking/histories.h"

#include <algorithm>

#include "marking/answers.h"

namespace arcade::marking {

void Histories::add(const History* parent, Act act, const Branch& branch, int solution) {
    if (!seen_.emplace(student_.identify(branch.next), solution).second) return;
    const bool played = parent != nullptr && act.kind == Act::Kind::Play;
    History& history = all_.emplace_back(History{branch.next, solution, branch.outcome.totals});
    history.parent = parent;
    history.act = act;
    if (parent != nullptr) {
        history.rounds = parent->rounds + (played ? 1 : 0);
        history.wrongAnswers = parent->wrongAnswers + (played || act.kind == Act::Kind::Wait ? 0 : 1);
        if (act.kind == Act::Kind::Wait) history.totals = parent->totals;
    }
    for (const Way& way : branch.ways) {
        History::Link& link = history.links.emplace_back(History::Link{way.from});
        if (way.result == nullptr) continue;
        link.draws = way.result->draws;
        const Readings& shown = way.result->after;
        std::ranges::transform(shown.reels, link.shown.begin(),
                               [](int reel) { return static_cast<std::int8_t>(reel); });
        if (shown.computerMove != kNoSymbol) link.shown[0] = static_cast<std::int8_t>(shown.computerMove);
    }
    if (played) {
        queue_.push_back(&history);
    } else {
        queue_.push_front(&history);
    }
}

const History* Histories::next() {
    if (queue_.empty()) return nullptr;
    const History* first = queue_.front();
    queue_.pop_front();
    return first;
}

std::vector<Leg> Histories::legsTo(const Moment& moment, std::vector<int>* moves) const {
    std::vector<Leg> legs;
    const auto add = [&](const History* from, std::size_t index, Act act,
                         const std::vector<std::uint32_t>& draws) {
        if (from == nullptr) return legs.push_back({kNoState, "", draws});
        const StateId state = from->student[index].state;
        if (act.kind == Act::Kind::Wait && !student_.drawing({from->student[index]})) return;
        legs.push_back({state, answerTo(student_.explorer().state(state).rule, act).value_or(""), draws});
        if (moves != nullptr && act.kind == Act::Kind::Play) moves->insert(moves->begin(), act.move);
    };
    if (moment.way.result != nullptr)
        add(moment.history, moment.way.from, moment.act, moment.way.result->draws);
    std::size_t index = moment.way.from;
    for (const History* history = moment.history; history != nullptr; history = history->parent) {
        const History::Link& link = history->links[index];
        add(history->parent, link.from, history->act, link.draws);
        index = link.from;
    }
    std::ranges::reverse(legs);
    return legs;
}

Route Histories::routeTo(const Moment& moment) const {
    Route route;
    for (const Leg& leg : legsTo(moment, &route.moves)) {
        route.draws.insert(route.draws.end(), leg.draws.begin(), leg.draws.end());
    }
    return route;
}

Playthrough Histories::playthroughTo(const Moment& moment) const {
    return student_.explorer().witness(legsTo(moment));
}

Scene Histories::sceneOf(const Moment& moment) const {
    const Readings& after = moment.way.result->after;
    const Totals& before = moment.history->totals;
    return {moment.act.move, before, after, student_.totalsOf(after),
            moment.way.result->lowestCredit.value_or(before.credit) < before.credit};
}

Fault Histories::faultAt(const Moment& moment, std::string sentence) const {
    Fault fault{.sentence = capitalised(std::move(sentence)), .playthrough = playthroughTo(moment)};
    const Result* result = moment.way.result;
    if (result != nullptr && result->problem) fault.place = result->problem->span.start;
    if (moment.history == nullptr) return fault;
    fault.round = moment.history->rounds + 1;

    std::size_t index = moment.way.from;
    for (const History* history = moment.history; history->parent != nullptr; history = history->parent) {
        const History::Link& link = history->links[index];
        index = link.from;
        if (history->act.kind == Act::Kind::Play) {
            Scene scene{history->act.move, history->parent->totals, {}, history->totals};
            std::ranges::copy(link.shown, scene.shown.reels);
            scene.shown.computerMove = link.shown[0];
            fault.before.push_back(sentences_.earlier(history->rounds, scene));
        } else if (history->act.kind != Act::Kind::Wait) {
            const State& asked = student_.explorer().state(history->parent->student[index].state);
            fault.before.push_back(quoted(answerTo(asked.rule, history->act).value_or("")) +
                                   " is turned down.");
        }
    }
    std::ranges::reverse(fault.before);
    return fault;
}

std::optional<Fault> Histories::limitIn(const History* history, Act act, const Branch& branch,
                                        std::optional<Route>* newPrompt) const {
    if (branch.outcome.kind == Outcome::Kind::Undecided) {
        return faultAt({history, branch.ways[0], act}, located(*branch.ways[0].result->problem));
    }
    for (std::size_t i = 0; i < branch.next.size(); ++i) {
        if (branch.next[i].state == kEnded) continue;
        const State& state = student_.explorer().state(branch.next[i].state);
        if (state.rule != nullptr || state.unasked || state.drawing) continue;
        const Moment moment{history, branch.ways[i], act};
        if (newPrompt != nullptr) *newPrompt = routeTo(moment);
        return faultAt(moment, "It is not clear how to answer " + quoted(state.prompt) + " on line " +
                                   std::to_string(state.input.start.line) + ".");
    }
    return std::nullopt;
}

}  // namespace arcade::marking
