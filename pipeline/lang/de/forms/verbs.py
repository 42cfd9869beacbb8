"""The form of each German verb."""

import numpy as np

from pipeline.forest.codes import PASSIVE_LINK, Form, Pos, among
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.agreement import person_cell
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "hat warten müssen; hat reparieren lassen",
    lambda n: n.form == Form.PAST_PARTICIPLE,
    lambda n: n.is_modal | n.lemma_is(words.SUBSTITUTE_INFINITIVE) & n.has(lambda verb: verb.slot == Slot.CLUSTER),
    amends="form",
)
def after_an_infinitive_the_participle_is_an_infinitive_too(verb: German) -> None:
    verb.set(form=Form.INFINITIVE)


@rules.rule("liest, gelesen, lesen Sie", lambda n: n.pos_is(Pos.VERB) & ~n.silent)
def a_verb_is_conjugated(verb: German) -> None:
    is_finite = among(verb.form, Form.FINITE, Form.FINITE_STEM)
    person = person_cell(np.where(verb.polite, 3, verb.person), verb.plural | verb.polite)  # "Sie" is like "sie"
    features = (feature * is_finite for feature in (verb.tense, verb.mood, person))
    verb.set(text=verb.lemma.changed(verb.morphology.verb, verb.form, *features))


@rules.rule("ist gelesen worden", lambda n: (n.link == PASSIVE_LINK) & (n.form == Form.PAST_PARTICIPLE))
def the_passive_auxiliarys_participle_is_worden(werden: German) -> None:
    werden.set(text="worden")
