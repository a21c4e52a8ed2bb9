"""A program in one language, and the marks on its lines.

A comment such as `# @write` ends each line that can be lit, and the matching lines of the other
languages carry the same mark. The function to show lies between `@begin` and `@end`; a second such
function can be stepped into. No mark is shown, copied or saved.
"""

import re
from dataclasses import dataclass, replace
from textwrap import dedent
from typing import NamedTuple

from magicgui.core.listings import PROGRAMS, RECURSION_VARIABLES

_MARK = re.compile(r"(.*?) *(?:#|//) @([a-z-]+)")


class CodeLine(NamedTuple):
    number: int  # in the whole program, from 1
    text: str
    mark: str  # empty if it is never lit

    @property
    def is_test(self) -> bool:
        return self.counts or bool({"if", "elif"} & {*self.text.split()[:2]})

    @property
    def is_loop(self) -> bool:
        return self.text.lstrip().startswith("for")

    @property
    def counts(self) -> bool:
        """It is a loop of the form `for (start; test; step)`."""
        return self.is_loop and ";" in self.text

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


@dataclass(frozen=True)
class Listing:
    program: str
    language: str
    file_name: str
    source: str  # the whole program
    lines: tuple[CodeLine, ...]  # the part that is shown
    watched: tuple[str, ...]  # the variables that stand beside it

    @property
    def function(self) -> str:
        return self.lines[0].text.partition("(")[0].split()[-1]

    def with_line(self, mark: str, text: str) -> "Listing":
        """The same but for the line with that mark, which keeps its indentation."""
        source, lines = self.source.split("\n"), list(self.lines)
        for index, line in enumerate(lines):
            if line.mark == mark:
                old = line.text.strip()
                source[line.number - 1] = source[line.number - 1].replace(old, text)
                lines[index] = line._replace(text=line.text.replace(old, text))
        return replace(self, source="\n".join(source), lines=tuple(lines))


def parse_listing(program: str, language: str, file_name: str, marked: str, inner: bool) -> Listing:
    whole: list[CodeLine] = []
    bounds = []
    for text in marked.splitlines():
        text, mark = match.groups() if (match := _MARK.fullmatch(text)) else (text, "")
        if mark in ("begin", "end"):
            while mark == "end" and not whole[-1].text:
                whole.pop()
            bounds.append(len(whole))
        else:
            whole.append(CodeLine(len(whole) + 1, text, mark))
    source = "".join(f"{line.text}\n" for line in whole)
    begin, end = bounds[2:] if inner else bounds[:2]
    watched = RECURSION_VARIABLES if inner else PROGRAMS[program]
    return Listing(program, language, file_name, source, _dedented(whole[begin:end]), watched)


def _dedented(lines: list[CodeLine]) -> tuple[CodeLine, ...]:
    texts = dedent("\n".join(line.text for line in lines)).split("\n")
    return tuple(line._replace(text=text) for line, text in zip(lines, texts, strict=True))
