"""Making and reading the files of word lists."""

import io

import openpyxl


def entries(club):
    return dict(club.sql("SELECT word, clue FROM list_words"))


def workbook(change=lambda book: None, **sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data)
    return data.getvalue()


def sheets_in(data):
    return openpyxl.load_workbook(io.BytesIO(data)).worksheets
