"""The form of each English word."""

from collections.abc import Callable
from functools import partial

from pipeline.forest.codes import Degree, Form, Gender, Mask, Mood, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English
from pipeline.lang.en.paradigms import BE, PERSONAL, PLURALS

rules = Rules[English]()


@rules.rule("children", lambda n: n.plural & n.pos_is(Pos.NOUN, Pos.PROPN), lambda n: ~n.silent)
def a_noun_has_a_plural(noun: English) -> None:
    common, name = noun[noun.pos_is(Pos.NOUN)], noun[noun.pos_is(Pos.PROPN)]
    common.set(text=common.lemma.changed(noun.morphology.noun))
    name.set(text=name.lemma.changed(noun.morphology.nouns.plural_of_name))


@rules.rule(
    "these files; the others; thousands",
    lambda n: n.pos_is(Pos.DET, Pos.PRON, Pos.ADJ, Pos.NUM),
    lambda n: n.lemma_is(PLURALS.rows, words.NUMBER_WORDS) & ~n.is_relative & ~n.silent,
)
def a_few_small_words_have_a_plural(word: English) -> None:
    demonstrative = word.lemma_is("this", "that") & ~word.nominal
    stands_alone = word.nominal & word.plural & ~word.pos_is(Pos.NUM)
    several = word[demonstrative & word.parent.plural | stands_alone | word.partitive & word.plural]
    several.set(text=several.lemma.changed(lambda lemma: PLURALS[lemma, "plural"] if lemma in PLURALS else lemma + "s"))


@rules.rule(
    "heavier, best",
    lambda n: n.has_degrees & (n.degree != Degree.NONE),
    lambda n: ~n.has(lambda n: n.lemma_is("less", "least")),
)
def a_short_word_is_compared_by_its_ending(word: English) -> None:
    word.set(text=word.lemma.changed(word.morphology.modifiers.graded, word.pos, word.degree))


def _personal(column: str, _: str, person: int, plural: int, gender: int) -> str:
    if plural or person < 3:
        return PERSONAL[f"{max(person, 1)}pl" if plural else f"{max(person, 1)}sg", column]
    return PERSONAL[{Gender.MASC: "masculine", Gender.FEM: "feminine"}.get(gender, "neuter"), column]


def _is_subject_of_a_finite_verb(n: English) -> Mask:
    verb = n.whole.parent
    is_absolute = verb.participle & ~verb.has_marker & verb.role_is(Rel.ADVCL)
    return n.is_subject & (verb.finite & ~verb.imperative | is_absolute) & ~n.quantifier.partitive


PRONOUN_FORMS = Table[English](
    PERSONAL.columns,
    Rule("determiner", lambda n: n.possessive, "determiner", "my key"),
    Rule("subject", _is_subject_of_a_finite_verb, "subject", "I see"),
    Rule("reflexive", lambda n: n.reflexive, "reflexive", "sees herself"),
    Rule(
        "owner after of",
        lambda n: (
            n.role_is(Rel.POSS)
            & n.governor.pos_is(Pos.NOUN)
            & ~n.governor.lemma_is(words.KEEP_OF)
            & (n.is_human | ~n.third_person)
        ),
        "possessive",
        "a friend of mine",
    ),
    Rule("owner alone", lambda n: n.role_is(Rel.POSS) & n.parent.is_be, "possessive", "It is mine."),
    Rule("object", otherwise, "object", "sees me"),
)


@rules.rule("She gives him her key.", lambda n: n.is_personal & ~n.silent)
def a_personal_pronoun_takes_the_form_of_its_place(pronouns: English) -> None:
    for column, n in PRONOUN_FORMS.decide(pronouns).each():
        n.set(text=n.lemma.changed(partial(_personal, column), n.person, n.plural, n.gender))


@rules.rule("Whose key is it? With whom?", lambda n: n.asks, lambda n: n.lemma_is("who"))
def who_has_a_genitive_and_an_object_form(who: English) -> None:
    who[who.preposition.exists].set(text="whom")
    who[who.possessive].set(text="whose")


@rules.rule("before being read", lambda n: n.gerund, amends="form")
def a_gerunds_first_verb_ends_in_ing(clause: English) -> None:
    clause.top_verb.set(form=Form.PRESENT_PARTICIPLE)


def _is_finite(n: English) -> Mask:
    return n.form == Form.FINITE


