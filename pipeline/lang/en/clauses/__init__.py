"""English clauses, in stage 2: subjects, complements, auxiliaries, questions and objects."""
