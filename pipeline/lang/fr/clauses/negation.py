"""ne, and the word that completes it."""

from pipeline.forest.codes import Definite, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _takes_aucun(n: French) -> Mask:
    indefinite = among(n.definite, Definite.NONE, Definite.IND, Definite.PART) & ~n.quantifier.exists
    argument = among(n.rel, Rel.SUBJ, Rel.OBJ) & n.parent.is_clause
    return n.negated & n.pos_is(Pos.NOUN) & indefinite & argument & ~n.has(lambda word: word.is_personal)


def _completes_ne(n: French) -> Mask:
    negative = n.lemma_is(words.NEGATIVE_WORDS) & ~n.pos_is(Pos.NOUN, Pos.ADJ)
    no_longer = n.lemma_is("plus") & n.parent.is_clause & ~n.has_role(Rel.OBL, Rel.POSS)
    return (negative | n.is_modifier & (no_longer | n.lemma_is("que"))) & ~n.negated | _takes_aucun(n)


def _verb_with_ne(word: French) -> French:
    """It may stand above an infinitive: "ne veut rien dire"."""
    return word.parent.nearest(lambda n: n.is_clause & (n.negated | n.finite | ~n.is_complement))


@rules.rule(
    "ne voit personne; ne lit que",
    lambda n: n.is_content & (n.negated | n.lemma_is(words.NEGATIVE_WORDS, "plus", "que")),
    _completes_ne,
)
def a_negative_word_completes_its_verbs_ne(word: French) -> None:
    word = word.first_for_each(_verb_with_ne(word))
    _verb_with_ne(word).set(licensor=word)


@rules.rule("ne lit ni n'écrit", lambda n: n.finite & (n.op > 0), lambda verb: verb.parent.lemma_is("ni"))
def ni_completes_the_ne_of_its_verbs(verb: French) -> None:
    verb.set(licensor=verb.parent)


def _is_graded(n: French) -> Mask:
    return n.pos_is(Pos.ADJ) & n.has(lambda adverb: adverb.is_modifier & adverb.lemma_is(words.DEGREE_ADVERBS))


NEGATIONS = Table[French](
    decisions.NEGATION,
    Rule(
        "attributive participle",
        lambda n: n.is_clause & n.participle & n.passive & ~n.perfect & ~n.modal.exists,
        "non",
        "un fichier non enregistré",
    ),
    Rule("verb with a negative word", lambda n: n.is_clause & n.licensor.exists, "ne", "ne voit personne"),
    Rule(
        "ne after a subordinator",
        lambda n: n.is_clause & n.marker_is(words.BARE_NE_MARKERS),
        "ne pas|ne",
        "à moins qu'il ne parte",
    ),
    Rule(
        "ne alone before an infinitive",
        lambda n: n.is_clause & n.lemma_is(words.BARE_NE_VERBS) & n.has_role(Rel.COMP),
        "ne pas|ne",
        "ne cesse de parler",
    ),
    Rule("verb", lambda n: n.is_clause, "ne pas", "ne vient pas"),
    Rule("indefinite subject or object", _takes_aucun, "aucun", "aucune erreur"),
    Rule("graded adjective", _is_graded, "pas", "pas très précis"),
    Rule("other phrase", otherwise, "pas|non", "non valide; pas ici"),
)


@rules.rule("ne vient pas; Aucune erreur n'est signalée.", lambda n: n.negated)
def a_negation_gets_its_words(word: French) -> None:
    chosen = NEGATIONS.decide(word)
    verb_of_aucun = chosen["aucun"].parent.distinct().where(lambda verb: ~verb.negated)
    (chosen["ne pas"] + verb_of_aucun).add(Kind.NEGATIVE_CLITIC, "ne", clitic=True)
    chosen["ne"].add(Kind.NEGATION, "ne", clitic=True)
    word[chosen.is_("ne pas", "pas")].add(Kind.NEGATION, "pas")
    chosen["non"].add(Kind.NEGATION, "non")
    chosen["aucun"].add_article("aucun", Kind.NEGATION)
