"""The words that introduce a German clause: dass, ob, zu, and a correlate such as daran."""

from pipeline.forest.codes import Kind, Label, Mask, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions, words
from pipeline.lang.de.nodes import German
from pipeline.lang.de.nouns.pronominal_adverbs import pronominal_adverb

rules = Rules[German]()


def _correlate(marker: str) -> str:
    return pronominal_adverb("da", marker) if marker in words.ADVERB_FORMING else marker


@rules.rule("Ich denke daran, dass er kommt.", lambda n: (n.rel == Rel.COMP) & n.is_verbal & n.has_marker)
def a_complements_preposition_is_said_as_a_correlate(clause: German) -> None:
    clause.parent.add(Kind.CORRELATE, clause.marker.changed(_correlate), source=clause.source)


def _is_reported(clause: German) -> Mask:
    verb = clause.governor
    is_an_opinion = verb.lemma_is(words.BRIDGE_VERBS) & (verb.subject.person == 1) & ~verb.perfect
    is_stated = (verb.label == Label.MAINCL) & ~verb.is_question
    comes_first = clause.whole.topic & verb.lemma_is(words.SPEECH_VERBS, words.BRIDGE_VERBS)
    reports = clause.is_unreal | is_an_opinion & is_stated | comes_first
    return reports & clause.is_complement & ~clause.has_marker & ~verb.negated


def _is_a_result_or_a_judged_fact(clause: German) -> Mask:
    head = clause.governor
    is_judged = head.lemma_is(words.ES_WITH_PREDICATIVE) & head.predicative.exists
    return _is_reported(clause) & (head.lemma_is("so") | head.modifier.lemma_is("so") & ~head.is_clause | is_judged)


SUBORDINATORS = Table[German](
    decisions.SUBORDINATOR,
    Rule("question word", lambda n: n.wh.exists, "none", "Ich weiß, wer kommt."),
    Rule("rest of a question", lambda n: n.continues_a_question, "none", "wie man es anlegt und löscht"),
    Rule("embedded question", lambda n: n.is_question, "ob", "Ich frage, ob er kommt."),
    Rule("report before its verb", lambda n: _is_reported(n) & n.whole.topic, "none", "Es regne, sagte sie."),
    Rule(
        "result or judged fact", _is_a_result_or_a_judged_fact, "dass", "Ich finde es gut, dass er kommt.", habit=True
    ),
    Rule(
        "what one never thought",
        lambda n: n.governor.negated | n.governor.has(lambda word: word.lemma_is(words.NEGATIVES)),
        "dass",
        "Ich hätte nie gedacht, dass er kommt.",
        habit=True,
    ),
    Rule("reported statement", _is_reported, "dass|none", "Ich glaube, er kommt."),
    Rule("statement", otherwise, "dass", "Ich weiß, dass er kommt."),
)


@rules.rule("Ich weiß, dass er kommt.", lambda n: n.label == Label.COMPCL, lambda n: ~n.introducer.exists)
def a_complement_clause_gets_its_subordinator(clause: German) -> None:
    for word, clauses in SUBORDINATORS.decide(clause, parallel=True).each("none"):
        clauses.add_introducer(word)


@rules.rule("damit er es weiß", lambda n: n.role_is(Rel.PURPOSE) & n.is_clause & n.finite)
def a_finite_purpose_takes_damit(clause: German) -> None:
    clause.add_introducer("damit")


def _for_a_finite_clause(marker: str) -> str:
    return "damit" if marker == "um" else marker + " dass"


@rules.rule(
    "ohne dass er fragt, with the marker ohne",
    lambda n: n.kind == Kind.SUBORDINATOR,
    lambda n: n.lemma_is(words.INFINITIVE_CONJUNCTIONS) & n.parent.finite,
    amends="lemma",
)
def a_finite_clause_adds_dass_to_ohne(conjunction: German) -> None:
    conjunction.set(lemma=conjunction.lemma.changed(_for_a_finite_clause))


def _for_an_infinitive(marker: str) -> str:
    return "um" if marker == "damit" else marker.removesuffix(" dass").removesuffix(" zu")


@rules.rule(
    "ohne zu fragen, with the marker ohne dass",
    lambda n: n.kind == Kind.SUBORDINATOR,
    lambda n: n.parent.label == Label.INFCL,
    lambda n: n.lemma.changed(_for_an_infinitive).is_(words.INFINITIVE_CONJUNCTIONS),
    amends="lemma",
)
def an_infinitive_takes_the_bare_conjunction(conjunction: German) -> None:
    conjunction.set(lemma=conjunction.lemma.changed(_for_an_infinitive))


@rules.rule("die zu löschende Datei", lambda n: n.gerundive)
def a_gerundive_has_zu(verb: German) -> None:
    verb.add(Kind.INFINITIVE_MARKER, "zu")


INFINITIVE_MARKERS = Table[German](
    decisions.INFINITIVE_MARKER,
    Rule("purpose", lambda n: n.role_is(Rel.PURPOSE), "um zu", "um zu helfen"),
    Rule(
        "verb with a bare infinitive",
        lambda n: (
            n.is_complement & n.governor.lemma_is(words.BARE_INFINITIVE) & ~n.has_marker & ~n.object.is_gap
            | n.is_complement & n.governor.lemma_is("lassen")
        ),
        "none",
        "Sie lässt ihn gehen.",
    ),
    Rule(
        "extended infinitive after helfen",
        lambda n: (
            n.is_complement
            & n.governor.lemma_is(words.EITHER_INFINITIVE)
            & (n.has_marker | (n.count(lambda n: n.is_phrase & ~n.silent) > 1))
        ),
        "zu",
        "Sie hilft ihm, den Koffer nach oben zu tragen.",
    ),
    Rule(
        "verb with either infinitive",
        lambda n: n.is_complement & n.governor.lemma_is(words.EITHER_INFINITIVE),
        "zu|none",
        "Sie hilft ihm [zu] tragen.",
    ),
    Rule("infinitive as complement", lambda n: n.is_complement, "zu", "Sie versucht zu helfen."),
    Rule("conjunction with zu", lambda n: n.introducer.lemma_is(words.INFINITIVE_CONJUNCTIONS), "zu", "ohne zu fragen"),
    Rule(
        "predicative infinitive with an object",
        lambda n: n.role_is(Rel.PRED) & n.object.exists & ~n.has_marker,
        "zu",
        "Ziel ist, Steuern zu senken.",
    ),
    Rule("infinitive as subject", lambda n: n.is_subject & (n.dependents > 0), "zu", "Es ist schön, dich zu sehen."),
    Rule("instruction", lambda n: n.role_is(Rel.ROOT), "none", "Datei speichern"),
    Rule("other infinitive", otherwise, "zu|none", "Ziel ist [zu] sparen."),
)


@rules.rule("um zu helfen", lambda n: n.label == Label.INFCL, lambda n: n.is_clause)
def an_infinitive_gets_its_marker(clause: German) -> None:
    chosen = INFINITIVE_MARKERS.decide(clause, parallel=True)
    chosen["um zu"].add_introducer("um")
    clause[chosen.is_("zu", "um zu")].add(Kind.INFINITIVE_MARKER, "zu")
