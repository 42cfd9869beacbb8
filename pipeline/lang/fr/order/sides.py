"""Where each remaining French phrase stands against its head. An adjective's place depends on its sense."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel, among
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.grammar.shared.sides import AROUND_A_WORD, choose_side, needs_a_side
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import AdverbClass, Slot
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order.adjectives import ADJECTIVES, is_adjective_of_a_noun
from pipeline.lang.fr.order.adverbs import IN_A_CLAUSE

rules = Rules[French]()


@rules.rule("un petit fichier vide", lambda n: n.category == Pos.ADJ, needs_a_side, is_adjective_of_a_noun)
def an_adjective_stands_before_or_after_its_noun(adjective: French) -> None:
    adjective.set(slot=ADJECTIVES.decide(adjective).as_codes(Slot))


def _is_on_a_noun(n: French) -> Mask:
    return n.parent.nominal & ~n.parent.is_coordination


def _precedes_the_article(n: French) -> Mask:
    return n.lemma_is(words.PREDETERMINERS) & n.parent.article.exists & (n.role_is(Rel.QUANT) | n.lemma_is("tout"))


def _bounds_an_amount(n: French) -> Mask:
    return n.lemma.only_if(n.pos_is(Pos.ADV)).test(lambda adverb: adverb.endswith(" de"))


def _bounds_a_time(n: French) -> Mask:
    is_early_or_late = n.lemma_is("tôt", "tard") & (n.degree == Degree.NONE) & ~n.parent.quantifier.exists
    return (n.lemma_is(words.BOUND_A_TIME) | is_early_or_late) & n.parent.role_is(Rel.OBL) & n.parent.parent.is_clause


def _limits_an_adjective(n: French) -> Mask:
    return n.lemma_is("seul", "d'autant") & n.is_modifier & n.parent.pos_is(Pos.ADJ, Pos.ADV) & ~n.parent.nominal


def _approximates_a_count(n: French) -> Mask:
    return n.lemma_is(words.APPROXIMATING) & n.parent.quantifier.pos_is(Pos.NUM) & n.parent.preposition.exists


def _focuses_a_phrase(n: French) -> Mask:
    focus = n.expression_is(words.FOCUSING, "presque") & ~n.lemma_is(words.FLOATING_ADVERBS)
    return focus & n.parent.preposition.exists & ~n.parent.quantifier.pos_is(Pos.NUM)


def _measures_a_preposition(n: French) -> Mask:
    situates = n.parent.marker_is(words.PLACE_MARKERS, "devant", "derrière", "vers", "avant", "après", "à")
    is_counted = n.parent.quantifier.pos_is(Pos.NUM)
    return n.is_modifier & n.lemma_is(words.BEFORE_A_PREPOSITION) & situates & n.parent.nominal & ~is_counted


def _comments_on_a_phrase(n: French) -> Mask:
    comments = among(n.adverb_class, AdverbClass.SENTENCE, AdverbClass.FREQUENCY, AdverbClass.FOCUS)
    is_on_a_phrase = n.parent.preposition.exists & n.parent.nominal & ~n.parent.quantifier.pos_is(Pos.NUM)
    return comments & is_on_a_phrase & ~n.lemma_is(words.FLOATING_ADVERBS, words.APPROXIMATING)


def _grades_a_word(n: French) -> Mask:
    graded = n.parent.pos_is(Pos.ADJ, Pos.ADV) & ~n.parent.nominal & ~n.parent.preposition.exists
    grades = n.expression_is(words.GRADING_ADVERBS) | n.lemma_is(words.DEGREE_ADVERBS) | n.is_manner_adverb
    return graded & n.is_modifier & grades & ~n.has_complement


def _is_a_phrase_on_an_adjective(n: French) -> Mask:
    follows_a_verb = n.expression_is(words.STAND_AFTER) & ~n.expression_is(words.STAND_INSIDE, words.GRADING_ADVERBS)
    return (
        n.parent.pos_is(Pos.ADJ)
        & n.parent.role_is(Rel.PRED)
        & follows_a_verb
        & n.lemma.test(lambda adverb: " " in adverb or "'" in adverb)
    )


def _measures_a_word(n: French) -> Mask:
    return (
        n.role_is(Rel.OBL, Rel.MOD)
        & ~n.has_marker
        & n.quantifier.exists
        & (n.parent.pos_is(Pos.ADV) | n.lemma_is("fois") & n.parent.pos_is(Pos.ADJ))
    )


def _is_an_adjectives_duration(n: French) -> Mask:
    is_plain = n.parent.pos_is(Pos.ADJ) & (n.parent.degree == Degree.NONE)
    return is_plain & n.role_is(Rel.OBL) & ~n.has_marker & n.quantifier.exists & n.lemma_is(words.TIMES)


def _follows_a_noun(n: French) -> Mask:
    after_any_verb = (
        n.expression_is(words.STAND_AFTER)
        & ~n.expression_is(words.STAND_INSIDE)
        & (~n.parent.preposition.exists | among(n.adverb_class, AdverbClass.PLACE, AdverbClass.MANNER))
    )
    return (n.parent.nominal | n.parent.pos_is(Pos.INTJ)) & (after_any_verb | n.lemma_is(words.AFTER_AN_AMOUNT))


IN_A_PHRASE = Table[French](
    SIDE,
    Rule(
        "word after a personal pronoun",
        lambda n: n.parent.is_personal & n.pos_is(Pos.ADJ, Pos.DET, Pos.NUM),
        "after",
        "vous tous; eux-mêmes",
    ),
    Rule("quantifier before the article", _precedes_the_article, "early", "tous les jours"),
    Rule("conjunction before a phrase", lambda n: n.is_lone_conjunction, "outer", "Mais sans lui."),
    Rule("quantifier", lambda n: n.role_is(Rel.QUANT) & _is_on_a_noun(n), "before", "trois fichiers"),
    Rule(
        "clause, possessor or apposition",
        lambda n: n.role_is(Rel.POSS, Rel.APPOS, Rel.ASIDE, Rel.PARATAXIS, Rel.RELCL, Rel.COMP, Rel.PURPOSE),
        "after",
        "le nom du fichier",
    ),
    Rule(
        "phrase or participle on a noun",
        lambda n: _is_on_a_noun(n) & (n.role_is(Rel.OBL, Rel.ADVCL) | n.is_verbal),
        "after",
        "le train pour Paris",
    ),
    Rule(
        "noun on a noun",
        lambda n: n.is_modifier & n.pos_is(Pos.NOUN, Pos.PROPN) & n.parent.pos_is(Pos.NOUN),
        "after",
        "jeudi matin",
    ),
    Rule("ci or là after ce", lambda n: n.reinforces_a_demonstrative, "after", "ce jour-là"),
    Rule(
        "adverb before a name in quotation marks",
        lambda n: n.pos_is(Pos.ADV) & n.parent.quoted & n.parent.nominal & (n.parent.rel == Rel.ASIDE),
        "outer",
        "(ci-après « le Client »)",
    ),
    Rule("bound of a time", _bounds_a_time, "outer", "au plus tard le 3 mai; tôt le matin"),
    Rule("restrictive que", lambda n: n.lemma_is("que") & n.is_modifier, "outer", "ne pense qu'à lui"),
    Rule("approximation of a count", _approximates_a_count, "early", "pendant environ deux heures"),
    Rule("focus on a phrase", _focuses_a_phrase, "outer", "uniquement par carte"),
    Rule("measure of a preposition", _measures_a_preposition, "outer", "droit devant vous"),
    Rule("bound of a number", lambda n: n.parent.pos_is(Pos.NUM) & n.lemma_is("jusqu'à"), "early", "jusqu'à huit"),
    Rule("bound of an amount", _bounds_an_amount, "early", "plus de la moitié"),
    Rule("measure of a word", _measures_a_word, "before", "deux fois plus grand; trois jours plus tard"),
    Rule("adverb that follows a noun", _follows_a_noun, "after", "le lien ci-dessous; dix euros de plus"),
    Rule("comment on a phrase", _comments_on_a_phrase, "outer", "de préférence pendant les repas"),
    Rule(
        "à la fois", lambda n: n.lemma_is("à la fois") & n.parent.is_coordination, "early", "à la fois léger et solide"
    ),
    Rule("phrase after an adjective", _is_a_phrase_on_an_adjective, "after", "payable d'avance", habit=True),
    Rule("grading adverb", _grades_a_word, "before", "très grand"),
    Rule("standard or adverbial clause", lambda n: n.is_standard | n.is_sentential, "after", "plus grand que lui"),
    Rule("duration of an adjective", _is_an_adjectives_duration, "after", "valable six mois", habit=True),
    Rule("limit of an adjective", _limits_an_adjective, "before", "seul responsable; d'autant plus bas", habit=True),
    *AROUND_A_WORD,
)


@rules.rule(
    "avant même le début; avant même de partir",
    lambda n: n.is_modifier & n.parent.has_marker,
    lambda n: n.lemma_is("même") & n.pos_is(Pos.ADV) & n.parent.marker_is("avant", "avant de", "avant que"),
    amends="lemma",
)
def même_follows_avant(même: French) -> None:
    même[même.parent.preposition.exists].set(slot=Slot.EARLY)
    on_clause = même[même.parent.introducer.exists]
    on_clause.set(lemma="avant même", slot=Slot.OUTER)
    introducer = on_clause.parent.introducer
    introducer.set(lemma=introducer.lemma.changed(lambda marker: marker.removeprefix("avant ")))


@rules.rule("a déjà lu le livre", needs_a_side)
def a_dependent_stands_before_or_after_its_head(phrase: French) -> None:
    choose_side(phrase, IN_A_CLAUSE, IN_A_PHRASE)


@rules.rule(
    "le plus grand arbre",
    lambda n: n.degree == Degree.SUP,
    lambda n: (n.slot == Slot.BEFORE) & n.parent.article.exists & ~n.nominal,
    amends="silent",
)
def a_superlative_before_its_noun_shares_the_article(adjective: French) -> None:
    adjective.article.silence()
