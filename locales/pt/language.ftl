language-name = Português
language-locale = pt-BR
