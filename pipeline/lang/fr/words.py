"""French closed classes."""

from pipeline.grammar.language import word_set

ARTICLE_FORMS = word_set("le la les l' un une des du")
FUNCTION_WORDS = word_set("le la les l' ne n' pas se soi de à je moi il elle lui nous vous ils eux")
PAIRED_CONJUNCTIONS = {
    "ni": ("ni", "ni"),
    "soit": ("soit", "soit"),
    "non seulement mais aussi": ("non seulement", "mais aussi"),
    "tantôt": ("tantôt", "tantôt"),
}
CLAUSE_CONJUNCTIONS = word_set("car or soit tantôt")  # what follows says its subject again

# With one of these in the clause, "ne" needs no "pas".
NEGATIVE_WORDS = word_set("jamais aucun rien personne nul guère point nullement aucunement ni nulle_part")
NEGATIVE_ADVERBS = word_set("jamais plus rien guère point nullement aucunement")  # they stand where "pas" does
BEFORE_AUTRE = word_set("autre même seul unique nombreux multiple divers différent rare certain tout éventuel")
BARE_NE_VERBS = word_set("savoir pouvoir cesser oser")  # "je ne saurais dire"
BARE_NE_MARKERS = word_set("à_moins_que avant_que sans_que de_peur_que")
SUBJUNCTIVE_MARKERS = word_set(
    """bien_que quoique avant_que pour_que afin_que sans_que à_moins_que jusqu'à_ce_que pourvu_que à_condition_que
    de_peur_que en_attendant_que"""
)
SUBJUNCTIVE_VERBS = word_set("vouloir falloir souhaiter exiger craindre désirer préférer regretter empêcher éviter")
# Their "se" is a dative, so the participle does not agree: "elles se sont parlé".
DATIVE_REFLEXIVES = word_set(
    "parler téléphoner succéder plaire déplaire ressembler sourire nuire mentir écrire demander permettre promettre"
)
PERCEIVING = word_set("faire laisser voir entendre regarder écouter sentir")  # "je le vois partir"
MODALS = word_set("pouvoir devoir")
RAISING_VERBS = word_set("sembler paraître")
BARE_INFINITIVE = word_set(
    """pouvoir devoir vouloir falloir aller faire laisser sembler paraître souhaiter désirer préférer espérer oser
    aimer adorer détester entendre daigner valoir croire compter"""
)
# Words that mostly take "à" or "de" before an infinitive. A model weighs this against what the corpus shows.
A_INFINITIVE = word_set(
    """aboutir acharner aider amener amuser appeler appliquer apprendre apprêter arriver aspirer astreindre attacher
    attarder attendre autoriser avoir borner chercher commencer concourir condamner conduire consacrer consentir
    consister contraindre contribuer convier dédier destiner déterminer disposer employer encourager engager enseigner
    entraîner équivaloir évertuer exceller exercer exhorter exposer forcer habiliter habituer hésiter inciter initier
    inviter limiter mettre obliger obstiner œuvrer participer parvenir peiner persévérer persister plaire pousser
    préparer renoncer résigner résoudre rester réussir revenir servir songer tarder tendre tenir travailler veiller
    viser apte enclin facile difficile lent long prêt prompt propre seul premier dernier attention aptitude difficulté
    intérêt mal peine plaisir propension tendance quitte"""
)
DE_INFINITIVE = word_set(
    """abstenir accepter accuser achever affecter agir arrêter avertir blâmer cesser charger choisir commander
    conjurer conseiller contenter convaincre convenir craindre décider déconseiller décourager dédaigner défendre
    demander dépêcher désespérer dispenser dissuader efforcer empêcher empresser enjoindre entreprendre envisager
    essayer éviter excuser exiger féliciter feindre finir hâter importer imposer interdire jurer manquer menacer
    mériter négliger occuper offrir omettre ordonner oublier pardonner parler permettre persuader prévoir prier
    projeter promettre proposer recommander redouter refuser regretter réjouir remercier reprocher rêver risquer sommer
    soupçonner souvenir suffire suggérer supplier suspecter tâcher tenter terminer vanter avide capable certain content
    coupable curieux désireux digne fier heureux honoré impatient incapable libre ravi satisfait soucieux sûr
    susceptible afin avant loin besoin but chance choix crainte désir droit envie espoir fait honte idée intention lieu
    marre moyen nécessité obligation occasion ordre peur possibilité risque train volonté vœu"""
)
# Intransitive verbs whose perfect always takes être, and verbs that take avoir with an object.
ETRE_VERBS = word_set(
    """aller arriver décéder devenir intervenir mourir naître partir parvenir provenir redevenir rester revenir
    survenir tomber retomber venir advenir repartir renaître éclore"""
)
EITHER_AUXILIARY = word_set(
    """monter remonter descendre redescendre sortir ressortir entrer rentrer retourner passer repasser apparaître
    réapparaître paraître demeurer accourir"""
)
PARTITIVE_ADVERBS = word_set(
    "beaucoup peu trop plus moins assez tant autant combien davantage suffisamment tellement énormément un_peu"
)
DEGREE_ADVERBS = word_set("très trop assez si aussi tellement bien vraiment")  # "pas très précis"
# Adverbs that may stand before a subordinator or an infinitive's marker: "même si", "surtout pour".
FOCUS_ADVERBS = word_set(
    """même notamment surtout seulement uniquement que juste tout peu bien aussi également par_exemple y_compris sauf
    soit c'est-à-dire particulièrement en_particulier principalement simplement non puis alors ainsi"""
)
PREDETERMINERS = word_set("tout seul")  # "tous les jours", "seul le texte"
PLURAL_BY_COMPLEMENT = word_set("plupart")  # "la plupart des fichiers sont"
PRENOMINAL = word_set(
    "petit grand gros bon mauvais beau joli jeune vieux nouveau autre premier deuxième second troisième meilleur"
)
# Always "d'autres", "de vieux amis"; other adjectives may make one word with their noun: "des petits pois".
AFTER_PLAIN_DE = word_set("autre nombreux vieux beau joli nouveau bon mauvais long meilleur")
PLACES_AND_TIMES = word_set(
    """endroit lieu ville pays région village quartier pièce maison moment jour année époque instant heure période
    cas mois semaine"""
)
VAGUE_ANTECEDENTS = word_set("ce cela rien quelque_chose")  # "ce à quoi"

