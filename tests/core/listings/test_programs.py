"""Every listing is compiled and run, as a student would, and must agree with the app."""

import random
import subprocess
import sys
from functools import partial

import pytest

from magicgui import build, nearest
from magicgui.cli import main
from magicgui.core.listings import LANGUAGES, PROGRAMS
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.listings.trace import trace
from magicgui.formats.listings import read_bug, read_listing
from tests import naive


@pytest.fixture(scope="module")
def commands(language, tmp_path_factory):
    """The command that runs each program, and each bug."""
    listings = {program: read_listing(program, language) for program in PROGRAMS}
    listings |= {bug: read_listing("siamese", language, bug) for bug in EXPLANATIONS}
    folder, files = tmp_path_factory.mktemp(language), {}
    for name, listing in listings.items():
        files[name] = file = folder / name.replace("-", "_") / listing.file_name
        file.parent.mkdir()
        # javac is slow to start, and packages let one call compile classes of the same name.
        package = f"package {file.parent.name}; " if language == "java" else ""
        file.write_text(package + listing.source, "utf-8")
    if language == "java":
        subprocess.run(["javac", "-Xlint", "-Werror", *files.values()], check=True)
        return {n: ["java", "-cp", folder, f"{f.parent.name}.{f.stem}"] for n, f in files.items()}
    if language == "csharp":
        for file in files.values():
            subprocess.run(["mcs", "-warnaserror", file], check=True)
        return {name: ["mono", file.with_suffix(".exe")] for name, file in files.items()}
    return {name: [sys.executable, file] for name, file in files.items()}


def output(command, given):
    """A program's rows of numbers, or None if it fails."""
    done = subprocess.run(command, input=f"{given}\n", capture_output=True, text=True)
    rows = [list(map(int, line.split())) for line in done.stdout.splitlines() if line]
    return None if done.returncode else rows


@pytest.mark.parametrize(
    ("program", "orders", "refused"),
    [("siamese", [1, 3, 15], [4]), ("complement", [4, 12], [6]), ("strachey", [6, 10, 14], [2, 8])],
)
def test_a_method_prints_what_build_gives(program, orders, refused, commands):
    run = partial(output, commands[program])
    for order in orders:
        assert run(order) == build(order, method=program).tolist()
    for order in refused:
        assert run(order) is None


def test_forming_cost_prints_what_nearest_gives(commands):
    run = partial(output, commands["forming-cost"])
    assert run("4 8 2\n4 5 7\n6 1 6") == [[4]]
    rng = random.Random(1)
    for most in (9, 10**9):
        grid = [[rng.randint(-most, most) for _ in range(3)] for _ in range(3)]
        assert run("\r\n".join(" ".join(map(str, row)) for row in grid)) == [[nearest(grid).cost]]


def test_backtracking_prints_the_eight(commands):
    run = partial(output, commands["backtracking"])
    rows = run(3)
    squares = [rows[top : top + 3] for top in range(0, len(rows), 3)]
    assert len(squares) == len({str(square) for square in squares}) == 8
    assert all(map(naive.is_normal, squares))
    assert (run(1), run(2)) == ([[1]], [])


@pytest.mark.parametrize("bug", EXPLANATIONS)
def test_a_bug_goes_wrong_in_the_same_way_in_every_language(bug, language, commands):
    right, order = read_listing("siamese", language), read_bug(bug).order
    wrong = read_listing("siamese", language, bug)
    pairs = zip(right.source.splitlines(), wrong.source.splitlines(), strict=True)
    assert sum(a != b for a, b in pairs) == 1
    end = trace(read_listing("siamese", "python", bug), order)[-1]
    shown = list(map(list, end.rows))
    assert not naive.is_normal(shown)
    assert output(commands[bug], order) == (None if end.failed else shown)


@pytest.mark.parametrize("key", LANGUAGES)
@pytest.mark.parametrize("program", PROGRAMS)
def test_the_command_prints_the_whole_program_and_no_mark(program, key, capsys):
    assert main(["code", program, "--language", key]) == 0
    printed = capsys.readouterr().out
    assert printed == read_listing(program, key).source
    assert "@" not in printed
    for line in read_listing(program, key).lines:
        assert printed.splitlines()[line.number - 1].strip() == line.text.strip()


@pytest.mark.parametrize("words", ["code lux", "code ../siamese", "code siamese --language c"])
def test_the_command_lists_the_choices_when_it_refuses(words, capsys):
    assert main(words.split()) == 2
    assert "Choose" in capsys.readouterr().err
