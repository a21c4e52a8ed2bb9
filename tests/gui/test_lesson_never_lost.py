"""Whatever a teacher does, each change is in the file, is offered back, or was let go by them.

The judge is a list of slides kept here, and files read as plain JSON.
"""

import json
from itertools import count
from typing import NamedTuple

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run_machine
from PySide6.QtWidgets import QFileDialog, QMessageBox

from magicgui.core.language import ENGLISH
from magicgui.core.text import tr
from magicgui.gui.kit.language import use_language
from tests.gui.lessons import ask, new_slide
from tests.gui.user import User

ANSWERS = st.sampled_from(["Save", "Discard", "Cancel"])
PLACES = st.integers(0, 5)


class Slide(NamedTuple):
    corner: int | None  # of its grid
    question: str = ""
    notes: str = ""
    hidden: bool = False


def in_file(path):
    return [
        Slide(each["work"]["grid"][0][0], each["caption"], each["notes"], bool(each["view"]))
        for each in json.loads(path.read_text())["slides"]
    ]


def write_lesson(path, corner):
    work = {"order": 2, "typos": [], "grid": [[corner, 2], [3, 4]]}
    slide = {"tab": "check", "caption": "", "notes": "", "view": {}, "work": work}
    path.write_text(json.dumps({"format": "magic-squares-lesson", "version": 3, "slides": [slide]}))


def when_open(test=lambda self: True):
    return precondition(lambda self: self.slides and test(self))


