"""A lemma tree gets one standard order, so that the order it came in means nothing where it should not.

Conjuncts, the parts of a name or expression, appositions, parataxis and punctuation keep their order. Every other
dependent stands next to its head, inside that head's punctuation: function words, question phrases and attributes
before it, the rest after. A language's `guess` may overrule that with the tag `Side`, "Before" or "After".
"""

from itertools import pairwise
from typing import Any

from models_onnx.treebank.analysis.punctuation import DASHES, QUOTES, STOP
from models_onnx.treebank.conventions import Conventions
from models_onnx.treebank.trees import Sentence, Word

_PARTS = ("flat", "fixed", "compound", "goeswith")
_ORDERED = (*_PARTS, "conj", "list", "parataxis", "appos", "punct")
# Left to right. "opening" is a phrase that a colon or dash closes, "asking" one with a question word or relative.
_BEFORE = ("opening", "cc", "mark", "asking", "case", "det", "nummod", "amod", "Before")
_CLAUSAL = ("acl", "advcl", "ccomp", "xcomp", "csubj")
_CLOSING_QUOTES = ("''", "”", "’")

Phrase = list[Word]  # a word and all below it, in order


def arrange(sentence: Sentence, conventions: Conventions, morphology: Any) -> None:
    for word in sentence.words():
        if not conventions.has_open_compounds:
            _hang_on_whole(word)
        _keep_abbreviation(word, sentence.root)
    _gather_quotes(sentence)
    for word in sentence.words():
        if word.head:
            conventions.guess(word, word.head, morphology)
    phrases: dict[Word, Phrase] = {}
    for word in reversed(sentence.words()):
        phrases[word] = _arrange_phrase(word, phrases, conventions)
    sentence.tokens[:] = phrases[sentence.root]
    for at, word in enumerate(sentence.tokens):
        word.at, word.own = at, [at]
        word.space_after, word.opens, word.contracted, word.contraction = True, False, False, ""
    for word in sentence.tokens:
        word.kids.sort(key=lambda kid: kid.at)
        if word.form == word.lemma and (_is_part(word) or any(map(_is_part, word.kids))):
            word.form = conventions.spell(word, morphology)
    for word, following in pairwise(sentence.tokens):
        word.contraction = conventions.contractions.get((word.form, following.form), "")


def _hang_on_whole(word: Word) -> None:
    """What hangs on the first part of a compound, and is no part itself, belongs to the compound."""
    part = word.head
    if not part or not part.head or part.label != "compound" or not _is_part(part):
        return
    is_cut = any(kid.lemma == "-" for conjunct in part.children("conj") for kid in conjunct.kids)
    if part.at < part.head.at and word.label in ("appos", "conj", "nmod", "acl") and not is_cut:
        shift = max(part.head.at + 1 - word.at, 0)
        for one in word.walk():
            one.at += shift
        word.attach(part.head)


def _keep_abbreviation(stop: Word, root: Word) -> None:
    """Where the root has the sentence's stop, another one after a short word is part of that word."""
    word = stop.head
    if stop.lemma != "." or stop.kids or not word or word is root or stop.at < word.at:
        return
    is_short = word.lemma.isalnum() and len(word.lemma) <= (2 if word.lemma.isdigit() else 3)
    if is_short and any(STOP.fullmatch(kid.lemma) for kid in root.kids):
        word.form, word.lemma = word.form + ".", word.lemma + "."
        word.absorb(stop)


def _gather_quotes(sentence: Sentence) -> None:
    """Two quotation marks on different words belong to the speech that holds one of them, or else to one phrase."""
    marks = [word for word in sentence.words() if word.lemma in QUOTES and word.upos == "PUNCT" and not word.kids]
    single = [mark for mark in marks if sum(other.head is mark.head for other in marks) % 2]
    if len(single) != 2:
        return
    opening, closing = sorted(single, key=lambda mark: (mark.lemma in _CLOSING_QUOTES, mark.at))
    quoted = opening.head
    while quoted and not quoted.dominates(closing):
        quoted = quoted.head
    if not quoted or quoted is sentence.top:
        return
    speech = [kid for kid in quoted.children("ccomp") if kid.dominates(opening) or kid.dominates(closing)]
    if len(speech) == 1:
        quoted = speech[0]
    elif opening.head and opening.head.head and quoted not in (opening.head, closing.head):
        quoted = opening.head.head if opening.head.label in ("det", "case", "amod") else opening.head
    for mark, edge in ((opening, -1), (closing, 2 * len(sentence.tokens))):
        if mark.head is not quoted:
            mark.at = edge
            mark.attach(quoted)


def _is_ordered(word: Word) -> bool:
    return word.label in _ORDERED and word.subtype != "prt" and "Side" not in word.tags


def _is_part(word: Word) -> bool:
    return word.label in _PARTS and word.subtype != "prt"


