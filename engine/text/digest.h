#pragma once

#include <cstdint>
#include <string_view>

namespace arcade {

// FNV-1a. Digests are stored, so it may never change.
inline std::uint64_t digestOf(std::string_view bytes, std::uint64_t digest = 0xcbf29ce484222325) {
    for (const unsigned char byte : bytes) digest = (digest ^ byte) * 0x100000001b3;
    return digest;
}

}  // namespace arcade
