"""Which adverbial opens a French clause. Grammar settles most, and a model chooses among the rest."""

from pipeline.forest.codes import Definite, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import fronting
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import Slot
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order import kept_behind as behind
from pipeline.lang.fr.order import to_the_front as front
from pipeline.lang.fr.order.openings import is_free_in_its_clause

rules = Rules[French]()

OPENERS = Table[French](
    ("front", "behind", "either"),
    Rule("adverb that cannot open a clause", behind.clings_to_its_verb, "behind", "On ignore encore la cause."),
    Rule("after a question word", lambda n: n.parent.wh.asks, "behind", "Comment paie-t-on le soir ?"),
    Rule("adverb with a place of its own", behind.has_its_own_place, "behind", "Il a déjà lu.", habit=True),
    Rule(
        "phrase that follows its verb",
        lambda n: n.marker_is(words.FOLLOWING_MARKERS),
        "behind",
        "Il part parce qu'il pleut.",
    ),
    Rule(
        "pronoun for a later noun",
        behind.waits_for_its_noun,
        "behind",
        "Ouvrez le fichier pour le lire.",
    ),
    Rule(
        "phrase that completes ne",
        lambda n: n.quantifier.lemma_is("aucun") & n.parent.is_denied,
        "behind",
        "Il ne peut en aucun cas partir.",
        habit=True,
    ),
    Rule(
        "participle about each of what was named",
        lambda n: n.participle & n.subject.lemma_is("chacun", "tout", "l'un", "certains"),
        "behind",
        "Il a trois parties, chacune tenant dans un sac.",
    ),
    Rule(
        "noun that sums up its clause",
        lambda n: n.role_is(Rel.ASIDE) & n.is_bare_noun & ~n.has_marker & n.has_role(Rel.RELCL),
        "behind",
        "Il se déforme, propriété qu'on exploite.",
    ),
    Rule("what a verb needs", behind.completes_its_verb, "behind", "Il est chez lui. C'est pour cela qu'il part."),
    Rule("one side of a comparison", behind.is_compared, "behind", "Il fait plus chaud à Nice qu'à Lille."),
    Rule(
        "adverbial in focus",
        behind.is_in_focus,
        "behind",
        "Je reste, surtout s'il pleut.",
    ),
    Rule(
        "before a verb that would seem an order",
        lambda n: n.parent.elliptic & ~n.marker_is(words.CONDITION_MARKERS) & ~front.only_stands_first(n),
        "behind",
        "Affiche un message quand le fichier change.",
    ),
    Rule(
        "inside a subordinate clause",
        lambda n: ~behind.can_be_opened(n.parent),
        "behind",
        "Je sais qu'il vient demain.",
        habit=True,
    ),
    Rule(
        "inside a wish, or a short time inside a complement",
        behind.would_break_a_tight_clause,
        "behind",
        "Il faut que je parte demain.",
        habit=True,
    ),
    Rule("inside a complement clause", lambda n: ~n.parent.is_main_clause, "either", "Je sais que, demain, il part."),
    Rule(
        "clause with a pronoun's noun",
        front.names_what_is_recalled,
        "front",
        "Quand un gaz se dilate, sa pression baisse.",
    ),
    Rule("whole that a number is taken from", front.names_the_total, "front", "Sur dix élèves, trois sont absents."),
    Rule(
        "whole that a share is taken from",
        front.names_the_whole,
        "front",
        "Parmi les élèves, un tiers lit.",
        habit=True,
    ),
    Rule("source of a rumour", front.names_who_claims_it, "front", "Selon les experts, il aurait coulé.", habit=True),
    Rule("sentence adverb", front.only_stands_first, "front", "Franchement, je refuse.", habit=True),
    Rule(
        "phrase that sets the scene",
        front.sets_the_scene,
        "front",
        "À défaut d'accord, il part.",
        habit=True,
    ),
    Rule("detached adjective or participle", front.describes_the_subject, "front", "Léger, ce sac plaît."),
    Rule("law that is cited", front.cites_a_law, "front", "Conformément à la loi, il résilie le bail.", habit=True),
    Rule("what is over", front.says_what_is_over, "front", "Ce délai passé, le billet est perdu."),
    Rule("absolute clause", front.gives_the_background, "front", "Le guide étant malade, il reste.", habit=True),
    Rule("reason with comme", front.gives_a_reason_with_comme, "front", "Comme il pleuvait, il est resté."),
    Rule(
        "circumstance beside a clause",
        front.would_seem_part_of_a_clause,
        "front",
        "À cause de la grève, il a renoncé à partir.",
    ),
    Rule(
        "scale that is applied",
        lambda n: n.marker_is("selon") & n.parent.passive & ~n.names_a_source,
        "behind",
        "Il est facturé selon le tarif.",
        habit=True,
    ),
    Rule("exception", behind.qualifies_a_rule, "behind", "Le bus passe tous les jours, sauf le dimanche."),
    Rule("phrase that its verb governs", behind.is_governed, "behind", "Il dispose de dix jours pour répondre."),
    Rule(
        "phrase that nouns take too",
        front.would_seem_part_of_the_object,
        "front",
        "Par défaut, il réduit les images.",
        habit=True,
    ),
    Rule(
        "duration or frequency",
        behind.says_how_long_or_often,
        "behind",
        "Le musée reste ouvert toute l'année.",
        habit=True,
    ),
    Rule(
        "phrase of a later clause",
        behind.is_a_plain_phrase_of_a_later_clause,
        "behind",
        "Il lit, et elle écrit le soir.",
        habit=True,
    ),
    Rule(
        "means beside a complement clause",
        front.would_part_a_verb_from_que,
        "front",
        "En signant, il admet qu'il doit.",
    ),
    Rule(
        "purpose of a long order",
        front.would_trail_an_order,
        "front",
        "Pour l'allumer, appuyez jusqu'à ce qu'il vibre.",
        habit=True,
    ),
    Rule(
        "place of a quality",
        behind.completes_a_quality,
        "behind",
        "La vidéo est disponible dans votre pays.",
        habit=True,
    ),
    Rule("after a focus word", behind.may_be_what_is_restricted, "behind", "Cela marche uniquement si tu paies."),
    Rule(
        "time or place in a question",
        behind.is_part_of_the_question,
        "behind",
        "Avez-vous une table ce soir ?",
        habit=True,
    ),
    Rule(
        "date of a start or an end",
        behind.dates_an_event,
        "behind",
        "Le bail prend effet le 3 mai pour un an.",
        habit=True,
    ),
    Rule(
        "direction or partner",
        behind.says_where_to_or_with_whom,
        "behind",
        "Il passe la nuit chez l'habitant.",
        habit=True,
    ),
    Rule("manner or means", behind.tells_how, "behind", "Il cède ses droits à titre exclusif.", habit=True),
    Rule(
        "clause that would absorb the next verb",
        front.would_absorb_the_next_verb,
        "front",
        "Depuis qu'elle chante, elle sort et rentre tard.",
        habit=True,
    ),
    Rule(
        "time of one clause among several",
        behind.would_date_the_next_clause,
        "behind",
        "Elle est tombée en mars et remarche aujourd'hui.",
        habit=True,
    ),
    Rule("all that follows the verb", behind.is_all_that_follows, "behind", "Le contrat expire le 3 mai.", habit=True),
    Rule("phrase that sets no scene", behind.is_no_scene, "behind", "Il chauffe l'eau à 80 °C.", habit=True),
    Rule(
        "phrase of the first statement",
        behind.would_cover_the_next_clause,
        "behind",
        "Il ouvre le lundi et l'entrée est libre.",
        habit=True,
    ),
    Rule("enfin", behind.means_at_last, "behind", "Le film passe enfin.", habit=True),
    Rule("event that interrupts", behind.interrupts, "behind", "Je dormais quand il a sonné.", habit=True),
    Rule("purpose of what is enough", behind.says_what_it_takes, "behind", "Il suffit de cliquer pour payer."),
    Rule("charge or motive", behind.names_a_charge, "behind", "Il reçoit une amende pour fraude.", habit=True),
    Rule(
        "start of a term", behind.starts_a_term, "behind", "Il paie dans un délai d'un mois après la vente.", habit=True
    ),
    Rule("interval", behind.is_an_interval, "behind", "Le bus passe toutes les vingt minutes.", habit=True),
    Rule("free adverbial", otherwise, "either", "Demain, il part; il part demain."),
)


