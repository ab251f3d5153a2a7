"""The cases in Java: translated by the arcade, but typed and printed as a Java student would."""

import re

from tests.support import arcade

# These make Java print as pseudocode does, by means that are beyond a first course.
IMITATIONS = r"(?:    //.*\n)*    static \w+ (?:realText|valueText|arrayText)\(.*\{\n(?:(?: {8}.*)?\n)*    \}\n"
# The other languages stop at a hand that is not in the list, where Java's indexOf would carry on.
PLACE_IN = """    static int placeIn(String[] hands, String hand) {
        int place = 0;
        while (!hands[place].equals(hand)) place++;
        return place;
    }
}
"""


def in_java(case, folder):
    text = re.sub(r"^(mine|yours|human|computer) = 0$", r"\1 = 0.0", case.text(".txt"), flags=re.M)
    if "money = 1.0" in text:
        text = re.sub(r"(money = |max\()0\b", r"\g<1>0.0", text)
        text = text.replace("round(money, 2)", "round(money * 100) / 100.0")
    (folder / "case.txt").write_text(text, encoding="utf-8")
    result = arcade("translate", folder / "case.txt", "--to", "java")
    assert result.returncode == 0, (case.name, result.stderr)
    java = (
        re.sub(IMITATIONS, "", result.stdout).replace("realText(", "String.valueOf(").replace("Math.rint", "Math.round")
    )
    java = java.replace("Arrays.asList(hands).indexOf(", "placeIn(hands, ").rstrip().removesuffix("}") + PLACE_IN
    return java.replace("arrayText(row)", "java.util.Arrays.toString(row)").replace("arrayText(history)", "history")
