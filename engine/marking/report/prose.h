#pragma once

// The turns of phrase that every report shares.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::marking {

// "a, b and c".
std::string listed(std::vector<std::string> items);
// No more than `most` of them, the last of which is "others" if any were left out.
std::vector<std::string> abridged(std::vector<std::string> items, std::size_t most);
// "the first go" or "the first 3 goes".
std::string theFirst(int count, std::string_view one, std::string_view many);

}  // namespace arcade::marking
