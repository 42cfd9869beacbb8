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
TRAILING_MARKERS = DATA.having("class", "follows its main clause")  # sodass
OPENING_MARKERS = DATA.having("class", "opens its main clause")  # nur wenn
COMMENTING_MARKERS = DATA.having("class", "comments on the whole")  # …, solange es lädt, da
MARKERS_WITH_A_COMMA = DATA.having("class", "is followed by a comma")  # es sei denn, sie fehlt
TIME_MARKERS = DATA.having("class", "time")  # kurz bevor
MOVING_CONJUNCTIONS = DATA.having("class", "moves into the middle field")  # kommt aber nicht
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
ADD_VON = DATA.having("class", "adds von")  # innerhalb von 14 Tagen
DECLINE_A_BARE_NOUN = DATA.having("class", "declines a bare noun")  # wegen Betrugs
MEASURED_PREPOSITIONS = DATA.having("class", "can be measured")  # drei Tage nach der Reise
OF_TIME = DATA.having("sense", "time")  # an, with a noun of time
ONLY_OF_TIME = DATA.having("sense", "only time")  # während
OF_A_LIMIT = DATA.having("sense", "limit")  # nicht innerhalb eines Monats
OF_PLACE = DATA.having("sense", "place")  # bei, with a person or place
OF_DIRECTION = DATA.having("sense", "direction")  # nach, with a place
OF_CAUSE = DATA.having("sense", "cause")  # wegen
JOINT_PREPOSITIONS = DATA.having("class", "joint")  # zwischen A und B

# valency.tsv
VERBS = DATA.having("auxiliary")  # those whose valency is known
MODALS = DATA.having("verb_class", "modal")
BARE_INFINITIVE = DATA.having("infinitive", "bare")  # lässt ihn gehen
EITHER_INFINITIVE = DATA.having("infinitive", "either")  # hilft ihm [zu] tragen
COHERENT = DATA.having("infinitive", "coherent")  # weil es zu funktionieren scheint
SUBSTITUTE_INFINITIVE = DATA.having("verb_class", "infinitive for participle")  # hat reparieren lassen
BRIDGE_VERBS = DATA.having("verb_second")  # Ich glaube, er kommt.
SPEECH_VERBS = DATA.having("verb_class", "speech")  # Es regnet, sagte sie.
POSITION_VERBS = DATA.having("verb_class", "position")  # wohnt in Bonn
MOTION_VERBS = DATA.having("verb_class", "motion")  # fährt nach Bonn
PRESENTING_VERBS = DATA.having("verb_class", "presenting")  # Beim Laden trat ein Fehler auf.
SEIN_VERBS = DATA.having("auxiliary", "sein")  # ist gefahren, hat ihn gefahren
ALWAYS_SEIN = DATA.having("auxiliary", "always sein")  # ist ein Risiko eingegangen
SEIN_WITH_A_GOAL = DATA.having("auxiliary", "sein with a goal")  # ist in den Saal getanzt
SYNTHETIC_CONDITIONAL = DATA.having("conditional", "synthetic")  # wäre, könnte
EITHER_CONDITIONAL = DATA.having("conditional", "either")  # käme, würde kommen
DATIVE_REFLEXIVES = DATA.having("reflexive", "dative")  # ich stelle mir vor, dass
ACCUSATIVE_REFLEXIVES = DATA.having("reflexive", "accusative")  # ich frage mich das
REQUIRE_ES = DATA.having("subject_es", "always")  # mir geht es gut
SENSATIONS = DATA.having("subject_es", "not with a dative")  # mir ist kalt
ES_ONLY_FIRST = DATA.having("subject_es", "only in first position")  # dabei zeigte sich, dass
IMPERSONAL_VERBS = DATA.having("subject_es", "raises no subject")  # es gilt, ihn zu finden
OBJECT_ES = DATA.having("object_es", "always")  # lehnt es ab, zu gehen
OPTIONAL_OBJECT_ES = DATA.having("object_es", "optional")  # erlaubt [es] ihm, zu gehen
ES_WITH_PREDICATIVE = DATA.having("object_es", "with predicative")  # findet es schade, dass
GENITIVE_VERBS = DATA.having("object", "genitive")  # gedenkt der Opfer; des Lobes würdig
DATIVE_VERBS = DATA.having("object", "dative")  # hilft dem Kind; dem Vater ähnlich
SECOND_GENITIVE = DATA.having("second_object", "genitive")  # beschuldigt ihn des Betrugs
SECOND_ACCUSATIVE = DATA.having("second_object", "accusative")  # fragt ihn etwas
DATIVE_FIRST = DATA.having("dative_place", "before subject")  # dem Kind fehlt ein Schuh
DATIVE_LAST = DATA.having("dative_place", "after object")  # setzt das Kind der Kälte aus
GOVERN_A_PREPOSITION = DATA.having("preposition")  # sucht nach
ACCUSATIVE_AFTER = DATA.having("accusative_after")  # denkt an dich
MOSTLY_ACCUSATIVE_AFTER = DATA.having("mostly_accusative_after")  # wartet auf dich
SUFFICING_VERBS = DATA.having("verb_class", "sufficiency")  # reicht nicht, um
FINDING_VERBS = DATA.having("verb_class", "finding")  # Die Rechnung finden Sie im Anhang.
SEEMING_VERBS = DATA.having("verb_class", "seeming")  # tut, als wäre nichts geschehen
FEELING_VERBS = DATA.having("verb_class", "feeling")  # freut sich, wenn
PRESENTING_STATES = DATA.having("verb_class", "presenting as a state")  # Im Preis ist ein Essen enthalten.
PRESENTING_REFLEXIVES = DATA.having("verb_class", "presenting as a reflexive")  # Dort bilden sich Schlangen.
GRADABLE_VERBS = DATA.having("verb_class", "gradable")  # belastet sie zusätzlich
VIEWING_VERBS = DATA.having("verb_class", "viewing")  # erreicht vom Bahnhof die Altstadt
RATED_VERBS = DATA.having("verb_class", "rated")  # gefällt mir am besten
INTRODUCING_VERBS = DATA.having("verb_class", "introducing")  # verursacht leicht Schäden
DURATION_VERBS = DATA.having("verb_class", "duration")  # dauert drei Tage
ACTIVITIES = DATA.having("verb_class", "activity")  # kann bis Ostern nicht spielen
EFFECT_VERBS = DATA.having("verb_class", "effect")  # stört im Büro nicht
PUTTING_VERBS = DATA.having("verb_class", "putting")  # stellt ein Gefäß darunter
REPLACING_VERBS = DATA.having("verb_class", "replacing")  # ersetzt die alte Lampe durch eine neue
FETCHING_VERBS = DATA.having("verb_class", "fetching")  # holt kurz Milch
NEED_A_CORRELATE = DATA.having("correlate")  # geht davon aus, dass

