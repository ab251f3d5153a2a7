#include "machine/machine.h"

#include <string>

#include "language/limits.h"
#include "language/read.h"
#include "machine/compile.h"

namespace {

struct Collector : arcade::Observer {
    std::string text;
    void printed(std::string_view more) override { text += more; }
};

}  // namespace

extern "C" const char* outputOf(const char* source) {
    static Collector output;
    output.text.clear();
    arcade::Machine machine(
        arcade::compile(arcade::readProgram(source, arcade::Language::Pseudocode).tree).code);
    arcade::Generator generator(1);
    std::int64_t budget = arcade::kMaxWork;
    machine.run(budget, output, &generator);
    return output.text.c_str();
}
