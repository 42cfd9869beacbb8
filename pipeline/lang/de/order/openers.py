"""Which phrases must open a German main clause, and which cannot."""

from pipeline.forest.codes import Definite, Mask, Pos, Rel, Tense, among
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


def _recalls_the_subjects_owner(n: German) -> Mask:
    return n.child(lambda pronoun: pronoun.is_personal).referent.role_is(Rel.POSS)


def _is_a_known_place(n: German) -> Mask:
    is_all_that_is_said = n.role_is(Rel.PRED) | n.role_is(Rel.OBL) & ~n.parent.predicative.exists
    return is_all_that_is_said & n.marker_is("in", "an", "auf") & n.article.exists & (n.definite != Definite.IND)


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


def is_subject_of_all_conjuncts(subject: German) -> Mask:
    clause = subject.parent
    return clause.is_conjunct & clause.parent.has(lambda n: n.is_later_conjunct & n.subject.is_gap & ~n.imperative)


def _is_the_whole_of_the_subject(n: German) -> Mask:
    is_a_set = n.role_is(Rel.OBL) & n.marker_is("von") & n.plural & n.quantifier.exists
    return is_a_set & n.parent.subject.pos_is(Pos.NUM, Pos.X) & n.parent.subject.plural


def _would_follow_a_relative_clause(n: German) -> Mask:
    says_when = n.role_is(Rel.ADVCL) & n.finite & n.marker_is(words.TIME_MARKERS, "seit", "seitdem") & ~n.is_standard
    clause = n.parent.only_if(says_when & ~n.is_unreal & ~n.recalls.exists)
    return clause.has(lambda other: other.nominal & ~other.is_subject & other.has_relative_clause) & ~_is_restricted(n)


def _starts_a_habit(n: German) -> Mask:
    clause = n.parent.only_if(n.role_is(Rel.ADVCL) & n.finite & n.marker_is("seit", "seitdem"))
    return clause.has(lambda time: is_in(time, Zone.TIME) & time.quantifier.determines) & ~_is_restricted(n)


def _would_part_two_verbs(n: German) -> Mask:
    clause = n.parent.only_if(n.role_is(Rel.ADVCL) & n.finite & n.marker_is("seit", "seitdem", "nachdem"))
    is_first = clause.parent.lemma_is("und") & ~clause.is_later_conjunct
    return is_first & is_subject_of_all_conjuncts(clause.subject) & ~_is_restricted(n)


def _introduces_the_subject(n: German) -> Mask:
    clause = n.only_if(n.marker_is(words.CONDITIONS) & (n.parent.subject.definite == Definite.DEM))
    return clause.has(
        lambda noun: noun.lemma.same_as(noun.parent.parent.subject.lemma) & ~noun.is_determined
    ) & ~_is_restricted(n)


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


def is_in(n: German, *zones: int) -> Mask:
    return among(n.zone, *zones)


def _is_an_exception(n: German) -> Mask:
    return (
        n.is_subject
        & n.modifier.lemma_is("nur", "lediglich", "bloß")
        & ~is_indefinite(n)
        & n.parent.role_is(Rel.PARATAXIS)
    )


def _adds_examples(n: German) -> Mask:
    return n.is_modifier & n.lemma_is(words.SINGLE_OUT, words.LEAD_A_REASON, "auch")


def _follows_a_scene(subject: German) -> Mask:
    """But what can or must be done with something is a statement about it: "Ein Witz kann überall erzählt werden"."""
    verb = subject.parent
    is_presented = is_in(subject, Zone.NEW_SUBJECT) & ~is_subject_of_all_conjuncts(subject)
    return is_presented & ~verb.modal.exists & (subject.clauses == 0) & verb.has(_sets_a_scene)


def _sets_a_scene(n: German) -> Mask:
    is_a_whole = is_in(n, Zone.COMPLEMENT) & ~n.parent.passive  # "An der Studie nahmen 420 Erwachsene teil."
    return (is_in(n, Zone.PLACE, Zone.SETTING, Zone.TIME, Zone.CAUSE) | is_a_whole) & ~n.is_personal


def _is_an_unreal_condition(n: German) -> Mask:
    return is_in(n, Zone.CAUSE) & n.marker_is("ohne") & n.parent.is_unreal