# counting.tsv
UNCOUNTED = DATA.having("when_counted", "keeps the form's number")  # 20 Blatt

# verb_readings.tsv
INSEPARABLE_WITH_AN_OBJECT = DATA.having("other_reading", "inseparable with an object")  # umgeht die Sperre

# adverbs.tsv
ADVERBS = DATA.having("adverb")  # those that have a class
PARTICLES = DATA.having("adverb", "particle")  # ja, halt
CONNECTIVES = DATA.having("adverb", "connective")  # deshalb
SENTENCE_ADVERBS = DATA.having("adverb", "sentence")  # leider
TIME_ADVERBS = DATA.having("adverb", "time")
TIME_COMPARATIVES = DATA.having("adverb", "time as a comparative")  # später
DAYS = DATA.having("class", "day")  # morgen um drei
FREQUENCY_ADVERBS = DATA.having("adverb", "frequency")
PLACE_ADVERBS = DATA.having("adverb", "place")
DIRECTION_ADVERBS = DATA.having("adverb", "direction")
MANNER_ADVERBS = DATA.having("adverb", "manner")
DEGREE_ADVERBS = DATA.having("adverb", "degree")
PRONOMINAL_ADVERBS = DATA.having("adverb", "pronominal")  # davon
JUST_BEFORE_NICHT = DATA.having("negation", "just before")  # noch nicht
BEFORE_NICHT = DATA.having("negation", "before")  # teilweise nicht
JUST_AFTER_NICHT = DATA.having("negation", "just after")  # nicht mehr
AFTER_NICHT = DATA.having("negation", "after")  # nicht immer
NEGATIVES = DATA.having("negation", "denies")  # noch nie, nichts mehr
HARDLY = DATA.having("negation", "nearly denies")  # kaum noch
DURATIONS = DATA.having("negation", "before in a perfect")  # dauert nicht lange, hat lange nicht geregnet
LARGE_AMOUNTS = DATA.having("negation", "denied as an amount")  # nicht viel Zeit
UNEQUAL = DATA.having("compares", "als")  # anders als
EQUAL = DATA.having("compares", "wie")  # so groß wie
ADVERBS_BEFORE_A_PREPOSITION = DATA.having("adverb_before")  # direkt am Strand
PREPOSITION_MEASURES = DATA.having("measures_preposition")  # deutlich unter dem Wert
FOCUS_PARTICLES = DATA.having("class", "focus")  # nur mit
APPROXIMATORS = DATA.having("class", "approximator")  # mit etwa zehn
LEAD_A_CONDITION = DATA.having("class", "leads a condition")  # selbst wenn
LEAD_A_TIME_CLAUSE = DATA.having("class", "leads a time clause")  # kurz bevor
LEAD_A_COMPARISON = DATA.having("class", "leads a comparison")  # so wie
RESTRICTING = DATA.having("class", "restricts")  # nur, wenn
LEAD_A_REASON = DATA.having("class", "leads a reason")  # vor allem weil
FIRST_PARTICLES = DATA.having("class", "first particle")  # doch bitte mal
ENOUGH = DATA.having("class", "sufficiency")  # genug Platz, um
ANNOUNCE_A_CLAUSE = DATA.having("class", "announces a clause")  # nur dann, wenn
RELATIVE_PLACES = DATA.having("class", "place beside something")  # stellt ein Gefäß darunter
DISTANCES = DATA.having("class", "distance")  # springt zwei Meter weit
REPETITIONS = DATA.having("class", "repetition")  # kommt gern noch einmal
GENERALIZING = DATA.having("class", "generalizes")  # Steine gehen meist von selbst ab.
PINPOINTING = DATA.having("class", "pinpoints")  # genau die Lampe
PROMPTLY = DATA.having("class", "prompt")  # sucht sofort einen Arzt auf
CONTINUING = DATA.having("class", "continuing")  # fehlt nach dem Neustart weiterhin
SEQUENCE_ADVERBS = DATA.having("class", "sequence")  # wird anschließend bei Kälte gelagert
REFER_TO_THE_MAIN_CLAUSE = DATA.having("class", "refers to the main clause")  # …, da es sonst fehlschlägt
EARLY_OR_LATE = DATA.having("class", "early or late")  # schon so früh
LIKE_A_PREPOSITION = DATA.having("class", "acts like a preposition")  # getrennt vom Vermögen
LENGTHS_OF_TIME = DATA.having("class", "duration")  # stundenlang
OPEN_AN_ADDITION = DATA.having("class", "opens an addition")  # bietet Zimmer an, darunter Suiten
CLOSEST_TO_NICHT = DATA.having("negation", "closest")  # noch gar nicht
EASE = DATA.having("class", "ease")  # kauft es bequem online
HAVE_A_RESULT = DATA.having("class", "has a result")  # so klein, dass
AFTER_BIS = DATA.having("class", "splits bis in")  # bis spät in die Nacht
HASTE = DATA.having("class", "haste")  # holt kurz Milch
RATES = DATA.having("class", "rate")  # nimmt es täglich nach dem Essen
SINGLE_OUT = DATA.having("class", "singles out")  # ist nur in der Vollversion verfügbar
DATE_AN_EVENT = DATA.having("class", "dates an event")  # erst am Montag
BEFORE_A_NEW_OBJECT = DATA.having("class", "precedes a new object")  # sucht dringend Helfer
OUTCOMES = DATA.having("class", "says the outcome")  # funktioniert mit dem Laptop richtig
RESUMPTIVES = DATA.having("class", "resumes")  # Fehlt die Datei, so wird sie angelegt.
FOLLOW_THEIR_WORD = DATA.having("class", "follows its word")  # groß genug
OPEN_THEIR_CLAUSE = DATA.having("class", "opens its clause")  # …, sonst fehlt sie
NEVER_FIRST = DATA.having("class", "never first")  # Sie liest nur.
DESTO = DATA.having("class", "doubles a comparative")  # desto besser
PLACE_ANTECEDENTS = DATA.having("class", "place antecedent")  # dort, wo

