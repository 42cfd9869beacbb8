"""German clauses, in stage 2: subjects, what introduces a clause, where its verb goes, auxiliaries and es."""
