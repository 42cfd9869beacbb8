"""French commas that are not a matter of taste. A phrase that no rule holds for is left to a model."""

from pipeline.forest.codes import Definite, Degree, Mask, Mood, Pos, Rel, Shape, Tense, among
from pipeline.grammar.rules import Rule, Table
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

SHORT, LIGHT = 3, 6  # words
NEAR = 3  # words from a noun to its relative clause
_ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.POSS, Rel.QUANT, Rel.PRED, Rel.COMP, Rel.AGENT)


def _is_among_the_verbs(n: French) -> Mask:
    return among(n.slot, Slot.INNER, Slot.LATE) & n.precedes_head


def _is_joined_tightly(n: French) -> Mask:
    whole = n.parent
    is_short = (n.words <= SHORT) & (n.first_sibling.words <= SHORT) & n.is_alone
    neither_nor = whole.lemma_is("ni") & (whole.conjuncts == 2)
    return n.is_conjunct & (whole.lemma_is(words.PLAIN_CONJUNCTIONS) & is_short & ~n.finite | neither_nor)


def _opens_its_clause(n: French) -> Mask:
    return (n.slot == Slot.FRONT) & ~n.is_speech | (n.slot == Slot.OUTER) & n.topic & n.parent.is_clause


def _opens_without_a_pause(n: French) -> Mask:
    inverts = n.expression_is(words.INVERTING_ADVERBS) & n.parent.has(lambda n: n.inverted)
    return (n.slot == Slot.FRONT) & n.topic & (inverts | n.lemma_is(words.CORRELATIVES))


def _is_clefted(noun: French) -> Mask:
    """ "c'est Paul qui part"."""
    return noun.role_is(Rel.PRED) & noun.governor.subject.lemma_is("ce")


def _is_loose_relative(n: French) -> Mask:
    noun = n.governor
    name = noun.pos_is(Pos.PROPN) & (noun.definite != Definite.IND) & ~_is_clefted(noun)
    return n.role_is(Rel.RELCL) & n.finite & (n.is_loose | name | noun.is_verbal)


def _is_named(noun: French) -> Mask:
    """ "la députée Anne Roy", "le duché de Bourgogne", "les Kurdes": nothing more is needed to pick it out."""
    has_a_name = noun.has(lambda n: n.role_is(Rel.APPOS, Rel.POSS) & n.pos_is(Pos.PROPN) & ~n.parent.plural)
    is_glossed = noun.has(lambda n: n.rel == Rel.ASIDE)
    return (noun.definite == Definite.DEF) & (has_a_name | is_glossed | (noun.shape == Shape.CAPITAL))


def _is_next_to_its_noun(n: French) -> Mask:
    found = n.role_is(Rel.RELCL) & (n.start - n.governor.at <= NEAR)
    found[found] = ~_is_named(n[found].governor)
    return found


def _is_opened_by_a_comment(n: French) -> Mask:
    """ "surtout s'il pleut", "le plus souvent pour des raisons de coût"."""
    word = n.first_word
    singles_out = word.lemma_is(words.AFTERTHOUGHTS) & (n.is_sentential | ~n.previous.same_as(n.parent))
    how_often = n.nominal & n.parent.is_clause & n.modifier.expression_is(words.FREQUENCY_ADVERBS)
    return n.is_adverbial & (singles_out & (word.slot == Slot.OUTER) | how_often & (n.modifier.slot == Slot.OUTER))


def _is_an_afterthought(n: French) -> Mask:
    restricted = n.governor.licensor.parent.same_as(n)
    by_its_marker = n.first_conjunct.marker_is(words.SET_OFF_MARKERS) & ~restricted | n.names_a_source
    for_example = n.parent.nominal & n.lemma_is("exemple", "par exemple") & n.is_alone & ~n.is_determined
    is_a_tag = n.expression_is(words.STAND_LAST) | for_example & n.is_adverbial
    return (by_its_marker | is_a_tag | _is_opened_by_a_comment(n)) & (n.slot == Slot.AFTER) & ~n.is_root


