"""What languages are written in: rules, decisions, features, the lexicon, and the grammar that all share."""
