"""Each verb comes to head its clause; its auxiliaries and modals become features and `modal` nodes."""

from collections.abc import Callable, Set
from itertools import pairwise

from models_onnx.treebank.conventions import Context, Conventions
from models_onnx.treebank.trees import Link, Sentence, Word, is_verb
from pipeline.forest.codes import FUTURE_LINK, modal_link

_CLAUSE_LEVEL = ("nsubj", "csubj", "aux", "mark", "expl", "advcl", "parataxis", "discourse", "dislocated", "vocative")


def is_verbal(word: Word) -> bool:
    return word.upos in ("VERB", "AUX") or word.label in ("aux", "cop")


def shape_of(verb: Word) -> str:
    """Fin, Inf, or the participles Past and Pres. Without `VerbForm`, the verb's place in the tree tells."""
    given = verb.tags.get("VerbForm")
    if given == "Part":
        return "Pres" if verb.tags.get("Tense") == "Pres" else "Past"
    if given in ("Ger", "Conv"):
        return "Pres"
    if given in ("Fin", "Inf"):
        return given
    if "Mood" in verb.tags or "Tense" in verb.tags or verb.label in ("aux", "cop", "root") or verb.child("nsubj"):
        return "Fin"
    return shape_of(verb.head) if verb.label == "conj" and verb.head and is_verbal(verb.head) else "Inf"


def set_shape(verb: Word, shape: str) -> None:
    if shape in ("Past", "Pres"):
        verb.tags |= {"VerbForm": "Part", "Tense": shape}
    else:
        verb.tags["VerbForm"] = shape


def top_of(verb: Word) -> Word:
    """The verb of the chain that has the tense, if any has."""
    return verb.chain[-1] if verb.chain else verb


def inside_out(verb: Word, auxiliaries: list[Word], modals: Set[str]) -> list[Word]:
    """The passive auxiliary is innermost and the finite verb outermost; a participle lies under an infinitive."""
    return sorted(
        auxiliaries,
        key=lambda one: (
            shape_of(one) == "Fin",
            "OverModal" in one.tags,
            one.subtype != "pass" and one.label != "cop",
            one.key in modals and "OverModal" not in one.tags,
            shape_of(one) == "Inf" and one.key not in modals,
            abs(one.at - verb.at),
        ),
    )


# Copulas


def belongs_to_clause(kid: Word, predicate: Word, copula: Word, degree_adverbs: Set[str]) -> bool:
    """Whether a dependent of a predicate goes to its copula, as far as languages agree."""
    if kid.label == "conj":
        return bool(kid.child("cop", "nsubj", "aux")) or (is_verbal(kid) and shape_of(kid) in ("Fin", shape_of(copula)))
    if kid.label == "cc":
        return kid.at < copula.at or predicate.label == "conj"
    if kid.label == "advmod":
        return kid.key not in degree_adverbs
    if kid.label in ("ccomp", "xcomp"):
        return predicate.upos not in ("ADJ", "NOUN", "VERB")
    if kid.label in ("obl", "obj", "iobj", "dep"):
        return predicate.upos not in ("ADJ", "VERB")
    return kid.label in _CLAUSE_LEVEL


def promote_copulas(sentence: Sentence, moves: Callable[[Word, Word, Word], bool]) -> None:
    """In a logical form the copula is a verb, and the predicate depends on it."""
    for predicate in sentence.words():
        copula = predicate.child("cop")
        if not copula:
            continue
        moving = [kid for kid in predicate.kids if kid is not copula and moves(kid, predicate, copula)]
        set_shape(copula, shape_of(copula))
        copula.replace(predicate)
        is_infinitive = is_verb(predicate) and shape_of(predicate) == "Inf"
        predicate.attach(copula, "xcomp" if is_infinitive else "pred")
        copula.upos = "VERB"
        for kid in moving:
            kid.attach(copula)


# Chains


