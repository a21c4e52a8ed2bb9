"""Every 4×4 square with a given top row and no negative number, by brute force."""

import numpy as np


def flaws(cells):
    """How many repeats, and whether there is a 0 below the top row."""
    return len(cells) - len(set(cells)), 0 in cells[4:]


def fewest_flaws(top):
    a, b, c, d = top
    total = sum(top)
    # The bottom corners add up to b + c, and the two cells between them to a + d.
    sizes = (b + c + 1, a + d + 1, total - a + 1, total - b + 1)
    m, n, e, f = np.indices(sizes, np.int16).reshape(4, -1)
    p, o = b + c - m, a + d - n
    i, j, k = total - a - e - m, total - b - f - n, total - a - f - p
    g = total - d - j - m
    h, last = total - e - f - g, total - i - j - k
    rest = np.stack([e, f, g, h, i, j, k, last, m, n, o, p])
    is_magic = (c + g + k + o == total) & (d + h + last + p == total)
    rest = rest[:, is_magic & (rest.min(axis=0) >= 0)].T
    cells = np.sort(np.hstack([np.tile(top, (len(rest), 1)), rest]))
    repeats = (cells[:, 1:] == cells[:, :-1]).sum(axis=1)
    return divmod(int((2 * repeats + (rest == 0).any(axis=1)).min()), 2)
