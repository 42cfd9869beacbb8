"""Reading a user's glossary from CSV or TSV, as spreadsheets save it."""

import csv
import logging
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path

from pipeline.errors import AmalgamError, unknown
from pipeline.forest.codes import FEATURES, Pos
from pipeline.forms.graphs import tidy
from pipeline.forms.language_tags import language_code, region_code
from pipeline.forms.spreadsheet_cells import unguarded_lemma
from pipeline.forms.terminology import Entry, Terminology, Word, terminology_of
from pipeline.forms.terms import GlossaryFormat, Term
from pipeline.grammar.lexicon import GENDERS, NOTHING, morphology_of, word_data
from pipeline.lang import LANGUAGES

COLUMNS = ("lang", "lemma", "pos", "gender", "plural", "forms", "invariable")
_INSTEAD_OF = "instead of"  # as `_heading` spells it; glossary 2 added it
_ALIASES = {
    "language": "lang", "part of speech": "pos", "irregular forms": "forms", "irregular": "forms",
    "never inflect": "invariable",
}  # fmt: skip
_IGNORED = ("count", "guess", "note", "notes", "comment", "")
_PARTS = ("NOUN", "PROPN", "ADJ", "VERB", "ADV", "X")
_GENDER_NAMES = {
    "": "",
    **dict.fromkeys(("m", "masc", "masculine"), "m"),
    **dict.fromkeys(("f", "fem", "feminine"), "f"),
    **dict.fromkeys(("n", "neut", "neuter"), "n"),
}
_YES, _NO = (
    ("yes", "y", "true", "1", "x", "ja", "oui", "wahr", "vrai"),
    ("", "no", "n", "false", "0", "nein", "non", "falsch", "faux"),
)

_MOST_CLOSED_VALUES = 100  # a column of the word data that has more values takes any

Glossaries = dict[str, Terminology]  # by language


def _heading(cell: str) -> str:
    name = re.sub("[ _-]+", " ", cell.strip().lower())
    return _ALIASES.get(name, name)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise AmalgamError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise AmalgamError(f'{path}: not UTF-8; save it as "CSV UTF-8"') from None
    # The header is the first line that names a lemma column; a title may stand above it.
    for skipped, line in enumerate(lines):
        for delimiter in "\t;,":
            header = [_heading(cell.strip('" ')) for cell in line.split(delimiter)]
            if "lemma" not in header or len(header) < 2:
                continue
            _check_header(f"{path}, line {skipped + 1}", header)
            for number, cells in _records(path, lines, skipped + 1, delimiter):
                if any(cells[len(header) :]):
                    raise AmalgamError(f"{path}, line {number}: more cells than the header has columns")
                if any(cells) and list(map(_heading, cells)) != header:
                    yield number, dict.fromkeys(COLUMNS, "") | dict(zip(header, cells))
            return
    raise AmalgamError(f"{path}: no header line; it needs the columns lang, lemma and pos")


