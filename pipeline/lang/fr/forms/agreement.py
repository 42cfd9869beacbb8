"""What French adjectives and participles agree with."""

from pipeline.forest.codes import Label, Mask, Number, Pos, Rel
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.agreement import understood_subject
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _judges_a_clause(n: French) -> Mask:
    """ "Ils jugent nécessaire de partir"."""
    verb = n.governor
    return n.role_is(Rel.PRED) & verb.lemma_is(words.JUDGING) & ~verb.reflexive & ~verb.passive


def _described(n: French) -> French:
    """One step towards the noun."""
    head = n.governor
    depicted = head.object.only_if(n.role_is(Rel.PRED) & head.object.nominal)  # "rend la page visible"
    depicts = depicted.exists & n.participle & ~n.subject.exists  # "maintient la touche enfoncée"
    own_subject = n.describes.otherwise(understood_subject(n.only_if(n.is_clause & ~depicts)))
    through_verb = understood_subject(head.only_if(head.is_clause & ~_judges_a_clause(n)))
    nearest_conjunct = head.first_conjunct.only_if(n.stands_before(Slot.HEAD))
    beside = nearest_conjunct.otherwise(head).only_if(~head.is_clause)
    described = own_subject.otherwise(
        depicted.otherwise(through_verb).otherwise(beside).only_if(~n.is_clause | depicts)
    )
    is_a_subject_clause = described.is_subject & described.is_sentential  # "il est bon qu'elles boivent"
    return described.only_if(described.nominal | described.is_older_than(n) & ~is_a_subject_clause)


def controller(word: French) -> French:
    """The noun phrase whose gender and number a word shows."""
    return word.nearest(lambda n: n.nominal, _described)


def participle_controller(verb: French) -> French:
    """ "elles sont venues", "les pages qu'il a lues", "elle s'est lavée"; but "elle s'est lavé les mains"."""
    direct = verb.object
    earlier_object = direct.only_if(direct.nominal & (direct.at < verb.at) & ~direct.lemma_is("en"))
    only_dative = verb.lemma_is(words.TAKE_A_DATIVE) & ~verb.lemma_is(words.TRANSITIVE)
    tells_itself = verb.lemma_is(words.DATIVE_REFLEXIVES) & ~verb.predicative.exists
    has_its_noun = verb.lemma.trait("words") == 2  # "se rendre compte"
    se_is_dative = verb.reflexive & (direct.exists | only_dative | tells_itself | has_its_noun)
    with_subject = verb.passive | verb.perfect_with_be & ~se_is_dative & ~verb.acts_on_itself
    causative = (
        (verb.lemma_is("faire", "laisser") | verb.lemma_is("voir") & verb.reflexive)
        & ~verb.passive
        & verb.has_role(Rel.COMP)
    )
    is_elliptic = (
        verb.participle & verb.marker_is("que", "comme") & ~verb.subject.exists & ~verb.role_is(Rel.PRED)
    )  # "moins que prévu"
    agreed = controller(verb.only_if(with_subject)).otherwise(earlier_object.only_if(~with_subject))
    return agreed.only_if(~causative & ~verb.is_helper & ~is_elliptic)


def agrees(n: French) -> Mask:
    return (n.label == Label.AP) & ~n.nominal & ~n.silent


@rules.rule("les pages récentes", agrees, amends="gender number")
def an_adjective_agrees_with_its_noun(adjective: French) -> None:
    adjective.copy(controller(adjective), "gender", "number")


@rules.rule(
    "les deuxième et troisième couplets",
    lambda n: n.is_conjunct & n.pos_is(Pos.ADJ),
    lambda n: agrees(n) & (n.lemma.test(lambda word: word.endswith("ième")) | n.lemma_is("premier", "second")),
    amends="number",
)
def each_of_several_ordinals_names_one(ordinal: French) -> None:
    ordinal.set(number=Number.SING)
