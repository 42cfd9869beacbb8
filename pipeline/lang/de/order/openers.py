"""Which phrases may open a German main clause."""

from pipeline.forest.codes import Definite, Mask, Pos, Rel, among
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.de import words
from pipeline.lang.de.codes import Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import is_indefinite


def _restricts(n: German) -> Mask:
    announces = n.lemma_is(words.ANNOUNCE_A_CLAUSE) & n.modifier.exists  # "nur dann", "auch deshalb"
    return n.is_modifier & (n.is_alone & n.lemma_is(words.RESTRICTING) | announces)


def _is_restricted(n: German) -> Mask:
    is_adverbial = n.first_conjunct.marker_is(words.RESTRICTED_MARKERS) & n.role_is(Rel.ADVCL) | n.role_is(Rel.PURPOSE)
    return is_adverbial & n.parent.has(_restricts)


def _points_to_a_clause(n: German) -> Mask:
    return n.lemma_is(words.ANNOUNCE_A_CLAUSE) & n.parent.has(_is_restricted)


def _says_how_much_is_needed(n: German) -> Mask:
    amount = n.quantifier.otherwise(n.modifier)
    return n.lemma_is(words.ENOUGH) | amount.lemma_is(words.ENOUGH)


def _is_what_it_suffices_for(n: German) -> Mask:
    clause = n.parent.only_if(n.role_is(Rel.PURPOSE))
    return clause.lemma_is(words.SUFFICING_VERBS) | clause.has(_says_how_much_is_needed)


def _holds_a_pronouns_noun(n: German) -> Mask:
    clause = n.parent.only_if(n.role_is(Rel.ADVCL, Rel.PURPOSE) & ~n.marker_is(words.TRAILING_MARKERS))
    member = clause.child(lambda other: other.recalls.is_verbal & ~other.is_verbal & ~other.is_subject)
    return member.recalls.same_as(n) & ~_is_restricted(n)


def _is_free_relative(n: German) -> Mask:
    as_clause = n.first_conjunct.wh.lemma_is("wer", "was") & ~n.is_question
    return n.is_subject & (as_clause | n.lemma_is("wer", "was") & n.has_relative_clause)


def _is_bare_condition(n: German) -> Mask:
    return n.role_is(Rel.ADVCL) & n.finite & ~n.first_conjunct.has_marker & ~n.first_conjunct.wh.exists


def _links_to_the_clause_before(n: German) -> Mask:
    clause = n.parent
    return (
        n.lemma_is(words.OPEN_THEIR_CLAUSE)
        & (clause.is_later_conjunct | clause.role_is(Rel.PARATAXIS))
        & ~clause.imperative
    )


def _has_a_known_subject(clause: German) -> Mask:
    return clause.subject.nominal & (clause.subject.zone != Zone.NEW_SUBJECT) & ~clause.subject.lemma_is("man")


def _refers_back(n: German) -> Mask:
    is_adverb = n.pos_is(Pos.ADV) & (~_in(n, Zone.MANNER, Zone.DIRECTION) | n.lemma_is(words.PLACE_ANTECEDENTS))
    return (n.first_conjunct.definite == Definite.DEM) | n.pos_is(Pos.PRON) & ~n.is_personal | is_adverb


def _is_subject_of_all_conjuncts(subject: German) -> Mask:
    clause = subject.parent
    return clause.is_conjunct & clause.parent.has(lambda n: n.is_later_conjunct & n.subject.is_gap & ~n.imperative)


def _holds_for_one_conjunct(n: German) -> Mask:
    """In first position it would hold for the later clause too, which has a time of its own."""
    clause = n.parent.only_if(n.parent.is_conjunct & n.nominal & _in(n, Zone.TIME, Zone.CAUSE))
    return clause.parent.has(
        lambda later: later.is_later_conjunct & later.subject.is_gap & later.has(lambda n: _in(n, Zone.TIME))
    )


