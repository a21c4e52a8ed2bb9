"""Workbooks made to order, for the tests and the benchmark."""

import io
import zipfile

import xlsxwriter

LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
SHEET = "xl/worksheets/sheet1.xml"


def xlsx(*sheets, corner=(0, 0), extra=(), hidden=()):
    """A workbook with these rows on each sheet, and extra (row, column, value) on the first."""
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for index, rows in enumerate(sheets):
            sheet = book.add_worksheet()
            for r, row in enumerate(rows):
                sheet.write_row(corner[0] + r, corner[1], row)
            for cell in extra if index == 0 else ():
                sheet.write(*cell)
            if index in hidden:
                sheet.hide()
    return output.getvalue()


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return output.getvalue()


def edited(data, name, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {part: archive.read(part).decode() for part in archive.namelist()}
    assert old in parts[name]
    return zipped(parts | {name: parts[name].replace(old, new)})


def ods_cell(value=None, repeats=1):
    content = "" if value is None else f' office:value-type="float" office:value="{value}"'
    return f'<table:table-cell table:number-columns-repeated="{repeats}"{content}/>'


def ods_text(xml, repeats=1):
    return (
        f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="string">'
        f"<text:p>{xml}</text:p></table:table-cell>"
    )


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = f"<manifest:manifest {spaces}/>"
    return zipped({"mimetype": ODS_TYPE, "content.xml": content, "META-INF/manifest.xml": manifest})


ODS_LO_SHU = "".join(ods_row("".join(map(ods_cell, row))) for row in LO_SHU)


def _with_rows(xml):
    return edited(xlsx(LO_SHU), SHEET, "</sheetData>", f"{xml}</sheetData>")


def _understated():
    """An archive whose directory gives a part's size as far less than it is."""
    data = bytearray(_with_rows(" " * 60_000_000))
    entry = data.rindex(SHEET.encode()) - 46
    data[entry + 24 : entry + 28] = (1000).to_bytes(4, "little")
    return bytes(data)


HOSTILE = {
    "xlsx: stray cell": lambda: xlsx(LO_SHU, extra=[(1_048_575, 16_383, 1)]),
    "xlsx: stray cell far down": lambda: xlsx(LO_SHU, extra=[(1_048_575, 0, "x")]),
    "xlsx: stray cell with no address": lambda: _with_rows(
        f"<row r='1000000'>{'<c/>' * 16_000}<c><v>1</v></c></row>"
    ),
    "xlsx: zip bomb": lambda: _with_rows(" " * 60_000_000),
    "xlsx: zip bomb that lies": _understated,
    "xlsx: endless cells": lambda: _with_rows(f"<row>{'<c/>' * 10**7}</row>"),
    "xlsx: endless tag": lambda: _with_rows(f"<row a='{'x' * 10**7}'/>"),
    "xlsx: shared long text": lambda: edited(
        xlsx([["word"] * 100] * 100), "xl/sharedStrings.xml", "word", "w" * 10**6
    ),
    "xlsx: false count of texts": lambda: edited(
        xlsx([["word"]]), "xl/sharedStrings.xml", 'uniqueCount="1"', f'uniqueCount="{10**11}"'
    ),
    "xlsx: entities": lambda: edited(
        xlsx(LO_SHU), SHEET, "<worksheet", '<!DOCTYPE w [<!ENTITY a "aa">]><worksheet'
    ),
    "ods: stray cell": lambda: ods(
        ODS_LO_SHU + ods_row(ods_cell(), 10**6) + ods_row(ods_cell(None, 16_000) + ods_cell(1))
    ),
    "ods: sheet within a sheet": lambda: ods(
        ODS_LO_SHU + ods_row(ods_cell(), 10**6) + "<table:table/>" + ods_row(ods_cell(1, 16_000))
    ),
    "ods: repeated rows": lambda: ods(ods_row(ods_cell(1, 16_000), 10**6)),
    "ods: repeated long text": lambda: ods(ods_row(ods_text("w" * 10**5, 1000), 1000)),
    "ods: repeated spaces": lambda: ods(ods_row(ods_text('<text:s text:c="2000000000"/>'))),
    "ods: far from the corner": lambda: ods(ods_row(ods_cell(None, 16_000) + ods_cell(1)) * 19_000),
}
