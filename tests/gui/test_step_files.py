"""Frames as a PDF, a GIF or TikZ, and `build N --steps -o`, which saves a construction so."""

import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from magicgui.cli import main
from magicgui.core.construct import METHODS, build, steps
from magicgui.core.errors import Cancelled, InputError
from magicgui.core.explain.figures import Code
from magicgui.core.explain.scene import Scene
from magicgui.core.listings import LANGUAGES
from magicgui.core.listings.trace import trace
from magicgui.core.text import Verbatim
from magicgui.formats.listings import read_listing
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout, fitting_cell
from magicgui.gui.export.pictures import save_picture
from magicgui.gui.export.steps import construction_frames, save_steps
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.slide.layout import arrange, slide_text
from tests.gui.paper import compiled, letters_and_digits, needs_pdflatex, page_texts, squeezed

pytestmark = pytest.mark.usefixtures("qapp")

SMALLEST = [(next(n for n in range(3, 16) if m.fits(n)), key) for key, m in METHODS.items()]
SUFFIXES = [".pdf", ".gif", ".tex"]


def saved(frames, path):
    save_steps(frames, path, path.suffix)
    return path


def built(order, method, path):
    chosen = ["--method", method] if method else []
    assert main(["build", str(order), *chosen, "--steps", "-o", str(path)]) == 0
    return path


def with_code(frames, language="python"):
    code = Code(read_listing("siamese", language), trace(read_listing("siamese"), 3)[2])
    return [replace(frame, code=code) for frame in frames]


def parts_on_a_page(frame):
    unit = slide_text(QSizeF(1024, 768))
    return arrange(frame, QRectF(0, 0, 1024, 768 - unit / 2), unit, for_class=True)


def places(part):
    return Layout.of(part.content, part.rect, fitting_cell(part.content, part.rect.size()))


@pytest.mark.parametrize(("order", "method"), [(1, None), *SMALLEST])
def test_a_pdf_has_a_page_for_each_step_with_its_sentence(order, method, tmp_path):
    path = built(order, method, tmp_path / "steps.pdf")
    pages, texts = PdfReader(path).pages, page_texts(path)
    for step, text in zip(steps(order, method=method), texts, strict=True):
        assert squeezed(step.text) in text
    assert "".join(map(str, build(order, method=method).ravel())) in texts[-1]
    assert len({tuple(page.mediabox) for page in pages}) == 1
    assert not any(page.images for page in pages)


def test_a_step_fills_a_slide_and_a_single_square_is_cropped(tmp_path):
    page = PdfReader(built(4, None, tmp_path / "steps.pdf")).pages[0]
    assert page.mediabox.width / page.mediabox.height == pytest.approx(4 / 3, abs=0.01)
    save_picture([Scene(build(4), margins=False, headers=False)], tmp_path / "one.pdf", ".pdf")
    (page,) = PdfReader(tmp_path / "one.pdf").pages
    assert page.mediabox.width == page.mediabox.height


def test_a_gif_adds_a_number_in_each_frame_and_rests_on_the_last(tmp_path):
    filled, durations = [], []
    with Image.open(built(3, None, tmp_path / "steps.gif")) as gif:
        assert gif.info["loop"] == 0
        for frame, image in zip(construction_frames(3), ImageSequence.Iterator(gif), strict=True):
            pixels, scale = np.array(image.convert("RGB")), image.height / 768
            assert pixels[0, 0].tolist() == [255, 255, 255]

            def has_text(rect, pixels=pixels, scale=scale):
                left, top, right, bottom = (round(edge * scale) for edge in rect.getCoords())
                return (pixels[top:bottom, left:right].max(axis=2) < 60).any()

            parts = parts_on_a_page(frame)
            board = places(parts["grid"])
            filled.append({c for c in np.ndindex(3, 3) if has_text(ink.inset(board.rect(c), 20))})
            assert has_text(parts["sentence"].rect)
            durations.append(image.info["duration"])
    lo_shu = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])
    assert filled == [set(map(tuple, np.argwhere(lo_shu <= k))) for k in range(1, 10)]
    assert durations[-1] > durations[0]


@pytest.mark.parametrize(("order", "method"), SMALLEST)
def test_the_last_tikz_picture_holds_the_square(order, method, tmp_path):
    text = built(order, method, tmp_path / "steps.tex").read_text("utf-8")
    _, *drawn = text.split(r"\begin{tikzpicture}")
    assert len(drawn) == len(list(steps(order, method=method)))

    def numbers(colours):
        """In reading order, by where they stand."""
        pattern = rf"\\magictext\((\S+),(\S+)\)\S+\\color\{{magic(?:{colours})\}}.* (\d+)\}}"
        found = [(float(y), float(x), int(n)) for x, y, n in re.findall(pattern, drawn[-1])]
        return [number for *_, number in sorted(found, key=lambda at: (at[0] // 1, at[1]))]

    assert numbers("ink|accent") == build(order, method=method).ravel().tolist()
    assert numbers("good") == [order * (order**2 + 1) // 2] * (2 * order + 2)
    # A tick is two strokes, and each diagonal has one more that leads to its total.
    assert drawn[-1].count("draw=magicgood") == 2 * (2 * order + 2) + 2


@needs_pdflatex
def test_tikz_compiles_for_every_method(tmp_path):
    # One run of pdflatex, on a picture of each rule of each method.
    frames = {
        (method, frame.scene.step.rule): frame
        for order, method in SMALLEST
        for frame in construction_frames(order, method)
    }
    pages = compiled(saved(list(frames.values()), tmp_path / "steps.tex"))
    for frame, page in zip(frames.values(), pages, strict=True):
        assert letters_and_digits(frame.say(frame.sentence)) in letters_and_digits(page)


@needs_pdflatex
def test_code_and_odd_signs_stay_text_in_tikz(tmp_path):
    first = replace(construction_frames(4)[0], sentence=Verbatim(r"100% of \input{x} & $5 #1"))
    frames = [with_code([first], language)[0] for language in LANGUAGES]
    pages = compiled(saved(frames, tmp_path / "steps.tex"))
    for frame, text in zip(frames, pages, strict=True):
        for line in frame.code.listing.lines:
            assert squeezed(line.text) in text
        assert "row0col1" in text
        assert "100%of" in text


def test_the_code_stands_beside_the_board(tmp_path):
    frames = with_code(construction_frames(3))[:3]
    lit = frames[0].code.listing.lines[frames[0].code.lit[0]].text
    assert all(squeezed(lit) in text for text in page_texts(saved(frames, tmp_path / "steps.pdf")))
    with Image.open(saved(frames, tmp_path / "steps.gif")) as gif:
        down_the_pane = np.array(gif.convert("RGB"))[:, gif.width * 3 // 100]
    assert list(QColor(LIGHT.lit).getRgb()[:3]) in down_the_pane.tolist()


def test_the_limit_is_order_15():
    assert len(construction_frames(15)) == 225
    for order in (16, 10_000):
        with pytest.raises(InputError, match="up to order 15"):
            construction_frames(order)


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
        save_steps(construction_frames(3), path, suffix, stop)
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(5 / 9)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_missing_folder_is_named(suffix, tmp_path):
    with pytest.raises(InputError, match="folder does not exist"):
        saved(construction_frames(1), tmp_path / "missing" / f"steps{suffix}")
