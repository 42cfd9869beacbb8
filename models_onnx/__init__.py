"""Everything about models: corpus analysis, training, ONNX sessions, evaluation and the shipped bundles."""
