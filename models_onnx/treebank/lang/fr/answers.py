"""What the oracle answers for French, read off the words and their order."""

from models_onnx.treebank.analysis.verbs import shape_of, top_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.fr.repairs.lemmas import full_form
from models_onnx.treebank.lang.fr.vocabulary import SUBJECT_CLITICS
from models_onnx.treebank.trees import Role, Word, is_finite, is_verb
from pipeline.forest.codes import PASSIVE_LINK, PERFECT_LINK, Gender, Number
from pipeline.lang.fr import words

_DETERMINERS = {"Def": "le", "Dem": "ce", "Part": "du", "Ind": "un"}


def record(word: Word, context: Context) -> None:
    if not is_verb(word):
        _record_phrase(word, context)
    elif word.rel != "modal":
        _record_chain(word)
        _record_clause(word)
        _record_fields(word)


def _record_phrase(word: Word, context: Context) -> None:
    gold, article = word.gold, word.said(Role.ARTICLE)
    gold["head_switch"] = "yes" if any(kid.subtype == "partitive" for kid in word.kids) else "no"
    if article and "Definite" in word.feats:
        is_plain_de = full_form(article) == "de" and word.feats["Definite"] == "Ind" and article.lemma != "des"
        gold["determiner_form"] = "de" if is_plain_de else "des"
        gold["determiner"] = "de" if is_plain_de else _DETERMINERS[word.feats["Definite"]]
    if negation := word.said(Role.NEGATION):
        gold["negation"] = negation.key
    if word.rel == "subj" and word.said_marker:
        gold["preposition"] = word.said_marker
    if word.lemma == "pro" and word.rel in ("obj", "iobj") and word.label != "nsubj" and not word.said_marker:
        gold["clitic"] = "yes"
    if word.upos == "ADJ":
        could_agree = context.morphology.adjective(word.lemma, Gender.FEM, Number.PLUR) != word.lemma
        on_plural = word.head is not None and word.head.tags.get("Number") == "Plur"
        stays = word.lower == word.key and word.lower[-1] not in "sx" and could_agree and on_plural
        gold["label"] = "ADVP" if stays else "AP"


def _record_chain(verb: Word) -> None:
    verb.gold["auxiliary"] = "none"
    for link in verb.links:
        if link.number == PASSIVE_LINK:
            verb.gold["auxiliary"] = "être"
        elif link.number == PERFECT_LINK:
            verb.gold["auxiliary"] = "both" if "Voice" in verb.feats else link.word.lemma
        elif link.word.lemma not in words.MODALS:
            verb.gold["auxiliary"] = "modal"


def _record_clause(verb: Word) -> None:
    gold = verb.gold
    if shape_of(top_of(verb)) == "Inf":
        if verb.label != "conj" or verb.said(Role.MARKER):
            gold["infinitive_marker"] = "none" if verb.marker else verb.complementiser or "none"
    elif verb.complementiser:
        gold["subordinator"] = verb.complementiser
    if negation := verb.said(Role.NEGATION):
        gold["negation"] = "ne pas" if negation.key == "pas" else negation.key
        completing = [kid.at for kid in verb.kids if kid.lemma in words.NEGATIVE_ADVERBS]
        gold["neg_at"] = negation.at if negation.key == "pas" else max(completing, default=verb.at)
    if pronoun := verb.said(Role.RELATIVE):
        is_adverb = pronoun.key in ("dont", "où") and not pronoun.said_marker
        gold["relative_pronoun"] = pronoun.key if is_adverb else "plain"
        gold["relative_form"] = pronoun.key if pronoun.key in ("qui", "quoi", "lequel") else ""
    if is_finite(verb):
        expletive = verb.said(Role.EXPLETIVE)
        gold["expletive"] = full_form(expletive) if expletive else "none"
        gold["inversion"] = _inversion(verb)


def _inversion(verb: Word) -> str:
    subjects = [*verb.children("nsubj"), *filter(None, (verb.said(Role.ECHO), verb.said(Role.EXPLETIVE)))]
    if clitics := [word for word in subjects if full_form(word) in SUBJECT_CLITICS and not word.kids]:
        return "pronoun" if any(clitic.at > top_of(verb).at for clitic in clitics) else "none"
    return "noun" if subjects and subjects[0].at > verb.at else "none"


def _record_fields(verb: Word) -> None:
    """The positions that part the clause into its fields."""
    said = sorted([verb.at, *(link.word.at for link in verb.links if link.is_own)])
    subjects = [kid for kid in verb.children("nsubj", "csubj") if kid is not verb.said(Role.RELATIVE)]
    opening = min([said[0], *(word.at for word in (*subjects[:1], verb.said(Role.EXPLETIVE)) if word)])
    second = said[1] if len(said) > 1 else verb.gold.get("neg_at", said[0]) + 1
    verb.gold |= {"front_at": opening, "top_at": said[0], "second_at": second, "late_at": verb.at}
