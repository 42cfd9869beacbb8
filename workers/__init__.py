"""The batch job: plan shards, read logical forms, realize them, commit Parquet."""
