"""Stage 3: a German quantifier that becomes the head of its noun."""

from pipeline.forest.codes import Mask, Pos
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.partitives import PROMOTION, is_quantified, promote_quantifier
from pipeline.lang.de import decisions
from pipeline.lang.de.codes import Case
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _names_a_part(noun: German) -> Mask:
    part = noun.quantifier
    return noun.article.exists & part.is_content & (part.pos_is(Pos.NOUN) & part.article.exists | part.pos_is(Pos.PRON))


HEADS = Table[German](
    decisions.HEAD_SWITCH,
    Rule("part of a definite whole", _names_a_part, "yes", "die Hälfte der Dateien"),
    Rule("number or measure", otherwise, "no", "drei Liter Wasser"),
)


@rules.rule(
    "Die Hälfte der Dateien fehlt.", lambda n: n.quantifier.exists, is_quantified, amends=f"{PROMOTION} case number"
)
def a_part_heads_its_whole(noun: German) -> None:
    whole = HEADS.decide(noun)["yes"]
    part = promote_quantifier(whole)
    part.copy(whole, "case")
    whole.set(case=Case.GEN)
    subject = part[part.parent.subject.same_as(whole)]
    subject.parent.copy(subject, "number")