class Teacher(RuleBasedStateMachine):
    def __init__(self, folder):
        super().__init__()
        use_language(ENGLISH)
        self.folder, self.fresh = folder, count(100)
        self.files = {folder / f"{n}.magic": [Slide(n)] for n in (1, 2)}
        for path, (slide,) in self.files.items():
            write_lesson(path, slide.corner)
        self.start()
        self.user.open(path)
        self.begin(path)

    def start(self):
        self.user = User(self.folder / "state")
        self.user.window.autosave.delay.setInterval(5)

    def teardown(self):
        self.user.crash()

    def begin(self, path, slides=None):
        self.path, self.index = path, 0
        self.slides = list(slides or self.files.get(path, []))
        self.earlier = [list(self.slides)]

    @property
    def unsaved(self):
        return self.slides and self.slides != self.files.get(self.path)

    def edit(self, **changes):
        self.slides[self.index] = self.slides[self.index]._replace(**changes)

    def insert(self, slide):
        self.index += 1
        self.slides.insert(self.index, slide)

    def finish_saving(self):
        if self.path is None:
            assert isinstance(self.user.front, QFileDialog)
            self.path = self.folder / f"{next(self.fresh)}.magic"
            self.user.name_file(self.path)
        self.user.wait()
        self.files[self.path] = list(self.slides)

    def goes_on(self, answer):
        """Nothing unsaved may go without a question."""
        self.user.wait()
        is_asking = isinstance(self.user.front, QMessageBox)
        assert is_asking or not self.unsaved
        if is_asking:
            self.user.answer(answer)
            if answer == "Save":
                self.finish_saving()
        self.user.wait()
        return not (is_asking and answer == "Cancel")

    @precondition(lambda self: not self.slides)
    @rule()
    def begin_a_lesson(self):
        self.user.press("Ctrl+3")
        self.user.paste(f"{(corner := next(self.fresh))} 2 3 / 4 5 6 / 7 8 9")
        if self.user.tab.is_hiding:
            self.user.press("Ctrl+T")
        self.user.press("Ctrl+L")
        self.begin(None, [Slide(corner)])

    @when_open()
    @rule(ending=st.sampled_from(["", "\n"]))
    def type_in_a_cell(self, ending):
        self.user.tab.board.release_cell()
        self.user.click_cell(1, 1)
        self.user.tab.board.setFocus()
        self.user.type(f"{(corner := next(self.fresh))}{ending}")
        self.edit(corner=corner)

    @when_open()
    @rule()
    def type_a_question(self):
        ask(self.user, question := f"Q{next(self.fresh)}")
        self.edit(question=question)

    @when_open()
    @rule()
    def type_notes(self):
        self.user.find(tr("Notes")).setFocus()
        self.user.press("Ctrl+A")
        self.user.type(notes := f"N{next(self.fresh)}")
        self.edit(notes=notes)

    @when_open()
    @rule()
    def hide_or_reveal(self):
        self.user.press("Ctrl+T")
        self.edit(hidden=not self.slides[self.index].hidden)

    @when_open()
    @rule(duplicate=st.booleans())
    def add(self, duplicate):
        self.user.press("Ctrl+D") if duplicate else new_slide(self.user, "Check")
        self.insert(self.slides[self.index] if duplicate else Slide(None))

    @when_open(lambda self: len(self.slides) > 1)
    @rule()
    def remove(self):
        self.user.click(tr("Remove"))
        del self.slides[self.index]
        self.index = min(self.index, len(self.slides) - 1)

    @when_open(lambda self: self.index > 0)
    @rule()
    def move_earlier(self):
        self.user.press("Ctrl+Shift+PgUp")
        self.index -= 1
        self.slides.insert(self.index, self.slides.pop(self.index + 1))

    @when_open()
    @rule(place=PLACES)
    def select(self, place):
        self.index = place % len(self.slides)
        self.user.click_slide(self.index + 1)

    @when_open()
    @rule(redo=st.booleans())
    def undo(self, redo):
        slides = self.user.window.slides
        if slides.can_move(-1):
            self.user.press("Ctrl+Z", *["Ctrl+Y"] * redo)
            self.index = slides.index
            if not redo:
                self.slides = self.in_window()
                assert self.slides in self.earlier

    @when_open(lambda self: self.slides[self.index].corner is not None)
    @rule(key=st.sampled_from("124"))
    def look_at_another_tab(self, key):
        self.user.press(f"Ctrl+{key}", "Ctrl+3")

    @when_open()
    @rule()
    def teach(self):
        self.user.press("Shift+F5", "Ctrl+T")
        self.user.click_cell(1, 1)
        self.user.type("7\n")
        self.user.press("F5")

    @when_open()
    @rule()
    def save(self):
        self.user.press("Ctrl+S")
        self.finish_saving()

    @rule(place=PLACES, answer=ANSWERS)
    def open(self, place, answer):
        self.user.open(path := list(self.files)[place % len(self.files)])
        if self.goes_on(answer):
            self.begin(path)

    @rule(answer=ANSWERS)
    def quit(self, answer):
        self.user.press("Ctrl+Q")
        if self.goes_on(answer):
            self.user.wait(self.user.window.isHidden)
            self.user.crash()
            self.start()
            self.begin(None)

    @rule(language=st.sampled_from(["English", "Español"]))
    def change_language(self, language):
        self.user.choose_language(language)

    @rule(place=st.none() | PLACES, answer=ANSWERS)
    def crash(self, place, answer):
        """With a `place`, the next start is a double click on that file."""
        is_kept = self.user.window.isWindowModified()
        assert is_kept or not self.unsaved
        self.user.crash()
        self.start()
        self.begin(*((self.path, self.slides) if is_kept else (None,)))
        if place is not None:
            self.user.window.files.open(path := list(self.files)[place % len(self.files)])
            if self.goes_on(answer):
                self.begin(path)

    def in_window(self):
        return [
            Slide(each.work.draft.grid.item(0), each.caption, each.notes, each.view.hidden)
            for each in self.user.window.slides.lesson.slides
        ]

    @invariant()
    def nothing_is_lost(self):
        user = self.user
        user.wait()
        self.earlier.append(list(self.slides))
        assert self.in_window() == self.slides
        assert {path: in_file(path) for path in self.files} == self.files
        if self.slides:
            corner, question, notes, hidden = self.slides[self.index]
            assert user.cells()[0][0] == ("" if corner is None else corner)
            assert (user.find(tr("Notes")).toPlainText(), user.tab.frame.hidden) == (notes, hidden)
            assert question in (user.question, "")


def test_no_change_is_lost(prepared, tmp_path_factory):
    run_machine(
        lambda: Teacher(tmp_path_factory.mktemp("teacher")),
        # Shrinking a failure would take more windows than the time limit allows.
        settings=settings(max_examples=12, stateful_step_count=30, phases=[Phase.generate]),
    )
