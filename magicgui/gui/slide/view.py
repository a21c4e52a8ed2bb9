"""A frame on screen. The grids and the code are live widgets, and the rest is painted."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QWidget

from magicgui.core.explain import Frame, Scene
from magicgui.core.explain.figures import Code, SmallSquare, Squares, Working
from magicgui.core.text import Paragraph, joined_sentences, tr
from magicgui.gui.board import ink
from magicgui.gui.board.view import Board
from magicgui.gui.code.view import CodeView
from magicgui.gui.kit import theme
from magicgui.gui.kit.widgets import announce
from magicgui.gui.slide.figures import described, square_name, square_rects
from magicgui.gui.slide.layout import Part, Text, arrange, slide_text
from magicgui.gui.slide.painter import paint_part
from magicgui.gui.slide.words_box import WordsBox
from magicgui.gui.slide.working import WorkingView

_DESK_TEXT = 2 / 3  # of a class's


class PartView(QLabel):
    """Its text is what a screen reader finds there."""

    part: Part

    def __init__(self, slide: QWidget) -> None:
        super().__init__(slide, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()

    def show_part(self, part: Part) -> None:
        self.part, content = part, part.content
        assert not isinstance(content, Scene | Code | Working)
        self.setText(content.words if isinstance(content, Text) else described(content))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(-self.pos())
            paint_part(painter, self.part, theme.colours(self))


class _SquareButton(QAbstractButton):
    """A clear button over a small square."""

    small: SmallSquare

    def __init__(self, slide: "Slide") -> None:
        super().__init__(slide)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tr("Compare your grid with this square"))
        self.clicked.connect(lambda: slide.square_picked.emit(self.small.number))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                ink.outline(painter, QRectF(self.rect()), theme.colours(self).move, 3)


class Slide(QWidget):
    square_picked = Signal(object)  # the number of a small square
    line_picked = Signal(str)  # the mark of a line of the code
    typed = Signal(str, str)  # the name of a part, and the teacher's words for it

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board, self.frame = board, Frame(Paragraph(), board.scene)
        self.for_class = False
        self.parts: dict[str, Part] = {}
        self.views: dict[str, QWidget] = {"grid": board}  # Each is made when first wanted.
        self.own_words: dict[str, str] = {}  # of the parts that can be typed in
        self.boxes: dict[str, WordsBox] = {}
        self._buttons: list[_SquareButton] = []
        board.setParent(self)
        self.setAccessibleName(tr("Slide"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def question(self) -> str:
        return self.frame.say(self.frame.question)

    @property
    def sentence(self) -> str:
        return self.frame.say(self.frame.sentence)

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 260)

    def show_frame(self, frame: Frame, for_class: bool) -> None:
        before = self.question, self.sentence
        self.frame, self.for_class = frame, for_class
        self.arrange_parts()
        if self.isVisible():
            now = self.question, self.sentence
            announce(self, joined_sentences(text for text in now if text not in before))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange_parts()

    def arrange_parts(self) -> None:
        usual = slide_text(QSizeF(self.window().size())) * (1 if self.for_class else _DESK_TEXT)
        unit = max(round(usual * 1.1 ** theme.text_step()), 10)
        room = QRectF(self.rect())
        room.setSize(room.size().expandedTo(QSizeF(self.minimumSizeHint())))
        self.parts = arrange(self.frame, room, unit, self.for_class)
        if "grid" not in self.parts:  # It stays, with no size, since the keys go to it.
            self.board.resize(0, 0)
        for name, part in self.parts.items():
            view = self.views[name] = self.views.get(name) or self.make_view(part)
            view.setGeometry(part.rect.toAlignedRect())
            if isinstance(view, Board) and isinstance(part.content, Scene):
                view.show_scene(part.content)
            elif isinstance(view, CodeView) and isinstance(part.content, Code):
                view.show_code(part.content, part.least)
            elif isinstance(view, WorkingView) and isinstance(part.content, Working):
                view.show_working(part.content, part.least)
            elif isinstance(view, PartView):
                view.show_part(part)
        for name, view in self.views.items():
            view.setVisible(name in self.parts or view is self.board)
        self._place_buttons(self.parts.get("below 0"))
        self._place_boxes()
        self.update()

    def _place_boxes(self) -> None:
        for name in self.own_words:
            if name not in self.boxes:
                box = self.boxes[name] = WordsBox(self, name == "question")
                box.typed.connect(partial(self.typed.emit, name))
                box.finished.connect(self.board.setFocus)
            self.boxes[name].follow(self.parts[name], self.own_words[name])
        for name, box in self.boxes.items():
            box.setVisible(name in self.own_words)

    def make_view(self, part: Part) -> QWidget:
        if isinstance(part.content, Scene):
            second = Board(tr("Nearest magic square"), part.content)
            second.setParent(self)
            second.summed.connect(self.board.summed)
            return second
        if isinstance(part.content, Code):
            code = CodeView(self, part.content)
            code.picked.connect(self.line_picked)
            self.setTabOrder(self.board, code)
            return code
        return WorkingView(self) if isinstance(part.content, Working) else PartView(self)

    def _place_buttons(self, part: Part | None) -> None:
        squares, rects = [], []
        if part and isinstance(part.content, Squares) and part.content.clickable:
            squares = list(part.content.squares)
            rects = square_rects(part.rect, part.content, part.least)
        self._buttons += [_SquareButton(self) for _ in squares[len(self._buttons) :]]
        for button, small, rect in zip(self._buttons, squares, rects, strict=False):
            button.small = small
            button.setAccessibleName(square_name(small))
            button.setGeometry(rect.toRect())
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(squares))
