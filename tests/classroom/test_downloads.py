"""From an LMS's download to a row for each student."""

import json
import struct
import unittest

from tests.classroom.downloads import (
    GAME,
    PDF,
    RIGHT,
    WRONG,
    check_download,
    hand_in,
    moodle,
    rows_of,
    scores,
    written,
    zipped,
)  # fmt: skip
from tests.support import ROOT, arcade, arcade_wasm, needs_wasm

UNLABELLED = RIGHT.replace('"You", yours, "Computer", mine', "yours, mine").replace("yours", "s2").replace("mine", "s1")
QUESTION = "Whose score is kept in s1?"


def reason(result):
    return result["reason"]["sentence"]


class Layouts(unittest.TestCase):
    def test_moodle(self):
        names = [("Zoë O'Neill, Jr", 17), ("=cmd Smith", 18), ("Empty Handed", 19), ("Only Paper", 20)]
        work = [{"work.zip": hand_in(RIGHT), "chart.pdf": PDF}, {"game.py": WRONG}, {}, {"essay.docx": PDF}]
        folder = written(self, {"all.zip": zipped(moodle(dict(zip(names, work, strict=True))))})
        run = arcade("check", GAME, "all.zip", "--csv", cwd=folder)
        rows = rows_of(run.stdout)
        self.assertEqual(list(rows[0])[-4:], ["covered", "assumed", "student", "id"])
        self.assertEqual(
            [(row["student"], row["id"], row["score"]) for row in rows],
            [
                ("'=cmd Smith", "18", "70"),
                ("Empty Handed", "19", ""),
                ("Only Paper", "20", ""),
                (names[0][0], "17", "100"),
            ],
        )
        self.assertEqual(rows[3]["file"], f"all.zip/Zoë O'Neill, Jr_17_assignsubmission_file/work.zip/{GAME}.py")
        self.assertEqual(rows[1]["reason"], "Nothing was handed in.")
        self.assertIn("only essay.docx", rows[2]["reason"])
        self.assertEqual(run.returncode, 1)

    def test_moodle_without_folders_and_with_namesakes(self):
        files = {
            "Jo Lee_5_assignsubmission_file_my_game.py": RIGHT,
            "Jo Lee_5_assignsubmission_onlinetext_onlinetext.html": "<p>Hello</p>",
            "Jo Lee_6_assignsubmission_file_game.py": WRONG,
        }
        rows = rows_of(arcade("check", GAME, written(self, files), "--csv").stdout)
        self.assertEqual([(row["id"], row["score"]) for row in rows], [("5", "100"), ("6", "70")])

    def test_canvas(self):
        files = {
            "leejo_41_901_game_2.py": RIGHT,
            "leejo_41_902_chart.png": PDF,
            "ngal_LATE_42_903_a.zip": hand_in(WRONG),
        }
        results = check_download(self, files | {"roesam_43_text.html": "<p>Sorry</p>"})
        self.assertEqual(scores(results), {"leejo": 100, "ngal": 70, "roesam": None})
        self.assertEqual((results["leejo"]["id"], results["leejo"]["attachments"]), ("41", ["chart.png"]))
        self.assertEqual(results["ngal"]["notes"], ["It was handed in late."])

    def test_blackboard_marks_the_latest_attempt(self):
        first, second = (f"Task_1_j_lee_attempt_2025-01-3{day}-09-30-00" for day in (0, 1))
        receipt = "Name: Jo Lée (j_lee)\nAssignment: Task_1\n"
        files = {f"{first}.txt": receipt, f"{first}_a.py": RIGHT, f"{second}.txt": receipt, f"{second}_b.py": WRONG}
        results = check_download(self, files | {"Task_1_al_attempt_2025-01-30-10-00-00.txt": "Name: Al Ng (al)\n"})
        self.assertEqual(scores(results), {"Al Ng": None, "Jo Lée": 70})
        self.assertEqual(results["Jo Lée"]["id"], "j_lee")
        self.assertIn("Receipt of 2025-01-31-09-30-00.txt", results["Jo Lée"]["attachments"])

    def test_plain_layouts(self):
        folders = {"7B/Jo/src/game.py": RIGHT, "7B/Al/game.py": WRONG, "7B/Sam/": "", "__MACOSX/7B/._Jo": "x"}
        for files, expected in [
            (folders, {"Al": 70, "Jo": 100, "Sam": None}),
            ({"in.zip": zipped(folders)}, {"Al": 70, "Jo": 100, "Sam": None}),
            ({"jo.py": RIGHT, "jo.pdf": PDF, "al.py": WRONG, "marks.csv": "a,b"}, {"al": 70, "jo": 100}),
            ({"jo_2025_1_a.py": RIGHT, "al_2025_1_a.py": WRONG}, {"al_2025_1_a": 70, "jo_2025_1_a": 100}),
            ({"x.zip": hand_in(RIGHT, student="Jo Lee"), "y.zip": hand_in(RIGHT)}, {"Jo Lee": 100, "y": 100}),
            ({"a.zip": zipped(moodle({("Jo", 1): {"a.py": RIGHT}})), "Al/b.py": WRONG}, {"Al": 70, "Jo": 100}),
            ({"Jo\\game.py": RIGHT, "Al\\game.py": WRONG}, {"Al": 70, "Jo": 100}),
        ]:
            with self.subTest(list(files)):
                self.assertEqual(scores(check_download(self, files)), expected)

    def test_hints_that_were_taken_are_a_note_and_cost_nothing(self):
        helped = hand_in(RIGHT, hints=["Spot a tie: was shown the line"])
        results = check_download(self, {"Jo/a.zip": helped, "Al/a.py": RIGHT})
        self.assertIn("Hints taken. Spot a tie: was shown the line.", results["Jo"]["notes"])
        self.assertEqual(results["Al"]["notes"], [])
        self.assertEqual(scores(results), {"Al": 100, "Jo": 100})

    def test_a_name_from_windows_keeps_its_accents(self):
        download = zipped({"ZoQ/a.py": RIGHT, "Al/a.py": RIGHT}).replace(b"ZoQ/", "Zoë/".encode("cp437"))
        run = arcade("check", GAME, "a.zip", "--csv", cwd=written(self, {"a.zip": download}))
        self.assertEqual([row["student"] for row in rows_of(run.stdout)], ["Al", "Zoë"])

    def test_a_plain_folder_keeps_a_row_for_each_file(self):
        folder = written(self, {"c/Jo/a.py": RIGHT, "c/Jo/b.py": WRONG, "c/al.zip": hand_in(RIGHT)})
        rows = rows_of(arcade("check", GAME, "c", "--csv", cwd=folder).stdout)
        self.assertEqual(
            {row["file"]: row["score"] for row in rows}, {"c/Jo/a.py": "100", "c/Jo/b.py": "70", "c/al.zip": "100"}
        )
        self.assertEqual(list(rows[0])[-1], "assumed")
        rows = rows_of(arcade("check", GAME, "c", "--csv", "--students", cwd=folder).stdout)
        self.assertEqual([row["student"] for row in rows], ["al", "Jo"])

    def test_it_picks_the_program_and_says_which(self):
        starter = (ROOT / "assets/games" / GAME / "starter.py").read_text(encoding="utf-8") + "\n" * 2000
        cells = [{"cell_type": "markdown", "source": ["# Mine"]}, {"cell_type": "code", "source": "%pip install x"}]
        cells.append({"cell_type": "code", "source": RIGHT.splitlines(keepends=True)})
        plan = "First ask the player for a move\nThen the computer picks one too\nSay who has won the round\n"
        work = {
            "a": {"plan.txt": plan, "game.py": RIGHT, "starter.py": starter, "art.py": "LOGO = 1\n" * 500},
            "b": {"game old.py": WRONG + "# Longer\n", "game.py": RIGHT, "venv/lib/x.py": WRONG * 3},
            "c": {"game.ipynb": json.dumps({"cells": cells}), "README.md": "# A game"},
        }
        results = check_download(self, {f"{name}/{file}": text for name in work for file, text in work[name].items()})
        self.assertEqual(scores(results), {"a": 100, "b": 100, "c": 100})
        self.assertEqual(results["b"]["notes"], ["It marked game.py, and not game old.py."])
        self.assertIn("plan.txt", results["a"]["attachments"])

    def test_a_java_project_is_one_program(self):
        main = """import java.util.*;
public class Main {
    public static void main(String[] args) {
        List<String> hands = Arrays.asList("rock", "paper", "scissors");
        Scanner in = new Scanner(System.in);
        double yours = 0, mine = 0;
        while (true) {
            System.out.print("Your hand? ");
            int pick = hands.indexOf(in.nextLine());
            if (pick < 0) continue;
            int other = new Random().nextInt(3);
            System.out.println("I show " + hands.get(other));
            yours += Judge.points(pick, other);
            mine += Judge.points(other, pick);
            System.out.println("You " + yours + " Computer " + mine);
        }
    }
}
"""
        judge = """class Judge {
    static double points(int a, int b) { return a == b ? 0.5 : (a + 2) % 3 == b ? 1 : 0; }
}
"""
        project = zipped({"Game/src/Main.java": main, "Game/src/Judge.java": judge, "Game/out/Main.class": PDF})
        files = {"jo_1_7_Game.zip": project, "al_2_8_Main-1.java": main, "al_2_9_Judge-1.java": judge}
        results = check_download(self, files)
        self.assertEqual(scores(results), {"al": 100, "jo": 100})
        self.assertEqual([result["attachments"] + result["notes"] for result in results.values()], [[], []])
        folder = written(self, {"Main.java": main, "Judge.java": judge})
        self.assertEqual(arcade("check", GAME, folder / "Main.java").returncode, 0)
        slipped = check_download(self, files | {"al_2_9_Judge-1.java": judge.replace(": 0;", ": 0")})
        self.assertIn("is line 2 of Judge.java.", slipped["al"]["reason"]["sentence"])

    @needs_wasm
    def test_webassembly_and_any_number_of_threads_agree(self):
        files = moodle({("Jo", 1): {"a.zip": hand_in(RIGHT)}, ("Al", 2): {"b.py": WRONG}, ("Di", 3): {"b.py": WRONG}})
        words = ["check", GAME, written(self, {"a.zip": zipped(files)}) / "a.zip", "--json"]
        self.assertEqual({arcade_wasm(*words).stdout, arcade(*words, "--jobs", 1).stdout}, {arcade(*words).stdout})


