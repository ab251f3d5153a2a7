#include "packaging/package.h"

#include <doctest/doctest.h>

#include "packaging/markup.h"

using namespace arcade::packaging;

namespace {

Files smallSite() {
    return {
        {"index.html", R"(<head><title>x</title><link rel="stylesheet" href="arcade.css">)"
                       R"(<script src="arcade.js" defer></script></head><body><main></main></body>)"},
        {"arcade.css", "b{}"},
        {"arcade.js", "start('</body></SCRIPT>')"},
        {"engine.js", "engine()"},
        {"scorm.js", "scorm()"},
        {"teachers.js", "teach()"},
        {"engine4.js", "mark()"},
        {"kit.js", "kit()"},
        {"notices.txt", "<licence>"},
    };
}

}  // namespace

TEST_CASE("a single page holds what students need, and starts once it is all there") {
    const Package package = makePackage({.title = "A & B", .games = {"a"}}, Format::Html, smallSite());
    REQUIRE(package.files.size() == 1);
    const std::string& page = package.files.at("index.html");
    CHECK(page.starts_with("<head><title>A &amp; B</title><script type=\"application/json\""));
    CHECK(
        page.ends_with("<style>b{}</style>\n</head><body><main></main>"
                       "<script type=\"text/plain\" id=\"script-engine\">engine()</script>\n"
                       "<pre hidden id=\"notices.txt\">&lt;licence&gt;</pre>\n"
                       "<script>start('</body>\\x3C/SCRIPT>')</script>\n</body>"));
}

TEST_CASE("a SCORM package lists each of its files, and leaves out the teachers' page") {
    const Package package = makePackage({.games = {"a"}}, Format::Scorm2004, smallSite());
    const std::string& manifest = package.files.at("imsmanifest.xml");
    std::string listed;
    for (const auto& [name, text] : package.files) {
        if (manifest.find("<file href=\"" + name + "\"/>") != std::string::npos) listed += name + " ";
    }
    CHECK(listed == "arcade.css arcade.js engine.js index.html notices.txt scorm.js ");
    CHECK(package.files.size() == 7);
}

TEST_CASE("a package is not made from a package, or without a page") {
    const Config config = {.games = {"a"}};
    CHECK(
        makePackage(config, Format::Html, makePackage(config, Format::Scorm12, smallSite()).files).problem !=
        "");
    CHECK(makePackage(config, Format::Html, {}).problem != "");
}

TEST_CASE("text stays text") {
    CHECK(escapeMarkup("<a b=\"c\">&\x01\xFF李") == "&lt;a b=&quot;c&quot;&gt;&amp; \uFFFD李");
    CHECK(escapeScript("a<b;'<!--</script</scr'<") == "a<b;'\\x3C!--\\x3C/script</scr'<");
}
