"""Which adverbial opens a French clause. Grammar settles most, and a model chooses among the rest."""

from pipeline.forest.codes import Definite, Degree, Label, Mask, Mood, Pos, Rel, Tense, among
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import fronting
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import AdverbClass, Slot
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order.openings import is_free_in_its_clause

rules = Rules[French]()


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


def _is_a_lack(n: French) -> Mask:
    """A condition: "Sans réponse de votre part, nous annulerons"."""
    verb = n.parent.only_if(n.marker_is("sans") & n.lemma_is(words.AWAITED))
    return (verb.tense == Tense.FUT) | (verb.mood == Mood.CND)


def _sets_the_scene(n: French) -> Mask:
    by_its_marker = n.marker_is(words.OPENING_MARKERS) & ~n.is_personal | n.names_a_source
    weather = n.marker_is("par") & n.lemma_is(words.WEATHER) & ~n.is_determined
    viewpoint = n.marker_is("de", "depuis") & n.parent.lemma_is(words.VIEWING) & n.parent.object.exists
    return by_its_marker | _is_a_setting(n) | _is_a_lack(n) | weather | viewpoint & n.names_a_place


def _would_seem_part_of_a_clause(n: French) -> Mask:
    """It would follow another clause of the same verb, or run into one."""
    phrase = n.is_circumstance & ~n.is_verbal
    clause = n.finite & n.marker_is(words.CONDITION_MARKERS, "quand", "lorsque")
    found = phrase | clause
    verb = n[found].parent
    adverbial_clauses = verb.count(lambda n: n.is_sentential & n.role_is(Rel.ADVCL, Rel.PURPOSE) & n.unplaced)
    has_infinitive = verb.has(lambda n: n.is_complement & n.is_infinitival & n.first_conjunct.introducer.exists)
    has_relative = verb.object.nominal & (verb.object.clauses > 0) & ~verb.imperative
    found[found] = (adverbial_clauses > clause[found]) | has_infinitive & phrase[found] | has_relative
    return found


def _waits_for_its_noun(n: French) -> Mask:
    """A pronoun may come first only for a subject that is known already."""
    noun = n.recalls.first_conjunct
    known = among(noun.definite, Definite.DEF, Definite.DEM) | noun.pos_is(Pos.PROPN) | noun.article.possessive
    announced = n.parent.lemma_is(words.IMPERSONAL_VERBS) & n.marker_is("pour que")  # "il suffit de … pour que"
    return n.recalls.exists & ~(n.recalls.is_subject & known) | announced


def _is_compared(n: French) -> Mask:
    found = n.role_is(Rel.OBL) & n.has_marker
    found[found] = ~_sets_the_scene(n[found]) & n[found].parent.has(
        lambda standard: standard.is_standard & ~standard.is_verbal
    )
    return found


def _is_in_focus(n: French) -> Mask:
    found = ~n.is_alone
    found[found] = n[found].has(_is_focus_adverb)
    return found


def _has_its_own_place(n: French) -> Mask:
    dates = (n.adverb_class == AdverbClass.TIME) & (n.degree != Degree.NONE)  # "Deux jours plus tard, …"
    is_free = dates & ~(n.lemma_is("tôt") & n.is_alone) | n.negated | n.lemma_is(words.CORRELATIVES) & n.is_alone
    listed = n.expression_is(words.CLASSED_ADVERBS) & ~n.expression_is(words.STAND_FIRST) & ~is_free
    return (
        listed
        | n.is_manner_adverb & ~n.expression_is(words.STAND_FIRST)
        | n.is_personal & n.role_is(Rel.ASIDE) & ~n.parent.subject.clitic
        | n.describes.exists
        | n.parent.licensor.phrase_in_clause.same_as(n)
        | n.parent.licensor.parent.same_as(n)
    )


def _only_stands_first(n: French) -> Mask:
    return n.expression_is(words.STAND_FIRST) & ~n.expression_is(words.STAND_INSIDE, words.STAND_AFTER)


def _weighs_after_the_verb(n: French) -> Mask:
    light = n.finite | n.participle & n.is_alone | n.is_set_apart | n.expression_is(words.STAND_INSIDE)
    return n.unplaced & n.is_phrase & ~light | n.is_complement


def _is_all_that_follows(n: French) -> Mask:
    verb = n.parent
    is_loose = n.expression_is(words.STAND_FIRST) | n.marker_is("selon") | n.is_sentential | (n.clauses > 0)
    dates_a_passive = verb.passive & n.tells_the_time
    found = n.role_is(Rel.OBL) & ~is_loose & ~dates_a_passive & ~verb.object.exists & verb.subject.nominal
    found[found] = n[found].parent.count(_weighs_after_the_verb) == 1
    return found


