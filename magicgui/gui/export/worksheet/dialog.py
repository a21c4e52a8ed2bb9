"""The worksheet composer: sections and settings, beside a live preview of the pages."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QImage, QPageSize
from PySide6.QtWidgets import QCheckBox, QDialog, QPushButton, QWidget

from magicgui.core.errors import InputError, Progress
from magicgui.core.exact import Number
from magicgui.core.grid import Grid
from magicgui.core.language import Language, current_language, in_language
from magicgui.core.puzzles import PRINTED_KINDS, Puzzle, Recipe
from magicgui.core.puzzles.sheet import (
    MAX_TITLE,
    PER_PAGE,
    Part,
    Section,
    Sheet,
    opening_sheet,
    sheet_parts,
    swapped,
    with_puzzles,
)
from magicgui.core.puzzles.sheet.own import own_square
from magicgui.core.text import Term, tr
from magicgui.gui.export.pages import locale_paper, page_image, print_pages, save_pdf
from magicgui.gui.export.web.page import page_kinds, save_page
from magicgui.gui.export.web.worksheet import shapes_note, worksheet_page
from magicgui.gui.export.worksheet.own_grid import OwnGridDialog
from magicgui.gui.export.worksheet.pages import Worksheet, language_of, warning_about, worksheet
from magicgui.gui.export.worksheet.preview import SCALE, Preview
from magicgui.gui.export.worksheet.sections import SectionList
from magicgui.gui.kit import dialogs
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.activity import Activity
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.language import language_names

_PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}


class WorksheetDialog(QDialog):
    kept = Signal(object)  # a Sheet, for the lesson

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Worksheet"))
        self.sheet = opening_sheet(random.getrandbits(31))  # the last that could be described
        self.parts: list[Part] = []
        self._printed: Worksheet | None = None
        self._suggested: Sheet | None = self.sheet.without_puzzles(0)
        self._grid: Grid | None = None
        self._making, self._drawing, self._asking = (Job(self) for _ in range(3))
        self._writing = Job(self, writes=True)
        self._make_controls()
        self._arrange()
        self.sections.edited.connect(self._read)
        self.sections.refused.connect(self._refuse)
        self.sections.own_grid_wanted.connect(self._ask_for_blanks)
        self.sections.list.itemClicked.connect(self._turn_to_section)
        for signal in (self.per_page.activated, self.paper.activated, self.title.textEdited):
            signal.connect(self._read)
        for box in (self.versions, self.working):
            box.clicked.connect(self._read)
        self.language.activated.connect(self._translate)
        self.page.valueChanged.connect(self._draw)
        self.preview.picked.connect(self._picked)
        for job in (self._making, self._writing, self._asking):
            job.started.connect(self.activity.watch)
            job.refused.connect(self._refuse if job is self._making else self._complain)
            job.stopped.connect(partial(w.tell, self.note, tr("Stopped."), "neutral"))
            if not job.writes:  # A file is finished even if this window is closed.
                self.finished.connect(job.cancel)
        self._show_settings()

    def _make_controls(self) -> None:
        self.title = w.field(tr("Title"), tr("Printed at the top of each page"))
        self.title.setMaxLength(MAX_TITLE)
        self.sections = SectionList()
        self.versions = QCheckBox(tr("Three versions"))
        self.versions.setToolTip(
            tr("Support is easier, with smaller numbers. Stretch is harder, with larger ones")
        )
        self.working = QCheckBox(tr("Working in the key"))
        choices = [(tr("{count} a page", count=count), count) for count in PER_PAGE]
        self.per_page = w.chooser(tr("Per page"), tr("Puzzles on each page"), choices)
        self.paper = w.chooser(tr("Paper"), tr("The size of the page"), [(n, n) for n in _PAPERS])
        self.paper.setCurrentIndex(list(_PAPERS.values()).index(locale_paper()))
        name = str(Term("of a worksheet, such as Spanish", "Language"))
        languages = [(own_name, code) for code, own_name in language_names().items()]
        self.language = w.chooser(name, tr("The language that the sheet is printed in"), languages)
        self.shuffle = w.button(tr("Other puzzles"), tr("Make a fresh set"), self._reshuffle)
        self.swap = w.button(tr("Swap puzzle"), tr("Tap a puzzle on the page first"), self._swap)
        self.note, self.activity, self.preview = w.label(), Activity(), Preview()
        self.page = w.spinner(
            tr("Page"), tr("The page in the preview; the answers come last"), 1, 1, 1
        )
        self.back = w.described(
            w.button("‹", "", self.page.stepDown), tr("Previous page"), tr("Previous page")
        )
        self.on = w.described(w.button("›", "", self.page.stepUp), tr("Next page"), tr("Next page"))
        self.print = w.button(tr("Print…"), tr("Print the puzzles and their answers"), self._print)
        self.keep = w.button(tr("To lesson"), tr("Keep this sheet with the lesson"), self._keep)
        self.save = w.button(
            tr("Save as PDF…"), tr("Save the puzzles and their answers"), self._save, "primary"
        )
        self.web = w.button(
            tr("Save as a web page…"),
            tr("One file that pupils can work on, on any tablet or computer"),
            self._save_page,
        )

    def _arrange(self) -> None:
        close = w.button(tr("Close"), tr("Close this window (Esc)"), self.reject)
        side = w.side_panel(
            w.row(w.named(tr("Title"), self.title), self.title), self.sections, self.versions,
            self.working, w.row(self.per_page, self.paper), self.save, self.web,
            w.row(self.print, self.keep, close),
        )  # fmt: skip
        w.column_of(side).setStretchFactor(self.sections, 1)
        self.page.setButtonSymbols(self.page.ButtonSymbols.NoButtons)
        for arrow in (self.back, self.on):
            arrow.setMinimumWidth(44)
        turning = w.row(
            self.back, self.page, self.on, self.language, w.STRETCH, self.swap, self.shuffle
        )
        stage = w.column(self.note, self.preview, self.activity, turning)
        stage.setContentsMargins(4, 10, 10, 10)
        self.setLayout(w.row(side, stage))
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

    def begin(self, recipe: Recipe | None, grid: Grid | None) -> None:
        """The tab's recipe starts the sheet off, unless the teacher has composed one already."""
        self._grid = grid
        chosen = recipe and recipe != Recipe() and recipe.kind in PRINTED_KINDS
        suggested, bare = self._suggested, self.sheet.without_puzzles(0)
        if recipe and chosen and suggested and bare.sections == suggested.sections:
            sections = (Section(recipe, 12),)
            self.sheet = replace(self.sheet, sections=sections)
            self._suggested = replace(suggested, sections=sections)
        self.show_sheet(self.sheet)
        self.open()

    @property
    def is_composed(self) -> bool:
        """Whether the sheet is the teacher's own, and not just the one that was suggested."""
        return self.sheet.without_puzzles(0) != self._suggested

    def take(self, sheet: Sheet) -> None:
        """Show a sheet that is the teacher's own."""
        self._suggested = None
        self.show_sheet(sheet)

    def _keep(self) -> None:
        self.kept.emit(self.sheet)
        self.keep.hide()
        self._say(tr("This sheet is now kept with the lesson."))

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._show_settings()
        self._make()

    def _show_settings(self) -> None:
        self.title.setText(self.sheet.title)
        self.language.setCurrentIndex(
            self.language.findData(self.sheet.language or current_language().code)
        )
        self.sections.show_sections(
            list(self.sheet.sections), max(self.sections.list.currentRow(), 0)
        )
        self.versions.setChecked(self.sheet.versions)
        self.working.setChecked(self.sheet.working)
        self.per_page.setCurrentIndex(PER_PAGE.index(self.sheet.per_page))

    def _read(self) -> None:
        ticks = self.versions.isChecked(), self.working.isChecked()
        before, sections = self.sheet.sections, tuple(self.sections.sections)
        # With the old seed, a section could be dealt the puzzles that its twin has kept.
        has_twins = len({section.source for section in sections}) < len(sections)
        try:
            self.sheet = Sheet(
                self.title.text(),
                sections,
                random.getrandbits(31) if has_twins and sections != before else self.sheet.seed,
                *ticks,
                self.per_page.currentData(),
                self.sheet.language,
            )
        except InputError as error:
            self._refuse(str(error))
        else:
            self._make(turn=self.sheet.sections != before)

    def _language(self) -> Language:
        with suppress(InputError):  # Making the pages says what is wrong.
            return language_of(self.sheet)
        return current_language()

    def _translate(self) -> None:
        """The usual title follows the language; the teacher's own stays."""
        with in_language(self._language()):
            is_usual = self.sheet.title == tr("Magic squares")
        self.sheet = replace(self.sheet, language=self.language.currentData())
        with in_language(self._language()):
            title = tr("Magic squares") if is_usual else self.sheet.title
        self.show_sheet(replace(self.sheet, title=title))

    def _reshuffle(self) -> None:
        self.show_sheet(self.sheet.without_puzzles(random.getrandbits(31)))

    def _make(self, turn: bool = False) -> None:
        """With `turn`, the preview goes to the section that is chosen."""
        sheet, paper = self.sheet, _PAPERS[self.paper.currentData()]

        def work(progress: Progress) -> tuple[Sheet, list[Part], Worksheet]:
            parts = sheet_parts(made := with_puzzles(sheet, progress))
            return made, parts, worksheet(sheet, parts, paper, progress)

        self._set_printed(None)  # The old page stays in view, but is no longer what would print.
        self._making.run(work, lambda made: self._made(*made, turn), tr("Making"))

    def _made(self, sheet: Sheet, parts: list[Part], printed: Worksheet, turn: bool) -> None:
        self.sheet, self.parts, self.sections.sections = sheet, parts, list(sheet.sections)
        w.tell(self.note, warning_about(self.sheet, parts), "neutral")
        with QSignalBlocker(self.page):
            self.page.setMaximum(printed.pages.count)
        self.page.setSuffix(f" / {printed.pages.count}")
        self._set_printed(printed)
        if turn:
            self._turn_to_section()
        self._draw()

    def _set_printed(self, printed: Worksheet | None) -> None:
        self._printed = printed
        self._drawing.cancel()
        for control in (self.print, self.save, self.web, self.keep):
            control.setEnabled(printed is not None)
        self.swap.setEnabled(False)

    def _complain(self, text: str) -> None:
        w.tell(self.note, text, "bad")

    def _refuse(self, text: str) -> None:
        self._making.cancel()
        self.parts = []
        self._set_printed(None)
        self.preview.show_page([], QImage())
        self._complain(text)

    def _draw(self) -> None:
        def drawn(image: QImage) -> None:
            self.preview.show_page([s for s in contents[index].slots if s.number], image)
            self._offer_swap()

        if self._printed:
            (pages, contents), index = self._printed, self.page.value() - 1
            self._drawing.run(lambda _: page_image(pages, index, SCALE), drawn)

    def _turn_to_section(self) -> None:
        row = self.sections.list.currentRow()
        pages = enumerate(self._printed.contents if self._printed else (), 1)
        having = [n for n, page in pages if any(s.part.section == row for s in page.slots)]
        if having and self.page.value() not in having:
            self.page.setValue(having[0])

    def _picked(self) -> None:
        if self._printed and (slot := self.preview.slot):
            self.sections.list.setCurrentRow(slot.part.section)
        self._offer_swap()

    def _offer_swap(self) -> None:
        self.swap.setEnabled(bool(self._printed and self.preview.slot))

    def _swap(self) -> None:
        if slot := self.preview.slot:
            self._asking.run(partial(swapped, self.sheet, slot.part, slot.place), self.take)

    def _ask_for_blanks(self, old: Puzzle | None) -> None:
        def use(puzzle: Puzzle) -> None:
            if old:
                self.sections.put(replace(self.sections.chosen, source=puzzle))
            else:
                self.sections.insert(Section(puzzle))

        def ask(square: list[Number], blanks: set[int]) -> None:
            kind, words = old.kind if old else None, tr("Put on the sheet")
            dialogs.open_once(OwnGridDialog(self, square, blanks, kind, words, use))

        if old:
            ask(list(old.answers), {spot for spot, clue in enumerate(old.cells) if clue is None})
        elif self._grid is None:
            self._complain(tr("This tab has no grid yet. Build or type one, then come back."))
        else:
            self._asking.run(
                partial(own_square, self._grid), lambda found: ask(*found), tr("Solving")
            )

    def _say(self, news: str) -> None:
        w.tell(self.note, news, "good")

    def _save(self) -> None:
        def write(path: Path, _: str, progress: Progress) -> None:
            save_pdf(pages, path, progress)

        if self._printed:
            pages, title, kinds = self._printed.pages, tr("Save the worksheet"), {".pdf": tr("PDF")}
            dialogs.ask_to_save(
                self, title, tr("worksheet"), kinds, self._writing, write, self._say
            )

    def _save_page(self) -> None:
        def write(path: Path, _: str, progress: Progress) -> str:
            save_page(worksheet_page(sheet, parts, progress), path)
            return shapes_note(sheet)

        sheet, parts, title = self.sheet, self.parts, tr("Save the worksheet")
        name = tr("worksheet")
        dialogs.ask_to_save(self, title, name, page_kinds(), self._writing, write, self._say)

    def _print(self) -> None:
        if self._printed:
            paper, work = (
                _PAPERS[self.paper.currentData()],
                partial(print_pages, self._printed.pages),
            )
            dialogs.ask_to_print(self, paper, self._writing, work, self._say)