def _arrange_phrase(head: Word, phrases: dict[Word, Phrase], conventions: Conventions) -> Phrase:
    ordered = sorted([head, *filter(_is_ordered, head.kids)], key=lambda word: word.at)
    first, last = _core(ordered, head, phrases)
    places = {kid: _place(kid, phrases[kid], conventions) for kid in head.kids if not _is_ordered(kid)}
    free = sorted(places, key=lambda kid: _rank(kid, places[kid], phrases[kid], conventions))
    before = [kid for kid in free if places[kid] in _BEFORE]
    after = [kid for kid in free if places[kid] not in _BEFORE]
    closing = ordered[last + 1 :]
    if after and (gap := _empty_gap(closing)):
        closing.insert(gap, after.pop())
    conjuncts = [item for item in closing if item.label == "conj"]
    if shared := [kid for kid in after if _is_shared(kid, head, conjuncts)]:
        end = max(at for at, item in enumerate(closing, 1) if item.label == "conj")
        after, closing = [kid for kid in after if kid not in shared], [*closing[:end], *shared, *closing[end:]]
    core = ordered[first : last + 1]
    if (cut := _end_of_cut_part(core, head, phrases)) and (conjunction := head.child("cc")):
        before.remove(conjunction)
        core.insert(cut, conjunction)
    items = [*ordered[:first], *before, *core, *after, *closing]
    return [word for item in items for word in ([head] if item is head else phrases[item])]


def _is_shared(dependent: Word, first: Word, conjuncts: list[Word]) -> bool:
    """In "reads and shows the file" and "safety and efficacy of the drug", the later conjuncts have nothing."""
    is_bare = all(kid.label in ("cc", "punct", "det", "case", "mark", "aux") for one in conjuncts for kid in one.kids)
    are_alike = bool(conjuncts) and all(one.upos == first.upos for one in conjuncts)
    return is_bare and are_alike and dependent.label in (("obj",) if first.upos == "VERB" else ("nmod", "acl"))


def _core(ordered: list[Word], head: Word, phrases: dict[Word, Phrase]) -> tuple[int, int]:
    """The first and last of the items that make one name or compound with the head."""
    first = last = ordered.index(head)
    for at in reversed(range(first)):
        if _is_part(ordered[at]):
            first = at
        elif ordered[at].lemma != "-":
            break
    for at in range(last + 1, len(ordered)):
        item = ordered[at]
        # Of two conjuncts, the first may lack its last part.
        is_cut = item.label == "conj" and (ordered[at - 1].lemma.endswith("-") or phrases[item][0].lemma == "-")
        if _is_part(item) or is_cut:
            last = at
        elif item.lemma != "-":
            break
    return first, last


def _end_of_cut_part(core: list[Word], head: Word, phrases: dict[Word, Phrase]) -> int:
    """Where the conjunction of "pre- and postwar" stands, if the first half is a part of the second; else 0."""
    at = core.index(head)
    is_cut = at > 0 and phrases[core[at - 1]][-1].lemma.endswith("-") and head.label not in ("conj", "root")
    return at if is_cut else 0


def _empty_gap(closing: list[Word]) -> int:
    """Where the head's own marks announce or enclose a dependent that is not among them; else 0."""
    for at, (mark, following) in enumerate(pairwise(closing), 1):
        if (mark.lemma, following.lemma) == ("(", ")") or (mark.lemma in QUOTES and following.lemma in QUOTES):
            return at
        if mark.lemma == ":" and following.upos == "PUNCT" and STOP.fullmatch(following.lemma):
            return at
    return 0


def _place(word: Word, phrase: Phrase, conventions: Conventions) -> str:
    if phrase[-1].lemma in (":", *DASHES) and phrase[0].upos != "PUNCT" and len(phrase) > 1:
        return "opening"
    if word.label not in ("cc", "mark", "case") and _asks(word, conventions):
        return "asking"
    return word.tags.get("Side", word.label)


def _asks(word: Word, conventions: Conventions) -> bool:
    """Whether the phrase holds a question word or relative pronoun that no clause of its own accounts for."""
    inside = [word]
    in_relative_clause = word.head is not None and word.head.subtype == "relcl"
    for one in inside:
        if one.label in _CLAUSAL and (one.label != "xcomp" or one.child("nsubj")):
            continue
        may_relate = in_relative_clause or "PronType" not in one.tags or one.has_tag("PronType", "Rel")
        if one.key in conventions.question_words or (may_relate and conventions.is_relative_pronoun(one)):
            return True
        inside += one.children("det", "nmod", "advmod", "obl", "obj", "iobj", "xcomp")
    return False


def _rank(word: Word, place: str, phrase: Phrase, conventions: Conventions) -> tuple[Any, ...]:
    """A phrase with a mark at its edge goes outside the others, so that the mark says nothing of them."""
    return (
        _BEFORE.index(place) if place in _BEFORE else len(_BEFORE),
        conventions.marker_rank(word) if word.label in ("cc", "mark", "case") else 0,
        bool(STOP.fullmatch(phrase[-1].lemma)),
        phrase[-1].lemma in DASHES or phrase[0].lemma in (":", ";", *DASHES),
        word.label in _CLAUSAL,
        word.lemma[0].isupper(),  # an attribute with a capital may be part of a name
        len(phrase),
        [(one.label, one.subtype, one.lemma, one.upos, sorted(one.tags.items())) for one in phrase],
    )
