"""German possessives, negation and articles."""

from pipeline.forest.codes import Definite, Degree, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import pronouns
from pipeline.lang.de import decisions
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "ihr Schlüssel, dessen Auto; but ein Freund von ihr",
    lambda n: n.role_is(Rel.POSS) & n.pos_is(Pos.PRON),
    lambda n: (n.is_personal | n.is_relative | n.lemma_is("wer", "der")) & pronouns.could_be_a_determiner(n),
)
def a_pronoun_that_owns_is_a_determiner(owner: German) -> None:
    pronouns.say_as_determiner(owner)


def _is_indefinite_noun(n: German) -> Mask:
    determined = n.article.exists | among(n.definite, Definite.DEF, Definite.DEM) | n.quantifier.pos_is(Pos.DET)
    return n.is_noun_phrase & n.pos_is(Pos.NOUN, Pos.ADJ) & ~determined


NEGATIONS = Table[German](
    decisions.NEGATION,
    Rule("negated indefinite noun", _is_indefinite_noun, "kein", "kein Fehler"),
    Rule("other negation", otherwise, "nicht", "nicht der Fehler; kommt nicht"),
)


@rules.rule("kein Fehler; kommt nicht", lambda n: n.negated)
def a_negation_is_kein_or_nicht(word: German) -> None:
    chosen = NEGATIONS.decide(word)
    chosen["kein"].add_article("kein", Kind.NEGATION)
    chosen["nicht"].add(Kind.NEGATION, "nicht")


ARTICLES = Table[German](
    decisions.DETERMINER,
    Rule("definite", lambda n: n.definite == Definite.DEF, "der", "die Datei"),
    Rule("demonstrative", lambda n: n.definite == Definite.DEM, "dieser", "diese Datei"),
    Rule("indefinite singular", lambda n: (n.definite == Definite.IND) & ~n.plural, "ein", "eine Datei"),
    Rule(
        "superlative quantifier",
        lambda n: (n.quantifier.degree == Degree.SUP) & ~n.is_determined,
        "der",
        "die meisten Kinder",
    ),
    Rule("bare noun", otherwise, "none", "Dateien"),
)


@rules.rule("die Datei", lambda n: n.is_noun_phrase & ~n.article.exists)
def a_noun_phrase_gets_its_article(noun: German) -> None:
    for article, nouns in ARTICLES.decide(noun).each("none"):
        nouns.add_article(article)
