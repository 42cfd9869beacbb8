"""Pronouns, and the words around them, that are said on the verb although they belong to a noun or adjective."""

from pipeline.forest.codes import Definite, Gender, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rules, Test
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_pronoun(n: French) -> Mask:
    return n.pos_is(Pos.PRON)


def _clause_of(n: French) -> French:
    return n.parent.nearest(lambda n: n.is_clause)


@rules.rule(
    "J'en ai acheté trois, with trois as the quant of en",
    lambda n: (n.rel == Rel.QUANT) & _is_pronoun(n.parent),
    lambda n: n.parent.lemma_is("en"),
)
def a_quantity_of_en_takes_its_place(quantity: French) -> None:
    quantity = quantity.first_for_each(quantity.parent)
    en = quantity.parent
    quantity.copy(en, "parent", "rel", "op", "marker", "gender")
    en.set(parent=quantity, rel=Rel.POSS, op=0, marker=0)


@rules.rule(
    "J'en connais la cause; j'en suis sûr.",
    _is_pronoun,
    lambda n: n.lemma_is("en", "y") & among(n.rel, Rel.POSS, Rel.OBL, Rel.IOBJ, Rel.GOAL) & _clause_of(n).exists,
)
def en_and_y_go_to_the_verb_without_a_preposition(pronoun: French) -> None:
    pronoun.set(parent=_clause_of(pronoun), rel=Rel.OBL, marker=0)


@rules.rule(
    "Votre aide nous est précieuse.",
    lambda n: (n.rel == Rel.IOBJ) & (n.parent.rel == Rel.PRED),
    lambda n: (n.is_personal | n.referent.exists) & n.parent.pos_is(Pos.ADJ) & n.parent.parent.is_clause,
)
def an_adjectives_dative_pronoun_goes_to_the_verb(pronoun: French) -> None:
    pronoun.move_under(pronoun.parent.parent)


def _is_on_a_pronoun(n: French) -> Mask:
    return _is_pronoun(n.parent) & among(n.rel, Rel.MOD, Rel.QUANT)


def _is_a_verbs_argument(n: French) -> Mask:
    return among(n.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ) & n.parent.is_clause & ~(n.parent.passive & (n.rel == Rel.SUBJ))


def _floats(word: French) -> Mask:
    pronoun = word.parent
    is_subject = (pronoun.rel == Rel.SUBJ) | pronoun.parent.passive
    return word.lemma_is(words.FLOATING_QUANTIFIERS) | word.lemma_is("même", words.FLOATING_ADVERBS) & is_subject


@rules.rule(
    "Elles sont toutes venues; je l'ai fait moi-même; je viens moi aussi.",
    _is_on_a_pronoun,
    lambda n: n.parent.is_personal & _is_a_verbs_argument(n.parent) & _floats(n),
)
def tous_même_and_aussi_float_away_from_a_clitic(word: French) -> None:
    word[word.pos_is(Pos.PRON)].set(pos=Pos.DET)
    word[word.parent.rel == Rel.IOBJ].set(marker="à")
    word.set(describes=word.parent, parent=word.parent.parent, rel=Rel.MOD)


@rules.rule(
    "Elle le fait elle-même, with lui-même as a mod",
    lambda n: n.rel == Rel.MOD,
    lambda n: n.lemma_is("lui-même", "soi-même") & ~n.parent.is_personal,
)
def lui_même_stands_for_any_person(word: French) -> None:
    head = word.parent
    subject = head.child(lambda n: n.rel == Rel.SUBJ).only_if(head.is_clause)
    word.set(lemma="même", pos=Pos.ADJ, guessed=False, describes=subject.otherwise(head))


@rules.rule(
    "quelque chose de bon; n'a rien vu d'anormal",
    _is_on_a_pronoun,
    lambda n: (
        n.parent.lemma_is(words.DE_BEFORE_AN_ADJECTIVE) & (n.pos_is(Pos.ADJ) | n.participle) & ~n.lemma_is("tout")
    ),
)
def an_indefinite_pronouns_adjective_takes_de(adjective: French) -> None:
    pronoun = adjective.parent
    adjective.set(rel=Rel.OBL, marker="de", describes=pronoun)
    has_a_task = pronoun.has(lambda n: among(n.rel, Rel.COMP, Rel.RELCL))
    stranded = adjective[pronoun.lemma_is("rien") & ~has_a_task & (pronoun.rel == Rel.OBJ) & ~pronoun.parent.passive]
    stranded.move_under(stranded.parent.parent)


