"""English noun phrases, in stages 2 and 4: pronouns, possessors, quantifiers, articles and relatives."""
