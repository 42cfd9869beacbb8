"""What the oracle answers for English, read off the words and their order."""

from models_onnx.treebank.conventions import Context
from models_onnx.treebank.trees import Role, Word, is_finite, is_verb


def record(word: Word, context: Context) -> None:
    if word.rel == "poss":
        word.gold["possessor"] = "'s" if word.subtype == "poss" else "of"
    elif word.rel == "iobj":
        word.gold["dative"] = word.said_marker or "bare"
    elif is_verb(word) and word.rel != "modal":
        _record_clause(word)
        _record_fields(word)


def _record_clause(verb: Word) -> None:
    gold, said = verb.gold, verb.complementiser
    if is_finite(verb):
        gold["subordinator"] = said
    elif said and (verb.label != "conj" or verb.said(Role.MARKER)):
        gold["complement_form"] = {"none": "bare", "ing": "ing"}.get(said, "to")
    if verb.rel == "relcl":
        pronoun = verb.said(Role.RELATIVE)
        gold["relative_pronoun"] = pronoun.key if pronoun else "none"
    if (particle := verb.said(Role.PARTICLE)) and (thing := verb.child("obj")):
        gold["particle"] = "split" if thing.at < particle.at else "joined"


def _record_fields(verb: Word) -> None:
    """The positions that part the clause into its fields."""
    said = sorted([verb.at, *(link.word.at for link in verb.links if link.is_own)])
    subject = verb.said(Role.EXPLETIVE) or verb.child("nsubj", "csubj")
    opening = min(said[0], subject.at) if subject else said[0]
    second = said[1] if len(said) > 1 else said[0] + 1
    verb.gold |= {"front_at": opening, "top_at": said[0], "second_at": second, "late_at": verb.at}
