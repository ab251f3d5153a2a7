// Gives each program its draws, and deals the other the same.

#include <algorithm>

#include "marking/task/play/lockstep.h"

namespace arcade::tasks {

void Lockstep::draw(Duet& duet, std::uint64_t value, std::int64_t& budget) {
    budget_ = &budget;
    differences.clear();
    const int who = duet.drawer();
    if (who == kModel && binding.fixedSecret) {
        giveDraw(duet, who, *binding.fixedSecret);
        return advance(duet);
    }
    const Side& side = duet.sides[who];
    const std::uint64_t size = Performer::valuesOf(side);
    const std::uint64_t link = fixedDraws != nullptr || isSpare(who, side) || performer(who).isDiscarded(side)
                                   ? 0
                               : who == kModel ? size
                                               : linkOf(Performer::siteOf(side));
    const auto order = who == kStudent ? binding.orders.find(size) : binding.orders.end();
    const auto paired =
        order == binding.orders.end()
            ? value
            : static_cast<std::uint64_t>(std::ranges::find(order->second, static_cast<int>(value)) -
                                         order->second.begin());
    if (link != 0 && paired >= link) {
        duet.wait = Wait::Void;
        return;
    }
    const bool inBranch = binding.spares && isInBranch(who, side);
    if (link != 0) duet.dealt[1 - who].push_back({pileOf(who, side, link), paired, inBranch});
    giveDraw(duet, who, value);
    advance(duet);
}

std::uint64_t Lockstep::valuesAt(const Duet& duet) const {
    const int who = duet.drawer();
    std::uint64_t size = Performer::valuesOf(duet.sides[who]);
    if (who == kStudent || fixedDraws != nullptr) return size;
    if (binding.fixedSecret) return 1;
    const std::uint64_t own = size;
    for (const auto& [site, link] : binding.links) {
        if (link != own) continue;
        const auto order = binding.orders.find(site.size);
        std::uint64_t matched = order == binding.orders.end() ? site.size : order->second.size();
        while (order != binding.orders.end() && matched > 1 && order->second[matched - 1] < 0) --matched;
        size = std::min(size, matched);
    }
    return size;
}

std::uint64_t Lockstep::linkOf(const DrawSite& site) const {
    if (const auto link = binding.links.find(site); link != binding.links.end()) return link->second;
    if (&model == &student || task.drawSizes.contains(site.size)) return site.size;
    // No sample game came to it, as few do to a tie-break.
    const auto like =
        std::ranges::find(binding.links, site.size, [](const auto& link) { return link.first.size; });
    return like == binding.links.end() ? 0 : like->second;
}

bool Lockstep::isSpare(int who, const Side& side) const {
    return who == kStudent && binding.spares && student.source.spareDraws.contains(student.placeOfDraw(side));
}

bool Lockstep::isInBranch(int who, const Side& side) const {
    return performer(who).source.branchDraws.contains(performer(who).placeOfDraw(side));
}

std::uint64_t Lockstep::pileOf(int who, const Side& side, std::uint64_t link) const {
    const bool apart = binding.branchesApart && isInBranch(who, side);
    return 4 * link + (apart ? 1 : 0) + (isSecondPlayers(who, side) ? 2 : 0);
}

// In either order of play a tie-break follows the second player's last go, so its draws count as theirs.
bool Lockstep::isSecondPlayers(int who, const Side& side) const {
    if (!binding.outOfTurn) return false;
    const auto [rounds, draws] = *binding.outOfTurn;
    const std::size_t go = (side.plainDraws - (side.plainDraws > 0 && isInBranch(who, side) ? 1 : 0)) / draws;
    return who == kStudent ? go >= rounds : go % 2 == 1 || go >= 2 * rounds;
}

bool Lockstep::drawsSecretAgain(const Duet& duet) const {
    const Side& side = duet.sides[kStudent];
    // It may draw for each comparison with the guess.
    constexpr int kMostComparisons = 4;
    if (binding.redraws && duet.turns > 0 && side.draws < kMostComparisons &&
        Performer::siteOf(side) == side.secretDraw)
        return true;
    if (&student == &model || side.secretDraw.size != Performer::valuesOf(side) || side.redrew ||
        (!binding.redraws && duet.turns > kEarlyTurns) || !task.hasSecret())
        return false;
    const std::map<int, VariableId>& into = student.source.drawnInto;
    const int offset = side.machine.span().start.offset;
    const int earlier = side.secretDraw.offset;
    // It may be drawing until it has a number that it likes.
    if (offset == earlier) return !side.drewPaired;
    return into.contains(offset) && into.contains(earlier) && into.at(offset) == into.at(earlier);
}

bool Lockstep::drawDealt(Duet& duet, int who) {
    const Side& side = duet.sides[who];
    const std::uint64_t size = Performer::valuesOf(side);
    if (performer(who).source.pauseDraws.contains(side.machine.span().start.offset)) {
        if (record != nullptr && who == kStudent) record->offsets.push_back(0);
        duet.sides[who].machine.draw(0);
        duet.sides[who].halt = Halt::Running;
        return true;
    }
    if (who == kStudent && drawsSecretAgain(duet)) {
        Side& drawer = duet.sides[who];
        drawer.secretDraw.offset = side.machine.span().start.offset;
        giveDraw(duet, who, side.secret);
        drawer.drewPaired = true;
        drawer.redrew = duet.turns > 0;
        return true;
    }
    std::uint64_t value = size;
    if (fixedDraws != nullptr) {
        if (who != fixedSide) return false;
        if (pausesAfterThem && side.drawsInAll == fixedDraws->size()) {
            duet.paused = who;
            return false;
        }
        if (side.drawsInAll < fixedDraws->size()) value = (*fixedDraws)[side.drawsInAll];
    } else {
        std::vector<Duet::Drawn>& dealt = duet.dealt[who];
        const auto drawn = std::ranges::find(
            dealt, pileOf(who, side, who == kModel ? size : linkOf(Performer::siteOf(side))),
            &Duet::Drawn::pile);
        if (drawn == dealt.end() || performer(who).isDiscarded(side)) return false;
        if (!drawn->inBranch && isSpare(who, side)) return false;
        const auto order = who == kStudent ? binding.orders.find(size) : binding.orders.end();
        value = order == binding.orders.end() || drawn->value >= order->second.size()
                    ? drawn->value
                    : static_cast<std::uint64_t>(order->second[drawn->value]);
        dealt.erase(drawn);
    }
    if (value < size) {
        giveDraw(duet, who, value);
    } else {
        duet.wait = Wait::Void;
    }
    return true;
}

void Lockstep::giveDraw(Duet& duet, int who, std::uint64_t value) {
    Side& side = duet.sides[who];
    const std::uint64_t offset = Performer::offsetOf(side, value);
    thinned |= Performer::isThinned(side);
    const DrawSite site = Performer::siteOf(side);
    if (who == kStudent) drawsMet.insert(site);
    if (who == kStudent && duet.turns == 0 && task.drawsOnce) openingDraws.insert(site.offset);
    if (binding.outOfTurn && !isInBranch(who, side) && !performer(who).isDiscarded(side)) ++side.plainDraws;
    side.drewPaired |= task.drawsOnce && linkOf(site) != 0;
    if (side.drawsInAll == 0) side.firstDraw = site;
    if (task.drawsOnce && task.drawSizes.size() == 1 &&
        (linkOf(site) != 0 || (side.secretDraw.size == 0 && task.drawSizes.contains(site.size)))) {
        side.secretDraw = site;
        side.secret = value;
    }
    side.redrew |= side.drawsInAll > static_cast<std::uint32_t>(side.draws) && site == side.firstDraw;
    if (record != nullptr) record->draws[who].push_back(value);
    if (record != nullptr && who == kStudent) record->offsets.push_back(offset);
    side.machine.draw(offset);
    side.halt = Halt::Running;
    side.announced = false;
    ++side.draws;
    ++side.drawsInAll;
}

}  // namespace arcade::tasks
