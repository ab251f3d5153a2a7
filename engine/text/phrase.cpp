#include "text/phrase.h"

namespace arcade {

std::string phrase(Wording pieces) {
    std::string text;
    for (const std::string_view piece : pieces) text += piece;
    return text;
}

}  // namespace arcade
