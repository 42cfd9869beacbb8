"""Where each remaining French phrase stands against its head."""

from pipeline.forest.codes import Degree, Label, Mask, Pos, Rel
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.sides import AROUND_A_WORD, choose_side, needs_a_side
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_adverb(n: French) -> Mask:
    return n.is_modifier | n.lemma_is("tout", "rien")


def _focuses_a_clause(n: French) -> Mask:
    return n.is_modifier & n.lemma_is(words.FOCUS_ADVERBS) & n.parent.introducer.exists


def _has_an_inside(clause: French) -> Mask:
    """Between the first verb and a participle, or beside "pas"."""
    return clause.has_helpers | clause.has(lambda n: n.slot == Slot.INNER)


def _is_attributive_participle(n: French) -> Mask:
    return n.participle & n.passive & ~n.has_helpers


def _could_follow_the_subject(n: French) -> Mask:
    return ~_is_adverb(n) & ~n.parent.has_helpers & n.parent.has(lambda subject: subject.slot == Slot.SUBJECT)


IN_A_CLAUSE = Table[French](
    SIDE,
    Rule(
        "complement",
        lambda n: n.role_is(Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.COMP, Rel.AGENT, Rel.RELCL) & ~_is_adverb(n),
        "after",
        "lit le livre",
    ),
    Rule(
        "focus on a simple verb",
        lambda n: _focuses_a_clause(n) & ~_has_an_inside(n.parent),
        "after|outer",
        "surtout s'il pleut",
    ),
    Rule("focus on a compound verb", _focuses_a_clause, "after|inner|outer", "surtout s'il a plu"),
    Rule(
        "adverb of a participle",
        lambda n: _is_adverb(n) & _is_attributive_participle(n.parent),
        "after|before",
        "un livre bien écrit",
    ),
    Rule("clause set beside a clause", lambda n: n.role_is(Rel.PARATAXIS), "after", "Il pleut ; je reste."),
    Rule(
        "adverbial clause", lambda n: n.is_verbal & ~n.first_conjunct.participle, "after", "Je reste parce qu'il pleut."
    ),
    Rule("adverbial after the subject", _could_follow_the_subject, "after|before", "Paul, de son côté, part."),
    Rule(
        "adverb among three verbs", lambda n: _is_adverb(n) & (n.parent.chain > 1), "after|inner|late", "a été bien lu"
    ),
    Rule("adverb of a compound verb", lambda n: _is_adverb(n) & _has_an_inside(n.parent), "after|inner", "a déjà lu"),
    Rule(
        "adverb of an infinitive",
        lambda n: _is_adverb(n) & (n.parent.label == Label.INFCL),
        "after|before",
        "pour bien lire",
    ),
    Rule(
        "short phrase in a compound verb",
        lambda n: n.parent.has_helpers & (n.words < 5),
        "after|inner",
        "a en effet lu",
    ),
    Rule("after the verb", otherwise, "after", "lit dans le train"),
)


def _is_on_a_noun(n: French) -> Mask:
    return n.parent.nominal & ~n.parent.is_coordination


def _is_adjective_of_a_noun(n: French) -> Mask:
    return n.is_modifier & n.pos_is(Pos.ADJ) & n.parent.pos_is(Pos.NOUN)


def _precedes_the_article(n: French) -> Mask:
    return n.lemma_is(words.PREDETERMINERS) & n.parent.article.exists & (n.role_is(Rel.QUANT) | n.lemma_is("tout"))


IN_A_PHRASE = Table[French](
    SIDE,
    Rule("quantifier before the article", _precedes_the_article, "early", "tous les jours"),
    Rule("conjunction before a phrase", lambda n: n.is_lone_conjunction, "outer", "Mais sans lui."),
    Rule("quantifier", lambda n: n.role_is(Rel.QUANT) & _is_on_a_noun(n), "before", "trois fichiers"),
    Rule(
        "adjective with a complement",
        lambda n: _is_adjective_of_a_noun(n) & n.has(lambda part: part.is_phrase & ~part.is_modifier),
        "after",
        "un sac plein de livres",
    ),
    Rule(
        "short common adjective",
        lambda n: _is_adjective_of_a_noun(n) & n.lemma_is(words.PRENOMINAL) & n.is_alone,
        "before",
        "un petit fichier",
    ),
    Rule("adjective", _is_adjective_of_a_noun, "after|before", "un fichier vide"),
    Rule(
        "clause, possessor or apposition",
        lambda n: n.role_is(Rel.POSS, Rel.APPOS, Rel.ASIDE, Rel.PARATAXIS, Rel.RELCL, Rel.COMP, Rel.PURPOSE),
        "after",
        "le nom du fichier",
    ),
    Rule(
        "phrase or participle on a noun",
        lambda n: _is_on_a_noun(n) & (n.role_is(Rel.OBL, Rel.ADVCL) | n.is_verbal),
        "after",
        "le train pour Paris",
    ),
    *AROUND_A_WORD,
)


@rules.rule("a déjà lu le livre; un petit fichier vide", needs_a_side)
def a_dependent_stands_before_or_after_its_head(phrase: French) -> None:
    choose_side(phrase, IN_A_CLAUSE, IN_A_PHRASE)


@rules.rule(
    "le plus grand arbre",
    lambda n: n.degree == Degree.SUP,
    lambda n: (n.slot == Slot.BEFORE) & n.parent.article.exists & ~n.nominal,
    amends="silent",
)
def a_superlative_before_its_noun_shares_the_article(adjective: French) -> None:
    adjective.article.silence()
