"""The strip of slides under the tabs, while a lesson is being prepared."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from html import escape

from PySide6.QtCore import QModelIndex, QRectF, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QPushButton

from magicgui.core.explain import Scene
from magicgui.core.grid import blank_grid
from magicgui.core.text import tr
from magicgui.core.work.lesson import MAX_CAPTION
from magicgui.core.work.tabs import GridWork, PuzzleWork, Work
from magicgui.gui.board.painter import paint_whole
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.tabs import TABS
from magicgui.gui.window.lesson.slides import Slides

_PICTURE = 64


@lru_cache(maxsize=256)
def _picture(work: Work) -> QIcon:
    grid = work.draft.grid if isinstance(work, GridWork) else work.square
    scene = Scene(blank_grid(work.order) if grid is None else grid, margins=False, headers=False)
    if isinstance(work, GridWork):
        letters = work.puzzle.unknowns if isinstance(work, PuzzleWork) else {}
        scene = replace(scene, texts={**letters, **work.draft.typos})
    picture = QPixmap(4 * _PICTURE, 4 * _PICTURE)
    picture.fill(QColor(LIGHT.page))
    with QPainter(picture) as painter:
        paint_whole(painter, scene, QRectF(picture.rect()), LIGHT)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


class Strip(QFrame):
    def __init__(self, slides: Slides, feedback: Feedback, save: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("strip")
        self._slides = slides

        def button(text: str, tip: str, slot: Callable[[], object]) -> QPushButton:
            return w.button(text, tip, feedback.guarded(slot))

        self.list = w.described(QListWidget(), tr("Slides"), tr("Click to show; drag to reorder"))
        self.list.setFlow(QListWidget.Flow.LeftToRight)
        self.list.setIconSize(QSize(_PICTURE, _PICTURE))
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setFixedHeight(_PICTURE + 22)
        self.caption = w.field(
            tr("Caption"), tr("Shown beside this slide"), "", tr("Caption for this slide")
        )
        self.caption.setMaxLength(MAX_CAPTION)
        self.earlier = w.described(
            button("←", "", partial(self._shift, -1)),
            tr("Move earlier"),
            tr("Move this slide earlier"),
        )
        self.later = w.described(
            button("→", "", partial(self._shift, 1)), tr("Move later"), tr("Move this slide later")
        )
        buttons = w.row(
            button(
                tr("Add"), tr("Add the tab as it stands, after this slide (Ctrl+L)"), slides.add
            ),
            button(tr("Update"), tr("Make this slide the tab as it stands"), slides.retake),
            self.earlier,
            self.later,
            button(tr("Remove"), tr("Take this slide out of the lesson"), slides.remove),
            button(tr("Save"), tr("Save the lesson (Ctrl+Shift+S)"), save),
        )
        self.worksheet = button(
            tr("Worksheet…"),
            tr("The worksheet kept with this lesson"),
            slides.worksheet_wanted.emit,
        )
        self.setLayout(
            layout := w.row(self.list, w.column(w.row(self.caption, self.worksheet), buttons))
        )
        layout.setStretch(0, 1)
        layout.setContentsMargins(8, 4, 8, 4)
        self.list.currentRowChanged.connect(self._chosen)
        self.list.clicked.connect(lambda index: slides.go(index.row()))
        self.list.model().rowsMoved.connect(self._dragged)
        self.caption.textEdited.connect(slides.set_caption)
        slides.changed.connect(self._show_slides)
        self._show_slides()

    def _chosen(self, row: int) -> None:
        if self.list.hasFocus():  # by the keys
            self._slides.go(row)
            self.list.setFocus()

    def _shift(self, by: int) -> None:
        self._slides.move(self._slides.index, self._slides.index + by)

    def _dragged(self, _: QModelIndex, row: int, __: int, ___: QModelIndex, before: int) -> None:
        # Later, since the list is still in the middle of the drop.
        QTimer.singleShot(0, self, partial(self._slides.move, row, before - (before > row)))

    def _show_slides(self) -> None:
        slides, index = self._slides.lesson.slides, self._slides.index
        with QSignalBlocker(self.list):
            while self.list.count() > len(slides):
                self.list.takeItem(0)
            for row, slide in enumerate(slides):
                if row == self.list.count():
                    self.list.addItem(QListWidgetItem())
                item = self.list.item(row)
                item.setIcon(_picture(slide.work))
                item.setToolTip(f"<p>{escape(slide.caption)}</p>" if slide.caption else "")
                item.setText(f"{row + 1}\n{TABS[slide.tab].title}")
            self.list.setCurrentRow(index)
        if slides and self.caption.text() != slides[index].caption:
            self.caption.setText(slides[index].caption)
            self.caption.setCursorPosition(0)
        self.worksheet.setVisible(self._slides.lesson.worksheet is not None)
        self.earlier.setEnabled(index > 0)
        self.later.setEnabled(index < len(slides) - 1)
