"""The lists of words that English rules ask for. The words themselves are in `data/`."""

import re
from pathlib import Path

from pipeline.grammar.lexicon import word_data

DATA = word_data(Path(__file__).with_name("data"))

# function_words.tsv
FUNCTION_WORDS = DATA.having("class", "added by the realizer")
ARTICLE_FORMS = DATA.having("class", "article")
PARTICLES = DATA.having("class", "particle")  # turn it off
PLURAL_CONJUNCTIONS = DATA.having("class", "makes a plural")  # Tom and Ann come.
REPEATED_CONJUNCTIONS = DATA.having("class", "between all conjuncts")  # neither A nor B nor C
ALTERNATIVES = DATA.having("class", "agrees with the last")  # The files or the folder is missing.
CLAUSE_CONJUNCTIONS = DATA.having("class", "repeats the subject")  # She was tired, so she left.
CONTRASTING = DATA.having("class", "contrasts")  # It is small, but it works.
VAGUE_PRONOUNS = DATA.having("class", "adjectives follow")  # something new
CURRENCY_SIGNS = DATA.having("class", "currency sign")  # $20

# quantifiers.tsv
PREDETERMINERS = DATA.having("class", "before the article")  # all the files
PARTITIVES = DATA.having("class", "takes of")  # some of the files
ALWAYS_PARTITIVE = DATA.having("class", "always takes of")  # a lot of files
SINGULAR_QUANTIFIERS = DATA.having("class", "singular")  # each of the rooms has
PLURAL_QUANTIFIERS = DATA.having("class", "plural")  # many are
TRANSPARENT = DATA.having("class", "leaves the number")  # a number of files are
SHARES = DATA.having("class", "share")  # the rest of the files are; but the number of files is
NUMBER_WORDS = DATA.having("class", "number word")  # two million users, millions of users

# markers.tsv
JOINT_PREPOSITIONS = DATA.having("class", "joint")  # between A and B
COMPARING = DATA.having("class", "compares")  # a bigger house than mine
POSTPOSITIONS = DATA.having("class", "follows its phrase")  # two days ago
INFINITIVE_MARKERS = DATA.having("class", "takes an infinitive")  # in order to leave
BARE_MARKERS = DATA.having("class", "takes a bare verb")  # do nothing but wait
REDUCING = DATA.having("class", "drops be")  # when used
STRANDING = DATA.having("class", "strands")  # What are they talking about?
PREPOSITIONS = DATA.having("class", "preposition")  # look forward to seeing
LOCATING = DATA.having("class", "locates")  # the town where
NEARNESS = DATA.having("class", "keeps a plain pronoun")  # She took it with her.
OPENING = DATA.having("class", "opens")  # Before you start, …
LEADING = DATA.having("class", "leads")  # Unlike gas, it is clean.
TRAILING = DATA.having("class", "trails")  # We stay because it rains.
LAST_CLAUSES = DATA.having("class", "follows other clauses")  # Eat before it starts, because …
CONDITIONING = DATA.having("class", "conditions")  # If the file exists, it is replaced.
PRESUPPOSING = DATA.having("class", "presupposes")  # If the printer is not listed, …
SCENE_SETTING = DATA.having("class", "sets a scene")  # In the dialog, …
COMMENTING = DATA.having("class", "comments")  # According to the report, …
SET_OFF = DATA.having("class", "set off")  # …, although it rains
MAY_BE_SET_OFF = DATA.having("class", "may be set off")  # …[,] while it rains
MEASURED = DATA.having("class", "has a distance")  # two days before
OF_TIME = DATA.having("class", "of time")  # during the flight
OF_SOURCE = DATA.having("class", "of source")  # from A to B
OF_GOAL = DATA.having("class", "of goal")
OF_PATH = DATA.having("class", "of path")
OF_REASON = DATA.having("class", "of reason")  # because of the rain

