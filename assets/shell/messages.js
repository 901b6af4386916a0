// What the shell says when the wasm, and with it the game's own catalogue, is out of reach.
const ENGLISH = {
  cannotStart: "Jamaica cannot start",
  file: "The game does not run from a file. Put its folder on a web server and open it from there.",
  noWasm:
    "The game needs WebAssembly, which this browser lacks or has switched off. On an iPad or iPhone, exclude this site from Lockdown Mode.",
  download: "The game could not be downloaded. Check your connection and try again.",
  damaged: "The download is damaged. If this network asks you to sign in, do that first and try again.",
  tooOld:
    "This browser is too old for the game, which needs at least Safari 17.2, Chrome 113 or Firefox 128. On an iPad or iPhone, update the system to version 17.2 or later.",
  tryAgain: "Try again",
  stopped: "Something went wrong",
  panic: "An error has stopped the game. Reload the page to continue from your last saved move.",
  keep: "You can save the game as a file first. Whoever gets the file can see everybody’s cards.",
  save: "Save the game as a file",
  reload: "Reload",
};

/** @type {typeof ENGLISH} */
const GERMAN = {
  cannotStart: "Jamaica kann nicht starten",
  file: "Das Spiel läuft nicht aus einer Datei. Lege seinen Ordner auf einen Webserver und öffne es von dort.",
  noWasm:
    "Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Nimm diese Website auf dem iPad oder iPhone vom Blockierungsmodus aus.",
  download: "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.",
  damaged:
    "Der Download ist beschädigt. Falls dieses Netzwerk eine Anmeldung verlangt, melde dich zuerst an und versuche es noch einmal.",
  tooOld:
    "Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Safari 17.2, Chrome 113 oder Firefox 128. Aktualisiere auf dem iPad oder iPhone das System auf Version 17.2 oder neuer.",
  tryAgain: "Noch einmal versuchen",
  stopped: "Etwas ist schiefgegangen",
  panic: "Ein Fehler hat das Spiel angehalten. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.",
  keep: "Du kannst die Partie vorher als Datei speichern. Wer sie bekommt, kann die Karten aller Spieler sehen.",
  save: "Partie als Datei speichern",
  reload: "Neu laden",
};

/** @type {typeof ENGLISH} */
const FRENCH = {
  cannotStart: "Jamaica ne peut pas démarrer",
  file: "Le jeu ne fonctionne pas depuis un fichier. Placez son dossier sur un serveur web et ouvrez-le depuis celui-ci.",
  noWasm:
    "Le jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Sur iPad ou iPhone, excluez ce site du mode Isolement.",
  download: "Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion et réessayez.",
  damaged:
    "Le téléchargement est abîmé. Si ce réseau vous demande de vous identifier, faites-le d’abord, puis réessayez.",
  tooOld:
    "Ce navigateur est trop ancien pour le jeu, qui demande au moins Safari 17.2, Chrome 113 ou Firefox 128. Sur iPad ou iPhone, mettez le système à jour vers la version 17.2 ou ultérieure.",
  tryAgain: "Réessayer",
  stopped: "Un problème est survenu",
  panic: "Une erreur a arrêté le jeu. Rechargez la page pour reprendre au dernier coup sauvegardé.",
  keep: "Vous pouvez d’abord sauvegarder la partie dans un fichier. Qui le reçoit peut voir les cartes de tout le monde.",
  save: "Sauvegarder en fichier",
  reload: "Recharger",
};

/** @type {Record<string, typeof ENGLISH>} */
const MESSAGES = { en: ENGLISH, de: GERMAN, fr: FRENCH };

/** @typedef {keyof typeof ENGLISH} Key */

/**
 * The first of these language tags that the shell speaks, or else English.
 * @param {readonly string[]} tags
 */
function languageAmong(tags) {
  return tags.map((tag) => tag.split("-")[0]).find((language) => language in MESSAGES) || "en";
}

/**
 * A message in the page's present language.
 * @param {Key} key
 */
function say(key) {
  return MESSAGES[languageAmong([document.documentElement.lang])][key];
}

document.documentElement.lang = languageAmong(navigator.languages);
