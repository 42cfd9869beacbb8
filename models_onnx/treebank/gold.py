"""How each node was really said: what the oracle answers from."""

import pyarrow as pa

from models_onnx.treebank.analysis.punctuation import Punctuation
from models_onnx.treebank.trees import Role, Word, is_verb

# Token positions; null where there is no such word.
POSITIONS = (
    "at",  # the node's own word
    "lead_at",  # its preposition or subordinator
    "det_at",
    "neg_at",
    "refl_at",
    "expl_at",
    "wh_at",
    "mention_at",
    "correlate_at",
    # A dependent's side is the first of these landmarks that it precedes (det_at is the one for "early").
    "outer_at",
    "front_at",
    "top_at",
    "second_at",
    "late_at",
)
NUMBERS = (
    *POSITIONS,
    "opening",  # 8 × its first position + the mark before that
    "closing",  # 8 × its last position + the mark after that
    "links",  # a bit for each verb of the chain that this conjunct says itself
    "site",  # for an extraposed clause, the node where it lands
)
# `answers` maps a decision to its answer.
GOLD = pa.struct([*((name, pa.int32()) for name in NUMBERS), ("answers", pa.map_(pa.string(), pa.string()))])
_POSITION_OF = {
    Role.MARKER: "lead_at",
    Role.ARTICLE: "det_at",
    Role.NEGATION: "neg_at",
    Role.REFLEXIVE: "refl_at",
    Role.EXPLETIVE: "expl_at",
    Role.RELATIVE: "wh_at",
    Role.MENTION: "mention_at",
    Role.CORRELATE: "correlate_at",
}


def landing_site(clause: Word, owners: dict[int, Word]) -> Word | None:
    """A clause is extraposed when words from outside its head's phrase stand between the two.

    It lands at the lowest ancestor under which it crosses no other phrase.
    """
    if clause.head is None:
        return None
    site = head = clause.head
    first = min((at for word in clause.walk() for at in word.own if at in owners), default=clause.at)
    for at in range(head.at + 1, first):
        while at in owners and site.head and not site.dominates(owners[at]):
            site = site.head
    return None if site is head else site


def describe(word: Word, punctuation: Punctuation, site: int | None) -> dict[str, object]:
    """From the function words that the node took in, and what its language has recorded in `Word.gold`."""
    numbers: dict[str, object] = {
        _POSITION_OF[role]: said.at for role, said in word.function_words.items() if role in _POSITION_OF
    }
    numbers |= {name: value for name, value in word.gold.items() if name in NUMBERS}
    if is_verb(word) and word.rel != "modal":
        numbers["links"] = sum({1 << min(link.number, 15) for link in word.links if link.is_own})
    numbers |= {"at": word.at, "site": site}
    numbers.setdefault("top_at", word.at)
    numbers.setdefault("outer_at", numbers.get("lead_at"))
    if word.own:
        first, last = min(word.own), max(word.own)
        numbers |= {
            "opening": 8 * first + punctuation.beside(first, -1),
            "closing": 8 * last + punctuation.beside(last, 1),
        }
    answers = [(name, value) for name, value in word.gold.items() if isinstance(value, str)]
    return numbers | {"answers": answers}
