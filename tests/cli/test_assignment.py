"""An assignment is set, run and marked. The students' programs here know nothing of the app's."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui import build, steps
from magicgui.core.assignment import TASKS
from magicgui.formats.assignment.output import find_squares
from magicgui.formats.listings import read_listing
from magicgui.formats.read import find_grids
from tests import naive
from tests.classwork import printed

ROOT = Path(__file__).parents[2]
ROWS, COLUMNS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)], [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
FALLING, RISING = [(0, 4, 8)], [(2, 4, 6)]


def right_in(squares, lines):
    return [s for s in squares if all(s[a] + s[b] + s[c] == 15 for a, b, c in lines)]


SEMI = right_in(permutations(range(1, 10)), ROWS + COLUMNS)
EIGHT = right_in(SEMI, FALLING + RISING)
TURNS = [(8, 1, 6, 3, 5, 7, 4, 9, 2), (4, 3, 8, 9, 5, 1, 2, 7, 6)]
TURNS += [turn[::-1] for turn in TURNS]


def distance(grid, square):
    return sum(abs(a - b) for a, b in zip(grid, square, strict=True))


def among(squares):
    return lambda grid: min(distance(grid, square) for square in squares)


def mend_repeats(grid):
    repeats = sorted(n for i, n in enumerate(grid) if n in grid[:i])
    return distance(repeats, [n for n in range(1, 10) if n not in grid])


WRONG = [
    ("never checks the diagonals", among(SEMI)),
    ("only one of the diagonals", among(right_in(SEMI, FALLING))),
    ("only one of the diagonals", among(right_in(SEMI, RISING))),
    ("not the flips", among(TURNS)),
    ("not the flips", among([square for square in EIGHT if square not in TURNS])),
    ("lacks one of the eight", among(EIGHT[1:])),
    ("only one magic square", among(TURNS[:1])),
    ("each row’s distance", lambda g: sum(abs(sum(g[i : i + 3]) - 15) for i in (0, 3, 6))),
    ("sorts the numbers", lambda grid: distance(sorted(grid), range(1, 10))),
    ("mends the repeats", mend_repeats),
    ("changed cells", lambda g: min(sum(a != b for a, b in zip(g, s, strict=True)) for s in EIGHT)),
    ("greatest", lambda grid: max(distance(grid, square) for square in EIGHT)),
    ("ignores its input", lambda grid: 20),
]


@pytest.fixture
def course(run, tmp_path, monkeypatch):
    """Sets a task, and marks students whose programs are functions of an input's numbers."""
    monkeypatch.chdir(tmp_path)

    def mark(task, flags="", **students):
        assert run(f"cases {task} -o cases")[0] == 0
        for student, program in students.items():
            (folder := Path("class", student)).mkdir(parents=True)
            for case in Path("cases").glob("*.in"):
                output = program([int(word) for word in case.read_text().split()])
                data = output if isinstance(output, bytes) else f"{output}".encode()
                (folder / f"{case.stem}.out").write_bytes(data)
        return marks(run, flags)

    return mark


def marks(run, flags=""):
    status, out, _ = run(f"mark class --cases cases --json {flags}")
    rows = json.loads(out)
    assert status == any(row["passed"] < row["of"] for row in rows)
    assert all(row["passed"] == sum(case["passed"] for case in row["cases"]) for row in rows)
    return {row["student"]: row for row in rows}


def outcomes(row):
    return {"pass" if c["passed"] else "doubt" if c["doubtful"] else "fail" for c in row["cases"]}


@pytest.mark.parametrize("seed", range(12))
def test_the_cost_cases_need_all_eight_squares_and_fail_every_wrong_method(seed):
    task = TASKS["forming-cost"]
    cases = {sum(case, ()): task.answer(case)[0][0] for case in task.inputs(Random(seed))}
    assert all(among(EIGHT)(grid) == cost for grid, cost in cases.items())
    nearest = [[s for s in EIGHT if distance(grid, s) == cost] for grid, cost in cases.items()]
    assert all([square] in nearest for square in EIGHT)
    for name, method in WRONG:
        assert any(method(grid) != cost for grid, cost in cases.items()), name
    assert (len(cases), {*sum(cases, ())} <= {*range(1, 10)}) == (20, True)


