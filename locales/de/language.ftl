language-name = Deutsch
language-locale = de
