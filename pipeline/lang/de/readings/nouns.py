"""Names, quantifiers and measures, as the rules expect them."""

import re

from pipeline.forest.codes import Definite, Degree, Form, Gender, Kind, Mask, NameType, Number, Pos, Rel, Shape, among
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.agreement import is_a_whole_of_several
from pipeline.grammar.shared.anaphora import branches, give_an_article
from pipeline.lang.de import words
from pipeline.lang.de.nodes import German

rules = Rules[German]()

_DAY_AND_MONTH = re.compile(r"\d\d?\.\s\w")
_ENDS_IN_AN_ADJECTIVE = re.compile(r"[-\d][a-zäöüß]{4,}$")
_ARGUMENTS = (Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.OBL, Rel.GOAL, Rel.POSS, Rel.PRED)


@rules.rule("im Kinderzimmer is a place, like Zimmer", lambda n: n.has_marker | among(n.rel, Rel.OBL, Rel.OP))
def an_adverbials_noun_has_a_class(phrase: German) -> None:
    noun = phrase.antecedent_or_self.where(lambda n: n.pos_is(Pos.NOUN, Pos.PROPN))
    noun.set(noun_class=noun.lemma.codes(noun.morphology.noun_class))


def _is_name(n: German) -> Mask:
    return n.pos_is(Pos.PROPN) & n.is_content


@rules.rule(
    "in der Schweiz; aus den Niederlanden",
    _is_name,
    lambda n: n.lemma_is(words.NAMES_WITH_ARTICLE) & (n.name_type != NameType.PRS),
    lambda n: ~(n.whole.marker_is("zwischen") & ~n.lemma_is(words.PLURAL_NAMES)),  # "zwischen Weser und Ems"
    lambda n: among(n.whole.rel, *_ARGUMENTS) & ~n.has(lambda word: word.is_personal | (word.rel == Rel.QUANT)),
)
def some_places_always_have_an_article(name: German) -> None:
    name[~name.is_determined].set(definite=Definite.DEF)
    name.where(lambda n: n.lemma_is(words.PLURAL_NAMES)).set(number=Number.PLUR)


@rules.rule(
    "fährt in die Schweiz; but nach Italien",
    _is_name,
    lambda n: n.marker_is("nach") & n.lemma_is(words.NAMES_WITH_ARTICLE) & n.parent.lemma_is(words.MOTION_VERBS),
)
def nach_is_in_before_a_name_with_an_article(name: German) -> None:
    name.set(marker="in", rel=Rel.GOAL)


@rules.rule("bis zum Montag; but bis Montag", lambda n: n.is_determined, lambda n: n.marker_is("bis") & ~n.is_conjunct)
def bis_takes_zu_before_an_article(noun: German) -> None:
    noun.set(marker="bis zu")


@rules.rule(
    "Jeder liest. Jemand sucht seinen Hut.",
    lambda n: n.pos_is(Pos.PRON) & (n.gender == Gender.NONE),
    lambda n: n.lemma_is(words.PERSON_PRONOUNS) & ~n.has(lambda whole: whole.rel == Rel.POSS),
)
def a_pronoun_for_any_person_is_masculine(pronoun: German) -> None:
    pronoun.set(gender=Gender.MASC)


@rules.rule(
    "eine der Dateien; jedes der Kinder",
    lambda n: (n.rel == Rel.POSS) & n.plural,
    lambda whole: whole.parent.pos_is(Pos.PRON, Pos.DET, Pos.NUM) & (whole.parent.gender == Gender.NONE),
)
def a_part_has_the_gender_of_its_whole(whole: German) -> None:
    whole.parent.copy(whole, "gender")
    whole[whole.is_personal & (whole.gender == Gender.NONE)].parent.set(gender=Gender.MASC)  # "einer von ihnen"


def _is_one_of_a_whole(part: German) -> Mask:
    is_one = part.lemma_is("kein", "keiner", "ein", "einer", "eins", "jeder", "welcher", "irgendein")
    return is_one & part.pos_is(Pos.PRON, Pos.DET, Pos.NUM) & (part.gender == Gender.NONE)


