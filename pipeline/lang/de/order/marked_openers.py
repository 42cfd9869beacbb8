"""The phrases that would sound stressed in first position, and so yield it to a plainer one."""

from pipeline.forest.codes import Definite, Degree, Mask, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.de import words
from pipeline.lang.de.codes import Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import is_indefinite
from pipeline.lang.de.order.openers import is_in, is_subject_of_all_conjuncts


def _says_how_much_is_needed(n: German) -> Mask:
    amount = n.quantifier.otherwise(n.modifier)
    return n.lemma_is(words.ENOUGH) | amount.lemma_is(words.ENOUGH)


def _is_what_it_suffices_for(n: German) -> Mask:
    clause = n.parent.only_if(n.role_is(Rel.PURPOSE))
    return clause.lemma_is(words.SUFFICING_VERBS) | clause.has(_says_how_much_is_needed)


def _has_a_known_subject(clause: German) -> Mask:
    return clause.subject.nominal & (clause.subject.zone != Zone.NEW_SUBJECT) & ~clause.subject.lemma_is("man")


def _refers_back(n: German) -> Mask:
    is_adverb = n.pos_is(Pos.ADV) & (~is_in(n, Zone.MANNER, Zone.DIRECTION) | n.lemma_is(words.PLACE_ANTECEDENTS))
    return (n.first_conjunct.definite == Definite.DEM) | n.pos_is(Pos.PRON) & ~n.is_personal | is_adverb


def _holds_for_one_conjunct(n: German) -> Mask:
    """In first position it would hold for the later clause too, which has a time of its own."""
    clause = n.parent.only_if(n.parent.is_conjunct & n.nominal & is_in(n, Zone.TIME, Zone.CAUSE))
    return clause.parent.has(
        lambda later: later.is_later_conjunct & later.subject.is_gap & later.has(lambda n: is_in(n, Zone.TIME))
    )


def _is_a_mere_circumstance(n: German) -> Mask:
    """But "Im Dialog können Sie …", where the place is what the sentence is about."""
    clause, subject = n.parent, n.parent.subject
    is_told = (subject.person == 1) | clause.imperative
    return is_in(n, Zone.PLACE) & is_told | is_in(n, Zone.ATTENDANT) & (
        is_told | subject.is_personal & subject.third_person
    )


def _shares_a_noun_as_subject(clause: German) -> Mask:
    return is_subject_of_all_conjuncts(clause.subject) & ~clause.subject.is_personal


def _refers_to_its_main_clause(n: German) -> Mask:
    clause = n.only_if(n.role_is(Rel.ADVCL, Rel.PURPOSE) & ~n.marker_is(words.CONDITIONS, "damit"))
    return clause.has(lambda word: word.is_alone & word.lemma_is(words.REFER_TO_THE_MAIN_CLAUSE))


def _is_no_frame(n: German) -> Mask:
    is_a_habit = is_in(n, Zone.TIME) & n.quantifier.determines & (n.parent.subject.person == 1)
    is_new_place = is_in(n, Zone.PLACE) & (n.first_conjunct.definite == Definite.IND)
    completes_an_adjective = n.governor.pos_is(Pos.ADJ) & ~n.parent.subject.modifier.lemma_is(words.SINGLE_OUT)
    is_new_means = is_in(n, Zone.ATTENDANT) & (n.definite == Definite.IND) & ~n.parent.subject.is_personal
    return (
        is_a_habit
        | is_new_place
        | is_new_means
        | _says_how_long(n)
        | completes_an_adjective
        | is_in(n, Zone.DATIVE) & ~n.parent.lemma_is(words.DATIVE_FIRST)
    )


def _may_open_an_order(n: German) -> Mask:
    is_a_condition = ~n.first_conjunct.marker_is("solange", "während", "bis", "statt", "ohne", "weil", "da", "indem")
    is_an_occasion = is_in(n, Zone.CAUSE, Zone.COMMENT, Zone.CONNECTIVE) & ~n.parent.is_later_conjunct
    return n.is_verbal & is_a_condition | is_an_occasion


