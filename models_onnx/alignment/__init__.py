"""Learning without a parser: a form's reference sentence is aligned with its nodes, as a treebank's words would be."""
