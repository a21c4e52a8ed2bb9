import re
import shutil
import subprocess
import unicodedata
from dataclasses import replace

import numpy as np
import pytest
from magicgui.gui.export.steps_picture import StepLayout
from PIL import Image, ImageSequence
from pypdf import PdfReader
from PySide6.QtGui import QColor

from magicgui.core.construct import METHODS, build, steps
from magicgui.core.errors import Cancelled, InputError
from magicgui.core.explain.scene import Scene
from magicgui.core.listings import LANGUAGES
from magicgui.core.listings.trace import trace
from magicgui.formats.listings import read_listing
from magicgui.gui.board import ink
from magicgui.gui.code.painter import CodeScene
from magicgui.gui.export.pictures import save_picture
from magicgui.gui.export.steps import save_steps, step_pictures
from magicgui.gui.kit.theme import LIGHT

pytestmark = pytest.mark.usefixtures("qapp")
needs_pdflatex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")

SMALLEST = [(next(n for n in range(3, 16) if m.fits(n)), key) for key, m in METHODS.items()]
SUFFIXES = [".pdf", ".gif", ".tex"]


def saved(pictures, path):
    save_steps(pictures, path, path.suffix)
    return path


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def compiled(path):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", path.name]
    run = subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
    assert run.returncode == 0, run.stdout[-800:]
    assert b"Missing character" not in path.with_suffix(".log").read_bytes()
    return PdfReader(path.with_suffix(".pdf"))


def with_code(pictures, language="python"):
    moment = trace(read_listing("siamese"), 3)[2]
    code = CodeScene(read_listing("siamese", language), moment)
    return [replace(picture, code=code) for picture in pictures]


@pytest.mark.parametrize(("order", "method"), [(1, None), *SMALLEST])
def test_a_pdf_has_a_page_for_each_step_with_its_sentence(order, method, tmp_path):
    pages = PdfReader(saved(step_pictures(order, method), tmp_path / "steps.pdf")).pages
    texts = [squeezed(page.extract_text()) for page in pages]
    for step, text in zip(steps(order, method=method), texts, strict=True):
        assert squeezed(step.text) in text
    assert "".join(map(str, build(order, method=method).ravel())) in texts[-1]
    assert len({tuple(page.mediabox) for page in pages}) == 1
    assert not any(page.images for page in pages)


def test_a_step_and_a_single_square_are_cropped(tmp_path):
    pictures = step_pictures(4)
    page = PdfReader(saved(pictures, tmp_path / "steps.pdf")).pages[0]
    size = StepLayout.of(pictures).size
    ratio = size.width() / size.height()
    assert page.mediabox.width / page.mediabox.height == pytest.approx(ratio, abs=0.01)
    save_picture([Scene(build(4), margins=False, headers=False)], tmp_path / "one.pdf", ".pdf")
    (page,) = PdfReader(tmp_path / "one.pdf").pages
    assert page.mediabox.width == page.mediabox.height


def test_a_gif_adds_a_number_in_each_frame_and_rests_on_the_last(tmp_path):
    pictures = step_pictures(3)
    layout = StepLayout.of(pictures)
    filled, durations = [], []
    with Image.open(saved(pictures, tmp_path / "steps.gif")) as gif:
        assert gif.info["loop"] == 0
        for picture, frame in zip(pictures, ImageSequence.Iterator(gif), strict=True):
            pixels, scale = np.array(frame.convert("RGB")), frame.height / layout.size.height()
            assert pixels[0, 0].tolist() == [255, 255, 255]

            def has_text(rect, pixels=pixels, scale=scale):
                left, top, right, bottom = (round(edge * scale) for edge in rect.getCoords())
                return (pixels[top:bottom, left:right].max(axis=2) < 60).any()

            board = layout.board_layout(picture)
            filled.append({c for c in np.ndindex(3, 3) if has_text(ink.inset(board.rect(c), 20))})
            assert has_text(layout.sentence)
            durations.append(frame.info["duration"])
    lo_shu = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])
    assert filled == [set(map(tuple, np.argwhere(lo_shu <= k))) for k in range(1, 10)]
    assert durations[-1] > durations[0]