def _is_all_that_is_said(n: French) -> Mask:
    """A verb of happening says nothing without its time or condition."""
    follows_its_verb = n.role_is(Rel.ADVCL) & n.parent.lemma_is(words.HAPPENING) & n.previous.same_as(n.parent)
    return follows_its_verb & n.marker_is(words.TIME_MARKERS, "si") & ~n.parent.negated


def _is_tight(n: French) -> Mask:
    follows_its_head = (
        n.previous.same_as(n.parent)
        & ~n.expression_is(words.STAND_FIRST)
        & ~n.is_verbal
        & n.role_is(Rel.MOD, Rel.OBL, Rel.GOAL)
    )
    return (
        follows_its_head & (n.marker_is("à", "de") | (n.words <= 2)) | (n.slot == Slot.PROCLITIC) | n.describes.exists
    )


def _is_a_plain_adverbial(n: French) -> Mask:
    says_when_or_why = n.marker_is(words.TIME_MARKERS, words.CAUSE_MARKERS) | n.tells_the_time
    says_where = n.marker_is(words.PLACE_MARKERS, words.SOURCE_MARKERS, "à", "en", "par", "jusqu'à", "avec")
    is_light = (says_when_or_why | says_where) & (n.words <= LIGHT) | (n.parent.op == 1) & ~n.is_circumstance
    is_plain = is_light & n.role_is(Rel.OBL) & ~n.first_word.pos_is(Pos.ADV) | n.is_modifier & n.is_manner_adverb
    return is_plain & n.parent.is_clause & (n.slot == Slot.AFTER)


def _picks_some_out(n: French) -> Mask:
    """A comma would say it of them all: "les enfants accompagnés d'un adulte"."""
    found = n.is_modifier & n.is_attributive_participle & ~n.is_loose & n.parent.pos_is(Pos.NOUN) & n.parent.plural
    noun = n[found].parent
    found[found] = ~_is_named(noun) & ~noun.quantifier.pos_is(Pos.NUM)
    return found


def _is_a_plain_clause(n: French) -> Mask:
    is_tight = n.role_is(Rel.PURPOSE) | n.is_verbal & n.marker_is(
        "sans", "en", "jusqu'à ce que", "avant de", "pour que"
    )
    return is_tight & (n.slot == Slot.AFTER) & (n.first_word.slot != Slot.OUTER)


def _is_a_second_range(n: French) -> Mask:
    found = n.opens_a_range & n.previous.opens_a_range
    found[found] = n[found].is_a_time & n[found].previous.is_a_time
    return found


def _glosses_a_time(n: French) -> Mask:
    """The sentence says which time it is, by itself or in a cleft."""
    clause = n.parent.only_if(n.marker_is("quand", "lorsque") & ~n.is_conjunct & (n.slot == Slot.AFTER))
    verb = clause.parent.only_if(clause.is_complement & clause.parent.subject.lemma_is("ce")).otherwise(clause)
    return verb.lemma_is("être") & verb.subject.exists & verb.predicative.lemma_is(words.TIMES)


def _adds_to_what_is_identified(n: French) -> Mask:
    """Its noun is the only one of its kind already: "la maire de Nantes", "le service concerné"."""
    found = n.role_is(Rel.RELCL) & n.finite & (n.governor.definite == Definite.DEF) & ~n.governor.plural
    relative = n[found]
    noun = relative.governor
    holds_an_office = noun.names_a_person & noun.has(lambda name: name.role_is(Rel.POSS) & name.pos_is(Pos.PROPN))
    is_the_one_meant = noun.has(
        lambda word: word.is_modifier & word.is_alone & word.lemma_is("concerner", "concerné", "compétent")
    )
    found[found] = (holds_an_office | is_the_one_meant) & ~noun.role_is(Rel.PRED) & (relative.tense == Tense.FUT)
    return found


