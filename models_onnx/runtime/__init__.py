"""Bundles and their ONNX sessions: all that realizing needs of this package."""
