"""One square and one puzzle, as people type them."""

SQUARE = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
PUZZLE = [[8, None, 6], [None, 5, None], [4, None, None]]
PLAIN = "8 1 6\n3 5 7\n4 9 2\n"
CSV = PLAIN.replace(" ", ",")
BLANKS = "8 ? 6\n? 5 ?\n4 ? ?\n"


def each_row(template, rows=("8 1 6", "3 5 7", "4 9 2"), between=" ", labels="abc"):
    lines = (template.format(r.replace(" ", between), x) for r, x in zip(rows, labels, strict=True))
    return "\n".join(lines)
