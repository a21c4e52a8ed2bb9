import re
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.expression import parse_expression
from magicgui.core.solve import solve
from magicgui.core.solve.working import worked
from tests.core.solve.homework import flat, grid, keeps

SQUARES = [
    [16, 2, 12, 6, 10, 14, 8, 18, 4],
    [17, 89, 71, 113, 59, 5, 47, 29, 101],
    [2, 1, 3, 3, 2, 1, 1, 3, 2],
    [-7, 7, 6, -4, 4, -2, -1, 1, 0, 2, 3, -3, 5, -5, -6, 8],
    [22, 12, 18, 87, 88, 17, 9, 25, 10, 24, 89, 16, 19, 86, 23, 11],
]
NUMBER = r"\(?(−?\d+(?:/\d+)?)\)?"


def steps_of(text, **rules):
    found = solve(grid(text), **rules)
    return list(worked(found, found.square))


def test_the_total_is_found_and_then_each_last_blank():
    first, second, *_ = steps_of("12 5 a / 7 9 b / c d 6")
    assert (
        str(first.words)
        == "The diagonal from the top left has 12, 9 and 6, so every line makes 27."
    )
    assert str(second.words).endswith(
        "27 − 17 = 10. So 10 goes in row 1, column 3. That makes a = 10."
    )


def test_the_centre_proof_lights_its_four_lines_in_turn():
    steps = steps_of("12 ? ? / ? ? ? / ? 13 ?", total=27)[1:]
    assert [len(step.lines) for step in steps[:5]] == [1, 1, 1, 1, 4]
    assert len({step.lines for step in steps[:4]}) == 4
    assert all((1, 1) in line.cells(3) for line in steps[4].lines)
    assert "27 ÷ 3 = 9" in str(steps[5].words)


def test_an_unknown_is_named_and_solved_for():
    steps = steps_of("? 13 ? / ? ? 17 / ? 21 ?")
    said = " ".join(str(step.words) for step in steps)
    assert "write x in row 2, column 2" in said
    assert "x + 34 = 3x. So x = 17." in said
    assert "choice" not in {step.technique for step in steps}


def test_products_are_worked_by_dividing():
    said = [str(step.words) for step in steps_of("? 1 12 / ? 6 ? / ? ? ?", product=True)]
    assert "6 × 6 × 6 = 216" in said[5]
    assert "216 ÷ 12 = 18. So 18 goes in" in said[6]


@given(st.sampled_from(SQUARES), st.booleans(), st.booleans(), st.data())
def test_every_step_is_true_and_the_last_is_the_answer(cells, listed, with_total, data):
    n = round(len(cells) ** 0.5)
    kinds = data.draw(st.lists(st.sampled_from("##???ab"), min_size=n * n, max_size=n * n))
    written = [
        {"#": v, "?": None, "a": f"a + {v - 3}", "b": f"2b - a + {v - 7}"}[kind]
        for v, kind in zip(cells, kinds, strict=True)
    ]
    total = sum(cells[:n]) if with_total else None
    rows = [written[i : i + n] for i in range(0, n * n, n)]
    found = solve(rows, numbers=cells if listed else "any", total=total)
    steps, answers = list(worked(found, found.square)), flat(found.square.tolist())
    before = [None if isinstance(v, str) else v for v in written]
    for step in steps:
        assert keeps([answers], [step.numbers])
        assert before.count(None) - step.numbers.count(None) in (0, 1)
        before, text = list(step.numbers), str(step.words)
        for sum_ in re.findall(f"and {NUMBER} − {NUMBER} = {NUMBER}", text):
            whole, part, rest = (Fraction(term.replace("−", "-")) for term in sum_)
            assert whole - part == rest
        for name, value in re.findall(r"(?:That makes|So) (\w) = (.*?)\.(?: |$)", text):
            if name in found.letters and not parse_expression(value).weights:
                assert parse_expression(value).constant == found.letters[name]
        assert (
            not re.search(r"÷| − \S+ = \S+\. So|every line makes", step.words.text(hide_total=True))
            or step.technique == "letter"
        )
    if found.expressions:  # The working ends in letters, of which `answers` is one case.
        last = {divmod(spot, n): e for spot, e in enumerate(flat(found.expressions))}
        blanks = [cell for cell in last if rows[cell[0]][cell[1]] is None and last[cell].weights]
        assert all(
            steps[-1].expressions[cell].given(found.related) == last[cell] for cell in blanks
        )
    else:
        assert before == answers
    if (found.solutions == "one" and not listed) or found.expressions:
        assert "choice" not in {step.technique for step in steps}
