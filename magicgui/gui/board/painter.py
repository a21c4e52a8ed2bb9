"""Paint a scene: on the screen, in a picture or on paper."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicgui.core.exact import Maths, pretty
from magicgui.core.explain.scene import MAX_PATH_ORDER, Scene
from magicgui.core.grid import Grid
from magicgui.gui.board import ink, maths, moves
from magicgui.gui.board.cards import paint_placed_cards
from magicgui.gui.board.layout import Layout, fitting_cell, font_size, stacked_font_size
from magicgui.gui.board.shading import paint_shading
from magicgui.gui.board.totals import paint_margins
from magicgui.gui.kit.theme import Colours


def paint_whole(painter: QPainter, scene: Scene, room: QRectF, colours: Colours) -> None:
    paint(painter, scene, Layout.of(scene, room, fitting_cell(scene, room.size())), colours)


def paint(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_margins(painter, scene, layout, colours)
    # Rules are sharp on whole pixels; once scaled, only smoothing keeps them of one weight.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, painter.transform().isScaling())
    painter.setClipRect(layout.area)
    dark = None
    if scene.colouring in ("colours", "parity") or not (
        layout.legible or scene.colouring == "path"
    ):
        dark = paint_shading(painter, scene, layout, colours)
    else:
        painter.fillRect(layout.area, QColor(colours.cell))
    _paint_marks(painter, scene, layout, colours, filled=dark is None)
    if layout.legible:
        _paint_rules(painter, layout, colours)
    _paint_frame(painter, layout, colours)

    painter.setClipRect(layout.area)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if scene.colouring == "path" and scene.order <= MAX_PATH_ORDER:
        moves.paint_path(painter, scene, layout, colours)
    moves.paint_bands(painter, scene.bands, layout)
    moves.paint_links(painter, scene.links, layout, colours)
    if scene.step:
        if scene.step.block_size:
            moves.paint_blocks(painter, scene.step, layout, colours)
            moves.paint_letters(painter, scene.grid, scene.step, layout, colours)
        top, right, bottom, left = (cells * layout.cell for cells in scene.ghost_room)
        painter.setClipRect(layout.area.adjusted(-left, -top, right, bottom))
        moves.paint_arrows(painter, scene.step, layout, colours)
        painter.setClipRect(layout.area)
    if layout.legible:
        _paint_repeats(painter, scene, layout, colours)
        _paint_numbers(painter, scene, layout, colours, dark)
        _paint_notes(painter, scene, layout, colours)
        paint_placed_cards(painter, scene, layout, colours)
    painter.restore()


def _paint_frame(painter: QPainter, layout: Layout, colours: Colours) -> None:
    """A heavy line on the grid's true edges only, so that a scrolled grid looks cut off."""
    edge = max(2 * layout.rule_width, round(min(layout.cell / 40, 3)))
    last = layout.order - 1
    painter.setClipRect(ink.inset(layout.area, -edge))
    whole = layout.rect((0, 0), (last, last)) & ink.inset(layout.area, -10)
    ink.outline(painter, ink.inset(whole, -edge), colours.ink, edge)


def _paint_rules(painter: QPainter, layout: Layout, colours: Colours) -> None:
    (rows, columns), area, side = layout.visible(), layout.area, layout.cell
    x, y = layout.origin.x(), layout.origin.y()
    painter.setPen(ink.pen(colours.rule, layout.rule_width))
    painter.drawLines(
        [QLineF(area.left(), y + r * side, area.right(), y + r * side) for r in rows[1:]]
        + [QLineF(x + c * side, area.top(), x + c * side, area.bottom()) for c in columns[1:]]
    )


