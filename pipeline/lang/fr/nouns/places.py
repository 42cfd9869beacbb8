"""The article and the preposition of a country, region, island or river."""

from pipeline.forest.codes import Definite, Mask, NameType, Pos, Rel, Shape, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology import WordClass
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_place(n: French) -> Mask:
    has_article = among(n.word_class, WordClass.COUNTRY, WordClass.PLURAL_COUNTRY)
    return (has_article | n.lemma_is(words.INSIDE_WITH_EN)) & (n.name_type != NameType.PRS) & ~n.article.exists


def _takes_en(place: French) -> Mask:
    by_its_sound = ~place.plural & (place.feminine | place.lemma.test(place.morphology.elides))
    return place.lemma_is(words.INSIDE_WITH_EN) | by_its_sound & ~place.lemma_is(words.PLACE_NAMES)


def _locates(place: French) -> Mask:
    """Unlike "appartient à la France" and "à la France de 1789"."""
    described = place.is_determined & ~place.is_alone
    addressed = place.marker_is("à") & (described | place.governor.lemma_is(words.ADDRESSING))
    within = place.marker_is("dans") & place.is_alone & ~place.is_determined & place.lemma_is(words.INSIDE_WITH_EN)
    return within | place.marker_is("à", "en", "que à", "qu'à") & ~addressed


def _is_origin(place: French) -> Mask:
    """Also where the name only says which sort: "un vin d'Italie", "les villes de France"."""
    head = place.governor
    sort = head.lemma_is(words.EMBLEMS, words.PLACES) & ~head.lemma_is(words.PARTS) | (head.definite != Definite.DEF)
    return place.role_is(Rel.POSS) & (sort | (head.shape != Shape.LOWER)) | place.marker_is(
        "de", "jusqu'en", "en provenance de", "hors de"
    )


def _is_only_named(place: French) -> Mask:
    """A label, a heading, or a name that only the corpus gives an article."""
    is_label = place.role_is(Rel.ROOT, Rel.APPOS, Rel.ASIDE, Rel.DEP, Rel.MOD, Rel.PARATAXIS) | place.quoted
    is_part_of_a_name = place.has_role(Rel.APPOS) | place.is_later_conjunct & ~place.first_sibling.lemma_is(
        words.PLACE_NAMES
    )
    return is_label | is_part_of_a_name | ~place.lemma_is(words.NAMES_WITH_ARTICLE)


PLACES = Table[French](
    ("en", "à", "dans", "sur", "article", "as given"),
    Rule("inside a feminine country", lambda n: _locates(n) & _takes_en(n), "en", "en France, en Iran"),
    Rule("inside a department", lambda n: _locates(n) & n.lemma_is(words.INSIDE_WITH_DANS), "dans", "dans le Jura"),
    Rule("on a coast", lambda n: _locates(n) & n.lemma_is(words.INSIDE_WITH_SUR), "sur", "sur la Côte d'Azur"),
    Rule("inside a masculine country", _locates, "à", "au Canada, aux États-Unis"),
    Rule("place with a given article", lambda n: n.is_determined, "as given", "cette France"),
    Rule(
        "from a feminine country",
        lambda n: _is_origin(n) & _takes_en(n),
        "as given",
        "vient d'Italie; le roi d'Espagne",
    ),
    Rule("place as a label", _is_only_named, "as given", "Berlin (Allemagne)"),
    Rule("place in a sentence", otherwise, "article", "battre le Brésil; du Japon"),
)


def _is_reached_with_en(n: French) -> Mask:
    is_year = n.pos_is(Pos.NUM) & (n.shape == Shape.YEAR) & n.nominal
    return (is_year | n.lemma_is(words.MONTHS, words.INSIDE_WITH_EN)) & ~n.is_determined & ~n.quantifier.exists


@rules.rule(
    "jusqu'en Espagne; jusqu'en juin", lambda n: n.marker_is("jusqu'à"), _is_reached_with_en, amends="lemma marker"
)
def jusqu_à_becomes_jusqu_en_where_à_would_be_en(limit: French) -> None:
    limit.preposition.set(lemma="jusqu'en")
    limit.set(marker="jusqu'en")


@rules.rule(
    "en France, au Canada, le Brésil", lambda n: n.pos_is(Pos.PROPN) & n.is_content, _is_place, amends="lemma definite"
)
def a_country_has_an_article_and_a_preposition_of_its_own(place: French) -> None:
    chosen = PLACES.decide(place)
    for preposition, inside in chosen.each("article", "as given"):
        is_standard = inside.is_standard
        inside[~is_standard].preposition.set(lemma=preposition)
        inside[is_standard].preposition.set(lemma=f"que {preposition}")
    place[~chosen.is_("as given")].set(definite=Definite.DEF)
    chosen["en"].set(definite=Definite.NONE)
