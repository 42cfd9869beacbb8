"""Sentences as columns: node views, tree operations and strings. All index arithmetic lives here."""
