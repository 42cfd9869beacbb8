"""What the oracle answers for German, read off the words and their order."""

from models_onnx.treebank.analysis.verbs import shape_of, top_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.trees import NOMINAL, Role, Word, is_finite, is_verb
from pipeline.forest.codes import FUTURE_LINK, PERFECT_LINK
from pipeline.lang.de import words
from pipeline.lang.de.morphology import determiner_stem

_CASE_NAMES = {"Nom": "nominative", "Acc": "accusative", "Dat": "dative", "Gen": "genitive"}


def record(word: Word, context: Context) -> None:
    if not is_verb(word):
        _record_phrase(word)
    elif word.rel != "modal":
        _record_clause(word)
        _record_fields(word)


def _record_phrase(word: Word) -> None:
    gold, marker, article = word.gold, word.said(Role.MARKER), word.said(Role.ARTICLE)
    if marker and marker.at > word.at:
        gold["lead_at"] = word.span()[0]
    if word.feats.get("Definite") == "Def":
        gold["determiner_form"] = "full" if article and not article.contracted else "fused"
    if word.rel == "poss" or word.subtype == "agent":
        gold["preposition"] = word.said_marker or "none"
    if word.upos == "ADJ":
        is_bare = word.lower == word.key and not word.lower.endswith("e") and determiner_stem(word.lower) is None
        gold["label"] = "ADVP" if is_bare else "AP"
    if case := _CASE_NAMES.get(word.tags.get("Case", "")):
        beside_noun = word.label == "appos" or word.said_marker in words.COMPARING
        agrees = beside_noun and case != "nominative" and word.head is not None and word.head.upos in NOMINAL
        gold["case"] = "agreeing" if agrees else case


def _record_clause(verb: Word) -> None:
    gold, links = verb.gold, {link.number: link.word for link in verb.links}
    gold["expletive"] = "es" if verb.said(Role.EXPLETIVE) else "none"
    if verb.complementiser:
        gold["infinitive_marker" if shape_of(top_of(verb)) == "Inf" else "subordinator"] = verb.complementiser
    if PERFECT_LINK in links:
        gold["auxiliary"] = links[PERFECT_LINK].lemma
    if verb.feats.get("Mood") == "Cnd":
        gold["conditional"] = "würde" if FUTURE_LINK in links else "synthetic"
    if pronoun := verb.said(Role.RELATIVE):
        is_adverb = pronoun.key == "wo" or pronoun.key in vocabulary.WO_ADVERBS
        gold["relative_pronoun"] = "adverb" if is_adverb else "pronoun"
        if not is_adverb:
            gold["relative_form"] = pronoun.key if pronoun.key in ("was", "welcher") else "der"


def _record_fields(verb: Word) -> None:
    """The place of the finite verb, and the positions that part the clause into its fields."""
    top = top_of(verb)
    inner = [kid for kid in verb.kids if kid.rel != "modal" and kid.label not in ("conj", "cc")]
    before = [kid for kid in inner if kid.at < top.at]
    continues_final = verb.label == "conj" and verb.head and verb.head.gold.get("verb_position") == "final"
    is_introduced = verb.said(Role.MARKER) or verb.said(Role.RELATIVE) or continues_final
    closes = verb.at <= top.at and all(kid.at < top.at or kid.said_marker or is_verb(kid) for kid in inner)
    if not is_finite(verb) or (closes and (is_introduced or verb.feats.get("Force") == "Int" or len(before) > 2)):
        verb.gold |= {"top_at": -1, "second_at": verb.at}
        position = "final"
    else:
        light = [kid.at for kid in inner if not is_verb(kid) and kid.rel not in ("parataxis", "aside")]
        prefix = verb.said(Role.PARTICLE)
        closing = prefix.at if prefix else max([verb.at, *light]) + 1
        second = verb.at if top is not verb else closing
        verb.gold |= {"outer_at": top.at, "front_at": top.at, "top_at": top.at, "second_at": second}
        es = verb.said(Role.EXPLETIVE)
        is_opened = before or (es and es.at < top.at)
        position = "second" if is_opened or (verb.rel != "advcl" and verb.feats.get("Force") != "Int") else "first"
    if is_finite(verb):
        verb.gold["verb_position"] = position
