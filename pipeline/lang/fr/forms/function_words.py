"""Stage 6: the French articles, relative pronouns and subordinators that depend on their neighbours."""

from pipeline.forest.codes import Kind, Label, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


@rules.rule(
    "en cas de fièvre ou de toux",
    lambda n: n.twin.exists,
    lambda n: n.ends_in_a_small_preposition & ~n.parent.parent.lemma_is(n.language.paired_conjunctions.rows),
    amends="lemma",
)
def only_the_end_of_a_long_marker_is_repeated(marker: French) -> None:
    marker.set(lemma=marker.lemma.changed(lambda words: words.rpartition(" ")[2]))


def _is_article(n: French) -> Mask:
    return (n.kind == Kind.ARTICLE) & ~n.silent


def _is_des(article: French) -> Mask:
    return article.lemma_is("un") & article.parent.plural


def _follows_de(n: French) -> Mask:
    before = n.word_before
    ends_in_de = before.lemma.test(lambda marker: marker.split()[-1:] == ["de"])
    return (before.kind == Kind.PREPOSITION) & (before.sentence == n.sentence) & ends_in_de


@rules.rule(
    "dépend de facteurs; beaucoup d'eau", _is_article, lambda n: n.lemma_is("du", "de") | _is_des(n), _follows_de
)
def de_swallows_a_vague_article(article: French) -> None:
    article.set(fused=True)


BEFORE_ADJECTIVES = Table[French](
    decisions.DETERMINER_FORM,
    Rule("adjective that always takes de", lambda n: n.next.lemma_is(words.AFTER_PLAIN_DE), "de", "d'autres fichiers"),
    Rule(
        "des before an adjective",
        otherwise,
        "de|des",
        "de grandes fenêtres; des petits pois",
    ),
)


@rules.rule(
    "de grandes fenêtres",
    _is_article,
    _is_des,
    lambda n: ~n.fused & (n.next.slot == Slot.BEFORE) & (n.next.category == Pos.ADJ) & ~n.next.same_as(n.parent),
    amends="lemma",
)
def des_may_be_de_before_an_adjective(article: French) -> None:
    BEFORE_ADJECTIVES.decide(article)["de"].set(lemma="de")


def _is_plain_relative(n: French) -> Mask:
    return n.is_relative & n.lemma_is("rel")


AFTER_PREPOSITIONS = Table[French](
    decisions.RELATIVE_FORM,
    Rule(
        "vague antecedent",
        lambda n: n.referent.lemma_is(words.VAGUE_ANTECEDENTS) | n.referent.is_verbal,
        "quoi",
        "ce à quoi",
    ),
    Rule("preposition with lequel", lambda n: n.preposition.lemma_is(words.TAKE_LEQUEL), "lequel", "parmi lesquels"),
    Rule("person", lambda n: n.referent.names_a_person, "qui", "l'ami avec qui"),
    Rule("thing", lambda n: n.referent.is_thing | n.referent.lemma_is(words.GROUPS), "lequel", "l'outil avec lequel"),
    Rule("person or thing", otherwise, "lequel|qui", "avec lequel; avec qui"),
)


@rules.rule("l'outil avec lequel", _is_plain_relative, lambda n: n.preposition.exists, amends="lemma")
def a_relative_after_a_preposition_is_lequel_qui_or_quoi(relative: French) -> None:
    for word, pronouns in AFTER_PREPOSITIONS.decide(relative).each():
        pronouns.set(lemma=word)


@rules.rule("le livre qui; le livre que", _is_plain_relative, amends="lemma")
def any_other_relative_is_qui_or_que(relative: French) -> None:
    relative.set(lemma="que")
    subject = relative.parent.subject
    has_another_subject = subject.is_phrase & ~subject.is_relative  # "le train que tu vois partir"
    relative[relative.is_subject & ~has_another_subject].set(lemma="qui")


@rules.rule(
    "Il pleut, ce qui est rare.",
    lambda n: n.is_relative,
    lambda n: n.referent.is_verbal & ~n.preposition.exists,
    amends="lemma",
)
def a_relative_on_a_clause_takes_ce(relative: French) -> None:
    relative.set(lemma=relative.lemma.changed(lambda word: "ce " + word))


@rules.rule(
    "Il part, ce à quoi je m'attendais.",
    lambda n: n.is_relative,
    lambda n: n.referent.is_verbal & n.preposition.lemma_is("à"),
    amends="lemma",
)
def ce_precedes_à_quoi_on_a_clause(relative: French) -> None:
    relative.preposition.set(lemma="ce à")


def _is_embedded(n: French) -> Mask:
    return (n.parent.label == Label.COMPCL) & ~n.preposition.exists


WHAT = Table[French](
    ("que", "quoi", "qu'est-ce qui", "ce qui", "ce que"),
    Rule(
        "what before an embedded infinitive",
        lambda n: n.parent.is_infinitival & n.parent.is_complement,
        "quoi",
        "Je sais quoi faire.",
    ),
    Rule("embedded what as subject", lambda n: _is_embedded(n) & n.is_subject, "ce qui", "Je sais ce qui manque."),
    Rule("embedded what", _is_embedded, "ce que", "Je sais ce que tu veux."),
    Rule(
        "what as subject",
        lambda n: n.is_subject & (n.parent.label == Label.MAINCL),
        "qu'est-ce qui",
        "Qu'est-ce qui manque ?",
    ),
    Rule("what after a preposition", lambda n: n.preposition.exists, "quoi", "À quoi penses-tu ?"),
    Rule("what", otherwise, "que", "Que veux-tu ?"),
)


@rules.rule(
    "Que veux-tu ?", lambda n: n.asks, lambda n: n.lemma_is("que", "quoi") & (n.slot == Slot.WH), amends="lemma"
)
def the_word_for_what_depends_on_its_place(what: French) -> None:
    for word, pronouns in WHAT.decide(what).each():
        pronouns.set(lemma=word)


def _repeats_the_first_subordinator(n: French) -> Mask:
    clause = n.parent
    later_adverbial = clause.is_later_conjunct & clause.finite & clause.role_is(Rel.ADVCL)
    alternative = n.lemma_is("si") & ~clause.parent.lemma_is("et")  # "s'il pleut ou s'il vente"
    return later_adverbial & ~alternative & n.lemma.same_as(clause.first_sibling.introducer.lemma)


@rules.rule(
    "lorsqu'il pleut et qu'il vente",
    lambda n: n.kind == Kind.SUBORDINATOR,
    _repeats_the_first_subordinator,
    amends="lemma",
)
def que_repeats_a_subordinator(subordinator: French) -> None:
    subordinator.set(lemma="que")
