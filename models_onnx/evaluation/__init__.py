"""Scores of sentences, decisions and extraposition against a treebank."""
