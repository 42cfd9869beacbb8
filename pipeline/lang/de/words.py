"""German's closed classes."""

from pipeline.grammar.language import word_set

ARTICLE_FORMS = word_set("der die das den dem des ein eine einen einem einer eines")
FUNCTION_WORDS = word_set("nicht dass daß ob sich kein ein ich du er sie es wir mein dein")
PAIRED_CONJUNCTIONS = {
    "sowohl als auch": ("sowohl", "als auch"),
    "sowohl wie auch": ("sowohl", "wie auch"),
    "weder noch": ("weder", "noch"),
    "entweder oder": ("entweder", "oder"),
    "nicht nur sondern auch": ("nicht nur", "sondern auch"),
}
COMMA_CONJUNCTIONS = word_set("aber sondern denn doch jedoch sondern_auch")
CLAUSE_CONJUNCTIONS = word_set("denn")  # what follows says its subject again
OPENING_CONJUNCTIONS = word_set("und oder aber denn sondern doch")  # they stand before the first position
MAIN_CLAUSE_MARKERS = word_set("denn aber doch sondern und oder d.h. d._h.")  # the verb stays second

TWO_WAY = word_set("an auf hinter in neben über unter vor zwischen")
ACCUSATIVE = word_set("bis durch für gegen ohne um wider per pro via je kontra versus betreffend")
DATIVE = word_set(
    """aus außer bei entgegen gegenüber gemäß mit mitsamt nach nahe nebst samt seit von zu ab zufolge zuliebe
    entsprechend"""
)
GENITIVE = word_set(
    """abseits abzüglich angesichts anhand anlässlich anstatt anstelle aufgrund außerhalb beiderseits bezüglich
    diesseits einschließlich halber hinsichtlich infolge inklusive inmitten innerhalb jenseits kraft längs mangels
    mithilfe mittels namens nördlich oberhalb östlich seitens statt südlich trotz ungeachtet unterhalb unweit
    während wegen westlich willen zugunsten zuzüglich zwecks nordöstlich nordwestlich südöstlich südwestlich"""
)
COMPARING = word_set("als wie")
OPINIONS = word_set("Meinung Ansicht Auffassung")  # "meiner Meinung nach"
POSTPOSITIONS = word_set("zufolge halber zuliebe")
CIRCUMPOSITION_ENDS = word_set("aus an ab her hin hinaus hinweg hindurch herum vorbei entlang willen heraus hinein")
# Prepositions that make "darauf" and "womit".
ADVERB_FORMING = word_set("an auf aus bei durch für gegen hinter in mit nach neben über um unter von vor zu zwischen")
CONTRACTIONS = {
    ("an", "dem"): "am", ("an", "das"): "ans", ("bei", "dem"): "beim", ("in", "dem"): "im", ("in", "das"): "ins",
    ("von", "dem"): "vom", ("zu", "dem"): "zum", ("zu", "der"): "zur",
}  # fmt: skip

MODALS = word_set("können müssen dürfen sollen wollen mögen")
BARE_INFINITIVE = MODALS | word_set("lassen sehen hören fühlen spüren bleiben gehen fahren werden")
EITHER_INFINITIVE = word_set("lernen helfen lehren kommen heißen machen tun")
# Their infinitive joins the verb cluster, with no comma: "weil es zu funktionieren scheint".
COHERENT = BARE_INFINITIVE | word_set("sein haben scheinen brauchen pflegen")
# Their complement may be a verb-second clause: "Ich glaube, er kommt."
BRIDGE_VERBS = word_set(
    """sagen meinen glauben denken finden hoffen heißen annehmen behaupten erklären berichten betonen schreiben
    vermuten erzählen mitteilen versichern antworten rufen fürchten"""
)
# Verbs of motion and change whose perfect takes sein unless they have an object: "ist gefahren", "hat ihn gefahren".
SEIN_VERBS = word_set(
    """fahren fliegen reiten segeln rudern rollen joggen spazieren wandern eilen landen starten stürzen kentern kippen
    passieren ziehen umziehen ausziehen einziehen wegziehen abbiegen einbiegen umkehren auftauchen eintauchen abtauchen
    untertauchen eintreten austreten zurücktreten antreten ausgehen aufbrechen abbrechen zerbrechen brechen zerreißen
    schmelzen verdampfen verdunsten einfrieren gefrieren auftauen trocknen austrocknen ersticken verbrennen abbrennen
    schrumpfen reifen verderben vorfahren zurückfahren zurückfliegen stoßen zusammenstoßen vorrücken einrücken"""
)
SEIN_WITH_OBJECT = word_set("gehen laufen eingehen angehen durchgehen loswerden")  # "ist ein Risiko eingegangen"
SYNTHETIC_CONDITIONAL = MODALS | word_set("sein haben werden")
# Their reflexive is a dative before a clause too: "ich stelle mir vor, dass".
DATIVE_REFLEXIVES = word_set("denken vorstellen merken überlegen wünschen vornehmen erlauben einbilden leisten sagen")
REQUIRE_ES = word_set("geben handeln regnen schneien gehen kommen ankommen gelten")
# Modal particles cannot fill the first position.
PARTICLES = word_set("ja halt eben mal wohl denn aber mehr nur sehr bloß gar schon_mal")
# They open the phrase or clause that they stress: "nur mit", "auch wenn".
FOCUS_PARTICLES = word_set(
    """auch nur sogar erst schon bereits besonders insbesondere vor_allem gerade etwa ca. rund fast beispielsweise
    z.B. z._B. lediglich allein zumindest mindestens noch"""
)
LEAD_A_CLAUSE = FOCUS_PARTICLES | word_set("selbst immer kurz so außer je lange gleich unmittelbar direkt ähnlich")
PRESENTING = word_set("das dies")  # "das sind die Regeln"
RESTRICTING = word_set("nur erst")
RESUMPTIVES = word_set("so dann")  # "Fehlt die Datei, so wird sie angelegt."
PERSON_PRONOUNS = word_set("jeder keiner einer mancher irgendeiner derjenige derselbe")
QUANTITY_PRONOUNS = word_set("etwas nichts viel wenig genug alles")  # "nichts zu tun" has no comma
NEUTER_ANTECEDENTS = word_set("das dies alles alle etwas nichts vieles viel einiges manches was")

