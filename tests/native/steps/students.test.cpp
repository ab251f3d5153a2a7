// Half-written programs, as beginners write them. All are model-written.

#include <doctest/doctest.h>

#include "language/read.h"
#include "steps/fixture.h"
#include "steps/help_record.h"
#include "steps/hidden_slips.h"
#include "steps/later_files.h"
#include "steps/sections.h"

using namespace arcade;
using namespace arcade::steps;

namespace {

constexpr Language kPython = Language::Python;
const std::string kFruits =
    "import random\nfruits = ['cherry', 'bell', 'lemon', 'orange', 'star', 'skull']\n";

// What is said after one slip in the lines of the last of so many steps.
std::string afterSlip(Course& course, std::size_t steps, std::string_view from, std::string_view to) {
    return course.next(replaced(course.builtTo(steps, kPython), from, to), kPython);
}

Game withSteps(std::string_view id, std::string text) {
    Game game = *findShippedGame(id);
    game.files["steps.json"] = std::move(text);
    return game;
}

}  // namespace

#define CHECK_SAYS(text, words) \
    CHECK(doctest::String(std::string(text).c_str()) == doctest::Contains(std::string(words).c_str()))

TEST_CASE("the first steps are judged on a program with no loop, no money and its own names and words") {
    Course& fruit = courseOf("fruit-machine");
    CHECK(fruit.next("", kPython) == "one-reel: Nothing is picked at random yet.");
    CHECK_SAYS(fruit.next(kFruits + "print('You got a', random.choice(fruits).upper(), '!!')", kPython),
               "three-reels: Only 1 of the 3");
    CHECK_SAYS(fruit.next(kFruits + "for i in range(3):\n    print(random.choice(fruits))", kPython),
               "stake: ");
    CHECK_SAYS(
        fruit.next(kFruits + "if input('Go?') == 'yes':\n    print(random.choices(fruits, k=3))", kPython),
        "stake: ");
    CHECK_SAYS(fruit.next("import random\nprint(random.choice('🍒🔔🍋🍊⭐💀'))", kPython), "three-reels: ");
    CHECK_SAYS(
        fruit.next(kFruits + "print('Three Bells win! Avoid the Skull')\na = random.choice(fruits)", kPython),
        "no symbol's name is printed");
}

TEST_CASE("a step does not depend on the starter's names, prompts or comments") {
    Course& fruit = courseOf("fruit-machine");
    const std::string own = kFruits + R"(cash = 1.0
while input("Have a go? yes/no ") == "yes":
    cash -= 0.2
    got = [random.choice(fruits) for _ in range(3)]
    print(" | ".join(got))
    if got[0] == got[1]:
        cash += 0.5
    print(f"Money: £{cash:.2f}")
)";
    CHECK_SAYS(fruit.next(own, kPython),
               "any-pair: Cherry, Bell, Cherry: £1 − 20p + 50p should leave £1.30. Yours leaves 80p.");
    CHECK_SAYS(fruit.next(replaced(own, "got[0] == got[1]", "len(set(got)) == 2"), kPython), "three-alike: ");
}

