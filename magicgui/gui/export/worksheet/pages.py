"""The pages of a worksheet and its answer key, for the preview, a printer or a PDF alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPageSize, QPainter

from magicgui.core.errors import Progress, unwatched
from magicgui.core.explain.figures import Block
from magicgui.core.language import Language, current_language, in_language
from magicgui.core.puzzles import LEVEL_NAMES, LEVELS, Puzzle, state_of
from magicgui.core.puzzles.sheet import SYMBOLS, VERSION_NAMES, Part, Sheet, shortfalls
from magicgui.core.text import joined_sentences, tr
from magicgui.gui.board import ink
from magicgui.gui.board.ink import LEFT, RIGHT
from magicgui.gui.export.pages import Pages, locale_paper
from magicgui.gui.export.worksheet import puzzle as drawing
from magicgui.gui.kit.language import font_warning, language_for
from magicgui.gui.slide.working import Row

# Lengths are in tenths of a millimetre: fine enough for fonts, whose sizes are whole numbers.
_MARGIN = 130
_HEADER_HEIGHT, _FOOTER_HEIGHT = 215, 30
_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_KEY_COLUMNS, _KEY_ROWS = 3, 4
_INSTRUCTION_SIZE = 36


class Slot(NamedTuple):
    """A puzzle's place on a page."""

    rect: QRectF
    number: int  # as printed; 0 for a worked example
    part: Part
    place: int  # in the part
    working: Sequence[Sequence[Row]] = ()  # in columns

    @property
    def puzzle(self) -> Puzzle:
        example = None if self.number else self.part.example
        return example or self.part.puzzles[self.place]


class _Row(NamedTuple):
    slots: list[Slot]
    columns: int
    least: float  # height
    instruction: str = ""  # above it


@dataclass(eq=False)
class Page:
    version: int
    is_key: bool
    slots: list[Slot] = field(default_factory=list)
    instructions: list[tuple[QRectF, str]] = field(default_factory=list)


class Worksheet(NamedTuple):
    pages: Pages
    contents: list[Page]


def language_of(sheet: Sheet) -> Language:
    return language_for(sheet.language) if sheet.language else current_language()


def warning_about(sheet: Sheet, parts: list[Part]) -> str:
    own_words = sheet.title, *(section.instruction for section in sheet.sections)
    return joined_sentences([str(shortfalls(sheet, parts)), font_warning(*own_words)])


def worksheet(
    sheet: Sheet,
    parts: list[Part],
    paper: QPageSize.PageSizeId | None = None,
    progress: Progress = unwatched,
) -> Worksheet:
    """Each version's puzzles, and then each one's answers."""
    language = language_of(sheet)
    paper = locale_paper() if paper is None else paper
    size = QPageSize(paper).size(QPageSize.Unit.Millimeter) * 10
    frame = QRectF(QPointF(), size) - QMarginsF(*[_MARGIN] * 4)
    body = frame.adjusted(0, _HEADER_HEIGHT, 0, -_FOOTER_HEIGHT)
    questions, answers = [], []
    for version, own in groupby(parts, lambda part: part.version):
        places = [(part, place) for part in own for place in range(len(part.puzzles))]
        slots = [Slot(QRectF(), number, *place) for number, place in enumerate(places, 1)]
        with in_language(language):
            questions += _question_pages(version, slots, body, sheet.per_page, progress)
            answers += _key_pages(version, slots, body, sheet.working, progress)
    contents = questions + answers

    @in_language(language)
    def paint_page(painter: QPainter, index: int) -> None:
        page = contents[index]
        painter.setPen(ink.pen("#000000", 2))
        own = [p for p in contents if (p.version, p.is_key) == (page.version, page.is_key)]
        _header(painter, frame, sheet, page)
        _footer(painter, frame, sheet, page, own)
        for rect, instruction in page.instructions:
            drawing.write_wrapped(painter, rect, instruction, _INSTRUCTION_SIZE)
        for slot in page.slots:
            if page.is_key or not slot.number:
                drawing.paint_answer(painter, slot.rect, slot.number, slot.puzzle, slot.working)
            else:
                if slot.rect.left() > body.left():  # so that a total is not read as the next's
                    painter.setPen(ink.pen("#b4b4b4", 1.5))
                    painter.drawLine(QLineF(slot.rect.topLeft(), slot.rect.bottomLeft()))
                    painter.setPen(ink.pen("#000000", 2))
                drawing.paint_question(painter, slot.rect, slot.number, slot.puzzle)

    return Worksheet(Pages(sheet.title, size, paint_page, len(contents), paper), contents)


