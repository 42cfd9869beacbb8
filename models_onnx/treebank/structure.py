"""What punctuation and conjunctions say of structure: coordinations, asides, parataxis and quotations."""

from models_onnx.treebank.conventions import NOMINAL, Conventions, is_finite, is_verb
from models_onnx.treebank.tokens import Punctuation, depth
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Mark

_MARKERS = {Mark.COLON: ":", Mark.SEMICOLON: ";", Mark.DASH: "-"}
_LOOSE = ("appos", "aside", "parataxis", "dep")


def free_conjuncts(sentence: Sentence, punctuation: Punctuation) -> None:
    """What follows a colon, or stands in brackets, is no conjunct."""
    for word in sentence.words():
        if word.label == "conj" and word.head:
            first, last = word.span()
            in_brackets = any(word.head.at < a < first and last < b for a, b in punctuation.brackets)
            set_off = punctuation.beside(first, -1) in _MARKERS and not word.child("cc")
            if in_brackets or set_off or word.at < word.head.at:
                word.label = "parataxis" if is_verb(word) or set_off else "appos"
            elif word.child("case") and not word.child("cc") and not punctuation.beside(first, -1):
                is_last = word is word.head.children("conj")[-1] or not word.head.child("case")
                word.label = "nmod" if is_last and not is_verb(word) else "conj"  # "vom 2. Juli bis 13. August"


def lift_clauses(sentence: Sentence) -> None:
    """ "hat gelernt, zu lesen, und schreibt": a finite conjunct goes with the nearest finite verb."""
    for word in sentence.words():
        if word.label == "conj" and is_finite(word) and word.head and not is_finite(word.head):
            above: Word | None = word.head
            while above and not is_finite(above):
                above = above.head
            if above and above.head and above.at < word.at and "lead_at" not in word.gold:
                word.attach(above.head if above.label == "conj" and is_finite(above.head) else above)


def untangle(sentence: Sentence) -> None:
    """A phrase cut off from its head by another one belongs higher up; mostly the parser attached it wrongly."""
    words = sentence.words()
    for word in reversed(words):
        if word.label not in ("nmod", "obl", "advmod", "advcl", "appos", "dep", "parataxis") or word.lower == "dont":
            continue
        while (head := word.head) and head.head and head.head.head:
            low, high = sorted((word.at, head.at))
            if high - low < 2 or all(head.dominates(other) for other in words if low < other.at < high):
                break
            if any("Rel" in part.tags.get("PronType", "") for part in (word, *word.kids)) and word.at < head.at:
                break
            word.attach(head.head, "obl" if word.label == "nmod" and is_verb(head.head) else word.label)


def build_coordinations(sentence: Sentence, conventions: Conventions) -> None:
    for first in reversed(sentence.words()):
        if conjuncts := first.children("conj"):
            _coordinate(first, conjuncts, conventions)
    for word in sentence.words():
        if not word.rel and word.head is not sentence.top:
            word.rel = "mod"


def _conjunction(conjunct: Word) -> str:
    words = [kid for kid in conjunct.children("cc") if kid.at < conjunct.at]
    if conjunct.label == "conj" and conjunct.rel == "" and conjunct.kids and conjunct.kids[0].rel == "op1":
        return _conjunction(conjunct.kids[0])
    for word in words:
        conjunct.absorb(word)
    return " ".join(word.lemma if "Fixed" in word.tags else word.lower for word in words)


