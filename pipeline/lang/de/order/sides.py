"""Where each remaining German word stands against its head, and in a clause against the verbs."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.sides import choose_side, needs_a_side
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.sides_in_phrases import IN_A_PHRASE, is_inside_an_attribute, is_lone_conjunction

rules = Rules[German]()

_SHORT = 3  # words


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


@rules.rule("weil es zu regnen scheint", lambda n: n.coherent, lambda n: n.unplaced)
def a_coherent_infinitive_joins_the_verbs(infinitive: German) -> None:
    infinitive.set(slot=Slot.CLUSTER)


def _is_verb_phrase(n: German) -> Mask:
    return n.is_verbal & ~n.is_attributive


def _could_be_an_afterthought(n: German) -> Mask:
    specifies = n.has(lambda word: word.is_modifier & word.lemma_is(words.LEAD_A_REASON) | is_lone_conjunction(word))
    stands_out = n.first_conjunct.marker_is("wie", "außer", "einschließlich") | specifies
    return n.role_is(Rel.OBL, Rel.DEP) & n.has_own_preposition & stands_out


def _could_lead_its_clause(n: German) -> Mask:
    introducer = n.parent.introducer.lemma
    before_condition = n.lemma_is(words.LEAD_A_CONDITION) & introducer.is_(words.CONDITIONS)
    before_reason = n.lemma_is(words.LEAD_A_REASON, words.RESTRICTING) & introducer.is_(words.RESTRICTED_MARKERS)
    before_time = n.lemma_is(words.LEAD_A_TIME_CLAUSE) & introducer.is_(words.TIME_MARKERS)
    before_comparison = n.lemma_is(words.LEAD_A_COMPARISON) & introducer.is_("wie", "als ob")
    return (before_condition | before_reason | before_time | before_comparison) & ~n.parent.is_later_conjunct


def _restricts_its_clause(n: German) -> Mask:
    """But "wenn Sie nur lesen möchten", "weil er nur schläft"."""
    clause = n.parent
    has_scope_of_its_own = clause.finite & (clause.modal.exists | ~clause.introducer.lemma_is(words.CONDITIONS))
    return n.lemma_is(words.RESTRICTING) & _could_lead_its_clause(n) & ~has_scope_of_its_own


def _is_added_advice(n: German) -> Mask:
    comments = n.modifier.lemma_is(words.SENTENCE_ADVERBS) | n.first_conjunct.modifier.lemma_is(words.SENTENCE_ADVERBS)
    return n.role_is(Rel.ASIDE) & n.parent.imperative & ~n.is_verbal & comments


def _is_a_note_on_an_instruction(n: German) -> Mask:
    return n.role_is(Rel.ASIDE) & n.marker_is("(") & n.parent.is_root & ~n.parent.finite


IN_A_CLAUSE = Table[German](
    SIDE,
    Rule("inside an attributive participle", is_inside_an_attribute, "inner", "die gestern gelöschte Datei"),
    Rule("clause set beside a clause", lambda n: n.role_is(Rel.PARATAXIS), "after", "Es regnet; wir bleiben."),
    Rule("note on an instruction", _is_a_note_on_an_instruction, "after", "Datei speichern (empfohlen)", habit=True),
    Rule("advice added to an order", _is_added_advice, "after", "Essen Sie Obst, am besten roh.", habit=True),
    Rule("phrase as an aside", lambda n: n.role_is(Rel.ASIDE) & n.nominal, "after|inner", "Es regnet (seit Tagen)."),
    Rule("aside in a clause", lambda n: n.role_is(Rel.ASIDE), "after|inner|outer", "Es regnet (leider)."),
    Rule("conjunction as a particle", is_lone_conjunction, "inner|outer", "Es regnet jedoch."),
    Rule(
        "clause as an argument",
        lambda n: n.is_sentential & ~n.role_is(Rel.ADVCL) | n.is_extended_complement,
        "after",
        "Sie hat gesagt, dass es regnet.",
    ),
    Rule("standard after the verbs", lambda n: n.is_standard, "after", "ist stärker gesunken als erwartet"),
    Rule(
        "free relative in a clause",
        lambda n: n.lemma_is("wer", "was") & n.has_relative_clause & ~n.has_marker,
        "after",
        "Ich habe getan, was du willst.",
    ),
    Rule(
        "participle as predicative",
        lambda n: n.role_is(Rel.PRED) & n.first_conjunct.participle,
        "inner",
        "ist nicht gestattet",
    ),
    Rule(
        "short participle as an adverb",
        lambda n: n.is_modifier & n.first_conjunct.participle & (n.words <= _SHORT),
        "inner",
        "ist stark beschädigt angekommen",
    ),
    Rule(
        "participle or bare infinitive",
        lambda n: _is_verb_phrase(n) & ~n.is_sentential,
        "after|inner",
        "Sie hat wie besprochen gezahlt.",
    ),
    Rule("adverbial clause", _is_verb_phrase, "after", "Sie ist geblieben, weil es regnet."),
    Rule("afterthought", _could_be_an_afterthought, "after|inner", "hat viel gelesen, vor allem am Abend"),
    Rule(
        "so before dass",
        lambda n: n.lemma_is("so") & n.parent.role_is(Rel.ADVCL) & n.parent.marker_is("dass"),
        "outer",
        "Es regnet, so dass wir bleiben.",
    ),
    Rule("nur before a subordinator", _restricts_its_clause, "outer", "nur um zu helfen"),
    Rule(
        "nur before a limit",
        lambda n: (
            n.lemma_is(words.RESTRICTING)
            & _could_lead_its_clause(n)
            & n.parent.marker_is("soweit", "solange", "sofern")
        ),
        "outer",
        "wird nur gespeichert, soweit es nötig ist",
        habit=True,
    ),
    Rule("particle before a subordinator", _could_lead_its_clause, "inner|outer", "selbst wenn"),
    Rule("middle field", otherwise, "inner", "Sie hat das Buch gelesen."),
)


@rules.rule("hat das Buch gelesen, weil es regnet; die neue Datei hier", needs_a_side)
def a_dependent_stands_before_or_after_its_head(phrase: German) -> None:
    choose_side(phrase, IN_A_CLAUSE, IN_A_PHRASE)


@rules.rule(
    "Sie bleibt nur, wenn es regnet.",
    lambda n: (n.slot == Slot.OUTER) & n.parent.role_is(Rel.ADVCL),
    lambda n: n.lemma_is(words.RESTRICTING) & (n.parent.slot == Slot.AFTER) & n.parent.parent.is_clause,
    lambda n: n.parent.finite & ~n.parent.wrapped & ~n.parent.parent.negated,
    amends="parent",
)
def nur_stays_in_the_clause_that_a_condition_follows(nur: German) -> None:
    nur.set(parent=nur.parent.parent, slot=Slot.INNER)


@rules.rule(
    "Klicken Sie hier.", lambda n: n.parent.imperative, lambda n: n.is_personal & n.is_subject & (n.slot == Slot.INNER)
)
def nothing_parts_an_imperative_from_its_subject(subject: German) -> None:
    subject.set(slot=Slot.ENCLITIC)


@rules.rule(
    "bis spät in die Nacht",
    lambda n: n.is_modifier & n.pos_is(Pos.ADV),
    lambda n: n.lemma_is(words.AFTER_BIS) & n.parent.preposition.lemma.test(lambda word: word.startswith("bis ")),
    amends="lemma",
)
def bis_precedes_the_measure_of_a_second_preposition(measure: German) -> None:
    measure = measure.first_for_each(measure.parent)
    second = measure.parent.preposition
    second.set(lemma=second.lemma.changed(lambda both: both.removeprefix("bis ")))
    measure.set(slot=Slot.OUTER)
    measure.add(Kind.PREPOSITION, "bis", slot=Slot.PREPOSITION, head_slot=Slot.HEAD)
