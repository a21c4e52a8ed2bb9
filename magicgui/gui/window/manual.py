"""The manual in a window: the pages of docs/, which are installed with the program."""

import re
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QListWidget, QMainWindow, QTextBrowser

from magicgui.core.language import ENGLISH, current_language
from magicgui.core.text import tr
from magicgui.formats.assets import asset
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.window.help import keys_and_rules

KEYS = ""  # the name of the one page that the program writes
_IN_ORDER = (  # Any others are for maintainers, and only a link leads to them.
    *("classroom", "lessons", "puzzles", "web-pages", "homework", "teaching-code", "marking"),
    *("forming-cost", "mathematics", "patterns", "command-line", "formats", "languages", "install"),
)
_MARGIN = 16


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """A picture is made to fit."""
        picture, width = (
            QImage(str(asset("../docs") / QUrl(name).path())),
            self.width() - 5 * _MARGIN,
        )
        if picture.width() <= width:
            return picture
        return picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


class Manual(QDialog):
    def __init__(self, window: QMainWindow, page: str) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Manual"))
        self._keys = partial(keys_and_rules, window)
        texts = {path.stem: path.read_text("utf-8") for path in asset("../docs").glob("*.md")}
        self._texts = {name: texts[name] for name in dict.fromkeys([*_IN_ORDER, *sorted(texts)])}
        self._names = [KEYS, *self._texts]
        self.contents = w.described(QListWidget(self), tr("Contents"), "")
        self.contents.setSpacing(3)
        titles = (re.split("[\n:,]", text)[0].lstrip("# ") for text in self._texts.values())
        self.contents.addItems([tr("Keys and rules"), *titles])
        for row in range(len(_IN_ORDER) + 1, len(self._names)):
            self.contents.setRowHidden(row, True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.ensurePolished()  # which sets the size of its text
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 2 * _MARGIN)
        self.text = w.described(_Page(openLinks=False), tr("Manual"), "")
        self.text.document().setDocumentMargin(_MARGIN)
        self.text.anchorClicked.connect(self._follow)
        self._in_english = w.label(tr("This page is in English only."), "muted")
        close = w.button(tr("Close"), tr("Close this window (Esc)"), self.accept)
        pages, bottom = w.row(self.contents, self.text), w.row(self._in_english, w.STRETCH, close)
        self._in_english.setWordWrap(False)
        self.setLayout(layout := w.column(pages, bottom))
        layout.setContentsMargins(8, 8, 8, 8)
        self.resize(window.size() * 0.9)
        layout.activate()  # Pictures need the page's width.
        self.contents.currentRowChanged.connect(self._show)
        self.contents.setCurrentRow(self._names.index(page))
        self.text.setFocus()

    def _show(self, row: int) -> None:
        name, document = self._names[row], self.text.document()
        self.contents.setRowHidden(row, False)
        self._in_english.setVisible(name != KEYS and current_language() is not ENGLISH)
        if name == KEYS:
            self.text.setHtml(self._keys())
            return
        document.setMarkdown(self._texts[name], QTextDocument.MarkdownFeature.MarkdownDialectGitHub)
        _set_out(document, theme.colours(self))
        self.text.moveCursor(QTextCursor.MoveOperation.Start)

    def _follow(self, link: QUrl) -> None:
        """Qt gives Markdown's headings no anchors."""
        if (name := link.path().removesuffix(".md")) in self._texts:
            self.contents.setCurrentRow(self._names.index(name))
        document = self.text.document()
        for block in _blocks(document):
            anchor = re.sub(r"[^\w -]", "", block.text()).lower().replace(" ", "-")
            if block.blockFormat().headingLevel() and anchor == link.fragment():
                top = document.documentLayout().blockBoundingRect(block).top()
                self.text.verticalScrollBar().setValue(int(top))


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _set_out(document: QTextDocument, colours: theme.Colours) -> None:
    """Style sheets do not reach Markdown, which Qt sets with no space and no rules."""
    (whole := QTextCursor(document)).beginEditBlock()
    for block in _blocks(document):
        cursor, look = QTextCursor(block), block.blockFormat()
        if look.hasProperty(QTextFormat.Property.BlockCodeFence):
            look.setNonBreakableLines(False)
            look.setBackground(QColor(colours.panel))
        elif not cursor.currentTable():
            look.setTopMargin(_MARGIN * (1.4 if look.headingLevel() else 0.6))
            look.setBottomMargin(_MARGIN * 0.6)
        cursor.setBlockFormat(look)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            rules = table.format()
            rules.setTopMargin(_MARGIN / 2)
            rules.setCellPadding(5)
            rules.setBorderCollapse(False)
            rules.setCellSpacing(0)
            rules.setBorder(0.5)
            rules.setBorderBrush(QColor(colours.rule))
            table.setFormat(rules)
    whole.endEditBlock()
