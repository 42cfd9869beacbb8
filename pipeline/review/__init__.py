"""The loop with a reviewer: alternatives, the files that go out and come back, and approved sentences."""
