#include "design/match/pairing.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "design/match/likeness.h"
#include "design/match/words.h"

namespace arcade::design {
namespace {

// Likeness is roughly the share of their words that two steps have in common.
constexpr double kTied = 0.5;
constexpr double kSure = 0.7;
// One word in five, as between "human plays rock and computer plays paper" and the reverse.
constexpr double kClearlyWorse = 0.2;

// A step counts once, though it may have several items.
std::map<std::string, std::set<NodeId>> stepsByKey(const Flow& flow) {
    std::map<std::string, std::set<NodeId>> steps;
    for (const Item& item : flow.items) {
        if (!item.gist.key.empty()) steps[item.gist.key].insert(item.step.node);
    }
    return steps;
}

bool standsForMuch(const Item& item) {
    return item.asks || item.tells || item.decides;
}

// Whether the code has the box's sum in it, or seems to by its words.
bool worksOut(const Item& box, const Item& code) {
    if (!box.gist.sums.empty())
        return std::ranges::count(code.gist.sums, box.gist.sums[0].key, &Sum::key) > 0;
    return box.gist.english && box.gist.key.empty() && !soundsLikeTalk(box.label) &&
           likeness(box.gist, code.gist) > 0;
}

bool soundsLikePrompt(const Item& output, const Item& input) {
    return output.gist.shown.empty() &&
           (output.label.find_first_of("?:") != std::string::npos || likeness(output.gist, input.gist) > 0);
}

// A call counts as what its subroutine does, and a box with no steps behind it may be any call.
bool sameDeed(const Item& box, const Item& code) {
    const auto covers = [](const Item& call, Deed deed) {
        return call.deed == Deed::Action &&
               ((deed == Deed::Input && call.asks) || (deed == Deed::Output && call.tells));
    };
    if (box.deed == code.deed) return true;
    if (box.mayWorkOut && code.deed == Deed::Action && code.gist.computes) return true;
    return covers(code, box.deed) || covers(box, code.deed) ||
           (box.deed == Deed::Action && box.undrawn && !box.gist.english && code.deed < Deed::Test);
}

}  // namespace

Pairing::Pairing(const Flow& chart, const Flow& code) : chart_{chart}, code_{code} {
    study(chart_, code_);
    study(code_, chart_);
    // A chart need not name each variable in which the code keeps something for a moment.
    for (std::size_t index = 0; index < code.items.size(); ++index) {
        const Item& item = code.items[index];
        if (code_.extra[index] && item.deed == Deed::Action && !item.accumulates && !standsForMuch(item))
            code_.spare[index] = true;
    }
}

void Pairing::study(Side& side, const Side& other) {
    auto own = stepsByKey(side.flow);
    auto others = stepsByKey(other.flow);
    std::set<std::string> vocabulary;
    for (const Item& item : other.flow.items)
        vocabulary.insert(item.gist.words.begin(), item.gist.words.end());
    for (const Item& item : side.flow.items) {
        const std::size_t twins = others[item.gist.key].size();
        double best = twins > 0 ? 1 : 0;
        for (std::size_t at = 0; twins == 0 && at < other.flow.items.size(); ++at) {
            const Item& candidate = other.flow.items[at];
            if (candidate.deed == item.deed) best = std::max(best, likeness(item.gist, candidate.gist));
        }
        side.best.push_back(best);
        side.slipped.push_back(twins == 0 && !item.sets.empty() &&
                               std::ranges::any_of(other.flow.items, [&](const Item& candidate) {
                                   return own[candidate.gist.key].empty() &&
                                          differsByASlip(item.gist, candidate.gist);
                               }));
        side.spare.push_back(item.need == Need::Never ||
                             (item.need == Need::IfShared && own[item.gist.key].size() > twins));
        std::vector<std::string> name;
        addTellingWords(name, item.sets);
        side.extra.push_back(
            !item.sets.empty() && twins == 0 &&
            !std::ranges::all_of(name, [&](const std::string& word) { return vocabulary.contains(word); }));
    }
}

bool Pairing::Side::leadsToBareInput(int node) const {
    int next = flow.nodes[node].next;
    if (!itemAt(next)) next = flow.nodes[next].next;
    const Item* input = itemAt(next);
    return input && input->mayLackPrompt && (input->deed == Deed::Input || input->asks);
}

double Pairing::likenessAt(Pair at) const {
    const std::size_t key = chartNode(at).item * code_.flow.items.size() + codeNode(at).item;
    const auto [entry, isNew] = likenesses_.try_emplace(key);
    if (isNew) entry->second = likeness(chartItem(at)->gist, codeItem(at)->gist);
    return entry->second;
}

bool Pairing::tied(Pair at) const {
    return likenessAt(at) >= kTied;
}

bool Pairing::chartStepIsKnown(Pair at) const {
    return chart_.best[chartNode(at).item] >= kSure;
}

bool Pairing::codeStepIsKnown(Pair at) const {
    return code_.best[codeNode(at).item] >= kSure;
}

std::optional<Pair> Pairing::soleTwins(Pair at, bool ofChart) const {
    // With the other side's node changed to that of its only step which is plainly the same.
    const auto twinOf = [&](Pair pair, int Pair::*other, const Side& side) {
        std::optional<Pair> found;
        std::set<NodeId> steps;
        for (pair.*other = 0; pair.*other < std::ssize(side.flow.nodes); ++(pair.*other)) {
            const Item* item = side.itemAt(pair.*other);
            if (!item || item->deed >= Deed::Test || chartItem(pair)->deed != codeItem(pair)->deed ||
                likenessAt(pair) < kSure)
                continue;
            steps.insert(item->step.node);
            found = pair;
        }
        return steps.size() == 1 ? found : std::nullopt;
    };
    const std::optional<Pair> twins =
        ofChart ? twinOf(at, &Pair::code, code_) : twinOf(at, &Pair::chart, chart_);
    if (!twins) return std::nullopt;
    return (ofChart ? twinOf(*twins, &Pair::chart, chart_) : twinOf(*twins, &Pair::code, code_))
               ? twins
               : std::nullopt;
}

bool Pairing::haveAsManyTests() const {
    const auto testsIn = [](const Flow& flow) {
        std::set<NodeId> tests;
        for (const Item& item : flow.items) {
            if (item.deed == Deed::Test) tests.insert(item.step.node);
        }
        return tests.size();
    };
    return testsIn(chart_.flow) == testsIn(code_.flow);
}

// "Show the average" and `print(total)`, where the chart knows the total by that name too.
bool Pairing::showsAnother(const Item& box, const Item& code) const {
    if (box.gist.shown.size() != 1 || code.gist.shown.size() != 1 || code.gist.computes) return false;
    if (code.gist.shown[0].find(box.gist.shown[0]) != std::string::npos) return false;
    const std::vector<Item>& items = code_.flow.items;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (squashed(items[at].sets) == code.gist.shown[0]) return !code_.extra[at];
    }
    return false;
}

