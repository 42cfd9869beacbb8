"""When a French subject follows its verb."""

from pipeline.forest.codes import Kind, Label, Mask, Number, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


def _subject(verb: French) -> French:
    return verb.expletive.otherwise(verb.subject)


def _asks_for_its_subject(verb: French) -> Mask:
    return verb.wh.exists & verb.wh.phrase_in_clause.same_as(_subject(verb))


def _has_room_after_it(verb: French) -> Mask:
    return verb.wh.exists & (~verb.object.exists | verb.object.same_as(verb.wh) | verb.object.clitic)


def _ends_in_its_subject(verb: French) -> Mask:
    """Nothing else would follow the verb, and the subject cannot be taken for an object."""
    found = _has_room_after_it(verb) & ~verb.wh.lemma_is("pourquoi", "qui") & ~verb.subject.pos_is(Pos.PRON)
    asked = verb[found]
    found[found] = asked.count(lambda n: n.is_phrase & ~n.clitic & ~n.pos_is(Pos.ADV) | n.asks) <= 2
    return found


def _is_opened_by_an_inverting_adverb(verb: French) -> Mask:
    opened = verb.has(lambda n: n.topic & n.expression_is(words.INVERTING_ADVERBS))
    return opened & verb.is_main_clause & ~((verb.person == 1) & ~verb.plural)


def _asks_what(verb: French) -> Mask:
    return verb.wh.role_is(Rel.PRED) | verb.wh.lemma_is("que", "quoi") & ~verb.wh.has_marker


def _follows_speech(verb: French) -> Mask:
    inserted = verb.role_is(Rel.PARATAXIS) & ~verb.has_marker & verb.lemma_is(words.REPORTING) & ~verb.passive
    inserted[inserted] = ~verb[inserted].has_role(Rel.OBJ, Rel.COMP)
    return inserted | verb.object.topic & verb.object.is_speech


def _reports_speech(verb: French) -> Mask:
    inserted = verb.role_is(Rel.PARATAXIS) & ~verb.has_marker & (verb.count(lambda n: n.is_phrase) == 1)
    return inserted | (verb.object.first_conjunct.label == Label.MAINCL) & (verb.label == Label.MAINCL)


def _outweighs_its_subject(verb: French) -> Mask:
    found = verb.wh.exists
    opened = verb[found]
    is_long = opened.modal.exists | opened.passive & opened.modifier.exists
    found[found] = is_long & (opened.subject.words <= 3) | opened.negated | opened.has_role(Rel.COMP)
    return found


INVERSIONS = Table[French](
    decisions.INVERSION,
    Rule("question for the subject", _asks_for_its_subject, "none", "Qui vient ?"),
    Rule("question with a pronoun", lambda n: n.is_direct_question & _subject(n).clitic, "pronoun", "A-t-il répondu ?"),
    Rule("question with que or quel", lambda n: n.is_direct_question & _asks_what(n), "noun", "Que fait Paul ?"),
    Rule(
        "question with ça",
        lambda n: n.is_direct_question & _subject(n).lemma_is("ça"),
        "pronoun",
        "Est-ce que ça marche ?",
    ),
    Rule(
        "short open question", lambda n: n.is_direct_question & _ends_in_its_subject(n), "noun", "Où est le fichier ?"
    ),
    Rule("other question", lambda n: n.is_direct_question, "pronoun", "Le fichier existe-t-il ?"),
    Rule("after peut-être", _is_opened_by_an_inverting_adverb, "pronoun", "Peut-être a-t-il raison."),
    Rule(
        "pronoun after a given quotation",
        lambda n: _follows_speech(n) & _subject(n).clitic,
        "pronoun",
        "« Oui », a-t-il dit.",
    ),
    Rule("noun after a given quotation", _follows_speech, "noun", "« Oui », a dit Paul."),
    Rule("speech after its verb", lambda n: n.object.is_speech, "none", "Il a dit : « Je pars. »", habit=True),
    Rule("pronoun after speech", lambda n: _subject(n).clitic & _reports_speech(n), "none|pronoun", "« Oui », dit-il."),
    Rule("pronoun in a statement", lambda n: _subject(n).clitic, "none", "Il vient."),
    Rule(
        "embedded que or quel", lambda n: _asks_what(n) & (n.label != Label.RELCL), "noun", "Je sais quel est le but."
    ),
    Rule("verbs that outweigh their subject", _outweighs_its_subject, "none", "le lien que le client peut ouvrir"),
    Rule(
        "verb that only presents its subject",
        lambda n: (
            n.lemma_is(words.SITUATING, words.PRESENTING) & n.wh.exists & _ends_in_its_subject(n) & ~n.wh.is_object
        ),
        "noun",
        "la page où figure ce nom",
    ),
    Rule(
        "stylistic inversion",
        lambda n: _ends_in_its_subject(n) | _reports_speech(n),
        "none|noun",
        "le livre que lit Paul",
    ),
    Rule("statement", otherwise, "none", "Paul vient."),
)


def _asks_for_a_definition(verb: French) -> Mask:
    is_present = (verb.tense == Tense.PRES) & ~verb.perfect & ~verb.modal.exists
    return (
        verb.wh.role_is(Rel.PRED)
        & verb.wh.lemma_is("que", "quoi")
        & verb.lemma_is("être")
        & is_present
        & verb.is_direct_question
    )


def _needs_est_ce_que(verb: French) -> Mask:
    is_je = (verb.person == 1) & ~verb.plural & _subject(verb).clitic
    has_inverted_form = verb.lemma_is("être", "avoir", "devoir", "pouvoir") | verb.perfect | verb.modal.exists
    what_is_it = _asks_for_a_definition(verb) & _subject(verb).lemma_is("ce")
    return verb.is_direct_question & (is_je & ~has_inverted_form | _subject(verb).lemma_is("ça") | what_is_it)


@rules.rule(
    "A-t-il répondu ? Le fichier existe-t-il ? Est-ce que je rêve ?",
    lambda n: n.is_clause & n.finite & ~n.imperative,
    lambda verb: ~_subject(verb).silent,
)
def a_subject_may_follow_its_verb(verb: French) -> None:
    chosen = INVERSIONS.decide(verb)
    _subject(chosen["noun"]).set(inverted=True)

    verb = chosen["pronoun"]
    verb.where(_needs_est_ce_que).add(Kind.CORRELATE, "est-ce que")
    verb = verb[~_needs_est_ce_que(verb)]
    _subject(verb).where(lambda n: n.clitic).set(inverted=True)
    resumed = verb[~_subject(verb).clitic]
    echo = resumed.add(Kind.EXPLETIVE, "pro", pos=Pos.PRON, role=Rel.SUBJ, clitic=True, inverted=True)
    echo.copy(resumed, "person", "number", "gender")


@rules.rule(
    "Qu'est-ce qu'un virus ?",
    lambda n: n.wh.exists,
    _asks_for_a_definition,
    lambda n: n.subject.inverted & ~n.subject.clitic,
    amends="number",
)
def ce_que_precedes_what_is_to_be_defined(verb: French) -> None:
    verb.add(Kind.EXPLETIVE, "ce", pos=Pos.PRON, clitic=True, inverted=True)
    verb.subject.first_conjunct.add_introducer("que")
    verb.set(number=Number.SING)
