"""From Universal Dependencies trees to logical forms that stay linked to their words."""
