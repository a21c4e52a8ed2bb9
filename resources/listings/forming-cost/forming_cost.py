"""The forming cost. Reads a 3 by 3 grid, and prints the least cost of making it magic."""

import sys
from math import inf

# The cells are numbered 0 to 8, row by row.
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
DIAGONALS = [(0, 4, 8), (2, 4, 6)]


# @begin
def forming_cost(grid):
    best = inf  # @no-best
    for square in permutations(9):  # @next
        if misses_15(square, ROWS):  # @rows
            continue  # @bad-row
        if misses_15(square, COLUMNS):  # @columns
            continue  # @bad-column
        if misses_15(square, DIAGONALS):  # @diagonals
            continue  # @bad-diagonal
        cost = distance(grid, square)  # @cost
        if cost < best:  # @cheaper
            best = cost  # @best
    return best  # @return


# @end


def permutations(size):
    """Every arrangement of 1 to size. An empty cell holds 0."""
    found = []
    arrange([0] * size, 0, found)
    return found


# @begin
def arrange(square, cell, found):
    if cell == len(square):  # @full
        found.append(square.copy())  # @show
        return  # @return
    for number in range(1, len(square) + 1):  # @next
        if number not in square:  # @unused
            square[cell] = number  # @write
            arrange(square, cell + 1, found)  # @deeper
            square[cell] = 0  # @erase


# @end


def misses_15(square, lines):
    return any(square[a] + square[b] + square[c] != 15 for a, b, c in lines)


def distance(grid, square):
    return sum(abs(grid[cell] - square[cell]) for cell in range(9))


if __name__ == "__main__":
    print(forming_cost([int(word) for word in sys.stdin.read().split()]))
