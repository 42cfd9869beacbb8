"""German treebanks: clauses and relations. `phrases` reads what is not a verb."""

import re
from typing import ClassVar

from models_onnx.treebank.conventions import NOMINAL, Conventions, is_finite, is_verb
from models_onnx.treebank.lang.de import mislabels, misparses, phrases, repairs
from models_onnx.treebank.tokens import merge_label
from models_onnx.treebank.trees import Sentence, Word
from models_onnx.treebank.verbs import set_tense, top_of
from pipeline.forest.codes import FUTURE_LINK, PASSIVE_LINK, PERFECT_LINK, Form, Pos
from pipeline.grammar.language import word_set
from pipeline.lang.de import words

_DA_ADVERB = re.compile(f"(?:dar?|hier)({'|'.join(sorted(words.ADVERB_FORMING))})")
_WO_ADVERB = re.compile(f"wor?({'|'.join(sorted(words.ADVERB_FORMING))})")
_IMPERSONAL = word_set("geben handeln regnen schneien")
_RELATIVES = word_set("der die das dem den dessen deren derer denen welche welcher welches welchem welchen was wo")
_INFLECTED_RELATIVES = frozenset(form for row in words.RELATIVE for form in row)
_UNWILLED = words.MODALS | word_set("sehen erhalten finden haben werden bekommen benötigen brauchen gelangen erreichen")
_REFLEXIVES = {"mich": "ich", "mir": "ich", "dich": "du", "dir": "du", "uns": "wir", "euch": "ihr"}
_PERSONS = {"ich": 0, "du": 1, "wir": 3, "ihr": 4}
_TAKE_INFINITIVES = words.BARE_INFINITIVE | words.EITHER_INFINITIVE