def _is_a_viewpoint_on_a_comparison(n: French) -> Mask:
    """Without a comma, it would seem part of the standard."""
    found = n.marker_is(words.VIEWPOINT_MARKERS) & (n.slot == Slot.AFTER) & n.parent.is_clause & (n.words > SHORT)
    found[found] = n[found].parent.has(lambda word: word.is_standard | word.has(lambda standard: standard.is_standard))
    return found


def _bounds_a_superlative(n: French) -> Mask:
    found = n.is_attributive_participle & ~n.is_loose
    found[found] = n[found].has(lambda adverb: adverb.lemma_is("jamais"))
    found[found] = n[found].parent.has(lambda adjective: adjective.degree == Degree.SUP)
    return found


def _is_a_late_reason(n: French) -> Mask:
    return n.marker_is("puisque") & (n.slot == Slot.AFTER) & n.parent.is_root & (n.parent.words > n.words + 2 * SHORT)


def _would_explain_the_clause_before(n: French) -> Mask:
    return (
        n.marker_is("parce que", "jusqu'à ce que")
        & (n.slot == Slot.AFTER)
        & n.previous.finite
        & ~n.previous.same_as(n.parent)
    )


def _is_a_closing_condition(n: French) -> Mask:
    return n.marker_is("si", "quand", "lorsque") & n.role_is(Rel.ADVCL) & (n.slot == Slot.AFTER)


def _restates_a_time_of_day(n: French) -> Mask:
    found = n.marker_is("quand", "lorsque") & (n.slot == Slot.AFTER) & n.previous.tells_the_time
    found[found] = n[found].previous.has(lambda adverb: adverb.lemma_is("tôt", "tard"))
    return found


