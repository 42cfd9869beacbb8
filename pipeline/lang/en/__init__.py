"""English."""

from pipeline.forest.codes import Gender
from pipeline.grammar.language import Language, Spelling
from pipeline.lang.en import commas, conventions, paradigms, readings, words
from pipeline.lang.en.clauses import auxiliaries, complements, objects, questions, subjects
from pipeline.lang.en.codes import LEFT_TO_RIGHT
from pipeline.lang.en.decisions import DECISIONS
from pipeline.lang.en.forms import inflection, sandhi
from pipeline.lang.en.morphology import EnglishMorphology
from pipeline.lang.en.nodes import English
from pipeline.lang.en.nouns import antecedents, determiners, possessors, pronouns, quantifiers, relatives
from pipeline.lang.en.order import closeness, openings, sides, verbs
from pipeline.lang.en.order.precedence import PRECEDENCE

LANGUAGE = Language(
    code="en",
    name="English",
    nodes=English,
    slots=LEFT_TO_RIGHT,
    decisions=DECISIONS,
    morphology=EnglishMorphology,
    spelling=Spelling(quotes=("“", "”"), inner_quotes=("‘", "’"), space_before={}, dash="—", stops_inside_quotes=True),
    genders=(Gender.MASC, Gender.FEM, Gender.NEUT),
    marks_comp=True,
    articles=words.ARTICLE_FORMS,
    function_words=words.FUNCTION_WORDS,
    sample_prepositions=("with", "in", "for", "at", "on"),
    impersonal_verbs=words.IMPERSONAL_VERBS,
    plural_conjunctions=words.PLURAL_CONJUNCTIONS,
    paired_conjunctions=paradigms.PAIRED_CONJUNCTIONS,
    repeated_conjunctions=words.REPEATED_CONJUNCTIONS,
    joint_prepositions=words.JOINT_PREPOSITIONS,
    shares_equal_modals=True,
    comparison_markers=words.COMPARING,
    conventions=conventions.CONVENTIONS,
    readings=(readings.rules, antecedents.rules),
    flesh_out=(
        pronouns.rules,
        possessors.rules,
        quantifiers.rules,
        determiners.rules,
        subjects.rules,
        complements.rules,
        auxiliaries.rules,
        questions.rules,
        objects.rules,
        relatives.rules,
    ),
    conversion=(objects.conversion,),
    movement=(subjects.movement, objects.movement, relatives.movement),
    ordering=(verbs.rules, openings.rules, sides.rules, closeness.rules),
    precedence=PRECEDENCE,
    clean_up=(questions.clean_up, pronouns.clean_up),
    commas=commas.COMMAS,
    punctuation=(commas.rules,),
    inflection=(inflection.rules, sandhi.rules),
)
