## The web page around the game.

page-description = Perce un code secret de pions colorés en dix essais.
page-download = Télécharger
page-loading = Chargement…
page-starting = Démarrage…
page-reload = Recharger
page-needs-javascript = Le jeu a besoin de JavaScript. Active-le, puis recharge la page.
page-needs-feature = Le jeu a besoin de { $detail }, absent ou désactivé dans ce navigateur. Mets le navigateur à jour, vérifie ses réglages ou essaies-en un autre.
page-not-downloaded = Impossible de télécharger le jeu. Vérifie ta connexion, puis recharge la page.
page-server-answered = Le serveur a répondu { $detail }.
page-damaged = Le téléchargement est abîmé, ou ce navigateur est trop ancien pour le jeu. Recharge la page pour réessayer.
page-crashed = Désolé, le jeu a planté. Recharge la page pour reprendre à la dernière sauvegarde.
page-graphics-failing = L’affichage de cet appareil s’arrête sans cesse. Ferme d’autres onglets ou applis, puis recharge la page.
page-graphics-restarting = Relance de l’affichage…
page-copy = Copier
page-close = Fermer
page-send = Envoyer
page-file-ready = Ce fichier est prêt :
page-paste-here = Colle le lien ou le message ici :
page-preview = Un code est caché dans le coffre. Sauras-tu le percer ? Joue dans ton navigateur, sans rien installer.
page-preview-picture = Une porte de coffre-fort entre quatre pions colorés
page-kind = Jeu de code secret
page-keywords = énigme;casse-tête;logique;déduction;pions;
