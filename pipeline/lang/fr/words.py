"""The lists of words that French rules ask for. The words themselves are in `data/`."""

from pathlib import Path

from pipeline.grammar.lexicon import word_data

DATA = word_data(Path(__file__).with_name("data"))

# function_words.tsv
FUNCTION_WORDS = DATA.having("class", "added by the realizer")
ARTICLE_FORMS = DATA.having("class", "article")
ELIDING = DATA.having("class", "loses its vowel")  # l'eau, qu'il
BEFORE_A_VOWEL = DATA.values("before_a_vowel")  # cet hôtel, un vieil ami

# conjunctions.tsv
CLAUSE_CONJUNCTIONS = DATA.having("class", "repeats the subject")  # Il part, car il a froid.
CONTRASTING = DATA.having("class", "contrasts")  # J'ai appelé, mais je n'ai rien obtenu.
AFTER_A_COMMA = DATA.having("class", "follows a comma")  # Ouvrez le menu, puis cliquez.
PLAIN_CONJUNCTIONS = DATA.having("class", "plain")  # A et B, with no comma
PLURAL_CONJUNCTIONS = DATA.having("class", "makes a plural")  # Paul et Anne viennent.
REPEATED_CONJUNCTIONS = DATA.having("class", "between all conjuncts")  # ni A ni B ni C
BARE_NE_MARKERS = DATA.having("class", "allows bare ne")  # avant qu'il ne parte
EMPTY_NE_MARKERS = DATA.having("class", "has an empty ne")  # à moins qu'il ne parte
OPEN_WITH_THEIR_NOUN = DATA.having("class", "opens with its noun")  # Si le fichier existe, ouvrez-le.

# prepositions.tsv
JOINT_PREPOSITIONS = DATA.having("class", "joint")  # entre A et B
REPEATED_PREPOSITIONS = DATA.having("class", "always repeated")  # à Paul et à Anne
TAKE_LEQUEL = DATA.having("class", "takes lequel")  # parmi lesquels
REPEATED_BEFORE_BARE_NOUNS = DATA.having("class", "repeated before a bare noun")  # par carte ou par chèque
SAID_ONCE = DATA.having("class", "never repeated")  # dont un chiffre et un symbole
LOCATING = DATA.having("class", "locates")  # la ville où
STANDARD_MARKERS = DATA.having("class", "opens a standard")  # que, que chez

# markers.tsv
MARKER_CLASSES = DATA.values("marker")
VIEWPOINT_MARKERS = DATA.having("marker", "viewpoint")  # selon
TIME_MARKERS = DATA.having("marker", "time")  # pendant
PLACE_MARKERS = DATA.having("marker", "place")  # près de
SOURCE_MARKERS = DATA.having("marker", "source")  # de, à partir de
CAUSE_MARKERS = DATA.having("marker", "cause")  # en raison de
CONDITION_MARKERS = DATA.having("marker", "condition")  # en cas de
CONCESSION_MARKERS = DATA.having("marker", "concession")  # malgré
EXCEPTION_MARKERS = DATA.having("marker", "exception")  # sauf
OPENING_MARKERS = DATA.having("opens", "yes")  # À défaut d'accord, …
FOLLOWING_MARKERS = DATA.having("opens", "never")  # … parce qu'il pleut
CLINGING_MARKERS = DATA.having("opens", "with a time")  # Vers midi, …; but … vers la gare
SET_OFF_MARKERS = DATA.having("set_off", "yes")  # …, sauf s'il pleut
SUBJUNCTIVE_MARKERS = DATA.having("governs", "subjunctive")  # bien qu'il pleuve
CONDITIONAL_MARKERS = DATA.having("governs", "conditional")  # au cas où il pleuvrait
BEFORE_AN_INFINITIVE = DATA.values("before_infinitive")  # avant de
BEFORE_A_CLAUSE = DATA.values("before_clause")  # avant que

