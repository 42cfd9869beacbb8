"""What the style keys of every language do, and the fragment."""

from pipeline.forest.codes import Force, Format, Kind, Mask, Pos, Rel, among
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

readings, spelling = Rules[Nodes](), Rules[Nodes]()


@readings.rule("ungültiges Argument", lambda n: n.force == Force.FRAGMENT)
def a_fragment_is_a_title_without_a_capital(phrase: Nodes) -> None:
    phrase.set(force=Force.TITLE, fragment=True)
    phrase.whole.set(fragment=True)


def _has_an_address(n: Nodes) -> Mask:
    return n.styled("address", "formal", "informal")


def _has_no_subject(verb: Nodes) -> Mask:
    return ~verb.has(lambda n: n.rel == Rel.SUBJ) & ~verb.passive & verb.finite & ~verb.is_modal


@readings.rule("Warten Sie. Attends.", _has_an_address, lambda n: n.imperative, _has_no_subject)
def an_order_without_a_subject_addresses_the_reader(verb: Nodes) -> None:
    verb.add(Kind.PRONOUN, "pro", rel=Rel.SUBJ, pos=Pos.PRON, category=Pos.PRON, person=2, number=verb.number)


@readings.rule("Melde dich mit deinem Konto an.", _has_an_address, lambda n: (n.person == 2) | n.polite)
def every_second_person_follows_the_house_style(you: Nodes) -> None:
    you.set(person=2, polite=you.styled("address", "formal"))


def is_respelled(n: Nodes) -> Mask:
    """Not a literal or a sign, nor digits, which a region may group by apostrophes."""
    return ~n.pos_is(Pos.X, Pos.SYM) & ~n.silent & among(n.format, Format.NONE, Format.WORDS)


@spelling.rule("l’onglet d’aujourd’hui", lambda n: n.styled("apostrophe", "’", "'"), is_respelled)
def apostrophes_follow_the_house_style(word: Nodes) -> None:
    wanted = str(word.work.locale.style["apostrophe"])
    word.set(text=word.text.changed(lambda text: text.replace("'", wanted).replace("’", wanted)))