@rules.rule(
    "keiner von uns; keine von den Dateien",
    lambda n: n.marker_is("von") & (n.rel == Rel.OBL),
    lambda n: _is_one_of_a_whole(n.parent) & n.antecedent_or_self.plural,
)
def one_of_several_has_their_gender_and_a_person_is_masculine(whole: German) -> None:
    whole.parent.copy(whole.antecedent_or_self, "gender")
    whole.parent.where(lambda n: n.gender == Gender.NONE).set(gender=Gender.MASC)


@rules.rule(
    "eine Pizza, written with eins",
    lambda n: n.pos_is(Pos.NUM),
    lambda n: n.lemma_is("eins") & ((n.rel == Rel.QUANT) | n.has(lambda whole: whole.rel == Rel.POSS)),
)
def eins_is_ein_beside_a_noun(eins: German) -> None:
    eins.set(lemma="ein")


@rules.rule(
    "1 bis 2 Tabletten",
    lambda n: n.pos_is(Pos.NUM) & n.marker_is("bis"),
    lambda end: (end.parent.rel == Rel.QUANT) & end.parent.parent.pos_is(Pos.NOUN),
    lambda end: ~end.parent.parent.lemma_is(words.UNITS, words.MEASURES, words.UNCOUNTED, "Uhr"),
)
def a_range_of_numbers_counts_a_plural(end: German) -> None:
    end.parent.parent.set(number=Number.PLUR)


@rules.rule("weniger Fehler, with the lemma weniger", lambda n: n.rel == Rel.QUANT, lambda n: n.lemma_is("weniger"))
def weniger_is_the_comparative_of_wenig(weniger: German) -> None:
    weniger.set(lemma="wenig", degree=Degree.CMP)


@rules.rule(
    "jedes neue Haus, with jeder as a mod",
    lambda n: n.determines,
    lambda n: (n.rel == Rel.MOD) & n.parent.pos_is(Pos.NOUN) & n.pos_is(Pos.DET, Pos.ADJ),
)
def a_determiner_is_a_quantifier(determiner: German) -> None:
    determiner.set(rel=Rel.QUANT, pos=Pos.DET)


def _participle(verb: German, form: int) -> None:
    verb.set(lemma=verb.lemma.changed(lambda lemma: verb.morphology.verb(lemma, form, 0, 0, 0)))


@rules.rule(
    "die Reisenden; die Verletzten",
    lambda n: n.participle,
    lambda n: n.pos_is(Pos.VERB) & among(n.whole.rel, *_ARGUMENTS) & (n.is_determined | n.plural),
    lambda n: ~n.reflexive & ~n.has(lambda word: word.is_modal),
)
def a_participle_with_a_nouns_features_is_an_adjective(verb: German) -> None:
    _participle(verb[verb.passive], Form.PAST_PARTICIPLE)
    _participle(verb[~verb.passive], Form.PRESENT_PARTICIPLE)
    verb.set(pos=Pos.ADJ, participle=False, passive=False, separable=False, shape=Shape.LOWER)


def _describes_the_subject(mention: German) -> Mask:
    own, nouns = branches(mention)
    is_in_an_attribute = among(mention.parent.rel, Rel.RELCL, Rel.MOD) & mention.parent.parent.same_as(own)
    is_the_subject = (own.rel == Rel.SUBJ) & ~own.parent.passive | (own.rel == Rel.OBJ) & own.parent.passive
    return is_the_subject & is_in_an_attribute & (nouns.rel == Rel.OBL)


@rules.rule(
    "Vorlagen, die ein Administrator freigibt, brauchen seine Zustimmung.",
    lambda n: (n.kind == Kind.MENTION) & among(n.rel, Rel.SUBJ, Rel.IOBJ) & n.referent.pos_is(Pos.NOUN, Pos.ADJ),
    lambda n: (n.referent.rel == Rel.POSS) & ~n.referent.parent.is_determined,
    _describes_the_subject,
)
def an_owner_is_spelled_out_in_the_subjects_clause(mention: German) -> None:
    mention = mention.first_for_each(mention.root, mention.depth)
    both, swapped = mention + mention.referent, mention.referent + mention
    both.set(parent=swapped.parent, rel=swapped.rel, marker=swapped.marker)


