"""Each part of Java that the arcade has does what real Java does."""

import re

from tests.java.real_java import ComparingTest, programs_in
from tests.support import arcade, arcade_wasm, needs_wasm, temporary_folder


def answers_in(source):
    line = re.match(r"// Answers: (.*)", source)
    return [line[1].split("|") if line else []]


class Features(ComparingTest):
    def test_natively(self):
        self.assert_runs_alike(programs_in("features", answers_in))

    @needs_wasm
    def test_in_webassembly(self):
        self.assert_runs_alike(programs_in("features", answers_in), arcade_wasm)

    def test_the_two_traps_get_a_hint(self):
        start = "class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);"
        for statements, hint in [
            ("in.nextInt(); String name = in.nextLine();", "did not wait"),
            ('if (in.nextLine() == "1") return;', "first.equals(second)"),
        ]:
            self.assertIn(hint, self.run_arcade(start + statements + "} }", ["1"]).stderr)
        self.assertEqual(self.run_arcade(start + "in.nextInt(); in.nextLine(); } }", ["1"]).stderr, "")

    def test_other_classes_are_found_beside_the_program(self):
        folder = temporary_folder(self)
        (folder / "Main.java").write_text("class Main { public static void main(String[] a) { Purse.share(0); } }")
        (folder / "Purse.java").write_text("class Purse {\n  static void share(int ways) { int each = 5 / ways; }\n}")
        self.assertIn("Purse.java:2:44: error: ArithmeticException", arcade("run", folder / "Main.java").stderr)

    def test_every_command_names_the_file_that_a_line_is_in(self):
        folder = temporary_folder(self)
        main, purse, plan = folder / "Main.java", folder / "Purse.java", folder / "plan.txt"
        main.write_text("class Main { public static void main(String[] a) { Purse.show(); } }")
        purse.write_text("class Purse {\n  static void show() { System.out.println(coins); }\n}")
        for words in (("translate", "--to", "python"), ("flowchart",), ("new", "-o", folder / "task")):
            self.assertIn(f"{purse}:2:43: error", arcade(*words, main).stderr, words)
        self.assertIn("is line 2 of Purse.java.", arcade("check", "fruit-machine", main).stdout)

        purse.write_text("class Purse {\n  static void show() { System.out.println(7); }\n}")
        plan.write_text("procedure show()\n  coins = input()\nendprocedure\nshow()\n")
        self.assertIn(f"{purse}:2: ", arcade("match", plan, main).stdout)
        self.assertEqual(arcade("check", main, main).returncode, 0)