def _completes_its_verb(n: French) -> Mask:
    """Where someone is or goes, or what a cleft stresses."""
    verb = n.parent
    is_cleft = verb.lemma_is("être") & verb.subject.lemma_is("ce") & ~n.finite
    locates = verb.lemma_is(words.SITUATING, words.MOVING) & n.role_is(Rel.OBL) & ~n.tells_the_time
    is_place = n.names_a_place | n.marker_is("chez") | verb.lemma_is("être") & ~n.is_circumstance & ~_sets_the_scene(n)
    return ~verb.predicative.exists & ~verb.object.exists & (is_cleft | locates & is_place)


def _is_focus_adverb(n: French) -> Mask:
    focuses = n.expression_is(words.FOCUSING, words.BOUND_A_TIME) & ~n.lemma_is("même", words.FLOATING_ADVERBS)
    comments = (n.adverb_class == AdverbClass.FREQUENCY) & n.parent.nominal  # "le plus souvent pour"
    return n.is_modifier & (focuses | comments)


def _tells_how(n: French) -> Mask:
    """ "à titre exclusif", "par courriel"."""
    is_connective = n.expression_is(words.STAND_FIRST) | n.has_role(Rel.POSS) | n.lemma_is("part")
    return (
        n.marker_is("à", "par", "de", "sans", "avec")
        & n.first_conjunct.is_bare_noun
        & ~n.lemma_is(words.TIMES)
        & ~is_connective
    )


def _says_how_long_or_often(n: French) -> Mask:
    """ "toute l'année", "pendant dix minutes", "deux fois par jour", "dans un délai d'un mois"."""
    may_measure = ~n.has_marker | n.marker_is("pendant", "durant", "pour", "en", "sous")
    noun = n.first_conjunct.only_if(n.role_is(Rel.OBL) & may_measure)
    is_counted = noun.quantifier.pos_is(Pos.NUM) & ~noun.is_determined & ~noun.has_role(Rel.MOD)
    is_whole = noun.quantifier.lemma_is("tout") & ~noun.plural
    is_a_term = n.lemma_is("délai", "durée") & n.marker_is("dans", "pour", "pendant")
    return noun.lemma_is(words.TIMES) & (is_counted | is_whole) | is_a_term


def _would_seem_part_of_the_object(n: French) -> Mask:
    return n.expression_is(words.ALSO_ON_NOUNS) & n.parent.object.pos_is(Pos.NOUN) & ~n.parent.imperative


def _is_a_plain_phrase_of_a_later_clause(n: French) -> Mask:
    is_plain = n.role_is(Rel.OBL) & ~n.is_circumstance | n.is_sentential & n.parent.parent.lemma_is("et")
    return n.parent.is_later_conjunct & is_plain & ~n.expression_is(words.STAND_FIRST)


def _would_break_a_tight_clause(n: French) -> Mask:
    is_tight = (n.parent.mood == Mood.SUB) | n.parent.role_is(Rel.PRED, Rel.SUBJ)
    return ~n.parent.is_main_clause & (is_tight | _is_a_date(n) & (n.words <= 2))


def _describes_the_subject(n: French) -> Mask:
    """After an object or another phrase, it would seem to describe that."""
    is_quality = (n.category == Pos.ADJ) | n.first_conjunct.is_attributive_participle & ~n.subject.is_content
    return n.role_is(Rel.ADVCL) & is_quality & ~n.has_marker


def _would_trail_an_order(n: French) -> Mask:
    found = n.role_is(Rel.PURPOSE) & n.parent.imperative
    found[found] = n[found].parent.has(lambda n: n.finite & n.never_opens & n.marker_is(words.TIME_MARKERS))
    return found


def _names_what_is_recalled(n: French) -> Mask:
    """The main clause has a pronoun for one of its nouns, or an object pronoun that could well be one."""
    found = n.is_sentential
    clause = n[found]
    pronoun = clause.parent.object.only_if(clause.finite & clause.marker_is(words.TIME_MARKERS, "si"))
    noun = clause.object.otherwise(clause.subject)
    alike = (pronoun.plural == noun.plural) & (pronoun.feminine == noun.feminine) & noun.pos_is(Pos.NOUN)
    could_be_one = pronoun.is_personal & pronoun.is_content & pronoun.third_person & alike
    found[found] = clause.parent.child(lambda n: n.recalls.is_sentential).recalls.same_as(clause) | could_be_one
    return found