class German(Conventions):
    modals = words.MODALS
    raising_verbs = word_set("scheinen")
    object_control = word_set("bitten erlauben ermöglichen zwingen auffordern empfehlen helfen veranlassen anweisen")
    degree_adverbs = word_set(
        "wie sehr so zu ganz besonders ziemlich recht relativ etwas viel weniger äußerst genauso ebenso"
    )
    paired_conjunctions: ClassVar = {pair: lemma for lemma, pair in words.PAIRED_CONJUNCTIONS.items()}
    clause_pronouns = word_set("was")
    question_words = word_set("wer was wo wie wann warum weshalb wieso welcher wohin woher inwieweit weswegen") | {
        "wo" + "r" * (word[0] in "aeiouü") + word for word in words.ADVERB_FORMING
    }
    tenses = (("Pres", ""), ("Past", ""), ("Pres", "Cnd"), ("Pres", "Sub"), ("Pres", "Imp"))

    def normalize(self, sentence: Sentence) -> None:
        mislabels.relabel_by_word(sentence, self.morphology)
        repairs.relabel(sentence, self.morphology)
        misparses.reattach(sentence, self.morphology)
        repairs.pair_conjunctions(sentence)
        repairs.merge_truncated(sentence)
        for word in sentence.words():
            self._find_copula(word)
            is_bare = is_verb(word) and word.form == word.lemma and not word.child("mark", "aux", "nsubj", "cop")
            if is_bare and word.label == "xcomp" and word.head and word.head.lemma not in _TAKE_INFINITIVES:
                merge_label(sentence, word)  # "Wählen Sie Bereich auswählen"
        self.promote_copulas(sentence)

    def _find_copula(self, word: Word) -> None:
        """ "ist geöffnet" and "ist zu öffnen" have a copula; "ist gekommen" has none, whatever its label."""
        auxiliaries = self.order_chain(word, word.children("aux", "cop"))
        if not auxiliaries:
            return
        inner = auxiliaries[0]
        if is_verb(word) and word.lower == word.lemma and (word.lemma[-1] != "n" or word.lemma == "vorhanden"):
            word.upos = "ADJ"  # "ist tätig"
        if not is_verb(word) and word.upos != "AUX":
            if not word.child("cop"):
                inner.label = "cop"
        elif inner.lemma == "sein" and self.form_of(word) == "Past":
            is_perfect = self.morphology.entry(word.lemma.lower(), Pos.VERB).perfect_with_be
            inner.label = "aux" if is_perfect else "cop"
        elif inner.lemma in ("sein", "haben") and self.form_of(word) == "Inf":
            inner.label = "cop"

    def belongs_to_copula(self, kid: Word, predicate: Word, copula: Word) -> bool:
        if kid.label == "mark" and kid.lower == "zu":
            return not (is_verb(predicate) and kid.at < predicate.at)
        if kid.child("nummod") and not kid.child("case") and kid.at + 1 == predicate.at and kid.label != "nsubj":
            return False  # "drei Meter lang"
        if kid.label in ("obl", "obj", "iobj", "dep"):
            return (
                not any(marker.lower in words.COMPARING for marker in kid.children("case", "mark"))
                or kid.at < predicate.at
            )
        if kid.label == "nmod" and kid.at < predicate.at and kid.child("case"):
            return True
        return super().belongs_to_copula(kid, predicate, copula)

    def order_chain(self, verb: Word, auxiliaries: list[Word]) -> list[Word]:
        return sorted(auxiliaries, key=lambda one: (one.at < verb.at or one.tags.get("VerbForm") == "Fin", one.at))

    def read_auxiliary(self, verb: Word, target: Word, below: Word, auxiliary: Word) -> int:
        if auxiliary.lemma != "werden":
            target.feats["Aspect"] = "Perf"
            if target is verb:
                verb.gold["auxiliary"] = auxiliary.lemma
            return PERFECT_LINK
        labelled_so = auxiliary.subtype == "pass" and (verb.lower != verb.lemma or self._is_own_participle(verb))
        if below is verb and (
            verb.tags["Shape"] == "Past" or labelled_so or auxiliary.lower.startswith(("wurd", "word"))
        ):
            verb.feats["Voice"] = "Pass"
            return PASSIVE_LINK
        if auxiliary.lower.startswith("würd"):
            verb.feats["Mood"], verb.gold["conditional"] = "Cnd", "würde"
        else:
            verb.feats["Tense"] = "Fut"
        return FUTURE_LINK

    def _is_own_participle(self, verb: Word) -> bool:
        return bool(self.morphology.verb(verb.lemma, Form.PAST_PARTICIPLE, 0, 0, 0) == verb.lemma)

    def read_clause(self, sentence: Sentence, verb: Word) -> None:
        top, subject = top_of(verb), verb.child("nsubj")
        if top.tags["Shape"] == "Inf" and subject and not _has_zu(verb) and verb.label != "xcomp":
            top.tags["Shape"] = "Fin"
        self._read_markers(verb)
        if top.tags["Shape"] == "Fin":
            self._read_finite(sentence, verb, top, subject)
        for kid in verb.kids[:]:
            if kid.lower == "nicht" or (kid.lower == "mehr" and kid.kids and kid.kids[0].lower == "nicht"):
                phrases.negate(verb, kid if kid.lower == "nicht" else kid.kids[0])
            elif kid.label == "pred" and (nicht := next((one for one in kid.kids if one.lower == "nicht"), None)):
                phrases.negate(verb, nicht)
            elif _is_reflexive(kid, subject):
                verb.feats["Reflex"], verb.gold["refl_at"] = "Yes", kid.at
                verb.absorb(kid)
            elif (
                kid.lower in ("es", "'s")
                and is_finite(verb)
                and "expl_at" not in verb.gold
                and _is_expletive(kid, verb)
            ):
                holds_place = subject not in (None, kid) and kid.at < top.at  # "Es fehlen zwei Seiten."
                verb.gold |= {} if holds_place else {"expletive": "es", "expl_at": kid.at}
                verb.absorb(kid)
            elif kid.label == "expl":
                kid.label = "obj" if subject else "nsubj"
        verb.gold.setdefault("expletive", "none")
        _read_correlate(verb)

    def _read_markers(self, verb: Word) -> None:
        markers = verb.children("mark", "case")
        for marker in markers:
            # "weiß, wie es geht"
            if marker.lower in self.question_words and (
                verb.label in ("ccomp", "csubj", "acl") or marker.lower != "wie"
            ):
                marker.label, marker.upos, marker.lemma = "advmod", "ADV", marker.lower
        markers = [marker for marker in markers if marker.label != "advmod"]
        has_zu = _has_zu(verb)
        leading = [marker for marker in markers if marker.lower != "zu"]
        said = " ".join(marker.lower for marker in leading)
        for marker in markers:
            verb.absorb(marker)
        if leading:
            verb.gold["lead_at"] = leading[0].at
        if top_of(verb).tags["Shape"] == "Inf":
            verb.gold["infinitive_marker"] = "um zu" if said == "um" else "zu" if has_zu else "none"
            said = "" if said == "um" else said
        elif said in ("dass", "daß", "ob", ""):
            verb.gold["subordinator"] = said.replace("ß", "ss") or "none"
            verb.feats |= {"Force": "Int"} if said == "ob" else {}
            said = ""
        verb.said_marker = said

    def _read_finite(self, sentence: Sentence, verb: Word, top: Word, subject: Word | None) -> None:
        plural = subject is not None and (subject.tags.get("Number") == "Plur" or subject.form == "Sie")
        person = _PERSONS.get(subject.lower if subject else "", 5 if plural else 2)
        tense, mood = self.tense_of(top, person)
        asks = sentence.tokens[-1].form == "?"
        if tense == "Pres" and not asks and _is_polite_order(sentence, verb, top, subject, mood == "Imp"):
            mood = "Imp"
        elif mood == "Imp" and subject:
            mood = ""
        if mood == "Cnd" and "Mood" not in verb.feats:
            verb.gold["conditional"] = "synthetic"
        set_tense(verb, tense, mood)
        persons = {who for one in self.readings(top) if one[1] == mood or not mood for who in one[2:]}
        verb.gold["person"] = 4 if 4 in persons and 1 not in persons else 1
        repairs.gather_first_position(verb, top)
        if not subject and top.opens and persons == {0} and not mood:
            verb.tags["Speaker"], verb.gold["person"] = "Yes", 0
        subject = subject or misparses.find_subject(verb, top, persons)
        if not subject:
            clause = next((kid for kid in verb.children("ccomp") if kid.child("mark")), None)
            if clause and top.at > 0 and mood != "Imp" and verb.label != "conj" and not verb.child("csubj"):
                clause.label = "csubj"  # "Dafür spricht, dass"
            return
        is_caption = top is verb and top.at == 0 and 2 in persons and verb.label == "root" and not asks and not mood
        if is_caption and subject.upos != "PRON":  # "Löscht die Folie": what follows is the object
            subject.label = "iobj" if verb.child("obj") and subject.tags.get("Case") == "Dat" else "obj"
        elif (2 in persons) != (5 in persons) and not subject.child("conj") and not verb.child("pred"):
            subject.tags |= {"Number": "Sing" if 2 in persons else "Plur", "Agrees": "Yes"}

    def read_phrase(self, sentence: Sentence, word: Word) -> None:
        phrases.read_phrase(sentence, word, self.morphology)
        _read_correlate(word)

    def relate(self, word: Word, head: Word) -> tuple[str, str] | None:
        marker, case = word.said_marker, word.tags.get("Case")
        if is_verb(word):
            return _relate_clause(word, head)
        if word.label == "pred":
            return None
        if word.subtype == "agent" and "Voice" in head.feats and marker in ("von", "durch"):
            word.gold["preposition"] = marker
            return "subj", ""
        genitive = not marker and case == "Gen" and word.label in ("nmod", "det", "obl", "appos") and word.upos != "DET"
        # Where a genitive was possible and "von" was said, it has a meaning of its own: "vom Anfang des Jahrhunderts".
        stands_in = marker == "von" and word.upos in NOMINAL and not (word.upos == "NOUN" and "det_at" in word.gold)
        if head.upos in (*NOMINAL, "DET") and (stands_in or genitive or word.subtype == "poss"):
            word.gold["preposition"] = marker or "none"
            return "poss", ""
        if marker:
            is_goal = case == "Acc" and (marker.split()[-1] in words.TWO_WAY or marker.split()[0] in words.TWO_WAY)
            return ("goal" if is_goal else "obl"), marker
        if word.upos in NOMINAL and (
            (word.label == "obl" and (word.subtype == "arg" or case == "Dat"))
            or (word.label == "obj" and case == "Dat" and word.tags.get("Shown"))
        ):
            return ("obj" if case == "Gen" else "iobj"), ""
        return None

    def relative_pronoun(self, word: Word) -> bool:
        return (
            (word.lower in _RELATIVES and word.label != "det")
            or bool(_WO_ADVERB.fullmatch(word.lower))
            or word.lower in ("dessen", "deren")
        )

    def mend_relative(self, clause: Word, pronoun: Word, noun: Word) -> None:
        misparses.swap_relative_subject(pronoun, clause, noun)

    def could_refer(self, pronoun: Word, noun: Word) -> bool:
        rows = {at for at, forms in enumerate(words.RELATIVE) if pronoun.lower in forms}
        gender = self.morphology.entry(noun.lemma, Pos.NOUN).gender if noun.upos == "NOUN" else 0
        is_plural = "Number" in noun.feats
        if "Agrees" in pronoun.tags:  # as a subject, it has its verb's number
            rows &= {3} if pronoun.tags["Number"] == "Plur" else {0, 1, 2}
        fits = 3 in rows if is_plural else bool(rows - {3}) and (not gender or gender - 1 in rows)
        return pronoun.lower not in _INFLECTED_RELATIVES or noun.child("conj") is not None or fits

    def read_relative(self, clause: Word, pronoun: Word) -> tuple[str, str]:
        if pronoun.lower.startswith("wo"):
            clause.gold["relative_pronoun"] = "adverb"
            return "obl", pronoun.lower[2:].removeprefix("r")
        clause.gold["relative_pronoun"] = "pronoun"
        name, gender = clause.head, pronoun.feats.get("Gender")
        if name and name.upos == "PROPN" and "Definite" not in name.feats:  # the pronoun shows what the name is
            name.feats |= {"Gender": gender} if gender else {"Number": "Plur"} if "Number" in pronoun.feats else {}
        clause.gold["relative_form"] = (
            "was" if pronoun.lower == "was" else "welcher" if pronoun.lower[0] == "w" else "der"
        )
        if pronoun.lower in ("dessen", "deren") and pronoun.head and not is_verb(pronoun.head):
            return "poss", ""
        if pronoun.rel in ("", "mod", "dep", "appos", "quant", "aside", "parataxis"):
            return ("obj" if clause.child("nsubj") or "Voice" in clause.feats else "subj"), ""
        return pronoun.rel, pronoun.marker

    def landmarks(self, verb: Word) -> None:
        top = top_of(verb)
        inner = [kid for kid in verb.kids if kid.rel != "modal" and kid.label not in ("conj", "cc")]
        before = [kid for kid in inner if kid.at < top.at]
        introduced = (
            "lead_at" in verb.gold
            or "pronoun" in verb.gold
            or (verb.label == "conj" and verb.head and verb.head.gold.get("verb_position") == "final")
        )
        closes = verb.at <= top.at and all(kid.at < top.at or kid.said_marker or is_verb(kid) for kid in inner)
        is_final = not is_finite(verb) or (
            closes and bool(introduced or verb.feats.get("Force") == "Int" or len(before) > 2)
        )
        if is_final:
            verb.gold |= {"top_at": -1, "second_at": verb.at}
        else:
            light = [kid.at for kid in inner if not is_verb(kid) and kid.rel not in ("parataxis", "aside")]
            closing = verb.at if top is not verb else verb.gold.get("prefix_at", max([verb.at, *light]) + 1)
            verb.gold |= {"outer_at": top.at, "front_at": top.at, "top_at": top.at, "second_at": closing}
            verb.gold["impersonal"] = "Voice" in verb.feats and bool(before)
        if is_finite(verb):
            opened = before or verb.gold.get("expl_at", top.at) < top.at
            verb.gold["verb_position"] = (
                "final"
                if is_final
                else "second"
                if opened or (verb.rel != "advcl" and verb.feats.get("Force") != "Int")
                else "first"
            )
            verb.gold["impersonal"] = verb.gold.get("impersonal", "Voice" in verb.feats)