// Words can show that two steps are not the same only by showing that they are the same as others.
bool Pairing::contradicts(Pair at) const {
    const double alike = likenessAt(at);
    const Item& box = *chartItem(at);
    const Item& code = *codeItem(at);
    if (differsByASlip(box.gist, code.gist)) return true;
    if (alike == 1) return false;
    if (box.gist.english && showsAnother(box, code)) return true;
    if (box.mayWorkOut && code.deed == Deed::Action && alike < chart_.best[chartNode(at).item]) return true;
    if (box.gist.english && !box.gist.sums.empty() && !code.gist.english) {
        // A `for` counts by itself, but does no other sum.
        if (code.gist.key.empty()) return std::ranges::count(box.gist.leaves, "1") == 0;
        if (code_.best[codeNode(at).item] == 1 && chart_.best[chartNode(at).item] < 1) return true;
    }
    const double boxBest = chart_.best[chartNode(at).item];
    const double codeBest = code_.best[codeNode(at).item];
    const auto [lesser, greater] = std::minmax(boxBest, codeBest);
    if (lesser == 1) return true;
    if (greater == 1 && !box.gist.english && !code.gist.english) return alike < kTied;
    const bool bothSet = !box.sets.empty() && !code.sets.empty() && code.deed == Deed::Action;
    if (alike == 0 && bothSet && !chart_.extra[chartNode(at).item] && !standsForMuch(box) && !box.undrawn)
        return true;
    if (alike == 0 && box.gist.english) {
        if (code_.slipped[codeNode(at).item]) return true;
        const bool plain = box.deed == Deed::Action && (boxBest >= kSure || !box.gist.key.empty());
        if (plain || (box.deed == Deed::Input && code.deed == Deed::Input && boxBest >= kTied)) return true;
    }
    return lesser >= kSure ? alike <= lesser - kClearlyWorse
                           : alike == 0 && greater >= kSure && lesser > kClearlyWorse;
}

