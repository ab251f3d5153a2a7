"""Programs in the styles that learners write, each with the report that a fair teacher would give.

The programs in learners/ are model-written. Each opens with what is right or wrong about it, where it can.
"""

import functools
import re
import unittest
from dataclasses import dataclass
from pathlib import Path

from tests.marking.checking import broken_rules, check_files, check_texts, replay
from tests.support import arcade

LEARNERS = Path(__file__).parent / "learners"
FRUIT, SLOT, HANDS = "fruit-machine", "slot-machine", "rock-paper-scissors"

# Each rule, by words that no other rule of its game has.
START, REELS, SEES, STAKE = "starts with", "equally likely", "The player sees", "no match pays nothing"
PAIR, TRIPLE, BELLS = "wo alike", "Three alike", "Three Bells"
TWO_SKULLS, THREE_SKULLS = "Two Skulls", "Three Skulls"
LEAVE, ENDS, RUNS, NAME, ASKS_AGAIN = "may leave", "Play ends", "never crashes", "their name", "is asked again"
ZERO, AFRESH, WIN, LOSS, TIE = "start at 0", "picks afresh", "A winning move", "A losing move", "A tie"
SCORES, GOES_ON = "shows both scores", "Play goes on"
NO_SCORE = (ZERO, TIE, SCORES)


@dataclass
class Expected:
    verdict: str
    score: int | None = None
    says: str = ""
    broken: tuple = ()
    line: str = ""  # What the line that is blamed holds.


PASSES = Expected("pass", 100)


def fails(score, says, *broken, line=""):
    return Expected("fail", score, says, broken, line)


def undecided(says):
    return Expected("undecided", says=says)


