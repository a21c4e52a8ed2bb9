"""The proof's kernel: split a branch of squares in two, until each part's bound is over the limit.

Only `_strike_out`, `_check_parity` and `_split` can lose a square, and they work in whole numbers.
The rest is advice in floating point: if it is bad, the search takes longer.

Numbers count from 0 here. A placing, `cell * size + number`, is one number in one cell.
The parts share a file because Numba's cache notices changes to the kernel's own file alone.
"""

from typing import Any

import numpy as np

from magicgui.core.nearest.compiling import part_of_kernel

# A table is the simplex method's state. Its rules are those of bound.py: cells, numbers, lines.
# Each row is a row of the basis's inverse, a zero for the spare line, and then these, counted from
# the end. The last row holds the rules' prices, and as its SHARE the bound that they give.
SHARE, LENGTH, PLACING = 3, 2, 1

MARGIN = 0.01  # by which the simplex aims to pass the limit, to leave room for rounding
TINY = 1e-6
FORBIDDEN = 1e300  # as a cost
MOST_PIVOTS = 2_000
LINE_SCALE = 1 / 16  # makes a line's rule about as large as the others

# A price is under 2²⁰ · 2²⁴. At order 10 a cell earns at most 1 + 4 · 99 times that, and a bound
# adds up 100 cells: fewer than 2¹⁶ times in all, so nothing passes 2⁶⁰.
HIGHEST_PRICE, FINE_UNIT = 1 << 20, 1 << 24
NO_NUMBER = 1 << 62

USUAL_GAIN = 0.3  # in the bound, for each unit of spread that a question settles
GROUP_WEIGHT = 100  # placing a number in or out of a group counts for more than a wide blend

PAUSED, FOUND, EXHAUSTED = range(3)

SIGNATURE = (
    "UniTuple(i8, 2)(i8, f8[:, :, ::1], u1[:, ::1], u1[:, ::1], f8[:, ::1],"
    " f8[:, ::1], i8[:, ::1], f8[:, ::1], f8[:, ::1], f8[:, ::1],"
    " i8[:, ::1], f8[:, ::1], u1[:, ::1], i8[:, ::1], i8[::1], i8, i8, i8, i8)"
)


def descend(
    top: int,
    tables: Any,
    allowed: Any,
    symmetric: Any,
    origins: Any,
    open_costs: Any,
    wholes: Any,
    floats: Any,
    gains: Any,
    blank: Any,
    costs: Any,
    nudged: Any,
    lines_of: Any,
    moves: Any,
    groups: Any,
    chequered: int,
    parity: int,
    limit: int,
    steps: int,
) -> tuple[int, int]:
    """Work on a stack of branches for some steps. Returns how that ended, and the new top.

    FOUND leaves one number for each cell in `allowed[top]`. tree.py describes the arrays.
    """
    size = len(costs)
    for _ in range(steps):
        if top + 1 == len(tables):
            break
        table, origin, share = tables[top], origins[top], blank.shape[1] - SHARE
        solved = _reprice(table, allowed[top], nudged, lines_of, limit + MARGIN, open_costs, floats)
        bound = table[-1, share]
        answer, gain, spread = int(origin[0]), bound - origin[1], origin[2]
        # A rise that the limit cut short tells little, so it counts as usual at least.
        gains[answer, 0] += gain if solved or gain > USUAL_GAIN * spread else USUAL_GAIN * spread
        gains[answer, 1] += spread
        possible = _strike_out(table[-1], allowed[top], costs, lines_of, limit, wholes)
        choice = -1
        if possible and chequered:
            possible, choice = _check_parity(allowed[top], groups, chequered, parity)
        if not possible:
            top -= 1
            if top < 0:
                return EXHAUSTED, top
            continue
        if choice < 0:
            choice, spread = _choose(table, allowed[top], groups, gains, floats)
        if choice < 0:
            return FOUND, top

        # The half that holds more of the blend goes on top: it is likelier to hold a square.
        cut, towards_yes = 0, floats[2, choice]
        if choice < size:
            cut, towards_yes = _cut(choice, size, allowed[top], floats, wholes[1], limit - bound)
        yes, no = (top + 1, top) if towards_yes > 0.5 else (top, top + 1)
        origins[yes, 0], origins[no, 0] = 2 * choice, 2 * choice + 1
        origins[yes, 1] = origins[no, 1] = bound
        origins[yes, 2] = origins[no, 2] = spread
        for row in range(len(table)):
            for column in range(table.shape[1]):
                if not solved:  # yet not over the limit, so rounding errors have spoilt the table
                    table[row, column] = blank[row, column]
                tables[top + 1, row, column] = table[row, column]
        _split(allowed, symmetric, top, yes, no, choice, cut, moves, groups)
        top += 1
    return PAUSED, top


