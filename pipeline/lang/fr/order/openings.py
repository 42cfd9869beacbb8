"""What precedes a French verb: conjunctions, fronted phrases and the subject."""

from pipeline.forest.codes import Kind, Mask, Pos
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

SUBJECTS = Table[French](
    ("subject", "after", "front"),
    Rule("subject of a participle", lambda n: n.parent.participle, "subject", "le fichier étant vide"),
    Rule(
        "subject that ce takes up",
        lambda n: n.topic & ~n.parent.expletive.exists & n.parent.has(lambda n: n.kind == Kind.EXPLETIVE),
        "front",
        "Ce qui compte, c'est toi.",
    ),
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


def _shares_its_helpers_under_ni(verb: French) -> Mask:
    def differs(n: French) -> Mask:
        first = n.first_sibling
        alike = n.top_verb.lemma.same_as(first.top_verb.lemma) & (n.chain == first.chain) & (n.tense == first.tense)
        own_modal = n.is_later_conjunct & n.modal.is_content
        unhindered = ~own_modal & ~n.has(lambda word: word.leans_on_auxiliary & word.pos_is(Pos.PRON))
        shares = n.subject.is_gap | ~n.is_later_conjunct
        return n.is_conjunct & ~(n.finite & n.negated & n.has_helpers & alike & shares & unhindered)

    return ~verb.parent.has(differs)


@rules.rule(
    "Le billet ne peut être ni échangé ni remboursé.",
    lambda n: n.is_conjunct & n.negated,
    lambda n: n.parent.lemma_is("ni") & n.has_helpers,
    _shares_its_helpers_under_ni,
    amends="silent lemma clitic",
)
def ni_follows_the_helpers_that_its_verbs_share(verb: French) -> None:
    verb[~verb.is_later_conjunct].children(lambda n: n.kind == Kind.CONJUNCTION).set(slot=Slot.LATE)
    later = verb[verb.is_later_conjunct]
    later.children(lambda n: n.is_helper & ~n.is_content | (n.kind == Kind.CONJUNCTION)).silence()
    later.children(lambda n: n.kind == Kind.NEGATION).set(lemma="ni", slot=Slot.CONJUNCTION, clitic=False)


@rules.rule(
    "ne peut être ni déplacé ni copié, with pouvoir as the main verb",
    lambda n: n.kind == Kind.CONJUNCTION,
    lambda n: n.lemma_is("ni") & (n.parent.op == 1) & n.parent.passive & n.parent.is_infinitival,
    lambda n: ~n.parent.parent.has(lambda verb: verb.is_conjunct & ~verb.passive),
)
def ni_follows_the_être_that_passive_infinitives_share(ni: French) -> None:
    ni.set(slot=Slot.LATE)


def _is_denied_already(n: French) -> Mask:
    return (n.finite & n.negated | n.marker_is("sans") | n.parent.negated) & (n.op == 1) & (n.parent.conjuncts > 1)


@rules.rule(
    "Il ne lit ni n'écrit.",
    lambda n: n.kind == Kind.CONJUNCTION,
    lambda n: n.lemma_is("ni") & (n.slot == Slot.CONJUNCTION) & _is_denied_already(n.parent),
    amends="silent",
)
def ne_or_sans_takes_the_place_of_the_first_ni(ni: French) -> None:
    ni.silence()


def is_free_in_its_clause(n: French) -> Mask:
    return n.unplaced & n.is_phrase & n.parent.is_clause


@rules.rule("Hier, il pleuvait.", lambda n: n.topic, lambda n: n.is_adverbial, is_free_in_its_clause)
def a_topic_opens_its_clause(topic: French) -> None:
    topic.set(slot=Slot.FRONT)
    topic[topic.parent.wh.asks & topic.parent.is_root].set(slot=Slot.OUTER)  # "En cas de panne, que faire ?"


@rules.rule(
    "« Oui », dit-il.",
    lambda n: n.quoted & n.is_object,
    lambda n: n.is_speech & is_free_in_its_clause(n) & n.parent.has(lambda subject: subject.inverted),
)
def speech_precedes_an_inverted_verb(speech: French) -> None:
    speech.set(slot=Slot.FRONT)