# verbs.tsv
MODALS = DATA.having("class", "modal")
RAISING_VERBS = DATA.having("class", "raising")  # semble fonctionner
IMPERSONAL_VERBS = DATA.having("class", "impersonal")  # il faut partir
COPULAS = DATA.having("class", "copula")  # semble prêt à partir
LIGHT_VERBS = DATA.having("class", "light")  # a besoin de dormir
BARE_NE_VERBS = DATA.having("class", "allows bare ne")  # je ne saurais dire
DATIVE_REFLEXIVES = DATA.having("class", "se is dative")  # elle s'est demandé si
PERCEIVING = DATA.having("class", "takes its infinitive's subject")  # je le vois partir
LEND_THEIR_SUBJECT = DATA.having("class", "lends its subject")  # la facture est à régler
REPORTING = DATA.having("class", "reports")  # …, a annoncé la police
SPANNING = DATA.having("class", "spans")  # passe du rouge au vert
SITUATING = DATA.having("class", "situates")  # se trouve à 200 mètres de la plage
MOVING = DATA.having("class", "moves")  # va au cinéma avec nous
PRESENTING = DATA.having("class", "presents")  # la page où figure ce nom
QUALIFY_THEIR_OBJECT = DATA.having("class", "qualifies its object")  # laisse un enfant seul
ERRANDS = DATA.having("class", "errand")  # je viens chercher mon colis
ADDRESSING = DATA.having("class", "à names a recipient")  # appartient à la France
FROM_A_SOURCE = DATA.having("class", "de names a source")  # le village d'où il vient
CHANGING = DATA.having("class", "changes")  # augmente de 3 %
MEASURING = DATA.having("class", "measures")  # dure deux heures
BRIDGES = DATA.having("class", "lets a question through")  # Où veux-tu que j'aille ?
JUDGING = DATA.having("class", "judges")  # ils jugent nécessaire de partir
DATED = DATA.having("class", "is dated")  # prend effet à la signature
AFTER_IL = DATA.having("class", "postpones its infinitive")  # il appartient au client de payer
PREPOSITIONS_OF_VERBS = DATA.values("its_preposition")  # dispose de
ENDING = DATA.having("class", "ends")  # Ce délai passé, …
DONE_WELL = DATA.having("class", "may be done well")  # a été bien accueilli; but a bien été envoyé
HAPPENING = DATA.having("class", "happens")  # survient surtout lorsqu'il pleut
VIEWING = DATA.having("class", "views")  # Du sommet, on aperçoit la mer.
INSTANTANEOUS = DATA.having("class", "takes no time")  # a fini par céder
TAKE_DESSUS = DATA.having("class", "takes dessus")  # cliquez dessus

# valency.tsv, with nouns and adjectives
TRANSITIVE = DATA.having("objects", "direct")
TAKE_A_DATIVE = DATA.having("objects", "dative")  # elles se sont parlé
ETRE_VERBS = DATA.having("auxiliary", "être")  # est venue
EITHER_AUXILIARY = DATA.having("auxiliary", "either")  # est montée, a monté la valise
TAKE_AN_INFINITIVE = DATA.having("infinitive")
DIFFER_AS_AN_ACT = DATA.having("infinitive_as_act")  # pense venir, but pensez à venir
A_INFINITIVE = DATA.having("infinitive", "à")  # incite à partir
DE_INFINITIVE = DATA.having("infinitive", "de")  # dissuade de partir
TAKE_THE_SUBJUNCTIVE = DATA.having("subjunctive", "always")  # je veux que tu viennes
SUBJUNCTIVE_IF_DENIED = DATA.having("subjunctive", "denied")  # je ne pense pas qu'il vienne
AGENT_WITH_DE = DATA.having("agent", "de")  # doté d'un balcon
AGENT_WITH_PAR = DATA.having("agent", "par")  # as well: suivi par un médecin

# light_verbs.tsv
LIGHT_VERB_PHRASES = DATA.having("light_verb")  # prendre en compte

