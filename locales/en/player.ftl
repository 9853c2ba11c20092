### The player, and the controls that it shares with the page.

control-close = Close
