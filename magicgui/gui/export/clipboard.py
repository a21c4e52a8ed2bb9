"""Copy and paste. Readers and writers load on first use, for a quick start."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from magicgui.core.errors import InputError, Progress
from magicgui.core.explain import Explanation, Scene
from magicgui.core.grid import Cell, Grid
from magicgui.core.text import Plural, tr
from magicgui.core.work.views import View
from magicgui.gui.board.view import Block, Board
from magicgui.gui.export.files import Files, local_file
from magicgui.gui.kit import theme
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS

if TYPE_CHECKING:
    from magicgui.formats.read import Reading

MAX_COPIED_CELLS = 1_000_000
_MOST_CELLS_AS_HTML = 40_000
_OWN_CELLS = "application/x-magic-squares"  # marked to read back equal, as others need not see


class Clipboard:
    def __init__(
        self, window: QWidget, feedback: Feedback, files: Files, put: "Callable[[Reading], None]"
    ) -> None:
        self._window, self._feedback, self._files, self._put = window, feedback, files, put
        self._copying = feedback.job(window)

    def copy(self, board: Board, key: str | None = None) -> None:
        """The selection for a spreadsheet; or, given a format, the whole grid."""
        grid, n = board.scene.grid, board.scene.order
        blocks = (board.blocks() if key is None else []) or [(slice(0, n), slice(0, n))]
        typed = board.letters_in(blocks)
        rows, columns = (
            slice(min(part.start for part in parts), max(part.stop for part in parts))
            for parts in zip(*blocks, strict=True)
        )
        cells = grid[rows, columns].size
        if cells > MAX_COPIED_CELLS:
            raise InputError(
                tr(
                    "{cells:,} cells are too many for the clipboard, "
                    "which takes {limit:,}. Select fewer, or use File > Save.",
                    cells=cells,
                    limit=MAX_COPIED_CELLS,
                )
            )

        letters = {(r - rows.start, c - columns.start): text for (r, c), text in typed.items()}

        def work(progress: Progress) -> dict[str, str]:
            return _forms(_gathered(grid, blocks, (rows, columns)), letters, key, progress)

        def done(forms: dict[str, str]) -> None:
            data = QMimeData()
            for kind, text in forms.items():
                data.setData(kind, text.encode())
            QApplication.clipboard().setMimeData(data)
            self._feedback.noted.emit(
                str(Plural("Copied {count} cell", "Copied {count:,} cells", cells))
            )

        self._copying.run(work, done, tr("Copying"), quick=cells <= QUICK_CELLS)

    def copy_working(self, told: Explanation, view: View) -> None:
        """A document gets it in a face of one width, which keeps the equals signs in line."""
        data, text = QMimeData(), told.as_text(view)
        data.setText(text)
        data.setHtml(f"<pre>{escape(text)}</pre>")
        QApplication.clipboard().setMimeData(data)
        self._feedback.noted.emit(tr("Copied the working"))

    def copy_picture(self, scenes: list[Scene]) -> None:
        from magicgui.gui.export.pictures import image_of

        def done(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._feedback.noted.emit(tr("Copied as a picture"))

        colours = theme.colours(self._window)
        self._copying.run(lambda _: image_of(scenes, colours), done, tr("Copying"))

    def paste(self, room: int) -> None:
        """`room` is the side of the grid that a smaller block could be pasted into, or 0."""
        data = QApplication.clipboard().mimeData()
        if data and (path := local_file(data)):
            self._files.open(path)
            return
        own = bytes(data.data(_OWN_CELLS).data()).decode(errors="replace") if data else ""
        text, html = (data.text(), data.html()) if data and not own else (own, "")
        if not text and not html:
            raise InputError(tr("The clipboard holds no text to paste."))
        quick = len(text) <= QUICK_CELLS and len(html) <= 10 * QUICK_CELLS
        self._files.read(partial(_read, text, html, room), self._put, quick=quick)


def _read(text: str, html: str, room: int, progress: Progress) -> "Reading":
    """An HTML table comes first: some pages' plain text is one cell a line."""
    from magicgui.formats.read import Choice, read_block, read_text

    if "<td" in html.lower():
        try:
            return _read(html, "", room, progress)
        except InputError as error:
            if isinstance(error, Choice) or not text:  # or else the table is the page's layout
                raise
    reading = read_block(text, progress)
    height, width = reading.grid.shape
    return reading if height == width or max(height, width) <= room else read_text(text, progress)


def _forms(
    block: Grid, letters: dict[Cell, str], key: str | None, progress: Progress
) -> dict[str, str]:
    """The text to offer for each MIME type."""
    from magicgui.formats.write import chunks
    from magicgui.formats.write.html import html_table

    marked = "".join(chunks(block, key or "tsv", progress, letters=letters))
    if key:
        return {"text/plain": marked}
    plain = "".join(chunks(block, "tsv", progress, letters=letters, marks=False))
    table = {"text/html": html_table(block, letters)} if block.size <= _MOST_CELLS_AS_HTML else {}
    return {"text/plain": plain, _OWN_CELLS: marked, **table}


def _gathered(grid: Grid, blocks: list[Block], bounds: Block) -> Grid:
    """The rectangle round a selection, blank where it is not selected."""
    if len(blocks) == 1:
        return grid[bounds]
    gathered = np.full(grid[bounds].shape, None)
    for rows, columns in blocks:
        top, left = rows.start - bounds[0].start, columns.start - bounds[1].start
        part = grid[rows, columns]
        gathered[top : top + len(part), left : left + len(part[0])] = part
    return gathered
