"""Measurements behind the figures in docs/. Each module is a `make` target and takes the folder of corpora."""
