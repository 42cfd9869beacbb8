"""German commas, by the official rules. A phrase that no rule holds for is left to a model."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Table
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot, Zone
from pipeline.lang.de.nodes import German

_ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.POSS, Rel.QUANT, Rel.PRED, Rel.GOAL, Rel.AGENT)


def _contrasts(n: German) -> Mask:
    specifies = n.is_later_conjunct & ~n.finite & n.modifier.lemma_is("zwar")
    return specifies | n.has(lambda word: (word.kind == Kind.CONJUNCTION) & word.lemma_is(words.COMMA_CONJUNCTIONS))


def _is_infinitive(n: German) -> Mask:
    return n.is_infinitival & ~n.role_is(Rel.APPOS)


def _is_announced(n: German) -> Mask:
    on_noun = n.governor.nominal & n.is_complement
    return n.has_marker | on_noun | n.parent.expletive.exists & (n.slot != Slot.INNER)


def _shares_a_verb(n: German) -> Mask:
    return n.parent.has(lambda conjunct: conjunct.top_verb.silent)


def _is_whole_clause(n: German) -> Mask:
    return n.is_conjunct & n.verb_leads & ~n.subject.is_gap & ~n.gapped & ~_shares_a_verb(n)


def _follows_an_inner_und(n: German) -> Mask:
    last_word = n.first_sibling.last_word.only_if(n.op == 2)
    return _is_whole_clause(n) & last_word.is_conjunct & ~last_word.is_verbal


def _is_plain_quality(n: German) -> Mask:
    refers = n.lemma_is(words.REFERRING_ADJECTIVES, words.CLASSIFYING_ADJECTIVES, words.SITUATING_ADJECTIVES)
    return n.is_attributive & n.is_modifier & n.pos_is(Pos.ADJ, Pos.VERB) & ~refers & ~n.declines_like_dieser


def _is_one_of_several_qualities(n: German) -> Mask:
    pair = (n.slot == Slot.BEFORE) & (n.next.slot == Slot.BEFORE) & ~n.next.same_as(n.parent)
    return pair & _is_plain_quality(n.only_if(pair)) & _is_plain_quality(n.next.only_if(pair))


def _is_loose_participle(n: German) -> Mask:
    return n.role_is(Rel.ADVCL) & n.participle & ~n.is_standard & (n.slot != Slot.INNER)


def _is_plain_member(n: German) -> Mask:
    in_the_clause = (
        (n.slot == Slot.INNER) | n.parent.is_function_word | (n.slot == Slot.ENCLITIC) | (n.zone == Zone.HOUR)
    )
    return in_the_clause & (~n.is_verbal | n.first_conjunct.participle) & n.role_is(Rel.OBL, Rel.MOD, Rel.PRED)


def _is_a_plain_attribute(n: German) -> Mask:
    is_attribute = n.role_is(Rel.OBL) & ~n.is_verbal & ~n.parent.is_verbal & n.parent.exists & ~n.parent.is_root
    adds = n.first_conjunct.modifier.pos_is(Pos.ADV, Pos.CCONJ) | n.marker_is("wie", "außer", "einschließlich")
    return is_attribute & ~adds


def _leads_its_clause(n: German) -> Mask:
    return (n.slot == Slot.OUTER) & n.pos_is(Pos.ADV) & n.parent.introducer.exists & ~n.lemma_is("außer")


def _extends_an_infinitive(word: German) -> Mask:
    return word.is_phrase & ~word.silent | word.is_coordination | (word.kind == Kind.NEGATION)


def _stands_alone(n: German) -> Mask:
    verb = n.governor
    is_plain = n.is_complement & n.is_clause & ~n.finite & ~n.has_marker & verb.is_clause & ~verb.participle
    is_announced = verb.expletive.exists & (verb.subject.exists | verb.predicative.exists)
    return is_plain & ~is_announced & ~n.has(_extends_an_infinitive)


COMMAS = Table[German](
    ("free", "always", "never"),
    Rule("contrast", _contrasts, "always", "klein, aber fein"),
    Rule(
        "second clause after an inner und",
        _follows_an_inner_und,
        "always",
        "Sie fährt Bus und Bahn, und er läuft.",
        habit=True,
    ),
    Rule("conjunct with its own subject", _is_whole_clause, "free", "Sie liest[,] und er schreibt."),
    Rule("other conjunct", lambda n: n.is_conjunct, "never", "Sie liest und schreibt."),
    Rule("one of several qualities", _is_one_of_several_qualities, "free", "ein großes[,] helles Zimmer"),
    Rule("attribute", lambda n: n.precedes_head & ~n.parent.is_clause & ~n.finite, "never", "alle genannten Preise"),
    Rule("word before a subordinator", _leads_its_clause, "never", "Nur wenn es regnet, bleibt sie."),
    Rule("participle phrase", _is_loose_participle, "always", "Wie besprochen, zahlen wir."),
    Rule("standard", lambda n: n.is_standard & ~n.finite, "never", "größer als erwartet"),
    Rule("member of the middle field", _is_plain_member, "never", "Sie hat am Abend gelesen."),
    Rule("prepositional attribute", _is_a_plain_attribute, "never", "ein Zeitraum von fünf Jahren"),
    Rule("argument", lambda n: n.role_is(*_ARGUMENTS) & ~n.is_verbal, "never", "Sie liest das Buch."),
    Rule("first position", lambda n: (n.slot == Slot.FRONT) & ~n.is_verbal, "never", "Nach dem Essen liest sie."),
    Rule("other phrase", lambda n: ~n.is_verbal, "free", "Sie liest[,] vor allem abends."),
    Rule("infinitive in the verb cluster", lambda n: n.coherent, "never", "weil es zu regnen scheint"),
    Rule(
        "infinitive on a quantity",
        lambda n: _is_infinitive(n) & n.is_complement & n.governor.lemma_is(words.QUANTITY_PRONOUNS),
        "never",
        "nichts zu tun",
    ),
    Rule(
        "clause", lambda n: n.is_sentential & ~(n.quoted & n.role_is(Rel.APPOS)), "always", "Sie liest, weil es regnet."
    ),
    Rule("infinitive alone", _stands_alone, "never", "Es hat angefangen zu regnen."),
    Rule("announced infinitive", lambda n: _is_infinitive(n) & _is_announced(n), "always", "der Plan, zu gehen"),
    Rule(
        "extended infinitive",
        lambda n: _is_infinitive(n) & n.is_extended_complement,
        "always",
        "Sie hat vor, das Bild zu bearbeiten.",
    ),
)
