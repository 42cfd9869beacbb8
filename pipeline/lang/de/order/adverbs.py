"""The zones of a clause's adverbs."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.de import words
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.adverbials import needs_a_place
from pipeline.lang.de.order.arguments import ZONES


def _is_long_unseen(n: German) -> Mask:
    return n.lemma_is(words.DURATIONS) & n.parent.perfect


def _could_be_sooner(n: German) -> Mask:
    """ "hättest früher kommen sollen"; but "wohnte früher hier"."""
    is_urged = n.parent.is_unreal | n.parent.imperative | ~n.parent.finite | ~n.is_alone
    return n.lemma_is("früh") & is_urged | n.parent.has(lambda other: other.is_standard)


def _may_set_the_scene(n: German) -> Mask:
    return n.lemma_is("hier", words.PLACE_ANTECEDENTS) & ~n.parent.negated & ~n.parent.verb_final


def _sets_a_limit(n: German) -> Mask:
    """But "wird länger als eine Stunde nicht benutzt"."""
    prescribes = n.parent.modal.exists | n.parent.imperative
    is_a_length = n.lemma_is("lang", "lange") & n.has_role(Rel.OBL)
    return (n.degree == Degree.CMP) & (prescribes | ~is_a_length)


def _preposition_in(adverb: str) -> str:
    """ "um" in "darum"."""
    return adverb.removeprefix("da").removeprefix("r")


def _stands_for_a_complement(n: German) -> Mask:
    is_ambiguous = n.lemma_is("dabei", "dadurch", "dagegen", "danach", "darum")
    verb = n.governor.only_if(is_ambiguous)
    objects = n.lemma_is("dagegen") & verb.object.lemma_is("etwas", "nichts", "was")
    is_taken = verb.has(lambda other: other.is_governed_by(other.governor) | other.role_is(Rel.COMP) & other.has_marker)
    return objects | verb.has_fact("preposition", n.lemma.only_if(is_ambiguous).changed(_preposition_in)) & ~is_taken


def _acts_like_a_preposition(n: German) -> Mask:
    return n.lemma_is(words.LIKE_A_PREPOSITION) & n.has_role(Rel.OBL)


def _says_how_much(n: German) -> Mask:
    adds = n.lemma_is("zusätzlich") & n.parent.lemma_is(words.GRADABLE_VERBS)
    return adds | n.lemma_is("selten", "häufig") & (n.degree != Degree.NONE) & ~n.parent.object.exists


def _is_graded(n: German) -> Mask:
    """ "lässt sich ganz einfach öffnen"; but "geht einfach nicht"."""
    return (n.degree != Degree.NONE) | n.modifier.lemma_is(words.DEGREE_ADVERBS)


def _says_where_it_is_put(n: German) -> Mask:
    is_a_place = n.lemma_is(words.RELATIVE_PLACES)
    return is_a_place & n.governor.lemma_is(words.PUTTING_VERBS) & n.governor.object.exists


def _permits(n: German) -> Mask:
    allows = n.parent.imperative | n.parent.modal.lemma_is("können", "dürfen", "sollen")
    return n.lemma_is("ruhig") & n.pos_is(Pos.ADV) & n.is_alone & allows


def _begins_like_a_time(adverb: str) -> bool:
    return adverb.startswith(("bis ", "ab ", "seit ", "heute ", "morgen ", "gestern ", "letzte", "nächste"))


def _begins_like_a_manner(adverb: str) -> bool:
    return adverb.startswith(("für ", "mit ", "ohne ", "per ", "von ", "auf "))


def _ends_like_a_count(adverb: str) -> bool:
    return adverb.lower().endswith(("mal", "male"))


def _is_formed_like_a_comment(adverb: str) -> bool:
    return adverb.endswith(("erweise", "halber", "falls", "ermaßen"))


ADVERBS = Table[German](
    ZONES,
    Rule("nicht as a node", lambda n: n.lemma_is("nicht"), "negation", "kommt nicht"),
    Rule(
        "denied adverb",
        lambda n: n.negated | n.lemma_is(words.NEGATIVES, words.HARDLY),
        "denied",
        "kommt heute nie allein",
    ),
    Rule(
        "certainty of a denial",
        lambda n: n.lemma_is("sicher", "bestimmt", "gewiss") & n.pos_is(Pos.ADV) & n.parent.negated & ~_is_graded(n),
        "comment",
        "kommt sicher nicht",
    ),
    Rule(
        "adverb that nicht denies",
        lambda n: n.parent.negated & n.lemma_is(words.AFTER_NICHT, words.DURATIONS) & ~_is_long_unseen(n),
        "denied",
        "kommt nicht immer; but ist lange nicht gekommen",
    ),
    Rule(
        "comparison that nicht denies",
        lambda n: n.parent.negated & _sets_a_limit(n),
        "denied",
        "nimmt es nicht öfter als zweimal",
    ),
    Rule("einfach in a suggestion", lambda n: n.is_the_easy_way, "denied", "Warum fragst du nicht einfach?"),
    Rule("ruhig that permits", _permits, "particle", "Komm ruhig später."),
    Rule("modal particle or focus", lambda n: n.lemma_is(words.PARTICLES), "particle", "kommt ja nicht"),
    Rule("adverb as a prepositional object", _stands_for_a_complement, "complement", "kümmert sich morgen darum"),
    Rule("adverb that acts like a preposition", _acts_like_a_preposition, "attendant", "lagert es getrennt vom Rest"),
    Rule("added degree or compared frequency", _says_how_much, "manner", "belastet sie zusätzlich; erkrankt seltener"),
    Rule("where something is put", _says_where_it_is_put, "direction", "stellt ein Gefäß darunter"),
    Rule("connective", lambda n: n.lemma_is(words.CONNECTIVES), "connective", "kommt deshalb nicht"),
    Rule(
        "comment",
        lambda n: n.lemma_is(words.SENTENCE_ADVERBS) | n.parent.negated & n.lemma_is(words.BEFORE_NICHT),
        "comment",
        "kommt leider nicht",
    ),
    Rule(
        "focus word",
        lambda n: (
            n.lemma_is(words.FOCUS_PARTICLES, words.JUST_BEFORE_NICHT)
            & ~n.lemma_is(words.DEGREE_ADVERBS, words.MANNER_ADVERBS)
            & ~_is_graded(n)
        ),
        "focus",
        "kommt auch",
    ),
    Rule(
        "adverb of time",
        lambda n: (
            n.lemma_is(words.TIME_ADVERBS)
            | n.lemma_is(words.TIME_COMPARATIVES) & (n.degree == Degree.CMP) & ~n.parent.negated & ~_could_be_sooner(n)
        ),
        "time",
        "kommt heute nicht",
    ),
    Rule(
        "respect",
        lambda n: n.lemma_is(words.CLASSIFYING_ADJECTIVES) & ~n.lemma_is(words.MANNER_ADVERBS) & ~n.parent.negated,
        "none",
        "gehört politisch zu Bayern",
    ),
    Rule("adverb of frequency", lambda n: n.lemma_is(words.FREQUENCY_ADVERBS), "frequency", "kommt oft zu spät"),
    Rule(
        "how far",
        lambda n: n.lemma_is(words.DISTANCES) & n.has_role(Rel.OBL),
        "direction",
        "springt zwei Meter weit",
    ),
    Rule("adverb of duration", lambda n: n.has(lambda span: span.lemma_is(words.SPANS)), "time", "drei Tage lang"),
    Rule("adverb of direction", lambda n: n.lemma_is(words.DIRECTION_ADVERBS), "direction", "geht nicht dorthin"),
    Rule(
        "place of a verb of position",
        lambda n: n.lemma_is(words.PLACE_ADVERBS) & needs_a_place(n) & ~_may_set_the_scene(n),
        "complement",
        "wohnt nicht hier",
    ),
    Rule("adverb of place", lambda n: n.lemma_is(words.PLACE_ADVERBS), "setting", "raucht hier nicht"),
    Rule("pronominal adverb", lambda n: n.lemma_is(words.PRONOMINAL_ADVERBS), "pro_form", "wartet nicht darauf"),
    Rule(
        "adverb of manner",
        lambda n: n.lemma_is(words.MANNER_ADVERBS, words.DEGREE_ADVERBS) | n.first_conjunct.is_a_quality,
        "manner",
        "liest nicht gern",
    ),
    Rule("unlisted comment", lambda n: n.lemma.test(_is_formed_like_a_comment), "comment", "kommt gemeinerweise nicht"),
    Rule("unlisted count", lambda n: n.lemma.test(_ends_like_a_count), "frequency", "regnet noch ein paarmal"),
    Rule("unlisted time", lambda n: n.lemma.test(_begins_like_a_time), "time", "kommt bis übermorgen nicht"),
    Rule("set phrase", lambda n: n.lemma.test(_begins_like_a_manner), "manner", "schließt am Montag für immer"),
    Rule("unlisted adverb", otherwise, "none", "kommt allzeit"),
)