def _completes_a_quality(n: French) -> Mask:
    """ "disponible dans votre pays", "accessible depuis la barre"."""
    quality = n.parent.predicative.first_conjunct
    says_where = n.marker_is("à", "en", "depuis", "avec", words.PLACE_MARKERS) & ~n.is_a_time & ~n.pos_is(Pos.PROPN)
    return (
        says_where & n.role_is(Rel.OBL) & quality.pos_is(Pos.ADJ) & ~quality.has_complement & n.parent.subject.nominal
    )


def _may_be_what_is_restricted(n: French) -> Mask:
    """The focus word hangs on the verb, and there is no object that it could be about."""
    found = n.role_is(Rel.OBL, Rel.ADVCL) & ~n.parent.object.nominal & ~n.expression_is(words.STAND_FIRST)
    found[found] = n[found].parent.has(lambda n: n.is_modifier & n.lemma_is(words.RESTRICTING))
    return found


def _is_part_of_the_question(n: French) -> Mask:
    return n.parent.is_question & (n.is_a_time | _is_a_date(n) | n.names_a_place) & ~n.is_sentential


def _dates_an_event(n: French) -> Mask:
    found = n.role_is(Rel.OBL) & (n.is_a_time | n.tells_the_time | n.marker_is("à"))
    verb = n[found].parent
    with_its_noun = verb.lemma.joined(lambda verb, noun: f"{verb} {noun}", verb.object.lemma)
    found[found] = verb.lemma_is(words.DATED) & ~verb.object.exists & ~verb.has_role(Rel.COMP) | with_its_noun.is_(
        words.DATED
    )
    return found


def _is_no_scene(n: French) -> Mask:
    """A measure, a state or a position beside something."""
    is_measured = (n.quantifier.pos_is(Pos.NUM) & ~n.is_determined | n.pos_is(Pos.SYM)) & n.marker_is(
        "de", "à", "sur", "en"
    )
    is_beside = n.marker_is(words.PLACE_MARKERS) & n.preposition.ends_in_a_small_preposition & ~n.parent.imperative
    return n.role_is(Rel.OBL) & ~n.is_a_time & (is_measured | is_beside)


def _says_what_it_takes(n: French) -> Mask:
    """Also a reason: "condamné pour avoir menti"."""
    is_enough = n.parent.lemma_is("suffire") & n.finite | n.parent.object.lemma_is(words.TAKE_POUR)
    return n.introducer.lemma_is("pour", "pour que") & (is_enough | n.perfect)


def _interrupts(n: French) -> Mask:
    is_an_event = n.perfect | (n.tense == Tense.PAST)
    return n.marker_is("quand", "lorsque") & is_an_event & (n.parent.tense == Tense.IMP) & ~n.parent.perfect


def _is_governed(n: French) -> Mask:
    """A name may just say where: "À Paris, il a répondu aux journalistes"."""
    is_counted = n.marker_is("de") & n.quantifier.exists & ~n.has(lambda end: end.slot == Slot.TAIL)
    return n.is_governed & ~n.pos_is(Pos.PROPN) & ~n.expression_is(words.STAND_FIRST) | is_counted


def _would_part_a_verb_from_que(n: French) -> Mask:
    found = n.participle & n.marker_is("en")
    found[found] = n[found].parent.has(lambda n: n.is_complement & n.finite)
    return found


def _cites_a_law(n: French) -> Mask:
    """Alone after its verb, it says how: "est calculé conformément à la loi"."""
    return n.marker_is(words.VIEWPOINT_MARKERS) & n.first_conjunct.lemma_is(words.LAWS) & (n.parent.dependents > 2)


def _says_where_to_or_with_whom(n: French) -> Mask:
    clings = n.marker_is(words.CLINGING_MARKERS) | n.marker_is("chez") & ~n.plural
    clings |= n.marker_is("de") & (n.definite == Definite.DEF) & ~n.lemma_is(words.MANNERS, words.STANDPOINTS)
    return clings & n.role_is(Rel.OBL) & ~n.is_a_time & ~n.expression_is(words.STAND_FIRST)


def _is_a_date(n: French) -> Mask:
    return n.tells_the_time | (n.adverb_class == AdverbClass.TIME) & n.expression_is(words.STAND_AFTER)


def _next_clause(clause: French) -> French:
    conjunct = clause.parent.only_if(clause.is_conjunct).child(lambda n: n.op == 2)
    return conjunct.otherwise(clause.child(lambda n: (n.rel == Rel.PARATAXIS) & ~n.has_marker & n.object.exists))


