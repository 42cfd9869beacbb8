"""The decisions that all languages share, and the features that their own ones have in common."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.forest.codes import Label
from pipeline.grammar.choosing import Decision
from pipeline.grammar.features import ATTRIBUTES, about

YES_NO = ("no", "yes")
PHRASE = "lemma type word category definite number shape words characters clauses dependents has_preposition"
CLAUSE = "lemma type label chain passive negated words dependents has_predicative has_object frame"
GOVERNED = (
    "parent.lemma&node.role",
    "parent.lemma&node.type",
    "parent.lemma&parent.frame",
    "parent.lemma&parent.reflexive&parent.passive",
    "parent.lemma&parent_predicative.lemma",
    "parent.lemma&parent_object.lemma",
    *about("parent_predicative parent_object", "lemma type"),
)
PLACED = (
    "node.word",
    "node.type&parent.type",
    "node.word&parent.category",
    "node.word&parent.label",
    "node.type&parent.lemma",
    "node.word&parent.lemma",
    "node.type&parent.frame",
    "node.type&node.definite&head.shape",
    "node.type&node.frame",
    "node.word&modifier.lemma",
    "node.word&node.definite&node.dependents",
    *about("head", "lemma suffix shape definite"),
    *about("modifier quantifier", "lemma"),
    *about("parent_subject", "word category definite words kind"),
)

LABEL = Decision(
    "label",
    2,
    "every phrase; open for an adjective, which may agree (AP) or not (ADVP)",
    tuple(name for name in Label.numbers() if name != "NONE"),
    ("node.lemma&parent.category", "node.suffix&node.shape"),
)

_MOVING = (
    *about("site above phrase", PHRASE + " role frame label"),
    *about("clause", CLAUSE),
    *about("clause_subject", "word category definite words kind"),
    *about("site above phrase clause", "op conjuncts"),
    "rival_modifiers",
    "rival_phrases",
    "is_last_conjunct",
    "phrase.type&phrase.definite&verb_follows",
    "phrase.role&verb_follows&clause_subject.kind&clause_subject.category",
    "phrase.role&verb_follows&other_phrases&closing_phrases",
    "steps&steps_to_clause&verb_follows&site.role&phrase.role",
    "steps",
    "steps_to_clause",
    "verb_follows",
    "closing_phrases",
    "other_phrases",
    "other_words",
    "words_beside",
    "later_clauses",
    "node.sentence_words",
    "node.sentence_characters",
    "phrase.type&verb_follows",
    "phrase.type&clause.frame&verb_follows",
    "phrase.type&clause.lemma",
    "site.type&above.type",
    "node.type&parent.lemma",
)
EXTRAPOSITION = Decision(
    "extraposition",
    4,
    "a clause on a noun, pronoun or adjective: does it move up one more level?",
    YES_NO,
    _MOVING,
    ensemble=True,
)
LANDING_SITE = Decision(
    "landing_site",
    4,
    "such a clause and each of its ancestors: is this where it lands? (the one-step strategy)",
    YES_NO,
    (*_MOVING, "labels_between", "labels_between&site.label"),
    ensemble=True,
)

FRONTING = Decision(
    "fronting",
    5,
    "each phrase of a clause that could open it",
    YES_NO,
    (
        *PLACED,
        "rivals",
        "rival_adverbials",
        "rival_clauses",
        "rival_modifiers",
        "node.type&parent_subject.word",
        "node.type&parent_subject.type&parent_subject.definite",
        "node.word&parent.mood&parent.elliptic",
        "node.type&parent.frame&parent.type",
        "node.role&node.definite&parent.lemma",
        "node.type&rival",
        "node.word&rival",
    ),
    ensemble=True,
)
SIDE = Decision(
    "side",
    5,
    "each other dependent: where it stands against its head, article, preposition or verbs",
    ("after", "before", "inner", "late", "early", "outer"),
    (*PLACED, "node.word&parent.chain&parent.negated", "node.word&parent.has_preposition&parent.has_article"),
)
ORDER = Decision(
    "order",
    5,
    "two siblings in one slot: does the first precede the other?",
    YES_NO,
    (
        *about("other"),
        "node.slot",
        "more_words",
        "more_characters",
        "node.type&other.type",
        "node.type&other.type&node.slot&parent.category",
        "node.word&other.type&node.slot",
        "other.word&node.type&node.slot",
        "node.word&other.word",
        "node.word&node.slot",
        "other.word&node.slot",
        "node.type&parent.lemma",
        "other.type&parent.lemma",
        "node.word&parent.lemma",
        "other.word&parent.lemma",
        "node.type&other.type&parent.lemma",
        "node.type&node.definite&other.type&other.definite",
        "node.type&node.shape&other.type&other.shape",
    ),
    ensemble=True,
)
AGGREGATION = Decision(
    "aggregation",
    6,
    "a function word or modal that the neighbouring conjunct repeats",
    ("keep", "drop"),
    (
        *about("twin_parent coordination", PHRASE + " conjuncts has_article"),
        "node.lemma&parent.has_article&parent.category",
        "node.lemma&coordination.lemma",
        "node.lemma&grandparent.lemma",
    ),
)
_PUNCTUATED = (
    *about("previous next", PHRASE + " kind slot label"),
    *about("holder", "lemma conjuncts"),
    "node.slot",
    "node.word&node.slot",
    "node.type&node.slot",
    "node.type&previous.type&node.slot",
    "node.type&next.type&node.slot",
    "node.type&parent.lemma",
    "node.type&parent.category&parent.definite",
    "first.lemma",
    "first.lemma&node.type",
    "first.lemma&second.lemma",
    "last.lemma",
    "words_before",
    "words_after",
)
PUNCTUATION_BEFORE = Decision(
    "punctuation_before", 7, "a phrase that follows something", ("none", "comma"), _PUNCTUATED, ensemble=True
)
PUNCTUATION_AFTER = Decision(
    "punctuation_after",
    7,
    "a phrase that precedes its head, or that a mark has opened",
    ("none", "comma", "dash"),
    (*_PUNCTUATED, "node.mark_before"),
)
SHARED = (LABEL, EXTRAPOSITION, LANDING_SITE, FRONTING, SIDE, ORDER, AGGREGATION, PUNCTUATION_BEFORE, PUNCTUATION_AFTER)


def declare(*own: Decision, attributes: Sequence[str] = ()) -> tuple[Decision, ...]:
    """A language's whole list, by stage. One of its own replaces the shared decision of that name.

    Each sees the listed `features.ATTRIBUTES`, and the language's `attributes`, of the node, its parent and its
    grandparent.
    """

    def spelled_out(decision: Decision) -> Decision:
        names: list[str] = []
        for name in about("node parent grandparent") + decision.features:
            names += about(name[:-2], " ".join((*ATTRIBUTES, *attributes))) if name.endswith(".*") else [name]
        return replace(decision, features=tuple(dict.fromkeys(names)))

    by_name = {decision.name: decision for decision in SHARED + own}
    return tuple(sorted(map(spelled_out, by_name.values()), key=lambda decision: decision.stage))
