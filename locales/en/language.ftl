### The language itself. Change these two first.

# Its name in its own words, for the menu.
language-name = English
# The locale whose numbers and lists it uses, such as pt-BR.
language-locale = en-GB
