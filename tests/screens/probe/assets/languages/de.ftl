language-name = Deutsch
name = Wie du heißt
speech = Hallo, du da drüben.
hoiho-language = Sprache
