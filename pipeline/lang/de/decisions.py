"""German's own decisions, and what their models may see besides a node, its parent and its grandparent."""

from pipeline.grammar import decisions as shared
from pipeline.grammar.choosing import Decision
from pipeline.grammar.decisions import GOVERNED, YES_NO
from pipeline.grammar.features import about

_CLAUSE = (*about("subject object predicative", "lemma type definite"), "node.lemma&node.frame")
_BRACKET = (
    *about("clause", "position separable"),
    "under_verb_second",
    "under_verb_final",
    "under_separable",
    "phrase.type&verb_follows&clause.position",
    "phrase.type&phrase.definite&verb_follows&clause.position",
    "phrase.role&verb_follows&clause.position&clause_subject.kind&clause_subject.category",
    "phrase.role&verb_follows&clause.position&other_phrases&closing_phrases",
)

SUBORDINATOR = Decision("subordinator", 2, "a finite complement clause", ("dass", "ob", "none"), GOVERNED)
INFINITIVE_MARKER = Decision("infinitive_marker", 2, "every infinitive", ("zu", "none", "um zu"), GOVERNED)
VERB_POSITION = Decision("verb_position", 2, "every finite clause", ("first", "final", "second"), _CLAUSE)
AUXILIARY = Decision("auxiliary", 2, "a perfect", ("haben", "sein"), ("node.lemma&node.has_object", *_CLAUSE))
CONDITIONAL = Decision("conditional", 2, "a verb with Mood=Cnd", ("würde", "synthetic"))
EXPLETIVE = Decision(
    "expletive",
    2,
    "a finite clause that could hold an empty es",
    ("none", "es"),
    (*_CLAUSE, "node.lemma&predicative.lemma", "node.lemma&subject.type", "node.frame&subject.type"),
)
REFLEXIVE = Decision("reflexive", 2, "a verb with Reflex=Yes", ("accusative", "dative"), rule="dative beside an object")
NEGATION = Decision("negation", 2, "a negated word", ("nicht", "kein"), rule="kein on an indefinite or bare noun")
DETERMINER = Decision(
    "determiner", 2, "every noun phrase", ("none", "der", "ein", "dieser"), rule="Definite and Number fix it"
)
PREPOSITION = Decision(
    "preposition",
    2,
    "a possessor, or the agent of a passive",
    ("none", "von", "durch"),
    (*GOVERNED, "node.pos&node.definite&node.has_modifier&node.has_quantifier", "quantifier.lemma"),
)
RELATIVE_PRONOUN = Decision(
    "relative_pronoun", 2, "a relative pronoun", ("pronoun", "adverb"), ("referent.lemma", "referent.pos")
)
CASE = Decision(
    "case",
    2,
    "every noun phrase",
    ("nominative", "accusative", "genitive", "dative", "agreeing"),
    (*GOVERNED, "node.marker&node.definite&node.number", "node.type&parent.category&node.has_article"),
)
HEAD_SWITCH = Decision(
    "head_switch", 3, "a quantified noun", YES_NO, rule="a noun that quantifies a definite one becomes its head"
)
DETERMINER_FORM = Decision(
    "determiner_form",
    6,
    "a definite article that can fuse with its preposition",
    ("fused", "full"),
    ("contraction", "contraction&parent.lemma", "contraction&next.lemma", "contraction&parent.frame"),
)
RELATIVE_FORM = Decision(
    "relative_form", 6, "a relative pronoun", ("der", "welcher", "was"), ("next_word.lemma", "referent.lemma")
)

DECISIONS = shared.declare(
    SUBORDINATOR,
    INFINITIVE_MARKER,
    VERB_POSITION,
    AUXILIARY,
    CONDITIONAL,
    EXPLETIVE,
    REFLEXIVE,
    NEGATION,
    DETERMINER,
    PREPOSITION,
    RELATIVE_PRONOUN,
    CASE,
    HEAD_SWITCH,
    DETERMINER_FORM,
    RELATIVE_FORM,
    shared.FRONTING.seeing("node.zone", "parent_subject.zone", "node.zone&parent_subject.zone", "node.zone&rival"),
    shared.SIDE.seeing("node.zone"),
    shared.ORDER.seeing(
        *about("node other", "zone"), "node.zone&other.zone", "node.word&other.zone", "other.word&node.zone"
    ),
    shared.EXTRAPOSITION.seeing(*_BRACKET),
    shared.LANDING_SITE.seeing(*_BRACKET),
    attributes=("case", "position", "separable", "perfect_with_be"),
)
