"""Surface functions, and what counts as a noun phrase."""

from pipeline.forest.codes import Force, Gender, Kind, Number, Pos, Rel
from pipeline.grammar.nodes import ARGUMENTS, Nodes
from pipeline.grammar.rules import Rule, Rules, Table

rules = Rules[Nodes]()


@rules.rule("reads books and letters: both are objects of reads")
def a_conjunct_has_the_role_of_its_coordination(n: Nodes) -> None:
    whole = n.whole
    n.set(governor=whole.parent, role=whole.rel)


@rules.rule(
    "Der Vertrag wird von der Behörde geprüft.", lambda n: n.governor.passive, lambda n: n.governor.pos_is(Pos.VERB)
)
def a_passive_makes_its_object_the_subject(n: Nodes) -> None:
    n[n.is_subject].set(role=Rel.AGENT)
    n[n.whole.same_as(n.governor.child(lambda n: n.rel == Rel.OBJ))].set(role=Rel.SUBJ)


@rules.rule("with A and [with] B; brackets and dashes stay around the whole", lambda n: n.is_conjunct)
def a_coordinations_marker_goes_to_each_conjunct(conjunct: Nodes) -> None:
    marked = conjunct.nearest(lambda n: n.has_marker_word | ~n.is_conjunct)
    conjunct.set(marker=marked.marker.only_if(marked.has_marker_word))


@rules.rule(
    "Kommst du oder bleibst du?",
    lambda n: n.is_conjunct,
    lambda conjunct: conjunct.nearest(lambda n: (n.force != Force.NONE) | ~n.is_conjunct).is_question,
)
def each_conjunct_of_a_question_asks(conjunct: Nodes) -> None:
    conjunct.set(force=Force.INT)


@rules.rule("file, Anna, she, {0}", lambda n: n.pos_is(Pos.NOUN, Pos.PROPN, Pos.PRON, Pos.X, Pos.SYM))
def a_noun_heads_a_noun_phrase(noun: Nodes) -> None:
    noun.set(nominal=True)


@rules.rule("das Heute", lambda n: n.pos_is(Pos.ADV, Pos.INTJ) & n.is_determined)
def an_adverb_with_an_article_is_a_noun(adverb: Nodes) -> None:
    adverb.set(nominal=True)


USED_AS_NOUN = Table[Nodes](
    ("noun", "attribute"),
    Rule("with an article", lambda n: n.is_determined, "noun", "die Angeklagten"),
    Rule("beside a noun", lambda n: n.role_is(Rel.MOD, Rel.QUANT), "attribute", "drei neue Dateien"),
    Rule("number or quantifier alone", lambda n: n.pos_is(Pos.NUM, Pos.DET), "noun", "Alle kommen."),
    Rule(
        "adjective with a noun's features",
        lambda n: (n.gender != Gender.NONE) | (n.number != Number.NONE),
        "noun",
        "mit Verletzten",
    ),
    Rule(
        "adjective as a bare argument",
        lambda n: n.role_is(*ARGUMENTS) & ~n.has_marker,
        "noun",
        "tut Gutes; but hält es für möglich",
    ),
)


@rules.rule("die Angeklagten", lambda n: n.pos_is(Pos.ADJ, Pos.NUM, Pos.DET))
def an_attribute_may_stand_for_a_noun(word: Nodes) -> None:
    USED_AS_NOUN.decide(word)["noun"].set(nominal=True)


@rules.rule("books and pens; them", lambda n: (n.kind == Kind.MENTION) | n.is_coordination)
def mentions_and_coordinations_of_nouns_are_noun_phrases(n: Nodes) -> None:
    mention, coordination = n[~n.is_coordination], n[n.is_coordination]
    mention.copy(mention.referent.first_conjunct, "nominal")
    coordination.copy(coordination.first_conjunct, "nominal")
