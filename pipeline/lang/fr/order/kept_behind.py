"""Why an adverbial stays behind its French verb. `fronting.py` ranks these reasons."""

from pipeline.forest.codes import Definite, Degree, Label, Mask, Mood, Pos, Rel, Tense, among
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import AdverbClass, Slot
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order.to_the_front import sets_the_scene


def can_be_opened(clause: French) -> Mask:
    """A phrase before the subject would not part it from a subordinator, question word or conjunction."""
    shares_its_subject = clause.is_later_conjunct & clause.subject.is_gap
    return (
        (clause.is_main_clause | (clause.label == Label.COMPCL) & ~clause.is_question)
        & ~shares_its_subject
        & ~clause.wh.exists
    )


def waits_for_its_noun(n: French) -> Mask:
    """A pronoun may come first only for a subject that is known already."""
    noun = n.recalls.first_conjunct
    known = among(noun.definite, Definite.DEF, Definite.DEM) | noun.pos_is(Pos.PROPN) | noun.article.possessive
    announced = n.parent.lemma_is(words.IMPERSONAL_VERBS) & n.marker_is("pour que")  # "il suffit de … pour que"
    return n.recalls.exists & ~(n.recalls.is_subject & known) | announced


def is_compared(n: French) -> Mask:
    found = n.role_is(Rel.OBL) & n.has_marker
    found[found] = n[found].parent.has(lambda standard: standard.is_standard & ~standard.is_verbal)
    found[found] = ~sets_the_scene(n[found])
    return found


def is_in_focus(n: French) -> Mask:
    found = ~n.is_alone
    found[found] = n[found].has(_is_focus_adverb) | n[found].first_conjunct.has(_is_focus_adverb)
    return found


def clings_to_its_verb(n: French) -> Mask:
    grades = n.expression_is(words.GRADING_ADVERBS, words.LEAD_AN_INFINITIVE) & ~n.lemma_is(words.CORRELATIVES)
    return grades | n.expression_is("encore", "toujours", words.NEGATIVE_PHRASES) & n.is_alone


def has_its_own_place(n: French) -> Mask:
    dates = (n.adverb_class == AdverbClass.TIME) & (n.degree != Degree.NONE)  # "Deux jours plus tard, …"
    is_free = dates & ~(n.lemma_is("tôt") & n.is_alone) | n.negated | n.lemma_is(words.CORRELATIVES) & n.is_alone
    is_a_preposition = n.has_complement & (n.degree == Degree.NONE)  # "contrairement à la luge"
    listed = n.expression_is(words.CLASSED_ADVERBS) & ~n.expression_is(words.STAND_FIRST) & ~is_free
    return (
        listed
        | n.is_manner_adverb & ~n.expression_is(words.STAND_FIRST) & ~is_a_preposition
        | n.is_personal & n.role_is(Rel.ASIDE) & ~n.parent.subject.clitic
        | n.describes.exists
        | n.parent.licensor.phrase_in_clause.same_as(n)
        | n.parent.licensor.parent.same_as(n)
    )


def _weighs_after_the_verb(n: French) -> Mask:
    light = n.finite | n.participle & n.is_alone | n.is_set_apart | n.expression_is(words.STAND_INSIDE)
    return n.unplaced & n.is_phrase & ~light | n.is_complement


def is_all_that_follows(n: French) -> Mask:
    verb = n.parent
    is_loose = n.expression_is(words.STAND_FIRST) | n.marker_is("selon") | n.is_sentential | (n.clauses > 0)
    dates_a_passive = verb.passive & n.tells_the_time
    found = n.role_is(Rel.OBL) & ~is_loose & ~dates_a_passive & ~verb.object.exists & verb.subject.nominal
    found[found] = n[found].parent.count(_weighs_after_the_verb) == 1
    return found


def completes_its_verb(n: French) -> Mask:
    """Where someone is or goes, or what a cleft stresses."""
    verb = n.parent
    is_cleft = verb.lemma_is("être") & verb.subject.lemma_is("ce") & ~n.finite
    locates = verb.lemma_is(words.SITUATING, words.MOVING) & n.role_is(Rel.OBL) & ~n.tells_the_time
    is_place = n.names_a_place | n.marker_is("chez") | verb.lemma_is("être") & ~n.is_circumstance & ~sets_the_scene(n)
    return ~verb.predicative.exists & ~verb.object.exists & (is_cleft | locates & is_place)


