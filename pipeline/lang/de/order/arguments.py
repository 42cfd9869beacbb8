"""The zones of a clause's subject, objects and predicative."""

from pipeline.forest.codes import Definite, Format, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Table
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, Zone
from pipeline.lang.de.nodes import German

ZONES = [name.lower() for name in Zone.numbers()]


def _is_weak(n: German) -> Mask:
    pronoun = (n.is_personal | n.lemma_is("man")) & n.is_bare_pronoun & ~n.preposition.exists & (n.case != Case.NONE)
    return pronoun | among(n.kind, Kind.REFLEXIVE, Kind.EXPLETIVE)


def _is_an_ordinal(n: German) -> Mask:
    return n.pos_is(Pos.NUM) | n.lemma_is("zweit", "dritt", "viert", "fünft", "sechst", "siebt", "acht", "zehnt")


def is_indefinite(n: German) -> Mask:
    noun = n.first_conjunct
    bare = noun.pos_is(Pos.NOUN, Pos.ADJ) & ~noun.article.exists & ~noun.quantifier.determines & ~noun.quoted
    named = noun.has(lambda word: word.role_is(Rel.POSS) & word.pos_is(Pos.PROPN) & ~word.preposition.exists)
    is_a_fraction = noun.quantifier.lemma_is("jeder") & _is_an_ordinal(noun.modifier)  # "jede fünfte Stelle"
    is_an_amount = noun.lemma_is(words.QUANTITY_PRONOUNS) | is_a_fraction | (noun.format == Format.MONEY)
    return bare & ~named | (noun.definite == Definite.IND) | noun.has_kein | is_an_amount


def _is_presented(subject: German) -> Mask:
    """ "Beim Laden trat ein Fehler auf"; but "Passwörter werden verschlüsselt", which says something of them all."""
    verb, noun = subject.parent, subject.first_conjunct
    describes = verb.predicative.exists & ~verb.predicative.has_marker
    is_counted = (
        noun.article.exists | noun.quantifier.exists | noun.pos_is(Pos.NUM) | noun.lemma_is(words.QUANTITY_PRONOUNS)
    )
    awaits = verb.lemma_is("erwarten") & verb.object.is_personal  # "Morgens erwartet Sie ein Buffet."
    is_there = verb.predicative.lemma_is(words.PRESENTING_ADJECTIVES, words.PRESENTING_STATES) & is_counted
    presents = verb.lemma_is(words.PRESENTING_VERBS) | verb.reflexive & verb.lemma_is(words.PRESENTING_REFLEXIVES)
    happens = presents & ~describes & ~verb.object.exists | is_there | awaits
    is_a_kind = ~is_counted & (
        noun.modifier.participle | ~noun.plural & ~noun.modifier.exists & ~subject.is_coordination
    )  # "Gelöschte Nachrichten bleiben im Papierkorb."
    denied = (
        (noun.has_kein | noun.lemma_is("nichts", "etwas", "irgendetwas"))
        & ~verb.object.exists
        & ~verb.predicative.nominal
    )
    is_affected = verb.passive & is_counted & ~verb.modal.exists  # with a modal it is a rule for them all
    goes_on = verb.is_conjunct & subject.has_relative_clause & verb.parent.has(lambda later: later.subject.is_gap)
    return denied | (happens & ~is_a_kind | is_affected) & ~verb.negated & is_indefinite(subject) & ~goes_on


def _phrase_and_verb(preposition: str, verb: str) -> str:
    return f"{preposition} {verb}".strip()


def is_part_of_the_verb(n: German) -> Mask:
    listed = n.lemma_is(words.LIGHT_NOUNS) & n.role_is(Rel.OBJ, Rel.OBL, Rel.GOAL, Rel.PRED)
    if listed.any():
        listed &= n.has_marker | is_indefinite(n) & ~n.has_kein
        listed &= ~n.parent.has(lambda other: other.coherent & other.has_zu)  # "ist im Betrieb kaum zu hören"
        noun = n[listed]
        listed[listed] = noun.has_fact("light_verb", noun.marker.joined(_phrase_and_verb, noun.governor.lemma))
    return listed


def _is_a_denied_amount(n: German) -> Mask:
    amount = n.quantifier.otherwise(n)
    is_large = amount.lemma_is(words.LARGE_AMOUNTS) | amount.modifier.lemma_is(words.LARGE_AMOUNTS)
    is_what_there_is = (
        n.is_subject & ~n.parent.object.exists & ~amount.determines & ~amount.lemma_is("alles") & ~n.plural
    )
    return (
        n.parent.negated
        & (n.is_object | is_what_there_is)
        & is_large
        & ~n.article.exists
        & ~n.negated
        & ~amount.negated
    )