def _is_plain(n: English) -> Mask:
    is_wished = (n.mood == Mood.SUB) & (n.tense == Tense.PRES)
    return (n.form == Form.INFINITIVE) | _is_finite(n) & (n.imperative | is_wished)


def _is_defective(n: English) -> Mask:
    """Also where its verb is understood: "does all that it can". But "cans tomatoes"."""
    has_a_full_object = n.object.exists & n.object.is_content
    return (n.is_helper | n.finite & ~has_a_full_object) & n.lemma_is(words.DEFECTIVE_MODALS)


def _is_remote(n: English) -> Mask:
    return (n.tense == Tense.PAST) | (n.mood == Mood.CND)


VERB_FORMS = Table[English](
    ("plain", "present_3sg", "past", "participle", "present_participle"),
    Rule(
        "could, might or would",
        lambda n: _is_defective(n) & _is_remote(n) & n.lemma_is(words.MODALS_WITH_A_PAST),
        "past",
        "could",
    ),
    Rule("modal, infinitive or order", lambda n: _is_defective(n) | _is_plain(n), "plain", "must go"),
    Rule("past participle", lambda n: n.form == Form.PAST_PARTICIPLE, "participle", "gone"),
    Rule("present participle", lambda n: n.form == Form.PRESENT_PARTICIPLE, "present_participle", "going"),
    Rule("past", lambda n: n.tense == Tense.PAST, "past", "went"),
    Rule("third person singular", lambda n: n.third_person & ~n.plural, "present_3sg", "goes"),
    Rule("other present", otherwise, "plain", "go"),
)


def _is_verb(n: English) -> Mask:
    return n.pos_is(Pos.VERB) & ~n.silent


@rules.rule("goes, went, gone, going", _is_verb)
def a_verb_is_conjugated(verbs: English) -> None:
    for column, verb in VERB_FORMS.decide(verbs).each("plain"):
        verb.set(
            text=verb.lemma.changed(
                partial(_conjugated, verb.morphology.verb, column), verb.styled("british_endings", True)
            )
        )


@rules.rule("did not use to smoke", lambda n: n.is_modal & (n.form == Form.INFINITIVE), lambda n: n.lemma_is("used to"))
def did_carries_the_past_of_used_to(modal: English) -> None:
    modal.set(text="use to")


def _is_birth(verb: English) -> Mask:
    child = verb.subject.antecedent_or_self.otherwise(verb.governor)
    is_dated = verb.has(lambda n: n.is_time | n.marker_is("in", "at", "into", "with", "to", "while", "when"))
    return (child.is_human | is_dated) & ~verb.has_role(Rel.AGENT) & ~verb.has(lambda n: n.lemma_is("mind"))


@rules.rule("was born in Rome; but the cost is borne by the buyer", lambda n: n.lemma_is("bear") & n.passive, _is_birth)
def a_child_is_born(verb: English) -> None:
    verb.set(text="born")


def _tells_a_lie(verb: English) -> Mask:
    return verb.has(
        lambda n: n.marker_is("about") | n.marker_is("to") & n.is_human | n.marker_is("under") & n.lemma_is("oath")
    )


@rules.rule("lied about it; but lay on the bed", lambda n: n.lemma_is("lie") & _is_verb(n), _tells_a_lie)
def to_tell_a_lie_is_regular(verb: English) -> None:
    verb.set(text=verb.text.changed(lambda form: "lied" if form in ("lay", "lain") else form))


def _conjugated(form: Callable[[str, str, int], str], column: str, lemma: str, british: int) -> str:
    return form(lemma, column, british)


def _be(lemma: str, past: int, person: int, plural: int) -> str:
    column = "other" if plural or person == 2 else ("first", "other", "third")[person - 1]
    return BE["past" if past else "present", column] + lemma.removeprefix("be")


@rules.rule("am, are, were", _is_finite, lambda n: n.is_be & ~_is_plain(n) & ~n.silent)
def be_shows_person_and_number(verb: English) -> None:
    unreal = verb.mood == Mood.SUB  # "if I were"
    verb.set(text=verb.lemma.changed(_be, verb.tense == Tense.PAST, verb.person, verb.plural | unreal))


@rules.rule("turns it off", lambda n: n.split)
def a_split_verb_says_only_its_first_word(verb: English) -> None:
    verb.set(text=verb.text.changed(lambda text: text.partition(" ")[0]))
