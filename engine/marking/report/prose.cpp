#include "marking/report/prose.h"

#include "text/word_lists.h"

namespace arcade::marking {

std::string listed(std::vector<std::string> items) {
    if (items.size() < 2) return joined(items);
    const std::string last = std::move(items.back());
    items.pop_back();
    return joined(items) + " and " + last;
}

std::vector<std::string> abridged(std::vector<std::string> items, std::size_t most) {
    if (items.size() <= most) return items;
    items.resize(most);
    items.back() = "others";
    return items;
}

std::string theFirst(int count, std::string_view one, std::string_view many) {
    return "the first " + (count <= 1 ? std::string(one) : std::to_string(count) + " " + std::string(many));
}

}  // namespace arcade::marking
