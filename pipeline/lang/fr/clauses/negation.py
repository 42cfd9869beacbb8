"""ne, and the word that completes it."""

from pipeline.forest.codes import Definite, Kind, Mask, Mood, Pos, Rel, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _takes_aucun(n: French) -> Mask:
    indefinite = among(n.definite, Definite.NONE, Definite.IND, Definite.PART) & ~n.quantifier.exists
    argument = among(n.rel, Rel.SUBJ, Rel.OBJ) & n.parent.is_clause | n.is_root
    return n.negated & n.pos_is(Pos.NOUN) & indefinite & argument & ~n.has(lambda word: word.is_personal)


def _completes_ne(n: French) -> Mask:
    negative = n.lemma_is(words.NEGATIVE_WORDS) & ~n.pos_is(Pos.NOUN, Pos.ADJ)
    no_longer = n.lemma_is("plus") & n.parent.is_clause & ~n.has_role(Rel.OBL, Rel.POSS)
    only = n.lemma_is("que") & n.is_modifier & ~n.asks
    word = negative | only | n.is_modifier & (no_longer | n.lemma_is(words.NEGATIVE_PHRASES))
    return word & ~n.negated & ~n.parent.marker_is("sans") | _takes_aucun(n) | _is_denied_adverb(n)


def _is_denied_adverb(n: French) -> Mask:
    return (
        n.negated
        & n.pos_is(Pos.ADV)
        & n.is_modifier
        & n.parent.is_clause
        & n.parent.finite
        & ~n.parent.negated
        & ~n.lemma_is(words.FOCUS_ADVERBS)
    )


def _verb_with_ne(word: French) -> French:
    """It may stand above an infinitive: "ne veut rien dire"."""
    restricted_clause = word.parent.only_if(word.lemma_is("que") & word.parent.is_clause & ~word.parent.negated)
    start = restricted_clause.governor.only_if(restricted_clause.governor.is_clause).otherwise(word.parent)
    return start.nearest(lambda n: n.is_clause & (n.negated | n.finite | ~n.is_complement))


def _is_negative_by_itself(word: French) -> Mask:
    """Unlike "plus"; or "jamais" and "rien" in "si jamais", "pour rien"."""
    verb = _verb_with_ne(word)
    doubted = verb.is_question | verb.marker_is("si", "sans", "sans que") | verb.participle
    ever = word.lemma_is("jamais") & verb.role_is(Rel.RELCL)
    phrase = word.phrase_in_clause
    loose = (
        word.lemma_is("rien") & word.has_marker
        | ~phrase.role_is(Rel.MOD) & phrase.marker_is("sans")
        | phrase.is_set_apart
    )
    negative = word.lemma_is(words.NEED_NE, words.NEGATIVE_PHRASES) | word.negated
    only = word.lemma_is("que") & word.pos_is(Pos.ADV) & word.parent.same_as(phrase) & ~word.same_as(phrase)
    return verb.exists & ~verb.negated & (negative | only) & ~doubted & ~ever & ~loose | verb.exists & _takes_aucun(
        word
    )


@rules.rule(
    "ne voit personne; ne lit que",
    lambda n: n.is_content & (n.negated | n.lemma_is(words.NEGATIVE_WORDS, words.NEGATIVE_PHRASES, "plus", "que")),
    _completes_ne,
    lambda word: _verb_with_ne(word).negated | _is_negative_by_itself(word),
)
def a_negative_word_completes_its_verbs_ne(word: French) -> None:
    word = word.first_for_each(_verb_with_ne(word), ~word.lemma_is("que"))
    _verb_with_ne(word).set(licensor=word)


@rules.rule(
    "ne veut plus le voir, with plus on voir",
    lambda n: n.licensor.exists,
    lambda verb: verb.licensor.lemma_is("plus", "jamais") & verb.licensor.parent.is_infinitival,
    amends="parent governor",
)
def plus_and_jamais_stand_with_their_ne(verb: French) -> None:
    verb.licensor.move_under(verb)