class HandIns(unittest.TestCase):
    def test_a_students_answer_is_used_and_shown(self):
        answers = [{"question": QUESTION, "answer": "The computer's"}]
        report = f"Title: Pass, 100/100\n\n  Answered by the student:\n    {QUESTION} The computer's\n"
        files = {"a.zip": hand_in(UNLABELLED, answers=answers), "b.zip": hand_in(UNLABELLED, report)}
        results = check_download(self, files | {"c.zip": hand_in(UNLABELLED, answers=[])}, "--any-version")
        self.assertEqual(scores(results), {"a": 100, "b": 100, "c": None})
        self.assertEqual(results["b"]["notes"], [f"The student answered: {QUESTION} The computer's"])
        self.assertEqual(results["c"]["question"]["text"], QUESTION)

    def test_a_record_of_version_1_knows_its_game_whatever_the_comments(self):
        samples = ROOT / "tests/classroom/samples"
        game = json.loads((samples / "marking-1.json").read_text(encoding="utf-8"))["task"]["files"]
        for solution, verdict in [
            ("# Coins\r\n" + game["coins.py"].replace("\n", "\r\n"), "fail"),
            (game["coins.py"].replace("+= 3", "+= 4"), "undecided"),
        ]:
            run = arcade(
                "check", written(self, game | {"coins.py": solution}), samples / "hand-in-1", "--students", "--json"
            )
            (result,) = json.loads(run.stdout)["results"]
            self.assertEqual((result["student"], result["verdict"]), ("Jo Lee", verdict))
            self.assertIn("The student corrected the check: credit=cash", result["notes"])

    def test_other_prizes_are_called_out(self):
        files = {
            "a.zip": hand_in(WRONG, rules="1"),
            "b.zip": hand_in(WRONG, "Title: Pass, 100/100\n"),
            "c.zip": hand_in(RIGHT, rules="1"),
            "d.zip": hand_in(WRONG, version=2),
            "e.zip": hand_in(WRONG, "Title: Some rules still to meet, 70/100\n"),
        }
        results = check_download(self, files)
        self.assertEqual(scores(results), {"a": None, "b": 70, "c": 100, "d": 70, "e": 70})
        self.assertNotIn("own report", reason(results["e"]))
        self.assertRegex(reason(results["a"]), "another version .* it would score 70")
        self.assertRegex(reason(results["b"]), "own report says “Title: Pass, 100/100”.* other prizes")
        self.assertIn("later release", results["d"]["notes"][0])
        self.assertEqual(scores(check_download(self, files, "--any-version"))["a"], 70)


