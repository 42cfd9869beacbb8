"""French word order: the clitic cluster, the verbs, and what stands around them."""
