"""English's own decisions, and what their models may see besides a node, its parent and its grandparent."""

from pipeline.grammar import decisions as shared
from pipeline.grammar.choosing import Decision
from pipeline.grammar.decisions import GOVERNED
from pipeline.grammar.features import about

_CLAUSE = about("subject object predicative", "lemma type definite words")
_PLACED = ("node.is_time", "node.is_selected", "node.marker&node.word_class", "node.word_class&parent.chain")

SUBORDINATOR = Decision(
    "subordinator",
    2,
    "a finite complement clause",
    ("that", "none", "whether", "if"),
    (*GOVERNED, *_CLAUSE, *about("parent_subject", "lemma person")),
)
COMPLEMENT_FORM = Decision(
    "complement_form",
    2,
    "every clause without tense that is no participle",
    ("to", "ing", "bare", "of ing", "in ing", "on ing", "for ing", "from ing", "at ing", "to ing"),
    (*GOVERNED, "parent.lemma&parent.has_object", "parent.lemma&parent.tense&parent.progressive"),
)
POSSESSOR = Decision(
    "possessor",
    2,
    "a noun phrase that is a possessor",
    ("of", "'s"),
    ("node.is_human", "node.name_type", "node.word_class&node.definite&node.number", "parent.suffix&node.pos"),
)
DATIVE = Decision("dative", 2, "an indirect object", ("bare", "to", "for"), (*GOVERNED, "parent_object.words"))
PARTICLE = Decision("particle", 2, "a phrasal verb with an object", ("joined", "split"), _CLAUSE)
RELATIVE_PRONOUN = Decision(
    "relative_pronoun",
    2,
    "a relative pronoun",
    ("that", "who", "where", "when", "why", "which", "none", "whom", "whose"),
    (
        *about("referent", "lemma pos word_class definite number is_human"),
        *about("parent_subject", "lemma category words"),
        "node.marker&referent.lemma",
    ),
)

DECISIONS = shared.declare(
    SUBORDINATOR,
    COMPLEMENT_FORM,
    POSSESSOR,
    DATIVE,
    PARTICLE,
    RELATIVE_PRONOUN,
    shared.FRONTING.seeing(*_PLACED),
    shared.SIDE.seeing(*_PLACED),
    shared.ORDER.seeing("node.closeness", "other.closeness", "node.closeness&other.closeness"),
    attributes=("progressive",),
)
