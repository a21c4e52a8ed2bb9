"""The Build tab's controls, and how they lead to what it shows."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QMenu, QWidget

from magicgui.core import construct
from magicgui.core.check import Report, examine
from magicgui.core.construct.step import Step
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.construction import after_pick, next_taps, with_turn
from magicgui.core.explain.program import with_guess
from magicgui.core.grid import Cell, blank_grid
from magicgui.core.listings import PROGRAMS
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.text import Message, tr
from magicgui.core.work.tabs import OPENING_ORDER, BuildWork, Variation
from magicgui.core.work.views import WHY, BuildView, Turn
from magicgui.gui.board.view import Board
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS
from magicgui.gui.slide.view import Slide
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.build import frames
from magicgui.gui.tabs.build.facts import Facts
from magicgui.gui.tabs.change_panel import ChangePanel

_COLOURINGS = [
    (Message("Numbers"), "numbers"),
    (Message("Colour map"), "colours"),
    (Message("Path"), "path"),
    (Message("Odd and even"), "parity"),
]


class BuildTab(Tab[BuildWork, BuildView]):
    def __init__(self, feedback: Feedback) -> None:
        super().__init__(BuildWork(OPENING_ORDER), BuildView(), feedback)
        self.steps: list[Step] = []
        self._report: Report | None = None
        self._zoom = True, False  # as the legend has it
        self._building, self._checking = feedback.job(self), feedback.job(self)
        self.board = Board(tr("Magic square"), Scene(blank_grid(OPENING_ORDER)))
        self.facts = Facts()
        self.arrange(Slide(self.board), self._make_side(), self.facts.answers, self._make_bar())
        self.order.valueChanged.connect(self._offer_methods)
        self.order.valueChanged.connect(self._offer_code)
        self.order.installEventFilter(self)
        self.method.activated.connect(self._build)
        self.colouring.activated.connect(lambda: self.look(colouring=self.colouring.currentData()))
        self._checking.stopped.connect(self.refresh)
        self.board.arranged.connect(self._follow_zoom, Qt.ConnectionType.QueuedConnection)
        self.board.picked.connect(self._pick)
        self.slide.line_picked.connect(self._guess)
        self.player.started.connect(lambda: self.show_view(replace(self.view, turn=None)))
        self.begin()

    def _make_side(self) -> QWidget:
        self.order = w.spinner(
            tr("Order"), tr("The side of the square"), 1, construct.MAX_BUILD_ORDER, OPENING_ORDER
        )
        self.build = w.button(
            tr("Build square"), tr("Fill the table (Enter)"), self._build, "primary"
        )
        self.method = w.chooser(tr("Method"), tr("The methods that fit this order"))
        self._choices = w.column(
            w.row(w.named(tr("&Order"), self.order), self.order, self.build),
            w.row(w.named(tr("&Method"), self.method), self.method),
        )
        self._choice = w.group(self._choices)
        self._side_top = w.column(self._choice)
        self.turn = w.toggle(tr("Your turn"), tr("A pupil clicks the cells"), self._toggle_turn)
        self.colouring = w.chooser(tr("View"), tr("How the cells are shown"), _COLOURINGS)
        tip = tr("A different magic square of this order")
        self._another = w.button(tr("Another"), tip, partial(self._transform, "another"))
        self.changer = ChangePanel(self._transform, self._another)
        self.why = w.toggle(tr("Why it works"), "", self._toggle_why)
        last = w.row(self.changer.toggle, self.why, equal=True)
        show = w.row(w.named(tr("&Show"), self.colouring), self.colouring)
        return w.side_panel(
            self._side_top, self.facts, w.STRETCH, self.turn, show, self.changer, last
        )

    def _make_bar(self) -> QBoxLayout:
        bugs = w.button(tr("Spot the bug"), tr("Run a listing with one wrong line"), None, "menu")
        bugs.setMenu(menu := QMenu(bugs))
        for number, key in enumerate(EXPLANATIONS, 1):  # A name would give the answer away.
            menu.addAction(tr("Bug {number}", number=number), partial(self._hunt, key))
        show = w.button(tr("Show the fault"), tr("Mark the wrong line"), self._show_fault)
        leave = w.button(tr("Done"), tr("Go back to the right listing"), partial(self._hunt, ""))
        self._hunting = w.group(w.row(show, leave))
        self._bar_start = w.row(self._hunting)
        return w.row(self._bar_start, w.STRETCH, bugs)

    def _offer_methods(self) -> None:
        chosen = self.method.currentData()
        self.method.clear()
        for method in construct.methods_for(self.order.value()):
            self.method.addItem(str(method.name), method.key)
        self.method.setCurrentIndex(max(self.method.findData(chosen), 0))
        self.method.setEnabled(self.method.count() > 0)

    def _offer_code(self) -> None:
        if self._unbuilt:  # Code would then build by the method that is chosen.
            self.player.follow(self.explanation, self.view, self.offers_steps, self.offers_code)

    def _build(self) -> None:
        self.order.interpretText()
        order, method = self.order.value(), self.method.currentData()
        self.board.setFocus()
        quick = order**2 <= QUICK_CELLS
        self._building.run(
            lambda _: BuildWork.built(order, method), self.change, tr("Building"), quick=quick
        )

    def _transform(self, how: Variation) -> None:
        # The first "another" of order 4 derives all 7,040 squares.
        quick = how in ("turn", "flip") or (self.work.order**2 <= QUICK_CELLS and how != "another")
        self._building.run(
            partial(self.work.transformed, how), self.change, tr("Working"), quick=quick
        )

    def show_work(self) -> None:
        work, n, self._report = self.work, self.work.order, None
        self.order.setValue(n)
        self._offer_methods()
        self.method.setCurrentIndex(max(self.method.findData(work.method), 0))
        self.steps = frames.steps_of(work)
        self.board.clearSelection()
        self._checking.cancel()
        if work.square is not None and n * n <= QUICK_CELLS:
            self._report = examine(work.square)
        elif work.square is not None:
            self._checking.run(partial(examine, work.square, None), self._checked, tr("Checking"))

    def _checked(self, report: Report) -> None:
        self._report = report
        self.refresh()

    def _follow_zoom(self) -> None:
        if (zoom := (self.board.places.legible, self.board.places.cell < 2)) != self._zoom:
            self._zoom = zoom
            self.refresh()

    @property
    def _bug(self) -> str:
        return self.view.bug if self.view.code else ""

    def explain(self) -> Explanation:
        work, view = self.work, self.view
        rest = frames.at_rest(work, self._report, view.colouring, self.board.places, self.for_class)
        is_plain = work.origin == "method" and view.colouring == "numbers"
        if self.lesson_history and self.steps and is_plain:
            finished = Message(
                "The class will see it finished, unless you choose “Build it in class”."
            )
            rest = replace(rest, sentence=finished)
        return frames.explain(work, view, rest, self.steps, self.results)

    def with_pupil(self, frame: Frame) -> Frame:
        if self._bug and self.view.guess is not None:
            return with_guess(frame, self.view.guess)
        return with_turn(frame, self.steps, self.view)

    def show_controls(self) -> None:
        work, view, scene = self.work, self.view, self.frame.scene
        home = self._bar_start if self.is_wide else self._side_top
        if home.indexOf(self._choice) < 0:
            home.insertWidget(0, self._choice)
            ways = QBoxLayout.Direction
            self._choices.setDirection(ways.LeftToRight if self.is_wide else ways.TopToBottom)
        self._choice.setVisible(not self._bug)
        self._hunting.setVisible(bool(self._bug))
        self.turn.setVisible(any(step.nudge for step in self.steps))
        self.turn.setEnabled(not view.topic)
        self.turn.setChecked(self._pupils_turn)
        self.colouring.setCurrentIndex(self.colouring.findData(view.colouring))
        self.why.setChecked(view.topic == WHY)
        for part in (self.changer, self.changer.toggle, self.why):
            part.setEnabled(work.square is not None)
        self._another.setEnabled(work.order > 1)
        in_use = scene.step if scene else None
        if view.turn and view.turn.missed:
            in_use = self.steps[view.step or 0]
        self.facts.show_answers(work, self._report, self._checking.busy)
        self.facts.show_rules(work, in_use.rule if in_use else None)

    @property
    def offers_steps(self) -> bool:
        return self.explanation.count > 0

    @property
    def offers_code(self) -> bool:
        method = self.method.currentData() if self._unbuilt else self.work.method
        return bool(self._bug) or (method in PROGRAMS and not self.view.topic)

    @property
    def manual_page(self) -> str:
        if self.frame.code:
            return "teaching-code"
        return "mathematics" if self.view.topic else "classroom"

    @property
    def _unbuilt(self) -> bool:
        return self.work.square is None and self.work.order != 2

    @property
    def has_grid(self) -> bool:
        return self.work.square is not None

    def move_to(self, view: BuildView) -> None:
        work = self.work
        if view.code != self.view.code:
            view = view.for_new_work() if view.bug else replace(view, turn=None)
        if self.for_class and self.view.step is None and view.step == 1:
            view = view.at(0)  # The class can then guess where the first number goes.
        if self._unbuilt:
            self.view = view
            self._build()
        elif work.origin != "method" and (
            view.topic or (view.step is not None and not (view.hidden or view.bug))
        ):
            self.history.push(BuildWork.built(work.order, work.method))  # where the steps lead
            self.show_work()
            self.changed.emit()
        super().move_to(view)
        if (scene := self.frame.scene) and scene.step and scene.step.writes:
            self.board.bring_into_view(scene.step.writes[0].corner, border=2)

    @property
    def _pupils_turn(self) -> bool:
        return bool(next_taps(self.steps, self.view))

    def _toggle_turn(self, on: bool) -> None:
        """The steps that only prepare, such as counting, are done for the pupil."""
        first = next(index for index, step in enumerate(self.steps) if step.taps)
        done = self.view.step or 0
        view = self.view.at(done if first < done < len(self.steps) else first)
        self.player.pause()
        self.move_to(replace(view, turn=Turn()) if on else replace(self.view, turn=None))

    def _toggle_why(self, on: bool) -> None:
        self.player.pause()
        self.board.setFocus()
        view = self.view.for_new_work()
        self.move_to(replace(view.at(0), topic=WHY) if on else view)

    def _pick(self, cell: Cell) -> None:
        if self._pupils_turn:
            self.show_view(after_pick(self.steps, self.view, cell))

    def _hunt(self, bug: str) -> None:
        self.board.setFocus()
        self.look(bug=bug, step=0 if bug else None, line=None, guess=None)

    def _show_fault(self) -> None:
        self.player.go(self.explanation.last)

    def _guess(self, mark: str) -> None:
        answer = self.explanation.frame(self.explanation.last).code if self._bug else None
        if answer and mark == answer.fault:
            self.look(step=self.explanation.last, line=None, guess=mark)
        elif answer and self.midway:
            self.look(guess=mark)

    def arrows_step(self) -> bool:
        """Here they step whenever a construction is under way."""
        return not self._pupils_turn and (self.midway or super().arrows_step())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        on_board = watched is self.board
        vertical = w.plain_key(event) in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if on_board and event.text().isdigit() and self.order.isVisible():
            self.order.setFocus()
            self.order.selectAll()
            QApplication.sendEvent(self.order, event)
        elif on_board and self._bug and self.view.step == self.explanation.count and vertical:
            self.slide.views["code"].setFocus()  # to choose a line, not to step to the answer
        elif w.plain_key(event) in w.ENTER_KEYS and not (on_board and self._pupils_turn):
            if self.order.isVisible():
                self._build()
        elif w.plain_key(event) == Qt.Key.Key_Space and self.steps and not self._pupils_turn:
            self.player.toggle()
        else:
            return watched is not self.order and super().eventFilter(watched, event)
        return True

    def can_move_in_history(self, by: int) -> bool:
        return by < 0 if self._pupils_turn else super().can_move_in_history(by)

    def move_in_history(self, by: int) -> None:
        if self._pupils_turn:
            self.move_to(self.view.at(max((self.view.step or 0) + by, 0)))
        else:
            self._building.cancel()
            super().move_in_history(by)
