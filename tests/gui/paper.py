"""Reading back a file of steps."""

import re
import shutil
import subprocess
import unicodedata

import pytest
from pypdf import PdfReader

needs_pdflatex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")


def squeezed(text):
    """Without spaces, word joiners or ligatures, which a PDF may keep or lose."""
    return "".join(unicodedata.normalize("NFKC", text).replace("\u2060", "").split())


def letters_and_digits(text):
    """TeX's fonts give their signs other codes."""
    return re.sub("[^A-Za-z0-9]", "", squeezed(text))


def page_texts(path):
    return [squeezed(page.extract_text()) for page in PdfReader(path).pages]


def compiled(path):
    """The text of each page that pdflatex makes."""
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", path.name]
    run = subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
    assert run.returncode == 0, run.stdout[-400:]
    assert b"Missing character" not in path.with_suffix(".log").read_bytes()
    return page_texts(path.with_suffix(".pdf"))
