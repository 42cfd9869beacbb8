"""Where a dependent stands against a German head that is no verb."""

from pipeline.forest.codes import Definite, Degree, Mask, Pos, Rel
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Table
from pipeline.grammar.shared.sides import AROUND_A_WORD
from pipeline.lang.de import words
from pipeline.lang.de.codes import NounClass
from pipeline.lang.de.nodes import German


def is_inside_an_attribute(n: German) -> Mask:
    return n.parent.is_attributive & ~n.is_sentential


def is_lone_conjunction(n: German) -> Mask:
    return n.pos_is(Pos.CCONJ) & ~n.is_coordination


def _focuses(n: German) -> Mask:
    return n.is_modifier & (n.lemma_is(words.FOCUS_PARTICLES) | is_lone_conjunction(n))


def _comments(n: German) -> Mask:
    return n.is_modifier & n.pos_is(Pos.ADV) & n.lemma_is(words.SENTENCE_ADVERBS, words.FREQUENCY_ADVERBS)


def _approximates(n: German) -> Mask:
    """ "nach nur zwei Tagen"; but "nur nach Ihrer Bestätigung"."""
    noun = n.parent
    is_a_share = noun.lemma_is(words.SHARES) & (noun.definite != Definite.DEF)  # "nur mit der Hälfte"
    is_amount = noun.quantifier.exists | ~noun.pos_is(Pos.NOUN, Pos.PRON, Pos.PROPN) | is_a_share
    could_be_one = noun.definite == Definite.IND
    return n.lemma_is(words.APPROXIMATORS) & (is_amount | could_be_one | ~n.lemma_is(words.RESTRICTING))


def _completes_an_adjective(n: German) -> Mask:
    is_a_phrase = n.role_is(Rel.OBL, Rel.GOAL) & ~n.marker_is("als", "wie") & ~n.has_relative_clause
    return is_a_phrase & n.parent.pos_is(Pos.ADJ) & ~n.parent.nominal


def _is_bare_complement_of_an_adjective(n: German) -> Mask:
    on_adjective = n.parent.pos_is(Pos.ADJ, Pos.ADV) & ~n.parent.nominal
    is_a_noun = n.role_is(Rel.OBL, Rel.IOBJ, Rel.OBJ, Rel.QUANT) | n.is_modifier & n.nominal
    return is_a_noun & ~n.has_own_preposition & on_adjective


def _is_name_in_the_genitive(n: German) -> Mask:
    bare_name = n.role_is(Rel.POSS) & n.pos_is(Pos.PROPN) & ~n.preposition.exists & ~n.article.exists
    return bare_name & n.parent.nominal & ~n.parent.article.exists


def _grades(n: German) -> Mask:
    word = n.parent
    is_quality = (
        word.is_a_quality | word.lemma_is(words.DEGREE_ADVERBS, words.MANNER_ADVERBS) | n.lemma_is(words.DEGREE_ADVERBS)
    )
    return n.is_modifier & is_quality & ~word.nominal & ~word.preposition.exists


def _completes_a_comparison(n: German) -> Mask:
    compares = n.marker_is("als") & ((n.parent.degree == Degree.CMP) | n.parent.lemma_is(words.UNEQUAL)) | n.marker_is(
        "wie"
    ) & n.pos_is(Pos.ADJ)
    return compares & ~(n.parent.is_attributive & n.parent.is_modifier)


def _follows_its_word(n: German) -> Mask:
    of_them = n.lemma_is("davon") & n.parent.nominal & ~n.parent.pos_is(Pos.NOUN)
    return n.is_modifier & (n.lemma_is(words.FOLLOW_THEIR_WORD) & ~n.parent.nominal | of_them)


def _is_the_whole_of_a_quantity(n: German) -> Mask:
    return (
        n.role_is(Rel.OBL)
        & n.marker_is("von")
        & n.parent.pos_is(Pos.DET, Pos.NUM)
        & n.parent.role_is(Rel.SUBJ, Rel.OBJ)
    )


def _narrows_a_time(n: German) -> Mask:
    is_an_adverb = n.is_modifier & n.pos_is(Pos.ADV) & n.lemma_is(words.EARLY_OR_LATE)
    return is_an_adverb & n.parent.nominal & n.parent.marker_is("an", "in")


