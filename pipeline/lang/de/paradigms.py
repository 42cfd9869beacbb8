"""The forms of German function words."""

from pipeline.grammar.paradigm import Paradigm

ARTICLE = Paradigm("""
               nominative  accusative  dative  genitive
    masculine  der         den         dem     des
    feminine   die         die         der     der
    neuter     das         das         dem     des
    plural     die         die         den     der
""")
RELATIVE = Paradigm("""
               nominative  accusative  dative  genitive
    masculine  der         den         dem     dessen
    feminine   die         die         der     deren
    neuter     das         das         dem     dessen
    plural     die         die         denen   deren
""")
# The endings of "dieser", "welcher", "jeder"
STRONG = Paradigm("""
               nominative  accusative  dative  genitive
    masculine  er          en          em      es
    feminine   e           e           er      er
    neuter     es          es          em      es
    plural     e           e           en      er
""")
# The endings of "ein", "kein", "mein"
LIKE_EIN = Paradigm("""
               nominative  accusative  dative  genitive
    masculine  -           en          em      es
    feminine   e           e           er      er
    neuter     -           -           em      es
    plural     e           e           en      er
""")
PERSONAL = Paradigm("""
               nominative  accusative  dative  genitive  possessive
    1sg        ich         mich        mir     meiner    mein
    2sg        du          dich        dir     deiner    dein
    masculine  er          ihn         ihm     seiner    sein
    feminine   sie         sie         ihr     ihrer     ihr
    neuter     es          es          ihm     seiner    sein
    1pl        wir         uns         uns     unser     unser
    2pl        ihr         euch        euch    euer      euer
    plural     sie         sie         ihnen   ihrer     ihr
    polite     Sie         Sie         Ihnen   Ihrer     Ihr
""")
PRONOUNS = Paradigm("""
             nominative  accusative  dative     genitive
    man      man         einen       einem      eines
    wer      wer         wen         wem        wessen
    was      was         was         was        wessen
    jemand   jemand      jemanden    jemandem   jemandes
    niemand  niemand     niemanden   niemandem  niemandes
    das      das         das         dem        dessen
    dies     dies        dies        diesem     dieses
    alles    alles       alles       allem      allen
""")
CONTRACTIONS = Paradigm("""
         dem   das  der
    an   am    ans  -
    bei  beim  -    -
    in   im    ins  -
    von  vom   -    -
    zu   zum   -    zur
""")
PAIRED_CONJUNCTIONS = Paradigm("""
                            first      later
    sowohl_als_auch         sowohl     als_auch
    sowohl_wie_auch         sowohl     wie_auch
    weder_noch              weder      noch
    entweder_oder           entweder   oder
    nicht_nur_sondern_auch  nicht_nur  sondern_auch
    zwar_aber               zwar       aber
""")
ARTICLE_FORMS = ARTICLE.forms() | {"ein" + ending for ending in LIKE_EIN.forms()}