def _paint_marks(
    painter: QPainter, scene: Scene, layout: Layout, colours: Colours, filled: bool
) -> None:
    """Each mark has a shape or a weight as well as a tint."""
    rows, columns = layout.visible()
    width = min(max(1.5, layout.cell / 28), 4)

    def mark(rects: Iterable[QRectF], tint: str, edge: str = "", dashed: bool = False) -> None:
        fill = QColor(tint)
        for rect in rects:
            if filled:
                painter.fillRect(rect, fill)
            if edge:
                ink.outline(painter, rect, edge, 1 if edge == colours.ink else width, dashed)

    if step := scene.step:
        if step.marked:
            cells = ((r, c) for r in rows for c in columns if step.marked((r, c)))
            tiles = [ink.inset(layout.rect(cell), round(0.08 * layout.cell)) for cell in cells]
            mark(tiles, colours.lit)
            painter.setPen(ink.pen(colours.muted, 0))
            painter.setBrush(ink.NO_BRUSH)
            painter.drawRects(tiles)
        for (top, left), numbers in step.writes:
            last = top + len(numbers) - 1, left + len(numbers[0]) - 1
            mark([layout.rect((top, left), last)], colours.accent_tint, colours.accent)
        if step.blocked:
            mark([layout.rect(step.blocked)], colours.bad_tint)
    mark(map(layout.rect, scene.locked), colours.shade)
    light = 0.83 if QColor(colours.cell).lightnessF() > 0.5 else 0.27
    for cell, hue in scene.tints.items():
        mark([layout.rect(cell)], QColor.fromHslF((0.6 + hue) % 1, 0.7, light).name())
    looks = {
        "changed": (colours.accent_tint, "", False),
        "lit": (colours.lit, colours.ink, False),
        "fault": (colours.bad_tint, colours.bad, True),
    }
    for cell, kind in scene.marks.items():
        if cell[0] in rows and cell[1] in columns:
            mark([layout.rect(cell)], *looks[kind])


def _paint_repeats(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    if not (scene.ring_repeats and scene.report and scene.report.repeated is not None):
        return
    rows, columns = layout.visible()
    # Many small rings are drawn as hairlines, which keeps a repaint short.
    painter.setPen(ink.pen(colours.bad, layout.cell / 45 if layout.cell > 60 else 0))
    painter.setBrush(ink.NO_BRUSH)
    for r, c in np.argwhere(scene.report.repeated[rows[0] : rows.stop, columns[0] : columns.stop]):
        painter.drawEllipse(ink.inset(layout.rect((rows[r], columns[c])), 0.06 * layout.cell))


def _paint_numbers(
    painter: QPainter, scene: Scene, layout: Layout, colours: Colours, dark: Grid | None
) -> None:
    (rows, columns), side = layout.visible(), layout.cell
    stacked = stacked_font_size(scene, side)
    size = stacked or font_size(scene, side)
    if scene.links or (scene.colouring == "path" and scene.order <= 12):
        size *= 0.6  # to sit inside the beads
    elif scene.notes:
        size = min(size, 0.44 * side)
    block = scene.grid[rows[0] : rows.stop, columns[0] : columns.stop]
    first = layout.rect((rows[0], columns[0])).center()
    x, y, longest = first.x(), first.y(), scene.stacked_digits if stacked else scene.digits
    heavy = scene.locked | scene.bold
    special = heavy | scene.notes.keys() | scene.cards.keys()
    digits = ink.Digits(painter, size, bold=False)
    # One pen at a time, since changing it costs as much as drawing a number.
    everywhere = np.ones(block.shape, dtype=bool)
    pens = {colours.ink: everywhere} if dark is None else {"#ffffff": dark, "#000000": ~dark}
    for tone, chosen in pens.items():
        painter.setPen(QColor(tone))
        down, across = (indices.tolist() for indices in np.nonzero(chosen))
        for i, j, value in zip(down, across, block[chosen].tolist(), strict=True):
            text = str(value)
            if (
                text.isdigit()
                and len(text) <= longest
                and not (special and (rows[i], columns[j]) in special)
            ):
                digits.write(x + j * side, y + i * side, text)
            elif value is not None and (cell := (rows[i], columns[j])) not in scene.cards:
                rect = layout.rect(cell).translated(0, -0.11 * side * (cell in scene.notes))
                maths.write(
                    painter, rect, pretty(value), size, cell in heavy, stacked=bool(stacked)
                )
                painter.setFont(digits.font)


def _paint_notes(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    side = layout.cell
    stacked = stacked_font_size(scene, side)
    size = min(
        stacked or font_size(scene, side),
        (0.26 if scene.bands and not scene.notes else 0.46) * side,
    )
    for cell, text in scene.texts.items():
        is_typo = scene.marks.get(cell) == "fault"
        painter.setPen(QColor(colours.bad if is_typo else colours.ink))
        rect = layout.rect(cell).translated(0, -0.11 * side * (cell in scene.notes))
        (ink.write if is_typo else maths.write)(painter, rect, text, size)
    small = max(0.23 * side, 9, min(scene.least_text, 0.34 * side))
    for cell, note in scene.notes.items():
        if cell in scene.cards:
            continue
        painter.setPen(QColor(colours.bad if scene.marks.get(cell) == "fault" else colours.accent))
        strip = layout.rect(cell).adjusted(0.04 * side, 0.64 * side, -0.04 * side, -0.04 * side)
        (maths.write if isinstance(note, Maths) else ink.write)(painter, strip, note, small, True)