# verbs.tsv
DEFECTIVE_MODALS = DATA.having("class", "defective modal")  # she can
MODALS_WITH_A_PAST = DATA.having("class", "modal with a past")  # could
IMPERSONAL_VERBS = DATA.having("class", "impersonal")  # it rains
RAISING_VERBS = DATA.having("class", "raising")  # seems to work
IT_BEFORE_INFINITIVE = DATA.having("class", "it before an infinitive")  # It takes an hour to; also nouns
IT_BEFORE_OBJECT = DATA.having("class", "it before an object clause")  # makes it easy to
SAID_BY_THE_SPEAKER = DATA.having("class", "said by the speaker")  # Thank you.
CATENATIVES = DATA.having("class", "helps its infinitive")  # began to rain
DROP_THAT = DATA.having("class", "drops that")  # I think it works; also adjectives
SHUN_THAT = DATA.having("class", "shuns that")  # I hope you like it.
TAKE_FOR = DATA.having("class", "for before a subject")  # arranges for them to come
ASK_WITH_IF = DATA.having("class", "asks with if")  # Check if it works.
TIGHT_PARTICIPLES = DATA.having("class", "participle like a preposition")  # opens it using a key
LATE_PARTICIPLES = DATA.having("class", "participle may follow")  # the method used
MOVING = DATA.having("class", "moves")  # put it on the table
AWAIT_IF = DATA.having("class", "if follows")  # Let us know if it fails.
BESTOWING = DATA.having("class", "recipient as subject")  # Passengers were offered a refund.
AWAIT_A_MANNER = DATA.having("class", "manner follows")  # works normally
COSTING = DATA.having("class", "subject is the infinitive's object")  # costs more to heat
ADDRESSING = DATA.having("class", "goal before source")  # sign in to the site from any device
EXCEEDING = DATA.having("class", "far precedes")  # far exceeds
LASTING_STATES = DATA.having("class", "lasting state")  # once covered the hills
CHANGING = DATA.having("class", "goes on in time")  # as the ocean warms
RANKING = DATA.having("class", "ranks")  # put it first
HANDLING = DATA.having("class", "handles a thing")  # installs the driver
KNOWN = DATA.having("class", "recalls what is known")  # As requested, …
HAPPENING = DATA.having("class", "happens")  # The error occurs when you save.
AWAIT_A_PURPOSE = DATA.having("class", "purpose follows")  # I am writing to ask.
ENCLOSING = DATA.having("class", "announces")  # Please find attached the invoice.
HAVING_DONE = DATA.having("class", "object with a participle")  # had the car repaired
DONE_CLEARLY = DATA.having("class", "done clearly")  # wrote it clearly; but clearly knew it
APPLY_A_SCALE = DATA.having("class", "applies a scale")  # varies according to age
BRIDGES = DATA.having("class", "lets a question word pass")  # What do you think we should do?
# The column `complement`, also of nouns and adjectives
ING = DATA.having("complement", "ing")  # avoids driving
ING_WITHOUT_OBJECT = DATA.having("complement", "ing without an object")  # allows editing, allows us to edit
FROM_AFTER_OBJECT = DATA.having("complement", "from ing after an object")  # prevents it from starting
BARE = DATA.having("complement", "bare")  # lets us go
PERCEIVING = DATA.having("complement", "perceived")  # saw him leave, saw him leaving
TO_OR_ING = DATA.having("complement", "to or ing")  # starts to rain, starts raining
TO_OR_OF = DATA.having("complement", "to or of ing")  # a way to go, a way of going
TO = DATA.having("complement", "to")  # goes on to say
ING_AFTER = {word: DATA.having("complement", f"{word} ing") for word in ("of", "in", "on", "for", "from", "at", "to")}
# The column `dative`
EITHER_DATIVE = DATA.having("dative", "either")  # gives her the key, gives the key to her
BARE_DATIVE = DATA.having("dative", "bare")  # charges you a fee
FOR_DATIVE = DATA.having("dative", "for")  # bakes us a pie, bakes it for us
TELLING = DATA.having("dative", "bare before a clause")  # tells me that
ALWAYS_SPLIT = DATA.having("separable", "always")  # let the team know
MOSTLY_SPLIT = DATA.having("class", "particle after a short object")  # gets the stain out
_COMPOUNDS = DATA.values("compounds_with")
_STOCK_PHRASES = DATA.values("opens_after")  # of a noun: for example
_STOCK_FRAMES = DATA.values("frames_after")  # in most cases

# nouns.tsv
SYMBOLS = DATA.having("invariable", "yes")  # a 5 kg bag
ALWAYS_PLURAL = DATA.having("class", "always plural")  # The police are here.
MASS_NOUNS = DATA.having("class", "never a")  # information
KEEP_OF = DATA.having("class", "keeps of")  # the number of users
PREMISES = DATA.having("class", "takes where")  # the school where; also bodies that are places
TAKE_WHY = DATA.having("class", "takes why")  # the reason why
POINTS_ON_A_SCALE = DATA.having("class", "point on a scale")  # the rate at which
LASTING = DATA.having("class", "has a length")  # 30 days' notice
OCCASIONS = DATA.having("class", "occasion")  # under no circumstances
WAYS = DATA.having("class", "names a way")  # in a timely manner
RANKED = DATA.having("class", "hyphen after an ordinal")  # an 18th-century house
AT_A_DISTANCE = DATA.having("class", "follows a measure")  # ten days in advance
SPANS = DATA.having("class", "lasts")  # after the 30-day trial; but 30 days after the deadline
GRANTED = DATA.having("class", "follows its recipient")  # gives them access
SUBSTANCES = DATA.having("class", "substance")  # in cold water
PERSONAL = DATA.having("class", "takes an owner")  # at the buyer's risk
PEOPLE_OR_THINGS = DATA.having("class", "person or thing")  # driver
MOSTLY_THINGS = DATA.having("class", "thing in the singular")  # fan
TECHNICAL = DATA.having("class", "makes a thing")  # a printer driver
PICTURES = DATA.having("class", "shows someone")  # a photo of him waving
TAKE_NO_PRONOUN = DATA.having("class", "takes no pronoun")  # the way it works

# names.tsv
NAMES_WITH_THE = DATA.having("article", "the")  # the Netherlands

