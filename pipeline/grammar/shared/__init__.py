"""The rules that every language shares, by subject. The stages say when each runs."""
