"""French."""

from pipeline.forest.codes import Gender
from pipeline.grammar.choosing import Decision
from pipeline.grammar.decisions import GOVERNED, YES_NO, with_shared
from pipeline.grammar.features import about
from pipeline.grammar.language import Language, Spelling, Work
from pipeline.lang.fr import clauses, inflection, order, phrases, words
from pipeline.lang.fr.morphology import FrenchMorphology

_CLAUSE = (*about("subject object predicative modal", "lemma type definite"), "node.lemma&node.frame")
_NO_BREAK = "\u00a0"

DECISIONS = with_shared(
    Decision(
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
    ),
    Decision(
        "auxiliary",
        2,
        "every main verb",
        ("none", "avoir", "être", "both", "modal"),
        ("node.lemma&node.has_object", *_CLAUSE),
    ),
    Decision("subordinator", 2, "a finite complement clause", ("que", "si", "none", "à ce que"), GOVERNED),
    Decision("negation", 2, "a negated word", ("ne pas", "ne", "pas", "non", "aucun"), ("licensor.lemma", *_CLAUSE)),
    Decision(
        "expletive",
        2,
        "a finite clause with no subject, or with a clause as its subject",
        ("il", "ce", "none"),
        (*_CLAUSE, "node.lemma&predicative.type", "node.lemma&predicative.lemma"),
    ),
    Decision(
        "inversion",
        2,
        "a finite clause with a subject",
        ("none", "pronoun", "noun"),
        (*_CLAUSE, *about("wh", "lemma role type"), "subject.words", "wh.word&node.lemma", "wh.word&node.frame"),
    ),
    Decision("reflexive", 2, "a verb with Reflex=Yes", ("se",), rule="the feature fixes it"),
    Decision("clitic", 2, "a personal pronoun that is an object", ("yes", "no"), GOVERNED),
    Decision("preposition", 2, "a possessor, dative or agent", ("par", "de", "à", "none"), GOVERNED),
    Decision(
        "determiner",
        2,
        "every noun phrase",
        ("none", "le", "de", "un", "ce", "du"),
        ("parent.lemma&node.number", "parent.lemma&node.lemma"),
    ),
    Decision(
        "relative_pronoun",
        2,
        "a relative pronoun",
        ("plain", "dont", "où"),
        ("referent.lemma", "referent.pos", "node.marker&referent.lemma"),
    ),
    Decision("head_switch", 3, "a quantified noun", YES_NO, about("quantifier", "lemma pos has_article")),
    Decision("determiner_form", 6, "des before an adjective", ("de", "des"), ("next.lemma", "next.lemma&parent.lemma")),
    Decision(
        "relative_form",
        6,
        "a relative pronoun after a preposition",
        ("lequel", "qui", "quoi"),
        ("referent.lemma", "referent.pos", "referent.suffix"),
    ),
)


def _flesh_out(work: Work) -> None:
    clauses.flesh_out(work)
    phrases.flesh_out(work)


LANGUAGE = Language(
    code="fr",
    name="French",
    decisions=DECISIONS,
    morphology=FrenchMorphology,
    spelling=Spelling(
        quotes=("«" + _NO_BREAK, _NO_BREAK + "»"),
        inner_quotes=("“", "”"),
        space_before=dict.fromkeys(";:!?", _NO_BREAK),
        capital_after_colon=False,
    ),
    genders=(Gender.MASC, Gender.FEM),
    marks_comp=False,
    articles=words.ARTICLE_FORMS,
    function_words=words.FUNCTION_WORDS,
    impersonal_verbs=frozenset({"falloir", "suffire", "agir", "convenir"}),
    plural_conjunctions=frozenset({"et", "ainsi que", ",", "ni", "puis", "&"}),
    paired_conjunctions=words.PAIRED_CONJUNCTIONS,
    repeated_conjunctions=frozenset({"/", "-", "–", "ni", "soit"}),
    joint_prepositions=frozenset({"entre", "parmi"}),
    flesh_out=_flesh_out,
    switch_heads=phrases.switch_heads,
    inflects_first=lambda f: f.is_clause,
    move=order.extract_dont,
    place=order.place,
    precedes=order.precedes,
    clean_up=inflection.choose_forms,
    commas=order.commas,
    inflect=inflection.inflect,
)
