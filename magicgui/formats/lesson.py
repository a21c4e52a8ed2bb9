"""Lesson files: one JSON file of slides. docs/reference.md has the format."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.text import Message, tr
from magicgui.core.work.lesson import (
    Lesson,
    LessonSlide,
    require_slide_count,
    require_slide_order,
    require_slide_work,
    within_limits,
)
from magicgui.core.work.tabs import GridWork, Solved, Work, suits
from magicgui.formats.atomic import SET_ASIDE, file_bytes, replacing
from magicgui.formats.stored import Record, checking, optional, require, value, version_of
from magicgui.formats.view_json import view_from_json, view_from_version_1, view_to_json
from magicgui.formats.work_json import work_from_json, work_to_json

VERSION = 3
LESSON_SUFFIX = ".magic"
MAX_LESSON_BYTES = 20 * 1024**2

_FORMAT = "magic-squares-lesson"
_SOLVING_SECONDS = 2


def save_lesson(lesson: Lesson, path: Path, progress: Progress = unwatched) -> None:
    slides = []
    for index, slide in enumerate(lesson.slides):
        progress(index / len(lesson.slides))
        slides.append(json.dumps(_slide_to_json(slide)))
    facts = {"format": _FORMAT, "version": VERSION, "single": lesson.single}
    if lesson.copy_of:
        facts["copy_of"] = lesson.copy_of
    if lesson.worksheet:
        from magicgui.formats.sheet_json import sheet_to_json

        facts["worksheet"] = sheet_to_json(lesson.worksheet)
    top = json.dumps(facts)
    data = (top[:-1] + ', "slides": [\n' + ",\n".join(slides) + "\n]}\n").encode()  # a slide a line
    _require_small(data, path)
    with replacing(path) as file:
        file.write(data)


def _slide_to_json(slide: LessonSlide) -> Record:
    work = slide.work
    saved: Record = {"tab": slide.tab, "caption": slide.caption, "notes": slide.notes}
    if isinstance(work, GridWork) and work.solved:
        asked = _work_to_json(GridWork(work.asked))
        saved["solved"] = {"position": work.solved.position, "asked": asked}
    return saved | {"view": view_to_json(slide.view), "work": _work_to_json(work)}


def _work_to_json(work: Work) -> Record:
    head, rows = work_to_json(work)
    return head | {"grid": list(rows)}


def load_lesson(path: Path, progress: Progress = unwatched) -> Lesson:

    data, name = file_bytes(path), quoted(path.name)
    _require_small(data, path)
    with checking(Message("{name} is damaged, or is not a lesson.", name=name)):
        # With a hook, a long parse lets the window have its turns.
        top = json.loads(data, object_hook=lambda record: record)
        require(value(top, "format", str) == _FORMAT, "format")
        version = version_of(top, VERSION, name)
        require(saved := value(top, "slides", list), "slides")
        copy_of = value(top, "copy_of", str, "")
    slides: list[LessonSlide] = []
    require_slide_count(len(saved))
    for number, slide in enumerate(saved, 1):
        damaged = Message("{name} is damaged, at slide {number}.", name=name, number=number)
        with checking(damaged):
            slides.append(_slide(slide, version, lambda _: progress(len(slides) / len(saved))))
    sheet = None
    if top.get("worksheet") is not None:
        from magicgui.formats.sheet_json import sheet_from_json

        sheet = sheet_from_json(top["worksheet"], progress)
    return Lesson(tuple(slides), sheet, top.get("single") is True and len(slides) == 1, copy_of)


def is_lesson_file(path: Path) -> bool:
    """Also one that was set aside."""
    return path.name.lower().partition(SET_ASIDE)[0].endswith(LESSON_SUFFIX)


def _slide(saved: Record, version: int, progress: Progress) -> LessonSlide:
    tab, work = value(saved, "tab", str), _work(value(saved, "work", dict), progress)
    require(suits(tab, work), "tab")
    if solved := optional(saved, "solved", dict):
        work = _solved_again(work, solved, progress)
    caption, notes = value(saved, "caption", str, ""), value(saved, "notes", str, "")
    view = view_from_version_1(saved, work) if version == 1 else saved.get("view", {})
    return within_limits(LessonSlide(tab, work, view_from_json(tab, view), caption, notes))


def _work(head: Record, progress: Progress) -> Work:
    require_slide_order(value(head, "order", int))  # before any square is built
    work = work_from_json(head, value(head, "grid", list, []), progress)
    require_slide_work(work)
    return work


def _solved_again(work: Work, saved: Record, progress: Progress) -> GridWork:
    """The slide keeps its question too. If that is slow to solve, it opens unsolved."""
    from magicgui.core.solve import answer

    asked, position = _work(value(saved, "asked", dict), progress), value(saved, "position", int)
    require(type(work) is type(asked) is GridWork and work.order == asked.order, "solved")
    require(position >= 0, "position")
    assert isinstance(work, GridWork)
    assert isinstance(asked, GridWork)
    solution = None
    with suppress(InputError):  # Its letters may have been typed in another language.
        solution = answer(work.question(asked.draft), progress, _SOLVING_SECONDS)
    if not solution or solution.solutions == "unknown":
        return replace(work, draft=asked.draft)
    draft = asked.draft if solution.square is None else work.draft
    return replace(work, draft=draft, solved=Solved(asked.draft, solution, position))


def _require_small(data: bytes, path: Path) -> None:
    if len(data) > MAX_LESSON_BYTES:
        facts = {"name": quoted(path.name), "limit": MAX_LESSON_BYTES // 1024**2}
        raise InputError(tr("{name} is larger than the limit of {limit} MB for a lesson.", **facts))