@part_of_kernel
def _strike_out(
    prices: Any, allowed: Any, costs: Any, lines_of: Any, limit: int, wholes: Any
) -> bool:
    """Forbid the placings that no square within the limit has. False if there is no such square.

    Let a cell earn its number's price, and its lines' prices for each half that the number is above
    the mean. A magic square has each number once, and no line above or below the mean, so it earns
    the sum of the number prices. Its cost is therefore that sum plus each cell's cost net of
    earnings. A cell's net is at least its least allowed one, which gives the bound; and a placing
    whose net is more than the slack above that least takes any square over the limit.
    This holds for any prices, so however they were rounded.
    """
    size, spare = len(costs), len(prices) - SHARE - 1
    whole, regret = wholes[0], wholes[1]
    for rule in range(size, spare):
        price = prices[rule] * (LINE_SCALE / 2 if rule >= 2 * size else 1.0)
        whole[rule] = int(price * FINE_UNIT) if abs(price) < HIGHEST_PRICE else 0
    whole[spare] = 0  # the spare line has no total to keep
    slack = limit * FINE_UNIT
    for cell in range(size):
        per_half, least = 0, NO_NUMBER
        for i in range(4):
            per_half += whole[2 * size + lines_of[cell, i]]
        for number in range(size):
            earned = whole[size + number] + per_half * (2 * number - size + 1)
            regret[cell * size + number] = net = costs[cell, number] * FINE_UNIT - earned
            if allowed[cell * size + number] and net < least:
                least = net
        if least == NO_NUMBER:
            return False
        for number in range(size):
            regret[cell * size + number] -= least
        slack -= least + whole[size + cell]  # there are as many numbers as cells
    for placing in range(size * size):
        if regret[placing] > slack:
            allowed[placing] = 0
    return slack >= 0


@part_of_kernel
def _check_parity(allowed: Any, groups: Any, group: int, parity: int) -> tuple[bool, int]:
    """Whether the group's total may still have that parity, which no price can tell; and the
    choice for `_split` that asks if an odd number is in the group, or −1 if all are settled."""
    size = len(groups)
    for number in range(0, size, 2):
        inside = outside = 0
        for cell in range(size):
            inside |= allowed[cell * size + number] & (groups[cell] == group)
            outside |= allowed[cell * size + number] & (groups[cell] != group)
        if inside and outside:
            return True, group * size + number
        parity ^= inside
    return parity == 0, -1


@part_of_kernel
def _split(
    allowed: Any,
    symmetric: Any,
    top: int,
    yes: int,
    no: int,
    choice: int,
    cut: int,
    moves: Any,
    groups: Any,
) -> None:
    """Part the squares at `top` into places `yes` and `no`, by their answer to a question.

    A choice below `size` is a cell: is its number at most `cut`? Any other is a group and a number:
    is the number in that group of cells?

    The moves marked in `symmetric` keep costs, and keep the answers to all earlier questions. If
    one of them takes a square to a yes, that image stands for it. So a no may be required of every
    cell that they bring here. They keep each group in place, which leaves nothing to add for those.
    """
    size = len(groups)
    for placing in range(size * size + 1):
        allowed[top + 1, placing] = allowed[top, placing]
    for move in range(len(moves)):
        symmetric[top + 1, move] = symmetric[top, move]
        if choice < size and symmetric[top, move]:
            symmetric[yes, move] = moves[move, choice] == choice
            for number in range(cut + 1):
                allowed[no, moves[move, choice] * size + number] = 0
    if choice < size:
        for number in range(cut + 1, size):
            allowed[yes, choice * size + number] = 0
    else:
        for cell in range(size):
            other_half = no if groups[cell] == choice // size else yes
            allowed[other_half, cell * size + choice % size] = 0


