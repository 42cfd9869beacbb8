"""Stage 1: other natural ways to write a French form. Roles are not known yet, so these rules go by `rel`."""

from pipeline.lang.fr.readings import clauses, clefts, nouns, pronouns, verbs

ALL = (verbs.rules, clauses.rules, clefts.rules, nouns.rules, pronouns.rules)