def _is_polite_order(sentence: Sentence, verb: Word, top: Word, subject: Word | None, tagged_so: bool) -> bool:
    if top is not verb or verb.label == "advcl":
        return False
    if not subject:  # "Öffnen Sie X und wählen dann Y"
        follows_one = verb.label == "conj" and verb.head is not None and verb.head.feats.get("Mood") == "Imp"
        return follows_one and verb.lemma.endswith(top.lower)
    opens = top.opens or sentence.tokens[top.at - 1].form in (",", "und", "oder", ":", ";", "Bitte")
    # "Wenn Sie klicken, sehen Sie eine Liste" gives no order.
    opens &= top.opens or verb.label == "conj" or verb.lemma not in _UNWILLED
    return subject.form == "Sie" and subject.at == top.at + 1 and (tagged_so or opens)


def _has_zu(verb: Word) -> bool:
    fused = (verb.lower != verb.lemma and verb.lower.replace("zu", "", 1) == verb.lemma) or verb.lower.count(
        "zu"
    ) > verb.lemma.count("zu")
    return fused or any(kid.lower == "zu" for one in (verb, *verb.chain) for kid in one.children("mark", "case"))


def _is_reflexive(word: Word, subject: Word | None) -> bool:
    if word.child("case") or word.label not in ("obj", "iobj", "obl", "expl", "dep"):
        return False
    return word.lower == "sich" or (subject is not None and _REFLEXIVES.get(word.lower) == subject.lower)


