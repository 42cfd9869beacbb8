"""Stage 3: from the logical form's shape to the syntax's: heads are switched and coordinations built."""

import numpy as np

from pipeline.forest.codes import FUTURE_LINK, PASSIVE_LINK, Form, Kind, Nodes, Rel
from pipeline.forest.forest import Forest
from pipeline.forest.runs import closes_run, opens_run, place_in_run
from pipeline.grammar.language import Work


def convert(work: Work) -> None:
    work.language.switch_heads(work)
    _chain_verbs(work.forest)
    _share_objects(work)
    _build_coordinations(work)


def promote_quantifiers(f: Forest, nouns: Nodes) -> Nodes:
    """ "beaucoup d'erreurs": the quantifier takes the noun's place, and the noun becomes its complement."""
    heads = f.quantifier[nouns]
    f.reattach(heads, f.parent[nouns])
    f.copy(heads, nouns, "rel", "role", "governor", "op", "marker", "case", "preposition", "topic", "words", "clauses")
    f.reattach(nouns, heads)
    marked = nouns[f.preposition[nouns] > 0]
    f.reattach(f.preposition[marked], f.parent[marked])
    f.set(nouns, rel=Rel.POSS, role=Rel.POSS, op=0, marker=0, preposition=0, quantifier=0, topic=False)
    f.set(heads, nominal=True)
    return heads


def _chain_verbs(f: Forest) -> None:
    """The outermost verb takes over tense and mood, and each verb gives the next its form.

    "kann gelesen worden sein": kann is finite, sein an infinitive, worden and gelesen are participles.
    """
    verbs = f.select(f.is_clause | (f.link > 0))
    clause = np.where(f.link[verbs] > 0, f.parent[verbs], verbs)
    inner_first = np.lexsort((f.link[verbs], clause))
    verbs, clause = verbs[inner_first], clause[inner_first]
    outer_link = f.link[np.roll(verbs, -1)]
    is_perfect_or_passive = (outer_link == PASSIVE_LINK) | (outer_link % 2 == 0)
    under_auxiliary = is_perfect_or_passive & (outer_link < FUTURE_LINK)
    f.form[verbs] = np.where(under_auxiliary, Form.PAST_PARTICIPLE, Form.INFINITIVE)

    is_top = closes_run(clause)
    top, main = verbs[is_top], clause[is_top]
    f.top_verb[main] = top
    f.chain[main] = place_in_run(clause)[is_top]
    participle = np.where(f.passive[main] & (top == main), Form.PAST_PARTICIPLE, Form.PRESENT_PARTICIPLE)
    f.form[top] = np.select([f.finite[main], f.participle[main]], [Form.FINITE, participle], Form.INFINITIVE)
    f.copy(verbs, clause, "person", "number", "gender", "polite")
    f.copy(top, main, "tense", "mood")


def _share_objects(work: Work) -> None:
    """ "lit et affiche le fichier": next to each other, two verbs say their common object once."""
    f = work.forest
    noun, later = f.referent, f.parent
    earlier = f.parent[noun]
    adjacent = (f.op[earlier] > 0) & (f.op[later] == f.op[earlier] + 1) & (f.parent[earlier] == f.parent[later])
    others = f.count_children(f.is_phrase & (f.role != Rel.SUBJ)) - 1
    shared = (f.kind == Kind.PRONOUN) & (f.rel == Rel.OBJ) & (f.rel[noun] == Rel.OBJ) & (f.role == Rel.OBJ)
    shared &= adjacent & (others[earlier] == 0) & (others[later] == 0) & (f.case == f.case[noun])
    shared &= (f.kind[f.subject[later]] == Kind.GAP) & ~f.is_personal[noun] & ~f.negated[earlier] & ~f.negated[later]
    mentions = f.select(shared & (f.role[noun] == Rel.OBJ))
    mentions = mentions[np.unique(noun[mentions], return_index=True)[1]]
    f.set(mentions, kind=Kind.GAP, silent=True, clitic=False)
    mentions = mentions[work.language.inflects_first(f)[later[mentions]]]
    f.reattach(noun[mentions], later[mentions])


def _build_coordinations(work: Work) -> None:
    """ "A, B und C"; "weder A noch B": the conjunction is said at the conjuncts, and their common head is silent."""
    f = work.forest
    conjuncts = f.select((f.rel == Rel.OP) & ~f.silent)
    conjuncts = conjuncts[np.lexsort((f.op[conjuncts], f.parent[conjuncts]))]
    whole = f.parent[conjuncts]
    first, last = opens_run(whole), closes_run(whole)
    pairs = work.language.paired_conjunctions
    paired, listed = f.lemma_in(pairs)[whole], f.lemma_in([","])[whole]
    opening, closing = f.lemma[whole], f.lemma[whole]
    opening[paired] = f.strings.rewrite(lambda lemma: pairs[lemma][0], opening[paired])
    closing[paired] = f.strings.rewrite(lambda lemma: pairs[lemma][1], closing[paired])
    at_each = f.lemma_in(work.language.repeated_conjunctions)[whole]
    said = ~listed & (last | paired & first | at_each & ~first)
    lemma = np.where(first, opening, closing)
    f.insert(conjuncts[said], Kind.CONJUNCTION, lemma[said], source=f.source[whole[said]])
    f.delete(whole)
