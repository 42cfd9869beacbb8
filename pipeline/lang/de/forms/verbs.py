"""The form of each German verb."""

from collections.abc import Callable

import numpy as np

from pipeline.forest.codes import PASSIVE_LINK, Form, Kind, Label, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.agreement import person_cell
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()

# Verbs that have two sets of forms: data/verb_readings.tsv.
_WEAK_WITH_AN_OBJECT = words.DATA.having("other_reading", "with an object")
_STRONG_WITH_A_PRODUCT = words.DATA.having("other_reading", "with a product")
_REFERRING_VERBS = words.DATA.having("other_reading", "in a reference")
_ACHIEVEMENTS = words.DATA.having("achievement")


@rules.rule(
    "hat warten müssen; hat reparieren lassen",
    lambda n: n.form == Form.PAST_PARTICIPLE,
    lambda n: n.is_modal | n.lemma_is(words.SUBSTITUTE_INFINITIVE) & n.has(lambda verb: verb.slot == Slot.CLUSTER),
    amends="form",
)
def after_an_infinitive_the_participle_is_an_infinitive_too(verb: German) -> None:
    verb.set(form=Form.INFINITIVE)


def _conjugate(verb: German, conjugation: Callable[..., str]) -> None:
    is_finite = among(verb.form, Form.FINITE, Form.FINITE_STEM)
    person = person_cell(np.where(verb.polite, 3, verb.person), verb.plural | verb.polite)  # "Sie" is like "sie"
    features = (feature * is_finite for feature in (verb.tense, verb.mood, person))
    verb.set(text=verb.lemma.changed(conjugation, verb.form, *features))


def _is_verb(n: German) -> Mask:
    return n.pos_is(Pos.VERB) & ~n.silent


@rules.rule("liest, gelesen, lesen Sie", _is_verb)
def a_verb_is_conjugated(verb: German) -> None:
    _conjugate(verb, verb.morphology.verb)


@rules.rule(
    "hängte das Bild auf den Haken; but das Bild hing",
    lambda n: n.lemma_is(_WEAK_WITH_AN_OBJECT),
    lambda n: _is_verb(n) & (n.object.exists | n.passive | n.reflexive),
)
def a_causative_is_weak(verb: German) -> None:
    _conjugate(verb, verb.morphology.verbs.other_form)


@rules.rule(
    "hat die Sperre umgangen; but ist damit umgegangen",
    lambda n: n.lemma_is(words.INSEPARABLE_WITH_AN_OBJECT),
    lambda n: _is_verb(n) & ~n.separable,
)
def a_verb_that_keeps_its_prefix_has_other_forms(verb: German) -> None:
    _conjugate(verb, verb.morphology.verbs.other_form)


def _has_a_product(verb: German) -> Mask:
    made = verb.object.pos_is(Pos.NOUN, Pos.PROPN, Pos.CCONJ) & ~verb.object.lemma_is(_ACHIEVEMENTS)
    return made | verb.passive & ~verb.subject.lemma_is(_ACHIEVEMENTS) | (verb.object.kind == Kind.RELATIVE)


@rules.rule(
    "schuf ein Werk; but schaffte die Prüfung",
    lambda n: n.lemma_is(_STRONG_WITH_A_PRODUCT),
    lambda n: _is_verb(n) & (_has_a_product(n) | (n.label == Label.PARTCL)),
)
def a_verb_of_making_is_strong(verb: German) -> None:
    _conjugate(verb, verb.morphology.verbs.other_form)


@rules.rule(
    "siehe Seite 3; but sieh das Bild",
    lambda n: n.lemma_is(_REFERRING_VERBS),
    lambda n: _is_verb(n) & ~n.object.article.exists & ~n.object.is_personal & ~n.has_role(Rel.COMP),
)
def a_reference_has_its_own_imperative(verb: German) -> None:
    _conjugate(verb, verb.morphology.verbs.other_form)


@rules.rule("ist gelesen worden", lambda n: (n.link == PASSIVE_LINK) & (n.form == Form.PAST_PARTICIPLE))
def the_passive_auxiliarys_participle_is_worden(werden: German) -> None:
    werden.set(text="worden")


@rules.rule(
    "die zu löschende Datei; die anzuzeigende Datei", lambda n: n.gerundive & (n.form == Form.MARKED_INFINITIVE)
)
def a_gerundive_with_zu_inside_ends_like_a_participle(verb: German) -> None:
    verb.set(text=verb.text.changed(lambda infinitive: infinitive + "d"))
