from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from tests.gui.user import LEFT, PLAIN, breathe

DOCS = Path(__file__).parents[2] / "docs"


def heading_in_view(user):
    text = user.front.text
    return text.cursorForPosition(QPoint(40, 24)).block().text()


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ([], "Using it in class"),
        (["Alt+C"], "Teaching the code"),
        (["Ctrl+2"], "Forming cost"),
        (["Ctrl+3"], "Homework: solving, working and squares to order"),
        (["Ctrl+4"], "Puzzles and worksheets"),
    ],
)
def test_f1_opens_the_page_for_the_tab(user, keys, title):
    user.press(*keys)
    user.wait()
    user.press("F1")
    assert heading_in_view(user) == title
    assert title.startswith(user.find("Contents").currentItem().text())


def test_every_page_is_listed_and_its_pictures_fit(user):
    user.press("F1")
    contents, text, pictures = user.find("Contents"), user.front.text, 0
    assert contents.count() == len([*DOCS.glob("*.md")]) + 1
    for row in range(contents.count()):
        contents.setCurrentRow(row)
        breathe()
        document = text.document()
        for look in (each.toImageFormat() for each in document.allFormats()):
            if look.name():
                picture = document.resource(QTextDocument.ResourceType.ImageResource, look.name())
                assert 300 < picture.width() < text.viewport().width()
                pictures += 1
    assert pictures >= 6


def test_a_click_on_a_link_goes_to_its_page_and_heading(user):
    user.press("Ctrl+2", "F1")
    text = user.front.text
    assert text.find("deduces the eight")
    breathe()
    QTest.mouseClick(text.viewport(), LEFT, PLAIN, text.cursorRect().center() - QPoint(10, 0))
    breathe()
    assert user.find("Contents").currentItem().text() == "Using it in class"
    assert heading_in_view(user) == "Proofs to show"