# fmt: off
EXPECTED = {
    FRUIT: {
        "all_in_one_object.py": PASSES,
        "colours.py": PASSES,
        "credit_copied_for_the_question.py": PASSES,
        "credit_shown_before_the_prize.py": PASSES,
        "list_of_a_set.py": PASSES,
        "prizes_listed_each_go.py": PASSES,
        "random_pauses.py": PASSES,
        "reels_in_a_string.py": PASSES,
        "skulls_end_the_game.py": PASSES,
        "spin_animation.py": PASSES,
        "state_in_one_dict.py": PASSES,
        "unused_import.py": PASSES,
        "near_miss_announced.py": PASSES,
        "changes_shown_with_signs.py": PASSES,
        "typed_with_random_pauses.py": PASSES,
        "credit_only_printed_afterwards.py": PASSES,
        "credit_kept_as_text.py": PASSES,
        "several_goes_at_once.py": PASSES,
        "zero_to_leave_the_loop.py": PASSES,
        "pounds_and_pence_apart.py": PASSES,
        "reels_by_fractions.py": PASSES,
        "stake_before_the_lever.py": PASSES,
        "stake_between_two_questions.py": PASSES,
        "stake_after_the_question.py": PASSES,
        "table_of_functions.py": PASSES,
        "reels_cleared.py": PASSES,
        "debt_shown_in_pounds.py": PASSES,

        "ocr_class.txt": fails(90, "you paid 40p", PAIR, line="money + 40"),
        "crash_in_goodbye.py": fails(95, 'Typing "n" to leave with £1: your program stops with an error', RUNS,
                                     line='"You leave with " + credit'),
        "credit_rarely_changes.py": fails(45, "a go costs nothing", STAKE, PAIR, TRIPLE, TWO_SKULLS, THREE_SKULLS),
        "digits_for_symbols.py": fails(95, "these symbols are not shown", SEES),
        "congratulated_on_a_loss.py": fails(90, 'told "Well done, you win 50p!", but your game pays 0p', STAKE),
        "lower_not_called.py": fails(95, "No answer lets the player leave", LEAVE),
        "drawn_before_the_loop.py": fails(70, "The reels are not drawn again", REELS),
        "drifted_real.py": fails(90, "drifted to 0.19999999999999996", ENDS),
        "missing_colon.py": fails(0, "needs a colon", RUNS, line="elif skulls == 2"),
        "missing_colon.py.txt": fails(0, "needs a colon", RUNS, line="if skulls == 3"),
        "never_asks_again.py": fails(95, "keeps playing without asking", LEAVE),
        "no_loop.py": fails(70, "your game stops, but the rule allows another go", ENDS),
        "stake_after_and_prizes_lost.py": fails(55, "you paid 0p, the rule pays", PAIR, TRIPLE, BELLS, TWO_SKULLS,
                                                THREE_SKULLS),
        "no_stake.py": fails(90, "a go costs nothing in your game, but the rule takes 20p", STAKE),
        "other_symbols.py": fails(85, "Melon and Plum are not in this game, so your program follows another", REELS),
        "paid_in_from_a_menu.py": fails(95, 'asks how much to start with, at "How many pence?"', START),
        "pounds_and_pence_wrong_pair.py": fails(90, "you paid 40p, the rule pays 50p", PAIR),
        "stake_lost_on_leaving.py": fails(95, "to leave with £1: that leaves 80p", LEAVE),
        "prize_misannounced.py": fails(90, 'told "Well done, you win 20p!", but your game pays 50p', PAIR),
        "reel_stops_short.py": fails(85, "Reel 3 never shows Skull", REELS, line="randint(0, 4)"),
        "spins_with_10p.py": fails(60, "you paid 50p, the rule pays £1", PAIR, TRIPLE, BELLS, ENDS),
        "stake_of_30p.py": fails(90, "a go costs 30p in your game, but the rule takes 20p", STAKE, line="-= 30"),
        "starts_with_50_pounds.py": fails(90, "the rule leaves 0p", START, THREE_SKULLS),
        "two_reels.py": fails(25, "draws only 2 reels", REELS),
        "wrong_credit_shown.py": fails(90, 'the player is told "Credit: 100", but your game has £1.80', TRIPLE),

        "aqa_pseudocode.txt": undecided("This is AQA's pseudocode"),
        "cambridge_pseudocode.txt": undecided("This is Cambridge's pseudocode"),
        "chart.drawio": undecided("a draw.io diagram, not a program"),
        "empty.py": undecided("This file is empty"),
        "plain_english.txt": undecided("This is plain English"),
        "python_2.py": undecided("This is Python 2, and the arcade runs Python 3. Write input in place of raw_input"),
        "shell_transcript.py": undecided("a saved transcript of Python's shell"),
    },
    SLOT: {
        "full_name.py": PASSES,
        "any_int_made_positive.java": PASSES,
        "checked_by_patterns.py": PASSES,
        "other_reels_and_no_balance.py": fails(15, "It also keeps no credit",
                                               START, REELS, "new balance", NAME, ASKS_AGAIN),
        "asks_for_a_bet.py": fails(25, '"What is your bet?", so your program follows another brief',
                                   START, STAKE, PAIR, TRIPLE, NAME, ASKS_AGAIN, RUNS),
        "bet_and_no_balance.py": fails(20, 'asks for a bet, at "Coins for this pull:"',
                                       START, STAKE, "new balance", NAME, ASKS_AGAIN, RUNS),
        "bet_below_the_balance.py": fails(20, 'asks for a bet, at "Wager:"',
                                          START, STAKE, PAIR, TRIPLE, "new balance", NAME, ASKS_AGAIN, RUNS),
        "blank_choice_crashes.py": fails(80, "Pressing Enter alone with €4: your program stops with an error",
                                         ASKS_AGAIN, RUNS, line="pick[0]"),
        "grid_of_letters.py": fails(25, 'asks for a bet, at "How much on each?"',
                                    START, REELS, STAKE, NAME, ASKS_AGAIN, RUNS),
        "high_least_bet.py": fails(30, "so your program follows another brief",
                                   START, STAKE, PAIR, TRIPLE, NAME, ASKS_AGAIN),
        "question_printed_first.py": fails(95, 'but "Zara - enter 1 to spin or 2 to leave" offers it for', LEAVE),
        "setting_crashes_on_a_word.py": fails(80, 'Typing "abc"', ASKS_AGAIN, RUNS, line="int(input"),
        "true_to_play_on.java": fails(80, 'Typing "abc" with €14: your program stops with an error', ASKS_AGAIN, RUNS),
    },
    HANDS: {
        "two_player_objects.py": PASSES,
        "big_draw_modulo.py": PASSES,
        "how_much_in_rounds.py": PASSES,
        "italian.py": PASSES,
        "sides_named_before_scores.py": PASSES,
        "says_who_leads.py": PASSES,
        "match_of_up_to_five.py": PASSES,
        "number_of_rounds.py": PASSES,
        "seeded_once.py": PASSES,
        "thirds_to_two_places.py": PASSES,
        "called_player_two.py": PASSES,
        "first_and_second_player.py": PASSES,
        "favourite_moves.py": PASSES,
        "sides_in_a_list.py": PASSES,
        "rock_by_another_name.py": PASSES,
        "choice_of_opponent.py": PASSES,
        "friendly_or_scored.py": PASSES,
        "move_cut_from_a_wide_draw.py": PASSES,

        "scores_swapped_beside_a_name.py": fails(70, "you gave 1 to the player and 0 to the computer", WIN, LOSS),
        "wrong_move_runs_out_the_loop.py": fails(75, "keeps no score", *NO_SCORE),
        "loop_never_entered.py": fails(10, "ends without playing a move", AFRESH),
        "point_taken_back.py": fails(85, "you gave 0 to the player and 0 to the computer", TIE),
        "says_which_move_wins.py": fails(45, "the player is not told that", *NO_SCORE, WIN, LOSS),
        "no_result_and_a_misspelt_move.py": fails(35, "the player is not told that", *NO_SCORE, WIN, LOSS, GOES_ON),
        "method_not_called.py": fails(60, 'says "You win", but by the rule the computer wins', *NO_SCORE, LOSS),
        "always_says_you_lost.py": fails(50, 'says "You lost", but by the rule', *NO_SCORE, WIN, GOES_ON),
        "never_started.py": fails(10, "never calls it. If you add play() at the end, it scores 35", AFRESH),
        "article_before_the_menu.py": fails(75, "keeps no score", *NO_SCORE),
        "sides_have_first_names.py": fails(75, "keeps no score", *NO_SCORE),
        "names_the_winning_move.py": fails(75, "keeps no score", *NO_SCORE),
        "move_never_named.py": fails(70, "keeps no score", *NO_SCORE, "computer's move"),
        "crashes_whatever_is_typed.py": fails(20, "TypeError", RUNS, line='" in round " + 1'),
        "variable_named_random.py": fails(55, "no longer what was imported", *NO_SCORE, RUNS, line="random = random"),
        "scores_never_used.py": fails(75, "keeps no score", *NO_SCORE),
        "two_people_with_capitals.py": fails(40, "asks a second person", *NO_SCORE, AFRESH, GOES_ON, "computer's move"),
        "capital_move_loses.py": fails(85, 'typed as "', WIN),
        "draws_once_behind_a_gate.py": fails(60, "move is not drawn again", AFRESH, TIE, SCORES),
        "dated_and_rounded.java": fails(80, "plays paper 1 time in 2", AFRESH),
        "draw_starts_too_low.py": fails(55, "move can be 0, which your game takes for none", *NO_SCORE, AFRESH),
        "paper_shown_as_scissors.java": fails(70, "keeps no score", *NO_SCORE, "computer's move"),
        "result_only_for_rock.py": fails(45, "the player is not told that", *NO_SCORE, WIN, LOSS),
        "wordings_at_random.py": fails(75, "keeps no score", *NO_SCORE),
        "winner_is_a_tie.py": fails(75, "keeps no score", *NO_SCORE),
        "early_draw_one_round.py": fails(65, "plays on. It also keeps no score", *NO_SCORE, GOES_ON),
        "first_to_three.py": fails(90, "stops after round 3", GOES_ON),
        "no_score_right_winner.py": fails(75, "keeps no score", *NO_SCORE),
        "no_score_wrong_winner.py": fails(45, 'says "You win", but by the rule the computer wins',
                                          *NO_SCORE, WIN, LOSS),
        "rules_backwards.py": fails(70, "Your rock against the computer's paper: you gave 1 to the player", WIN, LOSS,
                                    line="beats[theirs] == mine"),
        "scissors_never_win.py": fails(70, "Your scissors against the computer's paper", WIN, TIE),
        "two_people_with_initials.py": fails(40, "asks a second person", *NO_SCORE, AFRESH, GOES_ON, "computer's move"),
        "one_value_too_many.java": fails(55, "is drawn from 4 values in your game, but this one has 3",
                                         *NO_SCORE, AFRESH),
        "seeded_every_round.py": fails(80, "sets the same seed again and again", AFRESH, line="random.seed(7)"),
        "score_after_a_loss.py": fails(80, "the rule gives 0.5 to the player", TIE, SCORES),
        "numbered_menu_and_no_scores_shown.py": fails(70, "the rule gives 0.5 to the player", TIE, SCORES, GOES_ON),
        "idle_scores_and_winning_moves.py": fails(75, "keeps no score", *NO_SCORE),
        "rounds_counted_unseen.py": fails(65, "keeps no score", *NO_SCORE, GOES_ON),
        "letters_and_a_menu_after_ties.py": fails(65, "keeps no score", *NO_SCORE, GOES_ON),
        "paper_is_not_valid.py": fails(40, "the player is not told that", *NO_SCORE, WIN, LOSS, "computer's move"),
        "uneven_fractions.py": fails(80, "plays rock 1 time in 2. The rule says 1 time in 3", AFRESH),
        "unreadable_sayings.py": fails(75, "keeps no score", *NO_SCORE),

        "levels_of_difficulty.py": undecided("plays the game as it was set?"),
        "banner_and_log.py": undecided('The module "bigletters" is not supported'),
        "started_by_another_file.py": undecided('Nothing calls "duel"'),
        "numbered_players.py": undecided("Which player is the person"),
        "timed_by_a_decorator.py": undecided("A decorator is not supported"),
        "winner_from_another_file.py": undecided('The module "referee" is not supported'),
        "unreadable_scores.py": undecided("Whose score is kept in foxes?"),
    },
}
# fmt: on


