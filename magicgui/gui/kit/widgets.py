"""The few kinds of label, button and panel that every tab is made of."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.numerals import typed_number
from magicgui.core.text import tr

STRETCH = None
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
Part = QWidget | QLayout | None
W = TypeVar("W", bound=QWidget)


def described(widget: W, name: str, tip: str) -> W:
    """The widget, with a name for screen readers and a tooltip."""
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    return widget


def label(text: str = "", role: str = "text", *, centred: bool = False) -> QLabel:
    """A wrapping label whose text stays text. The style sheet gives each role its look."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    widget.setProperty("role", role)
    widget.setMinimumWidth(1)  # A long number must not widen the window.
    if centred:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def tell(widget: QLabel, text: str, role: str | None = None) -> None:
    """Set a label's text and role. With no text it takes no room."""
    widget.setText(text)
    widget.setVisible(bool(text))
    if role:
        set_role(widget, role)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.setStyleSheet("/**/")  # Only a new sheet makes Qt work out the padding again.
        widget.setStyleSheet("")


def button(text: str, tip: str, slot: Callable[[], object] | None, role: str = "") -> QPushButton:
    widget = described(QPushButton(text), "", tip)
    widget.setProperty("role", role)
    # A click leaves the keyboard with the board, where typing and a clicker belong.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if slot:
        widget.clicked.connect(lambda: slot())
    return widget


def toggle(text: str, tip: str, slot: Callable[[bool], object]) -> QPushButton:
    """A button that stays down. Only the user calls the slot, and `setChecked` does not."""
    widget = button(text, tip, None)
    widget.setCheckable(True)
    widget.clicked.connect(lambda: slot(widget.isChecked()))
    return widget


def set_steady_text(widget: QPushButton, texts: Sequence[object], index: int) -> None:
    """Show one of the texts, with room for any of them, so that nothing moves as it changes."""
    width = widget.fontMetrics().horizontalAdvance
    widget.setText(str(texts[index]))
    widget.setMinimumWidth(max(width(str(text)) for text in texts) + width("MM"))


class _Chooser(QComboBox):
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()  # Qt's own does not follow a change of items.


def chooser(name: str, tip: str, items: Iterable[tuple[object, object]] = ()) -> QComboBox:
    widget = described(_Chooser(), name, tip)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for text, value in items:
        widget.addItem(str(text), value)
    return widget


def is_claim_on_undo(event: QEvent) -> bool:
    """Whether a box is being offered the keys of Undo or Redo, which are for the window."""
    keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
    is_offer = event.type() == QEvent.Type.ShortcutOverride
    return is_offer and isinstance(event, QKeyEvent) and any(map(event.matches, keys))


class _Spinner(QSpinBox):
    def event(self, event: QEvent) -> bool:
        return is_claim_on_undo(event) or super().event(event)


def spinner(name: str, tip: str, least: int, most: int, value: int) -> QSpinBox:
    widget = described(_Spinner(minimum=least, maximum=most), name, tip)
    widget.setValue(value)
    widget.setKeyboardTracking(False)
    widget.setMinimumWidth(56)  # Qt would ask for more than a narrow panel has.
    return widget


def field(name: str, tip: str, text: str = "", placeholder: str = "") -> QLineEdit:
    return described(QLineEdit(text, placeholderText=placeholder), name, tip)


def number_in(box: QLineEdit) -> Number:
    """The number typed in a field, or an InputError that names the field."""
    if not box.text().strip():
        raise InputError(tr("{field}: type a number here first.", field=box.accessibleName()))
    try:
        return typed_number(box.text())
    except InputError as error:
        raise InputError(
            tr("{field}: {problem}.", field=box.accessibleName(), problem=error)
        ) from None


def named(text: str, widget: QWidget) -> QLabel:
    name = QLabel(text)
    name.setBuddy(widget)
    name.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    return name


def row(*parts: Part, equal: bool = False) -> QBoxLayout:
    layout = _filled(QHBoxLayout(), parts)
    for index in range(len(parts)) if equal else ():
        layout.setStretch(index, 1)
    return layout


def column(*parts: Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def group(*parts: Part) -> QWidget:
    """A column that can be shown and hidden as one."""
    widget = QWidget()
    widget.setLayout(column(*parts))
    return widget


def keep_room(widget: QWidget) -> None:
    """While it is hidden, so that its neighbours hold still."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say it, wherever the focus is."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def plain_key(event: QEvent) -> Qt.Key | None:
    """The key, if the event is a press of one with nothing held down."""
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return None if held else Qt.Key(event.key())
    return None


class _SidePanel(QScrollArea):
    """As wide as the style sheet says, or wider if a language's labels need it."""

    def sizeHint(self) -> QSize:
        content, bar = self.widget(), self.verticalScrollBar()
        needed = content.minimumSizeHint().width() + 2 * self.frameWidth() if content else 0
        return QSize(needed + bar.width() * bar.isVisible(), super().sizeHint().height())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().viewportEvent(event)


def side_panel(*parts: Part) -> QScrollArea:
    """The column at the left of a tab. It scrolls, so a small screen clips nothing."""
    content = QWidget()
    content.setObjectName("column")
    content.setLayout(layout := column(*parts))
    layout.setContentsMargins(12, 12, 12, 10)
    layout.setSpacing(8)
    panel = _SidePanel(widgetResizable=True)
    panel.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Expanding)
    panel.setObjectName("side")
    panel.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    panel.setWidget(content)
    return panel


def column_of(panel: QScrollArea) -> QBoxLayout:
    layout = panel.findChild(QVBoxLayout)
    assert layout is not None
    return layout


def _filled(layout: QBoxLayout, parts: Iterable[Part]) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
