"""What the tests of the Forming cost tab know, and how they read it."""

from itertools import permutations

from tests import naive

OPENING = [[7, 2, 9], [6, 6, 2], [5, 1, 2]]
EIGHT = [
    [list(row) for row in square]
    for p in permutations(range(1, 10))
    if sum(p[:3]) == 15 == sum(p[3:6]) and naive.is_normal(square := [p[:3], p[3:6], p[6:]])
]
WHERE = "Where do the eight come from?"


def figure(user):
    """The side panel's cost, or None while that is out of sight."""
    label = user.tab.answer.figure
    return label.text() if label.isVisible() else None


def target(user):
    board = user.tab.slide.views["second"]
    assert board.isVisible()
    return user.cells(board)


def small_squares(user):
    part = user.tab.slide.parts.get("below 0")
    return part.content.squares if part else []


def forward(user, key="PgDown"):
    user.press(key)
    user.settle()


def to_the_end(user):
    """The sentence after each click."""
    while user.tab.view.step != user.tab.explanation.last:
        forward(user)
        yield user.sentence
