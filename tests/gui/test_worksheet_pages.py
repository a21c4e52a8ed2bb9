import re
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import combinations, groupby

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter

from magicgui.core.errors import Cancelled, InputError
from magicgui.core.puzzles import PRINTED_KINDS, RANGES, Range, Recipe, Run
from magicgui.core.puzzles.sheet import PER_PAGE, Section, Sheet, sheet_parts
from magicgui.gui.export.pages import locale_paper, page_image, print_pages, save_pdf
from magicgui.gui.export.worksheet.pages import worksheet
from tests import naive

pytestmark = pytest.mark.usefixtures("qapp")
A4, LETTER = QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter
PER_MM = 4


def sections(order, level, count, numbers=None, kind="numbers"):
    return (Section(Recipe(kind, order, level, numbers or Run()), count),)


def puzzles_of(sections):
    return [puzzle for part in sheet_parts(Sheet("", sections, 0)) for puzzle in part.puzzles]


def worksheet_pages(sections, title="Magic squares", per_page=6, paper=None, **settings):
    sheet = Sheet(title, sections, 0, per_page=per_page, **settings)
    return worksheet(sheet, sheet_parts(sheet), paper).pages


def saved(sheet, folder):
    save_pdf(sheet, folder / "sheet.pdf")
    return PdfReader(folder / "sheet.pdf")


def squeezed(text):
    return "".join(str(text).split())


def pixels(sheet, index):
    image = page_image(sheet, index, PER_MM / 10)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., :3].copy()


def test_the_pages_hold_the_puzzles_and_then_the_key(tmp_path):
    puzzles = puzzles_of(sections(4, "easy", 13))
    sheet = worksheet_pages(sections(4, "easy", 13), per_page=6, paper=A4)
    pages = [squeezed(page.extract_text()) for page in saved(sheet, tmp_path).pages]
    assert len(pages) == sheet.count == 5
    for i, page in enumerate(pages[:3]):
        assert [p for p in puzzles if p.code in page] == puzzles[6 * i : 6 * i + 6]
        assert all(words in page for words in ("Name", "Date", squeezed(puzzles[0].rule)))
        assert "Answer" not in page
    assert all("Answerkey" in page for page in pages[3:])
    for number, puzzle in enumerate(puzzles, 1):
        clues = "".join(str(value) for value in puzzle.clues.ravel() if value is not None)
        answer = "".join(map(str, puzzle.solution.ravel()))
        assert f"{number}.{clues}{puzzle.code}" in "".join(pages[:3])
        assert f"{number}.{answer}Total34{puzzle.code}" in "".join(pages[3:])


@pytest.mark.parametrize("kind", PRINTED_KINDS)
def test_each_puzzle_is_printed_with_all_that_it_needs_and_no_answer(kind, tmp_path):
    composed = sections(3, "easy", 2, Range(1, 100), kind)
    question, key = (
        squeezed(p.extract_text()) for p in saved(worksheet_pages(composed), tmp_path).pages
    )
    for number, puzzle in enumerate(puzzles_of(composed), 1):
        clues = "".join(str(value) for value in puzzle.cells if value is not None)
        others = sorted(set(puzzle.answers) - set(puzzle.cells))
        beside = {
            "numbers": f"Total{puzzle.target}Use{''.join(map(str, others))}",
            "total-given": f"Total{puzzle.target}",
            "total-hidden": "Total",
            "is-it-magic": "Magic?YesNo",
            "algebra": "x=",
            "products": f"Product{puzzle.target}",
        }[kind]
        whole = f"{number}.{clues}{''.join(puzzle.unknowns.values())}{puzzle.code}{beside}"
        assert whole + ("2." if number == 1 else "") in question
        assert "".join(map(str, puzzle.answers)) in key
        sums = sorted("".join(map(str, naive.totals(puzzle.solution.tolist()))))
        after = key.split("".join(map(str, puzzle.answers)))[1]
        assert kind != "is-it-magic" or sorted(after[: len(sums)]) == sums


def test_a_child_sees_a_symbol_and_only_the_key_names_the_version(tmp_path):
    sheet = worksheet_pages(sections(3, "easy", 7, Range(1, 50), "total-given"), versions=True)
    pages = [squeezed(page.extract_text()) for page in saved(sheet, tmp_path).pages]
    assert [re.findall(r"\d/\d", page) for page in pages[:6]] == [["1/2"], ["2/2"]] * 3
    assert not re.search("Support|Core|Stretch|Gentle|Easy|Medium|Page", "".join(pages[:6]))
    for index, (name, symbol) in enumerate({"Support": "▲", "Core": "●", "Stretch": "■"}.items()):
        assert symbol in pages[2 * index]
        assert f"Answerkey:{name}{symbol}" in pages[6 + index]


def test_the_key_shades_just_the_cells_that_were_blank():
    (puzzle,) = puzzles_of(composed := sections(3, "easy", 1))
    question, key = ((pixels(worksheet_pages(composed), page) == 0xD9).all(2) for page in (0, 1))
    cell = (15 * PER_MM) ** 2
    assert question.sum() < cell / 5
    assert puzzle.cells.count(None) - 1 < key.sum() / cell < puzzle.cells.count(None)


