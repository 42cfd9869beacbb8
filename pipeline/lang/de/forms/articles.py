"""Stage 6: the form of each German article, and whether it fuses with its preposition."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.forest.texts import Texts
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions
from pipeline.lang.de.codes import NounClass, Zone, cell
from pipeline.lang.de.nodes import German
from pipeline.lang.de.paradigms import ARTICLE, CONTRACTIONS, LIKE_EIN, STRONG

rules = Rules[German]()


def like_ein(stem: str, gender: int, number: int, case: int) -> str:
    """ "ein Haus", "keinem Haus", "eure Häuser"."""
    ending = LIKE_EIN[cell(gender, number, case)]
    return "eur" + ending if stem == "euer" and ending else stem + ending


def _article(lemma: str, gender: int, number: int, case: int) -> str:
    if lemma == "der":
        return ARTICLE[cell(gender, number, case)]
    if lemma == "dieser":
        return "dies" + STRONG[cell(gender, number, case)]
    return like_ein(lemma, gender, number, case)


def _is_article(n: German) -> Mask:
    return among(n.kind, Kind.ARTICLE, Kind.NEGATION) & n.pos_is(Pos.DET)


@rules.rule("mit keinem Zug", _is_article, amends="gender number case text")
def an_article_agrees_with_its_noun(article: German) -> None:
    article.copy(article.parent, "gender", "number", "case")
    article.set(text=article.lemma.changed(_article, article.gender, article.number, article.case))


def _contracted(marker: str, article: str) -> str:
    """ "im"; nothing where the two do not fuse. A marker of several words behaves as its last does."""
    return CONTRACTIONS.rows.get(marker.rpartition(" ")[2], {}).get(article, "")


def _contraction(article: German) -> Texts:
    return article.previous.lemma.joined(_contracted, article.text)


def _ending_in(marker: str, contraction: str) -> str:
    """ "bis zum", "wie beim"."""
    before, space, _ = marker.rpartition(" ")
    return before + space + contraction


def _is_identified(article: German) -> Mask:
    noun = article.parent
    clause = noun.child(lambda n: n.role_is(Rel.RELCL) & ~n.is_loose, link="governor")
    is_unique = noun.pos_is(Pos.PROPN) | noun.has_role(Rel.MOD, Rel.POSS, Rel.APPOS)
    return clause.exists & ~is_unique & (noun.noun_class != NounClass.TIME) | clause.restricts


FUSION = Table[German](
    decisions.DETERMINER_FORM,
    Rule("noun with no dependents", lambda n: n.parent.is_alone, "fused", "im Garten"),
    Rule(
        "article before another preposition",
        lambda n: n.word_after.kind == Kind.PREPOSITION,
        "full",
        "zu dem im Vertrag genannten Tag",
    ),
    Rule("noun that a clause identifies", _is_identified, "full", "zu dem Arzt, den du empfiehlst"),
    Rule(
        "noun that a statement spells out",
        lambda n: n.parent.child(lambda n: n.is_complement & n.finite & ~n.has_marker, link="governor").exists,
        "full",
        "kommt zu dem Ergebnis, dass es stimmt",
    ),
    Rule("noun with dependents", otherwise, "fused|full", "im [in dem] Garten des Hauses"),
)


@rules.rule(
    "im Garten",
    _is_article,
    lambda n: n.previous.kind == Kind.PREPOSITION,
    lambda n: _contraction(n).exists,
    amends="text",
)
def an_article_may_fuse_with_its_preposition(article: German) -> None:
    fused = FUSION.decide(article, given={"contraction": _contraction(article).short_hash})["fused"]
    fused.previous.set(text=fused.previous.lemma.joined(_ending_in, _contraction(fused)))
    fused.set(fused=True)


@rules.rule(
    "kommt ums Leben; setzt es aufs Spiel",
    lambda n: n.zone == Zone.VERB_PART,
    lambda n: n.article.text.is_("das") & n.marker_is("um", "auf", "über") & n.article.previous.same_as(n.preposition),
    amends="text",
)
def a_set_phrase_fuses_das_with_any_preposition(noun: German) -> None:
    noun.preposition.set(text=noun.preposition.lemma.changed(lambda preposition: preposition + "s"))
    noun.article.set(fused=True)
