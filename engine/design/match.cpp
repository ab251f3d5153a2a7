#include "design/match.h"

#include <algorithm>
#include <climits>
#include <map>
#include <optional>
#include <utility>

#include "design/match/likeness.h"
#include "design/match/walkthrough.h"
#include "design/match/words.h"
#include "language/diagnostic.h"

namespace arcade::design {
namespace {

std::string nounFor(const Item& item) {
    constexpr std::string_view kNouns[] = {"a step", "an input", "an output", "a decision", "an end"};
    return item.loop ? "a loop" : std::string(kNouns[static_cast<int>(item.deed)]);
}

// An action that sounds like the input or output that the code has.
bool isMisdrawn(const Item& box, Deed inCode) {
    return box.deed == Deed::Action && box.gist.english && !box.gist.computes && soundsLikeTalk(box.label) &&
           (inCode == Deed::Input || inCode == Deed::Output);
}

// The walkthrough shows where two flows part. This works out why, by trying what would mend it.
class Explainer {
public:
    Explainer(const Pairing& pairing, std::vector<Pair> way) : pairing_(pairing), way_(std::move(way)) {
        at_ = way_.back();
        way_.pop_back();
    }

    Match explain() const {
        if (std::optional<Match> swapped = swappedBranches()) return *swapped;
        const Item& box = *pairing_.chartItem(at_);
        const Item& code = *pairing_.codeItem(at_);
        const FlowNode& boxNode = pairing_.chartNode(at_);
        const FlowNode& codeNode = pairing_.codeNode(at_);
        if (std::optional<Match> loop = missingLoop()) return *loop;
        if (std::optional<Match> decision = missingDecision()) return *decision;
        if (std::optional<Match> shape = misdrawnAction()) return *shape;
        if (std::optional<Match> late = lateStep()) return *late;
        if (isMisdrawn(box, code.deed)) return wrongShape(at_);
        // A skeleton has `false` for each test that is still to be written.
        if (code.deed == Deed::Test && code.gist.key == "false" && box.deed < Deed::Test)
            return found(Finding::OnlyInChart, "The code has nothing yet for " + quoted(box.label) + ".");

        const bool bothSteps = box.deed < Deed::Test && code.deed < Deed::Test;
        const bool bothTests = box.deed == Deed::Test && code.deed == Deed::Test;
        const int ifPaired = bothTests
                                 ? std::max(survivalOfBranches(at_, true), survivalOfBranches(at_, false))
                             : bothSteps ? survival({boxNode.next, codeNode.next})
                                         : -1;
        const int ifBoxWent =
            std::max(survival({boxNode.next, at_.code}), survival({boxNode.otherwise, at_.code}));
        const int ifCodeWent =
            std::max(survival({at_.chart, codeNode.next}), survival({at_.chart, codeNode.otherwise}));
        const bool mends = std::max({ifPaired, ifBoxWent, ifCodeWent}) == INT_MAX;
        const bool boxKnown = box.deed == Deed::End || pairing_.chartStepIsKnown(at_);
        const bool codeKnown = code.deed == Deed::End || pairing_.codeStepIsKnown(at_);
        // The chart's next box is plainly the code's step, and its present one comes later there.
        const Pair ahead{boxNode.next, at_.code};
        const bool overtaken = bothSteps && pairing_.chartItem(ahead) && pairing_.tied(ahead) &&
                               (boxKnown || box.deed == Deed::Action || codeSoonHas(box.deed));

        if (ifPaired >= std::max(ifBoxWent, ifCodeWent) &&
            (ifPaired == INT_MAX || !(boxKnown || overtaken) || !codeKnown)) {
            if (box.deed == code.deed) return otherWords(at_);
            const bool isSum = box.gist.english && box.gist.computes;
            if (!isSum && (ifPaired > std::max(ifBoxWent, 0) || pairing_.tied(at_))) return wrongShape(at_);
        }
        const Pair behind{at_.chart, codeNode.next};
        const bool exchanged = boxKnown && overtaken && box.deed == code.deed && pairing_.codeItem(behind) &&
                               pairing_.codeItem(behind)->deed == box.deed && pairing_.tied(behind);
        if ((mends ? exchanged : boxKnown || overtaken) && codeKnown && box.deed != Deed::End &&
            code.deed != Deed::End) {
            return found(Finding::OtherOrder, "The steps are in another order. The chart has " +
                                                  quoted(box.label) + " next, but the code has " +
                                                  quoted(code.label) + ".");
        }
        if (std::optional<Match> moved = movedStep()) return *moved;
        // Neither lacks a decision if both have as many, so the step that faces one is the odd one out.
        const bool facesTest =
            !mends && (box.deed == Deed::Test) != (code.deed == Deed::Test) && pairing_.haveAsManyTests();
        const bool onlyInChart =
            code.deed == Deed::End ||
            (box.deed != Deed::End && (facesTest                         ? code.deed == Deed::Test
                                       : boxKnown != codeKnown && !mends ? codeKnown
                                       : ifBoxWent != ifCodeWent         ? ifBoxWent > ifCodeWent
                                                                         : box.deed > code.deed));
        if (std::optional<Match> moved = elsewhere(onlyInChart)) return *moved;
        // The other side's step may be the one that is out of place, if the flows go further without it.
        const bool otherIntrudes = onlyInChart ? ifCodeWent > ifBoxWent : ifBoxWent > ifCodeWent;
        if (otherIntrudes && (bothSteps || pairing_.haveAsManyTests())) {
            if (std::optional<Match> moved = elsewhere(!onlyInChart)) return *moved;
        }
        Match match = lacking(onlyInChart, onlyInChart ? box : code, onlyInChart ? code : box,
                              onlyInChart ? boxKnown && !mends : codeKnown && !mends);
        if (const Item* guessed = onlyInChart || code.deed != Deed::Action ? nullptr : boxPairedByGuess())
            match.sentence +=
                " If this step is " + quoted(guessed->label) + ", the steps are in another order.";
        return match;
    }

private:
    static std::string shapeOf(const Item& item) {
        return item.deed == Deed::Action ? "an action" : nounFor(item);
    }

