"""French, from lemmas, features and relations."""