TEST_CASE("each usual slip keeps the student at its step, and is told in the game's terms") {
    Course& fruit = courseOf("fruit-machine");
    CHECK_SAYS(afterSlip(fruit, 1, "randint(0, 5)", "randint(1, 5)"), "one-reel: Reel 1 never shows Cherry.");
    CHECK_SAYS(afterSlip(fruit, 1, "randint(0, 5)", "randint(0, 6)"),
               "held: Sometimes your program stops on line 12.");
    CHECK_SAYS(afterSlip(fruit, 1, "print(reel1)", "print('reel1')"),
               "one-reel: Something is picked at random, but no symbol's");
    CHECK_SAYS(afterSlip(fruit, 1, "print(reel1)", "print(symbols)"), "what is printed never changes");
    CHECK_SAYS(afterSlip(fruit, 2, "reel3 = symbols[random.randint(0, 5)]", "reel3 = reel1"),
               "three-reels: Only 2 of the 3");
    CHECK_SAYS(afterSlip(fruit, 2, "(reel1, reel2, reel3)", "(reel1)"),
               "Only 1 of the 3 random picks is printed.");
    CHECK_SAYS(afterSlip(fruit, 3, "credit - 20", "credit + 20"),
               "£1 − 20p should leave 80p. Yours leaves £1.20.");
    CHECK_SAYS(afterSlip(fruit, 3, "credit - 20", "credit - 0.20"),
               "should leave 80p. Yours leaves 99.8 in credit.");
    CHECK_SAYS(afterSlip(fruit, 3, "credit - 20", "80"), "80p − 20p should leave 60p. Yours leaves 80p.");
    CHECK_SAYS(afterSlip(fruit, 5, "reel1 == reel3 or reel2 == reel3", "reel3"),
               "£1 − 20p should leave 80p. Yours leaves £1.30.");
    CHECK_SAYS(afterSlip(fruit, 6, "prize = 100", "prize += 100"),
               "three-alike: Cherry, Cherry, Cherry: £1 − 20p + £1 should leave £1.80.");
    CHECK_SAYS(afterSlip(fruit, 7, "== \"Bell\"", "== \"bell\""),
               "bells: Bell, Bell, Bell: £1 − 20p + £5 should leave £5.80.");
    CHECK_SAYS(afterSlip(fruit, 8, "prize = -100", "prize = -credit"), "two-skulls: ");
    CHECK_SAYS(afterSlip(fruit, 9, "prize = -credit", "prize = -100"),
               "three-skulls: Skull, Skull, Skull, with £5.80 before the go, should leave nothing. Yours "
               "leaves £4.60.");
    CHECK_SAYS(afterSlip(fruit, 10, "credit >= 20", "credit > 20"), "broke: With 20p left");
    CHECK_SAYS(afterSlip(fruit, 10, "credit = 100", "credit = 200"), "every-rule: Your game starts with £2");
    // The first step's print, left in.
    CHECK_SAYS(afterSlip(fruit, 4, "    reel2 = sym", "    print(reel1)\n    reel2 = sym"), "any-pair: ");

    Course& slot = courseOf("slot-machine");
    CHECK_SAYS(afterSlip(slot, 9, "while name ==", "if name =="),
               "blank-name: After a blank it asks again, but then");
    Course& hands = courseOf("rock-paper-scissors");
    CHECK_SAYS(afterSlip(hands, 2, "computer_score + 0.5", "computer_score + 1"), "tie: ");
    CHECK_SAYS(afterSlip(hands, 3, "human_score = human_score + 1", "computer_score += 1"),
               "rock: Player rock, computer scissors");
    CHECK_SAYS(afterSlip(hands, 3, "\"rock\" and", "\"rock\" or"), "rock: Player rock, computer paper");
    CHECK_SAYS(afterSlip(hands, 3, "= human_score + 1", "= computer_score + 1"), "rock: ");
    CHECK_SAYS(afterSlip(hands, 2, "_score", "Points"), "rock: ");
    Course& mind = courseOf("mind-reader");
    CHECK_SAYS(afterSlip(mind, 5, "rocks = rocks + 1", "rocks = 1"), "count-rocks: ");
    CHECK_SAYS(afterSlip(mind, 7, "rocks > papers and", "rocks >= papers and"), "beat-rock: ");
}

TEST_CASE("a crash or an endless loop holds the steps, even in a go that no step is about") {
    Course& fruit = courseOf("fruit-machine");
    const std::string crashes =
        replaced(fruit.builtTo(5, Language::Pseudocode), "reel1 == reel3 OR reel2 == reel3", "reel3");
    for (const bool marked : {false, true})
        CHECK_SAYS(fruit.next(crashes, Language::Pseudocode, marked),
                   "held: Sometimes your program stops on line");
    CHECK_SAYS(
        afterSlip(fruit, 4, "    prize = 50", "    prize = 50\n    while reel1 == 'Star':\n        pass"),
        "held: Your program goes round and round");
    // Only the marker plays so far.
    const std::string late = replaced(fruit.builtTo(3, kPython), "prize = 0", "prize = 0 // (credit - 20)");
    CHECK_SAYS(fruit.next(late, kPython, true), "held: ");
    Course& guess = courseOf("guess-the-number");
    const std::string rare = guess.builtTo(7, kPython) + "print(1 // (tries - 2))\n";
    CHECK_SAYS(guess.next(rare, kPython, true), "held: ");
    Course& dice = courseOf("two-player-dice");
    CHECK_SAYS(afterSlip(dice, 5, "score + extra", "score + str(extra)"), "held: ");
}

