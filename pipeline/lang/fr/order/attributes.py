"""The order of what stands on one side of a French noun or adjective."""

import re

from pipeline.forest.codes import Degree, Format, Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot, Zone
from pipeline.lang.fr.nodes import French

SHORT = 3  # words
_RELATIONAL = re.compile("(inal|bral|ical|culaire|onaire|aque|ologique|atoire)$")


def _is_adjective(n: French) -> Mask:
    return n.is_modifier & (n.category == Pos.ADJ) & n.parent.nominal


def _is_an_amount(n: French) -> Mask:
    return n.quantifier.pos_is(Pos.NUM) | n.pos_is(Pos.SYM) | (n.format == Format.MONEY)


AROUND_A_WORD = (
    Precedence[French](
        "quantifier before adjectives",
        lambda n: n.role_is(Rel.QUANT),
        lambda n: n.is_modifier & n.pos_is(Pos.ADJ) & ~n.lemma_is("seul"),
        "plusieurs petits fichiers; les trois premières pages",
    ),
    Precedence[French](
        "autre and même before adjectives",
        lambda n: (n.slot == Slot.BEFORE) & n.lemma_is(words.SORTING) & _is_adjective(n),
        lambda n: n.pos_is(Pos.ADJ) & ~n.lemma_is(words.BEFORE_AUTRE),
        "les autres grandes villes; but de nombreuses autres villes",
    ),
    Precedence[French](
        "ordering adjective before others",
        lambda n: (n.slot == Slot.BEFORE) & n.lemma_is(words.ORDERING),
        lambda n: n.pos_is(Pos.ADJ) & ~n.lemma_is(words.ORDERING),
        "le dernier grand roi",
    ),
    Precedence[French](
        "classifying adjective next to its noun",
        lambda n: (n.zone == Zone.CLOSE) & n.lemma_is(words.CLASSIFYING) & n.is_alone & (n.degree == Degree.NONE),
        lambda n: n.is_modifier & ~n.lemma_is(words.CLASSIFYING),
        "une activité physique régulière",
    ),
    Precedence[French](
        "adjective made from a noun before a plain one",
        lambda n: (n.zone == Zone.CLOSE) & n.is_alone & n.lemma.only_if(_is_adjective(n)).matches(_RELATIONAL),
        lambda n: _is_adjective(n) & ~n.lemma_is(words.CLASSIFYING, words.SCOPING) & ~n.lemma.matches(_RELATIONAL),
        "des douleurs abdominales aiguës",
        provided=lambda sort, _: ~sort.lemma_is(words.SCOPING, words.ON_EITHER_SIDE),
        habit=True,
    ),
    Precedence[French](
        "sort before scope",
        lambda n: (n.zone == Zone.CLOSE) & n.lemma_is(words.CLASSIFYING) & ~n.lemma_is(words.SCOPING),
        lambda n: n.is_modifier & n.lemma_is(words.SCOPING),
        "le champ magnétique terrestre",
    ),
    Precedence[French](
        "superlative after what is bare",
        lambda n: (n.zone == Zone.CLOSE) & n.is_alone & (n.degree == Degree.NONE) & ~n.is_verbal,
        lambda n: n.degree == Degree.SUP,
        "le mot de passe le plus sûr",
    ),
    Precedence[French](
        "adjective or possessor before a longer attribute",
        lambda n: ~n.parent.is_clause & (n.role_is(Rel.POSS) & (n.clauses == 0) | (n.zone == Zone.CLOSE)),
        lambda n: (n.zone == Zone.PHRASE) & n.is_modifier | (n.zone == Zone.CLAUSE),
        "un plan de deux ans destiné aux élèves",
    ),
    Precedence[French](
        "measure next to a comparing adjective",
        lambda n: n.parent.pos_is(Pos.ADJ) & n.marker_is("de") & n.quantifier.exists,
        lambda n: n.marker_is("à") | n.role_is(Rel.IOBJ),
        "supérieur de 5 % aux prévisions",
    ),
    Precedence[French](
        "bare complement before a participle",
        lambda n: (n.zone == Zone.CLOSE) & n.role_is(Rel.POSS) & ~n.plural & ~n.parent.lemma_is(words.CHANGES),
        lambda n: n.is_modifier & n.participle,
        "une opération de maintenance planifiée",
    ),
    Precedence[French](
        "bare complements before a possessor",
        lambda n: n.role_is(Rel.POSS) & n.is_coordination & n.first_conjunct.is_bare_noun & (n.clauses == 0),
        lambda n: n.role_is(Rel.POSS) & (n.first_conjunct.article.exists | n.pos_is(Pos.PROPN)),
        "les droits de reproduction et de traduction de l'œuvre",
    ),
    Precedence[French](
        "label before a phrase with an article",
        lambda n: n.role_is(Rel.APPOS) & (n.pos_is(Pos.X) | n.quoted) & (n.words <= SHORT),
        lambda n: (n.zone == Zone.PHRASE) & n.first_conjunct.article.exists,
        "le bouton Enregistrer de la barre",
    ),
    Precedence[French](
        "measure before a word of degree",
        lambda n: (n.slot == Slot.BEFORE) & n.quantifier.exists,
        lambda n: n.lemma_is(words.CORRELATIVES, words.DEGREE_ADVERBS),
        "deux fois moins bruyant",
    ),
    Precedence[French](
        "amount next to its noun",
        lambda n: n.role_is(Rel.POSS) & _is_an_amount(n) & (n.words <= SHORT),
        lambda n: n.role_is(Rel.OBL) & n.parent.nominal & n.has_marker & ~n.is_bare_noun,
        "une remise de 15 % sur votre achat",
    ),
    Precedence[French](
        "what is moved before where it goes",
        lambda n: n.role_is(Rel.POSS) & (n.words <= SHORT),
        lambda n: n.marker_is("vers") & n.parent.nominal,
        "la copie du fichier vers le serveur",
    ),
    Precedence[French](
        "owner before a date",
        lambda n: n.role_is(Rel.POSS) & (n.clauses == 0) & ~n.is_a_time,
        lambda n: n.role_is(Rel.OBL) & n.is_a_time & n.marker_is("en") & n.parent.nominal,
        "le mariage de son frère en juin",
        habit=True,
    ),
    Precedence[French](
        "duration next to its adjective",
        lambda n: n.parent.pos_is(Pos.ADJ) & n.role_is(Rel.OBL) & ~n.has_marker & n.quantifier.exists,
        lambda n: n.role_is(Rel.OBL) & n.has_marker,
        "valable six mois dans nos boutiques",
    ),
    Precedence[French](
        "short phrase before an aside",
        lambda n: n.parent.nominal & n.role_is(Rel.OBL) & n.is_bare_noun & (n.words <= SHORT),
        lambda n: n.rel == Rel.ASIDE,
        "cette étagère en chêne, facile à monter",
    ),
    Precedence[French](
        "phrase before a participle set apart",
        lambda n: n.parent.nominal & n.role_is(Rel.OBL) & n.has_marker & (n.clauses == 0),
        lambda n: (n.rel == Rel.ASIDE) & n.participle,
        "les négociations entre les deux pays, interrompues en mai",
        habit=True,
    ),
)