@pytest.mark.parametrize("task", ["siamese", "square"])
def test_the_answers_of_the_square_tasks_are_normal_and_of_their_order(task, run, tmp_path):
    run(f"cases {task.upper()} --seed 7 -o", tmp_path)
    orders = []
    for case in sorted(tmp_path.glob("*.in")):
        rows = [[*map(int, x.split())] for x in case.with_suffix(".ans").read_text().splitlines()]
        assert naive.is_normal(rows)
        orders.append(len(rows))
        assert case.read_text() == f"{len(rows)}\n"
    assert {n % 4 for n in orders} == ({1, 3} if task == "siamese" else {0, 1, 2, 3})
    assert "Example input" in (tmp_path / "task.txt").read_text("utf-8")


def test_a_seed_repeats_and_other_cases_are_not_replaced(run, tmp_path):
    assert run("cases forming-cost -o", tmp_path)[0] == 0
    (tmp_path / "task.txt").write_text("My own words")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert run("cases forming-cost --seed 1 -o", tmp_path)[0] == 0
    status, _, error = run("cases forming-cost --seed 2 -o", tmp_path)
    assert (status, "holds other cases" in error) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_each_wrong_method_is_named(course):
    rows = course("forming-cost", **{f"s{i}": method for i, (_, method) in enumerate(WRONG)})
    for index, (name, _) in enumerate(WRONG):
        assert name in rows[f"s{index}"]["mistake"]


def test_a_mistake_of_its_own_gets_no_name(course):
    rows = course(
        "forming-cost",
        ann=among(EIGHT),
        bo=lambda g: among(EIGHT)(g) + (g[0] > 4),
        cy=lambda g: "Cost: None",
    )
    assert [(row["mistake"], outcomes(row)) for row in rows.values()] == [
        (None, {"pass"}),
        (None, {"pass", "fail"}),
        (None, {"fail"}),
    ]


@pytest.mark.parametrize(
    ("output", "outcome"),
    [
        *(
            (text, "pass")
            for text in [
                "{}",
                " {}.0\r\n",
                "Enter 3 rows of 3 numbers: {}",
                "Enter row 1: Enter row 2: Enter row 3: Minimum cost: {}",
                "Enter 9 numbers from 1 to 9\n{}",
                "Enter a 3x3 grid:\nYou typed\n{grid}\nThe cost is {}.",
                "{grid}\n\n8 1 6\n3 5 7\n4 9 2\n{}",
                "Nearest: [[8, 1, 6], [3, 5, 7], [4, 9, 2]]\ncost = {}",
                "Checked 362880 arrangements\nFound 8 magic squares\nMinimum cost: {}",
                "Cost of square 1: 77\nCost of square 2: 78\nMinimum: {}",
                "Cost: {}, time: 0.25",
                "Minimum cost: {} (took 12 ms)",
                "Magic constant: 15\n{}",
                "Total: {}",
                "Geben Sie 9 Zahlen ein: Kosten: {}",
                "Introduce 9 números\nEl coste mínimo es {}",
                "请输入3行数字：\n最小代价：{}",
                "\x1b[32m{}\x1b[0m",
                "Cost: 1 + 1 = {}",
                "Best square: #6\nCost: {}",
                "Assignment 3 - Minimum Cost Magic Square\nMinimum cost: {}",
                "Assignment 3 - Minimum Cost Magic Square\n{}",
                "Change 1 to 4 (cost 3)\nChange 2 to 9 (cost 7)\nTotal cost: {}",
                "New minimum found: 77\nNew minimum found: {0}\nThe minimum cost is {0}",
                "It costs {} to turn your 3x3 grid into a magic square with sum 15.",
                "Best match is square 6 with cost {}",
                "{} is the minimum cost",
                "The minimum cost is{}",
                "-----{}-----",
                "{}\nNone",
                "square 1 cost = 77\nsquare 2 cost = 78\n{}",
                "Minimum cost: {}\nProcess finished with exit code 0",
                "{cells}\n{}",
                "best = inf\nMinimum cost: {}",
                "Minimum cost to form a magic square: {}\nCells changed: 77",
                "{}\nPress Enter to end\nTraceback (most recent call last):\n line 9\nEOFError",
            ]
        ),
        *(
            (text, "doubt")
            for text in [
                "77\n{}",
                "Best so far: 77\nBest so far: {}",
                "77 {} 78",
                "Cost: {}\n77",
                "Enter at most {} numbers",
                "{}\nTraceback (most recent call last):\nValueError: no",
                "best = {}\nTotal cost: 77",
                "[debug] best={}\nMinimum cost is None",
                "cost: {}\nMinimum cost: <function cost at 0x7f3a2c>",
                "Enter row1Enter row2Enter row3{0} {0}",
                "DEBUG min = {}\nThe cost to make it magic is 77",
                "min = {}\nOutput: 77",
                "Minimum cost: {}\nMaximum cost: 77",
            ]
        ),
        *(
            (text, "fail")
            for text in [
                "",
                " \n",
                "Enter the grid:",
                "77\n78",
                "1{}",
                "{}.5",
                "None",
                "Enter value [0][0]:",
                "\0\1\2",
            ]
        ),
    ],
)
def test_a_cost_among_prompts_and_labels(course, output, outcome):
    def program(grid):
        return output.format(
            among(EIGHT)(grid),
            cells="\n".join(map(str, grid)),
            grid="{} {} {}\n{} {} {}\n{} {} {}".format(*grid),
        )

    row = course("forming-cost", ann=program)["ann"]
    assert outcomes(row) == {outcome}
    assert all(case["why"] for case in row["cases"])