TEST_CASE(
    "a prize that is added at once is blamed at its own step, or else when a second is paid on top of it") {
    Course& fruit = courseOf("fruit-machine");
    const auto direct = [&](std::size_t steps) {
        return replaced(fruit.builtTo(steps, kPython), "prize = 50", "credit = credit + 50");
    };
    const int line = sectionLine(direct(4), fruit.guide.steps()[3]) + 2;
    CHECK_SAYS(fruit.next(direct(4), kPython), "pair: Line " + std::to_string(line) + " adds the prize");
    CHECK_SAYS(fruit.next(direct(5), kPython, true), "pair: Line ");
    // Where no other prize can come on top, it does no harm.
    CHECK_SAYS(fruit.next(replaced(direct(4), "reel1 == reel2:", "reel1 == reel2 != reel3:"), kPython),
               "any-pair: ");

    const Finding finding = fruit.tried(direct(6), kPython)[5];
    CHECK_SAYS(finding.fault.value().sentence,
               "It adds two prizes: 50p on line " + std::to_string(line) + " and £1");
    CHECK((finding.blames && finding.fault->place.line == line && !finding.advice.empty()));
}

TEST_CASE("a prize that is never paid, or never cleared, is named at the first step that has one") {
    for (const auto& [game, money] :
         {std::pair<std::string, std::string>{"fruit-machine", "credit"}, {"slot-machine", "balance"}}) {
        Course& course = courseOf(game);
        const std::string built = course.builtTo(4, kPython);
        const std::string unpaid = replaced(built, money + " = " + money + " + prize", "pass");
        CHECK_SAYS(course.next(unpaid, kPython), "The prize is in prize, but nothing adds it to the money.");
        const Finding finding = course.tried(unpaid, kPython)[3];
        CHECK((finding.elsewhere && finding.advice.ends_with(money + " = " + money + " + prize")));
        CHECK_SAYS(course.next(replaced(built, "        prize = ", "        Prize = "), kPython),
                   "Prize and prize are two different variables.");
        CHECK_SAYS(course.next(replaced(built, "    if ", "    if False:  # "), kPython),
                   "False is never true");
        const std::string uncleared = "prize = 0\n" + replaced(built, "    prize = 0\n", "");
        for (const bool marked : {false, true})
            CHECK_SAYS(course.next(uncleared, kPython, marked),
                       "pair: After a win, the next go pays that prize again.");
        const std::string counted =
            replaced(course.builtTo(3, kPython), "    prize = 0\n", "    prize = 0\n    goes = 1\n");
        CHECK(course.next(counted, kPython).find("The prize is in") == std::string::npos);
    }
}

TEST_CASE("money that is never set, or is set in every go, is named at the stake's step") {
    Course& fruit = courseOf("fruit-machine");
    const auto program = [](const std::string& above, const std::string& inside) {
        return "import random\nsymbols = ['Cherry', 'Bell', 'Lemon', 'Orange', 'Star', 'Skull']\n" + above +
               "while input('Play? ') == 'y':\n" + inside +
               "    reel1 = random.choice(symbols)\n    reel2 = random.choice(symbols)\n    reel3 = "
               "random.choice(symbols)\n    print(reel1, reel2, reel3)\n    credit = credit - 20\n";
    };
    for (const bool marked : {false, true}) {
        CHECK_SAYS(fruit.next(program("credit = 100\n", ""), kPython, marked), "pair: ");
        CHECK_SAYS(fruit.next(program("", ""), kPython, marked), "held: Your program stops");
        const std::string reset = fruit.next(program("", "    credit = 100\n"), kPython, marked);
        CHECK_SAYS(reset, "stake: ");
        CHECK_SAYS(reset, "Set it just once, above the loop.");
    }
    CHECK_SAYS(fruit.guide.steps()[2].ownGoal, "starts with £1, so above the loop set credit to 100.");
}