def _coordinate(first: Word, conjuncts: list[Word], conventions: Conventions) -> None:
    """ "A, B und C oder D" is (A, B und C) oder D."""
    trailing = [kid for kid in first.kids if kid.label != "conj" and kid.rel != "modal" and kid.at > conjuncts[-1].at]
    for kid in first.kids[:]:  # "lit et affiche le fichier et s'arrête"
        earlier = [one for one in conjuncts[:-1] if one.at < kid.at < conjuncts[-1].at and is_verb(one)]
        if earlier and is_verb(first) and kid.label != "conj" and kid.rel in ("obj", "obl", "purpose"):
            kid.attach(earlier[-1])
    opener = first.child("cc")
    unmarked = [one for one in conjuncts if not one.said_marker and one.upos in ("ADV", "ADJ", "VERB")]
    own_markers = bool(unmarked) and first.rel == "obl"
    whole, members = first, [first]
    for conjunct in conjuncts:
        if conjunct.said_marker != first.said_marker or own_markers:
            conjunct.marker = conjunct.said_marker
        members.append(conjunct)
        lemma = _conjunction(_leftmost(conjunct))
        if not lemma and conjunct is not conjuncts[-1]:
            continue
        if opener and opener.head and (pair := conventions.paired_conjunctions.get((opener.lower, lemma))):
            if conjunct is not conjuncts[-1] and lemma == opener.lower:  # "ni A ni B ni C"
                continue
            lemma = pair
            first.absorb(opener)
        whole = Word(first.at, "", lemma or ",", "CCONJ", gold={"top_at": first.at})
        whole.replace(members[0])
        members[0].marker = ""
        if own_markers and members[0] is first:
            first.marker, whole.marker = whole.marker, ""
        for number, member in enumerate(members, 1):
            member.attach(whole, "op")
            member.rel = f"op{number}"
        members = [whole]
    whole.said_marker = first.said_marker
    for kid in trailing:
        if is_verb(first) and kid.rel in ("obj", "pred") and is_verb(conjuncts[-1]):  # "lit et affiche le fichier"
            kid.attach(conjuncts[-1])
        elif not (is_verb(first) and kid.rel == "subj"):
            kid.attach(whole)
            # The relative clause is now about the whole coordination.
            for inner in kid.walk() if kid.rel == "relcl" else ():
                inner.shared = [(rel, whole if node is first else node, marker) for rel, node, marker in inner.shared]
    if first.rel.startswith("op") and whole.rel in ("subj", "obj"):
        _redirect(whole, first)


def _redirect(whole: Word, first: Word) -> None:
    """Verbs that shared the first conjunct as their subject share all of them."""
    for word in whole.head.walk() if whole.head else ():
        if not whole.dominates(word):
            word.shared = [(rel, whole if node is first else node, marker) for rel, node, marker in word.shared]


def _leftmost(word: Word) -> Word:
    return (
        _leftmost(next(kid for kid in word.kids if kid.rel == "op1"))
        if word.upos == "CCONJ" and not word.form
        else word
    )


def _inside(sentence: Sentence, first: int, last: int) -> list[Word]:
    """The highest nodes between two positions."""
    return [
        word for word in sentence.words() if first < word.at < last and word.head and not first < word.head.at < last
    ]


def _set_aside(word: Word, rel: str, marker: str) -> None:
    """A phrase keeps its preposition, as the only item of a list: "(en anglais)"."""
    if (word.said_marker and word.rel not in _LOOSE) or word.marker.isalpha():
        item, word = word, Word(word.at, "", ",", "CCONJ", gold={"top_at": word.at})
        word.replace(item)
        item.attach(word)
        item.rel, item.marker = "op1", item.said_marker
    word.rel, word.marker = rel, marker


def _can_be_set_aside(word: Word) -> bool:
    return not word.rel.startswith("op") and word.rel not in ("modal", "relcl", "subj", "purpose", "comp")


def mark_brackets(sentence: Sentence, punctuation: Punctuation) -> None:
    for first, last in punctuation.brackets:
        tops = [word for word in _inside(sentence, first, last) if word.head is not sentence.top]
        if not tops or not all(map(_can_be_set_aside, tops)):
            continue
        aside, *others = sorted(
            tops, key=lambda word: (any(top.dominates(word.head) for top in tops), word.rel == "mod", word.at)
        )
        for other in others:
            other.attach(aside)
            if not other.marker and other.rel != "mod":
                other.rel = "aside" if punctuation.beside(other.span()[0], -1) else "appos"
        for kid in aside.kids[:]:
            if kid.at > last and not kid.rel.startswith("op") and kid.rel != "relcl":
                kid.attach(aside.head)
        _set_aside(aside, "aside", "(")


