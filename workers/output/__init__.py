"""The output folder: its shards, manifest and lock, and what of it a new run keeps."""
