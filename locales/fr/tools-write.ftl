write-title = Écris ton programme
write-games = Jeu à programmer
write-coins = Pièces
write-piles = Tas
write-code = Ton JavaScript
write-result = Résultat
write-log = Ce que ton code a affiché
write-run = Exécuter
write-running = Exécution de ton code…
write-duel = Jouer contre lui
write-start-from = Partir de
write-starter-stub = Une ébauche
write-starter-greedy = Une erreur : le glouton
write-starter-max = Une erreur : max au lieu de min
write-starter-base = Une erreur : un cas de base oublié
write-starter-largest = Une erreur : toujours le plus grand tas
write-reset = Recommencer
write-undo = Récupérer mon code
write-not-kept = Ce navigateur ne garde pas ton code. Copie-le avant de quitter la page.
write-invite-coins = Écris f(s, e) en JavaScript, et appuie sur Exécuter. Le tableau se remplit avec tes valeurs, et nous marquons la première qui est fausse.
write-invite-nim = Écris move(piles) en JavaScript. Appuie sur Exécuter : ton programme affronte trois ordinateurs, et nous cherchons sa première gaffe. Tu peux aussi jouer contre lui.
write-no-such-game = Tu peux écrire ton programme pour les Pièces brûlantes et pour le jeu de Nim.
write-other-game = C’est un lien vers un autre jeu.
write-too-many-coins = Ici, une rangée a au plus { $most } pièces, pour que tu puisses lire son tableau.
write-bad-piles = Ici, une partie a au moins une pièce, et au plus { $most } tas d’au plus { $largest } pièces.

write-comment-coins =
    v contient les pièces. f(s, e) est le maximum que
    peut s’assurer celui qui joue, de v[s] à v[e].
write-comment-coins-stub =
    v contient les pièces. f(s, e) est le maximum que
    peut s’assurer celui qui joue, de v[s] à v[e].
    Commence par une ou deux pièces. Au-delà, essaie
    chaque bout contre chaque réponse.
write-comment-nim =
    Renvoie [pile, take] : un tas, compté à partir de 0,
    et le nombre de pièces à retirer. La dernière gagne.

write-at-line = Ligne { $line } : { $fault }
write-thrown = Ton code s’est arrêté sur une erreur. { $text }
write-brackets = Une parenthèse, un crochet, une accolade ou un commentaire n’est jamais fermé, ou l’est deux fois.
write-deep = La récursivité va trop loin. Un appel n’atteint jamais de cas de base.
write-endless = Ton code n’a pas fini en { $seconds } secondes, alors nous l’avons arrêté. Cherche une boucle infinie.
write-missing = Ton code a besoin d’une fonction qui commence ainsi : { $head }
write-not-a-number = Ta fonction a renvoyé { $text }. Elle doit renvoyer un nombre entier.
write-not-a-move = Ta fonction a renvoyé { $text }. Elle doit renvoyer une liste de deux entiers : le tas, et le nombre de pièces à retirer.
write-illegal = { $call } a renvoyé { $text }, qui n’est pas un coup permis. Les tas sont comptés à partir de 0. Retire au moins une pièce, et pas plus que le tas n’en a.
write-forbidden = Ce site ou ce navigateur n’autorise pas le bac à sable où s’exécute ton code. Essaie le fichier hors ligne, dans Partager.

write-table = Ton tableau
write-cell =
    { $is_wrong ->
        [yes] { $cell } = { $value }, faux
       *[no] { $cell } = { $value }
    }
write-first-wrong = La première case fausse est { $cell }. Ton code donne *{ $value }*, et la bonne valeur est *{ $right }*.
write-stopped-at = Ton code n’a donné aucune valeur pour { $cell }. La bonne valeur est *{ $right }*.
write-right = *Toutes les cases sont justes,* ici et sur les { $count } rangées que nous avons essayées.
write-right-only-here = Toutes les cases sont justes sur cette rangée, *mais pas sur toutes les rangées.*
write-is-smallest = Parmi les rangées où il échoue, c’est la plus petite que nous ayons trouvée.
write-smallest = Essaie la plus petite rangée où il échoue : { $row }
write-see-cell = Voir le calcul de cette case
write-your-reads = Ton code a lu
write-right-reads = La récurrence lit
write-no-cells = Aucune autre case
write-no-run = { $cell } : ces pièces n’existent pas
write-classic-base = C’est un classique : *un cas de base oublié.* Avec une ou deux pièces, il faut répondre sans nouvel appel.
write-classic-greedy = C’est un classique : *le jeu glouton.* Le plus gros bout peut libérer une pièce encore plus grosse, alors essaie les deux bouts.
write-classic-greedy-opponent = C’est un classique : *un adversaire glouton.* Un bon adversaire essaie les deux réponses.
write-classic-max = C’est un classique : *max au lieu de min.* C’est ton adversaire qui choisit sa réponse, alors compte sur le plus petit.
write-classic-lead = C’est un classique : *l’avance au lieu du total.* Ajoute la somme des pièces, et divise par 2.
write-classic-parity = C’est un classique : *positions paires ou impaires.* Ce plan est sûr, mais pas toujours le meilleur.

write-name-program = Programme
write-name-person = Humain
write-blunder = Sa première gaffe : il pouvait gagner avec *{ $before }*, mais il a laissé *{ $after }*. L’image montre un coup gagnant, et numérote les tas à partir de 1.
write-no-blunder = *Aucune gaffe dans ces parties.* Il a gagné toutes celles qu’il pouvait. Contre le jeu parfait, c’est la moitié.
write-score = Victoires contre { $opponent } : *{ $wins } sur { $games }*
write-watch = Le voir affronter { $opponent }
write-show-blunder = Voir le tableau des paires
write-you-start = Nouvelle partie : tu commences
write-it-starts = Nouvelle partie : il commence
