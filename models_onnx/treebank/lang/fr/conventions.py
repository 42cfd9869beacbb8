"""French treebanks: clauses and relations. `phrases` reads what is not a verb."""

import re
from typing import ClassVar

from models_onnx.treebank.conventions import NOMINAL, Conventions, is_finite, is_verb
from models_onnx.treebank.lang.fr import phrases
from models_onnx.treebank.lang.fr.phrases import full_form
from models_onnx.treebank.trees import Sentence, Word
from models_onnx.treebank.verbs import set_tense, top_of
from pipeline.forest.codes import PASSIVE_LINK, PERFECT_LINK, Pos
from pipeline.grammar.language import word_set
from pipeline.lang.fr import words

_DATIVE_VERBS = word_set(
    """donner envoyer demander dire permettre offrir proposer fournir transmettre expliquer montrer répondre parler
    écrire vendre prêter confier indiquer annoncer plaire succéder attribuer accorder remettre rendre apprendre"""
)
_PERSONS = {"je": 0, "tu": 1, "nous": 3, "vous": 4, "ils": 5, "elles": 5}
_REFLEXIVES = {"me": "je", "te": "tu", "nous": "nous", "vous": "vous"}
_SUBJECT_CLITICS = word_set("je tu il elle on nous vous ils elles ce")
_IMPERSONAL = word_set("falloir pleuvoir neiger")
_RELATIVES = {"qui": "qui", "que": "", "dont": "", "où": "", "quoi": "quoi"} | dict.fromkeys(
    words.PARADIGMS["lequel"], "lequel"
)


