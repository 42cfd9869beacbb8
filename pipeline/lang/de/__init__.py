"""German."""

from pipeline.forest.codes import Gender
from pipeline.grammar.language import Language, Spelling
from pipeline.lang.de import conventions, numerals, paradigms, words
from pipeline.lang.de.clauses import auxiliaries, es_and_sich, introducers, proportions, subjects, verb_position
from pipeline.lang.de.codes import LEFT_TO_RIGHT
from pipeline.lang.de.commas import COMMAS
from pipeline.lang.de.decisions import DECISIONS
from pipeline.lang.de.forms import articles, capitals, declension, pronouns, relatives
from pipeline.lang.de.forms import nouns as noun_forms
from pipeline.lang.de.forms import verbs as verb_forms
from pipeline.lang.de.morphology import GermanMorphology
from pipeline.lang.de.nodes import German
from pipeline.lang.de.nouns import case, determiners, partitives, prepositions, pronominal_adverbs
from pipeline.lang.de.order import afterfield, clause_union, first_position, negation, prefixes, sides, verbs, zones
from pipeline.lang.de.order.precedence import PRECEDENCE
from pipeline.lang.de.readings import nouns as noun_readings
from pipeline.lang.de.readings import verbs as verb_readings

LANGUAGE = Language(
    code="de",
    name="German",
    nodes=German,
    slots=LEFT_TO_RIGHT,
    decisions=DECISIONS,
    morphology=GermanMorphology,
    spelling=Spelling(quotes=("„", "“"), inner_quotes=("‚", "‘"), space_before={}),
    genders=(Gender.MASC, Gender.FEM, Gender.NEUT),
    marks_comp=True,
    articles=paradigms.ARTICLE_FORMS,
    function_words=words.FUNCTION_WORDS,
    sample_prepositions=("mit", "in", "für", "nach", "auf"),
    impersonal_verbs=words.IMPERSONAL_VERBS,
    plural_conjunctions=words.PLURAL_CONJUNCTIONS,
    paired_conjunctions=paradigms.PAIRED_CONJUNCTIONS,
    repeated_conjunctions=words.REPEATED_CONJUNCTIONS,
    joint_prepositions=words.JOINT_PREPOSITIONS,
    shares_equal_modals=True,
    flesh_out=(
        subjects.rules,
        introducers.rules,
        proportions.found,
        verb_position.rules,
        auxiliaries.rules,
        es_and_sich.rules,
        determiners.rules,
        prepositions.added,
        case.rules,
        pronominal_adverbs.rules,
        prepositions.placed,
    ),
    conversion=(partitives.rules,),
    movement=(clause_union.rules, prefixes.rules),
    ordering=(verbs.rules, negation.rules, zones.rules, proportions.placed, first_position.rules, sides.rules),
    precedence=PRECEDENCE,
    clean_up=(afterfield.rules, articles.rules, relatives.rules),
    commas=COMMAS,
    inflection=(
        declension.rules,
        verb_forms.rules,
        noun_forms.rules,
        pronouns.rules,
        numerals.forms,
        capitals.rules,
        conventions.rules,
    ),
    readings=(numerals.readings, noun_readings.rules, verb_readings.rules),
    spellings=(conventions.spellings,),
    conventions=conventions.CONVENTIONS,
)
