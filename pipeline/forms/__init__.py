"""What comes in: the schema, its checks, the text notations and the glossary."""
