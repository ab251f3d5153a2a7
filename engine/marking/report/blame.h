#pragma once

// Names the line that is to blame for a fault, by making each small edit and having the result checked.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "marking/report/edits.h"

namespace arcade::marking {

// A line that gives a value to a name that nothing reads, and so was probably meant for another. Its line is
// 0 if there is none.
Position wastedAssignment(const Tree& tree, const std::function<bool(int line)>& suspect);

class BlameSearch {
public:
    virtual ~BlameSearch() = default;

    // True once it has finished.
    bool advance(std::int64_t& budget);

    Position place;  // Its line is 0 if none could be named.

protected:
    struct Trial {
        std::int64_t work = 0;
        std::optional<int> faultsLeft;  // Nothing if the edit does not mend the fault.
    };

    BlameSearch(std::shared_ptr<const Tree> tree, std::int64_t mostWork)
        : tree_(std::move(tree)), mostWork_(mostWork) {}

    virtual void begin(std::shared_ptr<const Tree> edited) = 0;
    // Gives nothing if it uses up the budget first.
    virtual std::optional<Trial> judge(std::int64_t& budget) = 0;
    // The edit that was just judged is the best so far.
    virtual void keep() {}

    std::vector<Edit> edits;  // In the order to try them.

private:
    const std::shared_ptr<const Tree> tree_;
    const std::int64_t mostWork_;
    std::int64_t work_ = 0;
    std::size_t tried_ = 0;
    bool begun_ = false;
    std::optional<int> fewestLeft_;
};

}  // namespace arcade::marking
