"""The manual's commands print what it says, and its links lead somewhere."""

import os
import re
import unittest
from pathlib import Path

from tests.support import ARCADE, ROOT, run, temporary_folder

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Manual(unittest.TestCase):
    def test_console_examples(self):
        """Each command succeeds. In its output, a line of three dots stands for any lines."""
        path = f"{Path(ARCADE).parent}{os.pathsep}{os.environ['PATH']}"
        commands = 0
        for page in PAGES:
            folder = temporary_folder(self)
            (folder / "assets").symlink_to(ROOT / "assets")
            for block in re.findall(
                r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
            ):
                for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                    command, shown = example.split("\n", 1)
                    commands += 1
                    with self.subTest(page=page.name, command=command):
                        result = run("bash", "-c", command, cwd=folder, env={"PATH": path})
                        self.assertEqual(result.returncode, 0, result.stderr)
                        pattern = "(?s:.*)".join(map(re.escape, re.split(r"^\.\.\.\n", shown, flags=re.MULTILINE)))
                        self.assertRegex(result.stdout, rf"\A{pattern}\Z")
        self.assertGreater(commands, 3)

    def test_links(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text(encoding="utf-8")
        self.assertEqual([page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme], [])
