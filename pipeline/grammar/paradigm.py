"""Word forms as a table with named rows and columns."""

from collections.abc import Iterator


class Paradigm:
    """Written as it is printed in a grammar. Below the header, `_` is a space, and `-` an empty cell.

    >>> table = Paradigm('''
    ...             subject  object
    ...     first   I        me
    ...     third   she      her
    ... ''')
    >>> table["third", "object"]
    'her'
    """

    def __init__(self, text: str) -> None:
        header, *lines = text.strip().splitlines()
        self.columns = tuple(header.split())
        cells = (map(_cell, line.split()) for line in lines)
        self.rows = {name: dict(zip(self.columns, forms, strict=True)) for name, *forms in cells}

    def __getitem__(self, cell: tuple[str, str]) -> str:
        row, column = cell
        return self.rows[row][column]

    def __contains__(self, row: object) -> bool:
        return row in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def lines(self) -> dict[str, tuple[str, ...]]:
        return {name: tuple(row.values()) for name, row in self.rows.items()}

    def cells(self) -> dict[tuple[str, str], str]:
        """Those that are not empty."""
        return {(name, column): form for name, row in self.rows.items() for column, form in row.items() if form}

    def forms(self) -> set[str]:
        return {form for row in self.rows.values() for form in row.values()}


def _cell(text: str) -> str:
    return "" if text == "-" else text.replace("_", " ")