def _is_plain_copula(verb: French) -> Mask:
    has_more = verb.has(lambda n: n.is_modal | _is_pronoun(n) & among(n.rel, Rel.IOBJ, Rel.OBL))
    return verb.lemma_is("être") & ~verb.perfect & ~has_more


@rules.rule(
    "C'est normal, with ça as the subject",
    _is_pronoun,
    lambda n: n.lemma_is("ça") & (n.rel == Rel.SUBJ),
    lambda n: _is_plain_copula(n.parent),
)
def ça_is_ce_before_être(pronoun: French) -> None:
    pronoun.set(lemma="ce")


@rules.rule(
    "Cela prend du temps, with ce as the subject",
    lambda n: _is_pronoun(n) & (n.rel == Rel.SUBJ),
    lambda n: n.lemma_is("ce") & n.parent.is_clause & ~n.parent.lemma_is(words.COPULAS, words.MODALS),
    lambda n: ~n.parent.participle & ~n.has(lambda child: child.exists),
)
def ce_is_cela_before_other_verbs(pronoun: French) -> None:
    pronoun.set(lemma="cela")


@rules.rule(
    "Il ne reste que deux places, with que on the verb or on the number",
    lambda n: n.pos_is(Pos.ADV) & (n.rel == Rel.MOD),
    lambda n: n.lemma_is("que") & ~n.asks,
)
def que_precedes_the_whole_phrase_that_it_restricts(que: French) -> None:
    on_number = que[que.parent.rel == Rel.QUANT]
    on_number.move_under(on_number.parent.nearest(lambda n: n.rel != Rel.QUANT))
    on_verb = que[
        que.parent.is_clause & ~among(que.parent.rel, Rel.ADVCL, Rel.PURPOSE, Rel.COMP, Rel.PRED) | que.parent.negated
    ]
    on_verb.move_under(_restricted(on_verb.parent).otherwise(on_verb.parent))


def _restricted(verb: French) -> French:
    """An indefinite object, else a predicative, else an adverbial, else any complement."""

    def is_object(n: French) -> Mask:
        return (n.rel == Rel.OBJ) & ~n.parent.passive & ~n.is_personal & ~n.referent.exists

    def first(test: Test[French]) -> French:
        return verb.child(lambda n: test(n) & ~n.lemma_is("en", "y"))

    indefinite = first(lambda n: is_object(n) & ~among(n.definite, Definite.DEF, Definite.DEM))
    adverbial = first(lambda n: among(n.rel, Rel.OBL, Rel.GOAL, Rel.ADVCL, Rel.PURPOSE))
    other = first(lambda n: is_object(n) | (n.rel == Rel.COMP) | (n.rel == Rel.SUBJ) & n.parent.passive)
    return indefinite.otherwise(first(lambda n: n.rel == Rel.PRED)).otherwise(adverbial).otherwise(other)


@rules.rule(
    "Il affronte seul la crise, with seul as a pred",
    lambda n: (n.rel == Rel.PRED) & n.pos_is(Pos.ADJ),
    lambda n: n.lemma_is("seul") & n.parent.is_clause & ~n.parent.lemma_is(words.QUALIFY_THEIR_OBJECT),
    lambda n: n.parent.has(lambda n: n.rel == Rel.OBJ) & ~n.parent.passive,
)
def seul_beside_an_object_is_said_of_the_subject(seul: French) -> None:
    seul.set(rel=Rel.MOD)


@rules.rule(
    "Les places coûtent dix euros chacune.",
    lambda n: (n.rel == Rel.MOD) & _is_pronoun(n) & n.parent.is_clause,
    lambda n: n.lemma_is(words.FLOATING_QUANTIFIERS) & (n.gender == Gender.NONE) & ~n.lemma_is("tout"),
)
def a_quantifier_on_the_verb_agrees_with_the_subject(word: French) -> None:
    word.set(pos=Pos.DET)
