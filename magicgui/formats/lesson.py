"""Lesson files: one JSON file of slides. docs/lessons.md has the format."""

import json
from pathlib import Path
from typing import Any

from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.text import Message, tr
from magicgui.core.work.lesson import MAX_CAPTION, Lesson, LessonSlide, require_within_lesson_limits
from magicgui.core.work.tabs import suits
from magicgui.formats.atomic import replacing
from magicgui.formats.stored import checking, require, value, version_of
from magicgui.formats.view_json import view_from_json, view_from_version_1, view_to_json
from magicgui.formats.work_json import work_from_json, work_to_json

VERSION = 2
LESSON_SUFFIX = ".magic"
MAX_LESSON_BYTES = 20 * 1024**2

_FORMAT = "magic-squares-lesson"


def save_lesson(lesson: Lesson, path: Path, progress: Progress = unwatched) -> None:
    slides = []
    for index, slide in enumerate(lesson.slides):
        progress(index / len(lesson.slides))
        head, rows = work_to_json(slide.work)
        kept = {"tab": slide.tab, "caption": slide.caption, "view": view_to_json(slide.view)}
        slides.append(json.dumps(kept | {"work": head | {"grid": list(rows)}}))
    facts = {"format": _FORMAT, "version": VERSION, "single": lesson.single}
    if lesson.worksheet:
        from magicgui.formats.sheet_json import sheet_to_json

        facts["worksheet"] = sheet_to_json(lesson.worksheet)
    top = json.dumps(facts)
    data = (top[:-1] + ', "slides": [\n' + ",\n".join(slides) + "\n]}\n").encode()  # a slide a line
    _require_small(data, path)
    with replacing(path) as file:
        file.write(data)


def load_lesson(path: Path, progress: Progress = unwatched) -> Lesson:
    from magicgui.formats.read.file import file_bytes

    data, name = file_bytes(path), quoted(path.name)
    _require_small(data, path)
    with checking(Message("{name} is damaged, or is not a lesson.", name=name)):
        top = json.loads(data)
        require(value(top, "format", str) == _FORMAT, "format")
        version = version_of(top, VERSION, name)
        require(saved := value(top, "slides", list), "slides")
    slides: list[LessonSlide] = []
    require_within_lesson_limits([0] * len(saved))
    for number, slide in enumerate(saved, 1):
        damaged = Message("{name} is damaged, at slide {number}.", name=name, number=number)
        with checking(damaged):
            slides.append(_slide(slide, version, lambda _: progress(len(slides) / len(saved))))
    sheet = None
    if top.get("worksheet") is not None:
        from magicgui.formats.sheet_json import sheet_from_json

        sheet = sheet_from_json(top["worksheet"], progress)
    return Lesson(tuple(slides), sheet, top.get("single") is True and len(slides) == 1)


def _slide(saved: dict[str, Any], version: int, progress: Progress) -> LessonSlide:
    head, tab = value(saved, "work", dict), value(saved, "tab", str)
    require_within_lesson_limits([value(head, "order", int)])
    work = work_from_json(head, value(head, "grid", list, []), progress)
    require(suits(tab, work), "tab")
    require(len(caption := value(saved, "caption", str, "")) <= MAX_CAPTION, "caption")
    view = view_from_version_1(saved, work) if version == 1 else saved.get("view", {})
    return LessonSlide(tab, work, view_from_json(tab, view), caption)


def _require_small(data: bytes, path: Path) -> None:
    if len(data) > MAX_LESSON_BYTES:
        facts = {"name": quoted(path.name), "limit": MAX_LESSON_BYTES // 1024**2}
        raise InputError(tr("{name} is larger than the limit of {limit} MB for a lesson.", **facts))