class French(Conventions):
    modals = words.MODALS
    raising_verbs = words.RAISING_VERBS
    object_control = word_set(
        "permettre aider inviter obliger autoriser forcer empêcher demander inciter pousser conseiller"
    )
    degree_adverbs = word_set(
        "très plus moins trop assez si aussi peu tout relativement particulièrement extrêmement non"
    )
    paired_conjunctions: ClassVar = {pair: lemma for lemma, pair in words.PAIRED_CONJUNCTIONS.items()}
    question_words = word_set("qui que quoi quel où quand comment pourquoi combien lequel")
    tenses = (
        ("Pres", ""), ("Imp", ""), ("Past", ""), ("Fut", ""),
        ("Pres", "Cnd"), ("Pres", "Sub"), ("Imp", "Sub"), ("Pres", "Imp"),
    )  # fmt: skip

    def normalize(self, sentence: Sentence) -> None:
        for word, de, number in zip(sentence.tokens, sentence.tokens[1:], sentence.tokens[2:]):
            is_bound = word.lower in ("plus", "moins", "près") and full_form(de) == "de" and number.upos == "NUM"
            if is_bound and word.head and de.head and number.head and not word.dominates(number):  # "plus de 200"
                word.absorb(de)
                word.attach(number, "advmod")
                word.lemma, word.upos, word.tags = f"{word.lower} de", "ADV", {"Fixed": "Yes"}
            elif word.lower == "combien" and word.head and word.head is number.head and de.head is number:
                number.attach(word, "nmod")  # "combien de fois"
        for word in sentence.words():
            head = word.head
            if not head:
                continue
            if (
                word.label == "aux"
                and (word.lemma not in ("être", "avoir") or not is_verb(head))
                and not head.child("cop")
            ):
                word.label = "cop"  # "fait lire" is a verb with its complement
            elif word.label == "cop" and word.lemma == "être" and is_verb(head) and self.form_of(head) == "Past":
                word.label, word.subtype = "aux", "pass"
            elif word.label == "mark" and not (is_verb(head) or head.child("cop", "aux")):
                word.label = "case"
            elif word.label == "case" and head.child("cop") and word.at < head.children("cop")[0].at:
                word.label = "mark"
            elif word.subtype == "cleft" and word.child("mark") and (head.child("case") or head.upos == "ADV"):
                word.attach(head.child("cop") or head, "ccomp")  # "c'est à Paris que" has no relative pronoun
            if is_verb(word) and word.child("nsubj") and not word.child("aux") and not self.readings(word):
                self._mend_lemma(word)
        self.promote_copulas(sentence)
        for word in reversed(sentence.words()):
            _demote_modal(word)
        for word in sentence.words():
            _gather_clitic(word)
            phrases.demote_quantifier(word)

    def _mend_lemma(self, verb: Word) -> None:
        """ "qui traite de": with a subject and no auxiliary, this is "traiter" and no participle of "traire"."""
        lemma = re.sub("e(s|nt)?$", "er", verb.lower)
        if lemma != verb.lower and not self.morphology.entry(lemma, Pos.VERB).guessed:
            verb.lemma, verb.tags = lemma, {"VerbForm": "Fin"}

    def belongs_to_copula(self, kid: Word, predicate: Word, copula: Word) -> bool:
        if kid.label == "mark":
            return kid.at < copula.at
        if kid.at < copula.at and predicate.at > copula.at and kid.label not in ("det", "case"):
            return True
        if is_verb(predicate) and kid.label != "conj":
            return False
        if kid.label == "advmod" and kid.at > predicate.at:
            return predicate.at < copula.at
        return super().belongs_to_copula(kid, predicate, copula)

    def order_chain(self, verb: Word, auxiliaries: list[Word]) -> list[Word]:
        return auxiliaries[::-1]

    def read_auxiliary(self, verb: Word, target: Word, below: Word, auxiliary: Word) -> int:
        reflexive = any(_is_reflexive(kid, verb) for kid in verb.kids)
        moves = verb.lemma in words.ETRE_VERBS or (verb.lemma in words.EITHER_AUXILIARY and auxiliary.subtype != "pass")
        takes_more = any(one.lemma == "avoir" for one in verb.chain[1:2])
        if auxiliary.lemma == "être" and below is verb and (takes_more or not (reflexive or moves)):
            verb.feats["Voice"], verb.gold["auxiliary"] = "Pass", "être"
            return PASSIVE_LINK
        target.feats["Aspect"] = "Perf"
        verb.gold["auxiliary"] = "modal" if target is not verb else "both" if "Voice" in verb.feats else auxiliary.lemma
        return PERFECT_LINK

    def read_clause(self, sentence: Sentence, verb: Word) -> None:
        verb.gold.setdefault("auxiliary", "none")
        is_order = verb.lower.endswith("ez") and sentence.tokens[-1].form != "?"  # "reportez-vous"
        for kid in verb.kids[:]:
            if _is_reflexive(kid, verb) or (is_order and kid.lower == "-vous"):
                verb.feats["Reflex"] = "Yes"
                verb.absorb(kid)
        _read_negation(verb)
        self._read_markers(verb)
        top = top_of(verb)
        if top.tags["Shape"] != "Fin":
            return
        _read_subject_clitics(verb, top)
        subject = verb.child("nsubj")
        person = _PERSONS.get(full_form(subject), 5 if subject.tags.get("Number") == "Plur" else 2) if subject else None
        tense, mood = self.tense_of(top, person)
        persons = {who for _, _, who in self.readings(top)}
        has_subject = subject or verb.child("csubj") or "expl_at" in verb.gold
        shares_one = verb.label == "conj" and verb.head is not None and verb.head.feats.get("Mood") != "Imp"
        if has_subject or shares_one:
            mood = "" if mood == "Imp" else mood
        elif tense == "Pres" and persons <= {3, 4} and persons and not verb.said_marker:
            mood = "Imp"
        elif mood == "Imp" and 2 in persons:  # "Ouvre une fenêtre" is a caption
            mood = ""
        if (
            subject
            and (2 in persons) != (5 in persons)
            and not subject.child("conj", "quant")
            and not verb.child("pred")
        ):
            subject.tags["Number"] = "Sing" if 2 in persons else "Plur"
        agreeing = verb.child("pred") or (verb if "Voice" in verb.feats or verb.gold["auxiliary"] == "être" else None)
        if subject and agreeing:
            phrases.infer_gender(subject, agreeing)
        verb.gold["person"] = min(persons & {3, 4} or {1})
        set_tense(verb, tense, mood)

    def _read_markers(self, verb: Word) -> None:
        markers = verb.children("mark", "case")
        if verb.subtype in ("relcl", "cleft"):  # a relative "que" is often tagged as a conjunction
            for marker in markers:
                marker.label, marker.upos = "obj", "PRON"
            markers = []
        said = " ".join(map(full_form, markers))
        if markers:
            verb.gold["lead_at"] = markers[0].at
        for marker in markers:
            verb.absorb(marker)
        shape = top_of(verb).tags["Shape"]
        if shape == "Inf":
            is_plain = said in ("de", "à", "pour", "")
            verb.gold["infinitive_marker"] = said if is_plain and said else "none"
            said = "" if is_plain else said
        elif shape == "Fin" and (
            said in ("que", "à ce que", "") or (said == "si" and verb.label in ("ccomp", "csubj"))
        ):
            verb.gold["subordinator"] = said or "none"
            verb.feats |= {"Force": "Int"} if said == "si" else {}
            said = ""
        if verb.label == "conj" and not markers:
            verb.gold.pop("infinitive_marker", None)
        verb.said_marker = said

    def read_phrase(self, sentence: Sentence, word: Word) -> None:
        phrases.read_phrase(word, self.morphology)

    def relate(self, word: Word, head: Word) -> tuple[str, str] | None:
        marker = word.said_marker
        if is_verb(word):
            return _relate_clause(word, head)
        if word.label == "quant":
            return "quant", ""
        if word.subtype == "poss":
            return "poss", ""
        if word.label in ("pred", "xcomp"):
            return None
        if (
            "Voice" in head.feats
            and (
                (marker == "de" and word.subtype == "agent")
                or (marker == "par" and (word.subtype == "agent" or "det_at" in word.gold))
            )
            and not any(kid.rel == "subj" for kid in head.kids)
        ):
            word.gold["preposition"] = marker
            return "subj", ""
        if marker == "de" and head.upos in NOMINAL and word.upos in NOMINAL:
            return "poss", ""
        if word.lemma in ("y", "en") and not marker:
            return "obl", ""
        if word.lemma == "pro" and not marker and is_verb(head) and word.label != "nsubj":
            word.gold["clitic"] = "yes"
            return ("iobj" if word.label == "iobj" or full_form(word) in ("lui", "leur") else "obj"), ""
        if marker == "à" and head.lemma in _DATIVE_VERBS and word.subtype == "arg" and word.lemma != "pro":
            return "iobj", ""
        return None

    def relative_pronoun(self, word: Word) -> bool:
        return full_form(word) in _RELATIVES and word.upos != "DET"

    def read_relative(self, clause: Word, pronoun: Word) -> tuple[str, str]:
        form, marker = full_form(pronoun), pronoun.said_marker
        clause.gold["relative_pronoun"] = form if form in ("dont", "où") and not marker else "plain"
        clause.gold["relative_form"] = _RELATIVES[form]
        holder = pronoun.head or clause
        if form == "dont" or (marker == "de" and not is_verb(holder)):
            return ("poss", "") if holder.upos in NOMINAL else ("obl", "de")
        if marker or form == "où":
            return "obl", marker
        if not is_verb(holder):
            pronoun.attach(clause)
        if form == "que":
            return ("pred" if holder.lemma == "être" else "obj"), ""
        return ("obj" if "Voice" in (pronoun.head or clause).feats else "subj"), ""

    def landmarks(self, verb: Word) -> None:
        said = sorted(one.at for one in (verb, *verb.chain) if one is verb or one.at in verb.own or verb.dominates(one))
        subject = next((kid for kid in verb.children("nsubj", "csubj") if kid is not verb.gold.get("pronoun")), None)
        opening = min(said[0], subject.at if subject else said[0], verb.gold.get("expl_at", said[0]))
        second = said[1] if len(said) > 1 else verb.gold.get("neg_at", said[0]) + 1
        verb.gold |= {"front_at": opening, "top_at": said[0], "second_at": second, "late_at": verb.at}


