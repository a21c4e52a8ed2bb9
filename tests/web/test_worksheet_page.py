import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from magicgui.cli import main
from magicgui.core.exact import pretty
from magicgui.core.explain.puzzle import after_hint
from magicgui.core.puzzles import PRINTED_KINDS, RANGES, Range, Recipe, from_code, state_of
from magicgui.core.puzzles.sheet import Section, Sheet, sheet_parts
from magicgui.core.puzzles.sheet.own import own_puzzle
from magicgui.gui.export.web.worksheet import worksheet_page
from tests import naive
from tests.core.puzzles import judge
from tests.gui.paper import squeezed
from tests.web.conftest import PHONE, TABLET

MAKE_15 = Section(from_code("1W4C-A1E"))  # 2 _ 6 / 9 _ _ / _ _ _, which is 2 7 6 / 9 5 1 / 4 3 8
ANSWER = {(1, 2): 7, (2, 2): 5, (2, 3): 1, (3, 1): 4, (3, 2): 3, (3, 3): 8}
IS_IT_MAGIC = Section(own_puzzle([2, 7, 6, 9, 5, 1, 4, 8, 3], set(), "is-it-magic"))
OVERFLOW = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
STORED = Path(__file__).parents[1] / "data" / "web-progress-version-1.json"


def html(*sections, title="Homework", **settings):
    sheet = Sheet(title, sections, 1, **settings)
    return worksheet_page(sheet, sheet_parts(sheet))


def puzzles_of(*sections, **settings):
    return [p for part in sheet_parts(Sheet("", sections, 1, **settings)) for p in part.puzzles]


def cell(page, row, column):
    return page.locator("#board tr").nth(row).locator(".cell").nth(column - 1)


def button(page, name):
    return page.get_by_role("button", name=str(name), exact=True)


def tap(page, *things):
    for each in things:
        (cell(page, *each) if isinstance(each, tuple) else button(page, each)).tap()


def rows(page):
    texts = page.locator(".face").all_text_contents()
    order = round(len(texts) ** 0.5)
    return [texts[start : start + order] for start in range(0, len(texts), order)]


def said(page):
    return page.get_by_role("status").text_content()


def marks(page):
    return page.locator(".sum [aria-hidden]").all_text_contents()


def middle(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def finger_drag(page, start, end):
    session = page.context.new_cdp_session(page)
    for share, kind in [(0, "Start"), (0.3, "Move"), (0.7, "Move"), (1, "Move")]:
        x, y = (a + share * (b - a) for a, b in zip(start, end, strict=True))
        touch = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y}]}
        session.send("Input.dispatchTouchEvent", touch)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def mouse_drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