def _says_how_long(n: German) -> Mask:
    is_a_span = is_in(n, Zone.TIME) & (~n.has_marker | n.marker_is("für", "lang")) & n.quantifier.pos_is(Pos.NUM)
    return is_a_span | n.lemma_is("lang") & is_in(n, Zone.TIME)


def _gives_a_reason(n: German) -> Mask:
    return n.role_is(Rel.ADVCL) & n.first_conjunct.marker_is("da", "weil", "obwohl", "damit")


def _says_what_would_please(clause: German) -> Mask:
    is_es = clause.subject.is_personal & clause.subject.neuter & clause.has_role(Rel.IOBJ)
    is_a_judgement = clause.predicative.pos_is(Pos.ADJ) & (
        ~clause.subject.nominal | (clause.subject.person == 1) | is_es
    )
    return clause.lemma_is(words.FEELING_VERBS) & ~clause.object.nominal | is_a_judgement & clause.is_unreal


def _equates(clause: German) -> Mask:
    return clause.lemma_is("sein") & clause.predicative.nominal & ~is_indefinite(clause.predicative) & ~clause.is_unreal


def _crowds_a_long_subject(n: German) -> Mask:
    """It would push the subject's relative clause between the verbs."""
    subject = n.parent.subject
    cannot_leave = subject.child(lambda clause: clause.is_loose, link="governor").exists | (
        n.parent.count(_is_light) == 2
    )
    return n.nominal & is_in(subject, Zone.SUBJECT) & subject.has_relative_clause & cannot_leave


def _crowds_a_subject_with_an_aside(n: German) -> Mask:
    """The verb at the end would be left alone behind the aside."""
    subject = n.parent.subject
    return n.nominal & is_in(subject, Zone.SUBJECT) & subject.has_role(Rel.ASIDE) & n.parent.may_end_in_verb


def _is_all_that_is_said(n: German) -> Mask:
    clause = n.parent.only_if(n.nominal & is_in(n, Zone.TIME, Zone.HOUR))
    is_a_topic = is_in(clause.subject, Zone.SUBJECT) & ~clause.lemma_is(words.PRESENTING_VERBS) & ~clause.passive
    narrates = (clause.tense == Tense.PAST) & ~clause.object.is_speech  # "1720 erhielt der Dom neue Fenster."
    return is_a_topic & ~narrates & (clause.count(_is_light) == 2) & ~clause.has_role(Rel.COMP)


def _belongs_to_the_first_verb(n: German) -> Mask:
    """But a known place sets the scene for all of them: "Im Norden hat es geregnet und gestürmt"."""
    is_a_scene = is_in(n, Zone.PLACE, Zone.SETTING) & ((n.definite == Definite.DEF) | n.pos_is(Pos.PROPN))
    is_a_circumstance = is_in(n, Zone.PLACE, Zone.SETTING, Zone.ATTENDANT, Zone.COMPLEMENT) & ~is_a_scene
    return is_a_circumstance & _shares_a_noun_as_subject(n.parent) & ~is_in(n.parent.subject, Zone.NEW_SUBJECT)


def _needs_its_standard(n: German) -> Mask:
    compares = (n.degree == Degree.CMP) | (n.quantifier.degree == Degree.CMP) | (n.modifier.degree == Degree.CMP)
    return n.only_if(compares).has(_is_a_standard) | n.parent.only_if(compares).has(_is_a_standard)


def _is_a_standard(n: German) -> Mask:
    return n.is_standard


def _is_light(n: German) -> Mask:
    return n.is_phrase & ~n.is_verbal


def _says_how(n: German) -> Mask:
    is_a_means = is_in(n, Zone.ATTENDANT) & n.marker_is("ohne", "per") & ~n.parent.negated & ~n.parent.is_unreal
    return is_in(n, Zone.MANNER) & ~n.nominal & ~n.has_marker | is_a_means


def _is_about_its_subject(clause: German) -> Mask:
    presents = clause.lemma_is(words.PRESENTING_VERBS, "gelten", "sein") & ~clause.predicative.exists
    is_identified = ~is_indefinite(clause.subject) | clause.subject.modifier.participle
    return _has_a_known_subject(clause) & is_identified & ~presents


