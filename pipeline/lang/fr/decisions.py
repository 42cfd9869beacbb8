"""French's own decisions, and what their models may see besides a node, its parent and its grandparent."""

from pipeline.grammar import decisions as shared
from pipeline.grammar.choosing import Decision
from pipeline.grammar.decisions import GOVERNED, YES_NO
from pipeline.grammar.features import about

_CLAUSE = (*about("subject object predicative modal", "lemma type definite"), "node.lemma&node.frame")
_CLASSES = "adverb_class marker_class tells_the_time names_a_place names_a_person"

INFINITIVE_MARKER = Decision(
    "infinitive_marker",
    2,
    "every infinitive",
    ("de", "à", "none", "pour"),
    (
        *GOVERNED,
        "parent.lemma&node.lemma",
        "parent.lemma&node.has_object",
        "parent.suffix&node.has_object",
        "listed_marker",
    ),
)
AUXILIARY = Decision(
    "auxiliary",
    2,
    "every main verb",
    ("none", "avoir", "être", "both", "modal"),
    ("node.lemma&node.has_object", *_CLAUSE),
)
SUBORDINATOR = Decision("subordinator", 2, "a finite complement clause", ("que", "si", "none", "à ce que"), GOVERNED)
NEGATION = Decision(
    "negation", 2, "a negated word", ("ne pas", "ne", "pas", "non", "aucun"), ("licensor.lemma", *_CLAUSE)
)
EXPLETIVE = Decision(
    "expletive",
    2,
    "a finite clause with no subject, or with a clause as its subject",
    ("il", "ce", "none"),
    (*_CLAUSE, "node.lemma&predicative.type", "node.lemma&predicative.lemma"),
)
INVERSION = Decision(
    "inversion",
    2,
    "a finite clause with a subject",
    ("none", "pronoun", "noun"),
    (*_CLAUSE, *about("wh", "lemma role type"), "subject.words", "wh.word&node.lemma", "wh.word&node.frame"),
)
REFLEXIVE = Decision("reflexive", 2, "a verb with Reflex=Yes", ("se",), rule="the feature fixes it")
CLITIC = Decision("clitic", 2, "a personal pronoun that is an object", ("yes", "no"), GOVERNED)
PREPOSITION = Decision("preposition", 2, "a possessor, dative or agent", ("par", "de", "à", "none"), GOVERNED)
DETERMINER = Decision(
    "determiner",
    2,
    "every noun phrase",
    ("none", "le", "de", "un", "ce", "du"),
    ("parent.lemma&node.number", "parent.lemma&node.lemma"),
)
RELATIVE_PRONOUN = Decision(
    "relative_pronoun",
    2,
    "a relative pronoun",
    ("plain", "dont", "où"),
    ("referent.lemma", "referent.pos", "node.marker&referent.lemma"),
)
HEAD_SWITCH = Decision("head_switch", 3, "a quantified noun", YES_NO, about("quantifier", "lemma pos has_article"))
DETERMINER_FORM = Decision(
    "determiner_form", 6, "des before an adjective", ("de", "des"), ("next.lemma", "next.lemma&parent.lemma")
)
RELATIVE_FORM = Decision(
    "relative_form",
    6,
    "a relative pronoun after a preposition",
    ("lequel", "qui", "quoi"),
    ("referent.lemma", "referent.pos", "referent.suffix"),
)

DECISIONS = shared.declare(
    INFINITIVE_MARKER,
    AUXILIARY,
    SUBORDINATOR,
    NEGATION,
    EXPLETIVE,
    INVERSION,
    REFLEXIVE,
    CLITIC,
    PREPOSITION,
    DETERMINER,
    RELATIVE_PRONOUN,
    HEAD_SWITCH,
    DETERMINER_FORM,
    RELATIVE_FORM,
    shared.FRONTING.seeing(*about("node", _CLASSES)),
    shared.SIDE.seeing(*about("node", _CLASSES)),
    shared.ORDER.seeing(*about("node other", _CLASSES)),
    shared.PUNCTUATION_BEFORE.seeing(*about("node", _CLASSES)),
    attributes=("perfect_with_be",),
)