def _would_date_the_next_clause(n: French) -> Mask:
    """The clause that follows has a time of its own."""
    found = (n.tells_the_time | n.participle & n.marker_is("en")) & (n.parent.op < 2)
    clause = n[found].parent
    following = _next_clause(clause)
    moves_to_the_present = (following.perfect != clause.perfect) & (following.tense == Tense.PRES)
    found[found] = following.finite & (following.has(_is_a_date) | moves_to_the_present)
    return found


OPENERS = Table[French](
    ("front", "behind", "either"),
    Rule("adverb with a place of its own", _has_its_own_place, "behind", "Il a déjà lu.", habit=True),
    Rule(
        "phrase that follows its verb",
        lambda n: n.marker_is(words.FOLLOWING_MARKERS),
        "behind",
        "Il part parce qu'il pleut.",
    ),
    Rule(
        "pronoun for a later noun",
        _waits_for_its_noun,
        "behind",
        "Ouvrez le fichier pour le lire.",
    ),
    Rule("what a verb needs", _completes_its_verb, "behind", "Il est chez lui. C'est pour cela qu'il part."),
    Rule("one side of a comparison", _is_compared, "behind", "Il fait plus chaud à Nice qu'à Lille."),
    Rule(
        "adverbial in focus",
        _is_in_focus,
        "behind",
        "Je reste, surtout s'il pleut.",
    ),
    Rule(
        "before a verb that would seem an order",
        lambda n: n.parent.elliptic & ~n.marker_is(words.CONDITION_MARKERS) & ~_only_stands_first(n),
        "behind",
        "Affiche un message quand le fichier change.",
    ),
    Rule(
        "inside a subordinate clause",
        lambda n: ~_can_be_opened(n.parent),
        "behind",
        "Je sais qu'il vient demain.",
        habit=True,
    ),
    Rule(
        "inside a wish, or a short time inside a complement",
        _would_break_a_tight_clause,
        "behind",
        "Il faut que je parte demain.",
        habit=True,
    ),
    Rule("inside a complement clause", lambda n: ~n.parent.is_main_clause, "either", "Je sais que, demain, il part."),
    Rule(
        "clause with a pronoun's noun", _names_what_is_recalled, "front", "Quand un gaz se dilate, sa pression baisse."
    ),
    Rule("sentence adverb", _only_stands_first, "front", "Franchement, je refuse.", habit=True),
    Rule(
        "phrase that sets the scene",
        _sets_the_scene,
        "front",
        "À défaut d'accord, il part.",
        habit=True,
    ),
    Rule("detached adjective or participle", _describes_the_subject, "front", "Léger, ce sac plaît."),
    Rule("law that is cited", _cites_a_law, "front", "Conformément à la loi, il résilie le bail.", habit=True),
    Rule("reason with comme", _gives_a_reason_with_comme, "front", "Comme il pleuvait, il est resté."),
    Rule(
        "circumstance beside a clause",
        _would_seem_part_of_a_clause,
        "front",
        "À cause de la grève, il a renoncé à partir.",
    ),
    Rule("phrase that its verb governs", _is_governed, "behind", "Il dispose de dix jours pour répondre."),
    Rule(
        "phrase that nouns take too",
        _would_seem_part_of_the_object,
        "front",
        "Par défaut, il réduit les images.",
        habit=True,
    ),
    Rule(
        "duration or frequency", _says_how_long_or_often, "behind", "Le musée reste ouvert toute l'année.", habit=True
    ),
    Rule(
        "phrase of a later clause",
        _is_a_plain_phrase_of_a_later_clause,
        "behind",
        "Il lit, et elle écrit le soir.",
        habit=True,
    ),
    Rule("means beside a complement clause", _would_part_a_verb_from_que, "front", "En signant, il admet qu'il doit."),
    Rule(
        "purpose of a long order",
        _would_trail_an_order,
        "front",
        "Pour l'allumer, appuyez jusqu'à ce qu'il vibre.",
        habit=True,
    ),
    Rule("place of a quality", _completes_a_quality, "behind", "La vidéo est disponible dans votre pays.", habit=True),
    Rule("after a focus word", _may_be_what_is_restricted, "behind", "Cela marche uniquement si tu paies."),
    Rule(
        "time or place in a question", _is_part_of_the_question, "behind", "Avez-vous une table ce soir ?", habit=True
    ),
    Rule(
        "date of a start or an end", _dates_an_event, "behind", "Le bail prend effet le 3 mai pour un an.", habit=True
    ),
    Rule(
        "direction or partner", _says_where_to_or_with_whom, "behind", "Il passe la nuit chez l'habitant.", habit=True
    ),
    Rule("manner or means", _tells_how, "behind", "Il cède ses droits à titre exclusif.", habit=True),
    Rule(
        "time of one clause among several",
        _would_date_the_next_clause,
        "behind",
        "Elle est tombée en mars et remarche aujourd'hui.",
        habit=True,
    ),
    Rule("all that follows the verb", _is_all_that_follows, "behind", "Le contrat expire le 3 mai.", habit=True),
    Rule("phrase that sets no scene", _is_no_scene, "behind", "Conservez vos codes en lieu sûr.", habit=True),
    Rule("event that interrupts", _interrupts, "behind", "Je dormais quand il a sonné.", habit=True),
    Rule("purpose of what is enough", _says_what_it_takes, "behind", "Il suffit de cliquer pour payer."),
    Rule("free adverbial", otherwise, "either", "Demain, il part; il part demain."),
)