    // How far the flows agree from a pair, if a loop that comes round to `forgiven` is not held against them.
    int survival(Pair from, Pair forgiven) const {
        if (from.chart < 0 || from.code < 0) return -1;
        const Walkthrough walk(pairing_, from, forgiven);
        return !walk.finished() ? 0 : walk.matches() ? INT_MAX : walk.stepsInCommon();
    }
    int survival(Pair from) const { return survival(from, at_); }

    int survivalOfBranches(Pair tests, bool yesWithYes) const {
        const FlowNode& box = pairing_.chartNode(tests);
        const FlowNode& code = pairing_.codeNode(tests);
        return std::min(survival({box.next, yesWithYes ? code.next : code.otherwise}, tests),
                        survival({box.otherwise, yesWithYes ? code.otherwise : code.next}, tests));
    }

    // Whether there is such a step in the code before its next decision.
    bool codeSoonHas(Deed deed) const {
        constexpr int kStepsTried = 40;
        Pair at = at_;
        for (int step = 0; step < kStepsTried && at.code >= 0; ++step) {
            const Item* code = pairing_.codeItem(at);
            if (code && (code->deed == deed || code->deed >= Deed::Test)) return code->deed == deed;
            at.code = pairing_.codeNode(at).next;
        }
        return false;
    }

    bool chartComesRound() const {
        const auto first = std::ranges::find(way_, at_.chart, &Pair::chart);
        return pairing_.chartItem(at_)->loop &&
               std::any_of(first, way_.end(), [&](Pair at) { return at.chart != at_.chart; });
    }

    Match otherWords(Pair at) const {
        return found(Finding::OtherWords,
                     "The chart says " + quoted(pairing_.chartItem(at)->label) + " where the code says " +
                         quoted(pairing_.codeItem(at)->label) + ".",
                     at);
    }

    Match wrongShape(Pair at) const {
        const Item& box = *pairing_.chartItem(at);
        const Item& code = *pairing_.codeItem(at);
        std::string sentence = quoted(box.label) + " is drawn as " + shapeOf(box) + ", but the code has " +
                               shapeOf(code) + " there: " + quoted(code.label) + ".";
        if (box.gist.english && (code.deed == Deed::Input || code.deed == Deed::Output))
            sentence += " To draw it as one, start it with " +
                        quoted(code.deed == Deed::Input ? "input" : "output") + ".";
        return found(Finding::WrongShape, std::move(sentence), at);
    }

