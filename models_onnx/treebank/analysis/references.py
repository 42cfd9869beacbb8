"""The edges that make the tree a graph: relative pronouns and unsaid subjects. Also question words."""

from models_onnx.treebank.analysis.pronouns import Person, make_personal, tagged_person
from models_onnx.treebank.analysis.verbs import top_of
from models_onnx.treebank.conventions import Context, Conventions
from models_onnx.treebank.trees import NOMINAL, Role, Word, is_finite, is_verb


def opening_words(clause: Word) -> list[Word]:
    """The first two nodes of a clause, past a conjunction."""
    inside = [word for kid in clause.kids if kid.label not in ("conj", "cc") for word in kid.walk()]
    return sorted((word for word in inside if word.at < clause.at), key=lambda word: word.at)[:2]


def clause_of(word: Word) -> Word | None:
    above = word.head
    while above and not (is_verb(above) and (above.label != "xcomp" or is_finite(above))):
        above = above.head
    return above


def relative_pronoun(clause: Word, conventions: Conventions) -> Word | None:
    """After a subordinator, the same word is a demonstrative."""
    if not is_finite(clause):
        return None
    pronoun = next(filter(conventions.is_relative_pronoun, opening_words(clause)), None)
    marker = clause.said(Role.MARKER)
    return None if pronoun and marker and marker.at < pronoun.at and not clause.subtype else pronoun


def find_relative_clauses(context: Context) -> None:
    """Not every treebank has `acl:relcl`: the pronoun tells."""
    for clause in context.sentence.words():
        head = clause.head
        modifies = clause.label == "acl" or clause.subtype in ("cleft", "relcl")
        if not head or not (modifies or (clause.label == "conj" and head.rel == "relcl")):
            continue
        if not (pronoun := relative_pronoun(clause, context.conventions)):
            continue
        clause.note(Role.RELATIVE, pronoun)
        pronoun.feats.pop("PronType", None)
        if not modifies:
            continue
        clause.rel = "relcl"
        if pronoun.key in context.conventions.clause_pronouns:
            if head.upos in ("NOUN", "PROPN"):
                clause.attach(clause_of(head) or head)
        elif is_verb(head) and (predicate := head.child("pred")) and predicate.upos in NOMINAL:  # "it is she who"
            clause.attach(predicate)


def bind_relative_pronouns(context: Context) -> None:
    """The pronoun becomes an edge back to the noun."""
    for clause in context.sentence.words():
        pronoun = clause.said(Role.RELATIVE)
        noun = clause.head.head if clause.head and clause.label == "conj" else clause.head
        if pronoun is None or noun is None or not pronoun.head:
            continue
        rel, marker = context.conventions.read_relative(clause, pronoun)
        holder = pronoun.head
        holder.shared.append((rel, noun, marker))
        for kid in pronoun.children("conj"):
            kid.rel, kid.label = "dep", "dep"
        holder.absorb(pronoun)


def find_questions(context: Context) -> None:
    root, question_words = context.sentence.root, context.conventions.question_words
    for clause in filter(is_verb, context.sentence.words()):
        is_main = clause is root or (clause.label == "conj" and clause.head is root)
        if clause.said(Role.RELATIVE) or (is_main and context.punctuation.force != "Int"):
            continue
        asking = [word for word in opening_words(clause) if word.lemma in question_words]
        asking = [word for word in asking if word.label != "cc" and clause_of(word) is clause]
        if asking and (is_main or (not clause.said_marker and clause.label != "xcomp")):
            asking[0].feats["PronType"] = "Int"
            if clause.label in ("ccomp", "csubj", "acl"):
                clause.feats["Force"] = "Int"


def subject_of(verb: Word) -> Word | None:
    """The surface subject, also one shared with another verb."""
    deep = "obj" if "Voice" in verb.feats else "subj"
    own = [kid for kid in verb.kids if kid.rel == deep] + [node for rel, node, _ in verb.shared if rel == deep]
    return own[0] if own else None


def share_subjects(context: Context) -> None:
    """Aggregation, control and raising: a verb gets the subject that it leaves unsaid."""
    for verb in filter(is_verb, context.sentence.words()):
        if verb.rel == "modal" or not verb.head:
            continue
        if not subject_of(verb) and not verb.said(Role.EXPLETIVE):
            _supply_subject(verb, verb.head, context.conventions)
        for kid in verb.kids[:]:
            if kid.lemma == "pro" and "Reflexive" in kid.tags and (subject := subject_of(verb)) and subject is not kid:
                verb.shared.append((kid.rel or "obl", subject, kid.marker))  # "speaks for itself"
                verb.absorb(kid, Role.MENTION)


def _supply_subject(verb: Word, head: Word, conventions: Conventions) -> None:
    deep = "obj" if "Voice" in verb.feats else "subj"
    controller = _controller(verb, head, conventions)
    is_first_person = is_finite(verb) and top_of(verb).tags.get("Person") == "1"
    if controller and not verb.dominates(controller):
        raises = head.lemma in conventions.raising_verbs and verb.rel == "comp" and controller.head is head
        if raises and not head.child("conj") and not verb.child("conj"):
            controller.attach(verb)
            controller.rel = deep
        else:
            verb.shared.append((deep, controller, ""))
    elif verb.feats.get("Mood") == "Imp" or is_first_person:  # the verb's ending stands for a pronoun
        pronoun = Word(verb.at, "", "pro", "PRON", rel=deep, label="nsubj")
        who = tagged_person(top_of(verb), Person("2"))
        make_personal(pronoun, who._replace(person="2", gender="") if who.person == "3" else who)
        pronoun.attach(verb)
    elif is_finite(verb):
        is_impersonal = conventions.has_impersonal_passive and "Voice" in verb.feats
        if not is_impersonal or "Ellipsis" in verb.tags:
            verb.feats["Ellipsis"] = "Subj"


def _controller(verb: Word, head: Word, conventions: Conventions) -> Word | None:
    if not is_verb(head):
        return None
    if verb.label == "conj":
        earlier = [head, *(kid for kid in head.children("conj") if kid.at < verb.at and is_verb(kid))]
        is_order = verb.feats.get("Mood") == "Imp"
        alike = (one for one in reversed(earlier) if (one.feats.get("Mood") == "Imp") == is_order)
        return next(filter(None, map(subject_of, alike)), None)
    if is_finite(verb) or verb.rel not in ("comp", "purpose", "advcl"):
        return None
    if verb.rel == "comp" and head.lemma in conventions.object_control:
        return next((kid for kid in head.kids if kid.rel in ("obj", "iobj")), None)
    subject = subject_of(head)
    return None if is_verb(subject) else subject