def test_a_worked_example_comes_first_with_its_working_and_has_no_number(tmp_path):
    section = Section(Recipe("total-hidden", 3, "medium", Range(1, 50)), 2, example=True)
    (part,) = sheet_parts(Sheet("", (section,), 0))
    question, key = (
        squeezed(page.extract_text()) for page in saved(worksheet_pages((section,)), tmp_path).pages
    )
    example = "".join(map(str, part.example.answers))
    assert question.index(f"Example{example}") < question.index(part.puzzles[0].code)
    assert f"3×{part.example.answers[4]}={part.example.target}" in question
    assert example not in key


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("per_page", PER_PAGE)
def test_mixed_sections_never_overlap_or_leave_the_page(paper, per_page):
    long = Section(
        Recipe("total-hidden", 4, "hard", RANGES["tenths"][1]),
        3,
        False,
        "Think. " * 42,
        example=True,
    )
    composed = (*sections(6, "medium", 1), long, *sections(5, "easy", 3), *sections(3, "easy", 1))
    sheet = Sheet("", composed, 0, working=True, per_page=per_page)
    pages, contents = worksheet(sheet, sheet_parts(sheet), paper)
    numbers = [slot.number for page in contents for slot in page.slots if slot.number]
    assert [number for number, _ in groupby(numbers)] == [*range(1, 9)] * 2  # Working may run on.
    for page in contents:
        rects = [slot.rect for slot in page.slots] + [rect for rect, _ in page.instructions]
        assert page.is_key or (
            page.instructions and sum(s.number > 0 for s in page.slots) <= per_page
        )
        assert all(rect.bottom() <= pages.size.height() - 130 for rect in rects)
        assert not any(a.adjusted(1, 1, -1, -1).intersects(b) for a, b in combinations(rects, 2))


@pytest.mark.parametrize(("paper", "points"), [(A4, (595, 842)), (LETTER, (612, 792))])
def test_the_pdf_is_vector_on_the_chosen_paper(paper, points, tmp_path):
    page = saved(worksheet_pages(sections(3, "easy", 2), paper=paper), tmp_path).pages[0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points
    assert not page.images


@pytest.mark.parametrize("title", ["<b>Year 5</b> & 6 &amp; &Co", "Très long " * 20, "W" * 200])
def test_a_title_prints_as_typed(title, tmp_path):
    pdf = saved(worksheet_pages(sections(3, "easy", 1), title), tmp_path)
    assert squeezed(title) in squeezed(pdf.pages[0].extract_text())


@pytest.mark.parametrize("title", ["المربعات السحرية", "幻方练习", ""])
def test_a_title_in_any_script_is_kept(title, tmp_path):
    pdf = saved(worksheet_pages(sections(3, "easy", 1), title), tmp_path)
    assert pdf.metadata["/Title"] == title


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("per_page", PER_PAGE)
def test_the_fullest_pages_keep_their_margins_and_room_to_write(paper, per_page):
    puzzles = sections(6, "easy", 6, Run(Fraction(-1000, 7), Fraction(1, 3)))
    sheet = worksheet_pages(puzzles, "Long title " * 18, per_page, paper)
    for index in (sheet.count - 1, 0):
        page = pixels(sheet, index)
        assert (page == page[..., :1]).all(), "only greys"
        ink = page[..., 0] < 200
        edge = 10 * PER_MM
        assert ink.sum() == ink[edge:-edge, edge:-edge].sum()
    # Between its left and right borders, a grid's top is one unbroken line.
    widths = (len(run) for row in ink[45 * PER_MM :] for run in re.findall(b"\1+", row.tobytes()))
    assert max(widths) / 6 >= 10 * PER_MM


def test_a_preview_from_a_worker_thread_is_the_same():
    sheet = worksheet_pages(sections(4, "medium", 6))
    with ThreadPoolExecutor(1) as pool:
        assert (pool.submit(pixels, sheet, 0).result() == pixels(sheet, 0)).all()


def test_a_device_keeps_its_own_paper(tmp_path):
    sheet = worksheet_pages(sections(3, "easy", 7), paper=A4)
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageSize(QPageSize(LETTER))
    printer.setPageMargins(QMarginsF(5, 5, 5, 5), QPageLayout.Unit.Millimeter)
    print_pages(sheet, printer)
    assert [round(p.mediabox.width) for p in PdfReader(tmp_path / "printed.pdf").pages] == [612] * 3


def test_stopping_leaves_the_old_file(tmp_path):
    def stop(share):
        if share:
            raise Cancelled

    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    with pytest.raises(Cancelled):
        save_pdf(worksheet_pages(sections(3, "easy", 7)), path, stop)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_bad_requests(tmp_path):
    puzzles = sections(3, "easy", 1)
    with pytest.raises(InputError, match="from 1 to 12 sections"):
        worksheet_pages(())
    with pytest.raises(InputError, match="1, 2, 4, 6"):
        worksheet_pages(puzzles, per_page=5)
    with pytest.raises(InputError, match="200 characters"):
        worksheet_pages(puzzles, "x" * 201)
    with pytest.raises(InputError, match="folder does not exist"):
        save_pdf(worksheet_pages(puzzles), tmp_path / "missing" / "sheet.pdf")


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", LETTER), ("fr_CA", LETTER), ("en_GB", A4), ("C.UTF-8", A4)]
)
def test_the_paper_follows_the_locale(name, paper, monkeypatch):
    monkeypatch.setenv("LC_ALL", name)
    assert locale_paper() == paper
