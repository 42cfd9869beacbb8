"""The pairs of French siblings whose order is not a matter of taste."""

from typing import Any

from pipeline.forest.codes import Degree, Format, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.grammar.shared.anaphora import NOUN_FIRST
from pipeline.grammar.shared.comparison import STANDARD_LAST
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import AdverbClass, Slot, Zone
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order import sorts
from pipeline.lang.fr.order.attributes import AROUND_A_WORD, SHORT
from pipeline.lang.fr.order.sorts import LIGHT

PRECEDENCE: tuple[Precedence[Any], ...] = (
    Precedence[French](
        "zones follow each other",
        sorts.has_a_zone,
        sorts.has_a_zone,
        "prend souvent en compte vos remarques",
        provided=lambda one, other: one.zone < other.zone,
    ),
    Precedence[French](
        "standard before a viewpoint",
        lambda n: n.is_standard,
        lambda n: n.marker_is(words.VIEWPOINT_MARKERS) & n.parent.is_clause,
        "varie plus vite qu'avant selon la saison",
    ),
    Precedence[French](
        "what is preferred before its standard",
        lambda n: n.role_is(Rel.COMP, Rel.SUBJ) & n.is_infinitival,
        lambda n: n.is_standard & n.is_infinitival,
        "aime mieux lire que dormir",
    ),
    STANDARD_LAST,
    *AROUND_A_WORD,
    # After a verb
    Precedence[French](
        "infinitive next to faire or se voir",
        lambda n: sorts.is_bare_infinitive(n) & (n.parent.lemma_is("faire") | n.parent.reflexive),
        sorts.is_verbs_phrase,
        "fait monter le niveau",
    ),
    Precedence[French](
        "bare infinitive before an inverted subject",
        sorts.is_bare_infinitive,
        lambda n: n.inverted,
        "Que veut faire ton frère ?",
    ),
    NOUN_FIRST,
    Precedence[French](
        "way of doing before place and time",
        lambda n: sorts.is_verbs_phrase(n) & n.marker_is("à") & n.lemma_is(words.WAYS_AFTER_A) & n.is_alone,
        lambda n: sorts.is_adverbial_phrase(n) & ~n.is_governed,
        "est vendu aux enchères à Genève",
        habit=True,
    ),
    Precedence[French](
        "governed phrase before one that is no lighter",
        lambda n: n.is_governed & (n.clauses == 0),
        sorts.is_a_free_phrase,
        "participe à la course dans les Alpes",
        provided=lambda governed, other: (governed.words <= other.words) & ~other.marker_is("avec"),
        habit=True,
    ),
    Precedence[French](
        "tôt and tard before a time",
        lambda n: n.lemma_is("tôt", "tard") & sorts.is_verbs_phrase(n) & (n.words <= 2) & (n.degree != Degree.SUP),
        lambda n: sorts.is_verbs_phrase(n) & n.role_is(Rel.OBL),
        "se lève tôt tous les matins",
    ),
    Precedence[French](
        "complement with de before a place",
        lambda n: sorts.may_be_governed(n) & n.marker_is("de") & n.is_determined,
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("sur", words.PLACE_MARKERS) & (n.words > SHORT),
        "profite d'une remise de 20 % sur toute la collection",
        provided=lambda governed, place: governed.words <= place.words + SHORT,
        habit=True,
    ),
    Precedence[French](
        "short predicative next to its copula",
        lambda n: n.role_is(Rel.PRED) & (n.words <= SHORT) & ~n.has_marker & ~n.parent.object.exists,
        lambda n: (
            sorts.is_verbs_phrase(n) & ((n.words > 1) | n.tells_the_time)
            | n.expression_is(words.STAND_AFTER) & ~n.expression_is(words.STAND_INSIDE)
        ),
        "est possible au bout de cinq ans; fait beau demain",
        habit=True,
    ),
    Precedence[French](
        "bare predicative before an agent",
        lambda n: n.role_is(Rel.PRED) & (n.words == 1),
        lambda n: n.role_is(Rel.AGENT),
        "est déclarée nulle par un tribunal",
    ),
    Precedence[French](
        "short object before its predicative",
        lambda n: n.is_object & (n.words <= SHORT) & sorts.is_verbs_phrase(n),
        lambda n: n.role_is(Rel.PRED),
        "laisse un enfant seul",
    ),
    Precedence[French](
        "object before a predicative that is no lighter",
        lambda n: sorts.is_argument(n) & n.is_object,
        lambda n: n.role_is(Rel.PRED) & (n.words > SHORT),
        "rend l'accès au logement plus difficile pour les familles",
        provided=sorts.is_no_heavier,
        habit=True,
    ),
    Precedence[French](
        "object's predicative before a time",
        lambda n: n.role_is(Rel.PRED) & n.parent.object.exists & (n.words <= LIGHT),
        lambda n: sorts.says_when(n) & (n.words > 1),
        "laisse la peau douce toute la journée",
        habit=True,
    ),
    Precedence[French](
        "argument before an infinitive",
        sorts.is_argument,
        lambda n: n.role_is(Rel.COMP, Rel.SUBJ) & n.is_sentential,
        "demande à Paul de partir",
    ),
    Precedence[French](
        "light adverbial before a phrase that ends in a clause",
        lambda n: (
            sorts.is_verbs_phrase(n)
            & n.role_is(Rel.OBL, Rel.MOD, Rel.IOBJ)
            & (n.words <= LIGHT)
            & (n.clauses == 0)
            & ~n.is_circumstance
        ),
        lambda n: sorts.is_verbs_phrase(n) & n.nominal & (n.clauses > 0),
        "a vu hier le film que tu aimes",
    ),
    Precedence[French](
        "difference next to a verb of change",
        sorts.is_a_difference,
        lambda n: (
            sorts.is_verbs_phrase(n)
            & (n.is_object & (n.words > SHORT) | n.role_is(Rel.OBL) & ~sorts.is_a_difference(n))
        ),
        "réduit de 30 % le risque de tomber malade",
        habit=True,
    ),
    Precedence[French](
        "short complement before a superlative or a time",
        lambda n: sorts.may_be_governed(n) & (n.words <= SHORT),
        lambda n: (
            sorts.is_verbs_phrase(n)
            & n.pos_is(Pos.ADV)
            & ((n.degree == Degree.SUP) | sorts.is_a_long_adverb_of_time(n))
        ),
        "met fin à son forfait le plus tôt possible",
        habit=True,
    ),
    Precedence[French](
        "short object before a compared adverb",
        lambda n: sorts.is_argument(n) & n.is_object & (n.words <= SHORT) & (n.clauses == 0),
        lambda n: (
            sorts.is_verbs_phrase(n) & n.pos_is(Pos.ADV) & n.has(lambda word: word.is_standard | word.lemma_is("si"))
        ),
        "soulage les douleurs mieux qu'un massage",
        habit=True,
    ),
    Precedence[French](
        "count of times before a place",
        lambda n: sorts.is_verbs_phrase(n) & n.lemma_is("fois") & ~n.has_marker & (n.words <= 2),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is(words.PLACE_MARKERS) & ~n.is_governed,
        "cite deux fois le livre dans la liste",
        habit=True,
    ),
    Precedence[French](
        "adverb of manner next to its verb",
        lambda n: (
            sorts.is_verbs_phrase(n) & n.is_manner_adverb & ((n.words == 1) | n.expression_is(words.STAND_INSIDE))
        ),
        lambda n: sorts.is_verbs_phrase(n) & (n.words > 2) & ~n.role_is(Rel.PRED) | sorts.is_followed_by_a_phrase(n),
        "lit attentivement la notice du médicament",
        habit=True,
    ),
    Precedence[French](
        "argument before a phrase that is no lighter",
        lambda n: sorts.is_argument(n) & ~n.role_is(Rel.AGENT, Rel.IOBJ),
        lambda n: sorts.is_adverbial_phrase(n) & ~n.expression_is(words.CLASSED_ADVERBS) & ~n.lemma_is(words.MANNERS),
        "prend le ferry en août",
        provided=sorts.is_no_heavier,
        habit=True,
    ),
    Precedence[French](
        "object before a manner",
        lambda n: sorts.is_argument(n) & n.is_object & (n.clauses == 0) & (n.words <= LIGHT),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("à", "sans") & n.is_bare_noun & n.modifier.exists,
        "consomme 30 % d'eau en moins à puissance égale",
        habit=True,
    ),
    Precedence[French](
        "phrase before a gerund",
        lambda n: sorts.is_adverbial_phrase(n) & (n.clauses == 0) & ~n.is_verbal,
        lambda n: n.participle & n.marker_is("en", "tout en") & n.has_complement,
        "protège de la pluie grâce à sa membrane, tout en laissant respirer",
        habit=True,
    ),
    Precedence[French](
        "exception after a phrase with a clause",
        lambda n: sorts.is_adverbial_phrase(n) & (n.clauses > 0) & ~n.is_circumstance,
        lambda n: n.marker_is(words.EXCEPTION_MARKERS),
        "rend le local dans l'état où il l'a reçu, à l'exception de l'usure",
    ),
    Precedence[French](
        "cause, condition or exception after other phrases",
        lambda n: sorts.is_verbs_phrase(n) & ~n.is_circumstance & (n.clauses == 0),
        lambda n: n.is_circumstance,
        "ne circule pas entre Dijon et Lausanne en raison de travaux",
    ),
    Precedence[French](
        "source before a goal",
        lambda n: n.opens_a_range & n.parent.lemma_is(words.MOVING, words.SPANNING) & ~n.tells_the_time,
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("vers", "dans", "en", "chez"),
        "transfère les données du téléphone vers la tablette",
    ),
    Precedence[French](
        "goal next to a verb of motion",
        lambda n: sorts.is_adverbial_phrase(n) & n.parent.lemma_is(words.MOVING) & sorts.names_a_goal(n),
        lambda n: (
            sorts.is_verbs_phrase(n) & n.role_is(Rel.OBL) & ~sorts.names_a_goal(n) & ~n.opens_a_range & (n.words > 1)
        ),
        "va au cinéma avec nous",
    ),
    Precedence[French](
        "very short object before a time",
        lambda n: sorts.is_argument(n) & n.role_is(Rel.OBJ, Rel.SUBJ) & (n.words <= 2) & ~n.inverted,
        lambda n: sorts.is_verbs_phrase(n) & (n.tells_the_time | n.expression.exists & n.is_alone) & (n.words > 1),
        "regagne son domicile ce soir",
        habit=True,
    ),
    Precedence[French](
        "place next to the object",
        lambda n: sorts.is_adverbial_phrase(n) & n.parent.object.exists & sorts.names_a_goal(n),
        lambda n: sorts.is_verbs_phrase(n) & n.is_modifier & (n.adverb_class == AdverbClass.TIME) & (n.words > 1),
        "a laissé ses clés chez toi hier soir",
    ),
    Precedence[French](
        "object before a dative that is no lighter",
        lambda n: sorts.is_argument(n) & n.is_object,
        lambda n: sorts.is_argument(n) & n.role_is(Rel.IOBJ),
        "fait lire le texte à l'enfant",
        provided=lambda thing, person: (thing.clauses == 0) & (thing.words <= person.words),
    ),
    Precedence[French](
        "predicative before a place",
        lambda n: sorts.is_argument(n) & n.role_is(Rel.PRED) & ~n.parent.object.exists & (n.clauses == 0),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is(words.PLACE_MARKERS) & ~n.tells_the_time,
        "est en cours d'utilisation sur cet ordinateur",
    ),
    Precedence[French](
        "range next to a verb of change",
        lambda n: n.opens_a_range & n.parent.lemma_is(words.SPANNING),
        lambda n: sorts.is_adverbial_phrase(n) & ~n.opens_a_range,
        "est passé de dix à vingt en un an",
    ),
    Precedence[French](
        "what a verb may govern before a time",
        sorts.may_be_governed,
        lambda n: sorts.says_when(n) & sorts.is_long_or_after_an_object(n) & (n.has_marker | n.quantifier.exists),
        "tient compte des variations au cours du tracé",
        provided=lambda governed, time: (
            (governed.words <= time.words + SHORT) & ~(sorts.says_how_often(time) & sorts.could_take_a_time(governed))
        ),
        habit=True,
    ),
    Precedence[French](
        "bare infinitive before adverbial phrases",
        sorts.is_bare_infinitive,
        sorts.is_long_or_a_means,
        "ira nager pendant toute la semaine",
    ),
    Precedence[French](
        "how often before when",
        lambda n: sorts.is_verbs_phrase(n) & n.lemma_is("fois") & ~n.has_marker & ~n.is_determined,
        lambda n: sorts.says_when(n) & (n.words > 1) | sorts.is_a_long_adverb_of_time(n),
        "a appelé trois fois cette semaine",
    ),
    Precedence[French](
        "day before its hour",
        lambda n: sorts.says_when(n) & ~n.has_marker & (n.clauses == 0),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("à", "de", "vers", "entre", "dès") & n.is_a_time,
        "part le lendemain à l'aube",
        habit=True,
    ),
    Precedence[French](
        "place or means before opening hours",
        lambda n: (
            sorts.is_adverbial_phrase(n) & ~n.is_a_time & ~n.is_circumstance & (n.clauses == 0) & (n.words <= LIGHT)
        ),
        sorts.is_a_range_of_times,
        "répond par téléphone du lundi au vendredi",
        habit=True,
    ),
    Precedence[French](
        "days before hours",
        lambda n: sorts.is_a_range_of_times(n) & n.is_determined,
        lambda n: sorts.is_a_range_of_times(n) & ~n.is_determined,
        "ouvre du lundi au vendredi, de 9 h à 18 h",
    ),
    Precedence[French](
        "duration before its start",
        lambda n: sorts.is_verbs_phrase(n) & n.lemma_is(words.TIMES) & (n.quantifier.exists | n.lemma_is("délai")),
        lambda n: n.marker_is("à compter de", "à partir de", "suivant", "après") & ~n.quantifier.exists,
        "rembourse sous cinq jours à compter de la réception",
    ),
    Precedence[French](
        "measure next to its verb",
        lambda n: (
            sorts.is_verbs_phrase(n)
            & n.parent.lemma_is(words.MEASURING)
            & n.quantifier.pos_is(Pos.NUM)
            & (~n.has_marker | n.marker_is("jusqu'à"))
        ),
        sorts.is_adverbial_phrase,
        "tient jusqu'à douze heures en utilisation normale",
    ),
    Precedence[French](
        "place before company or means",
        lambda n: (
            sorts.is_adverbial_phrase(n) & sorts.may_be_governed(n) & (n.parent.object.exists | sorts.names_a_goal(n))
        ),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("sans", "avec") & (n.words > 2),
        "supprime des postes en Europe sans licenciement contraint",
        provided=lambda place, means: place.words <= means.words + 1,
        habit=True,
    ),
    Precedence[French](
        "place before a duration",
        lambda n: (
            sorts.is_adverbial_phrase(n) & n.marker_is(words.PLACE_MARKERS) & ~n.tells_the_time & (n.clauses == 0)
        ),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("en", "pour") & n.tells_the_time & n.quantifier.exists,
        "tourne autour de son étoile en onze jours",
    ),
    Precedence[French](
        "what a cleft stresses before its clause",
        lambda n: n.role_is(Rel.PRED) & n.is_verbal & n.has_marker,
        lambda n: n.is_complement & n.finite,
        "C'est parce qu'il pleut que je reste.",
    ),
    Precedence[French](
        "time before a purpose",
        lambda n: sorts.is_adverbial_clause(n) & n.marker_is("pendant que", "en", "tout en", "après", "avant de"),
        lambda n: (n.zone == Zone.CLAUSE) & (n.role_is(Rel.PURPOSE) | n.marker_is("afin de", "afin que")),
        "Appuyez pendant que vous cliquez pour tout choisir.",
    ),
    Precedence[French](
        "purpose before a reason, condition or exception",
        lambda n: (n.zone == Zone.CLAUSE) & n.role_is(Rel.PURPOSE),
        lambda n: sorts.is_adverbial_clause(n) & (n.is_circumstance | n.marker_is("quand", "lorsque")),
        "prend le vélo pour aller au bureau, sauf quand il neige",
    ),
    Precedence[French](
        "complement clause before a reason, condition or exception",
        lambda n: (n.zone == Zone.CLAUSE) & n.role_is(Rel.COMP, Rel.OBJ, Rel.SUBJ, Rel.PRED),
        lambda n: (n.zone == Zone.CLAUSE) & n.is_adverbial & (n.finite | (n.words > SHORT)),
        "dit qu'il reste parce qu'il pleut",
    ),
    Precedence[French](
        "phrase before the terms",
        lambda n: sorts.is_verbs_phrase(n) & ~n.is_circumstance & (n.clauses == 0) & (n.words <= LIGHT),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("moyennant"),
        "résilie le bail par lettre, moyennant un préavis",
        habit=True,
    ),
    Precedence[French](
        "bare infinitive before a phrase that is hardly lighter",
        lambda n: sorts.is_bare_infinitive(n) & n.parent.lemma_is("laisser", words.MOVING),
        lambda n: sorts.is_adverbial_phrase(n) | sorts.says_when(n) & (n.words > 2),
        "nous emmène pêcher au bord de l'étang",
        provided=lambda verb, phrase: (verb.words <= phrase.words) | phrase.tells_the_time & (verb.words <= LIGHT),
        habit=True,
    ),
    Precedence[French](
        "short infinitive before what it is about",
        lambda n: n.is_complement & n.is_infinitival & (n.words <= LIGHT),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("au sujet de", "à propos de", "concernant"),
        "essaie de vous joindre au sujet de votre dossier",
        habit=True,
    ),
    Precedence[French](
        "formatted date before its hour",
        lambda n: sorts.is_verbs_phrase(n) & (n.format == Format.DATE) & ~n.has_marker,
        lambda n: sorts.is_adverbial_phrase(n) & (n.first_conjunct.format == Format.TIME),
        "ferme le 14 mars 2027 de 2 h à 5 h 30",
        habit=True,
    ),
    Precedence[French](
        "resulting state before an agent",
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("en") & n.is_bare_noun & n.is_alone,
        lambda n: n.role_is(Rel.AGENT),
        "est placé en quarantaine par l'antivirus",
        habit=True,
    ),
    Precedence[French](
        "short agent before an event",
        lambda n: sorts.is_argument(n) & n.role_is(Rel.AGENT) & (n.words <= SHORT),
        sorts.is_dated_by_an_event,
        "est constaté par un expert lors de la livraison",
        habit=True,
    ),
    Precedence[French](
        "duration away from avant and après",
        lambda n: sorts.is_a_bare_duration(n) & n.parent.has(sorts.is_counted_from),
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is(words.PLACE_MARKERS) & ~n.tells_the_time,
        "reste trente jours dans la corbeille avant d'être effacé",
        habit=True,
    ),
    Precedence[French](
        "infinitive next to a verb that only qualifies it",
        lambda n: (
            sorts.is_bare_infinitive(n) & n.parent.lemma_is("faillir", words.RAISING_VERBS) & (n.clauses <= 1)
            | n.is_complement & n.is_alone & n.is_infinitival
        ),
        lambda n: sorts.says_when(n) & (n.words > 1),
        "a failli rater son train ce matin",
        habit=True,
    ),
    Precedence[French](
        "how long before during what",
        sorts.is_a_bare_duration,
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("pendant", "durant", "lors de", "au cours de"),
        "dort six heures par nuit pendant la semaine",
        habit=True,
    ),
    Precedence[French](
        "how often before a phrase that could take it",
        sorts.says_how_often,
        sorts.could_take_a_time,
        "attire chaque jour des camions sur une route déjà saturée",
        habit=True,
    ),
    Precedence[French](
        "governed phrase before a restricted one",
        lambda n: n.is_governed & (n.clauses == 0) & ~sorts.is_restricted(n),
        lambda n: sorts.is_adverbial_phrase(n) & sorts.is_restricted(n),
        "n'accède à la chapelle de l'îlot qu'à marée basse",
        habit=True,
    ),
    Precedence[French](
        "very short object before a day",
        lambda n: sorts.is_argument(n) & n.is_object & (n.words <= 2),
        sorts.is_a_one_word_time,
        "cesse le travail jeudi",
        habit=True,
    ),
    Precedence[French](
        "very short object before coordinated adverbials",
        lambda n: sorts.is_argument(n) & n.is_object & (n.words <= 2),
        lambda n: sorts.is_verbs_phrase(n) & n.is_coordination & n.role_is(Rel.MOD, Rel.OBL) & (n.words > SHORT),
        "résout mon problème rapidement et avec gentillesse",
        habit=True,
    ),
    Precedence[French](
        "price before a buyer",
        lambda n: sorts.is_a_bare_amount(n) & n.parent.passive,
        lambda n: sorts.is_verbs_phrase(n) & (n.role_is(Rel.IOBJ) | n.marker_is("à")) & (n.words > 2),
        "est vendu deux millions d'euros à un collectionneur",
        habit=True,
    ),
    Precedence[French](
        "state before a place",
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is("en") & n.is_bare_noun & n.is_alone & ~n.is_a_time,
        lambda n: sorts.is_adverbial_phrase(n) & n.marker_is(words.PLACE_MARKERS) & (n.words >= SHORT),
        "est tenu en laisse près de la piscine",
        habit=True,
    ),
    Precedence[French](
        "short time before an object that ends in a standard",
        lambda n: sorts.says_when(n) & (n.words <= SHORT),
        lambda n: n.is_object & (n.words > LIGHT) & n.contains(lambda standard: standard.is_standard),
        "a gravi cette semaine plus d'étages que le mois dernier",
        habit=True,
    ),
    # Before a verb
    Precedence[French](
        "plus next to the subject",
        lambda n: n.slot == Slot.FRONT,
        lambda n: n.lemma_is(words.CORRELATIVES, words.INVERTING_ADVERBS),
        "Plus il pleut, moins il sort.",
    ),
)
