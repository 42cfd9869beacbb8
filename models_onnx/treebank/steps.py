"""One tree's way to its logical form."""

import re
from typing import Any

from models_onnx.treebank.analysis import asides, coordination, lemma_trees, references, relations, units, verbs
from models_onnx.treebank.analysis.punctuation import Punctuation, remove_punctuation
from models_onnx.treebank.conventions import Context, Conventions, When
from models_onnx.treebank.gold import describe, landing_site
from models_onnx.treebank.repairs import run_repairs
from models_onnx.treebank.trees import Sentence, Skipped, Word, is_finite, is_verb
from pipeline.forest.codes import FEATURES, PARTS_OF_SPEECH

# Features of the logical form that UD lacks, or has on other words. A tree may give them directly.
_GIVEN = {"Force": None, "Quoted": None, "Topic": None, "Polarity": ("VERB", "NOUN", "ADJ"), "Reflex": ("VERB",)}


def logical_form(sentence: Sentence, conventions: Conventions, morphology: Any) -> dict[str, Any]:
    """`root`, `nodes` and `edges`."""
    _analyze(sentence, conventions, morphology)
    return _write(sentence, _numbered(sentence))


def linked_form(sentence: Sentence, conventions: Conventions, morphology: Any) -> dict[str, Any]:
    """The same with `id`, `tokens` and `gold`, which link each node to the words that said it."""
    context = _analyze(sentence, conventions, morphology)
    index = _numbered(sentence)
    owners = {at: word for word in index for at in word.own}
    gold = []
    for word in index:
        site = landing_site(word, owners) if word.rel in ("relcl", "comp") else None
        gold.append(describe(word, context.punctuation, index.get(site) if site else None))
    tokens = [f"{token.form} " if token.space_after else token.form for token in sentence.tokens]
    return _write(sentence, index) | {"id": sentence.id, "tokens": tokens, "gold": gold}


def _analyze(sentence: Sentence, conventions: Conventions, morphology: Any) -> Context:
    try:
        return _run_steps(sentence, conventions, morphology)
    except (LookupError, ValueError, StopIteration, RecursionError) as error:  # one odd tree costs that tree alone
        raise Skipped("the analyser failed on it", repr(error)[:200]) from error


def _run_steps(sentence: Sentence, conventions: Conventions, morphology: Any) -> Context:
    if not sentence.is_written:
        lemma_trees.arrange(sentence, conventions, morphology)
    context = Context(sentence, conventions, morphology, Punctuation(sentence))
    if force := sentence.root.tags.get("Force"):
        context.punctuation.force = force if force in FEATURES["Force"][1] else context.punctuation.force

    units.merge_compounds(sentence)
    run_repairs(When.TOKENS, context)
    remove_punctuation(sentence)
    units.merge_expressions(sentence)
    run_repairs(When.TREE, context)
    conventions.normalize(context)
    run_repairs(When.WORDS, context)

    conventions.head_clauses(context)
    coordination.free_conjuncts(context)
    verbs.find_chains(context)
    run_repairs(When.AGREEMENT, context)
    verbs.read_chains(context)
    for word in sentence.words():
        if word.head and word.rel != "modal":  # it may have been absorbed by now
            (conventions.read_clause if is_verb(word) else conventions.read_phrase)(word, context)
            _copy_given_features(word)
    run_repairs(When.CLAUSES, context)

    references.find_relative_clauses(context)
    references.find_questions(context)
    relations.relate(context)
    if sentence.is_written:
        for word in sentence.words():
            conventions.record_answers(word, context)
    references.bind_relative_pronouns(context)
    references.share_subjects(context)

    coordination.build_coordinations(context)
    asides.mark_quotations(context)
    asides.mark_brackets(context)
    asides.keep_root_marker(sentence)
    asides.mark_parataxis(context)
    _end_sentence(sentence.root, context.punctuation)
    return context


def _copy_given_features(word: Word) -> None:
    for name, parts_of_speech in _GIVEN.items():
        if word.tags.get(name) in FEATURES[name][1] and word.upos in (parts_of_speech or (word.upos,)):
            word.feats[name] = word.tags[name]


def _end_sentence(root: Word, punctuation: Punctuation) -> None:
    """In a tree with no punctuation at all, a finite clause is a statement."""
    force = punctuation.force
    if force == "Title" and not punctuation.is_given and is_finite(coordination.leftmost(root)):
        return
    if force and not any(kid.feats.get("Force") == force for kid in root.kids):
        root.feats["Force"] = force


def _numbered(sentence: Sentence) -> dict[Word, int]:
    """The order of nodes must not give away that of the words."""
    words = sorted(sentence.words(), key=lambda word: (word.lemma, word.rel, sorted(word.feats.items())))
    return {word: at for at, word in enumerate(words)}


def _part_of_speech(word: Word) -> str:
    if word.upos in ("PROPN", "X"):
        return "X" if re.search(r"[/\\_{}<>=@$%*]|\w\.\w\w|^[.-]", word.lemma) else "PROPN"
    return word.upos if word.upos in PARTS_OF_SPEECH else "ADV"


def _write(sentence: Sentence, index: dict[Word, int]) -> dict[str, Any]:
    nodes, edges = [], []
    for word in index:
        feats = "|".join(f"{name}={value}" for name, value in sorted(word.feats.items()))
        nodes.append({"lemma": word.lemma, "pos": _part_of_speech(word), "feats": feats})
        links = [(kid.rel, kid, kid.marker) for kid in word.kids] + word.shared
        edges += [
            {"head": index[word], "rel": rel, "dep": index[node], "marker": marker or None}
            for rel, node, marker in sorted(links, key=lambda link: index.get(link[1], -1))
            if node in index and node is not word
        ]
    return {"root": index[sentence.root], "nodes": nodes, "edges": edges}
