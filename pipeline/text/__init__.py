"""What goes out: the writer, warnings and spans, and the faithfulness check."""
