"""Determiners and numbers that are written slightly otherwise than the contract says, and the key to an adverb."""

import re

from pipeline.forest.codes import Definite, Format, Gender, Kind, Mask, Number, Pos, Rel, Shape, among
from pipeline.forest.texts import Texts
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.agreement import is_a_whole_of_several
from pipeline.grammar.shared.anaphora import give_an_article
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

_RECIPROCAL = re.compile(r"^(l'un|les un)(?=s? .*autres?$)")


def _is_attribute(n: French) -> Mask:
    return n.pos_is(Pos.ADJ, Pos.DET) & n.parent.pos_is(Pos.NOUN, Pos.PROPN, Pos.PRON)


@rules.rule(
    "chaque poème, with chaque as an ADJ under mod",
    lambda n: (n.rel == Rel.MOD) & _is_attribute(n),
    lambda n: n.lemma_is(words.DETERMINERS) & ~(n.lemma_is("nul") & n.parent.is_determined),
)
def a_determiner_is_a_quantifier(word: French) -> None:
    word.set(rel=Rel.QUANT, pos=Pos.DET, guessed=False)


@rules.rule(
    "trois poèmes, with trois as a mod",
    lambda n: n.pos_is(Pos.NUM) & (n.rel == Rel.MOD) & n.parent.plural,
    lambda n: (
        (n.format != Format.ORDINAL) & (n.shape == Shape.LOWER) & ~n.lemma.test(lambda word: word.endswith("ième"))
    ),
)
def a_number_word_on_a_plural_counts_it(number: French) -> None:
    number.set(rel=Rel.QUANT)


@rules.rule("de nombreux visiteurs", _is_attribute, lambda n: n.lemma_is(words.PLURAL_WITH_DE))
def nombreux_is_an_adjective_of_an_indefinite_plural(word: French) -> None:
    word[word.rel == Rel.QUANT].set(rel=Rel.MOD, pos=Pos.ADJ)
    noun = word[word.rel == Rel.MOD].parent
    noun.set(number=Number.PLUR)
    has_determiner = noun.is_determined | noun.has(
        lambda n: (n.rel == Rel.POSS) & n.pos_is(Pos.PRON) | n.referent.exists
    )
    noun[~has_determiner & (noun.op < 2)].set(definite=Definite.IND)


@rules.rule(
    "J'ai d'autres questions, with no Ind",
    _is_attribute,
    lambda n: n.lemma_is("autre") & n.parent.plural & ~n.parent.is_determined & n.parent.pos_is(Pos.NOUN),
    lambda n: among(n.parent.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.OBL) & ~n.parent.marker_is("entre", "et"),
    lambda n: (
        ~n.parent.has(
            lambda other: among(other.rel, Rel.QUANT, Rel.POSS) & ~other.pos_is(Pos.NOUN) & ~other.lemma_is("autre")
        )
    ),
)
def autres_needs_an_article(autre: French) -> None:
    autre.set(rel=Rel.MOD, pos=Pos.ADJ)
    autre.parent.set(definite=Definite.IND)


def _is_said_of_no_noun(n: French) -> Mask:
    is_adverb = (n.rel == Rel.MOD) & n.parent.is_clause & n.lemma.is_(words.MANNER_ADVERBS)
    as_expected = n.marker_is("que", "comme") & n.lemma_is(words.EXPECTED) & ~n.is_determined
    if_needed = n.marker_is("si", "que") & n.lemma_is(words.TAKE_THE_SUBJUNCTIVE) & ~n.is_determined
    return is_adverb | as_expected | if_needed


@rules.rule("Elle coûte cher; si nécessaire; aussi vite que possible", lambda n: n.pos_is(Pos.ADJ), _is_said_of_no_noun)
def an_adjective_that_describes_no_noun_is_an_adverb(adjective: French) -> None:
    adjective.set(pos=Pos.ADV)


def _takes_the_articles_place(word: French) -> Mask:
    determiner = (word.rel == Rel.QUANT) & word.pos_is(Pos.DET) & ~word.lemma_is("tout", "tel", "autre")
    return determiner | word.parent.plural & (word.lemma_is("certain") | word.pos_is(Pos.NUM) & (word.rel == Rel.QUANT))


@rules.rule(
    "plusieurs fichiers, with Ind on fichier",
    lambda n: (n.parent.definite == Definite.IND) & n.pos_is(Pos.DET, Pos.ADJ, Pos.NUM),
    _takes_the_articles_place,
)
def a_quantifier_replaces_the_indefinite_article(word: French) -> None:
    word.parent.set(definite=Definite.NONE)


