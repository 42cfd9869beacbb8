"""Stage 1: facts about words, and the other ways in which a German logical form may say the same."""