def _is_expletive(es: Word, verb: Word) -> bool:
    if (subject := verb.child("csubj")) and not is_verb(subject):  # "Es bedeutet 'Freund'."
        subject.label = "obj"
        return False
    if "Voice" in verb.feats and es.at > top_of(verb).at and not verb.child("nsubj", "csubj"):
        return False  # a passive has an empty "es" in first position only
    return es.label == "expl" or (es.label == "nsubj" and (verb.lemma in _IMPERSONAL or bool(verb.child("csubj"))))


def _read_correlate(head: Word) -> None:
    """ "denkt daran, dass": the adverb becomes the clause's marker."""
    for adverb in head.kids:
        if not (found := _DA_ADVERB.fullmatch(adverb.lower)) or adverb.lower.startswith("hier"):
            continue
        later = [kid for kid in head.kids if kid.at > adverb.at and kid.label in ("ccomp", "xcomp")]
        clause = next((one for one in adverb.kids + later if is_verb(one)), None)
        if (
            clause
            and {kid.lower for kid in clause.children("mark")} <= {"dass", "daß", "ob", "zu"}
            and len(adverb.kids) < 2
        ):
            clause.tags["Correlate"], clause.gold["correlate_at"] = found[1], adverb.at
            head.absorb(adverb)
            return


