"""The parts of a slot: what is tight stands near its head, and clauses come last. A model orders within a part."""

from pipeline.forest.codes import Degree, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot, Zone
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order.adverbs import stands_inside

rules = Rules[French]()

_ZONES = tuple(name.lower() for name in Zone.numbers())


def _means_still(n: French) -> Mask:
    """ "ne répond toujours pas", but "n'est pas toujours facile"."""
    verb = n.parent
    habit = verb.predicative.exists | verb.modal.exists | verb.passive | verb.subject.plural & verb.subject.third_person
    yet = n.lemma_is("encore") & verb.licensor.lemma_is("jamais")  # "n'a encore jamais vu"
    return n.lemma_is("toujours") & ~n.negated & (verb.perfect | verb.modal.perfect | ~habit) | yet


def _is_light_noun(n: French) -> Mask:
    """ "a besoin", "prend en compte"."""
    bare_object = n.is_object & n.is_bare_noun & ~n.plural & (n.words <= 2)
    phrase = n.parent.lemma.only_if(n.expression.exists).joined(lambda verb, rest: f"{verb} {rest}", n.expression)
    takes_an_infinitive = n.is_object & n.parent.lemma_is(words.LIGHT_VERBS) & n.lemma_is(words.DE_INFINITIVE)
    takes_an_infinitive[takes_an_infinitive] = n[takes_an_infinitive].has_role(Rel.COMP)  # "a le temps de lire"
    return bare_object | takes_an_infinitive | phrase.is_(words.LIGHT_VERB_PHRASES)


def _is_light_adverb(n: French) -> Mask:
    may_stand_inside = n.expression_is(words.STAND_INSIDE) & n.is_alone & (n.degree == Degree.NONE)
    return stands_inside(n) | may_stand_inside & ~n.is_manner_adverb


_AFTER_ANY_HEAD: tuple[Rule[French], ...] = (
    Rule("clause set beside", lambda n: n.rel == Rel.PARATAXIS, "beside", "Il reste chez lui ; elle part."),
    Rule(
        "aside or moved clause",
        lambda n: n.is_set_apart | n.is_extraposed | n.role_is(Rel.DEP),
        "none",
        "le fichier (vide) de Paul",
    ),
)

AROUND_A_VERB = Table[French](
    _ZONES,
    Rule(
        "noun as a comment",
        lambda n: (n.rel == Rel.ASIDE) & n.nominal & ~n.has_marker & n.first_conjunct.is_determined,
        "comment",
        "Elle a tout perdu hier, la pauvre.",
    ),
    *_AFTER_ANY_HEAD,
    Rule(
        "outside the negation",
        lambda n: n.expression_is(words.BEFORE_PAS) & (n.slot == Slot.INNER) | _means_still(n),
        "over_pas",
        "ne vient probablement pas",
    ),
    Rule(
        "outside plus",
        lambda n: n.expression_is(words.BEFORE_PLUS) & n.parent.licensor.lemma_is("plus"),
        "over_pas",
        "ne pourra bientôt plus",
    ),
    Rule(
        "pas and plus",
        lambda n: (n.kind == Kind.NEGATION) | n.lemma_is("plus") & n.parent.is_denied & n.is_alone,
        "pas",
        "ne ment plus jamais",
    ),
    Rule(
        "jamais",
        lambda n: n.lemma_is("jamais") | n.expression_is("du tout", "non plus"),
        "jamais",
        "n'a jamais vraiment lu",
    ),
    Rule(
        "tout and rien",
        lambda n: n.lemma_is("tout", "rien") & n.is_alone & ~n.has_marker,
        "rien",
        "n'a encore rien dit",
    ),
    Rule("light adverb of manner", lambda n: stands_inside(n) & n.is_manner_adverb, "manner", "a déjà bien lu"),
    Rule("seul after a verb", lambda n: n.is_modifier & n.lemma_is("seul"), "manner", "affronte seul la crise"),
    Rule("light adverb", _is_light_adverb, "adverb", "lit souvent le journal"),
    Rule("part of the verb", lambda n: n.is_fixed_part | _is_light_noun(n), "fixed", "prend en compte vos remarques"),
    Rule("direct speech", lambda n: n.is_speech, "speech", "Il a déclaré à Paris : « Je pars. »"),
    Rule(
        "comment on the whole clause",
        lambda n: n.role_is(Rel.RELCL) | n.expression_is(words.STAND_LAST) | n.names_a_source,
        "comment",
        "Il dit qu'il part, ce qui nous surprend.",
    ),
    Rule(
        "finite or adverbial clause",
        lambda n: n.finite | n.is_sentential & (n.role_is(Rel.ADVCL, Rel.PURPOSE) | n.marker_is("pour", "sans")),
        "clause",
        "ouvre le fichier pour le lire",
    ),
    Rule("phrase after a verb", otherwise, "phrase", "lit le livre dans le train"),
)


