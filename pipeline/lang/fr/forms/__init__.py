"""Which form each French word takes, in stages 6 and 8. `morphology` spells those of content words."""