TEST_CASE("a fault in what is told quotes what was printed") {
    CHECK_SAYS(
        afterSlip(courseOf("two-player-dice"), 3, "total % 2", "score % 2"),
        "even: When the dice are 6 and 5, 6 and 3, and in the next round 2 and 4, 3 and 5, it should print "
        "something like “Player 1: 27, Player 2: 27”, but yours prints “Player 1: 17, Player 2: 17”.");
    CHECK_SAYS(afterSlip(courseOf("higher-or-lower"), 7, "if right:", "if True:"),
               "“Game over. Your score: 0”, but yours prints “Game over. Your score: 1”.");
}

TEST_CASE("a slip that would spoil another step is named on its own line") {
    const auto slip = [](std::string_view game, std::size_t steps, std::string_view from,
                         std::string_view to) {
        const Course& course = courseOf(game);
        const Reading reading = readProgram(replaced(course.builtTo(steps, kPython), from, to), kPython);
        const std::optional<Diagnostic> found =
            hiddenSlipIn(*reading.tree, questsOf(course.game).pythonStarter);
        return found ? located(*found) : "";
    };
    CHECK_SAYS(slip("fruit-machine", 1, "answer == \"y\":", "False:"),
               "False is never true, so the lines inside never run. To ask the player, put input(");
    CHECK_SAYS(slip("fruit-machine", 0, "while answer == \"y\":", "later = False\nwhile later:"),
               "later is never true");
    CHECK(slip("fruit-machine", 1, "    prize = 0", "    prize = 0\n    while False:\n        pass") == "");
    CHECK(slip("fruit-machine", 0, "while answer == \"y\":", "on = False\non = answer == 'y'\nwhile on:") ==
          "");
    CHECK_SAYS(slip("two-player-dice", 0, "    first = 2", "    first = random.randint(1, 6)\n    first = 2"),
               "Line 10: This sets first again, so what line 9 put in it is lost.");
    CHECK(slip("two-player-dice", 0, "    first = 2", "    first = 2\n    first = random.randint(1, 6)") ==
          "");
    CHECK_SAYS(slip("slot-machine", 0, "name = ", "name = input('Name?')\nname = "), "This sets name again");
    CHECK_SAYS(slip("slot-machine", 0, "name = ", "if balance > 0:\n    name = input('Name?')\n    name = "),
               "This sets name again");
    CHECK_SAYS(slip("fruit-machine", 4, "reel1 == reel2", "reel1 == reel2 or reel3"),
               "such as reel1 == reel3.");
    CHECK(slip("fruit-machine", 10, "reel1", "reel1") == "");
}

TEST_CASE("a loop that forgets to keep the new answer fails its step and the full check") {
    Course& slot = courseOf("slot-machine");
    CHECK_SAYS(afterSlip(slot, 9, "    name = input(", "    input("),
               "blank-name: After a blank it keeps asking");
    Check check(slot.marker, replaced(slot.builtTo(10, kPython), "    name = input(", "    input("), kPython);
    while (!check.advance(1'000'000)) {
    }
    CHECK_SAYS(check.report().fault.value().sentence, "Leaving the name blank: your game then keeps asking");
}

TEST_CASE("a misspelt name and a round too few are told as that") {
    CHECK_SAYS(afterSlip(courseOf("fruit-machine"), 1, "= symbols[", "= symbol["),
               "Did you mean \"symbols\"?");
    CHECK_SAYS(afterSlip(courseOf("two-player-dice"), 2, "range(5)", "range(1, 5)"),
               "5 rounds, but yours has only 4.");
}

TEST_CASE("text with no quotation marks is told as that, in each language") {
    Course& cards = courseOf("higher-or-lower");
    CHECK_SAYS(afterSlip(cards, 3, "\"h\"", "h"), "put it in quotation marks: \"h\".");
    CHECK_SAYS(afterSlip(cards, 7, "score = 0", "pass"), "such as score = 0.");
    for (const Language language : {Language::Pseudocode, Language::Java}) {
        const Reading reading = readProgram(replaced(cards.builtTo(3, language), "\"h\"", "h"), language);
        CHECK_SAYS(reading.diagnostics.at(0).advice, "quotation marks");
    }
}

