"""The errors of German parsers, mended by word forms and order."""