# adverbs.tsv
NEGATIVE_WORDS = DATA.having("class", "completes ne")  # ne voit personne
NEED_NE = DATA.having("class", "needs ne")  # even where the form has no Neg
NEGATIVE_ADVERBS = DATA.having("class", "stands like pas")  # n'est jamais venu
PARTITIVE_ADVERBS = DATA.having("class", "partitive")  # beaucoup d'erreurs
DEGREE_ADVERBS = DATA.having("class", "degree")  # pas très précis
FOCUS_ADVERBS = DATA.having("class", "focus")  # même si, surtout pour
DE_BEFORE_A_NUMBER = DATA.having("class", "takes de before a number")  # plus de cent
ANNOUNCE_A_RESULT = DATA.having("class", "announces a result")  # si grand que
FLOATING_ADVERBS = DATA.having("class", "floats")  # je viens moi aussi
AFTER_AN_AMOUNT = DATA.having("class", "follows an amount")  # dix euros de plus
APPROXIMATING = DATA.having("class", "approximates")  # pendant environ deux heures
JOIN_CLAUSES = DATA.having("class", "joins clauses")  # Il pleut, alors je reste.
TAKE_POUR = DATA.having("class", "takes pour")  # trop jeune pour voter
EXCLAIMING = DATA.having("class", "exclaims")  # Comme c'est beau !
AFTERTHOUGHTS = DATA.having("class", "adds an afterthought")  # …, surtout s'il pleut
ALSO_ON_NOUNS = DATA.having("class", "also on nouns")  # les images par défaut
BOUND_A_TIME = DATA.having("class", "bounds a time")  # au plus tard le 3 mai
BEFORE_A_PREPOSITION = DATA.having("class", "measures a preposition")  # droit devant vous
RESTRICTING = DATA.having("class", "restricts")  # fonctionne uniquement si …
MEASURED_IN_TIME = DATA.having("class", "measured in time")  # deux jours à l'avance
CORRELATIVES = DATA.having("class", "correlative")  # plus on attend, moins on gagne
IRREGULAR_COMPARATIVES = DATA.values("comparative")  # mieux, meilleur

# adverb_classes.tsv
CLASSED_ADVERBS = DATA.having("adverb")
ADVERB_CLASSES = DATA.values("adverb")
FREQUENCY_ADVERBS = DATA.having("adverb", "frequency")
MANNER_ADVERBS = DATA.having("adverb", "manner")
GRADING_ADVERBS = DATA.having("adverb", "degree")
FOCUSING = DATA.having("adverb", "focus")
NEGATIVE_PHRASES = DATA.having("adverb", "negation")  # pas encore, as one node
STAND_FIRST = DATA.having("stands", "first")  # Franchement, …
STAND_INSIDE = DATA.having("stands", "inside")  # a déjà lu
STAND_AFTER = DATA.having("stands", "after")  # a lu hier
STAND_LAST = DATA.having("stands", "last")  # …, s'il vous plaît
BEFORE_PAS = DATA.having("beside_pas", "before")  # ne vient probablement pas
BEFORE_PLUS = DATA.having("beside_pas", "before plus")  # ne pourra bientôt plus
LEAD_AN_INFINITIVE = DATA.having("leads", "infinitive")  # pour mieux voir
LEAD_A_PARTICIPLE = DATA.having("leads", "participle")  # dûment signé
INVERTING_ADVERBS = DATA.having("inverts", "yes")  # Peut-être a-t-il raison.

# adjectives.tsv
BEFORE_AUTRE = DATA.having("class", "before autre")  # de nombreuses autres villes
SORTING = DATA.having("class", "leads other adjectives")  # les autres grandes villes
AFTER_PLAIN_DE = DATA.having("class", "after plain de")  # d'autres, de vieux amis; but des petits pois
PREDETERMINERS = DATA.having("class", "before the article")  # tous les jours, seul le texte
DETERMINERS = DATA.having("class", "determiner")  # chaque, even if written as an adjective
PLURAL_WITH_DE = DATA.having("class", "takes de in the plural")  # de nombreux visiteurs
VARIOUS = DATA.having("class", "various")  # les différentes offres
EXPECTED = DATA.having("class", "expected")  # plus chère que prévu
NEXT_OR_LAST = DATA.having("class", "next or last")  # l'an dernier
SAID_OF_AN_OBJECT = DATA.having("class", "said of an object")  # facile à lire
PART_FROM_THEIR_STANDARD = DATA.having("class", "parts from its standard")  # le même nom que

