"""The commands: each is a row here and a file of that name, with `add_arguments` and `run`.

Only the file of the command in use is loaded.
"""

from magicgui.core.text import Message

COMMANDS = {
    "open": Message("open a grid in the window"),
    "build": Message("print a magic square"),
    "cost": Message("print the least cost of making a grid magic"),
    "check": Message("say whether a grid is magic, and why"),
    "mark": Message("mark a class's grids, or its programs' outputs"),
    "cases": Message("write the test cases of a programming assignment"),
    "solve": Message("fill in a grid's blanks"),
    "puzzle": Message("print a puzzle with exactly one solution"),
    "worksheet": Message("write a PDF of puzzles and their answers"),
    "lesson": Message("write a PDF of a lesson's slides"),
    "code": Message("print a short program to teach with"),
}
