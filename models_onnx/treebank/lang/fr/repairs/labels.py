"""Heads and labels that the order of French words rules out."""

from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.fr import vocabulary
from models_onnx.treebank.lang.fr.repairs.lemmas import full_form
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import Role, Word, is_finite, is_verb
from pipeline.lang.fr import words


@repair(When.TREE)
def quantity_before_de(word: Word, head: Word, context: Context) -> None:
    """In "plus de 200" and "combien de fois", the three words belong together."""
    if word.lower not in vocabulary.BOUNDS and word.lower != "combien":
        return
    nodes = {at: node for node in context.sentence.words() for at in node.own}
    de, counted = nodes.get(word.at + 1), nodes.get(word.at + 2)
    if not de or not counted or de is word or full_form(de) != "de":
        return
    if word.lower == "combien":
        if counted.head is head and de.head is counted:
            counted.attach(word, "nmod")
    elif counted.upos == "NUM" and not word.dominates(counted) and not de.dominates(counted):
        word.absorb(de)
        word.attach(counted, "advmod")
        word.lemma, word.upos, word.tags = f"{word.lower} de", "ADV", {"Fixed": "Yes"}


@repair(When.WORDS)
def before_the_copula(word: Word, predicate: Word, context: Context) -> None:
    """What precedes the copula belongs to the clause, and so does an adverb that is not next to the predicate."""
    copula = predicate.child("cop")
    if not copula or word is copula or word.label in ("det", "aux") or predicate.at < copula.at:
        return
    if is_verb(predicate) and copula.lemma == "être" and predicate.tags.get("VerbForm") == "Part":
        return  # a passive
    if word.at < copula.at:
        word.attach(copula, "mark" if word.label == "case" else None)
    elif word.label == "advmod" and predicate.at - word.at > 2 and not is_verb(predicate):
        word.attach(copula)


@repair(When.WORDS)
def predeterminer(word: Word, noun: Word, context: Context) -> None:
    """Before the article, the "seul" of "seul le texte" quantifies."""
    is_seul = word.lemma == "seul" and word.label in ("amod", "advmod")
    if is_seul and any(word.at < article.at for article in noun.children("det")):
        word.label, word.upos = "quant", "ADJ"


@repair(When.AGREEMENT)
def inverted_pronoun(word: Word, verb: Word, context: Context) -> None:
    """The "-vous" of "reportez-vous" is reflexive; the "-il" of "Paul vient-il" repeats the subject."""
    if word.upos != "PRON" or not is_verb(verb) or word.at < min(one.at for one in (verb, *verb.chain)):
        return
    if word.lower == "-vous" and verb.lower.endswith("ez") and context.sentence.tokens[-1].form != "?":
        word.label, word.subtype = "expl", "pv"
    elif full_form(word) in vocabulary.SUBJECT_CLITICS and word.label in ("nsubj", "expl", "dep") and not word.kids:
        word.subtype = "echo"


@repair(When.WORDS)
def restricting_que(que: Word, verb: Word, context: Context) -> None:
    """The "que" of "ne lit que le titre" belongs to the phrase that follows it."""
    if full_form(que) != "que" or que.label != "advmod" or not is_verb(verb) or que.at < verb.at:
        return
    phrases = [kid for one in (verb, *verb.children("xcomp")) for kid in one.kids if kid.at > que.at]
    following = next((kid for kid in phrases if kid.span()[0] == que.at + 1 and kid.label != "conj"), None)
    if following and (verb.lemma in words.MODALS or verb.label == "xcomp"):
        que.attach(following)


@repair(When.CLAUSES)
def finite_conjunct(word: Word, head: Word, context: Context) -> None:
    """In "permet de lire et affiche", a finite conjunct goes with the nearest finite verb."""
    if word.label != "conj" or not is_finite(word) or is_finite(head) or word.said(Role.MARKER):
        return
    above: Word | None = head
    while above and not is_finite(above):
        above = above.head
    if above and above.head and above.at < word.at:
        word.attach(above.head if above.label == "conj" and is_finite(above.head) else above)
