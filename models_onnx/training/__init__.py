"""From treebanks to a bundle. Only this package imports scikit-learn and skl2onnx."""
