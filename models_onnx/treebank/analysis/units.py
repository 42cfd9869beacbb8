"""What is one word, one name or one expression becomes one node."""

import re

from models_onnx.treebank.trees import Sentence, Word

_NAME_PARTS = ("flat", "compound")


def merge(sentence: Sentence, first: int, last: int) -> Word | None:
    """Make one node of all words between two positions, where the highest of them was."""
    parts = [word for word in sentence.words() if first <= word.at <= last]
    if not parts:
        return None
    head = min(parts, key=Word.depth)
    positions = [first, last, *(at for part in parts for at in part.own)]
    text = sentence.surface(min(positions), max(positions))
    for part in parts:
        if part is not head:
            head.absorb(part)
    # `Sentence.surface` reads the tokens, so the node is a copy.
    node = Word(head.at, text, text, head.upos, head.tags, opens=sentence.tokens[first].opens, own=list(head.own))
    node.replace(head)
    for kid in head.kids[:]:
        kid.attach(node)
    return node


def merge_compounds(sentence: Sentence) -> None:
    """Apple-Store, /etc/hosts, a_b: what is written without a space and is not a clitic."""
    tokens, at = sentence.tokens, 0
    while at < len(tokens) - 1:
        last = at
        while last + 1 < len(tokens) and _joins(tokens, last):
            last += 1
        if last > at and (node := merge(sentence, at, last)):
            final = tokens[last]
            if tokens[last - 1].form == "-":
                node.form = node.lemma = node.form.replace(" - ", "-")
            if final.upos in ("NOUN", "ADJ") and tokens[last - 1].form == "-":  # the last part inflects
                node.lemma = node.form[: -len(final.form)] + final.lemma.rpartition("-")[2]
                node.upos, node.tags = final.upos, final.tags
            elif node.upos != "NUM":
                node.upos = "PROPN"
        at = last + 1


def _joins(tokens: list[Word], at: int) -> bool:
    left, right = tokens[at], tokens[at + 1]
    if "-" in (left.form, right.form):
        return _is_inner_hyphen(tokens, at + 1 if right.form == "-" else at)
    if right.form == ")" and not left.space_after:  # "f(x)"
        return len(left.form) > 1 and left.form.count("(") > left.form.count(")")
    if left.form.replace(".", "").isdigit() and len(left.form) <= 3 and re.fullmatch(r"\d{3}", right.form):
        return left.head is right or right.head is left or left.head is right.head  # "750 000"
    is_clitic = left.form[-1] in "'’" or right.form[0] in "-'’"
    is_clitic |= (left.upos, right.upos) == ("AUX", "PART")  # "does" and "n't"
    return not left.space_after and "PUNCT" not in (left.upos, right.upos) and not is_clitic


def _is_inner_hyphen(tokens: list[Word], at: int) -> bool:
    if not 0 < at < len(tokens) - 1:
        return False
    before, hyphen, after = tokens[at - 1 : at + 2]
    if "PUNCT" in (before.upos, after.upos) or after.upos in ("PRON", "CCONJ"):
        return False
    is_tight = not before.space_after and not hyphen.space_after
    return is_tight or before.label == "compound" or (after.label in _NAME_PARTS and after.subtype != "prt")


def merge_expressions(sentence: Sentence) -> None:
    """A fixed expression, and the parts of a name."""
    for word in sentence.words():
        if not word.head or not word.kids:
            continue
        parts = word.children("fixed", "goeswith")
        is_name = not parts and word.upos in ("PROPN", "X")
        if is_name:
            parts = _parts_of_name(word)
        positions = sorted(at for part in (word, *parts) for at in part.own)
        if not parts or positions != list(range(positions[0], positions[-1] + 1)):
            continue
        final = max(word, *parts, key=lambda part: part.at)
        if node := merge(sentence, positions[0], positions[-1]):
            if is_name:
                node.upos, node.tags = "PROPN", word.tags | {"Last": final.lemma}
            else:
                node.lemma = node.lower
                node.upos = word.tags.get("ExtPos") or ("ADV" if node.label == "advmod" else node.upos)
                node.tags = word.tags | {"Fixed": "Yes"}


def _parts_of_name(name: Word) -> list[Word]:
    """A part brings its particle and article ("Charles de Gaulle"); a foreign attribute is a part ("New York")."""
    parts = [kid for kid in name.children("amod") if _is_foreign(kid)]
    waiting = name.children(*_NAME_PARTS)
    for part in waiting:
        waiting += part.children(*_NAME_PARTS)
        parts += [part, *(kid for kid in part.children("case", "det") if name.at < kid.at < part.at)]
    return parts


def _is_foreign(attribute: Word) -> bool:
    is_name = attribute.upos in ("PROPN", "X") or "Foreign" in attribute.tags
    return is_name and attribute.lemma[0].isupper() and attribute.form == attribute.lemma
