"""What precedes a French verb: conjunctions, fronted phrases and the subject."""

from pipeline.forest.codes import Definite, Degree, Kind, Label, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import fronting
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

SUBJECTS = Table[French](
    ("subject", "after", "front"),
    Rule("subject of a participle", lambda n: n.parent.participle, "subject", "le fichier étant vide"),
    Rule(
        "subject that ce takes up",
        lambda n: n.topic & ~n.parent.expletive.exists & n.parent.has(lambda n: n.kind == Kind.EXPLETIVE),
        "front",
        "Ce qui compte, c'est toi.",
    ),
    Rule("inverted subject", lambda n: n.inverted, "after", "Où est le fichier ?"),
    Rule("subject behind il", lambda n: n.parent.expletive.exists, "after", "Il est utile de partir."),
    Rule("subject of an infinitive", lambda n: ~n.parent.finite, "after", "Je vois partir le train."),
    Rule("plain subject", otherwise, "subject", "Le train part."),
)


@rules.rule("Le train part.", lambda n: n.is_subject, lambda n: n.unplaced & n.parent.is_clause)
def a_subject_precedes_its_verb_or_follows_it(subject: French) -> None:
    subject.set(slot=SUBJECTS.decide(subject).as_codes(Slot))


@rules.rule("Est-ce que je rêve ?", lambda n: n.kind == Kind.CORRELATE)
def est_ce_que_precedes_the_subject(word: French) -> None:
    word.set(slot=Slot.EARLY)


@rules.rule("Mais il pleut.", lambda n: n.is_lone_conjunction, lambda n: n.unplaced & n.parent.is_clause)
def a_conjunction_opens_its_sentence(conjunction: French) -> None:
    conjunction.set(slot=Slot.OUTER)


def _shares_its_helpers_under_ni(verb: French) -> Mask:
    def differs(n: French) -> Mask:
        first = n.first_sibling
        alike = n.top_verb.lemma.same_as(first.top_verb.lemma) & (n.chain == first.chain) & (n.tense == first.tense)
        own_modal = n.is_later_conjunct & n.modal.is_content
        unhindered = ~own_modal & ~n.has(lambda word: word.leans_on_auxiliary & word.pos_is(Pos.PRON))
        shares = n.subject.is_gap | ~n.is_later_conjunct
        return n.is_conjunct & ~(n.finite & n.negated & n.has_helpers & alike & shares & unhindered)

    return ~verb.parent.has(differs)


@rules.rule(
    "Le billet ne peut être ni échangé ni remboursé.",
    lambda n: n.is_conjunct & n.negated,
    lambda n: n.parent.lemma_is("ni") & n.has_helpers,
    _shares_its_helpers_under_ni,
    amends="silent lemma clitic",
)
def ni_follows_the_helpers_that_its_verbs_share(verb: French) -> None:
    verb[~verb.is_later_conjunct].children(lambda n: n.kind == Kind.CONJUNCTION).set(slot=Slot.LATE)
    later = verb[verb.is_later_conjunct]
    later.children(lambda n: n.is_helper & ~n.is_content | (n.kind == Kind.CONJUNCTION)).silence()
    later.children(lambda n: n.kind == Kind.NEGATION).set(lemma="ni", slot=Slot.CONJUNCTION, clitic=False)


def _is_first_of_several_denied_verbs(n: French) -> Mask:
    return n.finite & n.negated & (n.op == 1) & (n.parent.conjuncts > 1)


@rules.rule(
    "Il ne lit ni n'écrit.",
    lambda n: n.kind == Kind.CONJUNCTION,
    lambda n: n.lemma_is("ni") & (n.slot == Slot.CONJUNCTION) & _is_first_of_several_denied_verbs(n.parent),
    amends="silent",
)
def the_first_finite_verb_has_no_ni(ni: French) -> None:
    ni.silence()


def _is_free_in_its_clause(n: French) -> Mask:
    return n.unplaced & n.is_phrase & n.parent.is_clause


@rules.rule("Hier, il pleuvait.", lambda n: n.topic, lambda n: n.is_adverbial, _is_free_in_its_clause)
def a_topic_opens_its_clause(topic: French) -> None:
    topic.set(slot=Slot.FRONT)
    topic[topic.parent.wh.asks & topic.parent.is_root].set(slot=Slot.OUTER)  # "En cas de panne, que faire ?"


@rules.rule(
    "« Oui », dit-il.",
    lambda n: n.quoted & n.is_object,
    lambda n: n.is_speech & _is_free_in_its_clause(n) & n.parent.has(lambda subject: subject.inverted),
)
def speech_precedes_an_inverted_verb(speech: French) -> None:
    speech.set(slot=Slot.FRONT)


def _can_be_opened(clause: French) -> Mask:
    """A phrase before the subject would not part it from a subordinator, question word or conjunction."""
    shares_its_subject = clause.is_later_conjunct & clause.subject.is_gap
    return (
        (clause.is_main_clause | (clause.label == Label.COMPCL) & ~clause.is_question)
        & ~shares_its_subject
        & ~clause.wh.exists
    )


def _gives_a_reason_with_comme(n: French) -> Mask:
    return n.marker_is("comme") & n.finite & ~n.parent.imperative & ~n.parent.lemma_is(words.LIGHT_VERBS)