def _says_how_or_about_what(n: German) -> Mask:
    is_listed = n.lemma_is(words.ADVERBS, words.BEFORE_A_NEW_OBJECT, words.FOCUS_PARTICLES, words.JUST_BEFORE_NICHT)
    is_plain_manner = n.lemma_is(words.MANNER_ADVERBS) & ~n.lemma_is(words.BEFORE_A_NEW_OBJECT, words.FOCUS_PARTICLES)
    says_how = n.is_modifier & (n.is_a_quality & ~is_listed | is_plain_manner | n.lemma_is(words.OUTCOMES))
    is_restricted = n.role_is(Rel.OBL) & n.modifier.lemma_is("nur", "ausschließlich", "lediglich")
    return says_how | is_restricted | n.role_is(Rel.PRED) | n.is_governed_by(n.governor)


def _is_a_kind_that_is_treated(n: German) -> Mask:
    noun = n.first_conjunct
    is_bare = n.is_object & noun.pos_is(Pos.NOUN) & ~noun.article.exists & ~noun.quantifier.exists
    is_fetched = n.governor.lemma_is(words.FETCHING_VERBS) & n.parent.has(lambda word: word.lemma_is(words.HASTE))
    is_introduced = n.governor.lemma_is(words.INTRODUCING_VERBS) | is_fetched
    verb = n.parent.only_if(is_bare & ~is_introduced & ~n.has_relative_clause)
    return verb.has(_says_how_or_about_what) | verb.exists & noun.modifier.participle


def _is_what_one_lacks(n: German) -> Mask:
    verb = n.governor.only_if(n.is_object & n.parent.negated & (n.definite == Definite.DEF))
    is_described = n.modifier.pos_is(Pos.ADJ) | n.child(lambda clause: clause.is_complement, link="governor").exists
    return verb.lemma_is("haben", "besitzen") & ~verb.predicative.exists & is_described


ARGUMENTS = Table[German](
    ZONES,
    Rule("unstressed pronoun", _is_weak, "pronoun", "weil er es ihr gibt"),
    Rule("nicht", lambda n: n.kind == Kind.NEGATION, "negation", "kommt nicht"),
    Rule("correlate", lambda n: n.kind == Kind.CORRELATE, "complement", "denkt nicht daran"),
    Rule("no member of the clause", lambda n: ~n.is_phrase | n.is_set_apart | n.is_standard, "none", "kommt (leider)"),
    Rule("clause", lambda n: n.is_verbal & ~n.first_conjunct.participle, "clause", "sagt, dass es regnet"),
    Rule(
        "phrase that sondern corrects",
        lambda n: n.lemma_is("sondern") & (n.parent.negated | n.role_is(Rel.OBL, Rel.GOAL, Rel.MOD)),
        "denied",
        "liest nicht das Buch, sondern den Brief",
    ),
    Rule("amount that nicht denies", _is_a_denied_amount, "denied", "hat nicht viel Zeit; nimmt nicht mehr als zwei"),
    Rule("what one does not have", _is_what_one_lacks, "denied", "hat nicht das Recht, es zu ändern"),
    Rule("noun of a light verb", is_part_of_the_verb, "verb_part", "steht nicht zur Verfügung"),
    Rule("predicative", lambda n: n.role_is(Rel.PRED), "predicative", "ist heute nicht krank"),
    Rule("presented subject", lambda n: n.is_subject & _is_presented(n), "new_subject", "trat gestern ein Fehler auf"),
    Rule("subject in the nominative", lambda n: n.is_subject & ~n.accusative, "subject", "liest das Kind heute"),
    Rule("dative", lambda n: n.role_is(Rel.IOBJ), "dative", "gibt dem Kind das Buch"),
    Rule(
        "genitive as an object",
        lambda n: n.is_object & n.first_conjunct.genitive,
        "complement",
        "bedarf nicht der Schriftform",
    ),
    Rule("kind of thing that is treated", _is_a_kind_that_is_treated, "object", "wäscht Obst vor dem Essen gründlich"),
    Rule(
        "indefinite object",
        lambda n: n.is_object & is_indefinite(n) & (~n.parent.negated | n.has_kein),
        "new_object",
        "liest heute ein Buch",
    ),
    Rule("known object", lambda n: n.role_is(Rel.OBJ, Rel.SUBJ), "object", "liest das Buch nicht"),
    Rule("agent of a passive", lambda n: n.role_is(Rel.AGENT), "agent", "wird heute vom Amt geprüft"),
)
