"""A frame as markup: its words as text, and each of its other parts as a described picture."""

from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from magicgui.core.exact import pretty
from magicgui.core.explain import Frame, Scene
from magicgui.core.explain.figures import Cards, Code, Working
from magicgui.core.grid import Line, lines
from magicgui.core.text import Series, joined_sentences, tr
from magicgui.gui.board.layout import extent, fitting_cell
from magicgui.gui.export.recorder import Recorder
from magicgui.gui.export.web.drawing import SVG, sides, view_box
from magicgui.gui.export.web.page import Shared
from magicgui.gui.export.web.words import html_of, maths_html
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.slide.figures import card_rects, described
from magicgui.gui.slide.layout import PAGE, Part, Text, on_page
from magicgui.gui.slide.painter import paint_part

# As a phone stacks them and a screen reader says them. The others follow, and then the sentence.
_FIRST = ("question", "title 0", "grid", "title 1", "second", "variables", "below-title")
_MAX_SPOKEN_ORDER = 10
_RUN = 12  # elements that are shared as one, since few change from frame to frame


def frame_markup(frame: Frame, shared: Shared) -> list[int]:
    """For each part, an index into `shared`."""
    parts = on_page(frame)
    names = dict.fromkeys([*_FIRST, *sorted(parts, key=lambda name: name == "sentence")])
    return [
        shared(_markup(name, parts[name], shared, frame.words_alone))
        for name in names
        if name in parts
    ]


def _markup(name: str, part: Part, shared: Shared, words_alone: bool) -> str | list[int]:
    rect, content = QRectF(part.rect), part.content
    if isinstance(content, Text):
        tag = "h2" if name == "question" else "p"
        is_pinned = name == "sentence" and not words_alone
        looks = ["part", content.tone, "bold" * content.bold, "sentence" * is_pinned]
        opening = f"{tag} class='{' '.join(filter(None, looks))}' dir=auto"
        style = f"{_place(rect)};--size:{content.size}"
        return f"<{opening} style='{style}'><span>{html_of(content.marked)}</span></{tag}>"
    if isinstance(content, Cards):
        return _cards(rect, content)
    page = Recorder(PAGE, SVG)
    with QPainter(page) as painter:
        paint_part(painter, part, LIGHT)
    if isinstance(content, Scene):  # A phone has no room for empty margins.
        rect.setSize(extent(content, fitting_cell(content, rect.size())).boundedTo(rect.size()))
        rect.moveCenter(part.rect.center())
    else:
        rect.setBottom(min(max(page.lowest, rect.top()) + 4, rect.bottom()))
    label = escape(_spoken(part))
    role = f"role=img aria-label='{label}'" if label else "aria-hidden=true"  # not translated
    look = {Scene: " grid", Working: " working", Code: " listing"}.get(type(content), "")
    opening = f"<svg class='part{look}' {view_box(rect)} "  # not translated
    drawn = list(map(shared, page.lines))
    runs = (drawn[start : start + _RUN] for start in range(0, len(drawn), _RUN))
    return list(map(shared, [opening, f"style='{_place(rect)}' {role}>", *runs, "</svg>"]))


def _cards(rect: QRectF, cards: Cards) -> str:
    """As text, which a phone can set in a row."""
    side = round(max((each.width() for each in card_rects(rect, len(cards.numbers))), default=0))
    numbers = list(map(pretty, cards.numbers))
    digits = max((len(part) for number in numbers for part in number.split("/")), default=1)
    listed = "".join(
        f"<li class={look}><span>{maths_html(number)}</span>"  # not translated
        for number, look in zip(numbers, cards.looks, strict=True)
    )
    style = f"{_place(rect)};--size:{side};--digits:{digits}"
    return f"<ul class='part cards' style='{style}'>{listed}</ul>"  # not translated


def _place(rect: QRectF) -> str:
    return ";".join(f"--{name}:{value}" for name, value in sides(rect).items())


def _spoken(part: Part) -> str:
    content = part.content
    if isinstance(content, Scene):
        return _spoken_grid(content)
    if isinstance(content, Working):
        return "\n".join(content.so_far.splitlines()[-6:])
    if isinstance(content, Code):
        shown = content.listing.lines
        return "\n".join(line.text for line in [shown[at] for at in content.lit] or shown)
    assert not isinstance(content, Text)
    return described(content)


def _spoken_grid(scene: Scene) -> str:
    def row(line: Line) -> str:
        cells = Series(scene.text(cell) or tr("blank") for cell in line.cells(scene.order))
        return tr("{line:capital}: {numbers}.", line=line.name, numbers=cells)

    name = tr("{order}×{order} square", order=scene.order)
    rows = lines(scene.order)[: scene.order] if scene.order <= _MAX_SPOKEN_ORDER else []
    return joined_sentences(map(row, rows)) or name
