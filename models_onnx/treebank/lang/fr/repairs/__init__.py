"""The errors of French parsers, mended by word forms and order."""