def _means_even(n: German) -> Mask:
    """But "im Haus selbst", of something known."""
    phrase = n.parent.only_if(n.is_modifier & n.lemma_is("selbst") & n.parent.preposition.exists)
    is_indefinite = (phrase.definite == Definite.IND) | phrase.pos_is(Pos.NOUN) & ~phrase.article.exists
    is_indefinite |= phrase.has(lambda owner: owner.role_is(Rel.POSS) & (owner.definite == Definite.IND))
    is_a_season = (phrase.noun_class == NounClass.TIME) & phrase.marker_is("in", "bei", "nach", "während")
    is_extreme = (phrase.modifier.degree == Degree.SUP) | phrase.marker_is("ohne", "trotz")
    return is_indefinite | is_a_season | is_extreme


def _is_even_before_an_argument(n: German) -> Mask:
    """But "Das Gerät selbst ist heil"."""
    noun = n.parent.only_if(n.is_modifier & n.lemma_is("selbst") & ~n.parent.preposition.exists)
    is_any = noun.pos_is(Pos.NOUN) & ((noun.definite == Definite.IND) | noun.plural & ~noun.article.exists)
    is_unable = noun.is_subject & noun.parent.negated & noun.parent.modal.lemma_is("können")
    is_any |= noun.is_coordination & noun.first_conjunct.pos_is(Pos.NOUN) & ~noun.first_conjunct.article.exists
    return is_any | noun.nominal & (is_unable | (noun.modifier.degree == Degree.SUP))