# Subject, object, dative, strong; then the possessive: masculine, feminine, plural.
PERSONAL = {
    key: forms.split()
    for key, forms in {
        "1sg": "je me me moi mon ma mes", "2sg": "tu te te toi ton ta tes",
        "1pl": "nous nous nous nous notre notre nos", "2pl": "vous vous vous vous votre votre vos",
        "3sg": "il le lui lui son sa ses", "3sg feminine": "elle la lui elle son sa ses",
        "3pl": "ils les leur eux leur leur leurs", "3pl feminine": "elles les leur elles leur leur leurs",
    }.items()
}  # fmt: skip
# Masculine, feminine, masculine plural, feminine plural.
PARADIGMS = {
    forms.split()[0].replace("_", " "): [form.replace("_", " ") for form in forms.split()]
    for forms in (
        "un une uns unes", "tout toute tous toutes", "quel quelle quels quelles", "aucun aucune aucuns aucunes",
        "nul nulle nuls nulles", "tel telle tels telles", "chacun chacune chacun chacune",
        "celui celle ceux celles", "celui-ci celle-ci ceux-ci celles-ci", "celui-là celle-là ceux-là celles-là",
        "lequel laquelle lesquels lesquelles", "certain certaine certains certaines", "autre autre autres autres",
        "quelque quelque quelques quelques", "différent différente différents différentes",
        "divers diverse divers diverses", "lui-même elle-même eux-mêmes elles-mêmes", "même même mêmes mêmes",
        "quelqu'un quelqu'une quelques-uns quelques-unes", "maint mainte maints maintes",
        "ledit ladite lesdits lesdites", "mien mienne miens miennes", "sien sienne siens siennes",
        "n'importe_quel n'importe_quelle n'importe_quels n'importe_quelles", "l'un l'une les_uns les_unes",
        "tel_que telle_que tels_que telles_que",
    )
}  # fmt: skip
ARTICLES = {
    "le": ["le", "la", "les", "les"],
    "un": ["un", "une", "des", "des"],
    "ce": ["ce", "cette", "ces", "ces"],
    "du": ["du", "de la", "des", "des"],
    "aucun": PARADIGMS["aucun"],
}
IRREGULAR_COMPARATIVES = {"bon": "meilleur", "bien": "mieux", "beaucoup": "plus", "peu": "moins"}

