"""her key, the user's key, the key of the user."""

from pipeline.forest.codes import Definite, Degree, Kind, Mask, NameType, Pos, Rel, Shape
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.en import decisions, words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()

LONGEST_OWNER = 5  # words before 's


def _is_owner(n: English) -> Mask:
    return n.role_is(Rel.POSS) & n.is_phrase & ~n.is_conjunct


def _has_room_for_an_owner(owned: English) -> Mask:
    vague = owned.is_determined & ~owned.is_definite | owned.negated & ~owned.is_definite
    return owned.pos_is(Pos.NOUN, Pos.PROPN, Pos.X, Pos.ADJ) & owned.nominal & ~vague & ~owned.article.exists


def _is_a_single_word_owner(n: English) -> Mask:
    return n.is_personal & n.is_bare_pronoun | n.is_relative | n.asks & n.lemma_is("who", "whose")


def _is_its_nouns_determiner(owner: English) -> Mask:
    owned = owner.parent
    is_part = owned.lemma_is(words.TRANSPARENT) & (owner.plural & owner.third_person | owner.is_relative)
    is_part &= ~(owned.role_is(Rel.POSS) & owned.pos_is(Pos.NOUN) & owned.plural)  # the frontage of their lots
    has_its_own = (
        (owned.quantifier.pos_is(Pos.DET) | owned.quantifier.lemma_is("one") & (owner.kind == Kind.PRONOUN))
        & ~owned.plural
        & owned.countable
        & ~owned.quantifier.lemma_is(words.PREDETERMINERS)
    )
    is_side = owned.lemma_is("front", "top") & owned.has_marker & ~owned.is_determined
    is_part |= owned.pos_is(Pos.ADJ) & owner.is_relative  # the oldest of which
    is_at_its_best = owned.marker_is("at") & (owned.degree == Degree.SUP) & ~owned.is_determined
    return (
        (_has_room_for_an_owner(owned) | owned.lemma_is("own") | is_at_its_best)
        & ~is_part
        & ~is_side
        & (~has_its_own | owner.is_relative)
    )


@rules.rule("her key, whose key; but a friend of hers", _is_owner, _is_a_single_word_owner, _is_its_nouns_determiner)
def a_pronoun_that_owns_is_a_determiner(owner: English) -> None:
    owner = owner.first_for_each(owner.parent)
    owner.set(possessive=True)
    owner.parent.set(article=owner)


def _ends_late(n: English) -> Mask:
    """Something follows the noun, so that 's would land on another word."""
    is_clause = n.is_verbal & ~(n.participle & n.is_alone)
    is_clause |= n.is_adverb & n.pos_is(Pos.ADV) & ~n.lemma_is("else")
    return n.role_is(Rel.OBL, Rel.GOAL, Rel.RELCL, Rel.COMP, Rel.ASIDE, Rel.PARATAXIS, Rel.PURPOSE) | is_clause


def _is_unwieldy(owner: English) -> Mask:
    head = owner.first_conjunct
    has_tail = owner.has(lambda n: _ends_late(n) & ~n.is_conjunct | n.is_conjunct & ~n.is_alone)
    has_inner_of = owner.has(lambda n: _is_owner(n) & ~n.is_personal & ~n.is_human)
    has_inner_of |= owner.lemma.test(lambda name: " of " in name) & ~owner.is_human
    is_no_noun = (
        ~head.pos_is(Pos.NOUN, Pos.PROPN, Pos.X) & ~head.is_human
        | head.is_personal
        | head.lemma_is("kind", "type", "sort")
    )
    return (owner.words > LONGEST_OWNER) | has_tail | has_inner_of | is_no_noun | owner.quoted | owner.has_marker


def _cannot_be_genitive(owner: English) -> Mask:
    owned = owner.parent
    is_quantified = owned.quantifier.pos_is(Pos.DET, Pos.NOUN) & ~owned.quantifier.lemma_is(words.PREDETERMINERS)
    is_quantified &= ~owned.quantifier.lemma_is("percent", "per cent") | owned.is_determined
    is_share = owned.lemma_is(words.TRANSPARENT) & ~owned.pos_is(Pos.NOUN) | owned.lemma_is("none")
    first = owned.child(lambda n: _is_owner(n) & _acts(n)).otherwise(owned.child(_is_owner))
    is_share |= (
        owned.lemma_is("%", "percent", "per cent") | owned.pos_is(Pos.PROPN) & ~_is_someone(owner) & ~owned.is_human
    )
    is_second = ~first.same_as(owner) | owned.has(lambda n: n.role_is(Rel.APPOS) & n.pos_is(Pos.NUM))
    return ~_has_room_for_an_owner(owned) | is_quantified | is_share | is_second | _is_unwieldy(owner)


