from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.errors import InputError
from magicgui.core.exact import DecimalFraction, plain
from magicgui.core.puzzles import Run, cards, code, from_code, make_puzzle
from tests.core.puzzles import judge
from tests.core.puzzles.judge import hint

# These are on paper somewhere. They must open in every release: add to them, never edit them.
PRINTED = {
    "1CDW-RC": ("1 1", "6 ? ? / ? ? ? / ? 9 4"),
    "15HP-DRKN-H41A": ("0.5 -1/4", "0.25 ? ? / ? ? ? / -0.25 ? ?"),
    "13NQ-GQQQ-V2X": ("1 1", "? ? ? 12 / ? ? ? 5 / 15 ? 3 ? / ? 9 16 ?"),
    "1DWX-FW6Q-Y6RE-MP09-H0FN": (
        "-3 2",
        "? ? 5 17 19 / ? ? 37 ? ? / ? ? ? ? ? / 39 ? 11 ? 27 / -3 ? ? 23 31",
    ),
    "1M06-ERY6-JTFP-P8P2-1Y6V-NKDT-AYTG": (
        "1 1",
        "20 ? ? 32 ? ? / ? ? 34 ? ? 11 / 16 30 ? 26 ? 13 / 4 18 10 27 ? ? / 33 3 35 19 ? ? / "
        "29 22 8 ? ? ?",
    ),
}
PRINTED_IN_VERSION_2 = {
    "278": ("free-play", "? ? ? / ? ? ? / ? ? ?", "15"),
    "2R5": ("free-play", "? ? ? ? / ? ? ? ? / ? ? ? ? / ? ? ? ?", "34"),
    "212H-K94P-N3X3-1A01-C24": (
        "numbers",
        "1 ? ? / ? ? 3 / 10 ? ?",
        "24",
        "-1 1 3 6 8 10 13 15 17",
    ),
    "2YJX-D3WV-63FG-D95J": ("total-given", "5/6 ? ? / ? 11/12 7/12 / ? ? ?", "11/4"),
    "2510-VH94-VQP1-6DAK-HD49-3VMF": (
        "total-hidden",
        "1.6 1.3 2.3 ? / 2.9 3.2 ? 3.5 / 2.2 1.5 ? 1.4 / ? 4 2.4 ?",
    ),
    "2GPN-841W-JJQE-19N2-P": ("is-it-magic", "6 19 5 / 9 10 11 / 15 1 14"),
    "271N-DVVF-6HGR-HC8Q-66VW-94C3-55Q": (
        "algebra",
        "27 ? ? / ? ? 34 / ? 20 43",
        "2x+16 2x+24 x+29",
    ),
    "2FE8-PQPV-T8WH-EFJ0-1M2": ("products", "? ? ? / 25 10 4 / 20 ? 50", "1000"),
}
CODE = "13NQ-GQQQ-V2X"
ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"


def written(grid):
    return " / ".join(
        " ".join("?" if v is None else plain(v) for v in row) for row in grid.tolist()
    )


@pytest.mark.parametrize("text", PRINTED)
def test_printed_codes_still_open(text):
    puzzle = from_code(text)
    run = f"{plain(puzzle.run.start)} {plain(puzzle.run.step)}"
    assert (run, written(puzzle.clues)) == PRINTED[text]
    assert puzzle.code == text


@pytest.mark.parametrize("text", PRINTED_IN_VERSION_2)
def test_printed_codes_of_version_2_still_open(text):
    puzzle = from_code(text)
    told = [
        puzzle.kind,
        written(puzzle.clues),
        puzzle.total and plain(puzzle.total),
        puzzle.kind == "numbers" and " ".join(map(plain, puzzle.numbers)),
        " ".join(puzzle.unknowns.values()),
    ]
    assert tuple(filter(None, told)) == PRINTED_IN_VERSION_2[text]
    assert puzzle.code == text


