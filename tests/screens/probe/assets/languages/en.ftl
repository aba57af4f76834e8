language-name = English
name = Name
only-english = Gap
speech = Hello there.
