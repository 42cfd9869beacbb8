"""German noun phrases, in stages 2 and 3: determiners, prepositions, case and partitives."""
