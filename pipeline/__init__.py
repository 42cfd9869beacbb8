"""The realizer: logical forms, the forest, the eight stages and the languages."""
