"""English analysis proper. It reads lemmas, features and relations, so it serves lemma trees too."""
