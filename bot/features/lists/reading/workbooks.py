"""The sheets of an Excel or LibreOffice workbook.

The libraries are imported where they are used, so that only workers pay for their memory.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from pathlib import PurePath
from typing import Any

from bot.core.refusal import Refusal
from bot.features.lists.reading.tables import NotText, Table

_MAX_GRID = 3_000_000  # cells, empty ones included, from A1 to the last row and column
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3}[0-9]{1,7})"[^>/]*>')


def is_workbook(name: str) -> bool:
    return PurePath(name).suffix.lower() in (".ods", ".xls", ".xlsm", ".xlsx")


def sheets_of(data: bytes) -> list[Table]:
    """The sheets that are not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        _refuse_far_cells(data)
        return [
            _read(workbook.get_sheet_by_name(each.name))
            for each in workbook.sheets_metadata
            if each.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise Refusal("workbook-unreadable") from error


def _refuse_far_cells(data: bytes) -> None:
    """calamine builds a sheet's whole grid, so one far cell would take all of a worker's memory."""
    from xlsxwriter.utility import xl_cell_to_rowcol

    if not data.startswith(b"PK"):  # an .xls is not a zip
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in filter(re.compile(r"xl/worksheets/[^/]+").fullmatch, archive.namelist()):
            cells = [
                xl_cell_to_rowcol(at.decode()) for at in _FILLED_CELL.findall(archive.read(name))
            ]
            _require_small_grid(cells)


def _require_small_grid(cells: list[tuple[int, int]]) -> None:
    height, width = (1 + max((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    if height * width > _MAX_GRID:
        farthest = max(cells, key=lambda cell: (cell[0] + 1) * (cell[1] + 1))
        raise Refusal("workbook-far-cell", cell=_address(*farthest))


def _read(sheet: Any) -> Table:
    _require_small_grid([sheet.end] if sheet.end else [])
    rows = enumerate(_rows_of(sheet))
    return Table([[_text(cell, y, x) for x, cell in enumerate(row)] for y, row in rows], sheet.name)


def _rows_of(sheet: Any) -> Iterator[list[object]]:
    """Every row from the first, each from column A."""
    margin, count = [""] * (sheet.start[1] if sheet.start else 0), 0
    try:
        for row in sheet.iter_rows() if sheet.start else ():
            yield [*margin, *row]
            count += 1
    except (OverflowError, ValueError) as error:  # a date or a duration that Python cannot hold
        raise Refusal("workbook-bad-date", quote=sheet.name, row=str(count + 1)) from error


def _address(row: int, column: int) -> str:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return str(xl_rowcol_to_cell(row, column))


def _text(cell: object, row: int, column: int) -> str:
    if isinstance(cell, bool | date | time | timedelta):
        return NotText(_address(row, column))
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
