"""Where shards are realized: on a Ray cluster, on an embedded Ray, or in this process."""
