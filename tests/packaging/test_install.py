"""An installed arcade, and one from the CPack archive, work away from the checkout."""

import os
import unittest
import zipfile
from pathlib import Path

from tests.support import ARCADE, DIST, needs_dist, run, temporary_folder
from tools.release import make_downloads

BUILD = Path(ARCADE).parent


@needs_dist
class InstallTest(unittest.TestCase):
    def succeed(self, *command, **options):
        result = run(*command, **options)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def try_every_command(self, prefix):
        work = temporary_folder(self)
        # Found through a link on PATH, as people often set it up.
        (work / "arcade").symlink_to(prefix / "bin" / "arcade")

        def arcade(*arguments, stdin=""):
            path = {"PATH": f"{work}{os.pathsep}{os.environ['PATH']}"}
            return self.succeed("arcade", *arguments, stdin=stdin, cwd=work, env=path)

        game = prefix / "share/glass-arcade/games/fruit-machine"
        self.assertIn("Bell", arcade("run", "fruit-machine", "--draws", "1,1,1", stdin="y\nn\n"))
        self.assertIn("<svg", arcade("flowchart", "slot-machine"))
        self.assertIn("class ", arcade("translate", "slot-machine", "--to", "java"))
        self.assertIn("%", arcade("odds", game, "--rounds", 2))
        self.assertIn("100", arcade("check", "fruit-machine", next(game.glob("solution.*"))))
        (work / "double.py").write_text('number = int(input("Number? "))\nprint("Double:", number * 2)\n')
        self.assertIn("matches", arcade("match", "double.py", "double.py"))
        arcade("new", "double.py", "-o", "task")
        self.assertTrue((work / "task/task.json").exists())

        # The mark shows that the installed web files are the ones used.
        with (prefix / "share/glass-arcade/web/notices.txt").open("a") as notices:
            notices.write("installed")
        arcade("package", "fruit-machine", "--format", "scorm12", "-o", "game.zip")
        with zipfile.ZipFile(work / "game.zip") as archive:
            self.assertTrue(archive.read("notices.txt").endswith(b"installed"))
            self.assertEqual(archive.read("engine.js"), (Path(DIST) / "engine.js").read_bytes())

    def test_cmake_install(self):
        prefix = temporary_folder(self)
        self.succeed(os.environ["ARCADE_CMAKE"], "--install", BUILD, "--prefix", prefix)
        self.try_every_command(prefix)

    def test_the_downloads_of_a_release(self):
        downloads, folder = temporary_folder(self), temporary_folder(self)
        make_downloads(BUILD, Path(DIST), downloads)
        names = {path.name for path in downloads.iterdir()}
        self.assertLessEqual({"glass-arcade.html", "fruit-machine-scorm12.zip", "slot-machine-scorm2004.zip"}, names)
        self.assertTrue(all(path.is_file() for path in downloads.iterdir()))
        archive = next(downloads.glob("glass-arcade-*.tar.gz"))
        self.succeed("tar", "-xf", archive, "-C", folder, "--strip-components=1")
        self.try_every_command(folder)
