"""Stage 5: grammar gives every word a slot in its phrase, and a model orders what shares a slot."""

from pipeline.forest.codes import Kind, Slot
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules, run
from pipeline.grammar.shared import edges, numerals, sibling_order
from pipeline.grammar.work import Work

_SLOT_OF_KIND = {
    Kind.CONJUNCTION: Slot.CONJUNCTION,
    Kind.PREPOSITION: Slot.PREPOSITION,
    Kind.SUBORDINATOR: Slot.SUBORDINATOR,
    Kind.INFINITIVE_MARKER: Slot.SUBORDINATOR,
    Kind.ARTICLE: Slot.ARTICLE,
    Kind.DEGREE: Slot.DEGREE,
    Kind.GAP: Slot.SUBJECT,
}

fixed_places, reading_order = Rules[Nodes](), Rules[Nodes]()


@fixed_places.rule("Datei, in die neue Datei hier")
def a_word_heads_its_own_phrase(n: Nodes) -> None:
    n.set(head_slot=Slot.HEAD)


@fixed_places.rule("und mit der Datei", lambda n: n.unplaced & ~n.is_content)
def a_function_word_has_the_slot_of_its_kind(word: Nodes) -> None:
    kinds = word.kind
    for kind, slot in _SLOT_OF_KIND.items():
        word[kinds == kind].set(slot=slot)


@fixed_places.rule("ihre Datei, keine Datei", lambda n: n.article.exists)
def any_determiner_stands_where_an_article_does(noun: Nodes) -> None:
    noun.article.set(slot=Slot.ARTICLE)


@fixed_places.rule("A, B und C", lambda n: n.is_conjunct)
def conjuncts_keep_their_order(conjunct: Nodes) -> None:
    conjunct.set(slot=Slot.HEAD, rank=conjunct.op)


@fixed_places.rule("hat das Buch gekauft, das du empfiehlst", lambda n: n.is_extraposed)
def an_extraposed_clause_ends_the_phrase_where_it_landed(clause: Nodes) -> None:
    clause.set(slot=Slot.TAIL)
    clause[clause.parent.is_clause].set(slot=Slot.AFTER)


@reading_order.rule("every word gets its place in the sentence")
def slots_are_read_from_left_to_right(n: Nodes) -> None:
    n.forest.order()


def order(work: Work) -> None:
    run(work, fixed_places, numerals.places, edges.placed, *work.language.ordering, sibling_order.rules, reading_order)
