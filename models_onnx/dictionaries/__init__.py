"""`make lexicons`: a maintainer's step that compiles open dictionaries into `pipeline/lang/xx/data/`."""
