"""English treebanks and lexicons."""

from models_onnx.treebank.conventions import Conventions
from models_onnx.treebank.lang.en import answers, repairs, vocabulary
from models_onnx.treebank.lang.en.analysis import clauses, edges, guesses, normal_form, phrases
from models_onnx.treebank.lang.en.lexicon import LEXICON_CREDIT, compile_lexicon, observe
from models_onnx.treebank.repairs import names, repairs_in, tree
from pipeline.lang.en import paradigms, words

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
    contractions={},
    repairs=(names.abbreviation, names.quoted_label, *repairs_in(repairs, tree)),
    record_answers=answers.record,
    tenses=(("Pres", ""), ("Past", "")),
    modals=vocabulary.MODALS,
    raising_verbs=words.RAISING_VERBS,
    object_control=vocabulary.OBJECT_CONTROL,
    has_open_compounds=True,
    question_words=vocabulary.QUESTION_WORDS,
    paired_conjunctions={pair: lemma for lemma, pair in paradigms.PAIRED_CONJUNCTIONS.lines().items()},
)
