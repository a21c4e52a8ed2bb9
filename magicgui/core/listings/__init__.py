"""Short programs to show a class, in several languages, and what they do line by line."""

from typing import NamedTuple

from magicgui.core.text import Message


class ProgrammingLanguage(NamedTuple):
    name: Message
    suffix: str
    is_like_c: bool = False  # Its loops count past their end, and a block's variables end with it.
    index_error: str = ""  # as it prints it, in any country


_PYTHON = "IndexError: list index out of range"  # not translated
_JAVA = "ArrayIndexOutOfBoundsException: Index {} out of bounds for length {}"  # not translated
_CSHARP = "IndexOutOfRangeException: Index was outside the bounds of the array"  # not translated

LANGUAGES = {
    "python": ProgrammingLanguage(Message("Python"), ".py", False, _PYTHON),
    "java": ProgrammingLanguage(Message("Java"), ".java", True, _JAVA),
    "csharp": ProgrammingLanguage(Message("C#"), ".cs", True, _CSHARP),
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
RECURSION_VARIABLES = PROGRAMS["backtracking"]  # of a function that is stepped into
