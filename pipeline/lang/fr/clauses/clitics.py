"""The French pronouns that lean on a verb, and the empty subjects il and ce."""

from pipeline.forest.codes import Kind, Label, Mask, Pos, Rel
from pipeline.grammar.nodes import SAYING
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import pronouns
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules, after_conversion = Rules[French](), Rules[French]()


def _lacks_a_subject(verb: French) -> Mask:
    return ~verb.subject.exists & ~verb.elliptic & ~verb.lemma_is("voici", "voilà")


def _is_bare_infinitive(n: French) -> Mask:
    return n.is_infinitival & ~n.first_conjunct.introducer.exists


def _says_what_is_better(verb: French) -> Mask:
    return verb.lemma_is("valoir", "valoir mieux") & ~verb.object.nominal


EXPLETIVES = Table[French](
    decisions.EXPLETIVE,
    Rule("impersonal verb", _lacks_a_subject, "il", "Il pleut."),
    Rule("valoir mieux", _says_what_is_better, "il", "Il vaut mieux partir."),
    Rule(
        "bare infinitive as subject",
        lambda n: _is_bare_infinitive(n.subject) & n.predicative.exists,
        "none",
        "Partir est utile.",
    ),
    Rule(
        "infinitive with de as subject",
        lambda n: n.subject.first_conjunct.introducer.lemma_is("de") & ~n.predicative.nominal,
        "il",
        "Il est conseillé de boire.",
    ),
    Rule(
        "finite clause as all there is",
        lambda n: n.subject.finite & ~n.object.exists & ~n.predicative.exists,
        "il",
        "Il semble qu'il pleuve.",
    ),
    Rule("clause as subject of être", lambda n: n.lemma_is("être"), "il|ce|none", "Il est utile de partir."),
    Rule("clause as subject", otherwise, "il|none", "Fumer nuit à la santé."),
)


@rules.rule(
    "Il pleut.", lambda n: n.is_clause & n.finite & ~n.imperative, lambda n: _lacks_a_subject(n) | n.subject.is_verbal
)
def a_clause_may_hold_an_empty_subject(verb: French) -> None:
    for word, verbs in EXPLETIVES.decide(verb).each("none"):
        verbs.set(expletive=verbs.add(Kind.EXPLETIVE, word, pos=Pos.PRON, clitic=True))


def _needs_taking_up(subject: French) -> Mask:
    return (
        subject.lemma_is("ce") & subject.has_role(Rel.RELCL)
        | _is_bare_infinitive(subject) & subject.parent.predicative.is_infinitival
    )


@rules.rule(
    "Ce qui m'énerve, c'est qu'il ment.",
    lambda n: n.predicative.exists & n.finite,
    lambda verb: verb.lemma_is("être") & _needs_taking_up(verb.subject),
    lambda verb: (verb.predicative.is_sentential | verb.predicative.nominal) & verb.is_main_clause & ~verb.is_question,
    amends="topic",
)
def ce_takes_up_the_subject_of_a_pseudo_cleft(verb: French) -> None:
    verb.subject.set(topic=True)
    verb.add(Kind.EXPLETIVE, "ce", pos=Pos.PRON, clitic=True)


REFLEXIVES = Table[French](decisions.REFLEXIVE, Rule("pronominal verb", otherwise, "se", "je me lève"))


@rules.rule("Je me lève.", lambda n: n.reflexive, lambda n: n.is_clause)
def a_reflexive_verb_gets_its_pronoun(verb: French) -> None:
    verb = REFLEXIVES.decide(verb)["se"]
    pronoun = verb.add(Kind.REFLEXIVE, "pro", pos=Pos.PRON, reflexive=True, clitic=True)
    pronoun.copy(verb, "person", "number", "polite")


rules.include(pronouns.a_mention_of_the_clauses_subject_is_reflexive)


@rules.rule(
    "Elle rentre chez elle; but on rentre chez soi.",
    lambda n: n.reflexive & (n.kind == Kind.PRONOUN),
    lambda n: (n.has_marker | n.is_conjunct) & ~n.referent.lemma_is(words.TAKE_SOI),
    amends="reflexive",
)
def only_an_indefinite_subject_takes_soi(pronoun: French) -> None:
    pronoun.set(reflexive=False)


def _is_pronoun(n: French) -> Mask:
    return n.pos_is(Pos.PRON)


def _is_unstressed(n: French) -> Mask:
    return n.is_bare_pronoun & n.parent.is_clause & ~n.has_marker


def _is_nobodys_argument(gap: French) -> Mask:
    """The verb above the infinitive does not say it."""
    verb, noun = gap.parent.parent, gap.referent
    found = ~verb.subject.antecedent_or_self.same_as(noun) & ~verb.object.antecedent_or_self.same_as(noun)
    return found & ~verb.child(lambda n: n.role_is(Rel.IOBJ)).antecedent_or_self.same_as(noun) & ~verb.passive


@rules.rule(
    "en les faisant glisser, where the subject of glisser is a shared node",
    lambda n: n.is_gap & n.is_subject & (n.parent.rel == Rel.COMP),
    lambda n: n.parent.parent.lemma_is(words.PERCEIVING) & n.referent.exists,
    _is_nobodys_argument,
    amends=SAYING,
)
def what_is_made_or_seen_to_act_is_said(gap: French) -> None:
    gap.say_as_pronoun()