# adjectives.tsv
POSTPOSITIVE = DATA.having("class", "follows its noun")  # the child asleep
EITHER_SIDE = DATA.having("class", "may follow its noun")  # the options available
ADDING = DATA.having("class", "sums up")  # an additional ten days
DESCRIPTIVE = DATA.having("class", "describes")  # a clean, quiet room
OF_WARMTH = DATA.having("class", "of warmth")  # a cool, dry place
OF_MOISTURE = DATA.having("class", "of moisture")  # a soft, damp cloth
HYPHENATING = DATA.having("class", "takes a hyphen")  # a high-quality print; also adverbs
TOUGH = DATA.having("class", "tough")  # an easy tool to use
MOSTLY_FOLLOWING = DATA.having("class", "mostly follows its noun")  # the people involved
DIMENSIONS = DATA.having("class", "has a measure")  # ten years old; but open 24 hours
LEADING_ONE = DATA.having("class", "singles out")  # the country's leading bank
RAISING_ADJECTIVES = DATA.having("class", "lends its subject")  # Prices are likely to rise.
AMOUNT_FOLLOWS = DATA.having("class", "amount follows")  # worth ten dollars; also adverbs: twice a day
GERUND_SUBJECTS = DATA.having("class", "gerund as subject")  # Parking is free.

# adverbs.tsv
WITHOUT_COMMA = DATA.having("class", "takes no comma")  # Then click OK.
INVERTING = DATA.having("class", "inverts")  # Never have I seen it.
FOLLOWING = DATA.having("class", "follows its head")  # big enough, the table below
GRADE_A_NUMBER = DATA.having("class", "grades a number")  # about ten
OF_PLACE = DATA.having("class", "says where")  # buys more books online than in shops
SEQUENCING = DATA.having("class", "orders steps")  # Then click OK.
DAYS = DATA.having("class", "names a day")  # Today, prices rose.
ALSO_OF_MANNER = DATA.having("class", "may be of manner")  # works normally
OF_EFFORT = DATA.having("class", "precedes an infinitive")  # takes longer to load
INTENSIFYING = DATA.having("class", "grades an adjective")  # has been absolutely free
LEADS_A_TIME = DATA.having("class", "precedes another time")  # so far this year
SINGLING_OUT = DATA.having("class", "follows a comma")  # …, especially at night
MAY_BE_EARLY = DATA.having("class", "before a long object")  # correctly predicted that
_FOCUSED = DATA.values("focuses")  # shortly after; but if you leave shortly
NARRATING = DATA.having("class", "before a past verb")  # was later arrested
OF_AMOUNT = DATA.having("class", "precedes a degree word")  # twice as likely
REPEATING = DATA.having("class", "says how often")  # is served daily on the terrace
TIMING = frozenset(REPEATING)  # the same words as any part of speech: an overnight recount
OPENING_ADVERBS = DATA.having("class", "may open")  # Normally, it works.
BEFORE_A_PREPOSITION = DATA.having("class", "before a preposition")  # shortly after noon
UNDER_NOT = DATA.having("class", "follows not")  # does not usually work
EARLY_ADVERBS = DATA.having("class", "before the verb")  # has recently moved
BEFORE_ANY_VERB = DATA.having("class", "may precede any verb")  # quickly left
GRADING = DATA.having("class", "grades a participle")  # was badly damaged
PACING = DATA.having("class", "paces a change")  # is slowly getting used to it
EMPHATIC = DATA.having("class", "stresses a noun")  # the drug itself
CLOSING = DATA.having("class", "closes a clause")  # likes it too
FREE_RELATIVES = DATA.having("class", "heads a free relative")  # what you need

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
AMOUNT = re.compile(r"(?:half )?an? ")  # "half an hour", given as one noun
YEAR_AFTER_A_COMMA = re.compile(r"[a-z] \d\d?, \d{4}$")
DATE = re.compile(
    rf"^(?:1\d|20)\d\ds?$|^\d{{4}}-\d\d|^\d\d?:\d\d|\d ?[AaPp]\.?[Mm]\b|\b(?:{_MONTHS}),? \d|\d (?:{_MONTHS})"
)


def stock_phrase(preposition: str, noun: str) -> str:
    """The preposition, if the two make a phrase that links sentences."""
    return preposition if preposition in _STOCK_PHRASES.get(noun, ()) else ""


def stock_frame(preposition: str, noun: str) -> str:
    """The preposition, if the two open a sentence whatever else the noun has."""
    return preposition if preposition in _STOCK_FRAMES.get(noun, ()) else ""


def focused(adverb: str, marker: str) -> str:
    """The subordinator, if the adverb is said of it and not of its verb."""
    return marker if marker in _FOCUSED.get(adverb, ()) else ""


def compound(adjective: str, noun: str) -> str:
    """The noun, if the two name one thing: "hard disk"."""
    return noun if noun in _COMPOUNDS.get(adjective, ()) else ""


def ends_in_a_preposition(verb: str) -> bool:
    return " " in verb and verb.rpartition(" ")[2] in PREPOSITIONS