IN_A_PHRASE = Table[German](
    SIDE,
    Rule("set beside a phrase", lambda n: n.role_is(Rel.PARATAXIS), "after", "Hinweis: Die Datei fehlt."),
    Rule("subject without a verb", lambda n: n.is_subject, "outer", "zwei davon schwer"),
    Rule(
        "standard after its word",
        lambda n: n.is_standard | _completes_a_comparison(n),
        "after",
        "größer als ich",
    ),
    Rule(
        "end of a range",
        lambda n: n.marker_is("bis") & n.parent.pos_is(Pos.NUM, Pos.ADV),
        "after",
        "zwei bis drei Tage",
    ),
    Rule(
        "phrase after an adverb like a preposition",
        lambda n: (
            n.has_marker
            & n.parent.lemma_is(words.LIKE_A_PREPOSITION)
            & n.parent.is_modifier
            & n.parent.parent.is_clause
        ),
        "after",
        "getrennt vom Vermögen",
    ),
    Rule(
        "since when after erstmals",
        lambda n: n.marker_is("seit", "nach") & n.parent.lemma_is("erstmals"),
        "after",
        "erstmals seit Jahren",
    ),
    Rule("was für", lambda n: n.lemma_is("was für"), "early", "was für ein Auto"),
    Rule("quality after a quantity", lambda n: n.is_quality, "after", "etwas Neues"),
    Rule("quantifier after a pronoun", lambda n: n.counts_a_pronoun, "after", "wir alle"),
    Rule(
        "adverbial of all infinitives",
        lambda n: n.parent.is_coordination & n.parent.is_infinitival & n.role_is(Rel.OBL, Rel.MOD) & ~n.is_verbal,
        "before",
        "nach Ablauf entweder zu zahlen oder zu gehen",
    ),
    Rule(
        "quantifier before the article",
        lambda n: n.lemma_is(words.PREDETERMINERS) & n.is_attributive & n.parent.article.exists,
        "early",
        "all diese Dateien",
    ),
    Rule(
        "attribute", lambda n: n.is_attributive | n.role_is(Rel.QUANT) & n.parent.nominal, "before", "drei neue Dateien"
    ),
    Rule("word that follows", _follows_its_word, "after", "groß genug; zwei davon"),
    Rule(
        "inside an attribute",
        lambda n: is_inside_an_attribute(n) & ~n.role_is(Rel.ASIDE),
        "before",
        "die sehr neue Datei",
    ),
    Rule(
        "what something is far from",
        lambda n: n.parent.lemma_is("entfernt") & n.marker_is("von"),
        "before",
        "weit vom Strand entfernt",
    ),
    Rule(
        "complement of one of several predicatives",
        lambda n: n.has_marker & n.parent.is_conjunct & n.parent.role_is(Rel.PRED) & _completes_an_adjective(n),
        "before",
        "für den Vertrag nötig oder vorgeschrieben",
    ),
    Rule("bare complement of an adjective", _is_bare_complement_of_an_adjective, "before", "einen Meter kleiner"),
    Rule(
        "name that determines its noun",
        lambda n: _is_name_in_the_genitive(n) & n.parent.needs_a_determiner,
        "before",
        "repariert Annas Fahrrad",
    ),
    Rule("name in the genitive", _is_name_in_the_genitive, "after|before", "Annas Haus"),
    Rule(
        "clause, possessor or apposition",
        lambda n: n.is_verbal & n.parent.nominal | n.role_is(Rel.POSS, Rel.APPOS, Rel.ASIDE, Rel.RELCL),
        "after",
        "das Dach des Hauses",
    ),
    Rule(
        "prepositional phrase on a noun",
        lambda n: (
            n.role_is(Rel.OBL, Rel.GOAL)
            & (n.parent.pos_is(Pos.NOUN) | n.parent.pos_is(Pos.ADJ, Pos.PRON) & n.parent.nominal)
        ),
        "after",
        "der Zug nach Berlin",
    ),
    Rule(
        "adverb that measures a preposition",
        lambda n: (
            n.is_modifier
            & n.parent.preposition.exists
            & n.lemma_is(words.PREPOSITION_MEASURES)
            & n.parent.nominal
            & ~n.lemma_is(words.PLACE_ADVERBS, words.APPROXIMATORS)
        ),
        "outer",
        "kurz vor dem Start",
    ),
    Rule(
        "comment on a phrase",
        lambda n: n.is_modifier & n.lemma_is(words.SENTENCE_ADVERBS, words.CONNECTIVES) & n.parent.has_own_preposition,
        "outer",
        "am besten nach dem Essen",
    ),
    Rule(
        "word that opens an addition",
        lambda n: n.lemma_is("darunter", "nämlich", "und zwar", "also") & n.parent.role_is(Rel.ASIDE) & n.is_modifier,
        "outer",
        "40 Zimmer, darunter fünf Suiten",
    ),
    Rule(
        "approximator with a preposition",
        lambda n: _focuses(n) & n.parent.preposition.exists & _approximates(n),
        "outer|before|early",
        "mit etwa der Hälfte",
    ),
    Rule(
        "focus on a prepositional phrase", lambda n: _focuses(n) & n.parent.preposition.exists, "outer", "auch mit ihm"
    ),
    Rule("focus before an article", lambda n: _focuses(n) & n.parent.article.exists, "early", "auch die Datei"),
    Rule(
        "the very one",
        lambda n: (
            n.lemma_is(words.PINPOINTING) & n.pos_is(Pos.ADV) & n.parent.article.exists & ~n.parent.preposition.exists
        ),
        "early",
        "genau die Lampe",
    ),
    Rule("focus on a word", lambda n: _focuses(n) & ~n.parent.pos_is(Pos.ADV), "before", "auch Anna; but nur noch"),
    Rule(
        "comment before an article",
        lambda n: _comments(n) & n.parent.article.exists & ~n.parent.preposition.exists,
        "early",
        "meist die Datei",
    ),
    Rule("modifier of a quality", _grades, "before", "etwa doppelt so groß; davon unberührt"),
    Rule(
        "degree after a preposition",
        lambda n: n.lemma_is(words.DEGREE_ADVERBS) & n.parent.pos_is(Pos.ADJ) & n.parent.marker_is("für", "als"),
        "before",
        "hält es für zu hoch",
        habit=True,
    ),
    Rule(
        "lang after its span",
        lambda n: n.lemma_is("lang") & n.parent.lemma_is(words.SPANS),
        "after",
        "30 Tage lang",
        habit=True,
    ),
    Rule("whole after its part", _is_the_whole_of_a_quantity, "after", "viele von ihnen", habit=True),
    Rule("early or late in a time", _narrows_a_time, "outer", "früh am Morgen", habit=True),
    Rule("selbst that means even", _means_even, "outer", "selbst in einer Küche", habit=True),
    Rule("selbst before an argument", _is_even_before_an_argument, "early", "Selbst Kinder wissen das.", habit=True),
    *AROUND_A_WORD,
)