def _is_a_plain_object(n: German) -> Mask:
    return (
        is_in(n, Zone.OBJECT, Zone.NEW_OBJECT)
        & n.is_object
        & ~n.parent.lemma_is(words.FINDING_VERBS, "erreichen")
        & ~n.quoted
    )


def _is_a_span(n: German) -> Mask:
    return n.is_modifier & n.lemma_is(words.SPANS, "kurz", "unmittelbar")


def _narrows_a_day(n: German) -> Mask:
    clause = n.parent.only_if(is_in(n, Zone.TIME) & n.marker_is("vor", "nach") & n.has(_is_a_span))
    return clause.has(lambda day: is_in(day, Zone.TIME) & (day.marker_is("an") | day.lemma_is(words.DAYS)))


CLAUSES = Table[German](
    ("can", "yields"),
    Rule("what something suffices for", _is_what_it_suffices_for, "yields", "Der Platz reicht nicht, um es zu laden."),
    Rule(
        "clause that is no condition of an order",
        lambda n: n.parent.imperative & n.role_is(Rel.ADVCL) & ~_may_open_an_order(n),
        "yields",
        "Warten Sie, solange das Update läuft.",
    ),
    Rule(
        "clause with a pronoun for a later noun",
        lambda n: n.subject.lemma_is("dieser", "letzterer") & n.subject.is_alone & n.parent.is_root,
        "yields",
        "Sie beliefert den Wirt, solange dieser zahlt.",
    ),
    Rule("clause that refers to its main clause", _refers_to_its_main_clause, "yields", "Er eilt, da er sonst friert."),
    Rule(
        "reason in a later clause",
        lambda n: _gives_a_reason(n) & (n.parent.is_later_conjunct | n.parent.role_is(Rel.PARATAXIS)),
        "yields",
        "Sie ist robust, sie darf aber nicht nass werden, da sie rostet.",
    ),
    Rule(
        "description of a time",
        lambda n: n.marker_is("wenn", "als") & n.is_verbal & _equates(n.parent),
        "yields",
        "Die beste Zeit ist der Mai, wenn es leer ist.",
    ),
    Rule(
        "condition of a feeling",
        lambda n: n.marker_is("wenn") & _says_what_would_please(n.parent),
        "yields",
        "Wir würden uns freuen, wenn Sie kommen.",
    ),
    Rule(
        "clause with bis",
        lambda n: n.marker_is("bis") & n.parent.subject.nominal,
        "yields",
        "Sie wartet, bis er kommt.",
    ),
    Rule("any other clause", otherwise, "can", "Wenn es regnet, bleibt sie."),
).of_habits()

