#pragma once

#include <memory>

#include "translate/translate.h"
#include "web/inside/listing.h"

namespace arcade::inside {

// The program in Python or Java, to copy or save. It follows the run, and the selection, as the pseudocode
// does.
class TranslationView {
public:
    // The lines of `marks` and of the result are the pseudocode's.
    Listing::Input draw(Rect area, const std::shared_ptr<const Tree>& tree, const ListingMarks& marks);

private:
    void drawBar(Rect bar);
    Listing::Input drawRefusal(Rect area) const;
    int lineFor(int original) const;
    int originOf(int line) const;

    int target_ = 0;
    int targetShown_ = 0;
    std::shared_ptr<const Tree> tree_;
    Translation translation_;
    Listing listing_;
    int selected_ = 0;  // Several lines can have one origin, and some have none.
    int originSelected_ = 0;
};

}  // namespace arcade::inside
