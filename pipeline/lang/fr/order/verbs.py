"""The French verb complex: auxiliaries, clitics and negation."""

from pipeline.forest.codes import PERFECT_LINK, Degree, Form, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.verb_chains import rank_inwards
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

# Each word stands for its class: "me" also for te, se, nous and vous.
BEFORE_A_VERB = ("je", "ne", "pas", "jamais", "rien", "bien", "me", "le", "lui", "y", "en")
AFTER_A_MODAL = ("me", "le", "lui", "y", "en")
AFTER_AN_ORDER = ("le", "me", "lui", "y", "en")


@rules.rule("doit avoir été lu", lambda n: n.is_helper)
def each_verb_precedes_the_one_that_it_governs(helper: French) -> None:
    helper.set(slot=Slot.CLUSTER, rank=rank_inwards(helper.link))


@rules.rule("a déjà lu", lambda n: n.has_helpers)
def the_outermost_verb_leads_and_the_main_verb_closes(clause: French) -> None:
    clause.top_verb.set(slot=Slot.HEAD)
    clause.set(head_slot=Slot.VERB)


@rules.rule("met à jour la liste; vient de le lire", lambda n: n.is_fixed_part)
def the_rest_of_a_verb_follows_that_verb(rest: French) -> None:
    rest.set(slot=Slot.AFTER)
    of_modal = rest[rest.belongs_to.is_modal]
    of_modal.set(slot=Slot.CLUSTER, rank=rank_inwards(of_modal.belongs_to.link))


def _is_clitic_subject(n: French) -> Mask:
    return n.clitic & (n.is_subject | (n.kind == Kind.EXPLETIVE))


@rules.rule("il a; a-t-il", _is_clitic_subject, amends="hyphenated")
def a_clitic_subject_opens_the_cluster_or_follows_the_verb(subject: French) -> None:
    subject[~subject.inverted].set(slot=Slot.PROCLITIC, rank=BEFORE_A_VERB.index("je"))
    subject[subject.inverted].set(slot=Slot.ENCLITIC, hyphenated=True)


def _is_third_person(n: French) -> Mask:
    return n.is_personal & n.third_person & ~n.reflexive


CLITICS = Table[French](
    AFTER_A_MODAL,
    Rule("en", lambda n: n.lemma_is("en"), "en", "il y en a"),
    Rule("y", lambda n: n.lemma_is("y"), "y", "je l'y mets"),
    Rule("third-person dative", lambda n: _is_third_person(n) & n.role_is(Rel.IOBJ), "lui", "je le lui donne"),
    Rule("third-person object", _is_third_person, "le", "il me le donne"),
    Rule("speaker, hearer or reflexive", otherwise, "me", "il me le donne"),
)


@rules.rule(
    "je ne le lui donne pas; je peux le lui donner; donne-le-moi",
    lambda n: n.clitic & n.pos_is(Pos.PRON),
    lambda n: ~_is_clitic_subject(n),
    amends="hyphenated",
)
def object_clitics_stand_in_a_fixed_order(clitics: French) -> None:
    for sort, clitic in CLITICS.decide(clitics).each():
        verb = clitic.parent
        after_order = verb.imperative & ~verb.negated & ~verb.modal.exists
        clitic.set(slot=Slot.PROCLITIC, rank=BEFORE_A_VERB.index(sort))
        clitic[after_order].set(slot=Slot.ENCLITIC, hyphenated=True, rank=AFTER_AN_ORDER.index(sort))
        clitic[verb.modal.exists].set(slot=Slot.CLUSTER, rank=rank_inwards(PERFECT_LINK, AFTER_A_MODAL.index(sort)))


def _is_unplaced_negation(n: French) -> Mask:
    return among(n.kind, Kind.NEGATION, Kind.NEGATIVE_CLITIC) & n.unplaced


@rules.rule("il ne le voit pas", _is_unplaced_negation, lambda n: n.clitic)
def ne_follows_the_subject(ne: French) -> None:
    ne.set(slot=Slot.PROCLITIC, rank=BEFORE_A_VERB.index("ne"))


def _stands_like_pas(n: French) -> Mask:
    adverb = n.lemma_is(words.NEGATIVE_ADVERBS) & n.role_is(Rel.MOD, Rel.OBJ) & n.is_alone & ~n.negated & ~n.topic
    return adverb & (n.parent.is_denied | n.lemma_is("rien") | n.parent.marker_is("sans"))


@rules.rule(
    "ne vient pas; n'est jamais venu; ne pas venir",
    lambda n: _is_unplaced_negation(n) | n.lemma_is(words.NEGATIVE_ADVERBS),
    lambda n: n.unplaced & n.parent.is_clause & ~n.lemma_is("non") & (_is_unplaced_negation(n) | _stands_like_pas(n)),
)
def pas_follows_a_finite_verb_and_precedes_an_infinitive(pas: French) -> None:
    pas.set(slot=Slot.INNER)
    before = pas[pas.parent.top_verb.form == Form.INFINITIVE]
    before.set(slot=Slot.PROCLITIC, rank=BEFORE_A_VERB.index("pas"))
    for word in ("jamais", "rien"):
        before[before.lemma_is(word)].set(rank=BEFORE_A_VERB.index(word))


def _leads_an_infinitive(n: French) -> Mask:
    beside_pas = (
        (n.parent.negated | n.parent.marker_is("sans")) & n.expression_is(words.STAND_INSIDE) & ~n.is_manner_adverb
    )
    is_under_a_helper = (
        n.parent.has_helpers & ~n.parent.modal.lemma_is("vouloir") & ~n.lemma_is("même")
    )  # "de bien vouloir signer"
    light = n.expression_is(words.LEAD_AN_INFINITIVE) | beside_pas | n.lemma_is("tout") & n.role_is(Rel.OBJ, Rel.MOD)
    return light & n.unplaced & ~n.has_complement & ~n.topic & ~n.asks & (n.degree != Degree.SUP) & ~is_under_a_helper


@rules.rule(
    "pour mieux le voir; de ne pas trop manger; veut tout savoir",
    lambda n: n.parent.top_verb.form == Form.INFINITIVE,
    lambda n: n.pos_is(Pos.ADV, Pos.PRON, Pos.DET) & n.parent.is_clause,
    _leads_an_infinitive,
)
def a_light_adverb_precedes_an_infinitive(adverb: French) -> None:
    adverb.set(slot=Slot.PROCLITIC, rank=BEFORE_A_VERB.index("bien"))


@rules.rule(
    "Veuillez ne pas fumer.",
    lambda n: n.parent.imperative & n.parent.negated,
    lambda n: n.parent.modal.lemma_is("vouloir") & among(n.kind, Kind.NEGATION, Kind.NEGATIVE_CLITIC),
)
def veuillez_stands_outside_the_negation(negation: French) -> None:
    negation.set(slot=Slot.CLUSTER, rank=rank_inwards(negation.parent.modal.link))
    negation[negation.clitic].set(slot=Slot.INNER)


@rules.rule("non valide; pas avec lui", _is_unplaced_negation)
def any_other_negation_precedes_what_it_denies(negation: French) -> None:
    negation.set(slot=Slot.DENIAL)
    negation[negation.lemma_is("non") & ~negation.parent.nominal].set(slot=Slot.DEGREE)