def _is_particular(owner: English) -> Mask:
    """ "the user", "each user", "Anna", "my sister"; and not "users" or "delivery"."""
    n = owner.first_conjunct
    has_determiner = n.is_determined | n.quantifier.pos_is(Pos.DET) | n.has(_is_owner)
    return has_determiner | n.pos_is(Pos.PROPN, Pos.PRON, Pos.X)


def _lacks_an_article(owned: English) -> Mask:
    return (
        ~owned.is_determined
        & (owned.countable | owned.role_is(Rel.ASIDE))
        & ~owned.plural
        & ~owned.quantifier.exists
        & ~owned.has_role(Rel.APPOS)
    )


def _is_someone(owner: English) -> Mask:
    is_name = owner.first_conjunct.pos_is(Pos.PROPN) & (owner.name_type != NameType.GEO)
    return owner.is_human | is_name


def _owns_a_bare_thing(owner: English) -> Mask:
    owned = owner.parent
    is_bare = ~owned.is_determined & ~owned.quantifier.exists & ~owned.plural & ~owned.lemma_is("part", "behalf")
    return owner.is_human & _is_one_known_thing(owner) & is_bare & ~owned.marker_is("in", "by")  # "in charge of"


def _acts(owner: English) -> Mask:
    is_a_party = owner.pos_is(Pos.NOUN) & (owner.shape == Shape.CAPITAL) & owner.parent.lemma_is(words.PERSONAL)
    return _is_someone(owner) | is_a_party | owner.class_is(WordClass.BODY, WordClass.TIME) | owner.pos_is(Pos.PROPN)


def _names_a_time(n: English) -> Mask:
    """ "today", "Monday", "last year", "this week"."""
    is_fixed = n.lemma_is(words.DAYS) | n.pos_is(Pos.PROPN) | n.modifier.lemma_is("last", "next") & ~n.is_determined
    return n.class_is(WordClass.TIME) & (is_fixed | (n.definite == Definite.DEM)) & ~n.plural


def _is_restricted(owned: English) -> Mask:
    return owned.has(lambda n: n.role_is(Rel.RELCL) & ~n.is_loose)


def _is_the_field_of_a_record(owner: English) -> Mask:
    owned = owner.parent
    is_ranked = owned.has(lambda n: n.is_modifier & ((n.degree == Degree.SUP) | n.lemma_is(words.LEADING_ONE)))
    is_a_field = (_acts(owner) | owner.class_is(WordClass.PLACE)) & _is_particular(owner) & ~owner.is_time
    is_a_part = owned.lemma_is(words.TRANSPARENT) | owner.plural & ~owner.is_human
    is_a_part |= (
        owned.lemma_is(words.KEEP_OF) & ~owned.class_is(WordClass.BODY, WordClass.PLACE) & owner.pos_is(Pos.PROPN)
    )
    return (is_ranked | (owned.count(_is_owner) > 1) & _acts(owner)) & is_a_field & ~is_a_part


def _is_one_known_thing(owner: English) -> Mask:
    return owner.is_definite & ~owner.plural


