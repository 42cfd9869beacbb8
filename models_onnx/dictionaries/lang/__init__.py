"""For each language, a module with `compile_tables(sources)`."""
