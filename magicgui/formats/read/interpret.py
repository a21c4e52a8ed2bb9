"""From a box in a table to a reading: its numbers, its rules, and what it leaves out."""

import re
from dataclasses import replace

from magicgui.core.errors import Progress, quoted
from magicgui.core.grid import in_cell
from magicgui.core.text import Message, Words, tr
from magicgui.formats.read.convert import decimal_points, to_grid
from magicgui.formats.read.edges import with_blank_edges
from magicgui.formats.read.reading import Choice, Reading, pieces_around
from magicgui.formats.read.rules import with_rules
from magicgui.formats.read.shape import flat_order, folded, require_shape, transposed
from magicgui.formats.read.table import DRAWN, Box


def interpret(box: Box, around: range, progress: Progress, *, fold: bool = True) -> Reading:
    """The box as a grid. What the rows `around` it hold besides is a rule, or is set aside."""
    rows, remarks = box.texts(), list[Words]()
    if fold and len(box.rows) * len(box.columns) == flat_order(box) == 3:
        rows = ["\t".join(digits) for digits in "\t".join(rows).split("\t")]
        remarks.append(Message("Each digit was taken for a cell."))
    elif fold and flat_order(box):
        rows = folded(rows)
    require_shape(rows, any_shape=True)
    if all(re.match(r"(?i)col(?:umn)? ?\d", box.table.rows[r].label) for r in box.rows):
        rows = transposed(rows)
        remarks.append(Message("Each line was read as a column."))
    sample = "\n".join(row[:200] for row in rows[:20])
    if re.search(r"(?m)^- ", sample):  # before every row, it would have been a bullet
        remarks.append(Message("A dash before a row was read as a minus sign."))
    if (padded := re.search(r"(?<!\S)\.\d+", sample)) and not re.search(r"\d\.\d", sample):
        remarks.append(Message("{text} was read as a decimal.", text=quoted(padded[0])))
    framed = with_blank_edges(box) if box.is_square else box
    if framed != box and (framed.is_square or box.separator == DRAWN):
        remarks.append(Message("The empty rows and columns around it were left out."))
    points, unclear = decimal_points(rows, box.separator)
    readings = []
    for point in points:
        grid, unknowns = to_grid(rows, point, progress)
        pieces = tuple(pieces_around(box, around))
        readings.append(with_rules(Reading(grid, box, unknowns, None, None, pieces, (*remarks,))))
    if not unclear:
        return readings[0]
    cell, text = unclear
    doubt = {
        "text": quoted(text),
        "whole": re.sub("[.,]", "", text),
        "decimal": text.replace(",", ".").rstrip("0").rstrip("."),
    }
    if len(readings) == 1:
        remark = Message(
            "The points may mark thousands: {text} was read as {decimal}, not {whole}.", **doubt
        )
        return replace(readings[0], remarks=(remark, *readings[0].remarks))
    if "." in text:
        why = tr(
            "{text} could mean {whole} or {decimal}, as the points may mark thousands."
            " Write one of those",
            **doubt,
        )
    else:
        doubt["decimal"] = text.replace(",", ".") + "0"
        why = tr("{text} could mean {whole} or {decimal}. Write one of those", **doubt)
    raise Choice(in_cell(cell, why), box.table, readings)