POSSESSORS = Table[English](
    decisions.POSSESSOR,
    Rule("no room before the noun", _cannot_be_genitive, "of", "a copy of the file that is missing"),
    Rule(
        "what is counted out",
        lambda n: (
            n.parent.quantifier.pos_is(Pos.NUM)
            & ~n.parent.is_determined
            & ~n.is_determined
            & ~n.is_human
            & ~n.is_time
            & ~n.class_is(WordClass.BODY, WordClass.PLACE)
            & ~n.parent.is_subject
        ),
        "of",
        "stole 400 wheels of Parmesan",
        habit=True,
    ),
    Rule(
        "what is someone's own",
        lambda n: (
            n.parent.lemma_is(words.PERSONAL) & ~n.parent.is_determined & _acts(n) & _is_particular(n) & ~n.is_time
        ),
        "'s",
        "at the buyer's risk",
    ),
    Rule(
        "holder of an account",
        lambda n: (
            n.parent.lemma_is("account")
            & n.parent.marker_is("to", "from", "into", "in")
            & ~n.parent.is_determined
            & _is_particular(n)
        ),
        "'s",
        "credited to the gallery's account",
    ),
    Rule(
        "number that names",
        lambda n: (
            n.parent.lemma_is("number")
            & ~n.parent.is_determined
            & ~n.parent.plural
            & ~n.parent.has_role(Rel.APPOS)
            & _is_one_known_thing(n)
        ),
        "'s",
        "the animal's number",
    ),
    Rule(
        "bare whole of a number",
        lambda n: (
            n.parent.role_is(Rel.POSS)
            & n.parent.parent.pos_is(Pos.NUM)
            & ~n.parent.is_determined
            & _is_one_known_thing(n)
        ),
        "'s",
        "eleven of the country's provinces",
        habit=True,
    ),
    Rule("field of a record", _is_the_field_of_a_record, "'s", "the world's largest producer of coffee"),
    Rule(
        "office",
        lambda n: (n.parent.is_human | n.parent.lemma_is("head")) & ~_acts(n) & ~n.parent.is_subject,
        "of",
        "Ellen Park, head of the intelligence service",
    ),
    Rule("bare thing of a known person", _owns_a_bare_thing, "'s", "the student's copy", habit=True),
    Rule(
        "part, kind or deed",
        lambda n: (
            n.parent.lemma_is(words.KEEP_OF)
            & ~(
                _lacks_an_article(n.parent)
                & (_is_someone(n) | n.pos_is(Pos.PROPN) & n.parent.modifier.exists)
                & _is_particular(n)
            )
        ),
        "of",
        "the number of users",
    ),
    Rule(
        "day as owner",
        lambda n: _names_a_time(n) & ~n.parent.is_time,
        "'s",
        "last year's results",
    ),
    Rule(
        "length of time",
        lambda n: n.class_is(WordClass.TIME) & n.parent.lemma_is(words.LASTING) & ~n.parent.is_determined,
        "'s",
        "30 days' notice",
    ),
    Rule(
        "owner in the article's place",
        lambda n: (
            ~n.parent.is_determined
            & (_is_particular(n) | n.is_human)
            & ~(n.is_time & n.plural)
            & (_acts(n) | _lacks_an_article(n.parent) | n.parent.has_role(Rel.COMP))
        ),
        "'s",
        "the file's name; children's books",
    ),
    Rule(
        "all that one thing has",
        lambda n: _is_one_known_thing(n) & n.parent.plural & ~n.parent.is_determined & n.parent.role_is(Rel.POSS),
        "'s",
        "pictures of the body's soft tissues",
        habit=True,
    ),
    Rule(
        "parts of the known thing that a sentence is about",
        lambda n: (
            _is_one_known_thing(n) & n.parent.plural & ~n.parent.is_determined & n.parent.has(lambda n: n.is_loose)
        ),
        "'s",
        "the fossil's teeth, which are worn",
        habit=True,
    ),
    Rule(
        "all that belongs to what someone has",
        lambda n: n.has(_is_owner) & ~n.plural & n.parent.plural & ~n.parent.is_determined,
        "'s",
        "my pony's shoulders",
        habit=True,
    ),
    Rule("noun without an article", lambda n: ~n.parent.is_determined | ~_is_particular(n), "of", "loss of data"),
    Rule("noun with a relative clause", lambda n: _is_restricted(n.parent), "of", "the friend of Anna who called"),
    Rule("person as owner", lambda n: n.is_human & ~n.is_coordination, "'s", "the tenant's right"),
    Rule(
        "body with a noun that goes on",
        lambda n: _acts(n) & ~n.class_is(WordClass.TIME) & n.parent.has_role(Rel.COMP, Rel.OBL),
        "'s",
        "the company's plan to expand",
    ),
    Rule(
        "part of a country",
        lambda n: n.parent.class_is(WordClass.PLACE) & (n.name_type == NameType.GEO),
        "of",
        "the coast of Peru",
    ),
    Rule("body or name", _acts, "of|'s", "the city's mayor; the mayor of the city"),
    Rule("thing as owner", otherwise, "of", "the bottom of the page"),
)


@rules.rule(
    "the user's key; the key of the user",
    _is_owner,
    lambda n: ~n.possessive & ~n.is_verbal & ~(n.is_personal & n.parent.is_be),
)
def any_other_possessor_takes_s_or_of(owner: English) -> None:
    chosen = POSSESSORS.decide(owner)
    genitive = chosen["'s"]
    genitive.set(genitive=True)
    genitive.parent.add_article("'s")
    chosen["of"].where(lambda n: ~n.preposition.exists).add_preposition("of")


def _is_a_superlative(adjective: str) -> bool:
    """Given as one word: "longest-serving", "best-known"."""
    return "est-" in adjective


@rules.rule(
    "the name of the file that is missing, with no Definite on name",
    lambda n: _is_owner(n) & n.preposition.exists,
    lambda n: n.parent.pos_is(Pos.NOUN) & _lacks_an_article(n.parent) & ~n.parent.article.exists & _is_particular(n),
    lambda n: (
        n.parent.role_is(Rel.SUBJ, Rel.OBJ, Rel.ASIDE)
        & ~n.parent.negated
        & (n.kind == Kind.CONTENT)
        & ~(n.parent.is_human & ~n.parent.modifier.lemma.test(_is_a_superlative))
        & ~n.parent.lemma_is(words.TRANSPARENT)
    ),
    amends="definite",
)
def a_noun_whose_owner_must_follow_is_definite(owner: English) -> None:
    owner.parent.set(definite=Definite.DEF)
