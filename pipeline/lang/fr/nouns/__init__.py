"""French noun phrases, in stages 2 and 3: prepositions, relative pronouns, determiners and partitives."""
