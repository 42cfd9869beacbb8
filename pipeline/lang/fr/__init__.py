"""French."""

from pipeline.forest.codes import Gender
from pipeline.grammar.language import Language, Spelling
from pipeline.lang.fr import commas, conventions, numerals, paradigms, readings, words
from pipeline.lang.fr.clauses import auxiliaries, clitics, introducers, inversion, negation, subjects, things, valency
from pipeline.lang.fr.codes import LEFT_TO_RIGHT
from pipeline.lang.fr.decisions import DECISIONS
from pipeline.lang.fr.forms import agreement, function_words, inflection, sandhi
from pipeline.lang.fr.morphology import FrenchMorphology
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.nouns import determiners, partitives, places, prepositions, relatives
from pipeline.lang.fr.order import fronting, openings, sides, verbs, zones
from pipeline.lang.fr.order.precedence import PRECEDENCE

_NO_BREAK = "\u00a0"

LANGUAGE = Language(
    code="fr",
    name="French",
    nodes=French,
    slots=LEFT_TO_RIGHT,
    decisions=DECISIONS,
    morphology=FrenchMorphology,
    spelling=Spelling(
        quotes=("«" + _NO_BREAK, _NO_BREAK + "»"),
        inner_quotes=("“", "”"),
        space_before=dict.fromkeys(";:!?", _NO_BREAK),
    ),
    genders=(Gender.MASC, Gender.FEM),
    marks_comp=False,
    articles=words.ARTICLE_FORMS,
    function_words=words.FUNCTION_WORDS,
    sample_prepositions=("avec", "dans", "pour", "à", "sur"),
    impersonal_verbs=words.IMPERSONAL_VERBS,
    plural_conjunctions=words.PLURAL_CONJUNCTIONS,
    paired_conjunctions=paradigms.PAIRED_CONJUNCTIONS,
    repeated_conjunctions=words.REPEATED_CONJUNCTIONS,
    joint_prepositions=words.JOINT_PREPOSITIONS,
    comparison_markers=words.STANDARD_MARKERS,
    flesh_out=(
        subjects.rules,
        valency.rules,
        introducers.rules,
        auxiliaries.rules,
        negation.rules,
        things.rules,
        clitics.rules,
        inversion.rules,
        prepositions.rules,
        relatives.rules,
        places.rules,
        determiners.rules,
        numerals.function_words,
    ),
    conversion=(things.conversion, partitives.rules),
    movement=(clitics.after_conversion, relatives.movement),
    ordering=(verbs.rules, openings.rules, fronting.rules, sides.rules, zones.rules),
    precedence=(numerals.CARDINAL_FIRST, *PRECEDENCE),
    clean_up=(function_words.rules,),
    commas=commas.COMMAS,
    inflection=(agreement.rules, inflection.rules, numerals.forms, sandhi.rules),
    readings=(numerals.readings, *readings.ALL),
    conventions=conventions.CONVENTIONS,
)
