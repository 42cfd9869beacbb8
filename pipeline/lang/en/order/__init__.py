"""English word order: the verbs, what opens a clause, and what stands around a head."""