def _is_focus_adverb(n: French) -> Mask:
    focuses = n.expression_is(words.FOCUSING, words.BOUND_A_TIME) & ~n.lemma_is("même", words.FLOATING_ADVERBS)
    comments = (n.adverb_class == AdverbClass.FREQUENCY) & n.parent.nominal  # "le plus souvent pour"
    return n.is_modifier & (focuses | comments)


def tells_how(n: French) -> Mask:
    """ "à titre exclusif", "par courriel", "à ses frais"."""
    is_connective = n.expression_is(words.STAND_FIRST) | n.has_role(Rel.POSS) | n.lemma_is("part")
    on_their_own_terms = n.marker_is("à") & n.first_conjunct.lemma_is(words.TERMS)
    return on_their_own_terms | (
        n.marker_is("à", "par", "de", "sans", "avec")
        & n.first_conjunct.is_bare_noun
        & ~n.lemma_is(words.TIMES)
        & ~is_connective
    )


def says_how_long_or_often(n: French) -> Mask:
    """ "toute l'année", "pendant dix minutes", "deux fois par jour", "dans un délai d'un mois"."""
    may_measure = ~n.has_marker | n.marker_is("pendant", "durant", "pour", "en", "sous")
    noun = n.first_conjunct.only_if(n.role_is(Rel.OBL) & may_measure)
    is_counted = noun.quantifier.pos_is(Pos.NUM) & ~noun.is_determined & ~noun.has_role(Rel.MOD)
    has_an_exception = noun.parent.has(
        lambda n: n.marker_is(words.EXCEPTION_MARKERS)
    )  # "tous les jours, sauf le mardi"
    is_whole = noun.quantifier.lemma_is("tout") & (~noun.plural | has_an_exception)
    is_a_term = n.lemma_is("délai", "durée") & n.marker_is("dans", "pour", "pendant")
    return noun.lemma_is(words.TIMES) & (is_counted | is_whole) | is_a_term


def is_a_plain_phrase_of_a_later_clause(n: French) -> Mask:
    """After "et" or a mere comma, it could be read with the clause before."""
    clause = n.parent
    after_a_comma = (clause.rel == Rel.PARATAXIS) & ~clause.has_marker
    is_plain = n.role_is(Rel.OBL) & ~n.is_circumstance | n.is_sentential & (
        clause.parent.lemma_is("et") | after_a_comma
    )
    is_a_day = after_a_comma & n.pos_is(Pos.ADV) & is_a_date(n)
    return (clause.is_later_conjunct | after_a_comma) & is_plain & ~n.expression_is(words.STAND_FIRST) | is_a_day


def would_cover_the_next_clause(n: French) -> Mask:
    """The next clause describes something else."""
    found = (n.parent.op == 1) & n.role_is(Rel.OBL) & ~n.is_circumstance & ~n.expression_is(words.STAND_FIRST)
    following = _next_clause(n[found].parent)
    found[found] = following.subject.pos_is(Pos.NOUN) & following.subject.is_content & following.predicative.exists
    return found


def means_at_last(n: French) -> Mask:
    """Inside the clause, it may still mean "lastly"; at the front it means nothing else."""
    return n.lemma_is("enfin") & ~n.parent.imperative & ~n.parent.modal.exists & ~n.parent.passive


def would_break_a_tight_clause(n: French) -> Mask:
    is_tight = (n.parent.mood == Mood.SUB) | n.parent.role_is(Rel.PRED, Rel.SUBJ)
    return ~n.parent.is_main_clause & (is_tight | is_a_date(n) & (n.words <= 2))


def completes_a_quality(n: French) -> Mask:
    """ "disponible dans votre pays", "accessible depuis la barre"."""
    quality = n.parent.predicative.first_conjunct
    says_where = n.marker_is("à", "en", "depuis", "avec", words.PLACE_MARKERS) & ~n.is_a_time & ~n.pos_is(Pos.PROPN)
    return (
        says_where & n.role_is(Rel.OBL) & quality.pos_is(Pos.ADJ) & ~quality.has_complement & n.parent.subject.nominal
    )


def may_be_what_is_restricted(n: French) -> Mask:
    """The focus word hangs on the verb, and there is no object that it could be about."""
    found = n.role_is(Rel.OBL, Rel.ADVCL) & ~n.parent.object.nominal & ~n.expression_is(words.STAND_FIRST)
    found[found] = n[found].parent.has(lambda n: n.is_modifier & n.lemma_is(words.RESTRICTING))
    return found


def is_part_of_the_question(n: French) -> Mask:
    return n.parent.is_question & (n.is_a_time | is_a_date(n) | n.names_a_place) & ~n.is_sentential


