"""German treebanks and lexicons."""

from models_onnx.treebank.conventions import Conventions
from models_onnx.treebank.lang.de import answers, vocabulary
from models_onnx.treebank.lang.de.analysis import clauses, edges, guesses, normal_form, phrases
from models_onnx.treebank.lang.de.lexicon import LEXICON_CREDIT, compile_lexicon, observe
from models_onnx.treebank.lang.de.repairs import agreement, heads, labels, lemmas
from models_onnx.treebank.repairs import forms, names, repairs_in, tree
from pipeline.lang.de import paradigms, words

__all__ = ["CONVENTIONS", "LEXICON_CREDIT", "compile_lexicon", "observe"]

CONVENTIONS = Conventions(
    normalize=normal_form.normalize,
    head_clauses=clauses.head_clauses,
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
    repairs=repairs_in(names, labels, heads, lemmas, forms, agreement, tree),
    record_answers=answers.record,
    tenses=(("Pres", ""), ("Past", ""), ("Pres", "Cnd"), ("Pres", "Sub"), ("Pres", "Imp")),
    modals=words.MODALS,
    raising_verbs=vocabulary.RAISING_VERBS,
    object_control=vocabulary.OBJECT_CONTROL,
    question_words=vocabulary.QUESTION_WORDS,
    paired_conjunctions={pair: lemma for lemma, pair in paradigms.PAIRED_CONJUNCTIONS.lines().items()},
    clause_pronouns=frozenset({"was"}),
    has_impersonal_passive=True,
)