def _is_a_point(noun: German) -> Mask:
    """ "drei Tage vor Ablauf"; but "nach drei Tagen Urlaub"."""
    is_given = noun.is_determined | noun.pos_is(Pos.PROPN) | noun.has(lambda n: n.rel == Rel.POSS)
    return noun.marker_is("vor") | noun.marker_is(words.MEASURED_PREPOSITIONS) & is_given


@rules.rule(
    "drei Monate vor Ablauf, with Monat as quant or obl",
    lambda n: among(n.rel, Rel.QUANT, Rel.OBL) & n.pos_is(Pos.NOUN) & ~n.has_marker,
    lambda n: n.lemma_is(words.SPANS) & ~n.parent.pos_is(Pos.VERB),
    lambda n: _is_a_point(n.parent) | (n.rel == Rel.OBL) & n.parent.marker_is(words.MEASURED_PREPOSITIONS),
)
def a_span_on_a_point_measures_its_preposition(span: German) -> None:
    span.set(rel=Rel.MOD)


@rules.rule(
    "der 34-jährige Angeklagte; die EU-weite Regel",
    lambda n: n.pos_is(Pos.ADJ) & (n.shape != Shape.LOWER),
    lambda n: n.lemma.test(lambda lemma: bool(_ENDS_IN_AN_ADJECTIVE.search(lemma))),
)
def a_compound_adjective_is_like_its_last_part(adjective: German) -> None:
    adjective.set(shape=Shape.LOWER)


def _could_measure(adjective: German) -> Mask:
    noun = adjective.parent
    is_given = (noun.definite == Definite.DEF) | noun.pos_is(Pos.PROPN, Pos.NUM, Pos.PRON)
    is_given |= ~noun.is_determined & noun.has(lambda owner: owner.rel == Rel.POSS) & adjective.lemma_is(words.PROMPTLY)
    return (noun.rel == Rel.OBL) & is_given & adjective.has_fact("adverb_before", noun.marker)


@rules.rule(
    "deutlich unter dem Wert, with deutlich as an ADJ",
    lambda n: n.pos_is(Pos.ADJ) & (n.rel == Rel.MOD) & n.parent.has_marker,
    lambda n: n.lemma_is(words.ADVERBS_BEFORE_A_PREPOSITION),
    _could_measure,
)
def an_adjective_of_distance_measures_its_preposition(adjective: German) -> None:
    adjective.set(pos=Pos.ADV)


@rules.rule("Wer kommt, zahlt.", lambda n: n.asks, lambda n: n.lemma_is("wer", "was") & n.has_relative_clause)
def wer_with_a_relative_clause_asks_nothing(pronoun: German) -> None:
    pronoun.set(asks=False)


def _is_its_own_agent(subject: German) -> Mask:
    return (subject.rel == Rel.SUBJ) & subject.referent.same_as(subject.parent.parent)


def _is_bare_infinitive(n: German) -> Mask:
    return n.is_untensed & n.is_content & ~n.has_marker & ~n.has(lambda word: word.is_modal | _is_its_own_agent(word))


@rules.rule(
    "die (von ihm) zu löschende Datei",
    lambda n: n.pos_is(Pos.VERB) & ~n.participle & among(n.rel, Rel.MOD, Rel.RELCL),
    lambda n: n.parent.pos_is(Pos.NOUN) & _is_bare_infinitive(n) & ~n.quoted,
    lambda n: ~n.has(lambda word: (word.rel == Rel.OBJ) & ~word.referent.same_as(word.parent.parent)),
)
def an_infinitive_that_modifies_a_noun_is_a_gerundive(verb: German) -> None:
    verb.set(rel=Rel.MOD, participle=True, passive=False, gerundive=True)
    verb.children(lambda n: (n.rel == Rel.OBJ) & (n.kind == Kind.MENTION)).leave_unsaid()
    verb.children(lambda n: n.rel == Rel.SUBJ).set(rel=Rel.OBL, marker="von")


def _announces_a_result(n: German) -> Mask:
    is_graded = n.lemma_is(words.HAVE_A_RESULT) | n.has(lambda so: so.lemma_is(words.HAVE_A_RESULT))
    return among(n.rel, Rel.MOD, Rel.QUANT) & is_graded