def _is_a_setting(n: French) -> Mask:
    return n.marker_is("dans") & n.lemma_is(words.SETTINGS) & ~n.has_role(Rel.RELCL) & (n.definite != Definite.IND)


def _would_seem_part_of_an_infinitive(n: French) -> Mask:
    found = n.is_circumstance & ~n.is_verbal
    found[found] = n[found].parent.has(
        lambda n: n.is_complement & n.is_infinitival & n.first_conjunct.introducer.exists
    )
    return found


def _has_its_own_place(n: French) -> Mask:
    plain = (n.degree == Degree.NONE) & ~n.negated & ~n.has_complement
    listed = n.expression_is(words.CLASSED_ADVERBS) & ~n.expression_is(words.STAND_FIRST) & plain
    return (
        listed
        | n.is_manner_adverb
        | n.is_personal & n.role_is(Rel.ASIDE) & ~n.parent.subject.clitic
        | n.describes.exists
        | n.parent.licensor.phrase_in_clause.same_as(n)
    )


def _only_stands_first(n: French) -> Mask:
    return n.expression_is(words.STAND_FIRST) & ~n.expression_is(words.STAND_INSIDE, words.STAND_AFTER)


def _weighs_after_the_verb(n: French) -> Mask:
    light = n.is_sentential | n.participle & n.is_alone | n.is_set_apart
    return n.unplaced & n.is_phrase & ~light | n.is_complement


def _is_all_that_follows(n: French) -> Mask:
    found = (
        n.role_is(Rel.OBL) & ~n.parent.object.exists & ~(n.parent.passive & n.tells_the_time) & n.parent.subject.nominal
    )
    found[found] = n[found].parent.count(_weighs_after_the_verb) == 1
    return found


def _completes_a_copula(n: French) -> Mask:
    verb = n.parent
    is_cleft = verb.subject.lemma_is("ce") & verb.has_role(Rel.COMP)
    return (
        verb.lemma_is("être")
        & ~verb.predicative.exists
        & (is_cleft | n.role_is(Rel.OBL) & n.is_bare_noun & n.marker_is("en", "à"))
    )


def _is_focus_adverb(n: French) -> Mask:
    return (
        n.is_modifier
        & n.lemma_is(words.FOCUS_ADVERBS)
        & n.expression_is(words.FOCUSING)
        & ~n.lemma_is("même", words.FLOATING_ADVERBS)
    )


OPENERS = Table[French](
    ("front", "behind", "either"),
    Rule("adverb with a place of its own", _has_its_own_place, "behind", "Il a déjà lu."),
    Rule(
        "phrase that follows its verb",
        lambda n: n.marker_is(words.FOLLOWING_MARKERS),
        "behind",
        "Il part parce qu'il pleut.",
    ),
    Rule(
        "pronoun for a later noun",
        lambda n: n.recalls.exists & ~n.recalls.is_subject,
        "behind",
        "Ouvrez le fichier pour le lire.",
    ),
    Rule("what a copula says", _completes_a_copula, "behind", "C'est pour cela qu'il part."),
    Rule(
        "clause in focus",
        lambda n: n.is_sentential & n.has(_is_focus_adverb),
        "behind",
        "Je reste, surtout s'il pleut.",
    ),
    Rule("inside a subordinate clause", lambda n: ~_can_be_opened(n.parent), "behind", "Je sais qu'il vient demain."),
    Rule("inside a complement clause", lambda n: ~n.parent.is_main_clause, "either", "Je sais que, demain, il part."),
    Rule("sentence adverb", _only_stands_first, "front", "Franchement, je refuse."),
    Rule(
        "phrase that sets the scene",
        lambda n: n.marker_is(words.OPENING_MARKERS) & ~n.is_personal | _is_a_setting(n),
        "front",
        "À défaut d'accord, il part.",
    ),
    Rule(
        "detached adjective",
        lambda n: n.role_is(Rel.ADVCL) & (n.category == Pos.ADJ) & ~n.has_marker,
        "front",
        "Léger, ce sac plaît.",
    ),
    Rule("reason with comme", _gives_a_reason_with_comme, "front", "Comme il pleuvait, il est resté."),
    Rule(
        "circumstance beside an infinitive",
        _would_seem_part_of_an_infinitive,
        "front",
        "À cause de la grève, il a renoncé à partir.",
    ),
    Rule("all that follows the verb", _is_all_that_follows, "behind", "Le contrat expire le 3 mai."),
    Rule("free adverbial", otherwise, "either", "Demain, il part; il part demain."),
)


@rules.rule(
    "Quand il pleut, je reste.",
    lambda n: n.is_adverbial,
    lambda n: _is_free_in_its_clause(n) & n.parent.finite & ~n.is_speech & ~n.marker_is("("),
)
def an_adverbial_may_open_its_clause(adverbial: French) -> None:
    chosen = OPENERS.decide(adverbial)
    chosen["front"].set(slot=Slot.FRONT)
    free = chosen["either"]
    is_opened = free.parent.has(lambda n: (n.slot == Slot.FRONT) & ~n.pos_is(Pos.ADV))
    fronting.any_of(free[~is_opened]).set(slot=Slot.FRONT)
