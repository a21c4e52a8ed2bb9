"""Equal products are equal sums of exponents, so each prime is a question about sums."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import islice

import numpy as np

from magicgui.core.errors import InputError, Progress
from magicgui.core.exact import Number, simplest
from magicgui.core.expression import Expression, letter
from magicgui.core.rules import Question
from magicgui.core.solve.linear import Algebra, Cells
from magicgui.core.solve.search.pool import Array
from magicgui.core.solve.search.whole import WholeSearch
from magicgui.core.text import tr

_SMALL_PRIMES = (2, 3, 5, 7, 11, 13)
_TRIAL_DIVISORS = 1000
_RESTARTS = 16


def numbers_in(question: Question) -> list[Number]:
    """Every number that the question names."""
    weights = (weight for found in question.algebra.values() for weight in found.weights.values())
    named = [*question.rules.listed, question.rules.total, *question.cells, *weights]
    return [number for number in named if number is not None]


def primes_of(numbers: Iterable[Number]) -> list[int]:
    """Factors that make all the numbers. Large ones share no factor and are not powers, which
    is all that exponents need, so nothing large is ever factorised."""
    found: list[int] = []
    left = list({part for number in numbers for part in (number.numerator, number.denominator)})
    everything = math.prod(left)
    left += [d for d in range(2, min(_TRIAL_DIVISORS, max(left, default=0))) if not everything % d]
    while left:
        new = left.pop()
        old = next((old for old in found if math.gcd(old, new) > 1), None)
        if old:
            found.remove(old)
            shared = math.gcd(old, new)
            left += [old // shared, new // shared, shared]
        elif new > 1:
            found.append(new)
    return sorted(map(_least_root, found))


def _least_root(number: int) -> int:
    for power in range(number.bit_length() // 9, 1, -1):  # smaller roots were divided out
        root = 1 << -(-number.bit_length() // power)
        while root**power > number:
            root = ((power - 1) * root + number // root ** (power - 1)) // power
        if root**power == number:
            return root
    return number


def exponent(number: Number, prime: int) -> int:
    found, top, bottom = 0, number.numerator, number.denominator
    while top % prime == 0:
        found, top = found + 1, top // prime
    while bottom % prime == 0:
        found, bottom = found - 1, bottom // prime
    return found


def from_exponents(primes: Sequence[int], exponents: Iterable[Number]) -> Number:
    powers = (Fraction(p) ** int(e) for p, e in zip(primes, exponents, strict=True))
    return simplest(math.prod(powers, start=Fraction(1)))


def logarithms(numbers: list[Number], order: int) -> dict[Number, int]:
    """Whole numbers whose lines have equal sums just where these have equal products."""
    primes = primes_of(numbers)
    table = {number: [exponent(number, prime) for prime in primes] for number in numbers}
    # The exponents are the digits, in a base so large that no line carries.
    base = 2 * (order + 1) * max((abs(e) for row in table.values() for e in row), default=0) + 1
    return {number: sum(e * base**i for i, e in enumerate(row)) for number, row in table.items()}


def as_sums(algebra: Algebra, log: Callable[[Number], int]) -> dict[int, Expression]:
    """Each multiple of a letter, such as 2x, as the sum of its logarithms."""
    return {
        spot: letter(name) + Expression(log(weight))
        for spot, expression in algebra.items()
        for name, weight in expression.weights.items()
    }


def in_exponents(question: Question, prime: int) -> tuple[Cells, int | None, Algebra]:
    """The cells, the total and the letters of one prime's question."""
    cells = [cell and exponent(cell, prime) for cell in question.cells]
    total = question.rules.total
    algebra = as_sums(question.algebra, lambda weight: exponent(weight, prime))
    return cells, None if total is None else exponent(total, prime), algebra


def friendly_product(question: Question, primes: list[int], progress: Progress) -> list[Number]:
    """One of endless solutions: whole if it can be, then as different and small as tries find."""
    primes = sorted({*primes, *_SMALL_PRIMES})
    options = [_exponent_squares(question, prime, progress) for prime in primes]
    rng = np.random.default_rng(0)
    marks, logs = rng.integers(2**40, size=len(primes)), [math.log(prime) for prime in primes]

    def improved(chosen: list[Array]) -> tuple[float, list[Array]]:
        for i in [*range(len(primes))] * 2:
            progress(0)
            others = np.array([*chosen[:i], 0 * chosen[i], *chosen[i + 1 :]])
            # Equal numbers have equal marks. Each repeat outweighs any difference in size.
            marked = np.sort(marks @ others + marks[i] * options[i])
            sizes = abs(logs @ others + logs[i] * options[i]).sum(axis=1)
            flaws = 1e6 * (marked[:, 1:] == marked[:, :-1]).sum(axis=1) + sizes
            chosen[i] = options[i][flaws.argmin()]
        return flaws.min(), chosen

    # Each try stirs only a few of the smallest primes, so that large ones come in only at need.
    starts = (
        [rng.choice(some) if i <= turn % 4 else some[0] for i, some in enumerate(options)]
        for turn in range(_RESTARTS)
    )
    tries = map(improved, starts)
    best = min(tries, key=lambda found: found[0])[1]
    return [from_exponents(primes, column) for column in np.array(best).T.tolist()]


def _exponent_squares(question: Question, prime: int, progress: Progress) -> Array:
    """Some solutions with small exponents, and with no negative one if that can be."""
    order, (cells, total, algebra) = question.order, in_exponents(question, prime)
    largest = max(abs(int(value or 0)) for value in (*cells, total))
    largest += max((abs(int(found.constant)) for found in algebra.values()), default=0)
    for low in (0, -1, -largest - 2, -4 * order * (largest + 1)):
        search = WholeSearch(order, cells, total, low, algebra)
        found = [
            batch[:200]
            for extra in (0, 1, 2, largest + 3 - low)
            if search.least_high is not None
            for batch in islice(
                search.batches(search.least_high + extra, order**2, 40 + order**2, progress), 1
            )
        ]
        if found:
            return np.concatenate(found)
    raise InputError(tr("No solution in whole numbers or fractions was found. It may need roots."))
