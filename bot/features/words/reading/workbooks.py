"""The sheets of an Excel or LibreOffice workbook."""

import io
from collections.abc import Iterator
from pathlib import PurePath

from bot.core.refusal import Refusal


def is_workbook(name: str) -> bool:
    return PurePath(name).suffix.lower() in (".ods", ".xls", ".xlsm", ".xlsx")


def sheets_of(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """Each visible sheet's name and rows. Empty columns stay, so that others keep their numbers."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                yield sheet.name, [list(map(_text, row)) for row in rows]
    except CalamineError as error:
        raise Refusal("workbook-unreadable") from error


def _text(cell: object) -> str:
    if isinstance(cell, bool):  # a tick box
        return ""
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
