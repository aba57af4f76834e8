language-name = עברית
name = שם