    // An action that sounds like an input or an output may have been taken for part of the steps before it.
    std::optional<Match> misdrawnAction() const {
        const auto last =
            std::find_if(way_.rbegin(), way_.rend(), [&](Pair at) { return at.chart != at_.chart; });
        const Item* box = last == way_.rend() ? nullptr : pairing_.chartItem(*last);
        if (!box || !isMisdrawn(*box, pairing_.codeItem(at_)->deed)) return std::nullopt;
        return wrongShape({last->chart, at_.code});
    }

    Match found(Finding finding, std::string sentence, std::optional<Pair> where = {}) const {
        const Item& box = *pairing_.chartItem(where.value_or(at_));
        const Item& code = *pairing_.codeItem(where.value_or(at_));
        return {finding, std::move(sentence), {box.step, box.line}, {code.step, code.line}};
    }

    Match lacking(bool onlyInChart, const Item& item, const Item& instead, bool elsewhere) const {
        const std::string has = onlyInChart ? "chart" : "code";
        const std::string lacks = onlyInChart ? "code" : "chart";
        const bool back = !onlyInChart && chartComesRound();
        Match match = found(onlyInChart ? Finding::OnlyInChart : Finding::OnlyInCode,
                            "The " + has + " has " + nounFor(item) + " that the " + lacks + " lacks" +
                                (elsewhere ? " here: " : ": ") + quoted(item.label) + ". The " + lacks +
                                (instead.deed == Deed::End ? " ends there."
                                                           : (back ? " goes back to " : " goes on to ") +
                                                                 quoted(instead.label) + "."));
        match.comesRound = back;
        return match;
    }

    // Each side has the chart's step, or the code's, just once, and the two have not been paired.
    std::optional<Match> elsewhere(bool ofChart) const {
        const std::optional<Pair> sole = pairing_.soleTwins(at_, ofChart);
        if (!sole || std::ranges::count(way_, *sole) > 0) return std::nullopt;
        const Pair twins = *sole;
        const Item& code = *pairing_.codeItem(twins);
        return found(Finding::OtherOrder,
                     "The steps are in another order. Both have " + quoted(pairing_.chartItem(twins)->label) +
                         ", but line " + std::to_string(code.line) +
                         " of the code is not where the chart has it. Check what comes before it, and which "
                         "loop or branch it is in.",
                     twins);
    }

    bool isTestPair(Pair at) const {
        const Item* box = pairing_.chartItem(at);
        const Item* code = pairing_.codeItem(at);
        return box && code && box->deed == Deed::Test && code->deed == Deed::Test;
    }

    // Swapped branches show soon after their decision, so only the last few are tried the other way round.
    std::optional<Match> swappedBranches() const {
        constexpr int kDecisionsTried = 3;
        int tried = 0;
        for (auto at = way_.rbegin(); at != way_.rend() && tried < kDecisionsTried; ++at) {
            if (!isTestPair(*at)) continue;
            ++tried;
            const Item& box = *pairing_.chartItem(*at);
            const Item& code = *pairing_.codeItem(*at);
            const Polarity polarity = polarityOf(box.gist, code.gist);
            if (polarity == Polarity::Unknown) continue;
            const bool same = polarity == Polarity::Same;
            if (survivalOfBranches(*at, !same) <= survivalOfBranches(*at, same)) continue;
            if (box.gist.key != code.gist.key && box.gist.connective * code.gist.connective < 0)
                return otherWords(*at);
            return found(Finding::SwappedBranches,
                         "Yes and No are swapped at " + quoted(box.label) +
                             ". What the chart does for one answer, the code does for the other.",
                         *at);
        }
        return std::nullopt;
    }

