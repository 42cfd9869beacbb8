"""From treebanks to a bundle. Only `trainer` and `fitting` import scikit-learn and skl2onnx."""
