"""Stages 2 and 3 for French phrases: prepositions, determiners, relative pronouns, degrees and partitives."""

from pipeline.forest.codes import Definite, Degree, Gender, Kind, Mask, NameType, Number, Pos, Rel, among
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.lang.fr import words
from pipeline.lang.fr.clauses import licensors
from pipeline.lang.fr.morphology import WordClass
from pipeline.stages import flesh_out as shared
from pipeline.stages.conversion import promote_quantifiers


def flesh_out(work: Work) -> None:
    f = work.forest
    shared.mark_possessives(f, f.is_personal)
    _add_prepositions(work)
    _choose_relatives(work)
    _locate_in_countries(work)
    _add_determiners(work)
    _add_degrees(f)


def _is_noun_phrase(f: Forest) -> Mask:
    return f.nominal & f.is_phrase & (f.conjuncts == 0)


def _add_prepositions(work: Work) -> None:
    f = work.forest
    prepositions = work.decide(
        "preposition",
        among(f.role, Rel.POSS, Rel.IOBJ, Rel.AGENT)
        & f.is_phrase
        & (f.conjuncts == 0)
        & ~f.is_clause
        & (f.marker == 0),
        [
            (f.possessive | f.clitic, "none"),
            (f.role == Rel.IOBJ, "à"),
            ((f.role == Rel.POSS) & f.is_personal & (f.pos[f.parent] == Pos.NOUN), "à"),  # "un ami à moi"
            (f.role == Rel.POSS, "de"),
            (True, "par|de"),  # "suivi d'un chiffre"
        ],
        parallel=True,
    )
    for word in ("par", "de", "à"):
        shared.add_preposition(f, prepositions[word], word)


def _choose_relatives(work: Work) -> None:
    f = work.forest
    takes_de = f.lemma_in(["de"])[f.preposition] & (f.rel != Rel.OP)
    # "dont le nom", but "au nom duquel"
    reachable = f.is_clause[f.parent] | f.is_clause[f.governor[f.parent]] & (f.preposition[f.parent] == 0)
    place = f.lemma_in(words.PLACES_AND_TIMES)[f.referent] | (f.name_type[f.referent] == NameType.GEO)
    located = f.lemma_in(["dans", "à", "en"])[f.preposition] & (f.role != Rel.IOBJ)
    choice = work.decide(
        "relative_pronoun",
        f.kind == Kind.RELATIVE,
        [
            (takes_de & reachable, "dont"),
            (among(f.role, Rel.OBL, Rel.GOAL, Rel.MOD) & (f.preposition == 0) | located & place, "où"),
            (True, "plain"),
        ],
    )
    for word in ("dont", "où"):
        f.delete(f.preposition[choice[word]])
        f.set(choice[word], lemma=f.strings.id(word), preposition=0)
    owned = f.parent[choice["dont"]]
    bare = f.nominal[owned] & (f.pos[owned] == Pos.NOUN) & (f.definite[owned] == 0) & (f.quantifier[owned] == 0)
    f.definite[owned[bare]] = Definite.DEF


def _locate_in_countries(work: Work) -> None:
    """ "en France", "en Iran", "au Canada", "aux États-Unis"."""
    f = work.forest
    country = (f.pos == Pos.PROPN) & among(f.word_class, WordClass.COUNTRY, WordClass.PLURAL_COUNTRY)
    inside = f.select(country & f.marker_in(["à"]) & (f.name_type != NameType.PRS) & (f.article == 0))
    takes_en = (f.gender[inside] == Gender.FEM) | f.strings.apply(work.morphology.elides, f.lemma[inside], dtype=bool)
    takes_en &= f.number[inside] != Number.PLUR
    # An article that upstream gave stays where something depends on the name: "à la France de 1789".
    takes_en &= (f.definite[inside] == 0) | (f.dependents[inside] == 0) & ~f.lemma_in(words.ADDRESSING)[
        f.governor[inside]
    ]
    f.lemma[f.preposition[inside[takes_en]]] = f.strings.id("en")
    f.definite[inside] = Definite.DEF * ~takes_en


def _add_determiners(work: Work) -> None:
    f = work.forest
    indefinite = among(f.definite, Definite.IND, Definite.PART)
    verb = f.governor
    denied = f.negated[verb] & f.is_clause[verb] & (f.role == Rel.OBJ) & ~f.lemma_in(["que", "ni"])[licensors(f)[verb]]
    determiners = work.decide(
        "determiner",
        _is_noun_phrase(f) & (f.article == 0),
        [
            (f.definite == Definite.DEF, "le"),
            (f.definite == Definite.DEM, "ce"),
            # "ne contient pas d'images", but "ne contient pas une seule image"
            (indefinite & denied & (f.modifier > 0) & (f.number != Number.PLUR), "de|un"),
            (indefinite & denied, "de"),
            (indefinite & (f.role == Rel.OBJ) & f.marker_in(["sans"])[verb], "de|un"),
            (indefinite & f.lemma_in(["autre"]) & (f.number == Number.PLUR), "de"),  # "d'autres"
            (f.definite == Definite.IND, "un"),
            (f.definite == Definite.PART, "du"),
            (True, "none"),
        ],
    )
    for word in ("le", "ce", "de", "un", "du"):
        shared.add_article(f, determiners[word], word)


def _add_degrees(f: Forest) -> None:
    """ "plus rapide", "meilleur", "le train le plus rapide"."""
    graded = (f.degree > Degree.NONE) & (f.kind == Kind.CONTENT)
    irregular = f.select(graded & f.lemma_in(words.IRREGULAR_COMPARATIVES))
    regular = f.select(graded & ~f.lemma_in(words.IRREGULAR_COMPARATIVES))
    superlatives = f.select(graded & (f.degree == Degree.SUP) & (f.article == 0))
    f.lemma[irregular] = f.strings.rewrite(words.IRREGULAR_COMPARATIVES.__getitem__, f.lemma[irregular])
    f.insert(regular, Kind.DEGREE, "plus")
    shared.add_article(f, superlatives, "le")


def switch_heads(work: Work) -> None:
    """ "beaucoup d'erreurs", "la moitié des fichiers"; but "trois erreurs"."""
    f = work.forest
    quantifier = f.quantifier
    partitive = f.lemma_in(words.PARTITIVE_ADVERBS)[quantifier] | among(f.pos[quantifier], Pos.NOUN, Pos.PRON)
    quantified = _is_noun_phrase(f) & (quantifier > 0) & (f.rel != Rel.QUANT) & (f.parent > 0)
    nouns = work.decide(
        "head_switch",
        quantified & (f.kind[quantifier] == Kind.CONTENT),
        [(partitive, "yes"), (f.pos[quantifier] == Pos.ADV, "no|yes"), (True, "no")],
    )["yes"]
    heads = promote_quantifiers(f, nouns)
    shared.add_preposition(f, nouns, "de")
    rules = (f.subject[f.parent[heads]] == nouns) & (f.pos[heads] != Pos.ADV)
    rules &= ~f.lemma_in(words.PLURAL_BY_COMPLEMENT)[heads]
    f.copy(f.parent[heads[rules]], heads[rules], "number", "gender")
    f.subject[f.parent[heads[rules]]] = heads[rules]
