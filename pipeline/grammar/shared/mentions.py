"""What becomes of a further mention of a node: a relative pronoun, a gap or a personal pronoun."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, Restrictive
from pipeline.grammar.nodes import AGREEMENT, ARGUMENTS, Nodes
from pipeline.grammar.rules import Rule, Rules, Table, otherwise

rules = Rules[Nodes]()


def _is_mention(n: Nodes) -> Mask:
    return n.kind == Kind.MENTION


def _is_relative_clause(n: Nodes) -> Mask:
    return n.role_is(Rel.RELCL) & n.is_clause & n.finite


def _is_controlled(n: Nodes) -> Mask:
    return n.is_subject & ~n.is_conjunct & n.parent.is_clause & ~n.parent.finite


def _repeats_a_conjuncts_subject(n: Nodes) -> Mask:
    clause, other = n.parent, n.referent.parent
    parallel = clause.is_conjunct & other.is_conjunct & clause.whole.same_as(other.whole)
    later = ~clause.whole.first_conjunct.same_as(clause) & ~clause.same_as(other)
    return n.is_subject & ~n.is_conjunct & n.referent.is_subject & parallel & later


def _repeats_a_conjuncts_pronoun(n: Nodes) -> Mask:
    """Both clauses mention a noun that is spelled out elsewhere."""
    clause = n.parent
    earlier = clause.first_sibling.only_if(clause.is_later_conjunct & n.is_subject & ~n.is_conjunct)
    return earlier.child(lambda subject: subject.is_subject & _is_mention(subject)).referent.same_as(n.referent)


def _is_the_gap_of_an_infinitive(n: Nodes) -> Mask:
    """Its noun is what the infinitive is said of: directly, through an adjective, or through a verb like "be"."""
    infinitive = n.parent
    host = infinitive.governor
    bare = infinitive.is_clause & ~infinitive.finite & ~infinitive.participle & ~infinitive.has_marker
    is_object = n.is_object & ~n.is_conjunct & bare & infinitive.role_is(Rel.RELCL, Rel.COMP, Rel.PRED, Rel.MOD)
    if not is_object.any():
        return is_object
    described = host.nominal | (host.category == Pos.ADJ) & ~infinitive.has_role(Rel.SUBJ)
    holder = host.governor.only_if(host.category == Pos.ADJ).otherwise(host)
    subject = holder.child(lambda n: n.is_subject)
    argument = holder.child(lambda n: n.is_object).only_if(~host.role_is(Rel.ADVCL)).otherwise(subject)
    said_of = argument.only_if(holder.is_clause).otherwise(holder).antecedent_or_self
    return is_object & (described | host.lends_its_subject_as_an_object) & n.referent.same_as(said_of)


def _can_be_a_pronoun(n: Nodes) -> Mask:
    return n.nominal & (n.role_is(*ARGUMENTS, Rel.PRED) | n.is_conjunct | n.has_marker)


def _relative_clause_around(n: Nodes) -> Nodes:
    return n.parent.nearest(_is_relative_clause)


@rules.rule(
    "Paul, qui part, written as an aside",
    _is_mention,
    lambda n: (n.parent.rel == Rel.ASIDE) & ~n.parent.has_marker,
    lambda n: n.parent.is_clause & n.parent.finite & n.referent.same_as(n.parent.parent) & n.referent.nominal,
)
def an_aside_with_an_edge_back_to_its_noun_is_a_loose_relative(mention: Nodes) -> None:
    mention.parent.set(rel=Rel.RELCL, role=Rel.RELCL, restrictive=Restrictive.NO)


@rules.rule(
    "der Ordner, den Sie öffnen", _is_mention, lambda n: n.referent.same_as(_relative_clause_around(n).governor)
)
def a_noun_inside_its_relative_clause_is_a_relative_pronoun(mention: Nodes) -> None:
    clause = _relative_clause_around(mention)
    pronoun = mention.first_for_each(clause, _is_controlled(mention), ~mention.parent.same_as(clause))
    pronoun.set(kind=Kind.RELATIVE, pos=Pos.PRON, nominal=True, lemma="rel")
    _relative_clause_around(pronoun).set(wh=pronoun)


@rules.rule("der Tag, wo es regnete", _is_relative_clause, lambda clause: ~clause.wh.exists)
def a_relative_clause_without_a_mention_still_has_a_pronoun(clause: Nodes) -> None:
    # "das Buch, das er kaufte und _ las": a later conjunct lives on the first one's pronoun.
    borrows = clause.is_later_conjunct & clause.first_sibling.wh.exists
    noun = clause.governor
    pronoun = clause.add(Kind.RELATIVE, "rel", rel=Rel.OBL, role=Rel.OBL, pos=Pos.PRON, nominal=True, referent=noun)
    pronoun.copy(noun, *AGREEMENT)
    pronoun.set(silent=borrows)
    clause.set(wh=pronoun)


MENTIONS = Table[Nodes](
    ("gap", "pronoun"),
    Rule("subject of an infinitive", _is_controlled, "gap", "Er versucht, _ zu lesen."),
    Rule("object of an infinitive", _is_the_gap_of_an_infinitive, "gap", "les colonnes à exporter _; facile à lire _"),
    Rule("subject of a later conjunct", _repeats_a_conjuncts_subject, "gap", "Il lit le fichier et _ l'affiche."),
    Rule(
        "pronoun subject of a later conjunct",
        _repeats_a_conjuncts_pronoun,
        "gap",
        "Ich rufe an, wenn ich lande und _ Zeit habe.",
    ),
    Rule("no pronoun can stand for it", lambda n: ~_can_be_a_pronoun(n), "gap", "Er liest und schreibt _ gern."),
    Rule("further mention", otherwise, "pronoun", "Sie sucht ihren Schlüssel."),
)


@rules.rule("Sie sucht ihren Schlüssel.", _is_mention)
def other_mentions_are_gaps_or_pronouns(mention: Nodes) -> None:
    chosen = MENTIONS.decide(mention)
    chosen["gap"].set(kind=Kind.GAP, silent=True, marker=0)
    chosen["pronoun"].set(kind=Kind.PRONOUN, pos=Pos.PRON, lemma="pro", word_class=0)


@rules.rule("sie, whatever its noun is", lambda n: ~n.is_content | n.is_coordination)
def a_pronoun_is_no_longer_its_noun(n: Nodes) -> None:
    n.set(category=n.first_conjunct.pos, guessed=n.guessed & n.is_content)