# A phrase that "yields" could open the clause if it were stressed. The model sees it as a rival, and never picks it.
OPENERS = Table[German](
    ("must", "can", "if unmarked", "at need", "yields", "cannot"),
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
    Rule(
        "link to the clause before", _links_to_the_clause_before, "must", "Beeil dich, sonst fährt der Zug.", habit=True
    ),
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
    Rule("whole of a bare number", _is_the_whole_of_the_subject, "must", "Von den zehn Dateien fehlen drei."),
    Rule(
        "time that a relative clause would claim",
        _would_follow_a_relative_clause,
        "must",
        "Als es regnete, las er ein Buch, das fehlte.",
    ),
    Rule(
        "condition that dieser points to", _introduces_the_subject, "must", "Wenn Sie Gäste laden, zahlen diese Gäste."
    ),
    Rule("start of a habit", _starts_a_habit, "must", "Seit er hier wohnt, läuft er jeden Tag.", habit=True),
    Rule(
        "time that would part two verbs",
        _would_part_two_verbs,
        "must",
        "Seit es regnet, sitzt er am Fenster und wartet.",
        habit=True,
    ),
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
        lambda n: n.is_alone & is_in(n, Zone.PARTICLE) & ~n.lemma_is("also"),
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
        lambda n: n.parent.elliptic & (n.parent.tense != Tense.PAST) & ~n.role_is(Rel.ADVCL, Rel.PURPOSE),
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
    Rule(
        "complement clause",
        lambda n: n.is_complement & n.is_verbal & ~n.first_conjunct.verb_second,
        "yields",
        "Sie weiß, dass es regnet.",
        habit=True,
    ),
    Rule(
        "clause of what does not happen",
        lambda n: n.role_is(Rel.ADVCL) & n.finite & n.first_conjunct.marker_is("ohne", "ohne dass"),
        "yields",
        "Sie geht, ohne dass er es merkt.",
        habit=True,
    ),
    Rule(
        "time under an unreal condition",
        lambda n: is_in(n, Zone.TIME) & n.parent.has(_is_an_unreal_condition),
        "yields",
        "Ohne Hilfe wäre er binnen Wochen gestorben.",
        habit=True,
    ),
    Rule(
        "pronoun before its noun",
        lambda n: (
            n.recalls.exists & (~n.recalls.is_subject | n.finite | _recalls_the_subjects_owner(n)) & ~n.is_subject
        ),
        "at need",
        "Ziehen Sie die Dateien hierher, um sie hochzuladen.",
    ),
    Rule(
        "denied subject",
        lambda n: (
            is_in(n, Zone.NEW_SUBJECT) & n.has_kein
            | (is_in(n, Zone.DENIED) | n.quantifier.negated & ~n.plural) & n.is_subject
        ),
        "yields",
        "Es wurden keine Ergebnisse gefunden.",
    ),
    Rule(
        "nobody after a comment",
        lambda n: (
            n.is_subject & n.lemma_is(words.NEGATIVES) & n.parent.has(lambda n: is_in(n, Zone.COMMENT, Zone.CONNECTIVE))
        ),
        "at need",
        "Natürlich hatte niemand einen Schirm.",
    ),
    Rule(
        "presented subject",
        _follows_a_scene,
        "at need",
        "An der Studie nahmen 420 Erwachsene teil.",
        habit=True,
    ),
    Rule(
        "subject that is singled out",
        lambda n: n.is_subject & n.modifier.lemma_is("ausschließlich", "insbesondere") & n.parent.has(_sets_a_scene),
        "at need",
        "Für Streitigkeiten gilt ausschließlich deutsches Recht.",
    ),
    Rule(
        "word that leans on another",
        lambda n: n.is_alone & (is_in(n, Zone.FOCUS) | n.lemma_is(words.NEVER_FIRST)),
        "yields",
        "Sie liest nur.",
    ),
    Rule(
        "what there is in a place",
        lambda n: (
            n.is_subject & (n.definite == Definite.IND) & n.parent.lemma_is("sein") & n.parent.has(_is_a_known_place)
        ),
        "at need",
        "In meiner Tasche ist ein Loch.",
        habit=True,
    ),
    Rule("subject", lambda n: n.is_subject, "can", "Sie liest heute."),
    Rule("other member of the clause", otherwise, "if unmarked", "Heute regnet es."),
)