def _is_a_mere_circumstance(n: German) -> Mask:
    """But "Im Dialog können Sie …", where the place is what the sentence is about."""
    clause, subject = n.parent, n.parent.subject
    is_told = (subject.person == 1) | clause.imperative
    return _in(n, Zone.PLACE) & is_told | _in(n, Zone.ATTENDANT) & (
        is_told | subject.is_personal & subject.third_person
    )


def _is_sole_phrase(n: German) -> Mask:
    return ~n.parent.has_role(Rel.OBL, Rel.MOD, Rel.ADVCL)


def _is_the_person_concerned(n: German) -> Mask:
    subject = n.parent.subject
    is_spelled_out = subject.nominal & subject.has_role(Rel.COMP, Rel.RELCL)
    is_news = (subject.zone == Zone.NEW_SUBJECT) | (subject.definite == Definite.IND) | is_spelled_out
    feels = n.parent.predicative.lemma_is(words.SENSATIONS) & ~subject.exists
    feels |= (
        n.is_personal & n.parent.predicative.pos_is(Pos.ADJ) & _has_no_subject_to_open(n.parent) & _is_sole_phrase(n)
    )
    return n.role_is(Rel.IOBJ) & (n.parent.lemma_is(words.DATIVE_FIRST) & is_news | feels)


def _has_no_subject_to_open(clause: German) -> Mask:
    return ~clause.subject.nominal & ~clause.expletive.exists


def _in(n: German, *zones: int) -> Mask:
    return among(n.zone, *zones)


def _shares_a_noun_as_subject(clause: German) -> Mask:
    return _is_subject_of_all_conjuncts(clause.subject) & ~clause.subject.is_personal


def _refers_to_its_main_clause(n: German) -> Mask:
    clause = n.only_if(n.role_is(Rel.ADVCL, Rel.PURPOSE) & ~n.marker_is(words.CONDITIONS))
    return clause.has(lambda word: word.is_alone & word.lemma_is(words.REFER_TO_THE_MAIN_CLAUSE))


def _is_an_exception(n: German) -> Mask:
    return (
        n.is_subject
        & n.modifier.lemma_is("nur", "lediglich", "bloß")
        & ~is_indefinite(n)
        & n.parent.role_is(Rel.PARATAXIS)
    )


def _is_no_frame(n: German) -> Mask:
    is_new_place = _in(n, Zone.PLACE) & (n.first_conjunct.definite == Definite.IND)
    completes_an_adjective = n.governor.pos_is(Pos.ADJ) & ~n.parent.subject.modifier.lemma_is(words.SINGLE_OUT)
    is_new_means = _in(n, Zone.ATTENDANT) & (n.definite == Definite.IND) & ~n.parent.subject.is_personal
    return (
        is_new_place
        | is_new_means
        | _says_how_long(n)
        | completes_an_adjective
        | _in(n, Zone.DATIVE) & ~n.parent.lemma_is(words.DATIVE_FIRST)
    )


def _may_open_an_order(n: German) -> Mask:
    is_a_condition = ~n.first_conjunct.marker_is("solange", "während", "bis", "statt", "ohne", "weil", "da", "indem")
    is_an_occasion = _in(n, Zone.CAUSE, Zone.COMMENT, Zone.CONNECTIVE) & ~n.parent.is_later_conjunct
    return n.is_verbal & is_a_condition | is_an_occasion


def _says_how_long(n: German) -> Mask:
    is_a_span = _in(n, Zone.TIME) & (~n.has_marker | n.marker_is("für", "lang")) & n.quantifier.pos_is(Pos.NUM)
    return is_a_span | n.lemma_is("lang") & _in(n, Zone.TIME) | n.role_is(Rel.ADVCL) & n.marker_is("bis")


def _gives_a_reason(n: German) -> Mask:
    return n.role_is(Rel.ADVCL) & n.first_conjunct.marker_is("da", "weil", "obwohl", "damit")


def _says_what_would_please(clause: German) -> Mask:
    is_a_judgement = clause.predicative.pos_is(Pos.ADJ) & (~clause.subject.nominal | (clause.subject.person == 1))
    return clause.lemma_is(words.FEELING_VERBS) & ~clause.object.nominal | is_a_judgement & clause.is_unreal