# adjective_classes.tsv
REFERRING_ADJECTIVES = DATA.having("adjective", "referring")  # die nächsten drei Tage
REFERRING_SUPERLATIVES = DATA.having("adjective", "referring as a superlative")  # nah
SITUATING_ADJECTIVES = DATA.having("adjective", "situating")  # der damalige junge Chef
PRESENTING_ADJECTIVES = DATA.having("use", "presenting")  # Auf dem Laufwerk ist Platz vorhanden.
SIZE_ADJECTIVES = DATA.having("adjective", "size")
AGE_ADJECTIVES = DATA.having("adjective", "age")
COLOUR_ADJECTIVES = DATA.having("adjective", "colour")
CLASSIFYING_ADJECTIVES = DATA.having("adjective", "classifying")  # die neue technische Anlage

# noun_classes.tsv, light_verbs.tsv and places.tsv
SHARES = DATA.having("use", "share")  # 60 Prozent der Befragten
MULTITUDES = DATA.having("use", "multitude")  # eine Reihe von Fehlern
GREETINGS = DATA.having("use", "greeting")  # Guten Morgen!
DECLINE_VIEL = DATA.having("use", "declines viel")  # Vielen Dank
DECLINE_BARE = DATA.having("declines_bare")  # mit Herrn Roth
WEEKDAYS = DATA.having("use", "weekday")  # am Montag, dem 3. Mai
MANNER_AFTER_AUF = DATA.having("use", "manner after auf")  # auf eigene Kosten
STANDARDS = DATA.having("use", "standard after nach")  # nach Ansicht der Gutachter
ACTIONS = DATA.having("use", "action")  # zum Schutz; most are known by their ending
MANNER_AFTER_IN = DATA.having("use", "manner after in")  # in voller Höhe
DEVICES = DATA.having("use", "device")  # zeigt es am Eingang auf dem Handy
STAGES_OF_LIFE = DATA.having("use", "stage of life")  # als Kind
ROUTES = DATA.having("use", "route")  # ist die Strecke gefahren
COURSES = DATA.having("use", "course")  # im Kreis
COMPASS_POINTS = DATA.having("use", "compass point")  # nach Norden
SPANS = DATA.having("use", "span")  # drei Tage vor der Reise
LIGHT_NOUNS = DATA.having("light_verb")  # zur Verfügung stehen
NEGATED_BY_NICHT = DATA.having("negated_by", "nicht")  # fährt nicht Auto
NAMES_WITH_ARTICLE = DATA.having("article")  # die Schweiz
PLURAL_NAMES = DATA.having("number", "plural")  # die Niederlande

