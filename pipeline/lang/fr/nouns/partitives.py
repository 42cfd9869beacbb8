"""Stage 3: a French quantifier that becomes the head of its noun."""

from pipeline.forest.codes import Pos
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.partitives import PROMOTION, is_quantified, promote_quantifier
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

HEADS = Table[French](
    decisions.HEAD_SWITCH,
    Rule("partitive adverb", lambda n: n.quantifier.lemma_is(words.PARTITIVE_ADVERBS), "yes", "beaucoup d'erreurs"),
    Rule("noun as quantifier", lambda n: n.quantifier.pos_is(Pos.NOUN, Pos.PRON), "yes", "la moitié des fichiers"),
    Rule("other adverb", lambda n: n.quantifier.pos_is(Pos.ADV), "no|yes", "infiniment de patience"),
    Rule("number or determiner", otherwise, "no", "trois erreurs"),
)


@rules.rule(
    "La moitié des fichiers manque; but beaucoup de fichiers manquent.",
    lambda n: n.quantifier.is_content,
    is_quantified,
    amends=f"{PROMOTION} number gender subject",
)
def a_part_heads_its_whole(noun: French) -> None:
    whole = HEADS.decide(noun)["yes"]
    part = promote_quantifier(whole)
    whole.add_preposition("de")
    rules_the_verb = ~part.pos_is(Pos.ADV) & ~part.lemma_is(words.PLURAL_BY_COMPLEMENT)
    subject = part[part.parent.subject.same_as(whole) & rules_the_verb]
    subject.parent.copy(subject, "number", "gender")
    subject.parent.set(subject=subject)