def _equates(clause: German) -> Mask:
    return clause.lemma_is("sein") & clause.predicative.nominal & ~is_indefinite(clause.predicative) & ~clause.is_unreal


def _crowds_a_long_subject(n: German) -> Mask:
    """It would push the subject's relative clause between the verbs."""
    subject = n.parent.subject
    return n.nominal & _in(subject, Zone.SUBJECT) & subject.has_relative_clause & (n.parent.count(_is_light) == 2)


def _is_light(n: German) -> Mask:
    return n.is_phrase & ~n.is_verbal


def _adds_examples(n: German) -> Mask:
    return n.is_modifier & n.lemma_is(words.SINGLE_OUT, words.LEAD_A_REASON, "auch")


def _says_how(n: German) -> Mask:
    is_a_means = _in(n, Zone.ATTENDANT) & n.marker_is("ohne", "per") & ~n.parent.negated & ~n.parent.is_unreal
    return _in(n, Zone.MANNER) & ~n.nominal & ~n.has_marker | is_a_means


def _is_about_its_subject(clause: German) -> Mask:
    presents = clause.lemma_is(words.PRESENTING_VERBS, "gelten", "sein") & ~clause.predicative.exists
    is_identified = ~is_indefinite(clause.subject) | clause.subject.modifier.participle
    return _has_a_known_subject(clause) & is_identified & ~presents


def _is_a_plain_object(n: German) -> Mask:
    return (
        _in(n, Zone.OBJECT, Zone.NEW_OBJECT)
        & n.is_object
        & ~n.parent.lemma_is(words.FINDING_VERBS, "erreichen")
        & ~n.quoted
    )


def _sets_a_scene(n: German) -> Mask:
    is_a_whole = _in(n, Zone.COMPLEMENT) & ~n.parent.passive  # "An der Studie nahmen 420 Erwachsene teil."
    return (_in(n, Zone.PLACE, Zone.SETTING, Zone.TIME, Zone.CAUSE) | is_a_whole) & ~n.is_personal


