"""German, from lemmas, features and relations."""
