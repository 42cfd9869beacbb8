"""A verb's auxiliaries and modals become its features and `modal` nodes."""

from itertools import pairwise

from models_onnx.treebank.conventions import Conventions, is_verb
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import FUTURE_LINK


def read_verbs(sentence: Sentence, conventions: Conventions) -> None:
    words = sentence.words()
    for word in words:
        if word.upos == "AUX" and word.label != "aux":
            word.upos = "VERB"
        if is_verb(word) or word.label == "aux":
            word.lemma = word.lemma.lower()
            word.tags["Shape"] = conventions.form_of(word)
    verbs = [word for word in words if is_verb(word) and word.label != "aux"]
    for verb in verbs:
        verb.chain = conventions.order_chain(verb, verb.children("aux"))
        if verb.chain and verb.tags["Shape"] == "Fin":  # "wird erhalten"
            verb.tags["Shape"] = "Inf" if verb.lower == verb.lemma else "Past"
    for verb in verbs:
        _share_chains([verb, *filter(is_verb, verb.children("conj"))])
    for verb in verbs:
        _read_chain(verb, conventions)


def _share_chains(conjuncts: list[Word]) -> None:
    """ "kann geöffnet und gespeichert werden": a conjunct borrows the verbs that only its neighbour says."""
    for order in (conjuncts[::-1], conjuncts):
        for donor, verb in pairwise(order):
            top = [verb, *verb.chain][-1]
            if top.tags["Shape"] == "Fin":
                continue
            if order is not conjuncts and verb.chain:
                # The finite verb of a main clause comes first; only what follows the last conjunct reaches back.
                lent = [one for one in donor.chain if one.at > donor.at and one.tags["Shape"] == "Fin"]
                verb.chain = verb.chain + lent
                continue
            verbs = [donor, *donor.chain]
            alike = [at for at, one in enumerate(verbs[:-1]) if one.tags["Shape"] == top.tags["Shape"]]
            if alike:
                verb.chain = verb.chain + verbs[alike[0] + 1 :]
    # "kann geöffnet und gespeichert werden", where the first has only the modal
    for verb, donor in reversed(list(pairwise(conjuncts))):
        if not (verb.tags["Shape"] == donor.tags["Shape"] == "Past" and donor.chain):
            continue
        closing = donor.chain[0]
        if (
            closing.at > donor.at
            and closing.tags["Shape"] == "Inf"
            and all(one.lemma != closing.lemma for one in verb.chain)
        ):
            verb.chain = [closing, *verb.chain]
            donor.chain += [one for one in verb.chain if one not in donor.chain]


def _read_chain(verb: Word, conventions: Conventions) -> None:
    target, below, modals, said = verb, verb, 0, 0
    verb.chain = list(dict.fromkeys(verb.chain))
    for auxiliary in verb.chain:
        is_own = auxiliary.head is verb
        if auxiliary.lemma in conventions.modals:
            modals += 1
            link = 1 + 2 * modals
            if is_own:
                auxiliary.label, auxiliary.rel, auxiliary.upos = "modal", "modal", "VERB"
                auxiliary.attach(target if target.rel == "modal" and verb.dominates(target) else verb)
            elif target is verb:
                verb.shared.append(("modal", auxiliary, ""))
            target = auxiliary
        else:
            link = conventions.read_auxiliary(verb, target, below, auxiliary)
            link += 2 * modals * (link < FUTURE_LINK)
            if is_own:
                verb.absorb(auxiliary)
        said |= is_own << min(link, 15)
        below = auxiliary
    verb.gold["links"] = said
    if below.tags["Shape"] in ("Past", "Pres") and not (below.tags["Shape"] == "Past" and verb.chain):
        verb.feats["VerbForm"] = "Part"
        if below.tags["Shape"] == "Past":
            verb.feats["Voice"] = "Pass"


def top_of(verb: Word) -> Word:
    return verb.chain[-1] if verb.chain else verb


def set_tense(verb: Word, tense: str, mood: str) -> None:
    """An auxiliary may have set the tense or mood already."""
    if mood:
        verb.feats.setdefault("Mood", mood)
    if mood != "Imp":
        verb.feats.setdefault("Tense", tense)