@rules.rule(
    "plusieurs fichiers, un million d'euros: with no Plur",
    lambda n: n.rel == Rel.QUANT,
    lambda n: n.lemma_is("plusieurs", words.NUMERAL_NOUNS, words.ROUND_NUMBERS),
)
def plusieurs_and_millions_make_a_plural(word: French) -> None:
    word.parent.set(number=Number.PLUR)


@rules.rule(
    "plus de cent euros",
    lambda n: (n.rel == Rel.MOD) & n.parent.pos_is(Pos.NUM),
    lambda n: n.lemma_is(words.DE_BEFORE_A_NUMBER) & n.pos_is(Pos.ADV) & ~n.has(lambda n: n.rel != Rel.MOD),
)
def plus_takes_de_before_a_number(adverb: French) -> None:
    adverb.set(lemma=adverb.lemma.changed(lambda word: word + " de"))


def _phrase(preposition: str, word: str) -> str:
    """ "en effet", "d'ailleurs", "jusqu'ici"."""
    return re.sub(r"^(d|jusqu)e (?=[aàeéio])", r"\1'", f"{preposition} {word}".strip())


@rules.rule("hier; s'il vous plaît", lambda n: n.pos_is(Pos.ADV, Pos.INTJ) & (n.rel != Rel.QUANT))
def an_adverb_is_looked_up_with_any_preposition(adverb: French) -> None:
    adverb.set(expression=adverb.marker.joined(_phrase, adverb.lemma))


@rules.rule(
    "en effet, written as effet under obl.en",
    lambda n: (n.rel == Rel.OBL) & n.has_marker & ~n.is_determined,
    lambda n: n.pos_is(Pos.NOUN) & ~n.plural & n.parent.is_clause,
    lambda n: ~n.has(lambda child: child.exists),
)
def a_bare_noun_is_looked_up_with_its_preposition(noun: French) -> None:
    noun.set(expression=noun.marker.joined(_phrase, noun.lemma))


def _is_a_distance(n: French) -> Mask:
    return (n.rel == Rel.OBL) & n.marker_is("à") & n.lemma_is(words.DISTANCES) & n.has(lambda n: n.rel == Rel.QUANT)


@rules.rule(
    "est situé à cinq minutes de la gare, with both phrases on the verb",
    lambda n: (n.rel == Rel.OBL) & n.marker_is("de"),
    lambda n: n.parent.lemma_is(words.SITUATING) & n.parent.has(_is_a_distance),
)
def a_distance_is_followed_by_what_it_is_from(origin: French) -> None:
    origin.move_under(origin.parent.child(_is_a_distance))


@rules.rule(
    "gagne 15 % de moins",
    lambda n: (n.rel == Rel.OBL) & ~n.has_marker & n.parent.pos_is(Pos.ADV),
    lambda n: n.parent.lemma_is(words.CORRELATIVES) & n.parent.parent.is_clause & ~n.lemma_is("fois"),
)
def a_difference_takes_de_before_plus_and_moins(measure: French) -> None:
    adverb = measure.parent.distinct()
    adverb.set(lemma=adverb.lemma.changed(lambda word: "de " + word))


def _is_a_moment(n: French) -> Mask:
    return (n.rel == Rel.OBL) & (n.lemma_is(words.TIMES) | n.pos_is(Pos.NUM) | n.marker_is(words.TIME_MARKERS))


@rules.rule(
    "paie au plus tard le jour du départ, with both on the verb",
    lambda n: (n.rel == Rel.MOD) & n.pos_is(Pos.ADV),
    lambda n: n.lemma_is(words.BOUND_A_TIME) & n.parent.is_clause & n.parent.has(_is_a_moment),
)
def au_plus_tard_goes_with_its_date(bound: French) -> None:
    bound.move_under(bound.parent.child(_is_a_moment))


def _marker_of_the_first(coordination: French) -> Texts:
    return coordination.child(lambda n: n.is_conjunct).marker


@rules.rule(
    "par carte ou par chèque, with the marker on each",
    lambda n: n.pos_is(Pos.CCONJ) & (n.rel == Rel.OBL),
    lambda n: ~n.has_marker & _marker_of_the_first(n).exists,
    lambda n: ~n.has(lambda noun: noun.is_conjunct & ~noun.marker.same_as(_marker_of_the_first(noun.parent))),
)
def a_coordination_has_the_marker_of_all_its_conjuncts(coordination: French) -> None:
    coordination.set(marker=_marker_of_the_first(coordination))


