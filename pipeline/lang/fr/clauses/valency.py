"""What the lexicon says introduces a complement. That depends on the frame: décider de, but se décider à."""

from functools import partial

from pipeline.forest.codes import Label, Mask, Pos, Rel
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def governing_word(clause: French) -> French:
    """The verb, noun or adjective that a clause completes: "prêt" in "est prêt à", "besoin" in "a besoin de"."""
    head = clause.governor
    predicative = head.predicative.first_conjunct
    judges = head.lemma_is(words.COPULAS) | predicative.pos_is(Pos.ADJ) & ~head.object.nominal & ~head.reflexive
    predicative = predicative.only_if(judges & ~clause.role_is(Rel.PRED))
    light_verb = head.only_if(head.lemma_is(words.LIGHT_VERBS, "être"))
    noun = light_verb.child(lambda n: (n.is_object | n.marker_is("pour", "en")) & n.lemma_is(words.TAKE_AN_INFINITIVE))
    return predicative.otherwise(noun.only_if(clause.is_complement)).otherwise(head)


def shares_its_verbs_subject(infinitive: French) -> Mask:
    subject = infinitive.governor.subject
    return subject.exists & infinitive.subject.antecedent_or_self.same_as(subject.antecedent_or_self)


def _is_an_act(verb: French) -> Mask:
    return verb.imperative | verb.perfect | verb.modal.exists | ~verb.finite


# Each answer is a column of valency.tsv. Where a word has nothing in it, the plain column counts.
FRAMES = Table[French](
    (
        "clause",
        "clause_reflexive",
        "infinitive",
        "infinitive_reflexive",
        "infinitive_passive",
        "infinitive_with_object",
        "infinitive_with_dative",
        "infinitive_own_subject",
        "infinitive_as_act",
    ),
    Rule("clause of a reflexive", lambda n: n.finite & n.governor.reflexive, "clause_reflexive", "s'attend à ce que"),
    Rule("finite complement", lambda n: n.finite, "clause", "veille à ce que"),
    Rule("infinitive of a reflexive", lambda n: n.governor.reflexive, "infinitive_reflexive", "se décide à"),
    Rule("infinitive of a passive", lambda n: n.governor.passive, "infinitive_passive", "est obligé de"),
    Rule(
        "infinitive beside an object",
        lambda n: n.governor.object.nominal,
        "infinitive_with_object",
        "passe son temps à",
    ),
    Rule(
        "infinitive beside a dative",
        lambda n: ~shares_its_verbs_subject(n) & n.governor.has_role(Rel.IOBJ),
        "infinitive_with_dative",
        "lui dit de",
    ),
    Rule(
        "infinitive as something to do",
        lambda n: n.governor.lemma_is(words.DIFFER_AS_AN_ACT) & _is_an_act(n.governor),
        "infinitive_as_act",
        "pensez à",
    ),
    Rule("infinitive with its verb's subject", shares_its_verbs_subject, "infinitive_own_subject", "demande à"),
    Rule("infinitive complement", otherwise, "infinitive", "refuse de"),
)


def _listed(lexicon: LayeredLexicon, column: str, lemma: str, pos: int) -> str:
    stated = lexicon.stated(lemma, pos)
    return stated.get(column) or stated.get(column.partition("_")[0], "")


def _completes(n: French) -> Mask:
    return n.is_clause & (n.role_is(Rel.COMP, Rel.OBJ) | n.role_is(Rel.POSS) & ~n.finite)


@rules.rule(
    "décide de partir; se décide à partir", lambda n: (n.label == Label.INFCL) | (n.label == Label.COMPCL), _completes
)
def the_lexicon_says_what_introduces_a_complement(complements: French) -> None:
    lexicon = complements.morphology.lexicon
    for column, clause in FRAMES.decide(complements).each():
        word = governing_word(clause)
        clause.set(
            governed=word.lemma.only_if(~word.pos_is(Pos.X)).changed(partial(_listed, lexicon, column), word.pos)
        )


def _could_make_an_idiom(n: French) -> Mask:
    return n.is_alone & (n.is_modifier | n.is_object & n.is_bare_noun)


@rules.rule(
    "J'ai beau chercher; tu ferais mieux de partir.",
    lambda n: (n.label == Label.INFCL) & n.is_complement,
    lambda n: n.governor.is_clause & n.governor.has(_could_make_an_idiom),
)
def a_verb_and_the_word_beside_it_may_govern_as_one(clause: French) -> None:
    word = clause.governor.child(_could_make_an_idiom)
    idiom = clause.governor.lemma.joined(lambda verb, word: f"{verb} {word}", word.lemma)
    listed = idiom.changed(partial(_listed, clause.morphology.lexicon, "infinitive"), clause.governor.pos)
    clause.set(governed=listed.otherwise(clause.governed))