@functools.cache
def reports(game):
    paths = sorted((LEARNERS / game).iterdir())
    return {path.name: report for path, report in zip(paths, check_files(game, paths), strict=True)}


def each_report():
    return [(name, reports(game)[name], expected) for game in EXPECTED for name, expected in EXPECTED[game].items()]


def assumed_values(report):
    return [assumption["value"] for assumption in report["assumed"]]


def lines_of(report):
    return Path(report["file"]).read_text(encoding="utf-8").splitlines()


class Learners(unittest.TestCase):
    def test_every_program_is_in_the_table(self):
        files = {folder.name: {path.name for path in folder.iterdir()} for folder in LEARNERS.iterdir()}
        self.assertEqual(files, {game: set(table) for game, table in EXPECTED.items()})

    def test_each_has_its_verdict_score_rules_and_reason(self):
        for name, report, expected in each_report():
            with self.subTest(name):
                self.assertEqual(report["verdict"], expected.verdict, report["reason"])
                broken = broken_rules(report)
                named = [next((words for words in expected.broken if words in rule), rule) for rule in broken]
                self.assertCountEqual(named, expected.broken, broken)
                self.assertEqual(report["score"], expected.score)
                if expected.verdict == "pass":
                    self.assertIsNone(report["reason"])
                else:
                    self.assertIn(expected.says, report["reason"]["sentence"])

    def test_a_fault_names_its_line(self):
        for name, report, expected in each_report():
            if expected.line:
                with self.subTest(name):
                    line = report["reason"]["line"]
                    self.assertIn(expected.line, lines_of(report)[line - 1])
                    self.assertRegex(report["reason"]["sentence"], rf"[Ll]ine {line}\b")

    def test_a_wrong_move_is_not_given_as_the_way_out_of_a_single_round(self):
        self.assertNotIn("quit", [one["bind"] for one in reports(HANDS)["early_draw_one_round.py"]["assumed"]])

    def test_a_seed_that_is_left_out_is_listed(self):
        self.assertIn("the seed on line 6", assumed_values(reports(HANDS)["seeded_once.py"]))

    def test_statistics_are_sampled_only_if_they_cannot_steer_the_game(self):
        report = reports(HANDS)["favourite_moves.py"]
        self.assertRegex(report["covered"], r"first 10 rounds, with its statistics only sampled after the first \d")
        self.assertNotIn("statistics", reports(HANDS)["italian.py"]["covered"])
        # The histories outgrow the limit before the eighth round, in which one of them cheats.
        cheat = 'theirs = "rock" if log == ["paper", "scissors"] * 3 + ["paper"] else random.choice(moves)'
        program = "\n".join(lines_of(report)).replace("theirs = random.choice(moves)", cheat)
        self.assertNotEqual(check_texts(self, HANDS, {"a.py": program})["a.py"]["verdict"], "pass")

    def test_a_real_draw_that_is_used_in_another_way_is_not_cut_into_ranges(self):
        program = (LEARNERS / HANDS / "thirds_to_two_places.py").read_text(encoding="utf-8")
        program = program.replace("if luck < 0.33", "if luck < 0.33 or luck * luck > 0.9")
        report = check_texts(self, HANDS, {"a.py": program})["a.py"]
        self.assertEqual(report["verdict"], "undecided")
        self.assertIn("This draws a real number", report["reason"]["sentence"])

    def test_a_constant_that_is_never_used_is_not_blamed(self):
        program = (LEARNERS / HANDS / "first_to_three.py").read_text(encoding="utf-8")
        untied = program.replace("0.5", "0")
        self.assertNotEqual(untied, program)
        text = "def main():\n    spare = 5\nmain()\n" + untied
        self.assertNotEqual(check_texts(self, HANDS, {"a.py": text})["a.py"]["reason"].get("line"), 2)

    def test_a_plain_report_asks_its_question_once(self):
        for name in ["banner_and_log.py", "unreadable_scores.py"]:
            shown = arcade("check", HANDS, LEARNERS / HANDS / name).stdout
            self.assertEqual(shown.count(reports(HANDS)[name]["question"]["text"]), 1, name)

    def test_a_later_fault_has_a_sentence_of_its_own(self):
        said = broken_rules(reports(FRUIT)["spins_with_10p.py"]).values()
        self.assertIn("With 10p left, your game allows another go, but the rule ends it.", said)

    def test_each_answer_to_a_question_settles_it(self):
        # By file: the question, the option that is true, and the verdict and score with that one and with the other.
        settled = {
            "levels_of_difficulty.py": (
                'Which answer to "Difficulty (easy/normal/hard):" plays the game as it was set?',
                "play=normal",
                ("pass", 100),
                ("fail", 80),
            ),
            "banner_and_log.py": (
                "The arcade cannot run lines 8, 9, 17. Is that only for show, such as a sound or a banner?",
                "decoration=yes",
                ("pass", 100),
                ("undecided", None),
            ),
            "numbered_players.py": (
                "Which player is the person who types a move?",
                "player=2",
                ("pass", 100),
                ("fail", 70),
            ),
            "timed_by_a_decorator.py": (
                "The arcade cannot run line 17. Is that only for show, such as a sound or a banner?",
                "decoration=yes",
                ("pass", 100),
                ("undecided", None),
            ),
            "unreadable_sayings.py": (
                'When your program prints "Alas", who has won the round?',
                "lose=Alas",
                ("fail", 75),
                ("fail", 45),
            ),
            "sides_have_first_names.py": (
                'When your program prints "Fox won", who has won the round?',
                "win=Fox won",
                ("fail", 75),
                ("fail", 45),
            ),
            "unreadable_scores.py": ("Whose score is kept in foxes?", "humanScore=foxes", ("pass", 100), ("fail", 70)),
        }
        self.assertEqual({name for name, report, _ in each_report() if report.get("question")}, set(settled))
        for name, (question, true, if_true, if_false) in settled.items():
            with self.subTest(name):
                asked = reports(HANDS)[name]
                self.assertEqual(asked["question"]["text"], question)
                outcomes = []
                for option in asked["question"]["options"]:
                    [report] = check_files(HANDS, [asked["file"]], "--bind", option["bind"])
                    self.assertIsNone(report.get("question"))
                    outcomes.append((option["bind"] == true, (report["verdict"], report["score"])))
                self.assertEqual(set(outcomes), {(True, if_true), (False, if_false)})

    def test_a_mended_score_is_what_the_mended_program_gets(self):
        mended = {name: report for name, report, _ in each_report() if report.get("mended")}
        start = mended.pop("never_started.py")
        started = check_texts(self, HANDS, {"a.py": "\n".join([*lines_of(start), "play()"])})["a.py"]
        self.assertEqual(start["mended"]["score"], started["score"])
        self.assertEqual(set(mended), {"missing_colon.py", "missing_colon.py.txt"})
        for name, report in mended.items():
            with self.subTest(name):
                line = report["reason"]["line"]
                edit = f'add ":" at the end of line {line}'
                self.assertEqual(report["mended"], {"edit": edit, "line": line, "score": 100})
                self.assertIn(f"If you {edit}, it scores 100.", report["reason"]["sentence"])
                lines = lines_of(report)
                lines[line - 1] += ":"
                self.assertEqual(check_texts(self, FRUIT, {name: "\n".join(lines)})[name]["score"], 100)

    def test_a_mend_does_not_hide_another_fault(self):
        program = (LEARNERS / HANDS / "first_to_three.py").read_text(encoding="utf-8").replace("else:", "else")
        report = check_texts(self, HANDS, {"a.py": program})["a.py"]
        self.assertEqual((report["verdict"], report["score"], report["mended"]["score"]), ("fail", 0, 90))

    def test_each_transcript_is_what_a_run_shows(self):
        """A run does not echo answers from a pipe, and draws for itself once the forced draws are used up."""
        replayed = 0
        for name, report, expected in each_report():
            seeded = any(value.startswith("the seed") for value in assumed_values(report))
            if expected.verdict != "fail" or report.get("mended") or seeded:
                continue
            faults = [report["reason"]] + [rule["reason"] for rule in report["rules"] if rule["reason"]]
            for fault in {fault["sentence"]: fault for fault in faults if fault.get("answers")}.values():
                with self.subTest(name, fault=fault["sentence"]):
                    self.assertTrue(fault["transcript"])
                    cut = fault["transcript"][0] == "…"
                    typed = "|".join(map(re.escape, set(fault["answers"])))
                    patterns = []
                    for line in fault["transcript"][cut:]:
                        prompt = re.fullmatch(rf"(.*[?:)] |)(?:{typed})", line)
                        unechoed = f"|{re.escape(prompt[1])}" if prompt else ""
                        patterns.append(rf"(?:{re.escape(line)}{unechoed})\s*")
                    shown = replay(report["file"], fault).stdout
                    self.assertRegex(shown, ("" if cut else r"\A") + "".join(patterns))
                    replayed += 1
        self.assertGreaterEqual(replayed, 30)
