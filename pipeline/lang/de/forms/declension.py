"""Agreement inside a German noun phrase, and which endings its adjectives take."""

from pipeline.forest.codes import Label, Mask, Number, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.morphology import Declension
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _has_an_ein_word(noun: German) -> Mask:
    article = noun.article
    as_article = article.possessive & article.is_personal | article.lemma_is(words.EIN_WORDS)
    return as_article | noun.has(lambda n: (n.rel == Rel.QUANT) & n.lemma_is(words.EIN_WORDS))


def _ein_has_no_ending(noun: German) -> Mask:
    """ "ein neues Haus", "ein neuer Tag"; but "einen neuen Tag"."""
    neuter = ~noun.masculine & ~noun.feminine
    return ~noun.plural & (noun.masculine & noun.nominative | neuter & (noun.nominative | noun.accusative))


def _has_a_determiner(noun: German) -> Mask:
    has_article = noun.article.exists & ~noun.article.possessive
    return has_article | noun.has(lambda n: n.determines & (n.rel == Rel.QUANT)) | noun.lemma_is("alles")


DECLENSIONS = Table[German](
    ("strong", "weak"),
    Rule("after ein with no ending", lambda n: _has_an_ein_word(n) & _ein_has_no_ending(n), "strong", "ein neues Haus"),
    Rule(
        "after a determiner", lambda n: _has_a_determiner(n) | _has_an_ein_word(n), "weak", "das neue Haus; alles Gute"
    ),
    Rule("with no determiner", otherwise, "strong", "kaltes Wasser"),
)


@rules.rule("das neue Haus; ein neues Haus", lambda n: n.nominal)
def adjectives_are_weak_once_a_determiner_has_shown_the_case(noun: German) -> None:
    noun.set(declension=DECLENSIONS.decide(noun).as_codes(Declension))


@rules.rule(
    "mit kleinen Kindern; etwas Neues",
    lambda n: among(n.label, Label.AP, Label.PARTCL),
    lambda n: n.is_attributive & n.whole.stands_before(Slot.HEAD) & ~n.silent | n.is_quality | n.counts_a_pronoun,
    amends="gender number case",
)
def an_attribute_agrees_with_its_noun(attribute: German) -> None:
    attribute.set(agrees=True)
    attribute.copy(attribute.governor.first_conjunct, "gender", "number", "case", "declension")
    attribute[attribute.governor.polite].set(number=Number.PLUR)  # "Ihnen allen"