    // A box in English may stand for any steps, so it can hide that one of them is in the wrong place. That
    // is a step which both plainly have in this run of steps, and which was paired with nothing like it.
    std::optional<Match> movedStep() const {
        for (auto at = way_.rbegin(); at != way_.rend() && !isTestPair(*at); ++at) {
            for (const Pair twins : {Pair{at_.chart, at->code}, Pair{at->chart, at_.code}}) {
                const Item* box = pairing_.chartItem(twins);
                const Item* code = pairing_.codeItem(twins);
                if (!box || !code || box->deed != code->deed || box->deed >= Deed::Test) continue;
                const bool soonerInCode = twins.chart == at_.chart;
                const bool taken = std::ranges::any_of(way_, [&](Pair other) {
                    return (soonerInCode ? other.code == twins.code : other.chart == twins.chart) &&
                           pairing_.chartItem(other) && pairing_.codeItem(other) && pairing_.tied(other);
                });
                if (taken || !pairing_.tied(twins) || !pairing_.chartStepIsKnown(twins)) continue;
                return outOfOrder(twins, soonerInCode ? "sooner" : "later");
            }
        }
        return std::nullopt;
    }

    // The code has the box a few steps on, and those steps may be what the chart's next box stands for.
    std::optional<Match> lateStep() const {
        constexpr int kStepsTried = 12;
        const Pair ahead{pairing_.chartNode(at_).next, at_.code};
        const auto areSteps = [&](Pair at) {
            const Item* box = pairing_.chartItem(at);
            const Item* code = pairing_.codeItem(at);
            return box && code && box->deed < Deed::Test && code->deed < Deed::Test;
        };
        const auto areAlike = [&](Pair at) {
            return areSteps(at) && pairing_.chartItem(at)->deed == pairing_.codeItem(at)->deed;
        };
        if (!areSteps(at_) || !areAlike(ahead) || !pairing_.chartStepIsKnown(at_) ||
            pairing_.codeStepIsKnown(at_))
            return std::nullopt;
        if (!pairing_.chartItem(ahead)->gist.english || pairing_.chartStepIsKnown(ahead)) return std::nullopt;
        Pair twins = at_;
        for (int step = 0; step < kStepsTried && areSteps(twins); ++step) {
            const int after = pairing_.codeNode(twins).next;
            if (step > 0 && areAlike(twins) && pairing_.tied(twins) &&
                survival({pairing_.chartNode(ahead).next, after}) > survival({ahead.chart, after}))
                return outOfOrder(twins, "later");
            twins.code = after;
        }
        return std::nullopt;
    }

    // The last action in English, in this run of steps, that was paired with nothing like it.
    const Item* boxPairedByGuess() const {
        for (auto at = way_.rbegin(); at != way_.rend() && !isTestPair(*at); ++at) {
            const Item* box = pairing_.chartItem(*at);
            const auto ties = [&](Pair other) {
                return other.chart == at->chart && pairing_.codeItem(other) && pairing_.tied(other);
            };
            if (box && box->deed == Deed::Action && box->gist.english && std::ranges::none_of(way_, ties))
                return box;
        }
        return nullptr;
    }

    Match outOfOrder(Pair twins, const std::string& when) const {
        return found(Finding::OtherOrder,
                     "The steps are in another order. The code has " +
                         quoted(pairing_.codeItem(twins)->label) + " " + when + " than the chart has " +
                         quoted(pairing_.chartItem(twins)->label) + ".",
                     twins);
    }

    // One side has come round to a test that it has already passed, and the other has gone on.
    std::optional<Match> missingLoop() const {
        for (const Pair earlier : way_) {
            const bool boxAgain = earlier.chart == at_.chart && earlier.code != at_.code;
            const bool codeAgain = earlier.code == at_.code && earlier.chart != at_.chart;
            if (!isTestPair(earlier) || (!boxAgain && !codeAgain)) continue;
            const Item& repeated = boxAgain ? *pairing_.chartItem(earlier) : *pairing_.codeItem(earlier);
            const Item& once = boxAgain ? *pairing_.codeItem(earlier) : *pairing_.chartItem(earlier);
            if (!repeated.loop || once.loop) continue;
            return found(boxAgain ? Finding::OnlyInChart : Finding::OnlyInCode,
                         std::string(boxAgain ? "The chart has a loop that the code"
                                              : "The code has a loop that the chart") +
                             " lacks: it goes back to " + quoted(repeated.label) +
                             ", where the other decides only once.",
                         earlier);
        }
        return std::nullopt;
    }