@pytest.mark.parametrize(
    ("output", "outcome"),
    [
        ("Enter n: {square}", "pass"),
        ("{n}\n{square}Magic constant: {total}", "pass"),
        ("Order (3, 4, 5, ...)? Magic square of order {n}:\n{square}\nDone in 3 ms", "pass"),
        ("{rows}", "pass"),
        ("{square}Row 1: {total}\nRow 2: {total}\nRow 3: {total}\nDiagonal: {total}", "pass"),
        ("{square}\n{square}", "pass"),
        ("Before:\n{zeros}After:\n{square}", "pass"),
        ("{zeros}{square}", "pass"),
        ("{floats}", "pass"),
        ("{summed}\n-----\n{total} {total} {total}", "pass"),
        ("Enter n (3-30): {cells}", "pass"),
        ("{square}\n{zeros}", "doubt"),
        ("{square}\n{larger}", "doubt"),
        ("{square}Exception in thread main java.lang.NullPointerException", "doubt"),
        ("{n}", "fail"),
        ("{zeros}", "fail"),
    ],
)
def test_any_normal_square_of_the_right_order_passes(course, output, outcome):
    def program(numbers):
        square = build(n := numbers[0]).T[::-1]
        texts = {"square": printed(square), "zeros": printed(square * 0)}
        texts["floats"] = "\n".join(map(str, (square * 1.0).tolist()))
        texts["summed"] = "\n".join(f"{printed([row])[:-1]} | sum = {sum(row)}" for row in square)
        texts |= {"cells": "\n".join(map(str, square.flat)), "larger": printed(build(n + 1))}
        return output.format(n=n, total=square[0].sum(), rows=square.tolist(), **texts)

    row = course("square", ann=program)["ann"]
    assert outcomes(row) == {outcome}
    assert not any("should be" in case["why"] for case in row["cases"])


@pytest.mark.parametrize("style", [printed, lambda square: str(square.tolist())])
def test_a_wrong_magic_constant_is_remarked_on_and_still_passes(course, run, style):
    row = course("siamese", ann=lambda n: f"{style(build(n[0]))}\nMagic constant: 62")["ann"]
    assert outcomes(row) == {"pass"}
    assert "as 62, which should be 65" in row["cases"][1]["why"]
    assert "as 62, which should be 15" in run("mark class --cases cases")[1]


def test_the_mistakes_with_squares_are_named(course):
    def making(change):
        return lambda numbers: printed(change(build(numbers[0])))

    wrong = {
        "counts from 0": making(lambda square: square - 1),
        "swaps row": making(lambda square: square.T),
        "moves left": making(lambda square: square[:, ::-1]),
        "one number short": making(lambda square: square * (square < square.size)),
        "ignores its input": lambda _: printed(build(3)),
    }
    rows = course("siamese", **wrong)
    assert all(name in rows[name]["mistake"] for name in wrong)
    hard_coded = rows["ignores its input"]
    assert hard_coded["passed"] == 1
    assert "order 3, but the input is 5" in hard_coded["cases"][1]["why"]