def _demote_modal(modal: Word) -> None:
    """ "peut venir": the infinitive is the head, unless it has its own negation."""
    verb = next((kid for kid in modal.children("xcomp", "ccomp") if is_verb(kid)), None)
    if modal.lemma not in words.MODALS or not is_verb(modal) or modal.label == "aux" or verb is None:
        return
    if verb.child("mark", "nsubj") or any(full_form(kid) == "ne" and kid.at > modal.at for kid in verb.kids):
        return
    verb.replace(modal)
    for kid in modal.kids[:]:
        kid.attach(verb)
    modal.attach(verb, "aux")


def _gather_clitic(word: Word) -> None:
    """ "en voit la fin": a clitic stands with its verb, whatever it completes."""
    head = word.head
    if word.upos != "PRON" or word.lower not in ("en", "y") or head is None or word.kids:
        return
    while head.head and not is_verb(head):
        head = head.head
    if is_verb(head):
        word.attach(head, "obl")


def _is_reflexive(word: Word, verb: Word) -> bool:
    if word.upos != "PRON" or word.label == "nsubj" or word.kids:
        return False
    subject, form = verb.child("nsubj"), full_form(word)
    says_so = word.label == "expl" and word.subtype != "subj" and form in _REFLEXIVES and word.form[0] != "-"
    return (
        form in ("se", "si")
        or says_so
        or (subject is not None and _REFLEXIVES.get(form) == full_form(subject) and word.form[0] != "-")
    )


