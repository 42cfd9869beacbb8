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
    """ "Mir graut", but "Mir geht es gut" and "Es tut mir leid, dass"."""
    return verb.has_role(Rel.IOBJ) & ~verb.lemma_is(words.REQUIRE_ES) & ~verb.has_role(Rel.COMP, Rel.PRED)


def _clause(verb: German) -> German:
    return verb.subject.only_if(verb.subject.is_verbal).otherwise(verb.child(lambda n: n.rel == Rel.COMP))


def _clause_comes_first(verb: German) -> Mask:
    clause = _clause(verb)
    is_free_relative = clause.is_subject & clause.first_conjunct.wh.lemma_is("wer", "was") & ~clause.is_question
    return clause.topic & ~clause.has_marker | is_free_relative


def _has_a_subject_clause(verb: German) -> Mask:
    return verb.subject.is_verbal | _lacks_a_subject(verb) & verb.has(lambda n: (n.rel == Rel.COMP) & ~n.has_marker)


def _needs_es_only_first(verb: German) -> Mask:
    modal_passive = verb.lends_its_subject_as_an_object & ~verb.predicative.exists & _clause(verb).is_infinitival
    raises = verb.lemma_is(words.IMPERSONAL_VERBS) & _clause(verb).is_infinitival  # "hier gilt es zu prüfen"
    listed = verb.lemma_is(words.ES_ONLY_FIRST) & ~verb.predicative.exists & ~raises
    return _has_a_subject_clause(verb) & (listed | modal_passive & ~verb.subject.exists | verb.passive)


def _takes_object_es(verb: German) -> Mask:
    with_predicative = verb.lemma_is(words.ES_WITH_PREDICATIVE) & verb.predicative.exists
    is_modal = verb.lemma_is(words.MODALS) & _clause(verb).is_infinitival
    return verb.lemma_is(words.OBJECT_ES) & ~is_modal & ~verb.reflexive | with_predicative


def _touches_a_person(verb: German) -> Mask:
    is_a_fact = verb.subject.is_verbal & ~verb.subject.first_conjunct.is_question & ~verb.predicative.exists
    return is_a_fact & verb.has(lambda n: n.is_personal & n.role_is(Rel.OBJ, Rel.IOBJ))


EXPLETIVES = Table[German](
    decisions.EXPLETIVE,
    # Ordering adds es if nothing else comes first.
    Rule("impersonal passive", lambda n: _lacks_a_subject(n) & n.passive, "none", "Hier wird getanzt."),
    Rule(
        "standard that shares its subject",
        lambda n: _lacks_a_subject(n) & n.marker_is("als") & n.predicative.lemma_is(words.PRESENTING_ADJECTIVES),
        "none",
        "mehr Speicher, als verfügbar ist",
    ),
    Rule(
        "comment with wie",
        lambda n: (
            _lacks_a_subject(n) & n.marker_is("wie") & ~n.lemma_is(words.REQUIRE_ES, "heißen", "scheinen", "aussehen")
        ),
        "none",
        "Die Preise steigen, wie aus dem Bericht hervorgeht.",
    ),
    Rule("clause in first position", _clause_comes_first, "none", "Wer kommt, zahlt."),
    Rule("es only in first position", _needs_es_only_first, "none", "Dabei stellte sich heraus, dass sie fehlt."),
    Rule(
        "sensation",
        lambda n: _lacks_a_subject(n) & n.has_role(Rel.IOBJ) & n.predicative.lemma_is(words.SENSATIONS),
        "none",
        "Mir ist kalt.",
    ),
    Rule("impersonal verb", lambda n: _lacks_a_subject(n) & ~_dative_can_stand_alone(n), "es", "Es regnet."),
    Rule(
        "subject clause with an adjective",
        lambda n: (
            n.subject.is_verbal
            & (n.predicative.category == Pos.ADJ)
            & ~n.predicative.nominal
            & n.subject.is_infinitival
        ),
        "es",
        "Deshalb ist es wichtig, zu sparen.",
    ),
    Rule("fact that touches a person", _touches_a_person, "es", "Es tut mir leid, dass du gehst."),
    Rule(
        "verb with an object es",
        lambda n: n.subject.nominal & _takes_object_es(n),
        "es",
        "Ich finde es schade, dass du gehst.",
    ),
    Rule(
        "verb without an object es",
        lambda n: (
            ~n.subject.is_verbal
            & ~_lacks_a_subject(n)
            & n.lemma_is(words.VERBS)
            & ~n.lemma_is(words.OPTIONAL_OBJECT_ES)
        ),
        "none",
        "Ich weiß, dass du gehst.",
    ),
    Rule("optional es", otherwise, "none|es", "Das erlaubt [es] ihm, Zeit zu sparen."),
)


@rules.rule("Es regnet.", lambda n: n.is_clause & n.finite, lambda n: _lacks_a_subject(n) | _could_announce_a_clause(n))
def a_clause_may_hold_an_empty_es(verb: German) -> None:
    verb = EXPLETIVES.decide(verb)["es"]
    verb.set(expletive=verb.add(Kind.EXPLETIVE, "es"))


REFLEXIVES = Table[German](
    decisions.REFLEXIVE,
    Rule(
        "beside a genitive or second accusative",
        lambda n: n.lemma_is(words.SECOND_GENITIVE, words.ACCUSATIVE_REFLEXIVES),
        "accusative",
        "Ich frage mich das.",
    ),
    Rule(
        "with an adjective", lambda n: n.predicative.lemma_is(words.DATIVE_REFLEXIVES), "dative", "Ich bin mir sicher."
    ),
    Rule("beside an object", lambda n: n.object.exists, "dative", "Ich merke mir den Namen."),
    Rule(
        "beside a clause",
        lambda n: n.lemma_is(words.DATIVE_REFLEXIVES) & n.has_role(Rel.COMP),
        "dative",
        "Ich stelle mir vor, dass es regnet.",
    ),
    Rule("plain reflexive", otherwise, "accusative", "Ich freue mich."),
)


def _follows_lass_uns(verb: German) -> Mask:
    """ "Lass uns morgen treffen" has one uns for both verbs."""
    lassen = verb.governor
    return lassen.imperative & lassen.lemma_is("lassen") & (lassen.object.person == 1) & lassen.object.plural


@rules.rule("Ich freue mich.", lambda n: n.reflexive, lambda n: n.is_clause & ~_follows_lass_uns(n))
def a_reflexive_verb_gets_its_pronoun(verbs: German) -> None:
    for case, verb in REFLEXIVES.decide(verbs).each():
        pronoun = verb.add(Kind.REFLEXIVE, "pro", pos=Pos.PRON, case=CASES[case], reflexive=True)
        pronoun.copy(verb, "person", "number", "polite")


rules.include(pronouns.a_mention_of_the_clauses_subject_is_reflexive)


@rules.rule(
    "Man ärgert sich, wenn einem niemand hilft.",
    lambda n: n.kind == Kind.PRONOUN,
    lambda n: n.referent.lemma_is("man") & ~n.reflexive & ~n.role_is(Rel.POSS),
    amends="lemma",
)
def man_is_its_own_pronoun(pronoun: German) -> None:
    pronoun.set(lemma="man")
