#pragma once

// The page's code arrives in parts, so that nobody waits for what they do not use. Each part is all that can
// be reached without going through fromPart() to a later one. tools/split.py works that out at each build, so
// to call something directly is always safe, and only makes an earlier part bigger.
namespace arcade {

// Each needs all those before it. tools/split.py counts them, and their numbers are in their files' names.
enum class PagePart {
    Playing = 1,
    // Inside, the odds and the tables, for a game's own program. It follows the first by itself.
    Looking = 2,
    // Edit and the Challenge, and whatever any other program needs.
    Writing = 3,
    Teaching = 4,
};

// Less only in the page.
inline PagePart lastPartHere = PagePart::Teaching;

inline bool isHere(PagePart part) {
    return part <= lastPartHere;
}

// tools/reach.py knows these by name. Volatile, so that the optimiser leaves the address nowhere else.
template <int part, auto address>
inline decltype(address) volatile partDoor = address;

// The address of a function or a constant, or null while that part is missing.
template <PagePart part, auto address>
decltype(address) fromPart() {
    return isHere(part) ? partDoor<static_cast<int>(part), address> : nullptr;
}

}  // namespace arcade
