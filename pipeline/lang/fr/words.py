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
SUBJUNCTIVE_MARKERS = DATA.having("class", "takes the subjunctive")  # bien qu'il pleuve

# prepositions.tsv
JOINT_PREPOSITIONS = DATA.having("class", "joint")  # entre A et B
TAKE_LEQUEL = DATA.having("class", "takes lequel")  # parmi lesquels
LOCATING = DATA.having("class", "locates")  # la ville où

# verbs.tsv
MODALS = DATA.having("class", "modal")
RAISING_VERBS = DATA.having("class", "raising")  # semble fonctionner
IMPERSONAL_VERBS = DATA.having("class", "impersonal")  # il faut partir
BARE_NE_VERBS = DATA.having("class", "allows bare ne")  # je ne saurais dire
SUBJUNCTIVE_VERBS = DATA.having("clause", "subjunctive")  # je veux que tu viennes
DATIVE_REFLEXIVES = DATA.having("reflexive", "dative")  # elles se sont parlé
PERCEIVING = DATA.having("class", "takes its infinitive's subject")  # je le vois partir
BARE_INFINITIVE = DATA.having("infinitive", "bare")  # veut partir
A_INFINITIVE = DATA.having("infinitive", "à")  # incite à partir; also nouns and adjectives
DE_INFINITIVE = DATA.having("infinitive", "de")  # dissuade de partir; likewise
ETRE_VERBS = DATA.having("perfect", "être")  # est venue
EITHER_AUXILIARY = DATA.having("perfect", "either")  # est montée, a monté la valise
ADDRESSING = DATA.having("class", "à names a recipient")  # appartient à la France

# adverbs.tsv
NEGATIVE_WORDS = DATA.having("class", "completes ne")  # ne voit personne
NEGATIVE_ADVERBS = DATA.having("class", "stands like pas")  # n'est jamais venu
PARTITIVE_ADVERBS = DATA.having("class", "partitive")  # beaucoup d'erreurs
DEGREE_ADVERBS = DATA.having("class", "degree")  # pas très précis
FOCUS_ADVERBS = DATA.having("class", "focus")  # même si, surtout pour
IRREGULAR_COMPARATIVES = DATA.values("comparative")  # mieux, meilleur

# adjectives.tsv
PRENOMINAL = DATA.having("class", "before its noun")  # un petit fichier
BEFORE_AUTRE = DATA.having("class", "before autre")  # de nombreuses autres villes
SORTING = DATA.having("class", "leads other adjectives")  # les autres grandes villes
AFTER_PLAIN_DE = DATA.having("class", "after plain de")  # d'autres, de vieux amis; but des petits pois
PREDETERMINERS = DATA.having("class", "before the article")  # tous les jours, seul le texte
BARE_INFINITIVE_ADJECTIVES = DATA.having("class", "takes a bare infinitive")  # censé partir

# pronouns.tsv
ONE = DATA.having("class", "one")  # un des fichiers manque
VAGUE_ANTECEDENTS = DATA.having("class", "takes quoi")  # ce à quoi

# nouns.tsv
PLURAL_BY_COMPLEMENT = DATA.having("class", "plural by its complement")  # la plupart des fichiers sont
PLACES_AND_TIMES = DATA.having("class", "takes où")  # le jour où

# countries.tsv
FEMININE_COUNTRIES = DATA.having("country", "feminine")  # en France
MASCULINE_COUNTRIES = DATA.having("country", "masculine")  # au Canada
PLURAL_COUNTRIES = DATA.having("country", "plural")  # aux Pays-Bas
TOWNS_WITH_ARTICLE = DATA.having("class", "town with an article")  # au Havre
