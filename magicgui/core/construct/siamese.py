"""Odd orders: walk up and right."""

from magicgui.core.construct.method import Method
from magicgui.core.construct.walk import DROP, START, WRAP, Walk
from magicgui.core.text import Message

SIAMESE_WALK = Walk(rise=1, move=Message("up and right"))

SIAMESE = Method(
    key="siamese",
    name=Message("Siamese method"),
    orders=Message("odd orders"),
    fits=lambda n: n % 2 == 1,
    rules=(START, Message("Move up one and right one."), WRAP, DROP),
    why=Message(
        "The numbers go in runs of n, and each run fills one rising diagonal. Every row and column "
        "meets each run once, each at a different place in its run, so they all get the same sum. "
        "Starting in the middle balances the two main diagonals."
    ),
    why_shown="runs",
    fill=SIAMESE_WALK.fill,
    steps=SIAMESE_WALK.steps,
)
