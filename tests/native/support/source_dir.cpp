#include "support/source_dir.h"

namespace arcade::test {

std::string sourceDir() {
    return ARCADE_SOURCE_DIR;
}

}  // namespace arcade::test
