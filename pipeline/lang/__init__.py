"""The languages. Each subpackage declares one, as `LANGUAGE`."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pkgutil import iter_modules

from pipeline.grammar.language import Language


class _Languages(Mapping[str, Language]):
    """By code. A language is imported when it is first looked up."""

    def __init__(self) -> None:
        self._codes = [module.name for module in iter_modules(__path__) if module.ispkg]

    def __getitem__(self, code: str) -> Language:
        if code not in self._codes:
            raise KeyError(code)
        return import_module(f"{__name__}.{code}").LANGUAGE

    def __contains__(self, code: object) -> bool:
        return code in self._codes

    def __iter__(self) -> Iterator[str]:
        return iter(self._codes)

    def __len__(self) -> int:
        return len(self._codes)


LANGUAGES: Mapping[str, Language] = _Languages()
