#include "explore/draw_tree.h"

#include "text/numbers.h"

namespace arcade {

std::optional<Diagnostic> drawTooWide(const Machine& machine, std::uint64_t mostValues) {
    const DrawRequest request = machine.drawRequest();
    if (!request.fraction && request.highest < mostValues) return std::nullopt;
    return Diagnostic{.span = machine.span(),
                      .message = request.fraction
                                     ? "This draws a real number, which has too many values to try them all."
                                     : "This draws from more than " +
                                           grouped(static_cast<std::int64_t>(mostValues)) +
                                           " values, which is too many to try them all.",
                      .cause = Cause::Limit};
}

std::pair<int, bool> DrawGraph::exitAt(std::string_view key, std::size_t bytes) {
    if (const std::optional<int> known = known_.find(key)) return {*known, false};
    const int place = Absorption::wayOut(exits_++);
    known_.add(key, place);
    bytes_ += bytes + key.size();
    return {place, true};
}

int DrawGraph::addNode(std::string_view key, DrawValues values, const Machine& machine) {
    const int node = static_cast<int>(nodes_.size());
    known_.add(key, node);
    nodes_.push_back({values, node_, value(), machine.bytesUsed(), machine.span()});
    bytes_ += nodes_.back().bytes + key.size() + 4 * sizeof(Node);
    return node;
}

bool DrawGraph::settle(int place, bool allLeft) {
    const Node& node = nodes_[node_];
    const std::uint64_t count = node.values.count;
    const std::uint64_t taken = node.values.taken();
    do {
        places_.emplace_back(place, count == taken ? 1
                                    : !node.values.shares.empty()
                                        ? node.values.shares[value()]
                                        : count / taken + (value() < count % taken ? 1 : 0));
    } while (allLeft && places_.size() < taken);
    ++branches_;
    if (places_.size() < taken) return false;

    std::ranges::sort(places_);
    std::vector<Absorption::Way>& ways = ways_.emplace_back();
    for (std::size_t at = 0; at < places_.size();) {
        const int to = places_[at].first;
        std::uint64_t share = 0;
        for (; at < places_.size() && places_[at].first == to; ++at) share += places_[at].second;
        ways.push_back({to, Fraction(static_cast<std::int64_t>(share), static_cast<std::int64_t>(count))});
    }
    if (node.values.spotCheck && ways.size() > 1 && !failedSpotCheck_)
        failedSpotCheck_ = valuesTo(node.parent, node.value);
    places_.clear();
    bytes_ += ways.size() * sizeof(Absorption::Way) - node.bytes;
    ++node_;
    return true;
}

bool DrawGraph::solve(std::int64_t& budget) {
    if (!absorption_) absorption_.emplace(std::move(ways_), exits_);
    return absorption_->advance(budget);
}

std::optional<EndlessDraws> DrawGraph::endless() const {
    if (absorption_->chanceOfNoExit().sign() == 0) return std::nullopt;
    const Node& node = nodes_[absorption_->nodeWithNoExit()];
    return EndlessDraws{absorption_->chanceOfNoExit(),
                        {node.draw, "This loop draws again and again, and never ends.",
                         "Check that some draw can make its condition change."},
                        valuesTo(node.parent, node.value)};
}

std::vector<std::uint32_t> DrawGraph::valuesTo(int node, std::uint32_t value) const {
    std::size_t count = 0;
    for (int above = node; above > 0; above = nodes_[above].parent) ++count;
    std::vector<std::uint32_t> values(count);
    for (; node > 0; node = nodes_[node].parent) values[--count] = std::exchange(value, nodes_[node].value);
    return values;
}

}  // namespace arcade
