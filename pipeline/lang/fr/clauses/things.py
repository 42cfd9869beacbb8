"""The pronouns for a shared node that is a thing: en, y, dessus and celui-ci; or none, in a series of verbs."""

from pipeline.forest.codes import Gender, Kind, Mask, Number, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French

rules, conversion = Rules[French](), Rules[French]()


def _is_surely_a_thing(noun: French) -> Mask:
    """A noun that has a feminine may well name a person: "le traiteur"."""
    has_a_feminine = noun.lemma.test(lambda lemma: noun.morphology.noun(lemma, Gender.FEM, Number.SING) != lemma)
    is_a_woman = noun.lemma.test(lambda lemma: lemma.endswith("eresse"))  # "la venderesse"
    return noun.is_thing & ~((has_a_feminine | is_a_woman) & noun.pos_is(Pos.NOUN))


def _completes_what_cannot_be_owned(n: French) -> Mask:
    head = n.parent
    feeling = head.lemma_is(words.FEELINGS) & head.is_object & ~head.is_determined
    quality = head.pos_is(Pos.ADJ) & head.role_is(Rel.PRED)
    part = (head.pos_is(Pos.NUM) | head.lemma_is(words.GENDER_OF_THEIR_WHOLE)) & head.is_object
    return head.parent.is_clause & ((feeling | quality) & n.referent.is_thing | part)


@rules.rule(
    "J'en ai besoin; j'en suis content; j'en prends trois.",
    lambda n: n.kind == Kind.PRONOUN,
    lambda n: (n.role_is(Rel.POSS) | n.marker_is("de")) & ~n.is_conjunct,
    _completes_what_cannot_be_owned,
    amends="lemma marker silent parent governor role rel",
)
def en_completes_a_feeling_quality_or_number(pronoun: French) -> None:
    pronoun.preposition.silence()
    pronoun.move_under(pronoun.parent.parent)
    pronoun.set(lemma="en", marker=0, preposition=0, role=Rel.OBL, rel=Rel.OBL)


@rules.rule(
    "J'ai reçu votre lettre et j'y répondrai.",
    lambda n: (n.kind == Kind.PRONOUN) & n.role_is(Rel.IOBJ),
    lambda n: (
        _is_surely_a_thing(n.referent)
        & n.parent.is_clause
        & ~n.parent.predicative.exists
        & ~n.parent.object.exists
        & ~n.parent.passive
        & ~n.parent.acts_on_itself
    ),
    amends="lemma role",
)
def a_thing_as_the_only_object_with_à_is_y(pronoun: French) -> None:
    pronoun.set(lemma="y", role=Rel.OBL)


def _stands_for_a_thing(n: French) -> Mask:
    is_subject = n.referent.same_as(n.governor.subject.antecedent_or_self)
    return n.referent.is_thing & ~is_subject & n.preposition.exists & ~n.is_conjunct & ~n.marker_is("sans", "d'entre")


def _has_room_for_a_clitic(n: French) -> Mask:
    return n.parent.is_clause & ~n.parent.is_attributive_participle


THINGS = Table[French](
    ("en", "y", "dessus", "celui-ci"),
    Rule("thing after de", lambda n: n.marker_is("de") & _has_room_for_a_clitic(n), "en", "je m'en sers"),
    Rule(
        "thing that is touched",
        lambda n: n.marker_is("sur") & n.parent.lemma_is(words.TAKE_DESSUS),
        "dessus",
        "cliquez dessus",
    ),
    Rule(
        "thing as a place",
        lambda n: n.marker_is(words.LOCATING, "sur") & _has_room_for_a_clitic(n),
        "y",
        "copiez-y le texte",
    ),
    Rule("thing after another preposition", otherwise, "celui-ci", "avec celle-ci"),
)


@rules.rule(
    "Ouvrez le dossier et copiez-y le fichier.",
    lambda n: (n.kind == Kind.PRONOUN) & n.has_marker,
    _stands_for_a_thing,
    amends="lemma marker silent pos",
)
def a_thing_after_a_preposition_is_not_lui(pronoun: French) -> None:
    chosen = THINGS.decide(pronoun)
    for word, things in chosen.each():
        things.set(lemma=word)
    adverb = pronoun[~chosen.is_("celui-ci")]
    adverb.preposition.silence()
    adverb.set(marker=0, preposition=0)


@rules.rule(
    "le point que vous pouvez renommer ou masquer",
    lambda n: (n.kind == Kind.PRONOUN) & n.is_object & n.parent.is_later_conjunct,
    lambda n: n.parent.first_sibling.object.is_relative & n.referent.same_as(n.parent.first_sibling.object.referent),
    lambda n: ~n.parent.finite,
    amends="kind silent",
)
def one_que_is_the_object_of_all_infinitives(pronoun: French) -> None:
    pronoun.leave_unsaid()


def _has_only_the_first_verbs_object(verb: French) -> Mask:
    is_bare = (verb.count(lambda n: n.is_phrase & ~n.is_subject) == 1) & ~verb.negated & ~verb.wrapped
    shares_its_subject = ~verb.is_later_conjunct | ~verb.subject.is_phrase | verb.subject.is_relative
    return is_bare & shares_its_subject & verb.object.antecedent_or_self.same_as(verb.first_sibling.object)


@conversion.rule(
    "renomme, déplace ou copie le fichier; qui annule et remplace la facture",
    lambda n: n.is_coordination & n.is_verbal,
    lambda n: (n.conjuncts > 2) | n.role_is(Rel.RELCL),
    lambda n: n.first_conjunct.object.is_content & ~n.first_conjunct.object.is_personal,
    lambda n: ~n.has(lambda verb: verb.is_conjunct & ~_has_only_the_first_verbs_object(verb)),
    amends="kind silent parent governor",
)
def a_series_of_verbs_says_its_object_last(series: French) -> None:
    later = series.children(lambda n: n.is_later_conjunct)
    later.object.leave_unsaid()
    last = later[later.op == later.parent.conjuncts]
    last.first_sibling.object.move_under(last)
