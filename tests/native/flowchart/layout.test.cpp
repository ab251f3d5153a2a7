#include <doctest/doctest.h>

#include <string>

#include "chart_checks.h"
#include "flowchart/box_text.h"
#include "flowchart/svg.h"

using namespace arcade;
using namespace arcade::flowchart;
using namespace arcade::test;

namespace {

Chart cleanChartOf(std::string_view source, Language language = Language::Pseudocode) {
    Chart chart = layOut(*treeOf(source, language));
    CHECK(drawingFault(chart) == "");
    return chart;
}

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

}  // namespace

TEST_CASE("each kind of statement has its shape") {
    CHECK(inWords(cleanChartOf(R"(
name = input("Name?") // no box for a comment
total = 1
greet(name)
procedure greet(who)
    print(who)
endprocedure)")) == R"-(
1. Start.
2. Input or output: name = input("Name?").
3. Process: total = 1.
4. Subroutine call: greet(name).
5. End.
1. Start: greet(who).
2. Input or output: print(who).
3. End: Return.
)-");
}

TEST_CASE("break leaves its own loop, and continue goes by way of the counter") {
    CHECK(inWords(cleanChartOf(R"(
for i = 9 to 1 step -2
    do
        if i == 3 then
            break
        endif
    until i > 0
    if i == 5 then
        continue
    endif
    print(i)
next i)")) == R"(
1. Start.
2. Process: i = 9.
3. Decision: i >= 1? Yes: go to 4. No: go to 11.
4. Decision: i == 3? Yes: go to 5. No: go to 6.
5. break. Go to 7.
6. Decision: i > 0? Yes: go to 7. No: go back to 4.
7. Decision: i == 5? Yes: go to 8. No: go to 9.
8. continue. Go to 10.
9. Input or output: print(i).
10. Process: i = i - 2. Go back to 3.
11. End.
)");
}

TEST_CASE("Yes and No stay with their bodies, whichever takes the spine") {
    CHECK(inWords(cleanChartOf(R"(
function sign(n)
    switch n:
        case 0:
            return 0
        default:
            if n > 0 then
                print("A long message that makes this the larger body")
            else
                exit()
            endif
    endswitch
    return 1
endfunction)")) == R"-(
1. Start.
2. End.
1. Start: sign(n).
2. Decision: n == 0? Yes: go to 3. No: go to 4.
3. End: return 0.
4. Decision: n > 0? Yes: go to 5. No: go to 6.
5. Input or output: print("A long message that makes this the larger body"). Go to 7.
6. End: exit().
7. End: return 1.
)-");
}

TEST_CASE("Python's try and a loop's else") {
    CHECK(inWords(cleanChartOf(R"(
for turn in range(3):
    try:
        bet = int(input())
        break
    except ValueError:
        print("Again")
else:
    bet = 0
)",
                               Language::Python)) == R"-(
1. Start.
2. Process: Go through range(3).
3. Decision: Any items left? Yes: go to 4. No: go to 10.
4. Process: turn = the next item.
5. try. Error: go to 8.
6. Input or output: bet = int(input()).
7. break. Go to 11.
8. except ValueError.
9. Input or output: print("Again"). Go back to 3.
10. Process: bet = 0.
11. End.
)-");
}

TEST_CASE("an outline with a nine-way chain in an endless loop fits one page") {
    std::string outline = "Set both scores to zero.\nwhile true\n  Ask the player for a move.\n";
    for (int way = 0; way < 9; ++way) {
        outline += way == 0 ? "  if" : "  else if";
        outline += " the player chose rock and the computer chose paper.\n    Say that paper covers rock.\n";
        outline += "    Say that the computer wins.\n    Add one to the computer's score.\n";
    }
    const Chart chart = cleanChartOf(outline + "  end\n  Show the scores.\nend\n", Language::Outline);
    CHECK(chart.width < 700);
    CHECK(chart.boxes.back().text == "Show the scores.");
    CHECK(toPages(chart, Paper::A4).pages.size() == 1);
}

TEST_CASE("a longer elseif chain is no wider") {
    const auto chain = [](int length) {
        std::string source = "n = 1\nif n == 100 then\n print(100)\n";
        for (int arm = 1; arm < length; ++arm) source += "elseif n == 100 then\n print(100)\n";
        return cleanChartOf(source + "endif");
    };
    CHECK(chain(200).width == chain(3).width);
}

TEST_CASE("empty programs and bodies, and the deepest nesting") {
    CHECK(inWords(cleanChartOf("")) == "\n1. Start.\n2. End.\n");
    cleanChartOf(
        "x = 1\nwhile x < 0\nendwhile\nif x > 1 then\nelseif x > 2 then\nelse\nendif\nif x > 1 then\nendif\n"
        "do\nuntil x > 0\nfor i = 1 to 2\nnext i\nwhile true\nendwhile");
    std::string source = "x = 1\n";
    for (int depth = 0; depth < 29; ++depth) source += "while x < 2\nif x > 0 then\n";
    for (int depth = 0; depth < 29; ++depth) source += "break\nendif\nendwhile\n";
    cleanChartOf(source);
}

TEST_CASE("long, unbroken and wide text is wrapped and never cut") {
    std::string wide;
    for (int count = 0; count < 60; ++count) wide += "老虎🍒e\xCC\x81";
    for (const std::string& text :
         {wide, std::string(5000, 'W'), std::string("a") + std::string(200, ' ') + "b"}) {
        cleanChartOf("t = \"" + text + "\"\nif t == \"" + text + "\" then\nprint(\"" + text + "\")\nendif");
        cleanChartOf("if " + text + "\n  " + text + "\nend", Language::Outline);
    }
    CHECK(textWidth("老虎", false) >= 2 * kFontSize);
    CHECK(wrapText("one two three", 60, false) == std::vector<std::string>{"one two", "three"});
}

TEST_CASE("a line has its box, and a box its line") {
    const Chart chart = cleanChartOf("// note\nfor i = 1 to 2\n print(i,\n  i)\nnext i");
    CHECK(chart.boxOnLine(1) == kNoBox);
    CHECK(chart.boxes[chart.boxOnLine(2)].text == "i <= 2?");
    CHECK(chart.boxes[chart.boxOnLine(4)].text == "print(i, i)");
    CHECK(chart.boxes[chart.boxOnLine(5)].text == "i = i + 1");
    CHECK(chart.boxAt(chart.boxes[3].area.centre()) == 3);
}

TEST_CASE("a student's text stays text in the SVG") {
    const std::string svg = toSvg(cleanChartOf("Write </text><b> & \x01 ]]>", Language::Outline));
    CHECK(svg.find("Write &lt;/text&gt;&lt;b&gt; &amp;") != std::string::npos);
    CHECK(svg.find("<b>") == std::string::npos);
    CHECK(svg.find('\x01') == std::string::npos);
}

TEST_CASE("a tall chart is printed over several pages, with every box on just one") {
    std::string source;
    for (int line = 0; line < 500; ++line) source += "print(" + std::to_string(line) + ")\n";
    const Chart chart = cleanChartOf(source);
    const Printout small = toPages(chart, Paper::A4);
    CHECK(small.pages.size() > 1);
    CHECK(toPages(chart, Paper::A3).pages.size() < small.pages.size());
    int boxes = 0;
    for (const std::string& page : small.pages) boxes += occurrences(page, "<desc>");
    CHECK(boxes == 502);
}