def _records(path: Path, lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each record from `lines[start]` on, with the number of its first line."""
    reader = csv.reader((line + "\n" for line in lines[start:]), delimiter=delimiter, skipinitialspace=True)
    begin = start
    try:
        for cells in reader:
            end = start + reader.line_num
            if end - begin > 1:  # a cell with line breaks, unless a stray quote has swallowed the next entries
                list(csv.reader(lines[begin:end], reader.dialect, strict=True))
            yield begin + 1, [tidy(re.sub(" *\n *", " ", cell)) for cell in cells]
            begin = end
    except csv.Error as error:
        raise AmalgamError(f"{path}, line {begin + 1}: a quote is not closed ({error})") from None


def _check_header(place: str, header: list[str]) -> None:
    common = (*COLUMNS, _INSTEAD_OF)
    absent = [name for name in common if name not in header]
    for name in header:
        if name not in common and name not in _IGNORED and not any(name in _own_columns(code) for code in LANGUAGES):
            if get_close_matches(name[:40], absent):
                raise AmalgamError(f"{place}: {unknown('column', name, absent)}")
            logging.getLogger("amalgam").warning("%s: the column %r is ignored", place, name)
        if name in common and header.count(name) > 1:
            raise AmalgamError(f"{place}: the column {name!r} appears twice")
    if missing := [name for name in COLUMNS[:3] if name not in header]:
        raise AmalgamError(f"{place}: the header lacks the column {missing[0]!r}")


def _formats(lang: str) -> Iterator[GlossaryFormat]:
    """The language's own, then the others': glossaries of format 1 may use any language's names in any row."""
    for code in sorted(LANGUAGES, key=lambda code: code != lang):
        yield morphology_of(LANGUAGES[code].morphology).GLOSSARY


@cache
def _own_columns(lang: str) -> dict[str, set[str]]:
    """The further columns of a language's lexicon, with the values that each allows; none where it takes any text."""
    declared = morphology_of(LANGUAGES[lang].morphology)
    data = word_data(declared.DATA).columns()
    columns = {name: values if len(values) <= _MOST_CLOSED_VALUES else set() for name, values in data.items()}
    columns |= {name: set() for names in declared.GLOSSARY.forms.values() for name in names if name != "auxiliary"}
    return {_heading(name): values for name, values in columns.items() if name not in COLUMNS}


def _value(cell: str, allowed: set[str]) -> str:
    """As the language's data would have it. Raises for a value that the column does not have."""
    values = [value.strip() for value in cell.split("|")]
    if allowed and allowed <= {"yes", "no"} and cell.lower() in _YES + _NO:
        refusal = "no" if "no" in allowed else NOTHING
        return "yes" if cell.lower() in _YES else refusal
    for value in values:
        if allowed and value not in allowed and cell != NOTHING:
            raise AmalgamError(unknown("value", value, sorted(allowed)))
    return "|".join(values)


def _facts(lang: str, row: dict[str, str], warn: Callable[[str, str], None]) -> dict[str, str]:
    """A bad value only warns: in a glossary of format 1, a column of this name was the user's own."""
    facts = {}
    for name, cell in row.items():
        if cell and name not in COLUMNS and name not in _IGNORED:
            if name in _own_columns(lang):
                try:
                    facts[name.replace(" ", "_")] = _value(cell, _own_columns(lang)[name])
                except AmalgamError as error:
                    warn(name, str(error))
            elif any(name in _own_columns(code) for code in LANGUAGES):
                warn(name, f"{LANGUAGES[lang].name} has no such column")
    return facts


def _gender(lang: str, name: str) -> str:
    letter = _GENDER_NAMES.get(name)
    if letter is None:
        letter = next((one.genders[name] for one in _formats(lang) if name in one.genders), None)
    if letter is None:
        raise AmalgamError(unknown("gender", name, filter(None, [*_GENDER_NAMES, *next(_formats(lang)).genders])))
    if letter and GENDERS[letter] not in LANGUAGES[lang].genders:
        raise AmalgamError(f"{LANGUAGES[lang].name} has no gender {FEATURES['Gender'][1][GENDERS[letter] - 1]}")
    return letter


def _forms(lang: str, pos: str, cell: str) -> dict[str, str]:
    forms = {}
    for pair in filter(str.strip, cell.split("|")):
        name, _, form = (part.strip() for part in pair.partition("="))
        if not form or not any(name.lower() in one.forms.get(pos, ()) for one in _formats(lang)):
            known = next(_formats(lang)).forms.get(pos, ())
            raise AmalgamError(f"forms are name=form, apart by |: {unknown(f'form of a {pos}', name, known)}")
        forms[name.lower()] = form
    return forms


def _term(row: dict[str, str], warn: Callable[[str, str], None]) -> tuple[str, tuple[str, int], Term]:
    lang, pos = language_code(row["lang"]), row["pos"].upper()
    for what, value, known in (
        ("language", lang, tuple(LANGUAGES)),
        ("part of speech", pos, _PARTS),
        ("value of invariable", row["invariable"].lower(), _YES + _NO),
    ):
        if value not in known:
            raise AmalgamError(unknown(what, value, filter(None, known)))
    if not row["lemma"]:
        raise AmalgamError("the lemma is missing")
    forms = _forms(lang, pos, row["forms"])
    term = {"gender": _gender(lang, row["gender"].lower()), "plural": row["plural"], **_facts(lang, row, warn), **forms}
    if "head" in term and term["head"] not in re.split("[ -]", row["lemma"]):
        warn("head", f"{term.pop('head')!r} is not a word of {row['lemma']!r}")
    if row["invariable"].lower() in _YES:
        if forms.keys() - {"head"} or row["plural"] not in ("", row["lemma"]):
            raise AmalgamError("an invariable word cannot have other forms")
        term["invariable"] = "yes"
    return lang, (row["lemma"], getattr(Pos, pos)), {column: term[column] for column in sorted(term) if term[column]}


def _warn(place: str, column: str, reason: str) -> None:
    logging.getLogger("amalgam").warning("%s: the cell in column %r is ignored: %s", place, column, reason)


def _instead_of(row: dict[str, str]) -> tuple[str, ...]:
    lemmas = tuple(filter(None, map(str.strip, re.split("[|;,]", row.get(_INSTEAD_OF, "")))))
    if lemmas and row["pos"].upper() == "X":
        raise AmalgamError("a literal is never replaced, so its row cannot have instead_of")
    return lemmas


def read_glossary(paths: Path | Sequence[Path] | None) -> Glossaries:
    """The entries of all files. Two that disagree about a word in one region are refused, even across files."""
    entries: dict[str, list[Entry]] = {}
    seen: dict[tuple[str, str, Word], tuple[Term, str]] = {}
    for path in [paths] if isinstance(paths, Path) else paths or ():
        for number, row in _rows(path):
            place, region = f"{path}, line {number}", region_code(row["lang"])
            try:
                lang, (lemma, pos), term = _term(row, partial(_warn, place))
                earlier, origin = seen.setdefault((lang, region, (lemma, pos)), (term, f"line {number} of {path}"))
                if earlier != term:
                    raise AmalgamError(f"{lemma!r} conflicts with {origin}")
                entries.setdefault(lang, []).append(Entry(place, region, (lemma, pos), term, _instead_of(row)))
            except AmalgamError as error:
                raise AmalgamError(f"{place}: {error}") from None
            if (plain := unguarded_lemma(lemma)) != lemma:  # '007, as `unknown` writes it; but '68 may be meant
                entries[lang].append(Entry(place, region, (plain, pos), term, ()))
    return {lang: terminology_of(own) for lang, own in entries.items()}
