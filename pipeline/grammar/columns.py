"""The columns that every language has."""

from pipeline.forest import codes
from pipeline.forest.codes import Force, Gender, Kind, Label, Mood, Number, Pos, Rel, Slot
from pipeline.forest.columns import Code, Count, Flag, Hash, Link, Row, Stage, Text
from pipeline.forest.views import View

_FIRST = Stage.PREPROCESSING


class Columns(View):
    """Each column names the stage that writes it. A rule that changes it in another stage says so with `amends`."""

    # Structure
    sentence = Row(_FIRST)  # in the batch
    source = Count(_FIRST)  # 1 + index of the input node that this one spells out, mentions or serves
    parent = Link(_FIRST)
    rel = Code(_FIRST, Rel)
    kind = Code(_FIRST, Kind)
    op = Count(_FIRST)  # a conjunct's place, from 1
    referent = Link(_FIRST)  # what a mention stands for
    recalls = Link(_FIRST)  # for a phrase with a pronoun in it, the sibling phrase that holds the pronoun's noun
    marker = Text(_FIRST)
    lemma = Text(_FIRST)
    pos = Code(_FIRST, Pos)
    silent = Flag(_FIRST)
    # Input features (see codes.FEATURES); agreement later copies them to other words
    number = Code(_FIRST, Number)
    definite = Code(_FIRST, codes.Definite)
    remote = Flag(_FIRST)
    person = Code(_FIRST)
    gender = Code(_FIRST, Gender)
    polite = Flag(_FIRST)
    asks = Flag(_FIRST)
    degree = Code(_FIRST, codes.Degree)
    tense = Code(_FIRST, codes.Tense)
    mood = Code(_FIRST, Mood)
    aspect = Code(_FIRST, codes.Aspect)
    perfect = Flag(_FIRST)  # these two are the aspect, taken apart
    progressive = Flag(_FIRST)
    passive = Flag(_FIRST)
    participle = Flag(_FIRST)
    negated = Flag(_FIRST)
    reflexive = Flag(_FIRST)
    force = Code(_FIRST, Force)
    unsaid = Code(_FIRST, codes.Unsaid)
    quoted = Flag(_FIRST)
    topic = Flag(_FIRST)
    name_type = Code(_FIRST, codes.NameType)
    restrictive = Code(_FIRST, codes.Restrictive)
    format = Code(_FIRST, codes.Format)
    span = Code(_FIRST, codes.Span)
    # Localisation
    value = Text(_FIRST)  # with a `format`, the lemma as it was given; `lemma` becomes the locale's spelling of it
    counted = Flag(_FIRST)  # plural by its numeral alone
    fragment = Flag(_FIRST)
    opening = Text(_FIRST)  # markup, on the node that is spelled out
    closing = Text(_FIRST)
    has_markup = Flag(_FIRST)
    given_parent = Link(_FIRST)  # before any rule has moved the node; only in a forest that has markup
    # From the lexicon
    guessed = Flag(_FIRST)
    word_class = Code(_FIRST)  # the language's own lexical classes
    shape = Code(_FIRST, codes.Shape)
    # The shape of the logical form. A conjunct has the role, governor and marker of its coordination.
    role = Code(_FIRST, Rel)  # surface function: a passive's patient is SUBJ, its agent AGENT
    governor = Link(_FIRST)
    conjuncts = Count(_FIRST)
    first_conjunct = Link(_FIRST)  # the node itself, unless it is a coordination
    category = Code(_FIRST, Pos)  # part of speech; for a coordination, that of its first conjunct
    nominal = Flag(_FIRST)
    finite = Flag(_FIRST)
    subject = Link(_FIRST)
    object = Link(_FIRST)
    predicative = Link(_FIRST)
    modal = Link(_FIRST)
    quantifier = Link(_FIRST)
    modifier = Link(_FIRST)
    wh = Link(_FIRST)  # the relative pronoun or question word that opens this clause
    words = Count(_FIRST)  # in the subtree
    characters = Count(_FIRST)
    clauses = Count(_FIRST)
    dependents = Count(_FIRST)
    frame = Hash(_FIRST)  # the set of its dependents' roles
    link = Count(_FIRST)  # place in the chain of verbs: 0 for the main verb, higher further out
    governs = Code(_FIRST, codes.Form)  # the form that a modal or auxiliary gives the next verb

    label = Code(Stage.FLESH_OUT, Label)
    possessive = Flag(Stage.FLESH_OUT)  # a pronoun said as a determiner
    preposition = Link(Stage.FLESH_OUT)
    article = Link(Stage.FLESH_OUT)
    introducer = Link(Stage.FLESH_OUT)  # subordinator or infinitive marker
    expletive = Link(Stage.FLESH_OUT)

    form = Code(Stage.CONVERSION, codes.Form)
    quantified = Link(Stage.CONVERSION)  # for a quantifier that has become the head, its noun
    top_verb = Link(Stage.CONVERSION)  # the outermost verb of the chain
    chain = Count(Stage.CONVERSION)  # verbs in the chain, besides the main one

    origin = Link(Stage.MOVEMENT)  # for an extraposed clause, the phrase that it left

    slot = Code(Stage.ORDERING, Slot)  # in the parent's phrase
    rank = Count(Stage.ORDERING)  # within the slot
    head_slot = Code(Stage.ORDERING, Slot)  # of the node's own word in its own phrase
    previous = Link(Stage.ORDERING)  # neighbours among the parent's children; the parent stands for its own word
    next = Link(Stage.ORDERING)
    start = Count(Stage.ORDERING)  # the phrase's words are start <= i < end, counted through the batch
    end = Count(Stage.ORDERING)
    at = Count(Stage.ORDERING)

    twin = Link(Stage.CLEAN_UP)  # the same word in the neighbouring conjunct, which could be said for both
    fused = Flag(Stage.CLEAN_UP)  # said as part of the word before it

    commas = Code(Stage.PUNCTUATION, codes.Commas)
    mark_before = Code(Stage.PUNCTUATION)
    mark_after = Code(Stage.PUNCTUATION)

    text = Text(Stage.INFLECTION)
    hyphenated = Flag(Stage.INFLECTION)  # a hyphen joins it to the word before it
    joint = Text(Stage.INFLECTION)  # what stands in place of that hyphen, outside any markup
    joins_next = Flag(Stage.INFLECTION)  # no space follows it
    joins_previous = Flag(Stage.INFLECTION)  # no space precedes it
