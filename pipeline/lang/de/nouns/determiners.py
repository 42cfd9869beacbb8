"""German possessives, negation and articles."""

from pipeline.forest.codes import Definite, Degree, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import pronouns
from pipeline.lang.de import decisions, words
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


def _says_what_there_is(verb: German) -> Mask:
    return verb.lemma_is("haben", words.IMPERSONAL_VERBS)


def _indefinite_argument(verb: German) -> German:
    predicative = verb.predicative.only_if(verb.predicative.is_determined | verb.predicative.plural)
    noun = predicative.otherwise(verb.object.only_if(~verb.predicative.exists))
    is_plain = ~noun.negated & ~noun.has_marker & ~noun.quoted & ~noun.quantifier.exists & ~noun.asks
    is_verb_part = noun.lemma_is(words.NEGATED_BY_NICHT) & ~noun.is_determined & noun.has_fact("light_verb", verb.lemma)
    # "kann unvollständige Anträge nicht bearbeiten" is said of them all.
    is_a_kind = noun.is_object & noun.plural & ~noun.is_alone & ~_says_what_there_is(verb)
    return noun.only_if(_is_indefinite_noun(noun) & is_plain & ~is_verb_part & ~is_a_kind)


def _could_be_denied(n: German) -> Mask:
    """ "öffnet Anhänge nicht automatisch"."""
    outside = (words.PARTICLES, words.CONNECTIVES, words.SENTENCE_ADVERBS, words.TIME_ADVERBS, words.PLACE_ADVERBS)
    adverb = n.is_modifier & ~n.lemma_is(*outside, words.JUST_BEFORE_NICHT, words.JUST_AFTER_NICHT, words.BEFORE_NICHT)
    is_a_kind = ~n.parent.object.is_determined & n.parent.object.plural & ~_says_what_there_is(n.parent)
    return adverb | n.role_is(Rel.OBL, Rel.GOAL) & is_a_kind


def _denies_its_argument(verb: German) -> Mask:
    return verb.is_clause & ~verb.participle & _indefinite_argument(verb).exists & ~verb.has(_could_be_denied)


def _denies_its_preposition(n: German) -> Mask:
    """But "auf keinen Fall", "in keiner Datei"."""
    is_a_limit = n.marker_is("ohne", "vor", "bis", "bis zu", "ab", "innerhalb", "binnen", "per") & ~n.is_determined
    is_identified = ~n.is_determined & ~n.plural & n.has_role(Rel.POSS)
    is_counted = n.quantifier.pos_is(Pos.NUM)
    is_contrasted = n.is_conjunct & n.parent.lemma_is(words.COMMA_CONJUNCTIONS)
    return n.has_marker_word & ~n.is_verbal & (is_a_limit | is_identified | is_contrasted | is_counted)


NEGATIONS = Table[German](
    decisions.NEGATION,
    Rule("denied preposition", _denies_its_preposition, "nicht", "nicht gegen Viren, sondern; nicht vor Ablauf"),
    Rule("negated indefinite noun", _is_indefinite_noun, "kein", "kein Fehler"),
    Rule("negated verb with an indefinite object", _denies_its_argument, "kein", "Ich habe kein Auto."),
    Rule("other negation", otherwise, "nicht", "nicht der Fehler; kommt nicht"),
)


@rules.rule("kein Fehler; kommt nicht", lambda n: n.negated)
def a_negation_is_kein_or_nicht(word: German) -> None:
    chosen = NEGATIONS.decide(word)
    denied = chosen["kein"]
    noun = _indefinite_argument(denied).only_if(denied.is_clause).otherwise(denied)
    noun.set(article=noun.add(Kind.NEGATION, "kein", pos=Pos.DET, source=denied.source))
    denied = chosen["nicht"]
    denied.first_conjunct.only_if(denied.is_verbal & ~denied.is_conjunct).otherwise(denied).add(
        Kind.NEGATION, "nicht", source=denied.source
    )


ARTICLES = Table[German](
    decisions.DETERMINER,
    Rule(
        "noun with derselbe",
        lambda n: n.quantifier.lemma_is("derselbe", "derjenige"),
        "none",
        "dieselbe Datei",
    ),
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
