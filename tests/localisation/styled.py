"""Sentences under `style.toml`, exactly as they must come out."""

from pathlib import Path

from tests.shorthand import form

STYLE = Path(__file__).with_name("style.toml")

_SIGN_IN = "(anmelden V Imp Refl :subj (pro P {0}) :obl.mit (Konto N :poss (pro P {0})))"
_CONNECT = "(connecter V Imp Refl :subj x=(pro P {0}) :obl.à (compte N :poss x))"
_QUOTED = "(Größe N Title :appos (Stufe N Quoted :appos (A X Quoted)))"
_CHOOSE = "(choisir V Pres Q :subj (on P) :obj (Oui NAME Quoted))"

STYLED = [
    form(lang, text) | {"accept": accepted}
    for lang, text, *accepted in [
        ("de", _SIGN_IN.format("Sie"), "Melde dich mit deinem Konto an.", "Meld dich mit deinem Konto an."),
        ("de", _SIGN_IN.format("Sie Plur"), "Meldet euch mit eurem Konto an."),
        ("de-AT", _SIGN_IN.format("2"), "Melden Sie sich mit Ihrem Konto an."),
        ("de-AT", _SIGN_IN.format("2 Plur"), "Melden Sie sich mit Ihrem Konto an."),
        ("de-AT", "(und C :op1 (warten V Imp) :op2 (setzen V Imp Refl))", "Warten Sie und setzen Sie sich."),
        ("de", "(helfen V Pres :subj (pro P 1 Plur) :iobj (pro P Sie))", "Wir helfen dir."),
        ("de", "(kommen V Pres Q :modal (wollen V) :subj (pro P Polite))", "Willst du kommen?"),
        ("fr", _CONNECT.format("Sie"), "Connecte-toi à ton compte."),
        ("fr-BE", _CONNECT.format("2"), "Connectez-vous à votre compte."),
        ("fr", "(attendre V Imp)", "Attends."),
        ("fr-BE", "(être V Pres :subj (pro P 2 Fem) :pred (prêt A))", "Vous êtes prête."),
        ("de", _QUOTED, "Größe »Stufe ›A‹«"),
        ("de-CH", _QUOTED, "Grösse «Stufe ‹A›»"),
        ("de-LI", _QUOTED, "Größe „Stufe ‚A‘“"),
        (
            "en",
            "(and C :op1 (key N :poss (Anna NAME)) :op2 (map N Ind) :op3 (coat N Ind))",
            "Anna’s key, a map and a coat.",
        ),
        ("en", "(come V Imp :aside.dash (now ADV))", "Come – now."),
        ("fr", _CHOOSE, "Choisit-on «\u202fOui\u202f»\u202f?"),
        ("fr-CA", _CHOOSE, "Choisit-on «\u00a0Oui\u00a0»?"),
        ("fr-BE", _CHOOSE, "Choisit-on “Oui”?"),
        (
            "fr",
            "(onglet N Def Title <i'> :appos (a'b X) :poss (presqu'île N Def))",
            "L’<i'>onglet a'b de la presqu’île</i'>",
        ),
    ]
]
