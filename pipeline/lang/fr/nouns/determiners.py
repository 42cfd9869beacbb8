"""French articles, and the words of comparatives and superlatives."""

from pipeline.forest.codes import Definite, Degree, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_indefinite(n: French) -> Mask:
    return among(n.definite, Definite.IND, Definite.PART)


def _is_denied(n: French) -> Mask:
    verb = n.governor.only_if(_is_indefinite(n) & n.is_object & n.governor.is_clause)
    verb = verb.nearest(lambda verb: verb.is_denied | ~verb.governed.is_("none"), lambda verb: verb.governor)
    return verb.is_denied & ~verb.licensor.lemma_is("que", "ni")


def _is_singled_out(n: French) -> Mask:
    one = (n.definite == Definite.IND) & ~n.plural
    return one & (n.governor.predicative.exists | n.lemma_is("seul") | n.has(lambda word: word.lemma_is("seul")))


def _is_vague(n: French) -> Mask:
    return (n.definite == Definite.PART) | (n.definite == Definite.IND) & n.plural


def _follows_sans(n: French) -> Mask:
    return n.is_object & n.governor.marker_is("sans")


def _is_one_in_particular(n: French) -> Mask:
    """ "sans dire un mot", "sans perdre une minute", "sans ouvrir un compte de dépôt"."""
    return _is_singled_out(n) | n.lemma_is("mot", "centime", "euro", words.TIMES) | n.has_role(Rel.RELCL, Rel.POSS)


ARTICLES = Table[French](
    decisions.DETERMINER,
    Rule("definite", lambda n: n.definite == Definite.DEF, "le", "le fichier"),
    Rule("bare noun", lambda n: ~n.is_determined, "none", "sans fichier"),
    Rule("demonstrative", lambda n: n.definite == Definite.DEM, "ce", "ce fichier"),
    Rule(
        "vague noun after ni or sans",
        lambda n: _is_vague(n) & (n.marker_is("sans") | n.is_conjunct & n.parent.lemma_is("ni")),
        "none",
        "ni vin ni bière; sans bagages",
    ),
    Rule(
        "any one object after ni",
        lambda n: _is_indefinite(n) & n.is_object & n.is_conjunct & n.parent.lemma_is("ni") & ~n.modifier.exists,
        "none",
        "ne nécessite ni hospitalisation ni arrêt de travail",
        habit=True,
    ),
    Rule(
        "denied object that is singled out",
        lambda n: _is_denied(n) & _is_singled_out(n),
        "un",
        "ne contient pas une seule image",
    ),
    Rule(
        "denied object with an adjective",
        lambda n: _is_denied(n) & n.modifier.exists & ~n.plural & (n.definite == Definite.IND),
        "de|un",
        "ne contient pas d'image nette",
    ),
    Rule("denied object", _is_denied, "de", "ne contient pas d'images"),
    Rule(
        "vague object after sans",
        lambda n: _follows_sans(n) & (_is_vague(n) | ~_is_one_in_particular(n)),
        "de",
        "sans faire de victimes",
    ),
    Rule("one alone after sans", lambda n: _follows_sans(n) & _is_singled_out(n), "un", "sans érafler un seul mur"),
    Rule("object after sans", _follows_sans, "de|un", "sans dire un mot"),
    Rule("autres on its own", lambda n: n.lemma_is("autre") & n.plural, "de", "d'autres"),
    Rule(
        "leading adjective on its own",
        lambda n: n.pos_is(Pos.ADJ) & n.lemma_is("nouveau") & n.plural,
        "de",
        "en ajoute de nouveaux",
    ),
    Rule("indefinite", lambda n: n.definite == Definite.IND, "un", "un fichier"),
    Rule("partitive", otherwise, "du", "du pain"),
)


@rules.rule("le fichier", lambda n: n.is_noun_phrase & ~n.article.exists)
def a_noun_phrase_gets_its_article(noun: French) -> None:
    for article, nouns in ARTICLES.decide(noun).each("none"):
        nouns.add_article(article)


def _is_graded(n: French) -> Mask:
    return (n.degree != Degree.NONE) & n.is_content


@rules.rule("plus rapide; meilleur", _is_graded, amends="lemma")
def a_comparative_takes_plus_unless_it_has_a_word_of_its_own(word: French) -> None:
    has_its_own = word.lemma_is(words.IRREGULAR_COMPARATIVES)
    says_less = word.has(lambda n: n.is_modifier & n.lemma_is(words.CORRELATIVES))  # "la moins chère"
    word[~has_its_own & ~says_less].add(Kind.DEGREE, "plus")
    irregular = word[has_its_own & ~says_less]
    irregular.set(lemma=irregular.lemma.changed(lambda lemma: words.IRREGULAR_COMPARATIVES[lemma][0]))


@rules.rule("le train le plus rapide", _is_graded, lambda n: (n.degree == Degree.SUP) & ~n.article.exists)
def a_superlative_has_an_article(word: French) -> None:
    word.add_article("le")
