"""Where each remaining German word stands against its head."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.sides import AROUND_A_WORD, choose_side, needs_a_side
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "weil er sich nicht darüber freut",
    lambda n: among(n.kind, Kind.NEGATION, Kind.REFLEXIVE, Kind.EXPLETIVE, Kind.CORRELATE),
    lambda n: n.unplaced & n.parent.is_clause,
)
def a_clauses_function_words_stand_in_the_middle_field(word: German) -> None:
    word.set(slot=Slot.INNER)


@rules.rule("nicht mit dem Zug", lambda n: n.kind == Kind.NEGATION, lambda n: n.unplaced)
def nicht_opens_the_phrase_that_it_denies(nicht: German) -> None:
    nicht.set(slot=Slot.DENIAL)


@rules.rule("der Grund dafür; darauf stolz", lambda n: n.kind == Kind.CORRELATE, lambda n: n.unplaced)
def a_correlate_follows_a_noun_and_precedes_an_adjective(correlate: German) -> None:
    correlate.set(slot=Slot.BEFORE)
    correlate[correlate.parent.nominal].set(slot=Slot.ENCLITIC)


@rules.rule("weil es zu regnen scheint", lambda n: n.rel == Rel.COMP, lambda n: n.unplaced & n.is_coherent)
def a_coherent_infinitive_joins_the_verbs(infinitive: German) -> None:
    infinitive.set(slot=Slot.CLUSTER)


def _is_inside_an_attribute(n: German) -> Mask:
    return n.parent.is_attributive & ~n.is_sentential


def _is_lone_conjunction(n: German) -> Mask:
    return n.pos_is(Pos.CCONJ) & ~n.is_coordination


def _is_verb_phrase(n: German) -> Mask:
    return n.is_verbal & ~n.is_attributive


IN_A_CLAUSE = Table[German](
    SIDE,
    Rule("inside an attributive participle", _is_inside_an_attribute, "inner", "die gestern gelöschte Datei"),
    Rule("clause set beside a clause", lambda n: n.role_is(Rel.PARATAXIS), "after", "Es regnet; wir bleiben."),
    Rule("aside in a clause", lambda n: n.role_is(Rel.ASIDE), "after|inner|outer", "Es regnet (leider)."),
    Rule("conjunction as a particle", _is_lone_conjunction, "inner|outer", "Es regnet jedoch."),
    Rule(
        "clause as an argument",
        lambda n: n.is_sentential & ~n.role_is(Rel.ADVCL) | n.is_extended_complement,
        "after",
        "Sie hat gesagt, dass es regnet.",
    ),
    Rule("adverbial clause", _is_verb_phrase, "after|inner", "Sie ist geblieben, weil es regnet."),
    Rule(
        "prepositional phrase",
        lambda n: n.role_is(Rel.OBL, Rel.DEP) & n.has_own_preposition,
        "after|inner",
        "ist größer gewesen als erwartet",
    ),
    Rule(
        "particle before a subordinator",
        lambda n: (
            n.lemma_is(words.LEAD_A_CONDITION, words.LEAD_A_TIME_CLAUSE, words.LEAD_A_COMPARISON)
            & n.parent.introducer.exists
        ),
        "inner|outer",
        "selbst wenn",
    ),
    Rule("middle field", otherwise, "inner", "Sie hat das Buch gelesen."),
)


def _focuses(n: German) -> Mask:
    return n.is_modifier & (n.lemma_is(words.FOCUS_PARTICLES) | _is_lone_conjunction(n))


def _is_bare_complement_of_an_adjective(n: German) -> Mask:
    on_adjective = n.parent.pos_is(Pos.ADJ) & ~n.parent.nominal
    return n.role_is(Rel.OBL, Rel.IOBJ) & ~n.has_own_preposition & on_adjective


def _is_name_in_the_genitive(n: German) -> Mask:
    bare_name = n.role_is(Rel.POSS) & n.pos_is(Pos.PROPN) & ~n.preposition.exists & ~n.article.exists
    return bare_name & n.parent.nominal & ~n.parent.article.exists


IN_A_PHRASE = Table[German](
    SIDE,
    Rule("set beside a phrase", lambda n: n.role_is(Rel.PARATAXIS), "after", "Hinweis: Die Datei fehlt."),
    Rule("quality after a quantity", lambda n: n.is_quality, "after", "etwas Neues"),
    Rule(
        "quantifier before the article",
        lambda n: n.lemma_is(words.PREDETERMINERS) & n.is_attributive & n.parent.article.exists,
        "early",
        "all diese Dateien",
    ),
    Rule(
        "attribute", lambda n: n.is_attributive | n.role_is(Rel.QUANT) & n.parent.nominal, "before", "drei neue Dateien"
    ),
    Rule(
        "inside an attribute",
        lambda n: _is_inside_an_attribute(n) & ~n.role_is(Rel.ASIDE),
        "before",
        "die sehr neue Datei",
    ),
    Rule("bare complement of an adjective", _is_bare_complement_of_an_adjective, "before", "einen Meter kleiner"),
    Rule("name in the genitive", _is_name_in_the_genitive, "after|before", "Annas Haus"),
    Rule(
        "clause, possessor or apposition",
        lambda n: n.is_verbal & n.parent.nominal | n.role_is(Rel.POSS, Rel.APPOS, Rel.ASIDE, Rel.RELCL),
        "after",
        "das Dach des Hauses",
    ),
    Rule(
        "prepositional phrase on a noun",
        lambda n: n.role_is(Rel.OBL, Rel.GOAL) & n.parent.pos_is(Pos.NOUN),
        "after",
        "der Zug nach Berlin",
    ),
    Rule(
        "approximator with a preposition",
        lambda n: _focuses(n) & n.parent.preposition.exists & n.lemma_is(words.APPROXIMATORS),
        "outer|before|early",
        "mit etwa der Hälfte",
    ),
    Rule(
        "focus on a prepositional phrase", lambda n: _focuses(n) & n.parent.preposition.exists, "outer", "auch mit ihm"
    ),
    Rule("focus before an article", lambda n: _focuses(n) & n.parent.article.exists, "early", "auch die Datei"),
    Rule("focus on a word", lambda n: _focuses(n) & ~n.parent.pos_is(Pos.ADV), "before", "auch Anna; but nur noch"),
    *AROUND_A_WORD,
)


@rules.rule("hat das Buch gelesen, weil es regnet; die neue Datei hier", needs_a_side)
def a_dependent_stands_before_or_after_its_head(phrase: German) -> None:
    choose_side(phrase, IN_A_CLAUSE, IN_A_PHRASE)


@rules.rule(
    "Klicken Sie hier.", lambda n: n.parent.imperative, lambda n: n.is_personal & n.is_subject & (n.slot == Slot.INNER)
)
def nothing_parts_an_imperative_from_its_subject(subject: German) -> None:
    subject.set(slot=Slot.ENCLITIC)
