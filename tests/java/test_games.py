"""Whole games in beginners' styles play as in real Java. One whose first line names a game gets that verdict."""

import random
import re

from tests.java.real_java import HERE, ComparingTest, programs_in
from tests.marking.checking import check_files, check_texts
from tests.support import arcade, temporary_folder

ANSWERS = ["1", "1", "1", "1", "2", "3", "0", "y", "y", "y", "n", "", "rock", "paper", "scissors", "Spock", "s", "a b"]


def answers_for(source):
    chance = random.Random(source)
    return [chance.choices(ANSWERS, k=30), chance.choices(ANSWERS, k=30), ["Sam", *"1" * 20, "2", "2"]]


class Games(ComparingTest):
    def test_they_play_as_in_java(self):
        games = programs_in("games", answers_for)
        self.assertGreaterEqual(len(games), 30)
        self.assert_runs_alike(games)

    def test_verdicts(self):
        expected = {}
        for path in sorted((HERE / "games").glob("*.java")):
            if label := re.match(r"// ([a-z-]+): (pass|fail)\n", path.read_text(encoding="utf-8")):
                expected.setdefault(label[1], {})[path] = label[2]
        for game, verdicts in expected.items():
            for (path, verdict), report in zip(verdicts.items(), check_files(game, verdicts), strict=True):
                with self.subTest(path.name):
                    self.assertEqual(report["verdict"], verdict, report.get("fault") or report.get("reason"))

    def test_a_game_that_compares_its_answers_as_objects_is_told_so(self):
        [report] = check_files("rock-paper-scissors", [HERE / "games/HandsSameObject.java"])
        self.assertRegex(report["reason"]["sentence"], r"Line \d+: These Strings .*first\.equals\(second\)")

    def test_a_question_that_no_text_gets_past_is_a_fault(self):
        source = (HERE / "games/SlotObjects.java").read_text(encoding="utf-8")
        source = source.replace("name.length() == 0", '!name.equals("y") || !name.equalsIgnoreCase("n")')
        [report] = check_texts(self, "slot-machine", {"Stuck.java": source}).values()
        self.assertEqual(report["verdict"], "fail", report["reason"])

    def test_a_call_that_depends_on_its_object_is_charted_as_a_subroutine(self):
        path = temporary_folder(self) / "Main.java"
        path.write_text(
            "class Main { public static void main(String[] a) { Drum drum = new Gold(); drum.spin(); } }\n"
            "class Drum { void spin() { } }\nclass Gold extends Drum { void spin() { } }\n"
        )
        self.assertRegex(arcade("flowchart", path).stdout, r"Subroutine call: drum\.spin\(\)")