void Pairing::addPairings(Pair at, std::vector<Move>& moves) const {
    const FlowNode& boxNode = chartNode(at);
    const FlowNode& codeNode = this->codeNode(at);
    const Item& box = *chartItem(at);
    const Item& code = *codeItem(at);
    // A sum that has a box of its own may be done inside the output or the test that uses it.
    const bool inPlace = box.deed == Deed::Action && (code.deed == Deed::Output || code.deed == Deed::Test) &&
                         code.gist.computes && chart_.best[boxNode.item] < 1 && !boxNode.closesRing &&
                         worksOut(box, code);
    if (inPlace) moves.push_back({{{boxNode.next, at.code}}, true});
    if (!sameDeed(box, code)) return;
    if (box.deed == Deed::End) return moves.push_back({{}, true});
    const bool plain = box.deed == Deed::Action && code.deed == Deed::Action && !standsForMuch(code);
    if (plain && code_.extra[codeNode.item] && !codeNode.closesRing && !box.gist.english)
        moves.push_back({{{at.chart, codeNode.next}}});
    if (contradicts(at)) return;
    if (box.deed == Deed::Test) {
        const Polarity polarity = polarityOf(box.gist, code.gist);
        if (polarity != Polarity::Opposite)
            moves.push_back({{{boxNode.next, codeNode.next}, {boxNode.otherwise, codeNode.otherwise}}, true});
        if (polarity != Polarity::Same)
            moves.push_back(
                {{{boxNode.next, codeNode.otherwise}, {boxNode.otherwise, codeNode.next}}, true, true});
        return;
    }
    moves.insert(moves.begin(), {{{boxNode.next, codeNode.next}}, true});

    // One box may be several statements, and one statement several boxes, unless it has a twin or they
    // are not all in one branch.
    const bool related = likenessAt(at) > 0;
    const bool boxIsLoose =
        chart_.best[boxNode.item] < 1 && (box.undrawn || box.deed == Deed::Action || related);
    // A short sum does one thing, which another box says better.
    const bool spokenFor = !code.gist.leaves.empty() && code.gist.computes &&
                           (box.gist.computes || (!related && code_.best[codeNode.item] >= kTied));
    const bool codeIsLoose = code_.best[codeNode.item] < 1 && (plain || related) && !spokenFor &&
                             (!standsForMuch(code) || box.deed != Deed::Action);
    if (boxIsLoose && !code.endsBranch && !codeNode.closesRing && (related || !standsForMuch(code)))
        moves.push_back({{{at.chart, codeNode.next}}, true});
    const Pair ahead{boxNode.next, at.code};
    const bool nextFits = plain || !chartItem(ahead) || likenessAt(ahead) > 0;
    if (codeIsLoose && nextFits && !box.endsBranch && !boxNode.closesRing && chart_.best[boxNode.item] < 1)
        moves.push_back({{ahead}, true});
}

std::vector<Move> Pairing::movesFrom(Pair at) const {
    const FlowNode& boxNode = chartNode(at);
    const FlowNode& codeNode = this->codeNode(at);
    if (!chartItem(at)) return {{{{boxNode.next, at.code}}}, {{{boxNode.otherwise, at.code}}}};
    if (!codeItem(at)) return {{{{at.chart, codeNode.next}}}, {{{at.chart, codeNode.otherwise}}}};

    std::vector<Move> moves;
    addPairings(at, moves);
    const Item& box = *chartItem(at);
    const Item& code = *codeItem(at);
    // A prompt may be printed by itself, as it has to be in Java.
    const bool boxPrompts = box.deed == Deed::Output && code.deed != Deed::Output && code.prompts &&
                            chart_.leadsToBareInput(at.chart) &&
                            (likenessAt(at) > 0 || box.gist.words.empty());
    const bool codePrompts = code.deed == Deed::Output && box.deed == Deed::Input &&
                             (box.prompts || soundsLikePrompt(code, box)) && code_.leadsToBareInput(at.code);
    if ((chart_.spare[boxNode.item] || boxPrompts) && !boxNode.closesRing)
        moves.push_back({{{boxNode.next, at.code}}});
    if ((code_.spare[codeNode.item] || codePrompts) && !codeNode.closesRing)
        moves.push_back({{{at.chart, codeNode.next}}});
    return moves;
}

}  // namespace arcade::design
