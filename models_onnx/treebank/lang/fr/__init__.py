"""French treebanks and lexicons."""

from models_onnx.treebank.conventions import Conventions
from models_onnx.treebank.lang.fr import answers, vocabulary
from models_onnx.treebank.lang.fr.analysis import clauses, edges, guesses, normal_form, phrases
from models_onnx.treebank.lang.fr.lexicon import LEXICON_CREDIT, compile_lexicon, observe
from models_onnx.treebank.lang.fr.repairs import agreement, labels, lemmas
from models_onnx.treebank.repairs import forms, names, repairs_in, tree
from pipeline.lang.fr import paradigms, words

__all__ = ["CONVENTIONS", "LEXICON_CREDIT", "compile_lexicon", "observe"]

CONVENTIONS = Conventions(
    normalize=normal_form.normalize,
    head_clauses=normal_form.head_clauses,
    read_auxiliary=clauses.read_auxiliary,
    read_clause=clauses.read_clause,
    read_phrase=phrases.read_phrase,
    is_relative_pronoun=edges.is_relative_pronoun,
    relate=edges.relate,
    read_relative=edges.read_relative,
    guess=guesses.guess,
    spell=guesses.spell,
    marker_rank=guesses.marker_rank,
    contractions=paradigms.CONTRACTIONS.cells(),
    repairs=repairs_in(names, labels, lemmas, forms, agreement, tree),
    record_answers=answers.record,
    tenses=(
        *((tense, "") for tense in ("Pres", "Imp", "Past", "Fut")),
        ("Pres", "Cnd"),
        ("Pres", "Sub"),
        ("Imp", "Sub"),
        ("Pres", "Imp"),
    ),
    modals=words.MODALS,
    raising_verbs=words.RAISING_VERBS,
    object_control=vocabulary.OBJECT_CONTROL,
    question_words=vocabulary.QUESTION_WORDS,
    paired_conjunctions={pair: lemma for lemma, pair in paradigms.PAIRED_CONJUNCTIONS.lines().items()},
)
