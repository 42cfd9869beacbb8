"""Pairs in the German middle field where one order is always acceptable, and the other only in some contexts.

They yield to the rules of `middle_field.py`.
"""

from pipeline.grammar.rules import habits
from pipeline.lang.de.order.plain import circumstances, focus_words, known_and_new

PRECEDENCE = habits(*focus_words.PRECEDENCE, *known_and_new.PRECEDENCE, *circumstances.PRECEDENCE)