# A phrase that "yields" could open the clause if it were stressed. The model sees it as a rival, and never picks it.
OPENERS = Table[German](
    ("must", "can", "at need", "yields", "cannot"),
    Rule("topic", lambda n: n.topic & n.is_phrase, "must", "Den Brief liest sie."),
    Rule(
        "beside a topic",
        lambda n: n.parent.has(lambda n: n.topic & n.unplaced & n.is_phrase),
        "cannot",
        "Den Brief liest sie.",
    ),
    Rule("es as subject", lambda n: n.is_subject_es, "can", "Es regnet heute."),
    Rule("function word", lambda n: ~n.is_phrase, "cannot", "Sie kommt nicht."),
    Rule(
        "subject of an unsaid verb",
        lambda n: n.is_subject & (n.parent.gapped | n.parent.shares_its_modal),
        "must",
        "und Anne eine Zeitung",
    ),
    Rule("free relative", _is_free_relative, "must", "Wer kommt, zahlt."),
    Rule(
        "resumptive",
        lambda n: n.lemma_is(words.RESUMPTIVES) & n.is_modifier & n.parent.has(_is_bare_condition),
        "must",
        "Fehlt die Datei, so wird sie angelegt.",
    ),
    Rule(
        "wie with a participle",
        lambda n: n.participle & n.marker_is("wie") & ~n.is_standard & n.role_is(Rel.ADVCL) & ~n.parent.imperative,
        "must",
        "Wie besprochen, sende ich Ihnen die Unterlagen.",
    ),
    Rule("link to the clause before", _links_to_the_clause_before, "must", "Beeil dich, sonst fährt der Zug."),
    Rule("clause with a pronoun's noun", _holds_a_pronouns_noun, "must", "Um ein Bild zu drehen, öffnen Sie es."),
    Rule(
        "term that is defined",
        lambda n: n.marker_is("als") & n.parent.lemma_is("gelten") & n.parent.has(_adds_examples),
        "must",
        "Als höhere Gewalt gelten insbesondere Streiks.",
    ),
    Rule(
        "clause that nur opens", lambda n: n.marker_is(words.OPENING_MARKERS), "must", "Nur wenn es regnet, bleibt sie."
    ),
    Rule("exception to the clause before", _is_an_exception, "must", "Sie sind nett, nur ihr Hund bellt leider."),
    Rule("person concerned", _is_the_person_concerned, "must", "Ihnen fehlt eine Berechtigung."),
    Rule(
        "person concerned by a fact",
        lambda n: n.role_is(Rel.IOBJ) & n.parent.lemma_is(words.DATIVE_FIRST) & _has_no_subject_to_open(n.parent),
        "at need",
        "Mir ist aufgefallen, dass sie fehlt.",
    ),
    Rule("weak object", lambda n: n.is_personal & ~n.is_subject & ~n.preposition.exists, "cannot", "Sie sieht ihn."),
    Rule(
        "outside the clause proper",
        lambda n: n.role_is(Rel.ASIDE, Rel.PARATAXIS, Rel.RELCL) | n.pos_is(Pos.INTJ) | n.is_standard,
        "cannot",
        "Es regnet, was mich freut.",
    ),
    Rule("please", lambda n: n.lemma_is("bitte"), "can", "Bitte warten Sie."),
    Rule(
        "modal particle",
        lambda n: n.is_alone & _in(n, Zone.PARTICLE) & ~n.lemma_is("also"),
        "cannot",
        "Das ist ja gut.",
    ),
    Rule(
        "subject or object of an order",
        lambda n: n.parent.imperative & n.role_is(Rel.SUBJ, Rel.OBJ),
        "cannot",
        "Öffnen Sie die Datei.",
    ),
    Rule(
        "clause that es announces",
        lambda n: (
            n.is_verbal
            & n.role_is(Rel.SUBJ, Rel.COMP)
            & (n.parent.expletive.exists | n.parent.passive | n.parent.lemma_is(words.ES_ONLY_FIRST))
        ),
        "cannot",
        "Es ist gut, dass du kommst.",
    ),
    Rule(
        "phrase of a clause with no subject",
        lambda n: n.parent.elliptic & ~n.role_is(Rel.ADVCL, Rel.PURPOSE),
        "cannot",
        "Öffnet einen Dialog.",
    ),
    # Moved to the front, the clause would leave "nur" to another word.
    Rule(
        "restricted clause",
        lambda n: _is_restricted(n) | _points_to_a_clause(n),
        "cannot",
        "Installieren Sie es nur, wenn es fehlt.",
    ),
    Rule("clause with a correlate", lambda n: n.is_complement & n.has_marker, "cannot", "Ich denke daran, dass …"),
    Rule("infinitive in the verb cluster", lambda n: n.coherent, "cannot", "Es scheint zu regnen."),
    Rule(
        "trailing clause",
        lambda n: n.first_conjunct.marker_is(words.TRAILING_MARKERS),
        "yields",
        "Es regnet, sodass wir bleiben.",
    ),
    Rule("what something suffices for", _is_what_it_suffices_for, "yields", "Der Platz reicht nicht, um es zu laden."),
    Rule(
        "complement clause",
        lambda n: n.is_complement & n.is_verbal & ~n.first_conjunct.verb_second,
        "yields",
        "Sie weiß, dass es regnet.",
    ),
    Rule(
        "pronoun before its noun",
        lambda n: n.recalls.exists & (~n.recalls.is_subject | n.finite) & ~n.is_subject,
        "at need",
        "Ziehen Sie die Dateien hierher, um sie hochzuladen.",
    ),
    Rule(
        "denied subject",
        lambda n: (
            _in(n, Zone.NEW_SUBJECT) & n.has_kein
            | (_in(n, Zone.DENIED) | n.quantifier.negated & ~n.plural) & n.is_subject
        ),
        "yields",
        "Es wurden keine Ergebnisse gefunden.",
    ),
    Rule(
        "nobody after a comment",
        lambda n: (
            n.is_subject & n.lemma_is(words.NEGATIVES) & n.parent.has(lambda n: _in(n, Zone.COMMENT, Zone.CONNECTIVE))
        ),
        "at need",
        "Natürlich hatte niemand einen Schirm.",
    ),
    Rule(
        "presented subject",
        lambda n: _in(n, Zone.NEW_SUBJECT) & ~_is_subject_of_all_conjuncts(n) & n.parent.has(_sets_a_scene),
        "at need",
        "An der Studie nahmen 420 Erwachsene teil.",
    ),
    Rule(
        "subject that is singled out",
        lambda n: n.is_subject & n.modifier.lemma_is("ausschließlich", "insbesondere") & n.parent.has(_sets_a_scene),
        "at need",
        "Für Streitigkeiten gilt ausschließlich deutsches Recht.",
    ),
    Rule(
        "word that leans on another",
        lambda n: n.is_alone & (_in(n, Zone.FOCUS) | n.lemma_is(words.NEVER_FIRST)),
        "yields",
        "Sie liest nur.",
    ),
    Rule(
        "phrase of an order",
        lambda n: n.parent.imperative & n.nominal & ~_may_open_an_order(n),
        "yields",
        "Schalten Sie das Gerät während des Updates nicht aus.",
    ),
    Rule(
        "clause that is no condition of an order",
        lambda n: n.parent.imperative & n.role_is(Rel.ADVCL) & ~_may_open_an_order(n),
        "yields",
        "Warten Sie, solange das Update läuft.",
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
    Rule("denied object", lambda n: n.is_object & n.has_kein, "yields", "Hier gibt es keine Autos."),
    Rule("subject", lambda n: n.is_subject, "can", "Sie liest heute."),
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
            _in(n, Zone.VERB_PART, Zone.DENIED)
            | _in(n, Zone.MANNER) & n.lemma_is(words.MANNER_ADVERBS, words.DEGREE_ADVERBS)
            | _in(n, Zone.FREQUENCY) & n.lemma_is(words.AFTER_NICHT) & ~n.lemma_is(words.RATES, "erneut")
            | n.is_personal
        ),
        "yields",
        "Sie meldet sich gern bei Ihnen.",
    ),
    Rule("phrase that refers back", _refers_back, "can", "Das weiß ich."),
    Rule(
        "predicative",
        lambda n: _in(n, Zone.PREDICATIVE) & (~n.nominal & n.parent.subject.nominal | n.parent.subject.is_personal),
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
        lambda n: _in(n, Zone.DIRECTION) & _has_a_known_subject(n.parent),
        "yields",
        "Der Zug fährt nach Bonn.",
    ),
    Rule(
        "complement beside a pronoun subject",
        lambda n: _in(n, Zone.COMPLEMENT, Zone.AGENT) & n.parent.subject.is_personal,
        "yields",
        "Er lag in der Tasche.",
    ),
    Rule(
        "manner beside a known subject",
        lambda n: _says_how(n) & _has_a_known_subject(n.parent),
        "yields",
        "Die Creme zieht schnell ein.",
    ),
    Rule(
        "complement beside a known subject",
        lambda n: _in(n, Zone.COMPLEMENT, Zone.AGENT) & _is_about_its_subject(n.parent),
        "yields",
        "Der Assistent sucht nach Kopien.",
    ),
    Rule(
        "complement beside a frame",
        lambda n: _in(n, Zone.COMPLEMENT) & n.parent.has(lambda frame: _in(frame, Zone.TIME, Zone.CAUSE)),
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
            _crowds_a_long_subject(n) & ~is_indefinite(n.parent.subject) & ~_in(n, Zone.COMPLEMENT, Zone.PREDICATIVE)
        ),
        "yields",
        "Die Autorin, die jeder kennt, ist in Wien gestorben.",
    ),
    Rule(
        "date of effect",
        lambda n: _in(n, Zone.TIME) & n.marker_is("zu") & _is_about_its_subject(n.parent) & n.parent.modal.exists,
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
        lambda n: (
            _in(n, Zone.PLACE, Zone.SETTING, Zone.ATTENDANT, Zone.COMPLEMENT) & _shares_a_noun_as_subject(n.parent)
        ),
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
)