PHRASES = Table[German](
    ("can", "yields"),
    Rule(
        "phrase of an order",
        lambda n: n.parent.imperative & n.nominal & ~_may_open_an_order(n),
        "yields",
        "Schalten Sie das Gerät während des Updates nicht aus.",
    ),
    Rule(
        "phrase of an exception",
        lambda n: n.parent.marker_is(words.MARKERS_WITH_A_COMMA) & _has_a_known_subject(n.parent),
        "yields",
        "Es gilt, es sei denn, Sie wählen in der Vorlage etwas anderes.",
    ),
    Rule("comparative far from its standard", _needs_its_standard, "yields", "Er braucht mehr Platz als ich."),
    Rule("time within a day", _narrows_a_day, "yields", "Er ruft am Montag eine Stunde vor der Ankunft an."),
    Rule("denied object", lambda n: n.is_object & n.has_kein, "yields", "Hier gibt es keine Autos."),
    Rule(
        "so",
        lambda n: (
            n.lemma_is("so")
            & ~n.parent.predicative.pos_is(Pos.ADJ)
            & ~n.parent.has(lambda n: n.marker_is(words.TRAILING_MARKERS, "wie", "als"))
        ),
        "can",
        "So spart sie Zeit.",
    ),
    Rule(
        "part of the predicate",
        lambda n: (
            is_in(n, Zone.VERB_PART, Zone.DENIED)
            | is_in(n, Zone.MANNER) & n.lemma_is(words.MANNER_ADVERBS, words.DEGREE_ADVERBS)
            | is_in(n, Zone.FREQUENCY) & n.lemma_is(words.AFTER_NICHT) & ~n.lemma_is(words.RATES, "erneut")
            | n.is_personal
        ),
        "yields",
        "Sie meldet sich gern bei Ihnen.",
    ),
    Rule("phrase that refers back", _refers_back, "can", "Das weiß ich."),
    Rule(
        "predicative",
        lambda n: (
            is_in(n, Zone.PREDICATIVE) & (~n.nominal & n.parent.subject.nominal | n.parent.subject.pos_is(Pos.PRON))
            | is_in(n, Zone.PREDICATIVE) & n.participle & n.parent.has_role(Rel.IOBJ)
        ),
        "yields",
        "Die Datei ist leer.",
    ),
    Rule(
        "circumstance of a pronoun's action",
        _is_a_mere_circumstance,
        "yields",
        "Ich habe das Auto in der Werkstatt repariert.",
    ),
    Rule(
        "direction",
        lambda n: is_in(n, Zone.DIRECTION) & _has_a_known_subject(n.parent),
        "yields",
        "Der Zug fährt nach Bonn.",
    ),
    Rule(
        "complement beside a pronoun subject",
        lambda n: is_in(n, Zone.COMPLEMENT, Zone.AGENT) & n.parent.subject.is_personal,
        "yields",
        "Er lag in der Tasche.",
    ),
    Rule(
        "manner beside a known subject",
        lambda n: _says_how(n) & (_has_a_known_subject(n.parent) | n.parent.expletive.exists),
        "yields",
        "Die Creme zieht schnell ein.",
    ),
    Rule(
        "complement beside a known subject",
        lambda n: is_in(n, Zone.COMPLEMENT, Zone.AGENT) & _is_about_its_subject(n.parent),
        "yields",
        "Der Assistent sucht nach Kopien.",
    ),
    Rule(
        "complement beside a frame",
        lambda n: is_in(n, Zone.COMPLEMENT) & n.parent.has(lambda frame: is_in(frame, Zone.TIME, Zone.CAUSE)),
        "yields",
        "Wegen Schnee wurden Pässe für den Verkehr gesperrt.",
    ),
    Rule(
        "phrase that frames nothing",
        lambda n: _is_no_frame(n) & _is_about_its_subject(n.parent),
        "yields",
        "Der Pächter hinterlegt das Geld bei einer Bank.",
    ),
    Rule(
        "only rival of a subject with a clause",
        lambda n: (
            _crowds_a_long_subject(n) & ~is_indefinite(n.parent.subject) & ~is_in(n, Zone.COMPLEMENT, Zone.PREDICATIVE)
        ),
        "yields",
        "Die Autorin, die jeder kennt, ist in Wien gestorben.",
    ),
    Rule(
        "rival of a subject with an aside",
        _crowds_a_subject_with_an_aside,
        "yields",
        "Eva Roth, eine Autorin, ist in Wien gestorben.",
    ),
    Rule("all that is said of the subject", _is_all_that_is_said, "yields", "Ansprüche verjähren nach einem Jahr."),
    Rule(
        "date of effect",
        lambda n: is_in(n, Zone.TIME) & n.marker_is("zu") & _is_about_its_subject(n.parent) & n.parent.modal.exists,
        "yields",
        "Der Vertrag kann zum Monatsende gekündigt werden.",
    ),
    Rule(
        "object beside a known subject",
        lambda n: _is_a_plain_object(n) & _has_a_known_subject(n.parent),
        "yields",
        "Der Lieferant schuldet eine Strafe.",
    ),
    Rule(
        "circumstance of the first of several verbs",
        _belongs_to_the_first_verb,
        "yields",
        "Das Regal ist in drei Größen erhältlich und wiegt wenig.",
    ),
    Rule(
        "time of one conjunct only",
        _holds_for_one_conjunct,
        "yields",
        "Sie stürzte beim Skifahren und darf jetzt nicht arbeiten.",
    ),
    Rule("any other phrase", otherwise, "can", "Heute regnet es."),
).of_habits()