# adjective_places.tsv
PRENOMINAL = DATA.having("side", "before")  # un petit fichier
ON_EITHER_SIDE = DATA.having("side", "either")  # un important retard, un retard important
BEFORE_A_CHANGE = DATA.having("side", "by degree")  # une forte hausse
OTHER_SIDE_WITH = DATA.values("other_side_with")  # une chambre double
CLASSIFYING = DATA.having("adjective", "classifying")  # une activité physique régulière
SCOPING = DATA.having("adjective", "scoping")  # le champ magnétique terrestre
TERMS_WITH = DATA.values("term_with")  # les conditions générales de vente
ORDERING = DATA.having("adjective", "ordering")  # le dernier grand roi

# pronouns.tsv
ONE = DATA.having("class", "one")  # un des fichiers manque
VAGUE_ANTECEDENTS = DATA.having("class", "takes quoi")  # ce à quoi
DE_BEFORE_AN_ADJECTIVE = DATA.having("class", "takes de before an adjective")  # rien de grave
GENDER_OF_THEIR_WHOLE = DATA.having("class", "has the gender of its whole")  # chacune des parties
FLOATING_QUANTIFIERS = DATA.having("class", "floating quantifier")  # elles ont chacune un prix
TAKE_SOI = DATA.having("class", "takes soi")  # chacun pour soi
REPEATED_AS_THEY_ARE = DATA.having("class", "is repeated as it is")  # on part, car on a froid

# noun_classes.tsv
TIMES = DATA.having("noun", "time")
MONTHS = DATA.having("noun", "month")  # jusqu'en juin
PERIODS = DATA.having("noun", "period")  # la semaine prochaine
DEADLINES = DATA.having("noun", "deadline")  # la date à laquelle; but le jour où
PLACES = DATA.having("noun", "place")
PARTS = DATA.having("noun", "part")  # le sud de la France
MANNERS = DATA.having("noun", "manner")  # de manière significative
WAYS_AFTER_A = DATA.having("noun", "way")  # aux enchères
DISTANCES = DATA.having("noun", "distance")  # à cinq minutes de la gare
SOURCES = DATA.having("noun", "source")  # Selon une étude, …
FRACTIONS = DATA.having("noun", "fraction")  # la moitié d'entre eux
PERSONS = DATA.having("noun", "person")
GROUPS = DATA.having("noun", "group")
DOCUMENTS = DATA.having("noun", "document")  # le présent contrat
AMOUNTS = DATA.having("noun", "amount")  # la plupart des fichiers sont
ROUND_NUMBERS = DATA.having("noun", "round number")  # une vingtaine de personnes
NUMERAL_NOUNS = DATA.having("noun", "numeral")  # 3 millions d'habitants
CHANGES = DATA.having("noun", "change")  # une forte hausse
FEELINGS = DATA.having("noun", "feeling")  # ce dont j'ai besoin
EMBLEMS = DATA.having("noun", "emblem")  # le roi d'Espagne
LICENCES = DATA.having("noun", "licence")  # un permis de construire
LAWS = DATA.having("noun", "law")  # Conformément à la loi, …
AWAITED = DATA.having("noun", "awaited")  # Sans réponse de votre part, …
STANDPOINTS = DATA.having("noun", "standpoint")  # Du côté des syndicats, …
TERMS = DATA.having("noun", "terms")  # à ses frais
WEATHER = DATA.having("noun", "weather")  # Par temps clair, …
SETTINGS = DATA.having("noun", "setting")  # Dans ce cas, …

# places.tsv
NAMES_WITH_ARTICLE = DATA.having("article", "yes")  # le Brésil
PLACE_NAMES = DATA.having("place")
INSIDE_WITH_EN = DATA.having("inside", "en")  # en France
INSIDE_WITH_DANS = DATA.having("inside", "dans")  # dans le Jura
INSIDE_WITH_SUR = DATA.having("inside", "sur")  # sur la Côte d'Azur


def governed(verb: str, preposition: str) -> str:
    """The preposition, if the verb asks for it: "dispose de"."""
    return preposition if preposition in PREPOSITIONS_OF_VERBS.get(verb, ()) else ""
