#pragma once

#include <memory>
#include <string>

#include "games/play.h"
#include "language/reference.h"
#include "web/widgets/geometry.h"

namespace arcade {

// The language reference. Its examples run where they stand, so the student's own program is left alone.
class ReferenceView {
public:
    void draw(Rect area, Language language);

private:
    void drawEntry(Column& column, const ReferenceEntry& entry, Language language);
    void drawRun(Column& column);

    int section_ = 0;
    const ReferenceEntry* running_ = nullptr;
    std::unique_ptr<Play> play_;
    std::string answer_;
    bool moved_ = false;
};

}  // namespace arcade