def _verb_above(n: German) -> German:
    return n.parent.nearest(lambda verb: verb.pos_is(Pos.VERB) & ~verb.participle)


@rules.rule(
    "hat so viel Salat gemacht, dass er für alle reicht",
    lambda n: among(n.rel, Rel.COMP, Rel.ADVCL) & n.parent.pos_is(Pos.ADJ, Pos.ADV, Pos.DET),
    lambda n: ~n.is_untensed & ((n.rel == Rel.COMP) & ~n.has_marker | n.marker_is("dass")),
    lambda n: _announces_a_result(n.parent) & _verb_above(n).exists,
)
def the_result_of_a_degree_follows_the_verbs(result: German) -> None:
    result.set(rel=Rel.ADVCL, marker="dass")
    result.move_under(_verb_above(result))


@rules.rule(
    "die Trainerin, sicher, dass sie gewinnt, lächelt",
    lambda n: (n.rel == Rel.COMP) & n.parent.pos_is(Pos.ADJ),
    lambda n: (n.parent.rel == Rel.MOD) & n.parent.parent.pos_is(Pos.NOUN, Pos.PROPN) & ~n.is_untensed,
)
def an_adjective_with_a_clause_is_an_aside(clause: German) -> None:
    clause.parent.set(rel=Rel.ASIDE)


@rules.rule(
    "am Montag, dem 3. Mai",
    lambda n: among(n.rel, Rel.APPOS, Rel.ASIDE) & ~n.has_marker & n.parent.has_marker,
    lambda n: n.parent.lemma_is(words.WEEKDAYS) & n.lemma.test(lambda date: bool(_DAY_AND_MONTH.match(date))),
)
def a_date_after_its_weekday_is_a_loose_apposition(date: German) -> None:
    date.set(rel=Rel.ASIDE, definite=Definite.DEF, gender=Gender.MASC)


@rules.rule(
    "alle geöffneten Fenster und Tabs",
    lambda n: (n.rel == Rel.MOD) & n.parent.pos_is(Pos.CCONJ),
    lambda n: (n.pos_is(Pos.ADJ) | n.participle) & n.parent.child(lambda n: n.is_conjunct).pos_is(Pos.NOUN),
    lambda n: n.parent.child(lambda n: n.is_conjunct).is_content,
)
def a_shared_attribute_is_said_at_the_first_noun(attribute: German) -> None:
    attribute.move_under(attribute.parent.child(lambda n: n.is_conjunct))


@rules.rule(
    "Zwei der Antworten zählen, weil sie richtig sind.",
    lambda n: n.pos_is(Pos.NUM) & ~n.is_determined,
    lambda n: ~n.lemma_is(words.ONE) & n.has(lambda whole: is_a_whole_of_several(whole, "von")),
)
def a_number_that_heads_its_phrase_is_plural(number: German) -> None:
    number.set(number=Number.PLUR)


def _is_a_known_owner(n: German) -> Mask:
    return (n.rel == Rel.POSS) & n.is_content & n.pos_is(Pos.NOUN) & n.is_determined


@rules.rule(
    "Das Guthaben eines Mitglieds wird ausgezahlt, wenn es austritt: with no Definite on Guthaben",
    lambda n: (n.kind == Kind.MENTION) & (n.rel == Rel.POSS),
    lambda n: (
        _is_a_known_owner(n.referent) & among(n.referent.parent.rel, Rel.SUBJ, Rel.OBJ) & ~n.referent.parent.plural
    ),
)
def a_noun_that_expected_a_possessive_gets_an_article(mention: German) -> None:
    give_an_article(mention.referent.parent)


@rules.rule(
    "lässt sich von ihr überreden",
    lambda n: (n.rel == Rel.SUBJ) & (n.parent.rel == Rel.COMP),
    lambda n: n.parent.parent.lemma_is("lassen") & n.parent.parent.reflexive & n.is_content,
    lambda n: n.parent.is_untensed & n.parent.has(lambda patient: (patient.rel == Rel.OBJ) & patient.referent.exists),
)
def who_acts_under_sich_lassen_takes_von(agent: German) -> None:
    agent.set(rel=Rel.OBL, marker="von")
