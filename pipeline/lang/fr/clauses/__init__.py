"""French clauses, in stage 2: subjects, markers, auxiliaries, negation, clitics and inversion."""
