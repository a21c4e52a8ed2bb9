"""A naive reader of plain equations, which shares nothing with the product."""

import ast
import operator
import re
from collections import defaultdict
from fractions import Fraction

SIGNS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
NUMBER = r"\d+(?:\.\d+)?"


def value(text, letters):
    source = re.sub(r"(?<=\d)(?=[A-Za-z])", "*", text)

    def of(node):
        if isinstance(node, ast.BinOp):
            return SIGNS[type(node.op)](of(node.left), of(node.right))
        if isinstance(node, ast.UnaryOp):
            return -of(node.operand)
        if isinstance(node, ast.Name):
            return Fraction(letters[node.id])
        return Fraction(ast.get_source_segment(source, node))

    return of(ast.parse(source, mode="eval").body)


def linear(text):
    """The weight of each letter, and of 1."""
    constant = value(text, defaultdict(int))
    weights = {n: value(text, defaultdict(int, {n: 1})) - constant for n in names(text)}
    return {name: weight for name, weight in {**weights, 1: constant}.items() if weight}


def names(text):
    return set(re.findall("[A-Za-z]", text))


def moves_in(left, right):
    """What was done to one side to get the other."""
    before, after = (re.split(" [-+] ", side) for side in (left, right))
    bottoms = [re.findall(r"\d/(\d+)", side) for side in (left, right)]
    is_put_in = bool(names(left) - names(right)) and linear(left) != linear(right)
    if is_put_in:  # Then each number must still stand.
        return {"put in"} | ({"add"} if len(after) < len(before) else set())
    moves = set()
    if re.search(r" [*/] ", left):
        moves.add("multiply")
    elif "(" in left:
        moves.add("signs")
    if len(after) < len(before):
        moves.add("add")
    rewritten = len(set(bottoms[0])) > 1 or not set(bottoms[1]) <= set(bottoms[0])
    if rewritten and sorted(bottoms[0]) != sorted(bottoms[1]) and "multiply" not in moves:
        moves.add("denominators")
    return moves


def is_one_move(before, after):
    """Whether one equation gives the next by a swap, one term added, or one factor."""
    old, new = ([linear(side) for side in each.split(" = ")] for each in (before, after))
    added = [
        {key: b.get(key, 0) - a.get(key, 0) for key in {*a, *b} if a.get(key) != b.get(key)}
        for a, b in zip(old, new, strict=True)
    ]
    factors = {b.get(k, 0) / a[k] for a, b in zip(old, new, strict=True) for k in a}
    is_scaled = len(factors) == 1 and all(
        a.keys() == b.keys() for a, b in zip(old, new, strict=True)
    )
    return old == new[::-1] or (added[0] == added[1] and len(added[0]) == 1) or is_scaled
