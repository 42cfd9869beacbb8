"""French possessives, the prepositions that French adds, and those before countries."""

from pipeline.forest.codes import Definite, Mask, NameType, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import pronouns
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.morphology import WordClass
from pipeline.lang.fr.nodes import French

added, countries = Rules[French](), Rules[French]()


@added.rule("sa clé; but un ami à elle", lambda n: n.is_personal, pronouns.could_be_a_determiner)
def a_pronoun_that_owns_is_a_determiner(owner: French) -> None:
    pronouns.say_as_determiner(owner)


PREPOSITIONS = Table[French](
    decisions.PREPOSITION,
    Rule("possessive or clitic", lambda n: n.possessive | n.clitic, "none", "sa clé; il lui parle"),
    Rule("dative", lambda n: n.role_is(Rel.IOBJ), "à", "parle à Paul"),
    Rule(
        "pronoun as a noun's owner",
        lambda n: n.role_is(Rel.POSS) & n.is_personal & n.parent.pos_is(Pos.NOUN),
        "à",
        "un ami à moi",
    ),
    Rule("noun complement", lambda n: n.role_is(Rel.POSS), "de", "la clé de Paul"),
    Rule("agent", otherwise, "par|de", "lu par Paul; suivi d'un chiffre"),
)


@added.rule(
    "la clé de Paul",
    lambda n: n.role_is(Rel.POSS, Rel.IOBJ, Rel.AGENT),
    lambda n: n.is_phrase & ~n.is_coordination & ~n.is_clause & ~n.has_marker,
)
def a_possessor_dative_or_agent_takes_a_preposition(noun: French) -> None:
    for preposition, nouns in PREPOSITIONS.decide(noun, parallel=True).each("none"):
        nouns.add_preposition(preposition)


def _takes_en(country: French) -> Mask:
    soft = ~country.plural & (country.feminine | country.lemma.test(country.morphology.elides))
    # An article that upstream gave stays where something depends on the name: "à la France de 1789".
    keeps_article = country.is_determined & (~country.is_alone | country.governor.lemma_is(words.ADDRESSING))
    return soft & ~keeps_article


@countries.rule(
    "en France, en Iran, au Canada, aux États-Unis",
    lambda n: n.pos_is(Pos.PROPN) & among(n.word_class, WordClass.COUNTRY, WordClass.PLURAL_COUNTRY),
    lambda n: n.marker_is("à") & (n.name_type != NameType.PRS) & ~n.article.exists,
    amends="lemma definite",
)
def à_before_a_country_is_en_or_takes_the_article(country: French) -> None:
    with_en = country.where(_takes_en)
    country.set(definite=Definite.DEF)
    with_en.set(definite=Definite.NONE)
    with_en.preposition.set(lemma="en")
