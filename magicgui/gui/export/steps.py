"""Frames as files, laid out as on a slide: a PDF with a page each, an animated GIF, or TikZ."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QPainter

from magicgui.core import construct
from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.explain import Frame, Scene
from magicgui.core.explain.construction import construction
from magicgui.core.text import tr
from magicgui.core.work.views import View
from magicgui.formats.atomic import replacing
from magicgui.gui.export.pages import Pages, save_pdf
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.slide.layout import PAGE, Part, on_page
from magicgui.gui.slide.painter import paint_part

MAX_EXPORT_ORDER = 15

_ORDER_ON_A_PAGE = 10  # A larger grid gets a larger page, so that its digits can be told apart.


def step_kinds() -> dict[str, str]:
    return {
        ".pdf": tr("PDF, a page a step"),
        ".gif": tr("Animated GIF"),
        ".tex": tr("LaTeX (TikZ)"),
    }


def check_export_order(order: int) -> None:
    if order > MAX_EXPORT_ORDER:
        raise InputError(
            tr(
                "Steps can be exported up to order {limit}, and this square has order {order}.",
                limit=MAX_EXPORT_ORDER,
                order=order,
            )
        )


def construction_frames(order: int, method: str | None = None) -> list[Frame]:
    """One for each step."""
    check_export_order(order)
    steps = list(construct.steps(order, method=method))
    rest = Frame(construct.choose(order, method).name, Scene(construct.build(order, method=method)))
    told = construction(rest, steps)
    return [told.frame(done).shown(View(), on_slide=True) for done in range(1, len(steps) + 1)]


def save_steps(
    frames: Sequence[Frame], path: Path, suffix: str, progress: Progress = unwatched
) -> None:
    """Always in the light colours, for paper and for the usual white slide."""
    order = frames[0].scene.order if frames[0].scene else 0
    size = PAGE * max(1, order / _ORDER_ON_A_PAGE)

    def parts(index: int) -> list[Part]:
        return list(on_page(frames[index], size).values())

    def paint_page(painter: QPainter, index: int) -> None:
        for part in parts(index):
            paint_part(painter, part, LIGHT)

    pages = Pages(frames[0].say(frames[0].question), size, paint_page, len(frames))
    if suffix == ".pdf":
        save_pdf(pages, path, progress)
    elif suffix == ".gif":
        from magicgui.gui.export.steps_gif import save_gif

        save_gif(pages, path, LIGHT, progress)
    else:
        from magicgui.gui.export.steps_tikz import tikz_document

        document = tikz_document(parts, len(frames), size, progress)
        with replacing(path) as file:
            file.write(document.encode())
