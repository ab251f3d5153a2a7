#include "marking/bind/evidence.h"

#include <algorithm>

#include "games/place.h"
#include "text/word_lists.h"

namespace arcade::marking {

std::optional<Words> Evidence::givenPlaces(Role role) {
    const std::string* given = corrected(corrections, roleName(role));
    if (given == nullptr) return std::nullopt;
    const Words places = trimmedPieces(*given, ',');
    for (const std::string& name : places) {
        if (!placeNamed(*notebook.tree, name).variables.empty()) continue;
        problem = "The program has no variable called " + quoted(name) + ".";
        return std::nullopt;
    }
    return places;
}

void Evidence::addCandidate(Role role, const Words& places) {
    constexpr std::size_t kMostListed = 12;
    Words& listed = candidates[static_cast<int>(role)];
    const std::string name = joined(places, ",");
    if (!name.empty() && listed.size() < kMostListed && std::ranges::count(listed, name) == 0)
        listed.push_back(name);
}

}  // namespace arcade::marking
