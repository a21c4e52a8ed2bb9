"""Measure a workbook before the library opens it.

The library lays each sheet out in full, so one far cell or a much repeated row would take all the
memory there is, and end the program. It is handed a fresh archive of just the parts measured here.
"""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from magicgui.core.errors import InputError, Progress
from magicgui.formats.limits import MAX_BYTES, MAX_WORKBOOK_ORDER, too_large

_MAX_AREA = (MAX_WORKBOOK_ORDER + 100) ** 2
_MAX_ELEMENTS = 2 * (MAX_WORKBOOK_ORDER + 10) ** 2
_MAX_SPAN = 20_000
_MAX_PARTS = 1000
_PIECE = 1 << 16
_PART = re.compile(
    r"mimetype|content\.xml|META-INF/manifest\.xml|.*\.rels|\[Content_Types\]\.xml"
    r"|xl/(?:(?:work|chart)sheets/)?[^/]*\.xml",
    re.IGNORECASE,
)
# The library gives an error, or a formula with no saved result, as an empty cell: a false blank.
_AS_TEXT = [
    (b't="e"', re.compile(rb'(?<=\s)t="e"'), b't="str"'),
    (b'"error"', re.compile(rb'office:string-value=""(?= calcext:value-type="error")'), b""),
    (
        b"</f>",
        re.compile(rb'(?: t="n")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>(?<!t="str")'),
        rb"><v>=\1</v></c>",
    ),
]


def damaged() -> InputError:
    return InputError("This file is damaged, or is not an .xlsx or .ods workbook.")


def vetted(data: bytes, progress: Progress) -> bytes:
    """The workbook packed afresh, if its sheets are small enough to open."""
    try:
        parts = _parts(data, progress)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError) as error:
        raise error if isinstance(error, InputError) else damaged() from None
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MAX_ELEMENTS:
        raise _too_full()
    survey, output = _Survey(), io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, part in parts.items():
            for cue, pattern, text in _AS_TEXT:
                part = pattern.sub(text, part) if cue in part else part
            if name != "mimetype" and part:
                survey.measure(part, progress)
            archive.writestr(name, part)
    return output.getvalue()


def _parts(data: bytes, progress: Progress) -> dict[str, bytes]:
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise InputError(f"The workbook has more than the limit of {_MAX_PARTS:,} parts.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        wanted = [info for info in archive.infolist() if _PART.fullmatch(info.filename)]
        if sum(info.file_size for info in wanted) > MAX_BYTES:
            raise too_large("Unpacked, the workbook")
        parts = {}
        for info in wanted:
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
            progress(0)
            with archive.open(info) as part:
                parts[info.filename] = part.read(info.file_size)  # no further, if the size lies
        return parts


def _too_full() -> InputError:
    return InputError(
        f"The workbook has more cells than a square of order {MAX_WORKBOOK_ORDER:,}."
        " Save the grid alone as CSV."
    )


class _Survey:
    """Follows the position of each filled cell, and adds up the room that the sheets will need."""

    def __init__(self) -> None:
        self.area = self.text = self.longest_shared = self.shared_cells = 0
        self.columns: dict[str, int] = {}
        self._start_sheet()

    def _start_sheet(self) -> None:
        self.box: tuple[int, int, int, int] | None = None
        self.sheet_area = self.row = self.column = 0
        self.rows = self.cells = 1
        self.opened: int | None = None
        self.repeats = 0

    def measure(self, part: bytes, progress: Progress) -> None:
        self._start_sheet()
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._element
        self.parser.EntityDeclHandler = self._entity
        try:
            for start in range(0, len(part), _PIECE):
                progress(start / len(part) / 2)
                self.parser.Parse(part[start : start + _PIECE], False)
            self.parser.Parse(b"", True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise error if isinstance(error, InputError) else damaged() from None
        self._close_text(len(part))
        if self.longest_shared * self.shared_cells > 2 * MAX_BYTES:
            raise too_large("The text in the workbook")

    def _entity(self, *declaration: object) -> None:
        raise damaged()

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        if name == "v":
            self._fill()
        elif name == "c" or (name.endswith(":c") and name != "text:c"):
            self._xlsx_cell(attributes)
        elif name.startswith(("table:", "text:")):
            self._ods_element(name, attributes)
        else:
            self._xlsx_element(name.rpartition(":")[2], attributes)

    def _xlsx_cell(self, attributes: dict[str, str]) -> None:
        self.shared_cells += attributes.get("t") == "s"
        if not (reference := attributes.get("r")):
            self.column += 1
            return
        letters = reference.rstrip("0123456789")
        if letters not in self.columns:
            if not re.fullmatch("[A-Za-z]{1,3}", letters):
                raise damaged()
            places = enumerate(reversed(letters.upper()))
            self.columns[letters] = sum((ord(char) - 64) * 26**i for i, char in places)
        self.row, self.column = int(reference[len(letters) :]), self.columns[letters]

    def _xlsx_element(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("v", "is"):
            self._fill()
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name == "si":
            self._close_text(self.parser.CurrentByteIndex)
            self.opened = self.parser.CurrentByteIndex
        elif name == "sst" and int(attributes.get("uniqueCount", 0)) > _MAX_ELEMENTS:
            raise _too_full()

    def _ods_element(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("table:table-cell", "table:covered-table-cell"):
            self._close_text(self.parser.CurrentByteIndex)
            self.column += self.cells
            self.cells = _count(attributes, "table:number-columns-repeated")
            if any(key.startswith("office:") for key in attributes):
                self.opened, self.repeats = self.parser.CurrentByteIndex, self.rows * self.cells
                self._fill()
        elif name == "table:table-row":
            self._close_text(self.parser.CurrentByteIndex)
            self.row, self.column, self.cells = self.row + self.rows, 0, 1
            self.rows = _count(attributes, "table:number-rows-repeated")
        elif name == "table:table":
            self._close_text(self.parser.CurrentByteIndex)
            self._start_sheet()
        elif name == "text:s":
            self.text += _count(attributes, "text:c") * self.rows * self.cells

    def _close_text(self, index: int) -> None:
        """Count the shared string or the repeated cell that ends here."""
        length = 0 if self.opened is None else index - self.opened
        if not self.repeats:
            self.longest_shared = max(self.longest_shared, length)
        self.text += length * self.repeats
        self.opened = None
        if self.text > 4 * MAX_BYTES:
            raise too_large("The text in the workbook")

    def _fill(self) -> None:
        row, column = self.row, self.column
        last_row, last_column = row + self.rows - 1, column + self.cells - 1
        top, left, bottom, right = self.box or (row, column, row - 1, column - 1)
        if top <= row and last_row <= bottom and left <= column and last_column <= right:
            return
        top, left = min(top, row), min(left, column)
        bottom, right = max(bottom, last_row), max(right, last_column)
        self.box = top, left, bottom, right
        height, wide = bottom - top + 1, right - left + 1
        self.area += height * wide - self.sheet_area
        self.sheet_area = height * wide
        if self.area > _MAX_AREA or max(height, wide) > _MAX_SPAN or bottom > 2**20:
            raise InputError(
                f"The cells in use stretch over {height:,} rows and {wide:,} columns, which is too"
                f" many. Clear any stray cell, such as in row {last_row:,}, column {last_column:,}."
            )


def _count(attributes: dict[str, str], name: str) -> int:
    count = int(attributes.get(name, 1))
    if count < 1:
        raise damaged()
    return count
