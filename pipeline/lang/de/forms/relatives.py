"""Stage 6: which German relative pronoun is said."""

from pipeline.forest.codes import Mask, Pos
from pipeline.grammar.nodes import WORD_ORDER
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions
from pipeline.lang.de.codes import Relative
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _is_relative_pronoun(n: German) -> Mask:
    return n.is_relative & n.pos_is(Pos.PRON)


def _stands_for_something_vague(n: German) -> Mask:
    vague = n.referent.takes_was | n.referent.lemma_is("der") & n.referent.neuter  # "mit dem, was"
    return vague & ~n.plural & (n.nominative | n.accusative)


FORMS = Table[German](
    decisions.RELATIVE_FORM,
    Rule("genitive relative", lambda n: n.possessive | n.genitive, "der", "der Mann, dessen Auto"),
    Rule("vague antecedent", _stands_for_something_vague, "was", "alles, was"),
    Rule("noun as antecedent", otherwise, "der|welcher", "der Mann, der"),
)


@rules.rule("alles, was", _is_relative_pronoun)
def a_relative_pronoun_is_der_welcher_or_was(pronoun: German) -> None:
    pronoun.set(variant=FORMS.decide(pronoun, {"next_word": pronoun.word_after_phrase}).as_codes(Relative))


@rules.rule(
    "Wer kommt, zahlt.",
    _is_relative_pronoun,
    lambda n: n.referent.lemma_is("wer", "was") & n.word_before.same_as(n.referent),
    amends=f"case silent wh {WORD_ORDER}",
)
def wer_and_was_are_their_own_relative_pronouns(pronoun: German) -> None:
    pronoun.referent.copy(pronoun, "case")
    conjunct = pronoun.parent
    conjunct[conjunct.is_conjunct].parent.set(wh=pronoun[conjunct.is_conjunct])  # no comma in "Wer kommt und isst"
    pronoun.silence()
    pronoun.forest.order()
