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
PLURAL_CONJUNCTIONS = DATA.having("class", "makes a plural")  # Paul et Anne viennent.
REPEATED_CONJUNCTIONS = DATA.having("class", "between all conjuncts")  # ni A ni B ni C
BARE_NE_MARKERS = DATA.having("class", "allows bare ne")  # à moins qu'il ne parte
SUBJUNCTIVE_MARKERS = DATA.having("governs", "subjunctive")  # bien qu'il pleuve

# prepositions.tsv
JOINT_PREPOSITIONS = DATA.having("class", "joint")  # entre A et B
TAKE_LEQUEL = DATA.having("class", "takes lequel")  # parmi lesquels
LOCATING = DATA.having("class", "locates")  # la ville où

# verbs.tsv
MODALS = DATA.having("class", "modal")
RAISING_VERBS = DATA.having("class", "raising")  # semble fonctionner
IMPERSONAL_VERBS = DATA.having("class", "impersonal")  # il faut partir
BARE_NE_VERBS = DATA.having("class", "allows bare ne")  # je ne saurais dire
SUBJUNCTIVE_VERBS = DATA.having("subjunctive", "always")  # je veux que tu viennes
DATIVE_REFLEXIVES = DATA.having("objects", "dative")  # elles se sont parlé
PERCEIVING = DATA.having("class", "takes its infinitive's subject")  # je le vois partir
BARE_INFINITIVE = DATA.having("infinitive", "none")  # veut partir
A_INFINITIVE = DATA.having("infinitive", "à")  # incite à partir; also nouns and adjectives
DE_INFINITIVE = DATA.having("infinitive", "de")  # dissuade de partir; likewise
ETRE_VERBS = DATA.having("auxiliary", "être")  # est venue
EITHER_AUXILIARY = DATA.having("auxiliary", "either")  # est montée, a monté la valise
ADDRESSING = DATA.having("class", "à names a recipient")  # appartient à la France

# adverbs.tsv
NEGATIVE_WORDS = DATA.having("class", "completes ne")  # ne voit personne
NEGATIVE_ADVERBS = DATA.having("class", "stands like pas")  # n'est jamais venu
PARTITIVE_ADVERBS = DATA.having("class", "partitive")  # beaucoup d'erreurs
DEGREE_ADVERBS = DATA.having("class", "degree")  # pas très précis
FOCUS_ADVERBS = DATA.having("class", "focus")  # même si, surtout pour
IRREGULAR_COMPARATIVES = DATA.values("comparative")  # mieux, meilleur

# adjectives.tsv
PRENOMINAL = DATA.having("side", "before")  # un petit fichier
BEFORE_AUTRE = DATA.having("class", "before autre")  # de nombreuses autres villes
SORTING = DATA.having("class", "leads other adjectives")  # les autres grandes villes
AFTER_PLAIN_DE = DATA.having("class", "after plain de")  # d'autres, de vieux amis; but des petits pois
PREDETERMINERS = DATA.having("class", "before the article")  # tous les jours, seul le texte
BARE_INFINITIVE_ADJECTIVES = BARE_INFINITIVE  # censé partir

# pronouns.tsv
ONE = DATA.having("class", "one")  # un des fichiers manque
VAGUE_ANTECEDENTS = DATA.having("class", "takes quoi")  # ce à quoi

# nouns.tsv
PLURAL_BY_COMPLEMENT = DATA.having("class", "plural by its complement")  # la plupart des fichiers sont
PLACES_AND_TIMES = DATA.having("class", "takes où")  # le jour où

# places.tsv
NAMES_WITH_ARTICLE = DATA.having("article", "yes")  # le Brésil
PLURAL_COUNTRIES = DATA.having("number", "plural")  # aux Pays-Bas
FEMININE_COUNTRIES = (NAMES_WITH_ARTICLE - PLURAL_COUNTRIES) & DATA.having("gender", "f")  # en France
MASCULINE_COUNTRIES = NAMES_WITH_ARTICLE - PLURAL_COUNTRIES - FEMININE_COUNTRIES  # au Canada
TOWNS_WITH_ARTICLE = DATA.having("article", "inside")  # au Havre