class BadZips(unittest.TestCase):
    def test_a_bad_zip_gets_a_row_and_never_stops_the_class(self):
        sound = zipped({"a.py": RIGHT})
        entry = sound.index(b"PK\x01\x02")

        def patched(offset, value):
            return sound[:offset] + value + sound[offset + len(value) :]

        deep = sound
        for _ in range(4):
            deep = zipped({"in.zip": deep})
        bad = {
            "cut": (sound[: len(sound) // 2], "damaged"),
            "flipped": (patched(60, b"\xff\x00\xff"), "damaged"),
            "locked": (patched(entry + 8, b"\x01"), "password"),
            "lying": (patched(entry + 24, struct.pack("<I", 10)), "damaged"),
            "deep": (deep, "too deep"),
            "long": (zipped({"a.py": "\n" * 3_000_000}), "over 512 KB"),
            "wordy": (zipped({f"{n}.py": "#" * 500_000 for n in range(20)}), "holds too much"),
            "crowded": (zipped({f"{n}.png": "" for n in range(5100)}), "holds too much"),
            "empty": (zipped({}), "Nothing was handed in"),
        }
        students = {(name, n): {"work.zip": contents} for n, (name, (contents, _)) in enumerate(bad.items())}
        results = check_download(self, moodle(students | {("sound", 99): {"work.zip": sound}}))
        self.assertEqual(scores(results), dict.fromkeys(bad) | {"sound": 100})
        for name, (_, words) in bad.items():
            self.assertIn(words, reason(results[name]), name)

    def test_a_damaged_download_is_refused(self):
        run = arcade("check", GAME, "a.zip", cwd=written(self, {"a.zip": "<html>Log in</html>"}))
        self.assertEqual(run.returncode, 2)
        self.assertIn("a.zip: This zip is damaged", run.stderr)

    def test_no_path_leads_outside(self):
        files = {"../../up.py": RIGHT, "/root.py": RIGHT, "a/../../b.py": RIGHT, "class/x.py": RIGHT, "C:\\d.py": RIGHT}
        folder = written(self, {"in/a.zip": zipped(files | {"x_1_assignsubmission_file/a.py": RIGHT})})
        arcade("check", GAME, "a.zip", "--feedback", "out", cwd=folder / "in")
        made = [path for path in folder.rglob("*") if path.is_file() and path.name != "a.zip"]
        self.assertEqual(({path.parent for path in made}, len(made)), ({folder / "in/out"}, 7))