@rules.rule("Il ne ment jamais, with no Neg", lambda n: n.licensor.exists & ~n.negated)
def a_negative_word_brings_its_own_ne(verb: French) -> None:
    verb.add(Kind.NEGATIVE_CLITIC, "ne", clitic=True)


@rules.rule(
    "à moins qu'il ne pleuve",
    lambda n: n.introducer.exists & n.finite,
    lambda n: n.marker_is(words.EMPTY_NE_MARKERS) & ~n.is_denied,
)
def some_subordinators_bring_a_ne_that_denies_nothing(verb: French) -> None:
    verb.add(Kind.NEGATIVE_CLITIC, "ne", clitic=True)


@rules.rule("ne lit ni n'écrit", lambda n: n.finite & (n.op > 0), lambda verb: verb.parent.lemma_is("ni"))
def ni_completes_the_ne_of_its_verbs(verb: French) -> None:
    verb.set(licensor=verb.parent)


def _is_graded(n: French) -> Mask:
    return n.pos_is(Pos.ADJ) & n.has(lambda adverb: adverb.is_modifier & adverb.lemma_is(words.DEGREE_ADVERBS))


def _knows_how(verb: French) -> Mask:
    """ "je ne sais pas nager", but "je ne saurais dire"."""
    return verb.lemma_is("savoir") & (verb.mood != Mood.CND)


NEGATIONS = Table[French](
    decisions.NEGATION,
    Rule(
        "attributive participle",
        lambda n: n.is_clause & n.is_attributive_participle,
        "non",
        "un fichier non enregistré",
    ),
    Rule("verb with a negative word", lambda n: n.is_clause & n.licensor.exists, "ne", "ne voit personne"),
    Rule("ne saurait", lambda n: n.modal.lemma_is("savoir") & (n.mood == Mood.CND), "ne", "ne saurait être tenu"),
    Rule(
        "ne after a subordinator",
        lambda n: n.is_clause & n.marker_is(words.BARE_NE_MARKERS),
        "ne pas|ne",
        "à moins qu'il ne parte",
    ),
    Rule(
        "pas with oser or pouvoir",
        lambda n: n.is_clause & n.lemma_is(words.BARE_NE_VERBS) & ~n.lemma_is("cesser", "savoir"),
        "ne pas",
        "n'a pas osé le dire",
        habit=True,
    ),
    Rule(
        "ne alone before an infinitive",
        lambda n: n.is_clause & n.lemma_is(words.BARE_NE_VERBS) & n.has_role(Rel.COMP) & ~_knows_how(n),
        "ne pas|ne",
        "ne cesse de parler",
    ),
    Rule("verb", lambda n: n.is_clause, "ne pas", "ne vient pas"),
    Rule("indefinite subject or object", _takes_aucun, "aucun", "aucune erreur"),
    Rule("adverb of a verb", _is_denied_adverb, "pas", "ne fonctionne pas toujours"),
    Rule(
        "noun after mais",
        lambda n: n.nominal & n.is_later_conjunct & n.parent.lemma_is("mais"),
        "pas",
        "le vol, mais pas les repas",
    ),
    Rule("graded adjective", _is_graded, "pas", "pas très précis"),
    Rule("other phrase", otherwise, "pas|non", "non valide; pas ici"),
)


@rules.rule("ne vient pas; Aucune erreur n'est signalée.", lambda n: n.negated)
def a_negation_gets_its_words(word: French) -> None:
    chosen = NEGATIONS.decide(word)
    chosen["ne pas"].add(Kind.NEGATIVE_CLITIC, "ne", clitic=True)
    chosen["ne"].add(Kind.NEGATION, "ne", clitic=True)
    word[chosen.is_("ne pas", "pas")].add(Kind.NEGATION, "pas")
    chosen["non"].add(Kind.NEGATION, "non")
    chosen["aucun"].add_article("aucun", Kind.NEGATION)