def test_numbers_that_run_together_are_a_doubt(course):
    def narrow(n):
        return "\n".join("".join(f"{cell:3}" for cell in row) for row in build(n[0]))

    row = course("siamese", ann=narrow)["ann"]
    assert (outcomes(row), "run together" in row["cases"][-1]["why"]) == ({"pass", "doubt"}, True)


def test_a_program_for_only_some_orders_is_named(course):
    rows = course(
        "square",
        odd=lambda n: printed(build(n[0])) if n[0] % 2 else "n must be odd",
        most=lambda n: printed(build(n[0])) if n[0] % 4 != 2 else "",
    )
    assert "only odd orders" in rows["odd"]["mistake"]
    assert "6, 10, 14" in rows["most"]["mistake"]


@given(
    st.integers(3, 9),
    st.sampled_from(["", "Enter n: ", "n = 5\n", "Order 5:\n\n", "Sum of each row: 65\n", "7\n"]),
    st.sampled_from(["", "Magic constant: 62\n", "Is magic: True", "Took 3 ms\n", "\n\n"]),
    st.integers(-3, 2),
    st.sampled_from([(" ", ""), ("\t", ""), (", ", "[]"), (" | ", "||"), ("   ", "  ")]),
)
def test_the_quick_way_to_a_square_gives_what_the_reader_gives(order, before, after, shift, style):
    gap, ends = style
    rows = (
        f"{ends[:1]}{gap.join(map(str, row))}{ends[1:]}\n"
        for row in (build(order) + shift).tolist()
    )
    text = f"{before}{''.join(rows)}{after}"
    (reading,) = find_grids(text)
    found = find_squares(text, ((order,),))
    assert [[*map(list, square)] for square in found.answers] == [reading.grid.tolist()]
    assert found.total == reading.total


def test_files_as_they_are_really_handed_in(course, run):
    cost = among(EIGHT)
    course("forming-cost", ann=lambda g: f"{cost(g)}\r\n".encode("utf-16"), bo=cost, cy=cost)
    shutil.move("class/bo", "class/out")
    Path("class/Bo Li").mkdir()
    shutil.move("class/out", "class/Bo Li")
    Path("class/Bo Li/out/01.out").rename("class/Bo Li/out/01.OUT.txt")
    Path("class/cy/01.out").unlink()
    Path("class/cy/02.out").write_text("")
    Path("class/cy/02.err").write_text("Traceback:\n  File 'a.py'\nNameError: name 'x' is unknown")
    Path("class/cy/03.out").write_text("7\n" * 600_000)
    Path("class/cy/old").mkdir()
    Path("class/cy/old/04.out").write_text("77")
    Path("class/di").mkdir()
    Path("class/ed.zip").write_text("")
    rows = marks(run, "--feedback class/pages")
    assert {name: row["passed"] for name, row in rows.items()} == {
        "Bo Li": 20,
        "ann": 20,
        "cy": 16,
        "di": 0,
    }
    reasons = ["no 01.out", "empty. The error was: NameError", "over 1 MB", "they differ"]
    assert all(why in case["why"] for why, case in zip(reasons, rows["cy"]["cases"], strict=False))
    assert "ed.zip" in run("mark class --cases cases")[2]
    assert [*marks(run, "--feedback class/pages")] == [*rows]


def test_feedback_has_the_first_failing_input_and_what_was_expected(course):
    rows = course(
        "forming-cost", "--feedback pages -o marks.csv", ann=among(SEMI), **{"=bo": among(EIGHT)}
    )
    first = next(case["case"] for case in rows["ann"]["cases"] if not case["passed"])
    page = Path("pages/ann.txt").read_text("utf-8")
    assert f"Its input:\n{Path(f'cases/{first}.in').read_text()}" in page
    assert f"Expected:\n{Path(f'cases/{first}.ans').read_text()}" in page
    assert page.count("never checks the diagonals") == 1
    assert "20 of 20" in Path("pages/=bo.txt").read_text("utf-8")
    heading, bo, _ = Path("marks.csv").read_text("utf-8-sig").splitlines()
    assert (heading[:24], bo) == ("student,passed,of,01,02,", "'=bo,20,20," + "1," * 20)