def _relate_clause(clause: Word, head: Word) -> tuple[str, str] | None:
    said = clause.gold.get("infinitive_marker") or clause.gold.get("subordinator")
    if "Correlate" in clause.tags:
        return "comp", clause.tags["Correlate"]
    if said == "um zu":
        return "purpose", ""
    if clause.said_marker or clause.label in ("csubj", "nsubj", "pred") or "VerbForm" in clause.feats:
        return None
    if said in ("dass", "ob", "zu") or clause.feats.get("Force") == "Int":
        return "comp", ""
    if not is_finite(clause):
        takes_one = head.lemma in _TAKE_INFINITIVES
        return ("comp" if takes_one else "appos" if head.upos in NOMINAL else "dep"), ""
    opening = min(clause.walk(), key=lambda word: word.at)
    if (
        (is_verb(head) or head.lower in words.RESUMPTIVES)
        and (opening is top_of(clause) or top_of(clause).at < opening.at)
        and clause.feats.get("Mood") != "Imp"
        and clause.child("nsubj")
    ):
        return "advcl", ""  # "Fehlt die Datei, ..."
    reported = clause.feats.get("Mood") in ("Sub", "Cnd") or head.lemma in words.BRIDGE_VERBS
    return ("comp" if reported and clause.label == "ccomp" else "parataxis"), ""
