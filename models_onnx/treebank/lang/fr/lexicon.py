"""What a French corpus adds to the dictionaries: the words that they lack, and the usual one of two genders."""

from collections.abc import Iterator

from models_onnx.treebank.counts import Evidence, Fact, usual
from models_onnx.treebank.trees import Sentence
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.grammar.word_tables import Cells, store
from pipeline.lang.fr.morphology import FrenchMorphology
from pipeline.lang.fr.morphology.adjectives import irregular_forms
from pipeline.lang.fr.morphology.endings import regular_plural

LEXICON_CREDIT = "counted in the data above. The dictionaries are part of Amalgam, whose NOTICE.md credits them."

_AGREEING = {"feminine": "Fem Sing", "plural": "Masc Plur", "feminine_plural": "Fem Plur"}  # column -> topic
_GENDER_SHOWN = dict.fromkeys(("le", "un", "ce", "cet"), "m") | dict.fromkeys(("la", "une", "cette", "sa"), "f")


def observe(sentence: Sentence) -> Iterator[Fact]:
    for before, word in zip([None, *sentence.tokens], sentence.tokens):
        lemma, tags = word.lemma.lower(), word.tags
        if word.upos == "NOUN":
            yield "noun", lemma, tags.get("Gender", "")[:1].lower()
            if (article := word.child("det")) and article.lower in _GENDER_SHOWN and word.lower == lemma:
                yield "gender", lemma, _GENDER_SHOWN[article.lower]
            if article and article.lower in ("les", "des", "ces", "ses"):
                yield "plural", lemma, word.lower
        elif word.upos == "ADJ":
            yield "adjective", lemma, ""
            if word.head and word.label == "amod" and word.head.upos == "NOUN":
                yield f"{word.head.tags.get('Gender')} {word.head.tags.get('Number')}", lemma, word.lower
        elif word.upos in ("VERB", "AUX"):
            yield "verb", lemma, ""
        elif word.upos == "PROPN" and before and before.contracted and before.lower in ("le", "les"):
            yield "place", f"{before.lower.capitalize()} {word.form}", ""
        if before and word.form[0] in "hHyY" and before.lower in ("l'", "d'", "le", "la", "de"):
            yield "onset", word.form.partition("-")[0], "yes" if before.lower.endswith("'") else "no"


def _nouns(evidence: Evidence, lexicon: LayeredLexicon) -> dict[str, Cells]:
    nouns: dict[str, Cells] = {}
    for lemma, tagged in evidence["noun"].items():
        shown = usual(evidence["gender"].get(lemma))
        if listed := lexicon.dictionary("nouns").cells(lemma):
            if shown in listed["gender"].split("|")[1:]:  # "le tour", "la tour"
                nouns[lemma] = {"gender": shown}
        elif (gender := shown or usual(tagged, 3)) in ("m", "f"):
            plural = usual(evidence["plural"].get(lemma))
            nouns[lemma] = {"gender": gender, "plural": "" if plural == regular_plural(lemma) else plural}
    return nouns


def _adjective(lemma: str, evidence: Evidence) -> Cells:
    return irregular_forms(lemma, {column: usual(evidence[topic].get(lemma), 2) for column, topic in _AGREEING.items()})


def compile_lexicon(evidence: Evidence) -> dict[str, dict[str, Cells]]:
    lexicon = FrenchMorphology(store({}), {}).lexicon

    def unlisted(topic: str, table: str) -> list[str]:
        return [lemma for lemma in evidence[topic] if lemma not in lexicon.dictionary(table)]

    onsets = {word: usual(evidence["onset"][word]) for word in evidence["onset"] if not word.islower()}
    return {
        "nouns": _nouns(evidence, lexicon),
        "adjectives": {lemma: _adjective(lemma, evidence) for lemma in unlisted("adjective", "adjectives")},
        "verbs": {lemma: {} for lemma in unlisted("verb", "verbs")},
        "onsets": {word: {"elides": elides} for word, elides in onsets.items() if elides},
        "names": {name: {"word_class": "place"} for name in evidence["place"]},
    }