@part_of_kernel
def _reprice(
    table: Any, allowed: Any, costs: Any, lines_of: Any, aim: float, open_costs: Any, floats: Any
) -> bool:
    """The dual simplex method: raise the bound by changing the parent's prices a little.

    Returns True if they become the best for this branch before the bound reaches `aim`.
    """
    size, rules, width = len(costs), len(table) - 1, table.shape[1]
    share, length, placing = width - SHARE, width - LENGTH, width - PLACING
    prices, way = table[rules], floats[2]
    for cell in range(size):
        for number in range(size):
            is_open = allowed[cell * size + number]
            open_costs[cell, number] = costs[cell, number] if is_open else FORBIDDEN
    for _ in range(MOST_PIVOTS):
        # The share to put right is the most negative or forbidden, for the length of its row.
        leaving, worst = -1, 0.0
        for row in range(rules):
            amount = table[row, share]
            wrong = amount < -TINY or (amount > TINY and not allowed[int(table[row, placing])])
            if wrong and amount * amount > worst * table[row, length]:
                leaving, worst = row, amount * amount / table[row, length]
        if leaving < 0:
            return bool(abs(prices[share]) < HIGHEST_PRICE)  # which a NaN is not
        for column in range(length):
            way[column] = table[leaving, column]
        sign = 1.0 if way[share] > 0 else -1.0

        # The prices move along that row until the aim is reached, or some regret falls to zero.
        step = (aim - prices[share]) / abs(way[share])
        entering, step, pivot = _first_to_zero(open_costs, prices, way, sign, step, lines_of)
        for column in range(length):
            prices[column] += sign * step * way[column]
        if entering < 0:
            break

        _pivot(table, lines_of, way, leaving, entering // size, entering % size, pivot)
    return False


@part_of_kernel
def _first_to_zero(
    costs: Any, prices: Any, way: Any, sign: float, step: float, lines_of: Any
) -> tuple[int, float, float]:
    """The placing whose regret first falls to zero as the prices move, or −1 if none does within
    `step`; how far they have then moved; and the pivot."""
    size = len(costs)
    entering, pivot, reach = -1, 1.0, step
    number_ways, number_prices, middle = way[size:], prices[size:], (size - 1) / 2
    for c in range(size):
        along = priced = 0.0
        for i in range(4):
            along += way[2 * size + lines_of[c, i]] * LINE_SCALE
            priced += prices[2 * size + lines_of[c, i]] * LINE_SCALE
        cell_way, cell_price = way[c] - along * middle, prices[c] - priced * middle
        # Few cells have such a placing. A loop that only counts is vectorised, if k is 32 bits.
        count = 0
        for k in range(size):
            rate = sign * (cell_way + number_ways[k] + along * np.int32(k))
            regret = costs[c, k] - cell_price - number_prices[k] - priced * np.int32(k)
            count += (rate > TINY) & (regret < reach * rate)
        for k in range(size if count else 0):
            rate = sign * (cell_way + number_ways[k] + along * k)
            regret = max(costs[c, k] - cell_price - number_prices[k] - priced * k, 0.0)
            # Padding the regret favours large rates among near ties, which keeps errors small.
            if (rate > TINY) & (regret + TINY / 100 < reach * rate):
                entering, pivot = c * size + k, sign * rate
                step, reach = regret / rate, (regret + TINY / 100) / rate
    return entering, step, pivot


@part_of_kernel
def _pivot(table: Any, lines_of: Any, way: Any, leaving: int, c: int, k: int, pivot: float) -> None:
    """Number k in cell c takes the place of the row that is leaving, of which `way` is a copy."""
    size, length = len(lines_of), table.shape[1] - LENGTH
    table[leaving, table.shape[1] - PLACING], middle = c * size + k, (size - 1) / 2
    for row in range(len(table) - 1):
        factor = 0.0
        for i in range(4):
            factor += table[row, 2 * size + lines_of[c, i]]
        factor = table[row, c] + table[row, size + k] + factor * LINE_SCALE * (k - middle)
        factor = (factor - (row == leaving)) / pivot
        if abs(factor) > TINY * TINY:
            squares = 0.0
            for column in range(length):
                table[row, column] = entry = table[row, column] - factor * way[column]
                squares += entry * entry
            table[row, length] = squares


@part_of_kernel
def _choose(table: Any, allowed: Any, groups: Any, gains: Any, floats: Any) -> tuple[int, float]:
    """The choice for `_split`, and how widely the blend is spread across it. Both answers must
    forbid something, so that the search ends. The choice is −1 if each cell has one number left."""
    size, width = len(groups), table.shape[1]
    blend, mean, inside = floats[0], floats[1], floats[2]
    for placing in range(size * size):
        blend[placing] = mean[placing] = inside[placing] = 0.0
    for row in range(len(table) - 1):
        placing, share = int(table[row, width - PLACING]), table[row, width - SHARE]
        if allowed[placing] and share > TINY:
            cell, number = placing // size, placing % size
            blend[placing] = share
            mean[cell] += share * number
            inside[groups[cell] * size + number] += share
    best, best_spread, best_score = -1, 0.0, 0.0
    for choice in range(len(gains) // 2):
        spread, options = TINY, 0
        for i in range(size):
            if choice < size:
                options += allowed[choice * size + i]
                spread += blend[choice * size + i] * abs(i - mean[choice])
            elif groups[i] != choice // size and blend[i * size + choice % size] and inside[choice]:
                options = 2
                spread += blend[i * size + choice % size] * inside[choice] * GROUP_WEIGHT
        # Favour the questions whose two answers have raised the bound most so far.
        yes, no = 2 * choice, 2 * choice + 1
        score = spread * spread * gains[yes, 0] * gains[no, 0] / (gains[yes, 1] * gains[no, 1])
        if options > 1 and (best < 0 or score > best_score):
            best, best_spread, best_score = choice, spread, score
    return best, best_spread


@part_of_kernel
def _cut(
    cell: int, size: int, allowed: Any, floats: Any, regret: Any, slack: float
) -> tuple[int, float]:
    """A cut between two of the cell's allowed numbers, and the blend's share up to it."""
    blend, mean = floats[0], floats[1, cell]
    start, cut, last, low, high = cell * size, -1, -1, size, -1
    for number in range(size):
        if allowed[start + number]:
            cut, last = (last if cut < 0 or last <= mean else cut), number
        if blend[start + number]:
            low, high = (low if low < size else number), number
    # Best of all is midway through the blend, among numbers that neither half can cheaply take.
    best = share = 0.0
    for number in range(low + 1, high):
        dearness = regret[start + number] / FINE_UNIT if allowed[start + number] else abs(slack)
        score = (dearness + 1) * (number - low) * (high - number)
        if score > best:
            cut, best = number, score
    for number in range(cut + 1):
        share += blend[start + number]
    return cut, share
