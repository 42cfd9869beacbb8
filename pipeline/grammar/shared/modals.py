"""A verb and its modals make one clause."""

from pipeline.forest.codes import Form, Kind, Pos, Rel, modal_link
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


@rules.rule(
    "a `modal` edge from a noun is a plain dependent",
    lambda n: n.is_modal,
    lambda n: ~(n.pos_is(Pos.VERB) & n.parent.pos_is(Pos.VERB)),
)
def only_a_verb_has_a_modal(word: Nodes) -> None:
    word.set(rel=Rel.DEP)


@rules.rule("muss lesen können: both modals are those of lesen", lambda n: n.parent.is_modal)
def what_hangs_on_a_modal_belongs_to_its_clause(dependent: Nodes) -> None:
    dependent.move_under(dependent.parent.nearest(lambda n: ~n.is_modal))


@rules.rule("kann lesen", lambda n: n.is_modal)
def a_modal_governs_an_infinitive(modal: Nodes) -> None:
    # Nodes are numbered by depth, so the inner modals come first.
    modal.set(link=modal_link(modal.place_among_siblings), governs=Form.INFINITIVE)
    innermost = modal.first_for_each(modal.parent)
    innermost.parent.set(modal=innermost)


@rules.rule("peut lire et [peut] écrire", lambda n: n.is_modal & (n.kind == Kind.MENTION))
def a_shared_modal_is_said_again(modal: Nodes) -> None:
    modal.set(kind=Kind.ECHO, perfect=modal.referent.perfect)


@rules.rule("kann nicht lesen, with Tense and Polarity on können", lambda n: n.modal.exists)
def tense_and_negation_of_a_modal_are_the_clauses(clause: Nodes) -> None:
    for feature in ("tense", "mood", "negated"):
        lacking = clause[(clause.read(feature) == 0) & (clause.modal.read(feature) > 0)]
        lacking.copy(lacking.modal, feature)
        lacking.modal.set(**{feature: 0})
