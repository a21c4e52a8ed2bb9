"""The "Make a square…" dialog: a square with a chosen total, or for a date."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDate, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCalendarWidget, QDialog, QTabWidget, QWidget

from magicgui.core.errors import InputError, Progress
from magicgui.core.exact import Number
from magicgui.core.solve import to_order
from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w


class Request(NamedTuple):
    make: Callable[[Progress], to_order.Made]
    made_for: date | Number


class MakeDialog(QDialog):
    requested = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Make a square"))
        least, most = to_order.LEAST_ORDER, to_order.MOST_ORDER
        self.order = w.spinner(tr("Order"), tr("The side of the square"), least, most, 4)
        self.total = w.field(tr("Total"), tr("What every line should make"), "100")
        # Not a QDateEdit, which misplaces the digits when a whole date is typed.
        self.day = w.field(
            tr("Date"), tr("It becomes the top row"), "", tr("year-month-day, as in 1887-12-22")
        )
        hint_width = self.day.fontMetrics().horizontalAdvance(self.day.placeholderText())
        self.day.setMinimumWidth(hint_width + 4 * self.day.fontMetrics().height())
        self.calendar = w.described(QCalendarWidget(), tr("Calendar"), "")
        self.calendar.setMinimumDate(QDate(1, 1, 1))
        self.calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Their red is too dim.
            self.calendar.setWeekdayTextFormat(
                weekend, self.calendar.weekdayTextFormat(Qt.DayOfWeek.Monday)
            )
        about = tr("Every line makes your total, with different positive whole numbers if it can.")
        self.kinds = w.described(QTabWidget(usesScrollButtons=False), tr("Kind of square"), "")
        by_total = w.row(
            w.named(tr("&Total"), self.total),
            self.total,
            w.named(tr("&Order"), self.order),
            self.order,
        )
        by_date = w.row(w.named(tr("&Date"), self.day), self.day)
        self.kinds.addTab(_page(by_total, w.label(about, "muted"), w.STRETCH), tr("With my total"))
        self.kinds.addTab(_page(by_date, self.calendar), tr("For a birthday"))
        self.problem = w.label(role="bad")
        make = w.button(tr("Make"), tr("Put the square on the board"), self._make, "primary")
        make.setDefault(True)
        buttons = w.row(w.STRETCH, w.button(tr("Cancel"), "", self.reject), make)
        self.setLayout(layout := w.column(self.kinds, self.problem, buttons))
        layout.setContentsMargins(12, 8, 12, 12)
        self.problem.hide()
        self.kinds.currentChanged.connect(lambda index: (self.total, self.day)[index].setFocus())
        self.calendar.clicked.connect(self._picked)
        self.calendar.activated.connect(self._picked)
        self.calendar.selectionChanged.connect(self._picked)
        self.day.textEdited.connect(self._typed)
        self.total.setFocus()
        self.total.selectAll()

    def _picked(self) -> None:
        self.day.setText(self.calendar.selectedDate().toString(Qt.DateFormat.ISODate))

    def _typed(self, text: str) -> None:
        with suppress(InputError):  # Half typed; Make says what is wrong with it.
            day = to_order.parse_date(text)
            with QSignalBlocker(self.calendar):  # What is being typed stays as it is.
                self.calendar.setSelectedDate(QDate(day.year, day.month, day.day))

    def _make(self) -> None:
        try:
            request = self._for_date() if self.kinds.currentIndex() else self._for_total()
        except InputError as error:
            w.tell(self.problem, str(error))
            return
        self.problem.hide()
        self.accept()
        self.requested.emit(request)

    def _for_total(self) -> Request:
        total = w.number_in(self.total)
        return Request(partial(to_order.with_total, self.order.value(), total), total)

    def _for_date(self) -> Request:
        if not self.day.text().strip():
            self._picked()
        day = to_order.parse_date(self.day.text())
        return Request(partial(to_order.birthday, day), day)


def _page(*parts: w.Part) -> QWidget:
    page = w.group(*parts)
    page.setContentsMargins(10, 12, 10, 10)
    return page
