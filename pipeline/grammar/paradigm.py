"""Word forms as a table with named rows and columns."""

from collections.abc import Iterator


class Paradigm:
    """Written as it is printed in a grammar. `_` is a space, and `-` an empty cell.

    >>> table = Paradigm('''
    ...             subject  object
    ...     first   I        me
    ...     third   she      her
    ... ''')
    >>> table["third", "object"]
    'her'
    """

    def __init__(self, text: str) -> None:
        header, *lines = (list(map(_cell, line.split())) for line in text.strip().splitlines())
        self.columns = tuple(header)
        self.rows = {name: dict(zip(header, forms, strict=True)) for name, *forms in lines}

    def __getitem__(self, cell: tuple[str, str]) -> str:
        row, column = cell
        return self.rows[row][column]

    def __contains__(self, row: object) -> bool:
        return row in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def forms(self) -> set[str]:
        return {form for row in self.rows.values() for form in row.values()}


def _cell(text: str) -> str:
    return "" if text == "-" else text.replace("_", " ")
