#pragma once

#include <string>
#include <vector>

#include "games/roles.h"
#include "machine/machine.h"
#include "odds/relevance.h"

namespace arcade {

// Adds the bytes of a number, or of an array of numbers.
template <typename Plain>
void appendBytes(std::string& key, const Plain& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void appendKey(std::string& key, const Readings& readings);

// Makes keys that are equal for two machines only if they are alike in all that matters.
class MachineKeys {
public:
    explicit MachineKeys(std::vector<Matters> variables = {});

    void append(std::string& key, const Machine& machine) const;

private:
    void appendShapes(std::string& key, const Machine& machine) const;

    std::vector<Matters> variables_;
    std::vector<bool> ignored_;
    bool needsShapes_ = false;
};

}  // namespace arcade