@rules.rule(
    "Laissez-vous séduire par la ville.",
    lambda n: n.is_subject & n.is_content & (n.governor.rel == Rel.COMP),
    lambda n: n.governor.parent.reflexive & n.governor.parent.lemma_is(words.PERCEIVING) & ~n.is_raised,
    amends="role",
)
def who_acts_on_a_reflexive_takes_par(noun: French) -> None:
    noun.set(role=Rel.AGENT)


def _could_climb(n: French) -> Mask:
    infinitive, verb = n.parent, n.parent.parent
    is_bare = (infinitive.label == Label.INFCL) & (infinitive.rel == Rel.COMP) & ~infinitive.introducer.exists
    return (
        _is_unstressed(n) & n.is_personal & ~n.reflexive & ~n.is_raised & is_bare & verb.is_clause & ~verb.object.exists
    )


@rules.rule(
    "Je la fais réparer.",
    lambda n: _is_pronoun(n) & n.role_is(Rel.OBJ, Rel.IOBJ),
    lambda n: n.parent.parent.lemma_is("faire"),
    _could_climb,
    amends="parent governor",
)
def an_object_climbs_to_causative_faire(pronoun: French) -> None:
    pronoun.move_under(pronoun.parent.parent)


@rules.rule(
    "Je le vois partir; je lui fais lire le texte.",
    lambda n: _is_pronoun(n) & n.is_subject,
    lambda n: n.parent.parent.lemma_is(words.PERCEIVING),
    _could_climb,
    amends="role parent governor",
)
def an_infinitives_subject_climbs_as_an_object(pronoun: French) -> None:
    infinitive, verb = pronoun.parent, pronoun.parent.parent
    pronoun.set(role=Rel.OBJ)
    pronoun[verb.lemma_is("faire") & infinitive.object.exists].set(role=Rel.IOBJ)
    pronoun.move_under(verb)


def _is_made_to_act(n: French) -> Mask:
    """The subject of an infinitive under faire, on whichever of the two verbs it hangs."""
    infinitive = n.parent.only_if(n.is_subject).otherwise(n.parent.child(lambda n: n.is_complement))
    faire = infinitive.parent
    is_causative = infinitive.is_complement & infinitive.is_infinitival & faire.lemma_is("faire") & ~faire.passive
    return is_causative & infinitive.subject.antecedent_or_self.same_as(n.antecedent_or_self) & infinitive.object.exists


@rules.rule(
    "Je fais lire le texte à l'enfant.",
    lambda n: n.role_is(Rel.SUBJ, Rel.OBJ) & ~n.silent & ~n.is_conjunct,
    lambda n: n.parent.lemma_is("faire") & n.is_object | n.parent.parent.lemma_is("faire") & ~n.is_raised,
    _is_made_to_act,
    amends="role",
)
def who_is_made_to_act_on_an_object_is_a_dative(noun: French) -> None:
    (noun + noun.children(lambda n: n.is_conjunct)).set(role=Rel.IOBJ)


def _is_weak_subject(n: French) -> Mask:
    own_subject = n.is_subject & n.parent.finite & (n.is_personal | n.lemma_is("on", "ce"))
    return own_subject | n.is_personal & n.is_raised


@rules.rule("il y en a", _is_pronoun, _is_unstressed, lambda n: _is_weak_subject(n) | n.lemma_is("y", "en"))
def subject_pronouns_y_and_en_are_clitics(pronoun: French) -> None:
    pronoun.set(clitic=True)


def _is_me_te_or_se(n: French) -> Mask:
    return n.is_personal & (n.is_object & n.is_first_or_second_person | n.reflexive & ~n.role_is(Rel.IOBJ))


OBJECTS = Table[French](
    decisions.CLITIC,
    Rule(
        "dative beside me, te or se",
        lambda n: n.role_is(Rel.IOBJ) & n.parent.has(_is_me_te_or_se),
        "no",
        "il me présente à elle",
    ),
    Rule(
        "person as predicative",
        lambda n: n.role_is(Rel.PRED) & (n.is_first_or_second_person | n.parent.subject.lemma_is("ce")),
        "no",
        "c'est moi",
    ),
    Rule("predicative pronoun", lambda n: n.role_is(Rel.PRED), "yes|no", "il l'est"),
    Rule("object pronoun", otherwise, "yes", "il le lui donne"),
)


@rules.rule("Il le lui donne.", lambda n: n.is_personal & n.role_is(Rel.OBJ, Rel.IOBJ, Rel.PRED), _is_unstressed)
def an_object_pronoun_is_a_clitic_where_it_can_be(pronoun: French) -> None:
    OBJECTS.decide(pronoun)["yes"].set(clitic=True)


@after_conversion.rule("lit et affiche le fichier", lambda n: n.clitic & n.is_gap, amends="clitic")
def an_unsaid_pronoun_is_no_clitic(pronoun: French) -> None:
    pronoun.set(clitic=False)
