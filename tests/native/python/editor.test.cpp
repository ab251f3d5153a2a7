#include <doctest/doctest.h>

#include <algorithm>

#include "language/editing.h"
#include "language/labels.h"
#include "language/read.h"

using namespace arcade;

namespace {

std::string colours(std::string_view text) {
    std::string listed;
    for (const Highlight& part : highlight(text, Language::Python)) {
        listed += std::string(nameOf(part.colour)) + ":" +
                  std::string(text.substr(part.start, part.end - part.start)) + " ";
    }
    return listed;
}

int lastIndent(std::string_view text) {
    return indentFor(text, static_cast<int>(std::ranges::count(text, '\n')) + 1, Language::Python);
}

}  // namespace

TEST_CASE("Python is coloured, even when half written") {
    CHECK(colours("def f(x): return len(x) // 2 # half") ==
          "keyword:def routine:f keyword:return builtin:len operator:// number:2 comment:# half ");
    CHECK(colours("match = f'{a}\n£") == "operator:= text:f'{a} invalid:£ ");
    CHECK(colours("match x:\n case 1:") == "keyword:match keyword:case number:1 ");
}

TEST_CASE("a new line of Python is indented as its block is") {
    CHECK(lastIndent("") == 0);
    CHECK(lastIndent("if a:  # why\n") == 4);
    CHECK(lastIndent("if a:\n    b()\n\n") == 4);
    CHECK(lastIndent("while a:\n    if b:\n        break\n") == 4);
    CHECK(lastIndent("x = [1,\n") == 4);
    CHECK(lastIndent("x = [1,\n     2]\n") == 0);
}

TEST_CASE("else goes back to its if, but never to one further in") {
    CHECK(lastIndent("if a:\n    if b:\n        c()\n        else:") == 4);
    CHECK(lastIndent("if a:\n    if b:\n        c()\nelse:") == 0);
    CHECK(lastIndent("try:\n    if b:\n        c()\n        except") == 0);
}

TEST_CASE("a label is the student's own wording on one line") {
    const Reading reading = readProgram("x = [\n  'a  b',  # first\n  1+2\n]\n", Language::Python);
    REQUIRE(reading.tree);
    CHECK(labelOf(*reading.tree, reading.tree->routines[0].body[0]) == "x = ['a  b', 1+2]");
}

TEST_CASE("comments and docstrings keep their places") {
    const Reading reading =
        readProgram("'''One\n   Two'''\nif 1:  # a\n    pass\n    # b\n\n# c\n", Language::Python);
    REQUIRE(reading.tree);
    const Block& body = reading.tree->routines[0].body;
    REQUIRE(body.size() == 4);
    CHECK(body[1].text == " Two");
    const Block& inner = body[2].clauses[0].body;
    REQUIRE(inner.size() == 3);
    CHECK(inner[0].trailing);
    CHECK(inner[2].text == " b");
    CHECK(body[3].blankLineBefore);
}
