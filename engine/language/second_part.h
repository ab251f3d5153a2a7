#pragma once

// The page's code arrives in two parts, so that the first spin waits for as little as possible. The first is
// all that can be reached without going through secondPart(). tools/split.py works that out at each build, so
// to call something directly is always safe, and only makes the first part bigger.
namespace arcade {

// False only in the page, until the second part has arrived.
inline bool secondPartIsHere = true;

// tools/split.py knows these by name. Volatile, so that the optimiser leaves the address nowhere else.
template <auto address>
inline decltype(address) volatile secondPartDoor = address;

// The address of a function or a constant, or null while the second part is missing.
template <auto address>
decltype(address) secondPart() {
    return secondPartIsHere ? secondPartDoor<address> : nullptr;
}

}  // namespace arcade
