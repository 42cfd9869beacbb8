"""Why an adverbial opens its French clause. `fronting.py` ranks these reasons."""

from pipeline.forest.codes import Definite, Mask, Mood, Pos, Rel, Tense
from pipeline.lang.fr import words
from pipeline.lang.fr.nodes import French


def is_a_setting(n: French) -> Mask:
    return n.marker_is("dans") & n.lemma_is(words.SETTINGS) & ~n.has_role(Rel.RELCL) & (n.definite != Definite.IND)


def _is_a_lack(n: French) -> Mask:
    """A condition: "Sans réponse de votre part, nous annulerons"."""
    verb = n.parent.only_if(n.marker_is("sans") & n.lemma_is(words.AWAITED))
    return (verb.tense == Tense.FUT) | (verb.mood == Mood.CND)


def sets_the_scene(n: French) -> Mask:
    by_its_marker = n.marker_is(words.OPENING_MARKERS) & ~n.is_personal | n.names_a_source
    weather = n.marker_is("par") & n.lemma_is(words.WEATHER) & ~n.is_determined
    viewpoint = n.marker_is("de", "depuis") & n.parent.lemma_is(words.VIEWING) & n.parent.object.exists
    return by_its_marker | is_a_setting(n) | _is_a_lack(n) | weather | viewpoint & n.names_a_place


def only_stands_first(n: French) -> Mask:
    return n.expression_is(words.STAND_FIRST) & ~n.expression_is(words.STAND_INSIDE, words.STAND_AFTER)


def gives_a_reason_with_comme(n: French) -> Mask:
    return n.marker_is("comme") & n.finite & ~n.parent.imperative & ~n.parent.lemma_is(words.LIGHT_VERBS)


def _ends_in_a_relative(n: French) -> Mask:
    return n.nominal & (n.clauses > 0) & n.role_is(Rel.OBJ, Rel.IOBJ, Rel.OBL, Rel.AGENT) & ~n.is_circumstance


def would_seem_part_of_a_clause(n: French) -> Mask:
    """It would follow another clause of the same verb, or run into one."""
    phrase = n.is_circumstance & ~n.is_verbal
    says_when = n.marker_is("quand", "lorsque")
    says_when[says_when] = ~n[says_when].parent.has(would_trail_an_order)
    clause = n.finite & (n.marker_is(words.CONDITION_MARKERS) | says_when)
    found = phrase | clause | n.participle & n.marker_is("en")
    verb = n[found].parent
    adverbial_clauses = verb.count(lambda n: n.is_sentential & n.role_is(Rel.ADVCL, Rel.PURPOSE) & n.unplaced)
    has_infinitive = verb.has(lambda n: n.is_complement & n.is_infinitival & n.first_conjunct.introducer.exists)
    has_relative = verb.has(_ends_in_a_relative) & ~verb.imperative
    beside_a_clause = (adverbial_clauses > clause[found]) & (phrase | clause)[found]
    found[found] = beside_a_clause | has_infinitive & phrase[found] | has_relative
    return found


def would_seem_part_of_the_object(n: French) -> Mask:
    return n.expression_is(words.ALSO_ON_NOUNS) & n.parent.object.pos_is(Pos.NOUN) & ~n.parent.imperative


def describes_the_subject(n: French) -> Mask:
    """After an object or another phrase, it would seem to describe that."""
    is_quality = (n.category == Pos.ADJ) | n.first_conjunct.is_attributive_participle & ~n.subject.is_content
    return n.role_is(Rel.ADVCL) & is_quality & ~n.has_marker


def says_what_is_over(n: French) -> Mask:
    """A past participle with nothing but its own subject."""
    is_absolute = n.role_is(Rel.ADVCL) & n.is_attributive_participle & n.subject.is_content
    return is_absolute & ~n.has_marker & (n.dependents == 1) & n.lemma_is(words.ENDING)


def gives_the_background(n: French) -> Mask:
    """A state or an earlier event, as a participle with its own subject."""
    is_absolute = n.role_is(Rel.ADVCL) & n.participle & ~n.has_marker & n.subject.is_content
    return is_absolute & (n.lemma_is("être") | n.perfect | n.negated) & ~n.recalls.exists


def would_trail_an_order(n: French) -> Mask:
    found = n.role_is(Rel.PURPOSE) & n.parent.imperative & ~n.finite
    found[found] = n[found].parent.has(lambda n: n.marker_is("jusqu'à ce que", "quand", "lorsque") & n.unplaced)
    return found


def names_what_is_recalled(n: French) -> Mask:
    """The main clause has a pronoun for one of its nouns, or an object pronoun that could well be one."""
    found = n.is_sentential
    clause = n[found]
    pronoun = clause.parent.object.only_if(clause.finite & clause.marker_is(words.TIME_MARKERS, "si"))
    noun = clause.object.otherwise(clause.subject)
    alike = (pronoun.plural == noun.plural) & (pronoun.feminine == noun.feminine) & noun.pos_is(Pos.NOUN)
    could_be_one = pronoun.is_personal & pronoun.is_content & pronoun.third_person & alike
    found[found] = clause.parent.child(lambda n: n.recalls.is_sentential).recalls.same_as(clause) | could_be_one
    return found


def would_part_a_verb_from_que(n: French) -> Mask:
    found = n.participle & n.marker_is("en")
    found[found] = n[found].parent.has(lambda n: n.is_complement & n.finite)
    return found


def cites_a_law(n: French) -> Mask:
    """Alone after its verb, it says how: "est calculé conformément à la loi"."""
    return n.marker_is(words.VIEWPOINT_MARKERS) & n.first_conjunct.lemma_is(words.LAWS) & (n.parent.dependents > 2)


def names_the_total(n: French) -> Mask:
    subject = n.parent.subject.only_if(n.marker_is("sur", "parmi"))
    is_a_bare_count = subject.pos_is(Pos.NUM) | subject.lemma_is(
        words.ONE, "aucun", "plusieurs", "certains", "beaucoup"
    )
    return is_a_bare_count & (n.quantifier.pos_is(Pos.NUM) | n.marker_is("parmi"))


def names_the_whole(n: French) -> Mask:
    share = n.parent.subject.only_if(n.marker_is("parmi"))
    return share.lemma_is(words.FRACTIONS) & share.is_alone


def names_who_claims_it(n: French) -> Mask:
    return n.marker_is("selon", "d'après") & (n.parent.mood == Mood.CND) & (n.definite == Definite.DEF)


def would_absorb_the_next_verb(n: French) -> Mask:
    """It shares its subject with two coordinated verbs, and would stand between them."""
    verb = n.parent.only_if(n.finite & n.marker_is(words.TIME_MARKERS) & n.parent.is_conjunct & (n.parent.op < 2))
    next_has_no_subject = verb.parent.has(lambda other: other.is_later_conjunct & other.finite & other.subject.is_gap)
    return next_has_no_subject & n.subject.referent.same_as(verb.subject)
