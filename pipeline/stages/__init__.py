"""The eight stages. Each is a function over a whole forest, and none tests for a language."""