TEST_CASE("one die that is used twice is not two dice") {
    Course& dice = courseOf("two-player-dice");
    CHECK_SAYS(afterSlip(dice, 1, "second = random.randint(1, 6)", "second = first"), "roll: ");
}

TEST_CASE("the marker's report on a half-built table game holds up no step") {
    for (const std::string_view id : {"guess-the-number", "higher-or-lower", "two-player-dice"}) {
        Course& course = courseOf(id);
        for (const std::size_t count : {1, 4})
            CHECK_SAYS(course.next(course.builtTo(count, kPython), kPython, true),
                       course.guide.steps()[count].id + ": When ");
    }
}

TEST_CASE("a table game's steps say only what is true of the program, whatever its names and words") {
    Course& guess = courseOf("guess-the-number");
    CHECK(afterSlip(guess, 3, "random.randint(1, 100)", "50") == "secret: Nothing is picked at random yet.");
    CHECK_SAYS(afterSlip(guess, 1, "(1, 100)", "(1, 99)"),
               "must have 100 numbers to choose from. Yours has only 99.");
    CHECK_SAYS(afterSlip(guess, 1, "(1, 100)", "(0, 99)"), "secret: ");
    CHECK(
        afterSlip(guess, 3, "elif guess > secret", "else") ==
        "too-high: When the secret is 3 and the guess is 3, it should not say “Too high.”, but yours does.");
    CHECK_SAYS(guess.next(R"(import random
who = input("What is your name? ")
n = random.randrange(100) + 1
while True:
    g = int(input("Well? "))
    if g == n:
        break
    print("Go higher" if g < n else "Go lower")
print("Well done, you got it,", who)
input("Play again? ")
)",
                          kPython),
               "count: ");
    Course& dice = courseOf("two-player-dice");
    CHECK_SAYS(afterSlip(dice, 2, "range(5)", "range(6)"), "the game should be over, but yours goes on.");
}

TEST_CASE("a warning about the step's own lines is found, and no other") {
    const Course& slot = courseOf("slot-machine");
    const std::string starter = questsOf(slot.game).starterIn(Language::Java);
    const std::string program =
        replaced(slot.builtTo(10, Language::Java), "(!choice.equals(\"1\") &&", "(choice != \"1\" &&");
    const Reading reading = readProgram(program, Language::Java);
    const Diagnostic* warning = warningIn(program, reading.diagnostics, slot.guide.steps()[9], starter);
    REQUIRE(warning != nullptr);
    CHECK_SAYS(warning->advice, "!a.equals(b)");
    CHECK(warningIn(program, reading.diagnostics, slot.guide.steps()[6], starter) == nullptr);
}

TEST_CASE("a prize that only gives the stake back is not earned by taking no stake") {
    Course& slot = courseOf("slot-machine");
    const std::string free = slot.builtTo(2, kPython);
    const std::vector<Finding> findings = slot.tried(free, kPython);
    const Report report = checkProgram(slot.marker, free, kPython);
    for (std::size_t step = 0; step < findings.size(); ++step)
        CHECK(withReport(slot.guide.steps()[step], findings[step], report).passed == (step < 2));
}

TEST_CASE("a program that never stops, or draws from too many values, is judged without delay") {
    Course& fruit = courseOf("fruit-machine");
    CHECK_SAYS(fruit.tried("while True:\n    print('Bell')", kPython)[0].fault.value().sentence,
               "round and round");
    CHECK_SAYS(fruit.tried(kFruits + "while True:\n    print(random.choice(fruits))", kPython)[0]
                   .fault.value()
                   .sentence,
               "round and round");
    const Finding wide = fruit.tried(kFruits + "print(fruits[random.randint(0, 10**9) % 6])", kPython)[0];
    CHECK((!wide.passed && !wide.fault));
}

