"""The form of each German pronoun and quantifier."""

from pipeline.forest.codes import Degree, Gender, Mask, Number, Pos
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, Relative, Slot, case_name, cell
from pipeline.lang.de.forms.articles import like_ein
from pipeline.lang.de.morphology import Declension, determiner_stem
from pipeline.lang.de.morphology.endings import adjective_ending
from pipeline.lang.de.nodes import German
from pipeline.lang.de.paradigms import ARTICLE, PERSONAL, PRONOUNS, RELATIVE, STRONG

rules = Rules[German]()

_POSSESSIVES = {row["possessive"] for row in PERSONAL.rows.values()}


def _who(person: int, polite: int, gender: int, number: int) -> str:
    """The row of `PERSONAL`."""
    if polite:
        return "polite"
    if person in (1, 2):
        return f"{person}pl" if number == Number.PLUR else f"{person}sg"
    row, _ = cell(gender, number, Case.NOM)
    return row


def _personal(_: str, person: int, polite: int, gender: int, number: int, case: int, reflexive: int) -> str:
    if reflexive and (polite or person not in (1, 2)):
        return "sich"
    return PERSONAL[_who(person, polite, gender, number), case_name(case)]


@rules.rule("ihm, uns, sich", lambda n: n.is_personal, lambda n: ~n.possessive & ~n.silent)
def a_personal_pronoun_is_declined(n: German) -> None:
    n.set(text=n.lemma.changed(_personal, n.person, n.polite, n.gender, n.number, n.case, n.reflexive))


@rules.rule("mit ihrem Schlüssel", lambda n: n.possessive, lambda n: n.is_personal)
def a_possessive_has_its_owners_stem_and_its_nouns_ending(owner: German) -> None:
    who, noun = (owner.person, owner.polite, owner.gender, owner.number), owner.parent
    stem = owner.lemma.changed(lambda _, *who: PERSONAL[_who(*who), "possessive"], *who)
    owner.set(text=stem.changed(like_ein, noun.gender, noun.number, noun.case))


@rules.rule("dessen Auto, wessen Auto", lambda n: n.possessive, lambda n: ~n.is_personal, amends="case")
def any_other_possessive_is_a_genitive(owner: German) -> None:
    owner.set(case=Case.GEN)


@rules.rule("Kim, der; das Blorf, das", lambda n: n.is_relative & (n.gender == Gender.NONE), amends="gender")
def a_name_of_unknown_gender_is_masculine_and_a_thing_neuter(relative: German) -> None:
    relative.set(gender=Gender.NEUT)
    relative[relative.referent.pos_is(Pos.PROPN)].set(gender=Gender.MASC)


def _pronoun(lemma: str, gender: int, number: int, case: int, variant: int, declension: int) -> str:
    place, weak_ending = cell(gender, number, case), adjective_ending(gender, number, case, Declension.WEAK)
    if lemma == "rel" and variant != Relative.DER:
        return "was" if variant == Relative.WAS else "welch" + STRONG[place]
    if lemma in ("rel", "der"):
        return RELATIVE[place]
    if lemma in PRONOUNS:
        return PRONOUNS[lemma, case_name(case)]
    if lemma in ("derselbe", "derjenige"):
        return ARTICLE[place] + lemma.removeprefix("der").removesuffix("e") + weak_ending
    if lemma in _POSSESSIVES and declension == Declension.STRONG:  # "Meines ist kaputt."
        return lemma.replace("euer", "eur") + STRONG[place]
    stem = determiner_stem(lemma)
    if stem is None:
        return lemma
    if declension == Declension.WEAK:
        return stem + weak_ending
    if lemma in ("viel", "wenig") and number != Number.PLUR:  # "viel Wasser"
        return lemma
    if stem in words.EIN_WORDS and declension == Declension.PLAIN:
        return like_ein(stem, gender, number, case)
    return stem + STRONG[place]


def _follows_an_ending(word: German) -> Mask:
    noun = word.governor.first_conjunct.only_if(word.agrees).otherwise(word)
    return noun.has_declining_article & (noun.declension == Declension.WEAK)


ENDINGS = Table[German](
    ("plain", "strong", "weak"),
    Rule("quantifier after an article", _follows_an_ending, "weak", "seine beiden Kinder; but dessen beide Kinder"),
    Rule("quantifier before its noun", lambda n: n.agrees, "plain", "kein Kind"),
    Rule("pronoun on its own", otherwise, "strong", "keines"),
)


@rules.rule(
    "jedem Kind; niemandem",
    lambda n: n.pos_is(Pos.PRON, Pos.DET, Pos.NUM) & (n.nominal | n.agrees),
    lambda n: ~n.is_personal & (~n.pos_is(Pos.NUM) | n.lemma_is("ein")) & (n.degree == Degree.NONE),
    lambda n: ~n.silent & (n.slot != Slot.EARLY),
)
def other_pronouns_and_quantifiers_are_declined(n: German) -> None:
    declension = ENDINGS.decide(n).as_codes(Declension)
    n.set(text=n.lemma.changed(_pronoun, n.gender, n.number, n.case, n.variant, declension))


@rules.rule(
    "in derselben Farbe; but im selben Haus",
    lambda n: n.agrees,
    lambda n: n.lemma_is("selb", "selbe", "selber") & n.word_before.same_as(n.parent.article),
    lambda n: n.parent.article.lemma_is("der") & ~n.parent.article.fused,
)
def selb_is_one_word_with_its_article(selb: German) -> None:
    selb.set(joins_previous=True)


@rules.rule("all diese; solch ein", lambda n: (n.slot == Slot.EARLY) & n.determines)
def a_quantifier_before_the_article_has_no_ending(quantifier: German) -> None:
    quantifier.set(text=quantifier.lemma.changed(lambda lemma: determiner_stem(lemma) or lemma))


@rules.rule(
    "Vielen Dank; but viel Erfolg",
    lambda n: n.agrees,
    lambda n: n.lemma_is("viel") & n.parent.lemma_is(words.DECLINE_VIEL) & n.accusative,
)
def viel_declines_in_thanks(viel: German) -> None:
    viel.set(text="vielen")


@rules.rule(
    "um ein Uhr; but für eine Uhr",
    lambda n: n.pos_is(Pos.NUM) & n.agrees,
    lambda n: n.lemma_is("ein") & n.governor.lemma.is_("Uhr") & n.governor.marker_is(words.OF_TIME),
)
def the_hour_ein_has_no_ending(ein: German) -> None:
    ein.set(text=ein.lemma)