@pytest.mark.parametrize(("order", "method"), SMALLEST)
def test_the_last_tikz_picture_holds_the_square(order, method, tmp_path):
    text = saved(step_pictures(order, method), tmp_path / "steps.tex").read_text("utf-8")
    _, *drawn = text.split(r"\begin{tikzpicture}")
    assert len(drawn) == len(list(steps(order, method=method)))
    rows = re.findall(r"\\magicrow\{\d+\}\{(.*)\}", drawn[-1])
    square = [[int(value) for value in re.findall(r"/(\d+)", row)] for row in rows]
    assert square == build(order, method=method).tolist()
    assert drawn[-1].count(r"\magictick") == 2 * order + 2


@needs_pdflatex
def test_tikz_compiles_for_every_method(tmp_path):
    # One run of pdflatex, on a picture of each rule of each method.
    pictures = {
        (method, picture.scene.step.rule): picture
        for order, method in SMALLEST
        for picture in step_pictures(order, method)
    }
    pages = compiled(saved(list(pictures.values()), tmp_path / "steps.tex")).pages
    for picture, page in zip(pictures.values(), pages, strict=True):
        words = re.findall("[A-Za-z0-9]+", squeezed(picture.sentence))
        found = squeezed(page.extract_text())
        assert "".join(words) in re.sub("[^A-Za-z0-9]", "", found)


@needs_pdflatex
def test_code_and_odd_signs_stay_text_in_tikz(tmp_path):
    first = replace(step_pictures(4)[0], sentence=r"100% of \input{x} & $5 #1")
    pictures = [with_code([first], language)[0] for language in LANGUAGES]
    pages = compiled(saved(pictures, tmp_path / "steps.tex")).pages
    for picture, page in zip(pictures, pages, strict=True):
        text = squeezed(page.extract_text())
        assert all(squeezed(line.text) in text for line in picture.code.listing.lines)
        assert "row=0col=1" in text
        assert "100%of" in text


def test_the_code_pane_stands_beside_the_board(tmp_path):
    pictures = with_code(step_pictures(3))
    lit = pictures[0].code.listing.lines[pictures[0].code.lit[0]].text
    pages = PdfReader(saved(pictures, tmp_path / "steps.pdf")).pages
    assert all(squeezed(lit) in squeezed(page.extract_text()) for page in pages)
    with Image.open(saved(pictures, tmp_path / "steps.gif")) as gif:
        down_the_pane = np.array(gif.convert("RGB"))[:, gif.width * 97 // 100]
    assert list(QColor(LIGHT.lit).getRgb()[:3]) in down_the_pane.tolist()


def test_a_hidden_constant_stays_hidden(tmp_path):
    pictures = step_pictures(6, like=Scene(build(6), hide_constant=True))
    pages = PdfReader(saved(pictures, tmp_path / "steps.pdf")).pages
    assert not any("111" in page.extract_text().split() for page in pages)
    assert not re.search(r"\b111\b", saved(pictures, tmp_path / "steps.tex").read_text("utf-8"))


def test_the_limit_is_order_15():
    assert len(step_pictures(15)) == 225
    for order in (16, 10_000):
        with pytest.raises(InputError, match="up to order 15"):
            step_pictures(order)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_progress_is_told_and_stopping_leaves_the_old_file(suffix, tmp_path):
    shares = []

    def stop(share):
        shares.append(share)
        if share > 0.5:
            raise Cancelled

    path = tmp_path / f"steps{suffix}"
    path.write_bytes(b"old")
    with pytest.raises(Cancelled):
        save_steps(step_pictures(3), path, suffix, stop)
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(5 / 9)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_missing_folder_is_named(suffix, tmp_path):
    with pytest.raises(InputError, match="folder does not exist"):
        saved(step_pictures(3), tmp_path / "missing" / f"steps{suffix}")
