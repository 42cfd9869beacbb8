"""The lists of words that German rules ask for. The words themselves are in `data/`."""

from pathlib import Path

from pipeline.grammar.lexicon import word_data

DATA = word_data(Path(__file__).with_name("data"))

# function_words.tsv
FUNCTION_WORDS = DATA.having("class", "added by the realizer")

# conjunctions.tsv
MAIN_CLAUSE_MARKERS = DATA.having("class", "keeps the verb second")  # denn es regnet
COMMA_CONJUNCTIONS = DATA.having("class", "takes a comma")  # klein, aber fein
CLAUSE_CONJUNCTIONS = DATA.having("class", "repeats the subject")  # Er geht, denn er friert.
OPENING_CONJUNCTIONS = DATA.having("class", "opens a sentence")  # Und er kam.
CONJUNCTIONS_OR_PARTICLES = DATA.having("class", "also a particle")  # Er kam aber.
PLURAL_CONJUNCTIONS = DATA.having("class", "makes a plural")  # Anna und Ben kommen.
REPEATED_CONJUNCTIONS = DATA.having("class", "between all conjuncts")  # A / B / C
INFINITIVE_CONJUNCTIONS = DATA.having("class", "takes zu")  # ohne zu fragen
CONDITIONS = DATA.having("class", "condition")  # wenn …, dann
RESTRICTED_MARKERS = DATA.having("class", "can be restricted")  # nur, wenn

# prepositions.tsv
DATIVE = DATA.having("governs", "dative")
ACCUSATIVE = DATA.having("governs", "accusative")
GENITIVE = DATA.having("governs", "genitive")
TWO_WAY = DATA.having("governs", "two-way")  # im Haus, ins Haus
COMPARING = DATA.having("governs", "comparing")  # als Arzt, wie ihn
POSTPOSITIONS = DATA.having("class", "postposition")  # dem Bericht zufolge
CIRCUMPOSITION_ENDS = DATA.having("class", "closes a circumposition")  # von Berlin aus
ADVERB_FORMING = DATA.having("class", "forms adverbs")  # darauf, womit
JOINT_PREPOSITIONS = DATA.having("class", "joint")  # zwischen A und B

# verbs.tsv
MODALS = DATA.having("class", "modal")
BARE_INFINITIVE = DATA.having("infinitive", "bare")  # lässt ihn gehen
EITHER_INFINITIVE = DATA.having("infinitive", "either")  # hilft ihm [zu] tragen
COHERENT = DATA.having("class", "coherent")  # weil es zu funktionieren scheint
SUBSTITUTE_INFINITIVE = DATA.having("class", "infinitive for participle")  # hat reparieren lassen
BRIDGE_VERBS = DATA.having("class", "bridge")  # Ich glaube, er kommt.
SEIN_VERBS = DATA.having("perfect", "sein without an object")  # ist gefahren, hat ihn gefahren
ALWAYS_SEIN = DATA.having("perfect", "always sein")  # ist geblieben
SEIN_WITH_OBJECT = DATA.having("perfect", "sein with an object")  # ist ein Risiko eingegangen
SYNTHETIC_CONDITIONAL = DATA.having("class", "no würde")  # wäre, könnte
DATIVE_REFLEXIVES = DATA.having("reflexive", "dative")  # ich stelle mir vor, dass
REQUIRE_ES = DATA.having("class", "requires es")  # mir geht es gut
IMPERSONAL_VERBS = DATA.having("class", "impersonal")  # es gilt, ihn zu finden
GENITIVE_VERBS = DATA.having("object", "genitive")  # gedenkt der Opfer
DATIVE_VERBS = DATA.having("object", "dative")  # hilft dem Kind

# adverbs.tsv
PARTICLES = DATA.having("class", "particle")  # ja, halt: never in first position
FOCUS_PARTICLES = DATA.having("class", "focus")  # nur mit, auch wenn
APPROXIMATORS = DATA.having("class", "approximator")  # mit etwa zehn
LEAD_A_CLAUSE = DATA.having("class", "leads a clause")  # selbst wenn
RESTRICTING = DATA.having("class", "restricts")  # nur, wenn
RESUMPTIVES = DATA.having("class", "resumes")  # Fehlt die Datei, so wird sie angelegt.

# pronouns.tsv
PRESENTING = DATA.having("class", "presents")  # das sind die Regeln
PERSON_PRONOUNS = DATA.having("class", "person")  # Jeder liest.
QUANTITY_PRONOUNS = DATA.having("class", "quantity")  # etwas Neues, nichts zu tun
NEUTER_ANTECEDENTS = DATA.having("class", "takes was")  # alles, was
DETERMINING = DATA.having("determiner", "determines")  # alle neuen; these two are stems that decline like dieser
QUANTIFYING = DATA.having("determiner", "quantifies")  # viele neue
EIN_WORDS = DATA.having("class", "like ein")  # kein neues Haus
PREDETERMINERS = DATA.having("class", "before the article")  # all diese
ONE = DATA.having("class", "one")  # eins der Kinder kommt

# adjectives.tsv
LOWER_CASE_NOUNS = DATA.having("class", "lower case as a noun")  # die anderen

# nouns.tsv
OPINIONS = DATA.having("class", "opinion")  # meiner Meinung nach
MEASURES = DATA.having("class", "measure")  # drei Grad
TIMES_OF_DAY = DATA.having("class", "time of day")  # eines Tages
ADVERBIAL_GENITIVES = DATA.having("class", "adverbial genitive")  # meines Wissens
DATIVE_E = DATA.values("dative_e_after")  # im Laufe des Tages: the prepositions that keep the old ending
BARE_DATIVE_E = DATA.having("class", "dative e without article")  # zu Hause