def _is_bare_complement(n: French) -> Mask:
    return n.is_bare_noun & n.is_alone & (n.role_is(Rel.POSS) | n.marker_is("à", "de"))


def _is_a_number_label(n: French) -> Mask:
    """ "l'article 12", but "le numéro atomique 11"."""
    return n.role_is(Rel.APPOS) & n.pos_is(Pos.NUM) & n.is_alone & (n.parent.count(_is_a_name_or_adjective) == 0)


def _is_a_name_or_adjective(n: French) -> Mask:
    return n.is_modifier & (n.slot == Slot.AFTER) | n.role_is(Rel.APPOS) & ~n.pos_is(Pos.NUM)


def _is_light_attribute(n: French) -> Mask:
    return (
        n.is_modifier
        & (n.first_conjunct.pos_is(Pos.ADJ) | n.first_conjunct.participle)
        & ~n.first_conjunct.has_complement
    )


AFTER_A_WORD = Table[French](
    _ZONES,
    *_AFTER_ANY_HEAD,
    Rule(
        "number or même as a label",
        lambda n: _is_a_number_label(n) | n.lemma_is("même") | n.describes.exists | n.reinforces_a_demonstrative,
        "number",
        "l'article 12 du contrat",
    ),
    Rule(
        "name or adverb after a word",
        lambda n: n.role_is(Rel.APPOS) | n.pos_is(Pos.ADV) | n.parent.is_coordination,
        "none",
        "le ministre de la Santé Paul Roy",
    ),
    Rule(
        "adjective that makes a term",
        lambda n: n.is_paired_with_its_noun(words.TERMS_WITH) & n.is_alone,
        "term",
        "les conditions générales de vente",
    ),
    Rule(
        "longer bare complement",
        lambda n: n.role_is(Rel.POSS) & ~n.first_conjunct.article.exists & ~_is_bare_complement(n),
        "none",
        "la Coupe de France de football",
    ),
    Rule(
        "adjective or bare complement",
        lambda n: _is_light_attribute(n) | _is_bare_complement(n),
        "close",
        "un numéro de téléphone valide en France",
    ),
    Rule(
        "clause after a word",
        lambda n: n.is_sentential & ~(n.is_complement & n.is_infinitival),
        "clause",
        "le livre de Paul que je lis",
    ),
    Rule("phrase after a word", otherwise, "phrase", "le train pour Paris"),
)


@rules.rule(
    "ne prend probablement pas en compte vos remarques",
    lambda n: among(n.slot, Slot.INNER, Slot.AFTER) & ~n.is_gap,
    lambda n: n.has_sibling_here,
)
def a_slot_has_zones(dependent: French) -> None:
    on_verb = dependent.parent.is_clause
    for chosen in (AROUND_A_VERB.decide(dependent[on_verb]), AFTER_A_WORD.decide(dependent[~on_verb])):
        chosen.nodes.set(zone=chosen.as_codes(Zone))