def _is_a_bare_duration(n: French) -> Mask:
    is_counted = n.has(lambda n: (n.rel == Rel.QUANT) & ~n.lemma_is("tout", "chaque"))
    return (n.rel == Rel.OBL) & ~n.has_marker & n.lemma_is(words.TIMES) & ~n.lemma_is("fois") & is_counted


@rules.rule(
    "prévient deux jours à l'avance, with both on the verb",
    lambda n: (n.rel == Rel.MOD) & n.pos_is(Pos.ADV),
    lambda n: n.lemma_is(words.MEASURED_IN_TIME) & n.parent.is_clause & n.parent.has(_is_a_bare_duration),
)
def a_duration_measures_how_much_earlier_or_later(adverb: French) -> None:
    adverb.parent.child(_is_a_bare_duration).move_under(adverb)


@rules.rule(
    "une heure et demie, with demi beside the number",
    lambda n: (n.rel == Rel.MOD) & n.lemma_is("demi", "et demie"),
    lambda n: n.parent.pos_is(Pos.NOUN) & n.parent.has(lambda n: (n.rel == Rel.QUANT) & n.pos_is(Pos.NUM)),
    lambda n: ~n.parent.plural | n.lemma_is("et demie"),
)
def a_half_after_a_whole_takes_et(demi: French) -> None:
    demi.set(lemma="et demi", pos=Pos.ADJ, guessed=False)


@rules.rule(
    "se parlent l'un à l'autre",
    lambda n: n.has_marker & n.pos_is(Pos.PRON, Pos.ADV),
    lambda n: n.lemma_is("l'un l'autre", "les uns les autres"),
)
def a_preposition_stands_between_l_un_and_l_autre(both: French) -> None:
    both.set(lemma=both.lemma.joined(_reciprocal, both.marker), marker=0, rel=Rel.MOD, pos=Pos.ADV)


@rules.rule(
    "Elles s'aident l'une l'autre.",
    lambda n: n.pos_is(Pos.PRON, Pos.ADV) & n.parent.is_clause,
    lambda n: n.lemma.matches(_RECIPROCAL) & n.parent.child(lambda n: n.rel == Rel.SUBJ).antecedent_or_self.feminine,
)
def l_un_has_the_gender_of_the_subject(both: French) -> None:
    both.set(lemma=both.lemma.changed(lambda words: _RECIPROCAL.sub(r"\1e", words)))


def _reciprocal(both: str, preposition: str) -> str:
    if both == "l'un l'autre":
        return f"l'un {preposition} l'autre"
    return "les uns " + {"à": "aux", "de": "des"}.get(preposition, f"{preposition} les") + " autres"


def _is_its_whole(n: French) -> Mask:
    return is_a_whole_of_several(n, "d'entre")


@rules.rule(
    "Deux des photos sont trop floues pour être imprimées.",
    lambda n: n.pos_is(Pos.NUM) & ~n.is_determined,
    lambda n: ~n.lemma_is(words.ONE) & n.has(_is_its_whole),
)
def a_number_that_heads_its_phrase_is_plural(number: French) -> None:
    number.set(number=Number.PLUR)
    genderless = number[number.gender == Gender.NONE]
    genderless.copy(genderless.child(_is_its_whole).antecedent_or_self, "gender")


def _cannot_stand_bare(n: French) -> Mask:
    """But "sur présentation du billet"."""
    is_a_target = n.marker_is("sur") & n.parent.lemma.joined(words.governed, n.marker).exists
    return (n.rel == Rel.SUBJ) | n.marker_is("dans", "vers") | is_a_target


def _is_a_particular_owner(n: French) -> Mask:
    is_particular = n.is_determined | n.has(lambda word: word.lemma_is("chaque"))
    return (n.rel == Rel.POSS) & n.is_content & n.pos_is(Pos.NOUN) & is_particular


@rules.rule(
    "La teinte de chaque bol varie, car il est peint: with no Definite on teinte",
    lambda n: n.kind == Kind.MENTION,
    lambda n: _is_a_particular_owner(n.referent) & _cannot_stand_bare(n.referent.parent),
)
def a_noun_that_expected_a_possessive_gets_an_article(mention: French) -> None:
    give_an_article(mention.referent.parent)
