"""Short programs to show a class, in several languages, and what they do line by line."""

from typing import NamedTuple

from magicgui.core.text import Message


class ProgrammingLanguage(NamedTuple):
    name: Message
    suffix: str


LANGUAGES = {
    "python": ProgrammingLanguage(Message("Python"), ".py"),
    "java": ProgrammingLanguage(Message("Java"), ".java"),
    "csharp": ProgrammingLanguage(Message("C#"), ".cs"),
    "pseudocode": ProgrammingLanguage(Message("Pseudocode"), ".txt"),
}

# Each program, and the variables that stand beside it.
PROGRAMS = {
    "siamese": ("n", "number", "row", "col", "up", "right"),
    "complement": ("n", "row", "col", "r", "c", "last", "number"),
    "strachey": ("n", "half", "part", "top", "left", "k", "first", "row", "col", "number"),
    "forming-cost": ("square", "cost", "best"),
    "backtracking": ("cell", "number"),
}