def dates_an_event(n: French) -> Mask:
    found = n.role_is(Rel.OBL) & (n.is_a_time | n.tells_the_time | n.marker_is("à"))
    verb = n[found].parent
    with_its_noun = verb.lemma.joined(lambda verb, noun: f"{verb} {noun}", verb.object.lemma)
    by_itself = verb.lemma_is(words.DATED) & ~verb.object.exists & ~verb.has_role(Rel.COMP)
    found[found] = by_itself | with_its_noun.is_(words.DATED)
    return found


def is_no_scene(n: French) -> Mask:
    """A measure, or a position beside something."""
    is_an_amount = n.quantifier.pos_is(Pos.NUM) & ~n.is_determined | n.pos_is(Pos.SYM)
    is_measured = is_an_amount & n.marker_is("de", "à", "sur", "en")
    is_beside = n.marker_is(words.PLACE_MARKERS) & n.preposition.ends_in_a_small_preposition & ~n.parent.imperative
    return n.role_is(Rel.OBL) & ~n.is_a_time & (is_measured | is_beside)


def says_what_it_takes(n: French) -> Mask:
    """Also a reason: "condamné pour avoir menti"."""
    is_enough = n.parent.lemma_is("suffire") & n.finite | n.parent.object.lemma_is(words.TAKE_POUR)
    return n.introducer.lemma_is("pour", "pour que") & (is_enough | n.perfect)


def interrupts(n: French) -> Mask:
    is_an_event = n.perfect | (n.tense == Tense.PAST)
    return n.marker_is("quand", "lorsque") & is_an_event & (n.parent.tense == Tense.IMP) & ~n.parent.perfect


def is_governed(n: French) -> Mask:
    """A name may just say where: "À Paris, il a répondu aux journalistes"."""
    is_counted = n.marker_is("de") & n.quantifier.exists & ~n.has(lambda end: end.slot == Slot.TAIL)
    return n.is_governed & ~n.pos_is(Pos.PROPN) & ~n.expression_is(words.STAND_FIRST) | is_counted


def says_where_to_or_with_whom(n: French) -> Mask:
    clings = n.marker_is(words.CLINGING_MARKERS) | n.marker_is("chez") & ~n.plural
    clings |= n.marker_is("de") & (n.definite == Definite.DEF) & ~n.lemma_is(words.MANNERS, words.STANDPOINTS)
    return clings & n.role_is(Rel.OBL) & ~n.is_a_time & ~n.expression_is(words.STAND_FIRST)


def is_a_date(n: French) -> Mask:
    return n.tells_the_time | (n.adverb_class == AdverbClass.TIME) & n.expression_is(words.STAND_AFTER)


def _next_clause(clause: French) -> French:
    conjunct = clause.parent.only_if(clause.is_conjunct).child(lambda n: n.op == 2)
    return conjunct.otherwise(clause.child(lambda n: (n.rel == Rel.PARATAXIS) & ~n.has_marker & n.object.exists))


def would_date_the_next_clause(n: French) -> Mask:
    """The clause that follows has a time of its own."""
    found = (n.tells_the_time | n.participle & n.marker_is("en")) & (n.parent.op < 2)
    clause = n[found].parent
    following = _next_clause(clause)
    moves_to_the_present = (following.perfect != clause.perfect) & (following.tense == Tense.PRES)
    found[found] = following.finite & (following.has(is_a_date) | moves_to_the_present)
    return found


def names_a_charge(n: French) -> Mask:
    """ "condamné pour fraude", "fermé pour travaux"; but "Pour rappel, …"."""
    comments = n.expression_is(words.STAND_FIRST) | n.lemma_is("information", "rappel", "mémoire", "preuve", "exemple")
    return n.role_is(Rel.OBL) & n.marker_is("pour") & n.first_conjunct.is_bare_noun & ~comments


def starts_a_term(n: French) -> Mask:
    """ "dans un délai d'un mois après la remise des clés"."""
    found = n.role_is(Rel.OBL) & n.marker_is("après", "suivant", "à compter de", "à partir de")
    found[found] = n[found].parent.has(lambda term: term.lemma_is("délai") & term.marker_is("dans", "sous"))
    return found


def qualifies_a_rule(n: French) -> Mask:
    """Unlike "Sauf avis contraire, …"."""
    return n.marker_is("sauf", "excepté") & (n.first_conjunct.is_determined | n.is_a_time)


def is_an_interval(n: French) -> Mask:
    return (
        n.lemma_is(words.TIMES) & n.has(lambda word: word.lemma_is("tout")) & n.has(lambda word: word.pos_is(Pos.NUM))
    )
