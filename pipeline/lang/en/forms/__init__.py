"""Which form each English word takes, in stage 8. `morphology` spells those of content words."""