def _is_connective(n: French) -> Mask:
    """It leaves room for another opening phrase."""
    return n.pos_is(Pos.ADV) | n.expression_is(words.STAND_FIRST) | (n.definite == Definite.DEM) & front.is_a_setting(n)


def _is_a_fronted_phrase(n: French) -> Mask:
    return (n.slot == Slot.FRONT) & ~_is_connective(n)


def _frames_what_follows(n: French) -> Mask:
    is_a_setting = n.is_circumstance | n.tells_the_time | front.sets_the_scene(n) | n.marker_is(words.VIEWPOINT_MARKERS)
    return n.topic | n.is_verbal | is_a_setting | n.expression_is(words.STAND_FIRST)


@rules.rule(
    "En cas de fièvre, consultez un médecin ou appelez-nous.",
    lambda n: n.parent.is_coordination & n.unplaced,
    lambda n: (
        n.role_is(Rel.OBL, Rel.ADVCL, Rel.PURPOSE, Rel.MOD) & ~n.is_conjunct & n.is_phrase & ~n.is_lone_conjunction
    ),
    lambda n: n.parent.first_conjunct.is_main_clause | n.parent.is_root & n.parent.is_verbal,
    lambda n: ~n.never_opens & ~n.recalls.exists & _frames_what_follows(n),
)
def an_adverbial_of_several_clauses_precedes_them(adverbial: French) -> None:
    adverbial.set(slot=Slot.FRONT)


