"""What punctuation says of structure: brackets, parataxis and quotations."""

from models_onnx.treebank.analysis.coordination import leftmost
from models_onnx.treebank.analysis.punctuation import SEPARATORS
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.trees import NOMINAL, Role, Sentence, Word, is_finite, is_verb
from pipeline.forest.codes import Mark

_LOOSE = ("appos", "aside", "parataxis", "dep")


def _inside(sentence: Sentence, first: int, last: int) -> list[Word]:
    """The highest nodes between two positions."""
    return [
        word for word in sentence.words() if first < word.at < last and word.head and not first < word.head.at < last
    ]


def _set_aside(word: Word, rel: str, marker: str) -> None:
    """A phrase keeps its preposition, as the only item of a list: "(in English)"."""
    if (word.said_marker and word.rel not in _LOOSE) or word.marker.isalpha():
        item, word = word, Word(word.at, "", ",", "CCONJ")
        word.replace(item)
        item.attach(word)
        item.rel, item.marker = "op1", item.said_marker
    word.rel, word.marker = rel, marker


def _can_be_set_aside(word: Word) -> bool:
    return not word.rel.startswith("op") and word.rel not in ("modal", "relcl", "subj", "purpose", "comp")


def mark_brackets(context: Context) -> None:
    sentence, punctuation = context.sentence, context.punctuation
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


def mark_parataxis(context: Context) -> None:
    """Of two parts set side by side, the earlier is the head: their order is part of the meaning."""
    sentence, punctuation = context.sentence, context.punctuation
    for word in sentence.words():
        head = word.head
        if not head or head is sentence.top or word.marker == "(" or ("Quoted" in word.feats and word.rel == "obj"):
            continue
        first, last = word.span()
        before, after = punctuation.beside(first, -1), punctuation.beside(last, 1)
        stands_free = (
            is_finite(leftmost(word)) and not leftmost(word).said(Role.MARKER) and word.rel in ("comp", "advcl")
        )
        if not (_can_be_set_aside(word) or stands_free):
            continue
        if (
            word.at > head.at
            and before in SEPARATORS
            and (word.rel not in ("obj", "pred") or before != Mark.DASH or _is_second(word))
        ):
            _set_aside(word, "aside" if before == Mark.DASH else "parataxis", SEPARATORS[before])
        elif word.at < head.at and before == after == Mark.DASH:
            _set_aside(word, "aside", "-")
        elif word.at < head.at and (after in SEPARATORS or word.rel == "parataxis"):
            if first == head.span()[0] and head.head is sentence.top:
                word.replace(head)
                head.attach(word)
                head.rel, head.marker = "parataxis", SEPARATORS.get(after, "")
            elif word.rel == "parataxis":
                word.rel = "aside"
        elif _is_afterthought(word, head) and before == Mark.COMMA:
            word.rel = "parataxis"  # "It is deleted, details below."
        elif word.rel == "parataxis" and not before and not is_verb(leftmost(word)):
            word.rel = "appos" if head.upos in NOMINAL else "dep"
        elif word.rel == "parataxis" and head.span()[1] > last and before == after == Mark.COMMA:
            word.rel = "aside"  # "He comes, they say, tomorrow."


def _is_afterthought(word: Word, head: Word) -> bool:
    is_bare = word.rel in ("obl", "dep") and not word.marker and word.upos in ("NOUN", "PROPN")
    return is_bare and is_finite(head) and word.at > head.at and word.span()[1] == head.span()[1]


def keep_root_marker(sentence: Sentence) -> None:
    """A root has no edge to carry its preposition: "On the agenda"."""
    if sentence.root.said_marker:
        _set_aside(sentence.root, "", "")


def _is_second(word: Word) -> bool:
    return word.head is not None and any(kid.rel == word.rel and kid.at < word.at for kid in word.head.kids)


def mark_quotations(context: Context) -> None:
    sentence, punctuation = context.sentence, context.punctuation
    for first, last in punctuation.quotes:
        tops = _inside(sentence, first, last)
        if not tops:
            continue
        quoted = min(tops, key=Word.depth)
        while (
            quoted.upos == "CCONJ"
            and not quoted.form
            and any(kid.at > last for kid in quoted.kids if kid.rel[:2] == "op")
        ):
            quoted = next(kid for kid in quoted.kids if kid.rel == "op1")
        outside = [kid for kid in quoted.kids if not first < kid.at < last and kid.rel != "modal"]
        if quoted.rel == "comp" and quoted.feats.get("Force") == "Int" and sentence.tokens[last - 1].form != "?":
            continue  # quoted, an embedded question would become a direct one
        if is_finite(leftmost(quoted)):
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
        quoted.label in ("ccomp", "parataxis") and is_verb(quoted.head) and not leftmost(quoted).said(Role.MARKER)
    ):
        quoted.rel, quoted.marker = "obj", ""