# pronouns.tsv
PRESENTING = DATA.having("class", "presents")  # das sind die Regeln
PERSON_PRONOUNS = DATA.having("class", "person")  # Jeder liest.
QUANTITY_PRONOUNS = DATA.having("class", "quantity")  # etwas Neues, nichts zu tun
NEUTER_ANTECEDENTS = DATA.having("class", "takes was")  # alles, was
DETERMINING = DATA.having("determiner", "determines")  # alle neuen; these two are stems that decline like dieser
QUANTIFYING = DATA.having("determiner", "quantifies")  # viele neue
EIN_WORDS = DATA.having("class", "like ein")  # kein neues Haus
PARTITIVE_QUANTIFIERS = DATA.having("class", "names a part")  # einige der Dateien
PREDETERMINERS = DATA.having("class", "before the article")  # all diese
ONE = DATA.having("class", "one")  # eins der Kinder kommt

# adjectives.tsv
LOWER_CASE_NOUNS = DATA.having("class", "lower case as a noun")  # die anderen

# nouns.tsv and units.tsv
UNITS = DATA.having("invariable", "yes")  # 25 MB
OPINIONS = DATA.having("class", "opinion")  # meiner Meinung nach
MEASURES = DATA.having("class", "measure")  # drei Grad
TIMES_OF_DAY = DATA.having("class", "time of day")  # eines Tages
ADVERBIAL_GENITIVES = DATA.having("class", "adverbial genitive")  # meines Wissens
DATIVE_E = DATA.values("dative_e_after")  # im Laufe des Tages: the prepositions that keep the old ending
BARE_DATIVE_E = DATA.having("class", "dative e without article")  # zu Hause
