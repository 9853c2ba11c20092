site-embed-title = Perfect Play
site-embed-loading = Chargement de la figure…
site-embed-no-script = Cette figure a besoin de JavaScript.
site-embed-crashed = Cette figure s’est arrêtée à cause d’une erreur. Recharge la page pour la relancer.
