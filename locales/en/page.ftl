### The page around a figure.

# The browser tab's title. $name is a game's, or a lesson's.
page-tab-title = { $name } · Perfect Play