@pytest.mark.parametrize("size", [PHONE, TABLET, TABLET[::-1], (1366, 768)], ids=str)
def test_every_kind_is_solved_by_finger_and_fits_the_screen(visit, size):
    sections = [Section(Recipe(kind, 3, "easy", Range(1, 100))) for kind in PRINTED_KINDS]
    page = visit(html(*sections), size)
    for puzzle in puzzles_of(*sections):
        wider, taller = page.locator("#puzzle").evaluate(OVERFLOW)
        assert wider == 0
        assert taller == 0 or size == PHONE  # A phone may have to scroll a little.
        if puzzle.kind == "is-it-magic":
            is_magic = len(set(naive.totals(puzzle.clues.tolist()))) == 1
            tap(page, "Yes" if is_magic else "No")
        for spot, number in enumerate(puzzle.answers):
            if puzzle.cells[spot] is None:
                assert cell(page, 1, 1).bounding_box()["width"] >= 44
                tap(page, number, (spot // 3 + 1, spot % 3 + 1))
        assert said(page) == str(state_of(puzzle).solved().praise())
        assert not button(page, "Solve").count()
        tap(page, "Next")
    assert page.inner_text("#score") == "Solved: 6 of 6. Hints: 0."


@pytest.mark.parametrize("drag", [finger_drag, mouse_drag])
def test_cards_are_dragged_in_between_cells_and_back(visit, drag):
    page = visit(html(MAKE_15))
    drag(page, middle(button(page, 7)), middle(cell(page, 1, 2)))
    drag(page, middle(button(page, 5)), middle(cell(page, 3, 3)))
    drag(page, middle(button(page, 1)), middle(cell(page, 1, 1)))
    assert (rows(page), marks(page)) == ([["2", "7", "6"], ["9", "", ""], ["", "", "5"]], ["✓"])
    drag(page, middle(cell(page, 3, 3)), middle(cell(page, 1, 2)))
    assert said(page).replace("\u00a0", " ") == "Row 1 makes 2 + 5 + 6 = 13, but it must make 15."
    assert marks(page) == ["✗"]
    drag(page, middle(cell(page, 1, 2)), middle(button(page, 8)))
    assert rows(page) == [["2", "", "6"], ["9", "", ""], ["", "", "7"]]
    assert (button(page, 5).is_enabled(), button(page, 7).is_enabled()) == (True, False)


def test_cards_are_tapped_in_either_order_swapped_taken_back_and_undone(visit):
    page = visit(html(MAKE_15), PHONE)
    tap(page, 7, (2, 2), (3, 1), 4, (2, 2), (1, 2))
    assert rows(page) == [["2", "7", "6"], ["9", "", ""], ["4", "", ""]]
    tap(page, (3, 1), (3, 1), 1, 3, (2, 2))
    assert rows(page)[1:] == [["9", "3", ""], ["", "", ""]]
    tap(page, "Undo", "Undo")
    assert rows(page)[1:] == [["9", "", ""], ["4", "", ""]]


def test_keys_alone_solve_it_and_do_not_skip_the_verdict(visit):
    page = visit(html(MAKE_15, IS_IT_MAGIC))
    page.keyboard.press("Tab")
    page.keyboard.type("77\n")
    assert said(page) == "77 is not one of this puzzle's numbers."
    page.keyboard.press("ArrowUp")
    page.keyboard.type("7\n9\n")
    assert said(page) == "9 is there twice, but each number is used once."
    for key in ("ArrowLeft", "Delete"):
        page.keyboard.press(key)
    button(page, 5).press("Space")
    page.keyboard.type("\n1\n4\n3\n8\n")
    assert said(page) == "Solved! Every line makes 15."
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("15\n14\n")
    assert [box.get_attribute("title") for box in page.locator(".sum input").all()[:3]] == [
        "Right",
        "Not right",
        "",
    ]


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("en", ["0.5", "1/2", "2/4", ".50", "½", "０.５", " 1 / 2 "], ["0.51", "1/0", "5", "-0.5"]),
        ("es", ["0,5", "1/2", "0.5", "0,500"], ["0,5,", "<b>", "{value}", "1²/2"]),
    ],
)
def test_any_exact_way_of_writing_a_number_is_the_same_answer(visit, language, right, wrong):
    tenths = [RANGES["tenths"][1].units[0] * n for n in (2, 7, 6, 9, 5, 1, 4, 3, 8)]
    page = visit(html(Section(own_puzzle(tenths, {4, 8}, "total-given")), language=language))
    for text in (*right, *wrong):
        cell(page, 2, 2).locator("input").focus()
        page.keyboard.type(f"{text}\n")
        assert (marks(page) == ["✓"] * 3) == (text in right), text
        shown = text if text in wrong else {"en": "0.5", "es": "0,5"}[language]
        assert rows(page)[1][1] == shown
    cell(page, 2, 2).locator("input").focus()
    page.keyboard.type("1/4\n")
    assert {"en": "= 1.25,", "es": "= 1,25,"}[language] in said(page)


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(level="medium"),
        Recipe("total-hidden", 3, "hard", Range(1, 50)),
        Recipe("total-given", 4, "medium", RANGES["fractions"][1]),
        Recipe("algebra", 3, "medium", Range(1, 50)),
        Recipe("products", 3, "medium", Range(1, 100)),
    ],
    ids=lambda recipe: recipe.kind,
)
def test_hints_are_the_windows_own_and_lead_to_the_answer(visit, recipe):
    (puzzle,), page = puzzles_of(Section(recipe)), visit(html(Section(recipe)))
    state = state_of(puzzle)
    while not state.finished:
        hint = state.hint()
        tap(page, "Hint")
        assert squeezed(said(page)) == squeezed(str(hint.pointer))
        assert page.locator(".lit").count() == len(hint.cells)
        tap(page, "Why?")
        shown = squeezed(page.text_content("#working") + said(page))
        lines = [m.sides[1] for step in hint.steps if step.technique != "proof" for m in step.maths]
        assert all(squeezed(part) in shown for part in lines or [str(hint.reasoning)[-12:]])
        tap(page, "Fill it in")
        state = after_hint(state, hint)
    assert said(page).startswith("Solved!")
    tap(page, "Next")
    assert page.inner_text("#score") == f"Solved: 1 of 1. Hints: {puzzle.cells.count(None)}."


