"""What an English corpus adds to the dictionaries: the words that they lack, and which particles leave their verbs."""

from collections.abc import Iterator

from models_onnx.treebank.counts import Evidence, Fact, usual
from models_onnx.treebank.trees import Sentence
from pipeline.grammar.word_tables import Cells, store
from pipeline.lang.en.morphology import EnglishMorphology

LEXICON_CREDIT = "counted in the data above. The dictionaries are part of Amalgam, whose NOTICE.md credits them."

_LEAST = 3  # times that a new word must be seen


def observe(sentence: Sentence) -> Iterator[Fact]:
    for word in sentence.tokens:
        if word.upos in ("NOUN", "VERB") and word.lemma.isalpha() and "Typo" not in word.tags:
            yield word.upos, word.key, "seen"
        elif (
            word.subtype == "prt"
            and (verb := word.head)
            and any(verb.at < thing.at < word.at for thing in verb.children("obj"))
        ):
            yield "split", f"{verb.key} {word.key}", "yes"


def compile_lexicon(evidence: Evidence) -> dict[str, dict[str, Cells]]:
    lexicon = EnglishMorphology(store({}), {}).lexicon

    def unlisted(topic: str, table: str) -> dict[str, Cells]:
        seen = evidence[topic]
        return {lemma: {} for lemma in seen if lemma not in lexicon.dictionary(table) and usual(seen[lemma], _LEAST)}

    separable: dict[str, Cells] = {verb: {"separable": "yes"} for verb in evidence["split"]}
    return {"nouns": unlisted("NOUN", "nouns"), "verbs": unlisted("VERB", "verbs") | separable}