BEFORE_A_VOWEL = {
    "beau": "bel", "nouveau": "nouvel", "vieux": "vieil", "fou": "fol", "mou": "mol", "ce": "cet",
    "ma": "mon", "ta": "ton", "sa": "son", "du": "de l'",
}  # fmt: skip
ELIDING = word_set("le la de que ne se je me te ce lorsque puisque quoique jusque")
CONTRACTIONS = {
    ("de", "le"): "du", ("de", "les"): "des", ("à", "le"): "au", ("à", "les"): "aux",
    ("de", "lequel"): "duquel", ("de", "lesquels"): "desquels", ("de", "lesquelles"): "desquelles",
    ("à", "lequel"): "auquel", ("à", "lesquels"): "auxquels", ("à", "lesquelles"): "auxquelles",
}  # fmt: skip

# Countries and continents that take an article: "en France", "au Canada", "aux Pays-Bas".
FEMININE_COUNTRIES = word_set(
    """Afrique Afrique_du_Sud Albanie Algérie Allemagne Amérique Arabie_saoudite Argentine Arménie Asie Australie
    Autriche Belgique Biélorussie Birmanie Bolivie Bosnie Bulgarie Chine Colombie Corée Corée_du_Nord Corée_du_Sud
    Côte_d'Ivoire Croatie Écosse Égypte Érythrée Espagne Estonie Éthiopie Europe Finlande France Gambie Géorgie
    Grande-Bretagne Grèce Guinée Hongrie Inde Indonésie Irlande Islande Italie Jamaïque Jordanie Lettonie Libye Lituanie
    Macédoine Malaisie Mauritanie Moldavie Mongolie Namibie Norvège Nouvelle-Zélande Océanie Palestine Pologne
    Roumanie Russie Serbie Slovaquie Slovénie Somalie Suède Suisse Syrie Tanzanie Tchéquie Thaïlande Tunisie Turquie
    Ukraine Zambie Angleterre"""
)
MASCULINE_COUNTRIES = word_set(
    """Afghanistan Angola Azerbaïdjan Bangladesh Bénin Botswana Brésil Burkina_Faso Burundi Cambodge Cameroun Canada
    Chili Congo Costa_Rica Danemark Équateur Gabon Ghana Guatemala Honduras Irak Iran Japon Kazakhstan Kenya Kosovo
    Koweït Laos Liban Liberia Luxembourg Mali Maroc Mexique Monténégro Mozambique Népal Nicaragua Niger Nigeria
    Ouganda Ouzbékistan Pakistan Panama Paraguay Pérou Portugal Qatar Québec Royaume-Uni Rwanda Salvador Sénégal Soudan
    Sri_Lanka Tchad Togo Uruguay Venezuela Vietnam Viêt_Nam Yémen Zimbabwe"""
)
PLURAL_COUNTRIES = word_set("États-Unis Pays-Bas Philippines Émirats_arabes_unis Comores Maldives Seychelles Bahamas")
TOWNS_WITH_ARTICLE = word_set(
    """Le_Havre Le_Mans Le_Caire Le_Cap Le_Bourget Le_Touquet Le_Creusot Le_Puy Le_Puy-en-Velay Le_Vésinet Le_Cannet
    Le_Lavandou Le_Tréport Le_Croisic Le_Pirée Les_Sables-d'Olonne Les_Lilas Les_Ulis Les_Mureaux Les_Andelys"""
)
# After these, "à" names a recipient or an owner and not a place: "appartient à la France".
ADDRESSING = word_set("appartenir rattacher céder annexer opposer déclarer revenir rendre face guerre")
