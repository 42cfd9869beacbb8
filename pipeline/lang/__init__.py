"""The languages. Each subpackage declares one, as `LANGUAGE`."""

from importlib import import_module
from pkgutil import iter_modules

from pipeline.grammar.language import Language

LANGUAGES: dict[str, Language] = {
    module.name: import_module(f"{__name__}.{module.name}").LANGUAGE for module in iter_modules(__path__)
}
