"""The side of its noun on which a French adjective stands. For some that depends on their sense."""

from pipeline.forest.codes import Definite, Degree, Mask, Pos, Rel, Shape
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French


def is_adjective_of_a_noun(n: French) -> Mask:
    noun = n.parent
    only = n.lemma_is("seul") & noun.pos_is(Pos.PROPN, Pos.PRON, Pos.NUM) & ~noun.is_personal
    return n.is_modifier & (noun.pos_is(Pos.NOUN) | only | n.describes.exists)


def _means_only(n: French) -> Mask:
    """ "seuls les membres votent", but "la seule solution est", "le seul train qui part"."""
    noun = n.parent
    found = n.lemma_is("seul") & noun.is_subject & n.is_alone
    noun, verb = noun[found], noun[found].governor
    is_identified = verb.lemma_is("être") & (verb.predicative.category != Pos.ADJ) & ~verb.predicative.participle
    is_identified |= verb.predicative.nominal | noun.has_role(Rel.COMP)
    is_entitled = verb.modal.lemma_is("pouvoir") | verb.lemma_is("pouvoir", "permettre")
    just_one = (noun.definite == Definite.IND) & ~noun.plural & ~is_entitled
    found[found] = ~is_identified & ~just_one & (noun.plural | ~noun.has_role(Rel.RELCL) | is_entitled)
    return found


def _changes_sides(n: French) -> Mask:
    return n.is_paired_with_its_noun(words.OTHER_SIDE_WITH) & (n.degree == Degree.NONE)


def _counts_from_now(n: French) -> Mask:
    """ "l'an dernier", "le 3 mai prochain"; but "la dernière semaine d'août", "ces dernières années"."""
    noun = n.parent
    is_date = n.lemma_is(words.NEXT_OR_LAST) & noun.lemma.starts_with_a_digit
    unique = ~noun.plural & ~noun.article.possessive & (noun.definite != Definite.IND) & (noun.definite != Definite.DEM)
    period = noun.lemma_is(words.PERIODS) & unique & ~noun.has_role(Rel.POSS, Rel.RELCL, Rel.OBL)
    return n.lemma_is(words.NEXT_OR_LAST) & (period | is_date)


def _means_mere(n: French) -> Mask:
    """ "un simple promeneur", "même pour une simple escale"."""
    found = n.lemma_is("simple")
    noun = n[found].parent
    is_enough = noun.governor.lemma_is("suffire") & (noun.is_subject | noun.marker_is("de"))
    found[found] = noun.names_a_person | is_enough | noun.has(lambda adverb: adverb.lemma_is("même", "que", "juste"))
    return found


def _determines(n: French) -> Mask:
    noun = n.parent
    indefinite, definite = noun.definite == Definite.IND, noun.definite == Definite.DEF
    is_this_deed = noun.is_subject & noun.is_thing & ~noun.plural & ~noun.lemma_is(words.TIMES, "situation", "état")
    own = n.lemma_is("propre") & (noun.article.possessive | definite & noun.has(lambda n: n.is_relative))
    this = n.lemma_is("présent") & definite & (noun.lemma_is(words.DOCUMENTS) | is_this_deed)
    some = n.lemma_is("certain") & ~definite
    various = n.lemma_is(words.VARIOUS) & noun.plural & ~indefinite & ~noun.quantifier.pos_is(Pos.NUM)
    return (own | this | some | various | _means_mere(n)) & n.is_alone


def _is_plain(n: French) -> Mask:
    """Not compared or graded; "meilleur" and "le plus grand" count as plain."""
    compared = (n.degree == Degree.CMP) & (n.parent.definite != Definite.DEF)
    return n.is_alone & (~compared | n.lemma_is("meilleur"))


def _always_precedes(n: French) -> Mask:
    """With a bare noun some are free: "à long terme", "en forme longue"."""
    return ~n.parent.is_bare_noun | ~n.lemma_is(words.ON_EITHER_SIDE)


def _has_a_bare_complement(noun: French) -> Mask:
    return noun.has(lambda n: n.role_is(Rel.POSS) & n.is_bare_noun)


def _is_ordinal(n: French) -> Mask:
    return (n.shape != Shape.LOWER) | n.lemma.test(lambda word: word.endswith("ième"))


