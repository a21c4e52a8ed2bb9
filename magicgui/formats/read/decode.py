"""First stage: from bytes to text, and from typeset text to plain text."""

import json
import re
import unicodedata

from magicgui.core.errors import InputError, Progress
from magicgui.core.text import tr

_PIECE = 200_000
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_EMOJI = re.compile("[\U0001f000-\U0010ffff]")
_MATHS_LETTER = re.compile("[\U0001d400-\U0001d7ffℎ]")  # such as the italic x of a PDF
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")

_PLAIN = {
    char: plain
    for chars, plain in {
        "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u061c\u202a\u202b\u202c\u202d\u202e": "",
        "\u2066\u2067\u2068\u2069": "",
        "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000": " ",
        "\x85\u2028\u2029": "\n",
        "−–—‐‑‒﹣─━═┄┈╌": "-",
        "│┃║┆┊╎¦⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠": "|",
        "、،": ",",
        "。": ".",
        "؛": ";",
        "٬": "'",
        "٫": ".",
        "“”„": '"',
        "‘’": "'",
    }.items()
    for char in chars
}
_TABLE = str.maketrans(
    {chr(code): "+" for code in range(0x2500, 0x2580)}  # corners and joints of boxes
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | _PLAIN
)
_TYPESET = re.compile(f"[{''.join(map(chr, _TABLE))}]")


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16 or UTF-32. A byte that is none of these becomes U+FFFD."""
    text = data.decode(json.detect_encoding(data), "replace")
    if _CONTROL.search(text[:4096].rstrip("\0")):
        raise InputError(tr("This is neither text nor a workbook."))
    return text


def plain_text(text: str, progress: Progress) -> str:
    """The text with one kind each of space, dash, bar and line end, and nothing invisible."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() and "\x1b" not in text:
        return text.rstrip("\0\x1a")
    if "− " in text:  # a true minus sign is no bullet
        text = re.sub(r"(?m)^( *)− (?=[\d./]+ *[\t,;|])", r"\1-", text)
    pieces = []
    for start in range(0, len(text), _PIECE):
        progress(0)
        piece = text[start : start + _PIECE]
        for char in set(_TYPESET.findall(piece[:1000])):
            piece = piece.replace(char, char.translate(_TABLE))  # far faster than translate
        if len(text) <= _PIECE:
            piece = _MATHS_LETTER.sub(
                lambda letter: unicodedata.normalize("NFKC", letter[0]), piece
            )
        else:
            piece = _EMOJI.sub("¤", piece)  # one of them doubles the size of a whole string
        pieces.append(piece.translate(_TABLE) if _TYPESET.search(piece) else piece)
    return _COLOUR.sub("", "".join(pieces)).rstrip("\0\x1a")
