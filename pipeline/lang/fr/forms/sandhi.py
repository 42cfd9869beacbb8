"""What neighbouring French words do to each other: forms before a vowel, contraction, elision and the euphonic t."""

import re

from pipeline.forest.codes import Kind, Mark, Mask, NameType, Pos, among
from pipeline.forest.runs import coincide
from pipeline.grammar.rules import Rules
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.morphology import WordClass
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.paradigms import CONTRACTIONS

rules = Rules[French]()


def _last_word(text: str) -> str:
    """A marker of several words behaves as its last one does: "afin d'", "jusqu'au"."""
    return re.split("[ ']", text)[-1]


@rules.rule("ailleurs qu'à; d'entre", lambda n: among(n.kind, Kind.PREPOSITION, Kind.SUBORDINATOR))
def a_marker_of_several_words_elides_inside(marker: French) -> None:
    marker.set(text=marker.text.changed(lambda text: re.sub(r"\b(qu|jusqu|d)e (?=[aàeéiouù])", r"\1'", text)))


def _is_enclitic(n: French) -> Mask:
    return n.hyphenated & ~n.silent


@rules.rule("vas-y; parles-en", _is_enclitic, lambda n: n.text.is_("y", "en") & n.word_before.pos_is(Pos.VERB))
def an_order_gains_an_s_before_y_and_en(pronoun: French) -> None:
    verb = pronoun.word_before
    verb.set(text=verb.text.changed(lambda form: form + "s" if form.endswith(("a", "e")) else form))


@rules.rule("puis-je", _is_enclitic, lambda n: n.text.is_("je") & n.word_before.text.is_("peux"))
def peux_is_puis_before_je(je: French) -> None:
    je.word_before.set(text="puis")


@rules.rule(
    "a-t-il",
    _is_enclitic,
    lambda n: n.text.is_("il", "elle", "on") & ~n.word_before.text.test(lambda verb: verb.endswith(("t", "d"))),
)
def a_t_parts_a_verb_from_its_subject(subject: French) -> None:
    subject.set(joint="-t-")


@rules.rule("ce jour-là; ce mois-ci", lambda n: n.pos_is(Pos.ADV), lambda n: n.reinforces_a_demonstrative)
def a_hyphen_joins_ci_and_là_to_their_noun(adverb: French) -> None:
    adverb.set(hyphenated=True)


@rules.rule(
    "où l'on se baigne; but où on le voit",
    lambda n: n.clitic & n.is_subject,
    lambda n: (
        n.text.is_("on") & n.word_before.lemma_is("où") & ~n.word_after.text.test(lambda word: word.startswith("l"))
    ),
)
def an_l_parts_on_from_où(on: French) -> None:
    on.set(text="l'on")


def _may_change(n: French) -> Mask:
    small_word = n.pos_is(Pos.NONE, Pos.DET, Pos.PRON, Pos.ADV, Pos.CCONJ)
    return (small_word | n.pos_is(Pos.ADJ) & (n.slot == Slot.BEFORE)) & ~n.silent & ~n.fused


@rules.rule("l'« amour »; but le (ancien) nom", _may_change)
def words_touch_unless_a_mark_parts_them(word: French) -> None:
    after = word.word_after.nearest(lambda n: ~n.fused, lambda n: n.word_after)
    opened = word.everything.where(lambda n: (n.mark_before != Mark.NONE) | n.is_bracketed | n.is_root)
    closed = word.everything.where(lambda n: (n.mark_after != Mark.NONE) | n.is_bracketed | n.quoted)
    word.set(neighbour=after.only_if(~coincide(after.at, opened.start) & ~coincide(after.at, closed.end)))


def _contracted(marker: str, article: str) -> str:
    """ "jusqu'au"; nothing where the two do not contract."""
    preposition = _last_word(marker)
    short = CONTRACTIONS.rows.get(preposition, {}).get(article)
    return marker.removesuffix(preposition) + short if short else ""


def _is_preposition(n: French) -> Mask:
    """Or a word that ends in one: "plus des deux tiers", "a besoin du livre"."""
    return (n.kind == Kind.PREPOSITION) | n.is_fixed_part | n.pos_is(Pos.ADV)


def _is_place_name(n: French) -> Mask:
    is_place = (n.name_type == NameType.GEO) | (n.word_class == WordClass.PLACE) & (n.name_type != NameType.PRS)
    return n.pos_is(Pos.PROPN) & is_place & ~n.quoted


def _article_of(name: str) -> str:
    return name.partition(" ")[0].lower() if name.startswith(("Le ", "Les ")) else ""


@rules.rule("au Havre; but à Le Corbusier", _is_preposition, lambda n: _is_place_name(n.neighbour))
def a_preposition_contracts_with_the_article_of_a_place(preposition: French) -> None:
    short = preposition.text.joined(_contracted, preposition.neighbour.text.changed(_article_of))
    preposition.set(text=short.otherwise(preposition.text))
    name = preposition[short.exists].neighbour
    name.set(text=name.text.changed(lambda text: text.partition(" ")[2]))


def _touches(n: French) -> Mask:
    return n.neighbour.exists


def _precedes_a_vowel(n: French) -> Mask:
    return n.neighbour.text.test(n.morphology.elides)


@rules.rule(
    "cet hôtel; mon intuition; un vieil ordinateur; de l'eau",
    lambda n: n.text.is_(words.BEFORE_A_VOWEL),
    lambda n: n.pos_is(Pos.DET, Pos.ADJ) & ~n.parent.plural | n.possessive,
    _touches,
    _precedes_a_vowel,
)
def some_words_have_another_form_before_a_vowel(word: French) -> None:
    word.set(text=word.text.changed(lambda form: words.BEFORE_A_VOWEL[form][0]), joins_next=word.lemma_is("du"))


def _loses_its_vowel(n: French) -> Mask:
    after = n.neighbour
    stressed = n.hyphenated & ~after.hyphenated  # "donne-le à Paul"
    determines = n.text.is_("ce") & ~after.pos_is(Pos.VERB) & ~after.clitic
    return n.text.changed(_last_word).is_(words.ELIDING) & ~stressed & ~determines


def _elide(word: French) -> None:
    word.set(text=word.text.changed(lambda text: text[:-1] + "'"), joins_next=True)
    word.neighbour.set(hyphenated=False)


@rules.rule("l'eau; qu'aux; c'est", _touches, _loses_its_vowel, _precedes_a_vowel)
def a_small_word_loses_its_vowel_before_another(word: French) -> None:
    _elide(word)


@rules.rule(
    "s'il; but si elle", lambda n: n.neighbour.text.is_("il", "ils"), lambda n: n.text.changed(_last_word).is_("si")
)
def si_loses_its_vowel_before_il(si: French) -> None:
    _elide(si)


@rules.rule("ç'a été", lambda n: n.text.is_("c'"), lambda n: n.neighbour.text.test(lambda word: word.startswith("a")))
def an_elided_ce_is_soft_before_a(ce: French) -> None:
    ce.set(text="ç'")


def _is_article_or_lequel(n: French) -> Mask:
    return (n.kind == Kind.ARTICLE) | n.pos_is(Pos.PRON) & ~n.clitic


@rules.rule(
    "du fichier, auxquelles; but de le lire",
    _is_preposition,
    lambda n: ~n.joins_next & _is_article_or_lequel(n.neighbour),
    amends="fused",
)
def de_and_à_contract_with_an_article(preposition: French) -> None:
    short = preposition.text.joined(_contracted, preposition.neighbour.text)
    preposition.set(text=short.otherwise(preposition.text))
    preposition[short.exists].neighbour.set(fused=True)
