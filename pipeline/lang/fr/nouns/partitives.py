"""Stage 3: a French quantifier that becomes the head of its noun."""

from pipeline.forest.codes import Definite, Format, Kind, Mask, Number, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.partitives import PROMOTION, is_quantified, promote_quantifier
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _is_percentage(n: French) -> Mask:
    return n.lemma.only_if(n.pos_is(Pos.NUM, Pos.SYM, Pos.NOUN)).test(lambda word: word.endswith(("%", "pour cent")))


def _is_a_noun_in_effect(n: French) -> Mask:
    last_word = n.lemma.only_if(n.pos_is(Pos.NUM) & (n.format == Format.NONE)).changed(
        lambda words: words.rpartition(" ")[2].removesuffix("s")
    )
    return n.pos_is(Pos.SYM) | _is_percentage(n) | last_word.is_(words.NUMERAL_NOUNS)


def _is_partitive_adverb(n: French) -> Mask:
    return n.lemma_is(words.PARTITIVE_ADVERBS, "pas mal") | n.lemma_is(words.GRADING_ADVERBS) & ~n.lemma_is("tout")


def _only_counts(part: French) -> Mask:
    """The verb agrees with what is counted."""
    return (
        part.pos_is(Pos.ADV, Pos.NUM)
        | part.lemma_is(words.AMOUNTS)
        | _is_percentage(part)
        | part.lemma_is("nombre") & (part.definite == Definite.IND)
    )


@rules.rule(
    "62 % des Françaises sont inquiètes, with the noun as poss",
    lambda n: n.role_is(Rel.POSS) & n.parent.is_subject & ~n.is_conjunct,
    lambda n: (
        n.parent.same_as(n.parent.parent.subject) & _only_counts(n.parent) & ~n.parent.pos_is(Pos.NUM) & ~n.possessive
    ),
    amends="number gender subject",
)
def a_verb_agrees_with_what_an_amount_counts(counted: French) -> None:
    verb = counted.parent.parent
    verb.copy(counted, "number", "gender")
    verb.set(subject=counted)


@rules.rule(
    "La plupart sont partis.",
    lambda n: n.is_subject & n.is_content,
    lambda n: n.lemma_is(words.AMOUNTS) & n.is_alone & n.same_as(n.parent.subject),
    amends="number gender subject",
)
def an_amount_alone_stands_for_a_plural(amount: French) -> None:
    verb = amount.parent
    verb.set(subject=amount.add(Kind.GAP, "", silent=True, nominal=True, number=Number.PLUR), number=Number.PLUR)


def _is_taken_one_by_one(whole: French, part: French) -> Mask:
    """ "la moitié des élèves savent", "la moitié des stations ferment leurs pistes"."""
    found = part.lemma_is(words.FRACTIONS) & whole.plural
    is_recalled = part[found].parent.contains(lambda n: (n.kind == Kind.PRONOUN) & n.plural)
    found[found] = whole[found].names_a_person | is_recalled
    return found


HEADS = Table[French](
    decisions.HEAD_SWITCH,
    Rule(
        "partitive adverb",
        lambda n: _is_partitive_adverb(n.quantifier),
        "yes",
        "beaucoup d'erreurs",
    ),
    Rule("noun as quantifier", lambda n: n.quantifier.pos_is(Pos.NOUN, Pos.PRON), "yes", "la moitié des fichiers"),
    Rule(
        "percentage or millions",
        lambda n: _is_a_noun_in_effect(n.quantifier),
        "yes",
        "62 % des voix; 3 millions d'euros",
    ),
    Rule("number or determiner", otherwise, "no", "trois erreurs"),
)


@rules.rule(
    "La moitié des fichiers manque; but beaucoup de fichiers manquent.",
    lambda n: n.quantifier.is_content,
    is_quantified,
    amends=f"{PROMOTION} number gender subject inverted lemma",
)
def a_part_heads_its_whole(noun: French) -> None:
    whole = HEADS.decide(noun)["yes"]
    part = promote_quantifier(whole)
    whole.add_preposition("de")
    whole[whole.is_personal & whole.plural].preposition.set(lemma="d'entre")
    focus = whole.children(
        lambda n: n.is_modifier & (n.lemma_is("que", words.APPROXIMATING) | n.expression_is(words.FOCUSING))
    )
    focus.move_under(focus.parent.parent)
    part.copy(whole, "inverted")
    subject = part[part.parent.subject.same_as(whole) & ~_only_counts(part) & ~_is_taken_one_by_one(whole, part)]
    subject.parent.copy(subject, "number", "gender")
    subject.parent.set(subject=subject)


@rules.rule(
    "beaucoup de patience et de tact",
    lambda n: n.is_later_conjunct & n.is_bare_noun & n.marker.same_as(n.parent.marker),
    lambda n: n.parent.has(lambda first: first.quantified.exists & first.pos_is(Pos.ADV)),
    amends="preposition silent",
)
def a_quantity_of_several_things_repeats_its_de(noun: French) -> None:
    noun.preposition.silence()
    noun.add_preposition("de")
