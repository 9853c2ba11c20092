deck-untitled = Diaporama sans titre
deck-slide-name = { $game } : { $view }
deck-slide-unopened = Une figure impossible à ouvrir

deck-cut-off = Ce diaporama est coupé : il manque la fin de son lien. Demande le lien entier, ou un fichier.
deck-damaged = Ce diaporama est abîmé : son lien ou son fichier a été modifié. Demande une nouvelle copie.
deck-newer = Ce diaporama vient d’un Perfect Play plus récent : il est au format { $version }, et cette page lit le format { $known }. Ouvre-le sur le site qui l’a créé.
deck-bad-version = Ce diaporama est abîmé : { $version } n’est pas un numéro de format.
deck-stored-unreadable = Le diaporama gardé dans ce navigateur est abîmé, ou vient d’un Perfect Play plus récent. Il est laissé tel quel.

deck-problem-unopened = Cette figure ne peut pas être dessinée. { $cause }
deck-problem-no-data = Ses résultats enregistrés n’ont pas pu être téléchargés, donc son graphique est incomplet.
deck-problem-stopped = Tu as arrêté la recherche, donc le corrigé ne donnera peut-être pas sa réponse.
deck-problem-repeated = Nous avons trouvé trop peu de défis de cette difficulté, donc certaines variantes ont les mêmes nombres.