@settings(max_examples=30)
@given(st.text(ALPHABET, min_size=1, max_size=24))
def test_whatever_passes_as_version_2_can_be_played_or_is_an_input_error(body):
    for check in ALPHABET:
        try:
            puzzle = from_code(f"2{body}{check}")
        except InputError:
            continue
        assert len(cards(puzzle)) >= puzzle.cells.count(None)
        assert puzzle.kind == "free-play" or hint(puzzle, puzzle.clues)


numbers = st.one_of(
    st.integers(-(10**9) + 1, 10**9 - 1),
    st.builds(Fraction, st.integers(-(10**9) + 1, 10**9 - 1), st.integers(1, 10**9 - 1)),
    st.builds(DecimalFraction, st.integers(-999, 999), st.sampled_from([10, 100])),
)


@given(st.integers(3, 6), numbers, numbers.filter(bool), st.integers())
def test_a_code_reopens_its_puzzle_as_it_was_written(order, start, step, seed):
    puzzle = make_puzzle(order, "medium", Run(start, step), seed)
    reopened = from_code(puzzle.code)
    assert reopened == puzzle
    assert (str(reopened.rule), written(reopened.solution)) == (
        str(puzzle.rule),
        written(puzzle.solution),
    )


@pytest.mark.parametrize(
    "typed",
    [" 1m06 ery6 jtfp p8p2 1y6v nkdt aytg\n", "lMO6–ERY6—JTFPPBPZIY6UNKDTＡＹＴＧ\u200b"],
)
def test_typing_is_forgiven(typed):
    assert from_code(typed).code == "1M06-ERY6-JTFP-P8P2-1Y6V-NKDT-AYTG"


def test_every_wrong_character_and_every_swap_is_caught():
    text = CODE.replace("-", "")
    typos = {text[:i] + c + text[i + 1 :] for i in range(len(text)) for c in ALPHABET}
    typos |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(len(text) - 1)}
    for typo in typos - {text}:
        with pytest.raises(InputError, match="typing mistake"):
            from_code(typo)


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "Type the code"), ("1A#4", 'not "#"'), ("1", "typing"), ("7" * 5000, "typing")],
)
def test_other_text_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        from_code(text)


def test_a_newer_version_says_so():
    digits = [3, 7, 11, 3]
    check = (1 - sum(digit * 2 ** (4 - i) for i, digit in enumerate(digits))) % 29
    with pytest.raises(InputError, match="newer"):
        from_code("".join(ALPHABET[digit] for digit in [*digits, check]))


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ([0, 0, 0, 0, 5, 0, 0, 0, 0], "more than one solution"),
        ([1] + [0] * 35, "more than one solution"),
        ([1, 0, 0, 0, 0, 0, 0, 0, 0], "no solution"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9], "no solution"),
    ],
)
def test_a_code_needs_exactly_one_solution(clues, message):
    with pytest.raises(InputError, match=message):
        from_code(code.spell(round(len(clues) ** 0.5), Run(), clues))


@given(st.text(ALPHABET, min_size=1, max_size=14))
def test_whatever_passes_the_check_is_a_puzzle_or_an_input_error(body):
    for check in ALPHABET:
        try:
            puzzle = from_code(f"1{body}{check}")
        except InputError:
            continue
        numbers = puzzle.run.numbers(puzzle.order)
        assert judge.all_solutions(puzzle.clues, numbers) == [puzzle.solution.tolist()]


def test_a_puzzle_beyond_short_reasoning_opens_and_has_hints():
    puzzle = from_code(code.spell(4, Run(), [0, 0, 0, 0, 0, 13, 0, 3, 0, 12, 0, 0, 0, 0, 0, 15]))
    assert judge.all_solutions(puzzle.clues) == [puzzle.solution.tolist()]
    first = hint(puzzle, puzzle.clues)
    assert "Any number but" in str(first.reasoning)
    assert first.value == puzzle.solution[first.cell]
