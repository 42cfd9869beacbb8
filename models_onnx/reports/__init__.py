"""Reports for people: the failure analysis of a bundle, and the explanation of one sentence."""
