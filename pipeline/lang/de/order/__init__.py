"""German word order: the first position, the two verb brackets, and what stands between and after."""