def _is_connective(n: French) -> Mask:
    """It leaves room for another opening phrase."""
    return n.pos_is(Pos.ADV) | n.expression_is(words.STAND_FIRST) | (n.definite == Definite.DEM) & _is_a_setting(n)


def _is_a_fronted_phrase(n: French) -> Mask:
    return (n.slot == Slot.FRONT) & ~_is_connective(n)


def _frames_what_follows(n: French) -> Mask:
    is_a_setting = n.is_circumstance | n.tells_the_time | _sets_the_scene(n) | n.marker_is(words.VIEWPOINT_MARKERS)
    return n.topic | n.is_sentential | is_a_setting


@rules.rule(
    "En cas de fièvre, consultez un médecin ou appelez-nous.",
    lambda n: n.parent.is_coordination & n.unplaced,
    lambda n: (
        n.role_is(Rel.OBL, Rel.ADVCL, Rel.PURPOSE, Rel.MOD) & ~n.is_conjunct & n.is_phrase & ~n.is_lone_conjunction
    ),
    lambda n: n.parent.first_conjunct.is_main_clause | n.parent.is_root & n.parent.is_verbal,
    lambda n: ~n.never_opens & ~n.recalls.exists & _frames_what_follows(n),
)
def an_adverbial_of_several_clauses_precedes_them(adverbial: French) -> None:
    adverbial.set(slot=Slot.FRONT)


@rules.rule(
    "En cas de contact, rincer à l'eau.",
    lambda n: n.parent.is_root & ~n.parent.finite & n.has_marker,
    lambda n: is_free_in_its_clause(n) & _sets_the_scene(n) & n.parent.is_infinitival & ~n.parent.wh.exists,
)
def a_condition_opens_an_instruction(adverbial: French) -> None:
    adverbial.set(slot=Slot.FRONT)


@rules.rule(
    "Il pleut, alors je reste.",
    lambda n: (n.parent.rel == Rel.PARATAXIS) & n.is_modifier,
    lambda n: n.lemma_is(words.JOIN_CLAUSES) & is_free_in_its_clause(n) & ~n.parent.has_marker,
)
def alors_joins_a_clause_to_the_one_before(adverb: French) -> None:
    adverb.set(slot=Slot.OUTER)


@rules.rule(
    "Quand il pleut, je reste.",
    lambda n: n.is_adverbial,
    lambda n: is_free_in_its_clause(n) & n.parent.finite & ~n.is_speech & ~n.marker_is("("),
)
def an_adverbial_may_open_its_clause(adverbial: French) -> None:
    chosen = OPENERS.decide(adverbial)
    opening = chosen["front"]
    opening[_is_connective(opening)].set(slot=Slot.FRONT)
    opening = opening[~_is_connective(opening) & ~opening.parent.has(_is_a_fronted_phrase)]
    opening.first_for_each(opening.parent, ~_sets_the_scene(opening)).set(slot=Slot.FRONT)
    free = chosen["either"]
    is_opened = free.parent.has(_is_a_fronted_phrase) & (_is_a_date(free) | ~free.expression_is(words.STAND_FIRST))
    opening = fronting.any_of(free[~is_opened])
    is_one_too_many = opening.has_sibling_here & opening.role_is(Rel.OBL) & opening.marker_is("pour", "avec", "par")
    opening = opening[~is_one_too_many]
    opening[_is_connective(opening)].set(slot=Slot.FRONT)
    phrase = opening[~_is_connective(opening)]
    phrase.first_for_each(phrase.parent, ~phrase.is_circumstance, ~phrase.is_verbal).set(slot=Slot.FRONT)
