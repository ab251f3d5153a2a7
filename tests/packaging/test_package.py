"""`arcade package`, with the real web files."""

import json
import os
import re
import shutil
import struct
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from tests.support import ROOT, arcade, needs_dist, run, temporary_folder

# The namespace and file of each schema that a manifest uses.
SCHEMAS = {
    "scorm12": {
        "http://www.imsproject.org/xsd/imscp_rootv1p1p2": "scorm12edition/imscp_rootv1p1p2.xsd",
        "http://www.adlnet.org/xsd/adlcp_rootv1p2": "scorm12edition/adlcp_rootv1p2.xsd",
    },
    "scorm2004": {
        "http://www.imsglobal.org/xsd/imscp_v1p1": "scorm20044thedition/imscp_v1p1.xsd",
        "http://www.adlnet.org/xsd/adlcp_v1p3": "scorm20044thedition/adlcp_v1p3.xsd",
    },
}


def settings_in(page):
    return json.loads(re.search(r'id="arcade-package">(.*?)</script>', page)[1])


@needs_dist
class PackageTest(unittest.TestCase):
    def setUp(self):
        self.folder = temporary_folder(self)

    def package(self, kind, *arguments):
        path = self.folder / kind
        result = arcade("package", *arguments, "--format", kind, "-o", path, cwd=self.folder)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return path

    def validate(self, kind, manifest):
        folder = Path(os.environ["ARCADE_SCHEMAS"])
        imports = "".join(
            f'<import namespace="{name}" schemaLocation="{(folder / file).as_uri()}"/>'
            for name, file in SCHEMAS[kind].items()
        )
        wrapper = self.folder / "wrapper.xsd"
        wrapper.write_text(f'<schema xmlns="http://www.w3.org/2001/XMLSchema">{imports}</schema>')
        return run(os.environ["ARCADE_XMLLINT"], "--nonet", "--noout", "--schema", wrapper, "-", stdin=manifest)

    def test_manifests_validate_against_the_schemas(self):
        title = 'Zoë\'s <b> & "李" \x07'
        for kind, attribute in [("scorm12", "scormtype"), ("scorm2004", "scormType")]:
            with self.subTest(kind), zipfile.ZipFile(self.package(kind, "fruit-machine", "--title", title)) as archive:
                manifest = archive.read("imsmanifest.xml").decode()
                result = self.validate(kind, manifest)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertNotEqual(self.validate(kind, manifest.replace("<file ", "<fill ")).returncode, 0)
                # The 2004 schema lets a misspelling of this attribute through.
                self.assertIn(f'adlcp:{attribute}="sco"', manifest)
                self.assertNotIn("mastery", manifest)

                tree = ElementTree.fromstring(manifest)
                self.assertEqual(tree.find(".//{*}title").text, title.replace("\x07", " "))
                listed = {file.get("href") for file in tree.findall(".//{*}file")}
                self.assertEqual(listed | {"imsmanifest.xml"}, set(archive.namelist()))

    def test_zip_gives_sizes_before_data_and_is_the_same_each_time(self):
        data = self.package("scorm12", "fruit-machine").read_bytes()
        with zipfile.ZipFile(self.package("scorm12", "fruit-machine")) as archive:
            self.assertIsNone(archive.testzip())
            for entry in archive.infolist():
                sizes = struct.unpack_from("<II", data, entry.header_offset + 18)
                self.assertEqual(sizes, (entry.compress_size, entry.file_size))
        self.assertEqual(data, (self.folder / "scorm12").read_bytes())

    def test_options_reach_the_page(self):
        options = ["--assignment", "--no-translations", "--seed", 7, "--pass-mark", 40, "--views", "play,edit"]
        settings = settings_in(self.package("html", "slot-machine", "blank-page", *options).read_text())
        expected = {
            "games": ["slot-machine", "blank-page"],
            "views": ["play", "edit"],
            "seed": "7",
            "passMark": 40,
            "assignment": True,
            "translations": False,
        }
        self.assertEqual({name: settings[name] for name in expected}, expected)

    def test_only_a_changed_game_carries_its_files(self):
        game = shutil.copytree(ROOT / "assets/games/fruit-machine", self.folder / "fruit-machine")
        self.assertNotIn("files", settings_in(self.package("html", game).read_text()))
        (game / "note.txt").write_text("For 7B")
        self.assertIn("files", settings_in(self.package("html", game).read_text()))

    def test_a_challenge_that_nobody_could_pass_is_refused(self):
        game = shutil.copytree(ROOT / "assets/games/fruit-machine", self.folder / "ours")
        solution = game / "solution.txt"
        solution.write_text(solution.read_text().replace("(y/n)", "(yes or no)"))
        result = arcade("package", game, "--format", "html", "-o", self.folder / "out")
        self.assertEqual(result.returncode, 2)
        self.assertIn("does not pass its own challenge", result.stderr)
        self.package("html", game, "--views", "play")

    def test_a_changed_prize_is_packaged_but_a_mistake_in_challenge_json_is_not(self):
        game = shutil.copytree(ROOT / "assets/games/fruit-machine", self.folder / "ours")
        solution = game / "solution.txt"
        prizes = solution.read_text().replace("500,", "700,").replace("100,", "150,").replace("50, ", "40, ")
        solution.write_text(prizes.replace("STAKE = 20", "STAKE = 10"))
        self.package("html", game)
        solution.write_text(solution.read_text().replace("credit - STAKE", "credit - 10"))
        result = arcade("package", game, "--format", "html", "-o", self.folder / "out")
        self.assertEqual(result.returncode, 0)
        self.assertIn("leaves out the bug", result.stderr)
        for broken in ["{", '{"version": 1, "starters": {"python": "missing.py"}}']:
            (game / "challenge.json").write_text(broken)
            result = arcade("package", game, "--format", "html", "-o", self.folder / "out")
            self.assertEqual(result.returncode, 2)
            self.assertIn("challenge.json", result.stderr)
        self.package("html", game, "--views", "play")

    def test_unwritable_file_is_reported(self):
        for kind in ["html", "scorm12"]:
            result = arcade("package", "fruit-machine", "--format", kind, "-o", self.folder / "none" / "out")
            self.assertEqual(result.returncode, 2)
            self.assertIn("Could not write", result.stderr)


class UsageTest(unittest.TestCase):
    def test_each_mistake_is_explained_and_writes_nothing(self):
        folder = temporary_folder(self)
        good = ["fruit-machine", "--format", "html", "-o", "out"]
        for arguments, words in [
            (good[1:], "at least one game"),
            (good[:3], "-o FILE"),
            ([*good, "--format", "pdf"], "scorm2004"),
            ([*good, "no-such-game"], "no-such-game"),
            ([*good, "--views", "play,chart"], '"chart"'),
            ([*good, "--pass-mark", "101"], "--pass-mark"),
            ([*good, "--seed", "x"], "--seed"),
            ([*good, "--web", folder], "serve.py --build-only"),
        ]:
            with self.subTest(arguments):
                result = arcade("package", *arguments, cwd=folder)
                self.assertEqual(result.returncode, 2)
                self.assertIn(words, result.stderr)
                self.assertEqual(list(folder.iterdir()), [])