def find_chains(context: Context) -> None:
    words = context.sentence.words()
    for word in words:
        if word.upos == "AUX" and word.label != "aux":
            word.upos = "VERB"
        if is_verb(word) or word.label == "aux":
            word.lemma = word.lemma.lower()
    verbs = [word for word in words if is_verb(word) and word.label != "aux"]
    for verb in verbs:
        verb.chain = inside_out(verb, verb.children("aux"), context.conventions.modals)
        for below, above in pairwise([verb, *verb.chain]):
            if shape_of(below) == "Fin" or "VerbForm" not in below.tags:
                set_shape(below, "Inf" if above.lemma in context.conventions.modals else "Past")
    for verb in verbs:
        if conjuncts := list(filter(is_verb, verb.children("conj"))):
            _share_chains([verb, *conjuncts])


def _share_chains(conjuncts: list[Word]) -> None:
    """In "can be opened and saved", a conjunct borrows the verbs that only its neighbour has."""
    for donor, verb in pairwise(reversed(conjuncts)):
        if not verb.chain:
            _borrow(verb, donor)
        elif shape_of(top_of(verb)) != "Fin" and not donor.child("nsubj"):
            verb.chain = verb.chain + [one for one in donor.chain if shape_of(one) == "Fin"]
    for donor, verb in pairwise(conjuncts):
        _borrow(verb, donor)
    # One conjunct has the modal, and the next has the auxiliary under it.
    for verb, donor in reversed(list(pairwise(conjuncts))):
        if shape_of(verb) == shape_of(donor) == "Past" and donor.chain:
            inner = donor.chain[0]
            if shape_of(inner) == "Inf" and all(one.lemma != inner.lemma for one in verb.chain):
                has_own_top = shape_of(top_of(donor)) == "Fin" and top_of(donor).head is donor
                if not has_own_top:
                    verb.chain = [inner, *verb.chain]
                    donor.chain += [one for one in verb.chain if one not in donor.chain]


def _borrow(verb: Word, donor: Word) -> None:
    shape, verbs = shape_of(top_of(verb)), [donor, *donor.chain]
    alike = [at for at, one in enumerate(verbs[:-1]) if shape_of(one) == shape]
    if shape != "Fin" and alike:
        verb.chain = verb.chain + verbs[alike[0] + 1 :]


def read_chains(context: Context) -> None:
    for verb in [word for word in context.sentence.words() if is_verb(word) and word.label != "aux"]:
        _read_chain(verb, context.conventions)


def _read_chain(verb: Word, conventions: Conventions) -> None:
    """`read_auxiliary(verb, target, below, auxiliary)` sets features of the target and returns the link's number.

    The target is the verb or the modal that is nearest under the auxiliary; `below` is the word directly under it.
    """
    target, below, modals = verb, verb, 0
    verb.chain = list(dict.fromkeys(verb.chain))
    for auxiliary in verb.chain:
        is_own = auxiliary.head is verb
        if auxiliary.lemma in conventions.modals:
            modals += 1
            number = modal_link(modals - 1)
            if is_own:
                auxiliary.label, auxiliary.rel, auxiliary.upos = "modal", "modal", "VERB"
                auxiliary.attach(target if target.rel == "modal" and verb.dominates(target) else verb)
            elif target is verb:
                verb.shared.append(("modal", auxiliary, ""))
            target = auxiliary
        else:
            number = conventions.read_auxiliary(verb, target, below, auxiliary)
            if number < FUTURE_LINK:
                number += 2 * modals
            if is_own:
                verb.absorb(auxiliary)
        verb.links.append(Link(auxiliary, number, is_own))
        below = auxiliary
    shape = shape_of(below)
    if shape == "Pres" or (shape == "Past" and not verb.chain):
        verb.feats["VerbForm"] = "Part"
        if shape == "Past":
            verb.feats["Voice"] = "Pass"
    elif not any(link.word.lemma not in conventions.modals for link in verb.links):
        _read_auxiliary_features(verb)


def _read_auxiliary_features(verb: Word) -> None:
    """A tree may have features in the place of auxiliaries."""
    if verb.tags.get("Voice") == "Pass":
        verb.feats["Voice"] = "Pass"
    if verb.has_tag("Aspect", "Perf") or verb.tags.get("Tense") == "Pqp":
        verb.feats["Aspect"] = "Perf"


def set_tense(verb: Word, tense: str, mood: str) -> None:
    """An auxiliary may have set the tense or mood already."""
    if mood:
        verb.feats.setdefault("Mood", mood)
    if mood != "Imp":
        verb.feats.setdefault("Tense", tense)
