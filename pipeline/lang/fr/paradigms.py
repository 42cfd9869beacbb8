"""The forms of French function words."""

from pipeline.grammar.paradigm import Paradigm

PERSONAL = Paradigm("""
                  subject  object  dative  strong  masculine  feminine  plural
    1sg           je       me      me      moi     mon        ma        mes
    2sg           tu       te      te      toi     ton        ta        tes
    3sg           il       le      lui     lui     son        sa        ses
    3sg_feminine  elle     la      lui     elle    son        sa        ses
    1pl           nous     nous    nous    nous    notre      notre     nos
    2pl           vous     vous    vous    vous    votre      votre     vos
    3pl           ils      les     leur    eux     leur       leur      leurs
    3pl_feminine  elles    les     leur    elles   leur       leur      leurs
""")  # the last three columns are the possessive, by its noun
ARTICLES = Paradigm("""
           masculine  feminine  plural  feminine_plural
    le     le         la        les     les
    un     un         une       des     des
    ce     ce         cette     ces     ces
    du     du         de_la     des     des
    aucun  aucun      aucune    aucuns  aucunes
""")
CONTRACTIONS = Paradigm("""
        le  les  lequel  lesquels  lesquelles
    de  du  des  duquel  desquels  desquelles
    à   au  aux  auquel  auxquels  auxquelles
""")
PAIRED_CONJUNCTIONS = Paradigm("""
                              first          later
    ni                        ni             ni
    soit                      soit           soit
    soit_soit                 soit           soit
    à_la_fois_et              à_la_fois      et
    tant_que                  tant           que
    aussi_bien_que            aussi_bien     que
    non_pas_mais              non_pas        mais
    non_seulement_mais        non_seulement  mais
    tantôt                    tantôt         tantôt
    non_seulement_mais_aussi  non_seulement  mais_aussi
""")
# Pronouns and quantifiers
CLOSED_CLASS = Paradigm("""
                    masculine       feminine          plural           feminine_plural
    aucun           aucun           aucune            aucuns           aucunes
    autre           autre           autre             autres           autres
    celui           celui           celle             ceux             celles
    celui-ci        celui-ci        celle-ci          ceux-ci          celles-ci
    celui-là        celui-là        celle-là          ceux-là          celles-là
    certain         certain         certaine          certains         certaines
    chacun          chacun          chacune           chacun           chacune
    différent       différent       différente        différents       différentes
    divers          divers          diverse           divers           diverses
    l'un            l'un            l'une             les_uns          les_unes
    ledit           ledit           ladite            lesdits          lesdites
    lequel          lequel          laquelle          lesquels         lesquelles
    lui-même        lui-même        elle-même         eux-mêmes        elles-mêmes
    maint           maint           mainte            maints           maintes
    mien            mien            mienne            miens            miennes
    même            même            même              mêmes            mêmes
    n'importe_quel  n'importe_quel  n'importe_quelle  n'importe_quels  n'importe_quelles
    leur            leur            leur              leurs            leurs
    nôtre           nôtre           nôtre             nôtres           nôtres
    tien            tien            tienne            tiens            tiennes
    vôtre           vôtre           vôtre             vôtres           vôtres
    nul             nul             nulle             nuls             nulles
    quel            quel            quelle            quels            quelles
    quel_que_soit   quel_que_soit   quelle_que_soit   quels_que_soient quelles_que_soient
    quelqu'un       quelqu'un       quelqu'une        quelques-uns     quelques-unes
    quelque         quelque         quelque           quelques         quelques
    quelques-uns    quelques-uns    quelques-unes     quelques-uns     quelques-unes
    sien            sien            sienne            siens            siennes
    tel             tel             telle             tels             telles
    tel_que         tel_que         telle_que         tels_que         telles_que
    tous_deux       tous_deux       toutes_deux       tous_deux        toutes_deux
    tous_les_deux   tous_les_deux   toutes_les_deux   tous_les_deux    toutes_les_deux
    tout            tout            toute             tous             toutes
    un              un              une               uns              unes
""")