def _read_negation(verb: Word) -> None:
    ne = next((kid for kid in verb.kids if full_form(kid) == "ne"), None)
    below = (
        [kid for one in verb.kids if not is_verb(one) and one.at > (ne or verb).at for kid in one.kids] if ne else []
    )
    pas = next((kid for kid in verb.kids + below if kid.lower == "pas" and kid.upos != "NOUN"), None)
    non = next((kid for kid in verb.kids if kid.lower == "non" and "VerbForm" in verb.feats), None)
    if ne and not pas and not _find_licensor(verb, ne):
        verb.absorb(ne)  # "avant qu'il ne parte" denies nothing
        return
    if not (ne or pas or non):
        return
    verb.feats["Polarity"] = "Neg"
    verb.gold["negation"] = "non" if non else "ne pas" if pas else "ne"
    completing = [kid.at for kid in verb.kids if kid.lemma in words.NEGATIVE_ADVERBS]
    verb.gold["neg_at"] = pas.at if pas else max(completing, default=verb.at)
    for word in (ne, pas, non):
        if word:
            verb.absorb(word)


def _find_licensor(verb: Word, ne: Word) -> bool:
    below = verb.walk()
    if any(word.lemma in words.NEGATIVE_WORDS or word.lower == "plus" for word in below):
        return True
    # "ne sont créés que lorsque": this "que" is an adverb, whatever its label.
    restricting = [word for word in below if full_form(word) == "que" and word.at > ne.at]
    if restricting:
        que = min(restricting, key=lambda word: word.at)
        que.attach(verb if que.head and que.head.tags.get("Shape") == "Fin" else que.head, "advmod")
        que.upos = "ADV"
    return bool(restricting) or any(one.lemma in words.BARE_NE_VERBS for one in (verb, *verb.chain))  # "n'a pu venir"


def _read_subject_clitics(verb: Word, top: Word) -> None:
    """An empty "il" has no node, nor has the pronoun that repeats a noun in a question."""
    subjects = [
        kid
        for kid in verb.kids
        if kid.label in ("nsubj", "expl", "dep") and (kid.label == "nsubj" or full_form(kid) in _SUBJECT_CLITICS)
    ]
    clitics = [kid for kid in subjects if full_form(kid) in _SUBJECT_CLITICS and not kid.kids]
    nouns = [kid for kid in subjects if kid not in clitics]
    inverted = [kid for kid in clitics if kid.at > top.at]
    verb.gold["inversion"] = (
        "pronoun" if inverted else "noun" if nouns and nouns[0].at > verb.at and not clitics else "none"
    )
    verb.gold["expletive"] = "none"
    for clitic in clitics[:1]:
        form = full_form(clitic)
        there_is = verb.lemma == "avoir" and any(kid.lower == "y" for kid in verb.kids)
        is_empty = form == "il" and (clitic.label == "expl" or there_is or verb.lemma in _IMPERSONAL)
        if nouns and inverted and not there_is:
            verb.absorb(clitic)
        elif is_empty or (form in ("il", "ce") and verb.child("csubj")):
            verb.gold |= {"expletive": form, "expl_at": clitic.at}
            verb.absorb(clitic)
            _find_real_subject(verb, nouns)
        else:
            clitic.label = "nsubj"
            for noun in nouns:  # "Paris, c'est loin"
                noun.label = "dislocated"


def _find_real_subject(verb: Word, nouns: list[Word]) -> None:
    for noun in nouns:  # "il existe des solutions"
        noun.label = "obj"
    if (predicate := verb.child("pred")) and not verb.child("csubj"):  # "il est possible de partir"
        clause = next(
            (kid for kid in predicate.children("ccomp", "xcomp", "acl") if is_verb(kid) and kid.subtype != "relcl"),
            None,
        )
        if clause:
            clause.attach(verb, "csubj")


def _relate_clause(clause: Word, head: Word) -> tuple[str, str] | None:
    said = clause.gold.get("infinitive_marker") or clause.gold.get("subordinator")
    if said == "pour":
        return "purpose", ""
    if clause.said_marker or clause.label in ("csubj", "nsubj", "pred") or "VerbForm" in clause.feats:
        return None
    stands_apart = is_finite(clause) or clause.label == "parataxis"  # "… – voir le chapitre 2"
    if said == "none" and stands_apart and clause.feats.get("Force") != "Int":
        return "parataxis", ""
    if said == "none" and head.upos in NOMINAL and not is_finite(clause):
        return "appos", ""
    return "comp", ""
