"""The browser of all 880 normal squares of order 4, by Dudeney's type."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from magicgui.core.explain import Scene
from magicgui.core.grid import blank_grid
from magicgui.core.patterns.order_four import Listed, frenicle_squares, type_links
from magicgui.core.text import Message, Paragraph, tr
from magicgui.gui.board import ink, moves
from magicgui.gui.board.layout import Layout
from magicgui.gui.board.model import Index
from magicgui.gui.board.painter import paint
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w

_NUMBER = Qt.ItemDataRole.UserRole  # a type's, or a square's
_KNOWN_AS = {
    1: Message("These squares are the pandiagonal ones."),
    3: Message("These squares are the associative ones."),
}

_Draw = Callable[[QPainter, int, Layout, theme.Colours], None]


def _draw_type(painter: QPainter, kind: int, layout: Layout, colours: theme.Colours) -> None:
    paint(painter, Scene(blank_grid(4)), layout, colours)
    moves.paint_links(painter, type_links(kind), layout, colours, radius=0.1)


def _draw_square(painter: QPainter, number: int, layout: Layout, colours: theme.Colours) -> None:
    paint(painter, Scene(frenicle_squares()[number - 1]), layout, colours)


class _Tile(QStyledItemDelegate):
    """A small grid above its label."""

    def __init__(self, parent: QWidget, draw: _Draw, size: QSize) -> None:
        super().__init__(parent)
        self._view, self._draw, self._size = parent, draw, size

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, tile = theme.colours(self._view), ink.inset(QRectF(option.rect), 2)
        line = self._size.height() - self._size.width()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(tile, QColor(colours.accent_tint))
            ink.outline(painter, tile, colours.accent, 3 if self._view.hasFocus() else 1)
        side = (tile.width() - line) // 4 * 4
        area = QRectF(round(tile.center().x() - side / 2), tile.top() + line // 2, side, side)
        painter.setPen(QColor(colours.ink))
        ink.write(painter, tile.adjusted(0, side + line // 2, 0, 0), index.data(), 0.85 * line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter, index.data(_NUMBER), Layout.filling(4, area, 1), colours)
        painter.restore()


def _tiles(name: str, draw: _Draw, width: int, line: int) -> QListWidget:
    view = w.described(QListWidget(), name, "")
    view.setViewMode(QListWidget.ViewMode.IconMode)
    view.setMovement(QListWidget.Movement.Static)
    view.setResizeMode(QListWidget.ResizeMode.Adjust)
    view.setUniformItemSizes(True)
    view.setItemDelegate(_Tile(view, draw, QSize(width, width + line)))
    return view


def _fill(view: QListWidget, labels: dict[int, str]) -> None:
    view.clear()
    for number, text in labels.items():
        QListWidgetItem(text, view).setData(_NUMBER, number)


class OrderFourDialog(QDialog):
    chosen = Signal(object)  # a square

    def __init__(
        self, parent: QWidget, by_type: dict[int, list[int]], first: Listed | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("All 880 squares of order 4"))
        self._by_type = by_type
        self.resize(parent.size() * 0.92)
        line = parent.fontMetrics().height()
        width = min((self.height() - 8 * line) // 4 - line, self.width() // 8)
        self.types = _tiles(tr("Dudeney’s types"), _draw_type, width, line)
        self.types.setFixedWidth(3 * width + self.types.verticalScrollBar().sizeHint().width() + 8)
        _fill(self.types, {kind: tr("Type {kind}", kind=kind) for kind in by_type})
        self.squares = _tiles(tr("Squares"), _draw_square, 8 * line, line)
        self.about = w.label()
        count = len(frenicle_squares())
        self.number = w.spinner(tr("Frénicle number"), tr("Go to this square"), 1, count, 1)
        self.number.setKeyboardTracking(True)
        show = w.button(tr("Open"), tr("Put the square on the board"), self._open, "primary")
        show.setDefault(True)
        layout = w.column(
            self.about,
            w.row(self.types, self.squares),
            w.row(
                w.named(tr("Frénicle &number"), self.number),
                self.number,
                w.STRETCH,
                w.button(tr("Cancel"), "", self.reject),
                show,
            ),
        )
        layout.setContentsMargins(12, 12, 12, 12)
        layout.setSpacing(10)
        self.setLayout(layout)

        self._kind = 0
        self._go_to(first.frenicle if first else by_type[1][0])
        self.types.currentRowChanged.connect(lambda row: self._go_to(by_type[row + 1][0]))
        self.squares.currentItemChanged.connect(lambda item: self._go_to(item.data(_NUMBER)))
        self.squares.itemDoubleClicked.connect(self._open)
        self.number.valueChanged.connect(self._go_to)
        self.squares.setFocus()

    def _go_to(self, number: int) -> None:
        kind, numbers = next(each for each in self._by_type.items() if number in each[1])
        with QSignalBlocker(self.types), QSignalBlocker(self.squares), QSignalBlocker(self.number):
            if kind != self._kind:
                self._kind = kind
                _fill(self.squares, {each: tr("No. {number}", number=each) for each in numbers})
            self.types.setCurrentRow(kind - 1)
            self.squares.setCurrentRow(numbers.index(number))
            if self.number.value() != number:
                self.number.setValue(number)
        said = Message(
            "Type {kind} has {count} squares. Its lines join the numbers that make 17.",
            kind=kind,
            count=len(numbers),
        )
        self.about.setText(str(Paragraph(said, _KNOWN_AS.get(kind))))

    def _open(self) -> None:
        self.accept()
        self.chosen.emit(frenicle_squares()[self.number.value() - 1])
