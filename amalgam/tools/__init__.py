"""The work behind `convert`, `diff` and `bench`. Internal, like the commands."""
