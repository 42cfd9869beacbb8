"""The forms of English function words."""

from pipeline.grammar.paradigm import Paradigm

PERSONAL = Paradigm("""
               subject  object  determiner  possessive  reflexive
    1sg        I        me      my          mine        myself
    2sg        you      you     your        yours       yourself
    masculine  he       him     his         his         himself
    feminine   she      her     her         hers        herself
    neuter     it       it      its         its         itself
    1pl        we       us      our         ours        ourselves
    2pl        you      you     your        yours       yourselves
    3pl        they     them    their       theirs      themselves
""")
BE = Paradigm("""
             first  third  other
    present  am     is     are
    past     was    was    were
""")
PLURALS = Paradigm("""
           plural
    this   these
    that   those
    one    ones
    other  others
""")
PAIRED_CONJUNCTIONS = Paradigm("""
                       first     later
    both_and           both      and
    either_or          either    or
    neither_nor        neither   nor
    whether_or         whether   or
    not_only_but_also  not_only  but_also
    not_only_but       not_only  but
""")
# What stands in for a modal in the forms that it lacks
STAND_INS = Paradigm("""
           stand_in
    can    be_able_to
    could  be_able_to
    may    be_allowed_to
    must   have_to
""")
