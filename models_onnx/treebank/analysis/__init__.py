"""Analysis proper, as far as languages share it.

It reads no word form but those of names, fixed expressions and punctuation. It asks for positions to learn the order of
conjuncts, appositions, parataxis and the parts of a name, and what punctuation encloses; `lemma_trees` gives a tree
without an order one that keeps just these.
"""
