"""The commands: arguments in, text out. The work is done in the packages below."""
