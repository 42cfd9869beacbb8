from models_onnx.evaluation.differences import word_differences


def test_differences_are_ranked_and_a_moved_word_is_none():
    said = ["Il continue de lire.", "Elle continue de parler ici.", "Hier il pleuvait.", "Il mange le pain.", None]
    wanted = ["Il continue à lire.", "Ici, elle continue à parler.", "Il pleuvait hier.", "Il mange pain.", "Oui."]
    found = word_differences(said, wanted)
    assert found["same_words"] == 20
    assert [(one["said"], one["wanted"], one["count"]) for one in found["differences"]] == [
        ("de", "à", 2),
        ("le", "", 1),
    ]
    assert found["differences"][0]["examples"][0] == {"said": "il continue de lire", "wanted": "il continue à lire"}