@rules.rule(
    "En cas de contact, rincer à l'eau.",
    lambda n: n.parent.is_root & ~n.parent.finite & n.has_marker,
    lambda n: is_free_in_its_clause(n) & front.sets_the_scene(n) & n.parent.is_infinitival & ~n.parent.wh.exists,
)
def a_condition_opens_an_instruction(adverbial: French) -> None:
    adverbial.set(slot=Slot.FRONT)


@rules.rule(
    "Il pleut, alors je reste.",
    lambda n: (n.parent.rel == Rel.PARATAXIS) & n.is_modifier,
    lambda n: n.lemma_is(words.JOIN_CLAUSES) & is_free_in_its_clause(n) & ~n.parent.has_marker,
)
def alors_joins_a_clause_to_the_one_before(adverb: French) -> None:
    adverb.set(slot=Slot.OUTER)


@rules.rule(
    "Quand il pleut, je reste.",
    lambda n: n.is_adverbial,
    lambda n: is_free_in_its_clause(n) & n.parent.finite & ~n.is_speech & ~n.marker_is("("),
)
def an_adverbial_may_open_its_clause(adverbial: French) -> None:
    chosen = OPENERS.decide(adverbial)
    opening = chosen["front"]
    opening[_is_connective(opening)].set(slot=Slot.FRONT)
    opening = opening[~_is_connective(opening) & ~opening.parent.has(_is_a_fronted_phrase)]
    opening.first_for_each(opening.parent, ~front.sets_the_scene(opening)).set(slot=Slot.FRONT)
    free = chosen["either"]
    is_opened = free.parent.has(_is_a_fronted_phrase) & (
        behind.is_a_date(free) | ~free.expression_is(words.STAND_FIRST)
    )
    opening = fronting.any_of(free[~is_opened])
    is_one_too_many = opening.has_sibling_here & opening.role_is(Rel.OBL) & opening.marker_is("pour", "avec", "par")
    opening = opening[~is_one_too_many]
    opening[_is_connective(opening)].set(slot=Slot.FRONT)
    phrase = opening[~_is_connective(opening)]
    phrase.first_for_each(phrase.parent, ~phrase.is_circumstance, ~phrase.is_verbal).set(slot=Slot.FRONT)