TEST_CASE("a step's figures are the game's") {
    Game game = *findShippedGame("fruit-machine");
    game.solution =
        replaced(replaced(game.solution, "STAKE = 20", "STAKE = 10"), "balance, 50,", "balance, 35,");
    Course cheap(game);
    const std::vector<BuildStep>& steps = cheap.guide.steps();
    CHECK(steps[2].goal == "A go costs 10p. Take 10 away from credit.");
    CHECK(steps[3].reward == "+35p");
    CHECK(steps[7].reward == "−£1");
    CHECK(steps[8].reward == "−all");
    CHECK_SAYS(cheap.next(cheap.builtTo(8, kPython), kPython), "three-skulls: ");
}

TEST_CASE("a step that does not fit the game is left out, and a game with none has one for each rule") {
    Game game = *findShippedGame("fruit-machine");
    std::erase_if(game.checklist, [](const ChecklistRule& rule) {
        return rule.symbols == std::vector<std::string>{"Skull"};
    });
    CHECK(Course(game).guide.steps().size() == 9);

    const std::string begun = courseOf("fruit-machine").builtTo(3, kPython);
    game = *findShippedGame("fruit-machine");
    game.id = "another";
    Course plain(game);
    CHECK(plain.guide.steps().size() == game.checklist.size() + 1);
    CHECK(plain.guide.steps()[4].title == "Two alike, on any two reels, pay 50p");
    CHECK(plain.guide.steps()[4].idea);
    CHECK_SAYS(plain.next(begun, kPython), "rule-5: ");
}

TEST_CASE("the first version of steps.json is read, and a mistake in one names its field") {
    const std::string sample =
        R"({"version": 1, "steps": [{"id": "pair", "title": "Pairs", "goal": "Pay {prize}.",
        "rules": "pays 2", "pays": "a a b", "section": "spot", "tip": "Compare.", "python": ["x = {prizeNumber}", "!x = 0"],
        "idea": {"text": "An if.", "python": "if a: pass"}}]})";
    // As Notepad saves it.
    const Course course(withSteps("slot-machine", "\xEF\xBB\xBF" + replaced(sample, "\n", "\r\n")));
    CHECK(course.guide.problem() == "");
    CHECK(course.guide.steps()[0].goal == "Pay €1.");
    CHECK(course.guide.steps()[0].cards.at(kPython).inOrder == std::vector<std::string>{"x = 1"});

    const std::pair<std::string, std::string> faults[] = {
        {replaced(sample, "\"version\": 1", "\"version\": 2"), "later Glass Arcade"},
        {replaced(sample, "\"goal\"", "\"aim\""), "steps[0].aim"},
        {replaced(sample, "\"pair\"", "\"A pair\""), "steps[0].id"},
        {replaced(sample, "\"x = {prizeNumber}\", ", ""), "steps[0].python"},
        {"", "steps.json"}};
    for (const auto& [text, words] : faults) {
        const Course faulty(withSteps("slot-machine", text));
        CHECK_SAYS(faulty.guide.problem(), words);
        CHECK(faulty.guide.steps().size() == faulty.game.checklist.size() + 1);
    }
}

TEST_CASE("a step's lines replace only its own section, and only while the comments round it are there") {
    const Course& fruit = courseOf("fruit-machine");
    const std::string starter = questsOf(fruit.game).pythonStarter;
    const BuildStep& stake = fruit.guide.steps()[2];
    const std::string tried =
        replaced(starter, "TODO step 3: take the stake.\n", "Take the stake\n    credit - 20p\n");
    CHECK(withStepWritten(tried, kPython, stake, starter) ==
          replaced(starter, "TODO step 3: take the stake.\n    \n",
                   "Take the stake\n    credit = credit - 20\n"));
    CHECK(!withStepWritten(replaced(starter, "# Each go starts", "# A go starts"), kPython, stake, starter));
    CHECK(!withStepWritten("print(1)", kPython, stake, starter));
}

TEST_CASE("the record of help is read in its first version") {
    const HelpTaken taken = readHelpTaken("1 pair=3 stake=1 broken= x=9");
    CHECK(writeHelpTaken(taken) == "1 pair=3 stake=1");
    CHECK(describeHelpTaken(taken, courseOf("fruit-machine").guide) ==
          std::vector<std::string>{"Take the stake: watched it go wrong (help 1 of 4)",
                                   "Spot a pair: was shown the idea, with an example (help 3 of 4)"});
}
