"""The form of each French word."""

from functools import partial

from pipeline.forest.codes import Form, Kind, Label, Mask, Pos, Rel
from pipeline.grammar.paradigm import Paradigm
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.agreement import person_cell
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.forms.agreement import agrees, participle_controller
from pipeline.lang.fr.morphology.endings import cell, cell_name
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.paradigms import ARTICLES, CLOSED_CLASS, PERSONAL

rules = Rules[French]()


@rules.rule("chevaux, la candidate", lambda n: n.pos_is(Pos.NOUN) & (n.plural | n.feminine) & ~n.silent)
def a_noun_has_a_plural_and_may_have_a_feminine(noun: French) -> None:
    noun.set(text=noun.lemma.changed(noun.morphology.noun, noun.gender, noun.number))


@rules.rule("récentes", lambda n: n.pos_is(Pos.ADJ) & (n.label != Label.ADVP) & ~n.silent)
def an_adjective_shows_gender_and_number(adjective: French) -> None:
    adjective.set(text=adjective.lemma.changed(adjective.morphology.adjective, adjective.gender, adjective.number))


@rules.rule(
    "une demi-heure; deux heures et demie",
    lambda n: n.is_modifier & n.parent.pos_is(Pos.NOUN),
    lambda n: n.lemma_is("demi", "et demi"),
)
def demi_agrees_only_after_its_noun_and_only_in_gender(demi: French) -> None:
    demi.set(text=demi.lemma)
    demi[demi.lemma_is("et demi") & demi.parent.feminine].set(text="et demie")
    demi[demi.lemma_is("demi") & demi.word_after.same_as(demi.parent)].parent.set(hyphenated=True)


def _form_in(paradigm: Paradigm, lemma: str, gender: int, number: int) -> str:
    return paradigm[lemma, cell_name(gender, number)] if lemma in paradigm else lemma


def _show(word: French, paradigm: Paradigm, like: French) -> None:
    word.set(text=word.lemma.changed(partial(_form_in, paradigm), like.gender, like.number))


@rules.rule(
    "toute contente; but tout étonnée",
    lambda n: n.pos_is(Pos.ADV) & n.lemma_is("tout"),
    lambda n: ~n.silent & agrees(n.parent) & n.parent.feminine & ~n.parent.lemma.test(n.morphology.elides),
)
def the_adverb_tout_agrees_before_a_feminine_consonant(tout: French) -> None:
    _show(tout, CLOSED_CLASS, like=tout.parent)


@rules.rule("les fleurs telles que la rose", lambda n: n.kind == Kind.PREPOSITION, lambda n: n.lemma_is("tel que"))
def tel_que_agrees_with_the_noun_before_it(marker: French) -> None:
    _show(marker, CLOSED_CLASS, like=marker.parent.governor)


@rules.rule(
    "quelle que soit la durée, as a marker", lambda n: n.kind == Kind.PREPOSITION, lambda n: n.lemma_is("quel que soit")
)
def quel_que_soit_agrees_with_its_noun(marker: French) -> None:
    _show(marker, CLOSED_CLASS, like=marker.parent)


def _is_article(n: French) -> Mask:
    return n.pos_is(Pos.DET) & n.is_function_word


@rules.rule("cette page", _is_article, lambda n: ~n.silent)
def an_article_agrees_with_its_noun(article: French) -> None:
    _show(article, ARTICLES, like=article.parent)


def _is_closed_class(n: French) -> Mask:
    return n.pos_is(Pos.PRON, Pos.DET, Pos.NUM) & ~n.silent & ~_is_article(n)


@rules.rule("toutes, lesquelles; vingt et une pages", _is_closed_class, lambda n: n.lemma_is(CLOSED_CLASS.rows))
def pronouns_and_quantifiers_show_gender_and_number(word: French) -> None:
    counts = word.pos_is(Pos.NUM) | word.lemma_is("un") & ~word.nominal  # a numeral has no plural
    word.set(text=word.lemma.changed(partial(_form_in, CLOSED_CLASS), word.gender, word.number * ~counts))


