"""Stage 4: the phrases that leave an infinitive or an adjective for the middle field of the verb above."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _is_free(n: German) -> Mask:
    """Nothing may leave a quotation or markup."""
    return ~n.quoted & ~n.wrapped


@rules.rule(
    "ist leicht zu lesen",
    lambda n: n.object.is_gap,
    lambda n: (n.rel == Rel.COMP) & (n.parent.rel == Rel.PRED) & n.parent.pos_is(Pos.ADJ) & _is_free(n.parent),
    amends="parent governor",
)
def an_infinitive_said_of_the_subject_leaves_its_adjective(infinitive: German) -> None:
    infinitive.move_under(infinitive.parent.parent)


def _takes_a_coherent_infinitive(verb: German) -> Mask:
    return (
        verb.lemma_is(words.COHERENT, words.BARE_INFINITIVE)
        & ~verb.predicative.exists
        & (~verb.object.exists | verb.object.lemma_is(words.QUANTITY_PRONOUNS))
    )


def _loses_its_only_phrase(infinitive: German) -> Mask:
    asked = infinitive.parent.wh.phrase_in_clause.parent.same_as(infinitive)
    return asked & infinitive.parent.verb_final & (infinitive.count(lambda n: n.is_phrase & ~n.silent) == 1)


COHERENCE = Table[German](
    ("coherent",),
    Rule("bare infinitive", lambda n: ~n.first_conjunct.has_zu, "coherent", "weil sie ihn gehen lässt"),
    Rule(
        "verb like scheinen", lambda n: _takes_a_coherent_infinitive(n.parent), "coherent", "weil es zu regnen scheint"
    ),
    Rule(
        "infinitive said of the subject",
        lambda n: n.object.is_gap & n.parent.lemma_is("sein"),
        "coherent",
        "weil es leicht zu lesen ist",
    ),
    Rule("infinitive left alone", _loses_its_only_phrase, "coherent", "die Datei, die Sie zu öffnen versuchen"),
)


@rules.rule(
    "weil es zu regnen scheint",
    lambda n: (n.rel == Rel.COMP) & ~n.has_marker,
    lambda n: n.is_infinitival & n.parent.is_clause,
)
def an_infinitive_may_form_one_cluster_with_its_verb(infinitive: German) -> None:
    COHERENCE.decide(infinitive)["coherent"].set(coherent=True)


def _can_leave(n: German) -> Mask:
    is_word = among(n.kind, Kind.REFLEXIVE, Kind.CORRELATE) | n.is_phrase & ~n.coherent & ~n.is_conjunct
    # What follows "nicht" would move out of its scope.
    return is_word & (~n.parent.negated | n.is_verbal & ~n.participle)


@rules.rule(
    "Sie brauchen das Formular nicht auszufüllen.",
    lambda n: n.coherent,
    lambda n: n.is_clause & _is_free(n),
    amends="parent",
)
def a_cluster_has_one_middle_field(infinitive: German) -> None:
    phrase = infinitive.children(_can_leave)
    phrase.set(parent=phrase.parent.nearest(lambda n: ~(n.coherent & n.is_clause & _is_free(n))))


def _measures(n: German) -> Mask:
    """ "200 Meter vom Strand entfernt" is one phrase."""
    return n.lemma_is(words.SPANS, words.UNITS) & ~n.has_marker & n.parent.lemma_is("entfernt")


def _is_predicative_adjective(n: German) -> Mask:
    return (n.rel == Rel.PRED) & n.pos_is(Pos.ADJ) & ~n.nominal & ~n.has_marker & n.parent.is_clause & _is_free(n)


@rules.rule(
    "weil sie für den Zweck nicht erforderlich sind",
    lambda n: among(n.rel, Rel.OBL, Rel.GOAL, Rel.IOBJ),
    lambda n: _is_predicative_adjective(n.parent),
    lambda n: (n.has_own_preposition | n.dative) & ~n.is_standard & ~n.marker_is("als", "wie"),
    lambda n: ~n.parent.has(_measures),
    amends="parent",
)
def an_adjectives_object_joins_the_middle_field(phrase: German) -> None:
    phrase.set(parent=phrase.parent.parent)


def _is_predicative(n: German) -> Mask:
    return _is_predicative_adjective(n) | (n.rel == Rel.PRED) & n.participle & n.parent.is_clause & _is_free(n)


@rules.rule(
    "weil er verpflichtet ist, zu zahlen",
    lambda n: among(n.rel, Rel.COMP, Rel.PURPOSE, Rel.ADVCL),
    lambda n: _is_predicative(n.parent) & n.is_verbal & ~n.first_conjunct.participle & ~n.coherent,
    amends="parent",
)
def a_predicatives_clause_follows_the_verbs(clause: German) -> None:
    clause.set(parent=clause.parent.parent)


@rules.rule(
    "die Kinder, von denen ein Drittel fehlt",
    lambda n: n.is_relative & n.preposition.exists,
    lambda n: n.preposition.lemma_is("von") & n.parent.nominal & n.parent.parent.is_clause & _is_free(n.parent),
    lambda n: ~n.parent.preposition.exists & ~n.is_conjunct,
    amends="parent",
)
def von_denen_leaves_its_part_behind(pronoun: German) -> None:
    pronoun.set(parent=pronoun.parent.parent)


@rules.rule(
    "ein Paar Sandalen, das zu klein ist",
    lambda n: (n.rel == Rel.RELCL) & (n.parent.rel == Rel.QUANT),
    lambda n: n.parent.parent.nominal,
    amends="parent",
)
def nothing_parts_a_measure_from_its_noun(clause: German) -> None:
    clause.set(parent=clause.parent.parent)


def _are_paired(conjunct: German) -> Mask:
    return conjunct.parent.lemma_is("weder noch", "entweder oder", "sowohl als auch")


def _only_adds_a_verb(pronoun: German) -> Mask:
    later, earlier = pronoun.parent, pronoun.parent.first_sibling
    shares_object = earlier.object.antecedent_or_self.same_as(pronoun.referent) & (later.op == 2) & later.subject.is_gap
    same_verbs = later.top_verb.lemma.same_as(earlier.top_verb.lemma) & later.has_helpers | later.verb_final
    is_short = later.count(lambda n: n.is_phrase & ~n.silent & ~n.is_subject) == 1
    return (
        shares_object
        & same_verbs
        & (is_short | _are_paired(later))
        & ~earlier.negated
        & ~later.negated
        & ~earlier.object.has_kein
    )


@rules.rule(
    "hat den Antrag gestern geprüft und genehmigt",
    lambda n: (n.kind == Kind.PRONOUN) & n.is_object & n.parent.is_later_conjunct,
    lambda n: n.accusative & n.parent.first_sibling.object.accusative,
    _only_adds_a_verb,
    amends="kind silent parent slot",
)
def closing_verbs_share_their_object(pronoun: German) -> None:
    pronoun.leave_unsaid()
    earlier = pronoun.parent.where(_are_paired).first_sibling
    earlier.object.set(shared_object=True)
    infinitive = earlier[~earlier.finite]
    infinitive.object.set(parent=infinitive.parent, slot=Slot.BEFORE)


def _is_denied_from_above(infinitive: German) -> Mask:
    return infinitive.parent.coherent & infinitive.parent.parent.negated & ~_are_paired(infinitive)


@rules.rule(
    "kann den Ring nicht umtauschen oder zurücknehmen",
    lambda n: n.is_object & n.parent.is_later_conjunct,
    lambda n: _is_denied_from_above(n.parent) & n.referent.same_as(n.parent.first_sibling.object),
    lambda n: n.referent.exists & n.accusative & n.referent.accusative & (n.parent.parent.conjuncts == 2),
    amends="kind silent parent",
)
def a_shared_object_precedes_the_nicht_of_both_verbs(pronoun: German) -> None:
    pronoun.leave_unsaid()
    pronoun.referent.set(parent=pronoun.parent.parent.parent)


@rules.rule(
    "wird von Freiwilligen eingetragen und geprüft",
    lambda n: n.role_is(Rel.AGENT) & (n.kind == Kind.PRONOUN),
    lambda n: (
        n.parent.is_later_conjunct & n.parent.subject.is_gap & ~n.parent.negated & ~n.parent.first_sibling.negated
    ),
    lambda n: n.referent.role_is(Rel.AGENT) & n.referent.parent.same_as(n.parent.first_sibling),
    amends="kind silent",
)
def two_passives_share_their_agent(agent: German) -> None:
    agent.preposition.silence()
    agent.leave_unsaid()


@rules.rule(
    "kann es ohne Beleg weder umtauschen noch zurücknehmen",
    lambda n: n.role_is(Rel.OBL) & n.is_gap & n.parent.is_later_conjunct,
    lambda n: _are_paired(n.parent) & n.referent.parent.same_as(n.parent.first_sibling),
)
def an_adverbial_of_both_verbs_precedes_weder(gap: German) -> None:
    gap.referent.set(shared_object=True)