    // A decision in English may have been paired with the test of a loop that the code has come round to.
    std::optional<Match> missingDecision() const {
        const auto last = std::find_if(way_.rbegin(), way_.rend(), [&](Pair at) { return isTestPair(at); });
        if (last == way_.rend() || pairing_.tied(*last) || pairing_.haveAsManyTests()) return std::nullopt;
        const Item& box = *pairing_.chartItem(*last);
        if (box.loop || !pairing_.codeItem(*last)->loop || std::none_of(last + 1, way_.rend(), [&](Pair at) {
                return at.code == last->code && at.chart != last->chart && isTestPair(at);
            }))
            return std::nullopt;
        return found(Finding::OnlyInChart,
                     "The chart has a decision that the code lacks: " + quoted(box.label) + ".", *last);
    }

    const Pairing& pairing_;
    std::vector<Pair> way_;
    Pair at_;
};

Match agreement(const Pairing& pairing, const Walkthrough& walk) {
    std::map<int, bool> tiedByLine;
    bool byWords = false;
    std::optional<Pair> reversed;
    std::optional<Pair> unwritten;
    for (const auto& [at, crossed] : walk.pairedSteps()) {
        const Item& box = *pairing.chartItem(at);
        const Item& code = *pairing.codeItem(at);
        // A loop's test may as well say when to stop as when to go on.
        const bool doubtful = crossed && box.gist.english && !box.loop && !code.loop &&
                              polarityOf(box.gist, code.gist) == Polarity::Unknown;
        if (doubtful && (!reversed || box.line < pairing.chartItem(*reversed)->line)) reversed = at;
        if (code.deed == Deed::Test && code.gist.key == "false" && box.gist.key != "false" &&
            (!unwritten || code.line < pairing.codeItem(*unwritten)->line))
            unwritten = at;
        if (box.deed != Deed::End && box.need == Need::Always) tiedByLine[box.line] |= pairing.tied(at);
        byWords |= box.gist.english && box.gist.key != code.gist.key;
    }
    Match match{Finding::Same, "The chart matches the code."};
    for (const auto& [line, tied] : tiedByLine) {
        if (!tied) match.untiedLines.push_back(line);
    }
    const std::size_t count = match.untiedLines.size();
    if (count == 0 && !byWords) return match;
    match.finding = Finding::SameStructure;
    match.sentence = "The chart matches the code in structure.";
    if (const std::optional<Pair> doubted = unwritten ? unwritten : reversed) {
        const Item& box = *pairing.chartItem(*doubted);
        const Item& test = *pairing.codeItem(*doubted);
        const std::string line = "line " + std::to_string(test.line);
        match.chart = {box.step, box.line};
        match.code = {test.step, test.line};
        match.sentence = unwritten
                             ? "The chart matches the code in structure, but " + line +
                                   " still has false in place of " + quoted(box.label) + "."
                             : "Check Yes and No at " + quoted(box.label) +
                                   ": they are the other way round in the code. That is right only if " +
                                   line + ", " + quoted(test.label) +
                                   ", asks the opposite question. The rest matches in structure.";
    }
    if (count > 0) {
        match.sentence += " " + std::to_string(count) + " of its " + std::to_string(tiedByLine.size()) +
                          " boxes could not be tied to the code by " +
                          (count == 1 ? "its words, so there" : "their words, so for those") +
                          " only the structure was compared.";
    }
    if (byWords)
        match.sentence +=
            " English is tied to code by its words alone, so check that the code does what each box says.";
    return match;
}

}  // namespace

Match matchStructure(const Tree& chart, const Tree& code) {
    const Flow chartFlow = flowOfChart(chart, code);
    const Flow codeFlow = flowOfCode(code, chart);
    const Match tooLarge{Finding::Undecided,
                         "These are too large to compare, once every call is followed into its subroutine."};
    if (chartFlow.tooLarge || codeFlow.tooLarge) return tooLarge;
    const Pairing pairing(chartFlow, codeFlow);
    const Walkthrough walk(pairing, {chartFlow.start, codeFlow.start});
    if (!walk.finished()) return tooLarge;
    return walk.matches() ? agreement(pairing, walk) : Explainer(pairing, walk.wayToDifference()).explain();
}

}  // namespace arcade::design