def mark_parataxis(sentence: Sentence, punctuation: Punctuation) -> None:
    """Of two parts set side by side, the earlier is the head: their order is part of the meaning."""
    for word in sentence.words():
        head = word.head
        if not head or head is sentence.top or word.marker == "(" or ("Quoted" in word.feats and word.rel == "obj"):
            continue
        first, last = word.span()
        before, after = punctuation.beside(first, -1), punctuation.beside(last, 1)
        stands_free = (
            is_finite(_leftmost(word)) and "lead_at" not in _leftmost(word).gold and word.rel in ("comp", "advcl")
        )
        if not (_can_be_set_aside(word) or stands_free):
            continue
        if (
            word.at > head.at
            and before in _MARKERS
            and (word.rel not in ("obj", "pred") or before != Mark.DASH or _is_second(word))
        ):
            _set_aside(word, "aside" if before == Mark.DASH else "parataxis", _MARKERS[before])
        elif word.at < head.at and before == after == Mark.DASH:
            _set_aside(word, "aside", "-")
        elif word.at < head.at and (after in _MARKERS or word.rel == "parataxis"):
            if first == head.span()[0] and head.head is sentence.top:
                word.replace(head)
                head.attach(word)
                head.rel, head.marker = "parataxis", _MARKERS.get(after, "")
            elif word.rel == "parataxis":
                word.rel = "aside"
        elif _is_afterthought(word, head) and before == Mark.COMMA:
            word.rel = "parataxis"  # "Es wird gelöscht, Näheres unten."
        elif word.rel == "parataxis" and not before and not is_verb(_leftmost(word)):
            word.rel = "appos" if head.upos in NOMINAL else "dep"
        elif word.rel == "parataxis" and head.span()[1] > last and before == after == Mark.COMMA:
            word.rel = "aside"  # "Er kommt, so heißt es, morgen."


def _is_afterthought(word: Word, head: Word) -> bool:
    is_bare = word.rel in ("obl", "dep") and not word.marker and word.upos in ("NOUN", "PROPN")
    return is_bare and is_finite(head) and word.at > head.at and word.span()[1] == head.span()[1]


def keep_root_marker(sentence: Sentence) -> None:
    """ "Au programme": a root has no edge to carry its preposition."""
    if sentence.root.said_marker:
        _set_aside(sentence.root, "", "")


def _is_second(word: Word) -> bool:
    return word.head is not None and any(kid.rel == word.rel and kid.at < word.at for kid in word.head.kids)


def mark_quotations(sentence: Sentence, punctuation: Punctuation) -> None:
    for first, last in punctuation.quotes:
        tops = _inside(sentence, first, last)
        if not tops:
            continue
        quoted = min(tops, key=depth)
        while (
            quoted.upos == "CCONJ"
            and not quoted.form
            and any(kid.at > last for kid in quoted.kids if kid.rel[:2] == "op")
        ):
            quoted = next(kid for kid in quoted.kids if kid.rel == "op1")
        outside = [kid for kid in quoted.kids if not first < kid.at < last and kid.rel != "modal"]
        if is_finite(_leftmost(quoted)):
            _make_speech(quoted, outside)
            if force := {"?": "Int", "!": "Excl"}.get(sentence.tokens[last - 1].form):
                quoted.feats["Force"] = force
        elif quoted.head and quoted.head is not sentence.top and not quoted.rel.startswith("op"):
            for kid in outside:
                if kid.at > last and (
                    kid.rel in ("obl", "goal", "aside", "parataxis") or quoted.rel == "appos" != kid.rel != "relcl"
                ):
                    kid.attach(quoted.head)
        # A quotation that is no whole phrase has no place in a logical form, and must not grow into one.
        beyond = [word for word in quoted.walk() if word.own and not first < word.at < last]
        if len(beyond) <= 1 or all(word.at < first and not is_verb(quoted) for word in beyond):
            quoted.feats["Quoted"] = "Yes"


def _make_speech(quoted: Word, outside: list[Word]) -> None:
    """Direct speech is the object of the verb of saying, whichever of the two the treebank made the head."""
    saying = next((kid for kid in outside if is_finite(kid) and kid.label in ("parataxis", "ccomp")), None)
    if saying:
        saying.replace(quoted)
        quoted.attach(saying)
    if saying or (
        quoted.label in ("ccomp", "parataxis") and is_verb(quoted.head) and "lead_at" not in _leftmost(quoted).gold
    ):
        quoted.rel, quoted.marker = "obj", ""
