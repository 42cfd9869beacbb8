"""Stage 7: the marks before and after each phrase. Stage 8 writes them."""

import numpy as np

from pipeline.forest.codes import Kind, Label, Mark, Mask, Pos, Rel, Slot
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Table, Work


def is_bracketed(f: Forest) -> Mask:
    return (f.rel == Rel.ASIDE) & f.marker_in(["("]) & (f.end > f.start)


def is_speech(f: Forest) -> Mask:
    """A quoted main clause, or several."""
    return f.quoted & (f.label[f.first_conjunct] == Label.MAINCL)


def punctuate(work: Work) -> None:
    f = work.forest
    phrase = f.is_phrase & (f.parent > 0) & (f.end > f.start) & ~is_bracketed(f)
    leads = f.slot < f.head_slot[f.parent]
    always, never = work.language.commas(f)
    conjunction = f.child(f.kind == Kind.CONJUNCTION)
    is_conjunct = f.rel == Rel.OP
    dashed = (f.rel == Rel.ASIDE) & f.marker_in(["-"])
    set_beside = f.rel == Rel.PARATAXIS
    speech = is_speech(f) & (f.role == Rel.OBJ) & ~is_conjunct

    # Marks that the logical form or the grammar gives.
    for text, mark in ((":", Mark.COLON), (";", Mark.SEMICOLON), ("-", Mark.DASH), ("", Mark.COMMA)):
        marked = phrase & set_beside & f.marker_in([text])
        f.mark_before[marked & ~leads] = f.mark_after[marked & leads] = mark
    enclosed = phrase & ~is_conjunct & (always & ~set_beside | (f.rel == Rel.ASIDE) | set_beside & (f.marker == 0))
    f.mark_before[enclosed & ~(leads & (f.kind[f.previous] == Kind.CONJUNCTION))] = Mark.COMMA
    f.mark_after[enclosed] = Mark.COMMA
    opens_sentence = (f.slot[f.previous] == Slot.OUTER) & (f.pos[f.previous] == Pos.CCONJ)
    f.mark_before[enclosed & opens_sentence] = Mark.NONE
    headless = f.select(
        enclosed & (f.wh > 0) & f.silent[f.wh] & (f.at[f.parent] + 1 == f.start)
    )  # "Ich weiß, was du willst": the head is the pronoun
    f.mark_before[headless], f.mark_before[f.parent[headless]] = Mark.NONE, Mark.COMMA
    f.set(phrase & dashed, mark_before=Mark.DASH, mark_after=Mark.NONE)
    f.mark_before[phrase & speech & ~leads] = Mark.COLON  # Er sagte: „Ich komme.“
    f.mark_after[phrase & speech & leads] = Mark.COMMA
    f.mark_before[phrase & (f.op > 1) & is_conjunct & ((conjunction == 0) | always)] = Mark.COMMA

    words, root = np.append(f.in_order(), 0), f.roots()[f.sentence]
    others = {"first": words[f.start], "second": words[np.minimum(f.start + 1, f.end - 1)], "last": words[f.end - 1]}
    given = {"words_before": f.start - f.start[root], "words_after": f.end[root] - f.end}
    free = phrase & ~never & ~enclosed & ~set_beside & ~speech

    # The gap after a phrase that leads its own is that phrase's to punctuate.
    closed = np.zeros(len(words), bool)
    closed[f.end[f.mark_after > 0]] = True
    owned = (leads & (f.role != Rel.SUBJ) & ~is_conjunct & f.is_phrase)[f.previous] & (f.previous != f.parent)
    asked = free & (f.previous > 0) & ~owned & ~closed[f.start] & ~(leads & f.nominal[f.parent])
    asked &= ~is_conjunct | (f.kind[f.previous] != Kind.CONJUNCTION)
    opened = work.decide("punctuation_before", asked, [(True, "none|comma")], others, given)["comma"]
    f.mark_before[opened] = Mark.COMMA
    # "Un animateur, ou présentateur, est": one comma alone would part the subject from its verb.
    alias = (f.role == Rel.SUBJ) & f.nominal & (f.op == 2) & (f.conjuncts[f.parent] == 2) & leads[f.parent]
    f.mark_after[opened[alias[opened]]] = Mark.COMMA

    closed[f.start[f.mark_before > 0]] = True
    could_close = leads & (f.role != Rel.SUBJ) & (f.slot != Slot.WH) | (f.mark_before > 0)
    asked = (free & could_close & ~is_conjunct | phrase & dashed) & (f.end < f.end[root]) & ~closed[f.end]
    table: Table = [(dashed & (f.is_clause[f.parent] | f.finite), "dash"), (dashed, "none|dash"), (True, "none|comma")]
    after = work.decide("punctuation_after", asked, table, others, given)
    f.mark_after[after["comma"]] = Mark.COMMA
    f.mark_after[after["dash"]] = Mark.DASH
