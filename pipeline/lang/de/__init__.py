"""German."""

from pipeline.forest.codes import Gender
from pipeline.grammar.choosing import Decision
from pipeline.grammar.decisions import GOVERNED, YES_NO, with_shared
from pipeline.grammar.features import about
from pipeline.grammar.language import Language, Spelling, Work
from pipeline.lang.de import clauses, inflection, order, phrases, words
from pipeline.lang.de.morphology import GermanMorphology

_CLAUSE = (*about("subject object predicative", "lemma type definite"), "node.lemma&node.frame")

DECISIONS = with_shared(
    Decision("subordinator", 2, "a finite complement clause", ("dass", "ob", "none"), GOVERNED),
    Decision("infinitive_marker", 2, "every infinitive", ("zu", "none", "um zu"), GOVERNED),
    Decision("verb_position", 2, "every finite clause", ("first", "final", "second"), _CLAUSE),
    Decision("auxiliary", 2, "a perfect", ("haben", "sein"), ("node.lemma&node.has_object", *_CLAUSE)),
    Decision("conditional", 2, "a verb with Mood=Cnd", ("würde", "synthetic")),
    Decision(
        "expletive",
        2,
        "a finite clause that could hold an empty es",
        ("none", "es"),
        (*_CLAUSE, "node.lemma&predicative.lemma", "node.lemma&subject.type", "node.frame&subject.type"),
    ),
    Decision("reflexive", 2, "a verb with Reflex=Yes", ("accusative", "dative"), rule="dative beside an object"),
    Decision("negation", 2, "a negated word", ("nicht", "kein"), rule="kein on an indefinite or bare noun"),
    Decision("determiner", 2, "every noun phrase", ("none", "der", "ein", "dieser"), rule="Definite and Number fix it"),
    Decision(
        "preposition",
        2,
        "a possessor, or the agent of a passive",
        ("none", "von", "durch"),
        (*GOVERNED, "node.pos&node.definite&node.has_modifier&node.has_quantifier", "quantifier.lemma"),
    ),
    Decision("relative_pronoun", 2, "a relative pronoun", ("pronoun", "adverb"), ("referent.lemma", "referent.pos")),
    Decision(
        "case",
        2,
        "every noun phrase",
        ("nominative", "accusative", "genitive", "dative", "agreeing"),
        (*GOVERNED, "node.marker&node.definite&node.number", "node.type&parent.category&node.has_article"),
    ),
    Decision(
        "head_switch", 3, "a quantified noun", YES_NO, rule="a noun that quantifies a definite one becomes its head"
    ),
    Decision(
        "determiner_form",
        6,
        "a definite article that can fuse with its preposition",
        ("fused", "full"),
        ("contraction", "contraction&parent.lemma", "contraction&next.lemma", "contraction&parent.frame"),
    ),
    Decision(
        "relative_form", 6, "a relative pronoun", ("der", "welcher", "was"), ("next_word.lemma", "referent.lemma")
    ),
)


def _flesh_out(work: Work) -> None:
    clauses.flesh_out(work)
    phrases.flesh_out(work)


LANGUAGE = Language(
    code="de",
    name="German",
    decisions=DECISIONS,
    morphology=GermanMorphology,
    spelling=Spelling(quotes=("„", "“"), inner_quotes=("‚", "‘"), space_before={}, capital_after_colon=True),
    genders=(Gender.MASC, Gender.FEM, Gender.NEUT),
    marks_comp=True,
    articles=words.ARTICLE_FORMS,
    function_words=words.FUNCTION_WORDS,
    impersonal_verbs=frozenset({"gelten", "geben"}),
    plural_conjunctions=frozenset({"und", "sowie", ",", "sowohl als auch", "&"}),
    paired_conjunctions=words.PAIRED_CONJUNCTIONS,
    repeated_conjunctions=frozenset({"/", "-", "–"}),
    joint_prepositions=frozenset({"zwischen"}),
    flesh_out=_flesh_out,
    switch_heads=phrases.switch_heads,
    inflects_first=order.inflects_first,
    move=order.split_prefixes,
    place=order.place,
    precedes=order.precedes,
    clean_up=inflection.choose_forms,
    commas=order.commas,
    inflect=inflection.inflect,
)
