"""The pronouns that stand for nothing of their own: es and sich."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import pronouns
from pipeline.lang.de import decisions, words
from pipeline.lang.de.codes import CASES
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _lacks_a_subject(verb: German) -> Mask:
    return ~verb.subject.exists & ~verb.elliptic & ~verb.imperative


def _could_announce_a_clause(verb: German) -> Mask:
    """ "Es ist gut, dass …"; "Das ermöglicht es, …"."""
    has_complement = verb.has(lambda n: (n.rel == Rel.COMP) & ~n.has_marker)
    return verb.subject.is_verbal | has_complement & ~verb.object.exists & ~verb.passive


def _dative_can_stand_alone(verb: German) -> Mask:
    """ "Mir ist kalt", but "Mir geht es gut"."""
    return verb.has_role(Rel.IOBJ) & ~verb.lemma_is(words.REQUIRE_ES)


EXPLETIVES = Table[German](
    decisions.EXPLETIVE,
    # Ordering adds es if nothing else comes first.
    Rule("impersonal passive", lambda n: _lacks_a_subject(n) & n.passive, "none", "Hier wird getanzt."),
    Rule("impersonal verb", lambda n: _lacks_a_subject(n) & ~_dative_can_stand_alone(n), "es", "Es regnet."),
    Rule("optional es", otherwise, "none|es", "Das ermöglicht es, Zeit zu sparen."),
)


@rules.rule("Es regnet.", lambda n: n.is_clause & n.finite, lambda n: _lacks_a_subject(n) | _could_announce_a_clause(n))
def a_clause_may_hold_an_empty_es(verb: German) -> None:
    verb = EXPLETIVES.decide(verb)["es"]
    verb.set(expletive=verb.add(Kind.EXPLETIVE, "es"))


REFLEXIVES = Table[German](
    decisions.REFLEXIVE,
    Rule("beside an object", lambda n: n.object.exists, "dative", "Ich merke mir den Namen."),
    Rule(
        "beside a clause",
        lambda n: n.lemma_is(words.DATIVE_REFLEXIVES) & n.has_role(Rel.COMP),
        "dative",
        "Ich stelle mir vor, dass es regnet.",
    ),
    Rule("plain reflexive", otherwise, "accusative", "Ich freue mich."),
)


@rules.rule("Ich freue mich.", lambda n: n.reflexive, lambda n: n.is_clause)
def a_reflexive_verb_gets_its_pronoun(verbs: German) -> None:
    for case, verb in REFLEXIVES.decide(verbs).each():
        pronoun = verb.add(Kind.REFLEXIVE, "pro", pos=Pos.PRON, case=CASES[case], reflexive=True)
        pronoun.copy(verb, "person", "number", "polite")


rules.include(pronouns.a_mention_of_the_clauses_subject_is_reflexive)
