"""From Universal Dependencies trees to logical forms.

`reading` makes trees of CoNLL-U, and `analyzer` takes each through three jobs, which `lang/xx` repeats for a language:

- `analysis` is analysis proper. It works from lemmas, features and relations, so it serves lemma trees too.
- `repairs` mends a parser's errors by word forms and order, where a sentence has them.
- `gold` (in a language, `answers`) records how each node was really said, for the oracle.

`evidence`, `counts` and `lang/xx/lexicon` count what a corpus shows of each word.
"""