def test_a_pupil_who_finds_another_way_in_is_hinted_on_from_there(visit):
    section = Section(Recipe("total-given", 3, "medium", Range(1, 50)))
    (puzzle,), page = puzzles_of(section), visit(html(section))
    square = judge.only_answer(puzzle)
    for r, c in sorted({(r, c) for r in range(3) for c in range(3)} - puzzle.given):
        grid = puzzle.clues.copy()
        grid[r, c] = square[r][c]
        tap(page, square[r][c], (r + 1, c + 1), "Hint")
        assert said(page) == str(state_of(puzzle, grid).hint().pointer)
        tap(page, "Undo")


def test_a_hint_finds_a_wrong_card_that_breaks_no_rule_yet(visit):
    page = visit(html(MAKE_15))
    tap(page, 1, (3, 3), "Hint")
    assert said(page) == "Look again at row 3, column 3."
    tap(page, "Why?", "Take it out")
    assert rows(page)[2] == ["", "", ""]


def test_is_it_magic_takes_one_answer_and_its_hint_never_gives_it(visit):
    page = visit(html(IS_IT_MAGIC))
    tap(page, "Hint", "Why?", "Hint", "Why?", "Yes")
    assert said(page).startswith("Not this time.")
    assert not button(page, "No").is_visible()
    tap(page, "Next")
    assert page.inner_text("#results").split() == ["1", "✗", "Wrong", "answer", "1"]


def test_progress_survives_a_reload_until_it_is_rubbed_out(visit):
    page = visit(html(MAKE_15, IS_IT_MAGIC))
    tap(page, "Hint", 7, (1, 2), "Next")
    page.get_by_label("Sum of row 1").fill("15")
    page.reload()
    assert page.get_by_label("Sum of row 1").input_value() == "15"
    tap(page, "Previous")
    assert rows(page)[0] == ["2", "7", "6"]
    tap(page, "Summary", "Start again")
    assert page.inner_text("#score") == "Solved: 0 of 2. Hints: 1."
    page.wait_for_timeout(600)  # Sooner, it would be a double tap.
    tap(page, "Tap again to rub out all your work")
    page.reload()
    assert rows(page)[0] == ["2", "", "6"]


def test_stored_progress_of_version_1_opens(visit):
    ((key, stored),) = json.loads(STORED.read_text()).items()
    storing = f"localStorage.setItem({json.dumps(key)}, {json.dumps(json.dumps(stored))})"
    page = visit(html(MAKE_15, IS_IT_MAGIC), before=storing)
    assert page.inner_text("#score") == "Solved: 1 of 2. Hints: 1."
    assert page.get_by_label("Name").input_value() == "Sam"


@pytest.mark.parametrize(
    ("before", "is_warned"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})", True),
        ('Storage.prototype.getItem = () => \'{"version": 1, "work": {"0 0": 5}}\'', False),
    ],
    ids=["none", "damaged"],
)
def test_it_works_without_storage(visit, before, is_warned):
    page = visit(html(MAKE_15), before=before)
    for place, number in ANSWER.items():
        tap(page, number, place)
    assert said(page).startswith("Solved!")
    assert page.get_by_text("will not keep your work").is_visible() == is_warned