# Rows: masculine, feminine, neuter, plural. Columns: nominative, accusative, dative, genitive.
ARTICLE = [row.split() for row in ("der den dem des", "die die der der", "das das dem des", "die die den der")]
RELATIVE = [
    row.split() for row in ("der den dem dessen", "die die der deren", "das das dem dessen", "die die denen deren")
]
STRONG = [row.split() for row in ("er en em es", "e e er er", "es es em es", "e e en er")]
WEAK = [row.split() for row in ("e en en en", "e e en en", "e e en en", "en en en en")]
# Nominative, accusative, dative, genitive, possessive stem.
PERSONAL = {
    key: forms.split()
    for key, forms in {
        "1sg": "ich mich mir meiner mein", "2sg": "du dich dir deiner dein", "1pl": "wir uns uns unser unser",
        "2pl": "ihr euch euch euer euer", "masc": "er ihn ihm seiner sein", "fem": "sie sie ihr ihrer ihr",
        "neut": "es es ihm seiner sein", "3pl": "sie sie ihnen ihrer ihr", "polite": "Sie Sie Ihnen Ihrer Ihr",
    }.items()
}  # fmt: skip
PRONOUNS = {
    lemma: forms.split()
    for lemma, forms in {
        "man": "man einen einem eines", "wer": "wer wen wem wessen", "was": "was was was wessen",
        "jemand": "jemand jemanden jemandem jemandes", "niemand": "niemand niemanden niemandem niemandes",
        "das": "das das dem dessen", "dies": "dies dies diesem dieses", "alles": "alles alles allem allen",
    }.items()
}  # fmt: skip
# Stems that decline like "dieser". After the first group an adjective is weak: "alle neuen", but "viele neue".
DETERMINING = word_set("all jed dies jen welch manch solch sämtlich beid jeglich irgendwelch")
QUANTIFYING = word_set("viel wenig einig mehrer etlich ander meist ein kein irgendein")
LOWER_CASE_NOUNS = word_set("ander anderer andere einzig erst erster letzt letzter beide meist übrig")  # "die anderen"

# The old dative ending lives on in a few phrases: "zu Hause", "im Laufe des Tages".
DATIVE_E = {"Haus": ("zu", "nach"), "Lauf": ("in",), "Sinn": ("in",), "Zug": ("in",), "Grund": ("in",)}
MEASURES = word_set(
    "Prozent Grad Euro Dollar Cent Pfund Gramm Kilogramm Kilo Stück Volt Watt Hektar Zoll Fuß Bit"
)  # "drei Grad"
TIMES_OF_DAY = word_set("Tag Morgen Abend Mittag Nachmittag Vormittag")
ADVERBIAL_GENITIVES = word_set("Erachten Wissen Ende Schritt Herz Haupt")  # "meines Wissens", "letzten Endes"
# Upstream may call their only object `obj`.
GENITIVE_VERBS = word_set("gedenken bedürfen")
DATIVE_VERBS = word_set("helfen danken gefallen gehören gratulieren vertrauen widersprechen ähneln begegnen gehorchen")