def _personal(column: str, _: str, person: int, feminine: int, plural: int, reflexive: int) -> str:
    if person in (1, 2):
        return PERSONAL[f"{person}pl" if plural else f"{person}sg", column]
    if reflexive:
        return "soi" if column == "strong" else "se"
    row = "3pl" if plural else "3sg"
    return PERSONAL[f"{row} feminine" if feminine else row, column]


def _ends_an_order(n: French) -> Mask:
    return (n.slot == Slot.ENCLITIC) & (n.next.slot != Slot.ENCLITIC) & n.is_first_or_second_person


PRONOUN_FORMS = Table[French](
    PERSONAL.columns,
    Rule("possessive of a plural", lambda n: n.possessive & n.parent.plural, "plural", "ses pages"),
    Rule("possessive of a feminine", lambda n: n.possessive & n.parent.feminine, "feminine", "sa page"),
    Rule("possessive of a masculine", lambda n: n.possessive, "masculine", "son livre"),
    Rule("stressed pronoun", lambda n: ~n.clitic, "strong", "avec moi"),
    Rule("subject clitic", lambda n: n.is_subject, "subject", "je"),
    Rule("last clitic after an order", _ends_an_order, "strong", "donne-moi"),
    Rule("dative clitic", lambda n: n.role_is(Rel.IOBJ), "dative", "leur"),
    Rule("object clitic", otherwise, "object", "les"),
)


@rules.rule("il le lui donne", lambda n: n.is_personal & ~n.silent)
def a_personal_pronoun_takes_the_form_of_its_place(pronouns: French) -> None:
    for column, n in PRONOUN_FORMS.decide(pronouns).each():
        n.set(text=n.lemma.changed(partial(_personal, column), n.person, n.feminine, n.plural | n.polite, n.reflexive))


@rules.rule(
    "elles-mêmes", lambda n: n.parent.is_personal & n.is_modifier, lambda n: n.lemma_is("même") & n.pos_is(Pos.ADJ)
)
def a_hyphen_joins_même_to_its_pronoun(même: French) -> None:
    même.set(hyphenated=True)


@rules.rule(
    "Je l'ai fait moi-même; je viens moi aussi.",
    lambda n: n.describes.exists,
    lambda n: n.lemma_is("même", words.FLOATING_ADVERBS),
)
def même_and_aussi_take_a_stressed_pronoun_along(word: French) -> None:
    noun = word.describes
    plural, indefinite = noun.plural | noun.polite, noun.lemma_is(words.TAKE_SOI) | ~noun.nominal
    pronoun = noun.lemma.changed(partial(_personal, "strong"), noun.person, noun.feminine, plural, indefinite)
    word.set(
        text=pronoun.joined(
            lambda pronoun, text: f"{pronoun}-{text}" if text.startswith("même") else f"{pronoun} {text}", word.text
        )
    )


def _is_verb(n: French) -> Mask:
    return n.pos_is(Pos.VERB) & ~n.silent


@rules.rule("lisons, lire, lisant", _is_verb, lambda n: n.form != Form.PAST_PARTICIPLE)
def a_verb_is_conjugated(verb: French) -> None:
    clause = verb.parent.only_if(verb.is_helper).otherwise(verb)
    plural = verb.plural & ~clause.subject.antecedent_or_self.lemma_is("on")  # "on est rentrés"
    person = person_cell(verb.person, plural | verb.polite)
    features = (feature * (verb.form == Form.FINITE) for feature in (verb.tense, verb.mood, person))
    verb.set(text=verb.lemma.changed(verb.morphology.verb, verb.form, *features))


@rules.rule("les pages qu'il a lues", lambda n: n.form == Form.PAST_PARTICIPLE, _is_verb)
def a_past_participle_may_agree(verb: French) -> None:
    def participle(lemma: str, gender: int, number: int) -> str:
        return verb.morphology.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, cell(gender, number))

    noun = participle_controller(verb)
    verb.set(text=verb.lemma.changed(participle, noun.gender, noun.number))


@rules.rule("ne met pas à jour", lambda n: n.is_fixed_part)
def a_verb_of_several_words_leaves_its_rest_to_that_word(rest: French) -> None:
    verb = rest.belongs_to
    verb.set(text=verb.text.joined(lambda text, rest: text.removesuffix(" " + rest), rest.text))
