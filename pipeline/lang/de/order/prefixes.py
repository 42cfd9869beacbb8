"""Stage 4: the separable prefix that a German verb leaves behind."""

from pipeline.forest.codes import Form, Kind
from pipeline.grammar.rules import Rules
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "Das Programm zeigt eine Warnung an.", lambda n: n.separable, lambda n: n.verb_precedes_objects, amends="form"
)
def a_leading_verb_leaves_its_prefix_at_the_end(verb: German) -> None:
    verb.set(form=Form.FINITE_STEM)
    verb.add(Kind.PARTICLE, verb.lemma.changed(verb.morphology.prefix), slot=Slot.VERB)