def test_cases_of_the_teachers_own_and_the_first_version_of_the_record(course, run):
    course("square", ann=lambda n: printed(build(n[0])))
    shutil.copy(ROOT / "tests" / "data" / "cases-version-1.json", "cases/cases.json")
    Path("cases/big.in").write_text("\ufeff31\r\n\r\n", "utf-8")
    Path("class/ann/big.out").write_text(printed(build(31)))
    assert marks(run)["ann"]["passed"] == 15
    Path("cases/cases.json").unlink()
    assert marks(run)["ann"]["passed"] == 15


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("02.ans", "8 1 6\n3 5 7\n4 9 2", '"02.ans" is not the right answer'),
        ("02.ans", "", '"02.ans" is not the right answer'),
        ("02.in", "4", '"02.in" is not an input'),
        ("02.in", "five", "only whole numbers"),
        ("cases.json", "{", "damaged"),
        ("cases.json", '{"version": 2}', "newer"),
        ("cases.json", None, "which task"),
    ],
)
def test_spoilt_cases_are_refused_with_the_cause(course, run, name, text, words):
    course("siamese", ann=lambda n: printed(build(n[0])))
    Path("cases", name).unlink() if text is None else Path("cases", name).write_text(text)
    status, out, error = run("mark class --cases cases")
    assert (status, out, words in error) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("cases lux -o new", "siamese, square or forming-cost"),
        ("cases square -o cases/01.in", "a file, not a folder"),
        ("mark class --feedback pages", "needs --cases"),
        ("mark class --cases cases --method siamese", "leave out"),
        ("mark class --cases class", "no .in files"),
        ("mark class/ann --cases cases", "a folder for each student"),
        ("mark nowhere --cases cases", "no folder"),
    ],
)
def test_a_wrong_command_says_what_is_wrong(course, run, command, words):
    course("siamese", ann=lambda n: "")
    status, _, error = run(command)
    assert (status, words in error) == (2, True)


def test_the_manuals_script_runs_real_java_and_python_with_a_time_limit(course, run):
    if not (sys.platform == "linux" and shutil.which("java")):
        assert not os.getenv("MAGIC_SQUARES_ALL_LANGUAGES")
        pytest.skip("The manual's script was not run: it needs Linux and Java")
    run("cases siamese -o cases")
    for case in sorted(Path("cases").glob("*.in"))[2:]:
        case.unlink()
    programs = {
        "Ann Java/Siamese.java": read_listing("siamese", "java").source,
        "bo/mine.py": read_listing("siamese").source,
        "crash/Siamese.java": read_listing("siamese", "java", "corner").source,
        "loop/a.py": read_listing("siamese").source
        + "    print(flush=True)\n    while len(numbers) == 5: pass\n",
        "flood/a.py": "while True: print('x' * 999)",
        "typo/Main.java": "class Main {",
    }
    for name, source in programs.items():
        Path("class", name).parent.mkdir(parents=True)
        Path("class", name).write_text(source)
    (script,) = re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "docs/marking.md").read_text("utf-8"))
    subprocess.run(["sh", "-c", script], check=True)
    rows = marks(run)
    assert [name for name, row in rows.items() if row["passed"] == 2] == ["Ann Java", "bo"]
    why = {name: row["cases"][1]["why"] for name, row in rows.items()}
    assert "ArrayIndexOutOfBoundsException" in why["crash"]
    assert ("over 10 s" in why["loop"], rows["loop"]["passed"]) == (True, 1)
    assert "endless loop" in why["flood"]
    assert rows["loop"]["cases"][1]["doubtful"]
    assert "Main.java:1: error: reached end of file" in why["typo"]


def test_python_takes_a_method_in_any_case_and_a_step_gives_its_cell():
    square = build(5, method="Siamese")
    assert [square[step.cell] for step in steps(5, method="SIAMESE")] == [*range(1, 26)]