def _may_precede(n: French) -> Mask:
    first = n.first_conjunct
    listed = first.lemma_is(words.PRENOMINAL, words.ON_EITHER_SIDE, words.ORDERING, words.OTHER_SIDE_WITH)
    return listed | _is_ordinal(first) | first.lemma_is(words.DETERMINERS)


def _has_one_that_follows(n: French) -> Mask:
    found = n.is_coordination
    found[found] = n[found].has(lambda adjective: adjective.is_conjunct & ~_may_precede(adjective))
    return found


def _precedes_only_some_nouns(n: French) -> Mask:
    is_free = n.lemma_is(words.PRENOMINAL, words.ON_EITHER_SIDE, words.ORDERING) | (n.degree == Degree.SUP)
    return n.lemma_is(words.OTHER_SIDE_WITH) & ~is_free


def _has_its_plain_sense(n: French) -> Mask:
    noun = n.parent
    is_a_sort = noun.is_bare_noun | noun.quantifier.pos_is(Pos.DET)
    weighs_little = n.lemma_is("léger") & (noun.definite == Definite.DEM)
    return n.lemma_is("unique", "récent") & is_a_sort & (n.degree == Degree.NONE) | weighs_little


ADJECTIVES = Table[French](
    SIDE,
    Rule(
        "adjective with a complement",
        lambda n: n.describes.exists | n.has_complement & ~n.is_coordination,
        "after",
        "un sac plein de livres",
    ),
    Rule("demi", lambda n: n.lemma_is("demi"), "before", "une demi-heure"),
    Rule("seul as only", _means_only, "early", "Seuls les membres votent."),
    Rule("last or next from now", _counts_from_now, "after", "l'an dernier"),
    Rule("adjective that determines", _determines, "before", "votre propre modèle; le présent contrat"),
    Rule(
        "follows this noun", lambda n: _changes_sides(n) & n.lemma_is(words.PRENOMINAL), "after", "une chambre double"
    ),
    Rule("precedes this noun", lambda n: _changes_sides(n) & n.is_alone, "before", "un simple clic"),
    Rule(
        "degree of a change",
        lambda n: n.lemma_is(words.BEFORE_A_CHANGE) & n.parent.lemma_is(words.CHANGES) & _is_plain(n),
        "before",
        "une forte hausse",
    ),
    Rule(
        "adjective that precedes",
        lambda n: n.lemma_is(words.PRENOMINAL) & _is_plain(n) & _always_precedes(n),
        "before",
        "un petit fichier",
    ),
    Rule(
        "superlative of a noun with a complement",
        lambda n: (
            (n.degree == Degree.SUP) & n.lemma_is(words.ON_EITHER_SIDE) & n.is_alone & _has_a_bare_complement(n.parent)
        ),
        "before",
        "la plus importante saisie de cocaïne",
    ),
    Rule(
        "graded adjective that has its plain sense",
        lambda n: (
            n.lemma_is(words.PRENOMINAL)
            & n.lemma_is(words.ON_EITHER_SIDE)
            & (n.parent.definite == Definite.IND)
            & ~n.parent.plural
            & ~_is_plain(n)
        ),
        "after",
        "une version plus ancienne",
    ),
    Rule(
        "propre as clean",
        lambda n: n.lemma_is("propre") & (n.parent.definite == Definite.IND),
        "after",
        "un chiffon propre",
    ),
    Rule("adjectives of which one follows", _has_one_that_follows, "after", "une veste légère et imperméable"),
    Rule("precedes only other nouns", _precedes_only_some_nouns, "after", "le sommeil profond", habit=True),
    Rule(
        "rare as uncommon",
        lambda n: n.lemma_is("rare") & (~n.parent.plural | n.parent.is_bare_noun & n.parent.governor.quantifier.exists),
        "after",
        "une forme rare; but les rares visiteurs",
        habit=True,
    ),
    Rule(
        "adjective in its plain sense", _has_its_plain_sense, "after", "à usage unique; cette veste légère", habit=True
    ),
    Rule("adjective on either side", _may_precede, "after|before", "un retard important"),
    Rule("adjective that follows", otherwise, "after", "un fichier vide"),
)