COMMAS = Table[French](
    ("free", "always", "never"),
    Rule(
        "clause after mais, car or puis",
        lambda n: n.is_conjunct & (n.finite | n.parent.lemma_is("soit")) & n.parent.lemma_is(words.AFTER_A_COMMA),
        "always",
        "Il lit, puis il dort.",
        habit=True,
    ),
    Rule(
        "new subject after a condition",
        lambda n: n.is_later_conjunct & n.finite & n.subject.is_phrase & n.first_sibling.has(_is_a_closing_condition),
        "always",
        "Renvoyez-la si elle est abîmée, et nous l'échangerons.",
        habit=True,
    ),
    Rule("first conjunct", lambda n: n.is_conjunct & ~n.is_later_conjunct, "never", "plus vite que dans le train"),
    Rule("conjunct after et or ou", _is_joined_tightly, "never", "du pain et du vin"),
    Rule("conjunct", lambda n: n.is_conjunct, "free", "Il lit[,] et elle écrit."),
    Rule("opening word without a pause", _opens_without_a_pause, "never", "Peut-être a-t-il raison."),
    Rule("opening clause", lambda n: n.is_verbal & _opens_its_clause(n), "always", "Quand il pleut, je reste."),
    Rule("opening phrase", _opens_its_clause, "always", "Demain, je reste.", habit=True),
    Rule("loose participle", lambda n: n.participle & n.is_loose, "always", "L'hôtel, situé au centre, est calme."),
    Rule(
        "restrictive relative",
        lambda n: n.role_is(Rel.RELCL) & (n.restricts | (n.mood == Mood.SUB) & ~n.is_loose),
        "never",
        "le Paris que j'aime",
    ),
    Rule("loose relative", _is_loose_relative, "always", "Paul, qui part; il part, ce qui nous surprend"),
    Rule(
        "relative of a cleft",
        lambda n: n.role_is(Rel.RELCL) & _is_clefted(n.governor),
        "never",
        "C'est un ami de Lyon qui a gagné.",
    ),
    Rule(
        "relative of a pronoun",
        lambda n: n.role_is(Rel.RELCL) & (n.governor.pos_is(Pos.PRON) | ~n.finite),
        "never",
        "celui qui part",
    ),
    Rule(
        "what someone identified will do",
        _adds_to_what_is_identified,
        "always",
        "le service concerné, qui vous répondra",
        habit=True,
    ),
    Rule("relative next to its noun", _is_next_to_its_noun, "never", "le train qui part", habit=True),
    Rule("clause that explains a time", _glosses_a_time, "always", "C'est en mai qu'il part, quand il fait doux."),
    Rule("hours after days", _is_a_second_range, "always", "du lundi au vendredi, de 9 h à 18 h"),
    Rule("participle of a plural", _picks_some_out, "never", "les enfants accompagnés d'un adulte"),
    Rule(
        "viewpoint after a comparison",
        _is_a_viewpoint_on_a_comparison,
        "always",
        "fond plus vite qu'avant, selon les dernières mesures",
        habit=True,
    ),
    Rule(
        "clause that its verb needs", _is_all_that_is_said, "never", "qui survient surtout lorsqu'il pleut", habit=True
    ),
    Rule("participle of a superlative", _bounds_a_superlative, "never", "le plus grand pont jamais bâti", habit=True),
    Rule("known reason after a long clause", _is_a_late_reason, "always", "…, puisqu'elle n'en veut plus", habit=True),
    Rule(
        "reason after another clause",
        _would_explain_the_clause_before,
        "always",
        "Dis-lui qu'il pleut, parce qu'il sort.",
        habit=True,
    ),
    Rule("clause that restates a time", _restates_a_time_of_day, "always", "tôt le matin, quand tout dort", habit=True),
    Rule(
        "même after a denial",
        lambda n: (n.slot == Slot.AFTER) & n.parent.is_denied & n.preposition.exists & n.first_word.lemma_is("même"),
        "always",
        "ne peut être consulté, même par eux",
        habit=True,
    ),
    Rule("afterthought", _is_an_afterthought, "always", "Je viens, sauf s'il pleut."),
    Rule(
        "short adverbial after the verb", _is_a_plain_adverbial, "never", "part dans un mois après la fête", habit=True
    ),
    Rule(
        "standard",
        lambda n: n.is_standard | n.marker_is("plutôt que", "plutôt que de") & (n.slot == Slot.AFTER),
        "never",
        "plus grand que lui",
    ),
    Rule(
        "purpose, means or limit after the verb",
        _is_a_plain_clause,
        "never",
        "trop faible pour qu'on conclue",
        habit=True,
    ),
    Rule(
        "deadline with its measure",
        lambda n: n.marker_is("avant") & (n.slot == Slot.AFTER) & n.has(lambda n: n.measures_a_marker),
        "never",
        "rend ses comptes deux mois avant la fin du mandat",
        habit=True,
    ),
    Rule(
        "participle of some things",
        lambda n: (
            n.is_modifier
            & n.is_attributive_participle
            & ~n.is_loose
            & n.parent.plural
            & ~n.parent.is_determined
            & ~n.parent.is_subject
        ),
        "never",
        "comprend deux excursions accompagnées d'un guide",
        habit=True,
    ),
    Rule("word next to its head", _is_tight, "never", "lit souvent; un fichier vide"),
    Rule(
        "between subject and verb",
        lambda n: (n.slot == Slot.BEFORE) & n.parent.finite & n.parent.is_clause,
        "always",
        "Paul, lui aussi, part.",
    ),
    Rule("phrase among the verbs", _is_among_the_verbs, "never", "a dans un premier temps été évoquée"),
    Rule("argument", lambda n: n.role_is(*_ARGUMENTS), "never", "Il lit le livre."),
    Rule("clitic or question word", lambda n: n.clitic | (n.slot == Slot.WH), "never", "Où y va-t-il ?"),
    Rule(
        "word between an article and its noun",
        lambda n: n.is_modifier & (n.slot == Slot.BEFORE) & n.parent.pos_is(Pos.NOUN) & n.is_alone,
        "never",
        "les dix 1res pages",
        habit=True,
    ),
)
