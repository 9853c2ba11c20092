language-name = Español
language-locale = es
