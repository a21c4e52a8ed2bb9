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
from magicgui.core.puzzles.sheet import VERSION_NAMES, Part, Sheet, shortfalls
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
    number: int  # as printed
    part: Part
    place: int  # in the part
    working: Sequence[Sequence[Row]] = ()  # in columns

    @property
    def puzzle(self) -> Puzzle:
        return self.part.puzzles[self.place]


class _Row(NamedTuple):
    slots: list[Slot]
    columns: int
    least: float  # height
    instruction: str = ""  # above it


@dataclass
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
            questions += _question_pages(version, slots, body, sheet.per_page)
            answers += _key_pages(version, slots, body, sheet.working, progress)
    contents = questions + answers

    @in_language(language)
    def paint_page(painter: QPainter, index: int) -> None:
        page = contents[index]
        painter.setPen(ink.pen("#000000", 2))
        _header(painter, frame, sheet.title, page.is_key)
        _footer(painter, frame, page, sheet.versions, index + 1, len(contents))
        for rect, instruction in page.instructions:
            drawing.write_wrapped(painter, rect, instruction, _INSTRUCTION_SIZE)
        for slot in page.slots:
            if page.is_key:
                drawing.paint_answer(painter, slot.rect, slot.number, slot.puzzle, slot.working)
            else:
                if slot.rect.left() > body.left():  # so that a total is not read as the next's
                    painter.setPen(ink.pen("#b4b4b4", 1.5))
                    painter.drawLine(QLineF(slot.rect.topLeft(), slot.rect.bottomLeft()))
                    painter.setPen(ink.pen("#000000", 2))
                drawing.paint_question(painter, slot.rect, slot.number, slot.puzzle)

    return Worksheet(Pages(sheet.title, size, paint_page, len(contents), paper), contents)


def _question_pages(version: int, slots: list[Slot], body: QRectF, per_page: int) -> list[Page]:
    """Each page repeats the instruction, and takes fewer rows rather than cramp a grid."""
    columns, most_rows = _COLUMNS_AND_ROWS[per_page]
    pages: list[list[_Row]] = [[]]
    for _, group in groupby(slots, lambda slot: slot.part.section):
        own = list(group)
        order, instruction = own[0].puzzle.order, " ".join(own[0].part.instruction.split())
        across = columns if order <= 6 else 1
        for first in range(0, len(own), across):
            least = drawing.least_height(order)
            row = _Row(own[first : first + across], across, least, instruction)
            rows = [*pages[-1], row._replace(instruction="") if first else row]
            if len(rows) <= most_rows and sum(_height(r, body) for r in rows) <= body.height():
                pages[-1] = rows
            else:
                pages.append([row])
    return [_placed(Page(version, False), rows, body, most_rows) for rows in pages if rows]


def _key_pages(
    version: int, slots: list[Slot], body: QRectF, with_working: bool, progress: Progress
) -> list[Page]:
    height = body.height() / _KEY_ROWS - 1
    rows = [
        _Row(slots[first : first + _KEY_COLUMNS], _KEY_COLUMNS, height)
        for first in range(0, len(slots), _KEY_COLUMNS)
    ]
    if with_working:
        rows = []
        for slot in slots:
            blocks = [Block(*step) for step in state_of(slot.puzzle).working(progress)]
            room = body.width(), body.height() - 2 * drawing.GAP
            for columns in drawing.working_columns(blocks, *room):
                needed = drawing.working_height(columns, slot.puzzle)
                rows.append(_Row([slot._replace(working=columns)], 1, needed))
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
    top = body.top()
    for row in rows:
        if above := _instruction_height(row, body):
            page.instructions.append(
                (QRectF(body.left(), top, body.width(), above), row.instruction)
            )
        width = body.width() / row.columns
        height = max(min(row.least + spare / len(rows), usual), row.least)
        for column, slot in enumerate(row.slots):
            rect = QRectF(body.left() + column * width, top + above, width, height - drawing.GAP)
            page.slots.append(slot._replace(rect=rect))
        top += above + height
    return page


def _header(painter: QPainter, frame: QRectF, title: str, is_key: bool) -> None:
    left, top, width = frame.left(), frame.top(), frame.width()
    title = " ".join(title.splitlines())
    ink.write_paragraph(painter, QRectF(left, top - 20, width, 130), title, 72, bold=True)
    line = QRectF(left, top + 125, width, 60)
    if is_key:
        ink.write(painter, line, tr("Answer key"), 44, bold=True, align=LEFT)
        ink.write(painter, line, tr("The numbers to fill in are bold."), 32, align=RIGHT)
        return
    for label, start, end in ((tr("Name"), 0, 0.64), (tr("Date"), 0.68, 1)):
        part = line.adjusted(start * width, 0, (end - 1) * width, 0)
        ink.write(painter, part, label, 38, align=LEFT)
        x, y = part.left() + ink.text_width(label, 38) + 15, part.bottom() - 14
        painter.drawLine(QLineF(x, y, part.right(), y))


def _footer(
    painter: QPainter, frame: QRectF, page: Page, versions: bool, number: int, count: int
) -> None:
    """A version's name is small and out of the way, so that no child is labelled by it."""
    line = QRectF(frame.left(), frame.bottom() - 30, frame.width(), 40)
    levels = sorted({slot.puzzle.level for slot in page.slots}, key=LEVELS.index)
    names = [VERSION_NAMES[page.version]] if versions else [LEVEL_NAMES[each] for each in levels]
    ink.write(painter, line, " · ".join(map(str, names)), 28, align=LEFT)
    ink.write(
        painter, line, tr("Page {page} of {count}", page=number, count=count), 28, align=RIGHT
    )
