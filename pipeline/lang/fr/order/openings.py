"""What precedes a French verb: conjunctions, fronted phrases and the subject."""

from pipeline.forest.codes import Kind, Mask, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import fronting
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

SUBJECTS = Table[French](
    ("subject", "after"),
    Rule("subject of a participle", lambda n: n.parent.participle, "subject", "le fichier étant vide"),
    Rule("inverted subject", lambda n: n.inverted, "after", "Où est le fichier ?"),
    Rule("subject behind il", lambda n: n.parent.expletive.exists, "after", "Il est utile de partir."),
    Rule("subject of an infinitive", lambda n: ~n.parent.finite, "after", "Je vois partir le train."),
    Rule("plain subject", otherwise, "subject", "Le train part."),
)


@rules.rule("Le train part.", lambda n: n.is_subject, lambda n: n.unplaced & n.parent.is_clause)
def a_subject_precedes_its_verb_or_follows_it(subject: French) -> None:
    subject.set(slot=SUBJECTS.decide(subject).as_codes(Slot))


@rules.rule("Est-ce que je rêve ?", lambda n: n.kind == Kind.CORRELATE)
def est_ce_que_precedes_the_subject(word: French) -> None:
    word.set(slot=Slot.EARLY)


@rules.rule("Mais il pleut.", lambda n: n.is_lone_conjunction, lambda n: n.unplaced & n.parent.is_clause)
def a_conjunction_opens_its_sentence(conjunction: French) -> None:
    conjunction.set(slot=Slot.OUTER)


def _is_first_of_several_denied_verbs(n: French) -> Mask:
    return n.finite & n.negated & (n.op == 1) & (n.parent.conjuncts > 1)


@rules.rule(
    "Il ne lit ni n'écrit.",
    lambda n: n.kind == Kind.CONJUNCTION,
    lambda n: n.lemma_is("ni") & _is_first_of_several_denied_verbs(n.parent),
    amends="silent",
)
def the_first_finite_verb_has_no_ni(ni: French) -> None:
    ni.silence()


def _is_free_in_its_clause(n: French) -> Mask:
    return n.unplaced & n.is_phrase & n.parent.is_clause


def _is_adverbial(n: French) -> Mask:
    return n.role_is(Rel.OBL, Rel.GOAL, Rel.MOD, Rel.ADVCL, Rel.PURPOSE, Rel.ASIDE, Rel.DEP)


@rules.rule("Hier, il pleuvait.", lambda n: n.topic, _is_adverbial, _is_free_in_its_clause)
def a_topic_opens_its_clause(topic: French) -> None:
    topic.set(slot=Slot.FRONT)


@rules.rule(
    "« Oui », dit-il.",
    lambda n: n.quoted & n.is_object,
    lambda n: n.is_speech & _is_free_in_its_clause(n) & n.parent.has(lambda subject: subject.inverted),
)
def speech_precedes_an_inverted_verb(speech: French) -> None:
    speech.set(slot=Slot.FRONT)


@rules.rule(
    "Quand il pleut, je reste.",
    _is_adverbial,
    lambda n: _is_free_in_its_clause(n) & n.parent.finite & ~n.is_speech & ~n.marker_is("("),
)
def an_adverbial_may_open_its_clause(adverbial: French) -> None:
    fronting.any_of(adverbial).set(slot=Slot.FRONT)