def test_a_child_picks_a_shape_and_meets_the_example_first(visit):
    section = Section(Recipe("total-hidden", 3, "medium", Range(1, 50)), 1, example=True)
    source = html(section, versions=True)
    assert not any(name in source for name in ("Support", "Core", "Stretch"))
    page = visit(source)
    for shape, puzzle in zip(
        ["Triangle", "Circle", "Square"], puzzles_of(section, versions=True), strict=True
    ):
        tap(page, shape)
        assert page.inner_text("#question") == "Example"
        assert len(set(naive.totals([list(map(int, row)) for row in rows(page)]))) == 1
        tap(page, "Next")
        assert [n for row in rows(page) for n in row] == [str(n or "") for n in puzzle.cells]
        tap(page, "Choose another shape")


def test_the_teachers_words_stay_text(visit):
    words = '</script><img src=x onerror=alert(1)> <!--<script> $title {value} & "b" \ufdd0<i>'
    page = visit(html(Section(MAKE_15.source, instruction=words), title=words))
    assert page.title() == page.text_content("h1") == words
    assert page.text_content("#instruction").endswith(words.replace("\ufdd0", ""))
    assert not page.locator("img, i").count()


def test_a_screen_reader_finds_every_cell_card_and_tick(visit):
    page = visit(html(MAKE_15))
    button(page, 7).dispatch_event("click")  # as a screen reader does
    heard = page.locator("body").aria_snapshot()
    assert all(f'textbox "row {r}, column {c}"' in heard for r, c in ANSWER)
    assert all(f'button "{number}"' in heard for number in ANSWER.values())
    assert 'textbox "row 1, column 2": "7"' in heard
    assert "Sum of row 1: Right" in heard
    assert "status: 5 cards to go." in heard


def test_the_script_adds_up_fractions_as_python_does(visit):
    puzzle = own_puzzle([8, 1, 6, 3, 5, 7, 4, 9, 2], {0, 1}, "total-given")
    page, rng = visit(html(Section(puzzle))), random.Random(1)
    for _ in range(8):
        a, b = (Fraction(rng.randint(-(10**17), 10**17), rng.randint(2, 99)) for _ in range(2))
        cell(page, 1, 1).locator("input").fill(str(a))
        cell(page, 1, 2).locator("input").fill(str(b))
        page.keyboard.press("Enter")
        assert f"={pretty(a + b + 6)}," in squeezed(said(page))


def test_a_large_sheet_is_packed_and_an_old_browser_says_so(visit):
    section = Section(Recipe("total-given", 3, "medium", RANGES["fractions"][1]), 30)
    source = html(section)
    assert len(source.encode()) < 300_000
    page = visit(source)
    tap(page, "Hint")
    assert said(page) == str(state_of(puzzles_of(section)[0]).hint().pointer)
    assert visit(source, before="delete window.DecompressionStream").is_visible("text=too old")


@pytest.mark.parametrize("kind", PRINTED_KINDS)
def test_the_command_writes_thirty_puzzles_in_one_small_file(qapp, kind, tmp_path):
    words = f"worksheet --order 3 --level medium --count 30 --kind {kind} --seed 1 -o".split()
    assert main([*words, str(path := tmp_path / "a.html")]) == 0
    assert path.read_text("utf-8").count('"number":') == 30
    assert path.stat().st_size < 300_000
    assert "http" not in path.read_text("utf-8").replace("http-equiv", "")


def test_a_card_and_then_a_cell_works_after_the_total_has_been_typed(visit):
    section = Section(Recipe("total-hidden", 3, "easy", Range(1, 50)))
    (puzzle,), page = puzzles_of(section), visit(html(section), PHONE)
    for total, sentence in [(puzzle.target + 1, "That is not the total."), (puzzle.target, "Drag")]:
        page.locator("#total input").tap()
        page.keyboard.type(f"{total}\n")
        assert said(page).startswith(sentence)
    for spot in reversed(range(9)):
        if puzzle.cells[spot] is None:
            tap(page, puzzle.answers[spot], (spot // 3 + 1, spot % 3 + 1))
    assert said(page).startswith("Solved!")


def test_a_tap_straight_after_a_drag_counts(visit):
    page = visit(html(MAKE_15), PHONE)
    finger_drag(page, middle(button(page, 7)), middle(cell(page, 1, 2)))
    tap(page, 5, (2, 2))
    assert rows(page)[:2] == [["2", "7", "6"], ["9", "5", ""]]
