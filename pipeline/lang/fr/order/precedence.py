"""The pairs of French siblings whose order is not a matter of taste."""

from typing import Any

from pipeline.forest.codes import Label, Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.grammar.shared.anaphora import NOUN_FIRST
from pipeline.grammar.shared.comparison import STANDARD_LAST
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

SHORT = 3  # words


def _is_adjective_of_a_noun(n: French) -> Mask:
    return n.is_modifier & (n.category == Pos.ADJ) & n.parent.nominal


def _is_loose_complement(n: French) -> Mask:
    """A participle or a phrase with its own article; but not "de passe" in "un mot de passe fort"."""
    return (n.is_verbal | n.first_conjunct.article.exists & (n.category != Pos.ADJ)) & (n.words > 1)


def _is_phrasal_argument(n: French) -> Mask:
    return n.role_is(Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.SUBJ) & (n.first_conjunct.label != Label.COMPCL) & ~n.finite


PRECEDENCE: tuple[Precedence[Any], ...] = (
    STANDARD_LAST,
    NOUN_FIRST,
    Precedence(
        "quantifier before adjectives",
        lambda n: n.role_is(Rel.QUANT) & n.pos_is(Pos.DET),
        lambda n: n.is_modifier & n.pos_is(Pos.ADJ),
        "plusieurs petits fichiers",
    ),
    Precedence(
        "autre and même before adjectives",
        lambda n: (n.slot == Slot.BEFORE) & n.lemma_is(words.SORTING) & _is_adjective_of_a_noun(n),
        lambda n: n.pos_is(Pos.ADJ) & ~n.lemma_is(words.BEFORE_AUTRE),
        "les autres grandes villes; but de nombreuses autres villes",
    ),
    Precedence(
        "short adjective next to its noun",
        lambda n: (n.slot == Slot.AFTER) & _is_adjective_of_a_noun(n) & (n.words <= SHORT),
        _is_loose_complement,
        "une série québécoise diffusée en 1995",
    ),
    Precedence(
        "argument before a clause",
        _is_phrasal_argument,
        lambda n: n.is_verbal & n.role_is(Rel.ADVCL, Rel.PURPOSE, Rel.COMP),
        "ouvre le fichier pour le lire",
    ),
    Precedence(
        "short predicative before a long adverbial",
        lambda n: n.role_is(Rel.PRED) & (n.words <= SHORT),
        lambda n: n.role_is(Rel.OBL) & (n.words > SHORT),
        "est possible au bout de cinq ans",
    ),
    Precedence(
        "what is set beside comes last",
        lambda n: (n.rel != Rel.PARATAXIS) & ~n.is_extraposed,
        lambda n: n.rel == Rel.PARATAXIS,
        "Il reste chez lui ; elle part.",
    ),
)
