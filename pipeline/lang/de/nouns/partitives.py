"""Stage 3: a German quantifier that becomes the head of its noun."""

from pipeline.forest.codes import Definite, Degree, Kind, Mask, Number, Pos
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.partitives import PROMOTION, is_quantified, promote_quantifier
from pipeline.lang.de import decisions, words
from pipeline.lang.de.codes import Case
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _names_a_part(noun: German) -> Mask:
    part = noun.quantifier
    return noun.article.exists & part.is_content & (part.pos_is(Pos.NOUN) & part.article.exists | part.pos_is(Pos.PRON))


def _has_own_article(noun: German) -> Mask:
    return noun.article.exists & (noun.article.kind != Kind.NEGATION)


def _is_most(quantifier: German) -> Mask:
    return quantifier.lemma_is("meist") | quantifier.lemma_is("viel", "wenig") & (quantifier.degree == Degree.SUP)


def _is_a_share_of_known_things(noun: German) -> Mask:
    """But "die vielen Kinder"."""
    points = (noun.definite == Definite.DEM) | noun.article.possessive
    share = noun.quantifier
    is_few = share.lemma_is("wenig", "wenige") & ~share.is_alone  # "nur wenige dieser"; but "diese wenigen"
    is_many = share.lemma_is("viel", "viele") & (share.degree == Degree.NONE)
    return points & noun.plural & (is_many | is_few | _is_most(share))


HEADS = Table[German](
    decisions.HEAD_SWITCH,
    Rule("part of a definite whole", _names_a_part, "yes", "die Hälfte der Dateien"),
    Rule(
        "share or multitude",
        lambda n: n.quantifier.lemma_is(words.SHARES) & n.article.exists | n.quantifier.lemma_is(words.MULTITUDES),
        "yes",
        "60 Prozent der Befragten; eine Reihe von Fehlern",
    ),
    Rule(
        "quantifier that no article precedes",
        lambda n: _has_own_article(n) & n.plural & n.quantifier.lemma_is(words.PARTITIVE_QUANTIFIERS),
        "yes",
        "einige der Dateien",
    ),
    Rule("many of these", _is_a_share_of_known_things, "yes", "viele dieser Fälle; viele unserer Kunden"),
    Rule("number or measure", otherwise, "no", "drei Liter Wasser"),
)


@rules.rule(
    "Die Hälfte der Dateien fehlt.",
    lambda n: n.quantifier.exists,
    is_quantified,
    amends=f"{PROMOTION} case number gender article",
)
def a_part_heads_its_whole(noun: German) -> None:
    whole = HEADS.decide(noun)["yes"]
    part = promote_quantifier(whole)
    part.copy(whole, "case")
    whole.set(case=Case.GEN)
    word = part[~part.pos_is(Pos.NOUN, Pos.PRON)]
    word.copy(whole[~part.pos_is(Pos.NOUN, Pos.PRON)], "gender", "number")
    word[word.lemma_is(words.EIN_WORDS, words.PERSON_PRONOUNS)].set(number=Number.SING)
    word.where(_is_most).add_article("der")
    bare = whole[~whole.shows_case]
    bare.add_preposition("von")
    bare.set(case=Case.DAT)
    subject = part[part.parent.subject.same_as(whole)]
    subject.parent.copy(subject, "number")
