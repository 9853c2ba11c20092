language-name = Français
language-locale = fr