def _question_pages(
    version: int, slots: list[Slot], body: QRectF, per_page: int, progress: Progress
) -> list[Page]:
    """Each page repeats the instruction, and takes fewer rows rather than cramp a grid."""
    columns, most_rows = _COLUMNS_AND_ROWS[per_page]
    pages: list[list[_Row]] = [[]]
    for _, group in groupby(slots, lambda slot: slot.part.section):
        own = list(group)
        part, puzzle = own[0].part, own[0].puzzle
        instruction = " ".join(part.instruction.split())
        across, least = columns if drawing.is_narrow(puzzle) else 1, drawing.least_height(puzzle)
        wanted = [_Row(own[at : at + across], across, least) for at in range(0, len(own), across)]
        if part.example:
            above = _instruction_height(wanted[0]._replace(instruction=instruction), body)
            wanted[:0] = _worked(
                Slot(QRectF(), 0, part, 0), body.adjusted(0, above, 0, 0), progress
            )
        for index, row in enumerate(wanted):
            headed = row._replace(instruction=instruction)
            rows = [*pages[-1], row if index else headed]
            counted = sum(bool(each.slots[0].number) for each in rows)
            # An example is no use at the foot of a page, with its questions overleaf.
            spare = 0 if row.slots[0].number or not pages[-1] else least
            if counted + bool(spare) <= most_rows and (
                sum(_height(each, body) for each in rows) + spare <= body.height()
            ):
                pages[-1] = rows
            else:
                pages.append([headed])
    return [_placed(Page(version, False), rows, body, most_rows) for rows in pages if rows]


def _worked(slot: Slot, body: QRectF, progress: Progress) -> list[_Row]:
    """The answer beside its working, which may run on to more pages."""
    blocks = [Block(*step) for step in state_of(slot.puzzle).working(progress)]
    size = drawing.KEY_TEXT if slot.number else drawing.EXAMPLE_TEXT
    pages = drawing.working_columns(blocks, body.width(), body.height() - 2 * drawing.GAP - 1, size)
    return [_Row([slot._replace(working=each)], 1, drawing.working_height(each)) for each in pages]


def _key_pages(
    version: int, slots: list[Slot], body: QRectF, with_working: bool, progress: Progress
) -> list[Page]:
    height = body.height() / _KEY_ROWS - 1
    rows = [
        _Row(slots[first : first + _KEY_COLUMNS], _KEY_COLUMNS, height)
        for first in range(0, len(slots), _KEY_COLUMNS)
    ]
    if with_working:
        rows = [row for slot in slots for row in _worked(slot, body, progress)]
    pages: list[list[_Row]] = [[]]
    for row in rows:
        if sum(each.least for each in (*pages[-1], row)) > body.height():
            pages.append([])
        pages[-1].append(row)
    return [_placed(Page(version, True), rows, body, 0) for rows in pages if rows]


def _instruction_height(row: _Row, body: QRectF) -> float:
    if not row.instruction:
        return 0
    return drawing.wrapped_height(row.instruction, body.width(), _INSTRUCTION_SIZE) + 30


def _height(row: _Row, body: QRectF) -> float:
    return _instruction_height(row, body) + row.least


def _placed(page: Page, rows: list[_Row], body: QRectF, most_rows: int) -> Page:
    """Rows share the room that is over, up to the height that they would have on a full page."""
    spare = body.height() - sum(_height(row, body) for row in rows)
    usual = (body.height() - _instruction_height(rows[0], body)) / most_rows if most_rows else 0
    top, sharing = body.top(), sum(not row.slots[0].working for row in rows)
    for row in rows:
        if above := _instruction_height(row, body):
            page.instructions.append(
                (QRectF(body.left(), top, body.width(), above), row.instruction)
            )
        width = body.width() / row.columns
        more = 0 if row.slots[0].working else spare / sharing
        height = max(min(row.least + more, usual), row.least)
        for column, slot in enumerate(row.slots):
            rect = QRectF(body.left() + column * width, top + above, width, height - drawing.GAP)
            page.slots.append(slot._replace(rect=rect))
        top += above + height
    return page


def _header(painter: QPainter, frame: QRectF, sheet: Sheet, page: Page) -> None:
    left, top, width = frame.left(), frame.top(), frame.width()
    title = " ".join(sheet.title.splitlines())
    ink.write_paragraph(painter, QRectF(left, top - 20, width, 130), title, 72, bold=True)
    line = QRectF(left, top + 125, width, 60)
    if page.is_key:
        facts = {"version": VERSION_NAMES[page.version], "symbol": SYMBOLS[page.version]}
        name = tr("Answer key: {version} {symbol}", **facts) if sheet.versions else tr("Answer key")
        ink.write(painter, line, name, 44, bold=True, align=LEFT)
        ink.write(painter, line, tr("The answers are shaded."), 32, align=RIGHT)
        return
    for label, start, end in ((tr("Name"), 0, 0.64), (tr("Date"), 0.68, 1)):
        part = line.adjusted(start * width, 0, (end - 1) * width, 0)
        ink.write(painter, part, label, 38, align=LEFT)
        x, y = part.left() + ink.text_width(label, 38) + 15, part.bottom() - 14
        painter.drawLine(QLineF(x, y, part.right(), y))


def _footer(painter: QPainter, frame: QRectF, sheet: Sheet, page: Page, own: list[Page]) -> None:
    """Nothing on a child's page names its level, or tells where it came in the pack."""
    line = QRectF(frame.left(), frame.bottom() - 30, frame.width(), 40)
    if page.is_key:
        levels = sorted({slot.puzzle.level for slot in page.slots}, key=LEVELS.index)
        ink.write(painter, line, " · ".join(str(LEVEL_NAMES[x]) for x in levels), 28, align=LEFT)
    elif sheet.versions:
        ink.write(painter, line, SYMBOLS[page.version], 32, align=LEFT)
    if len(own) > 1:
        ink.write(painter, line, f"{own.index(page) + 1} / {len(own)}", 28, align=RIGHT)
