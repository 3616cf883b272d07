/** What a column of names is called, without case, accents, spaces or marks. */
const HEADINGS = {
  whole:
    'fullname playername playersname entrantname membername nameorid nomcomplet nombrecompleto spielername',
  plain:
    'name names player players entrant entrants participant participants nom noms joueur joueurs nombre ' +
    'nombres jugador jugadores spieler teilnehmer naam speler nome giocatore jogador navn namn nimi',
  loose: 'member members username nickname screenname playerid mitglied membre socio lid medlem',
  first: 'first firstname givenname forename vorname prenom voornaam fornavn fornamn etunimi',
  last:
    'last lastname surname familyname nachname familienname nomdefamille apellido apellidos achternaam ' +
    'cognome sobrenome efternavn etternavn efternamn sukunimi',
};

type Kind = keyof typeof HEADINGS;

const KINDS = new Map(
  Object.entries(HEADINGS).flatMap(([kind, words]) =>
    words.split(' ').map((word) => [word, kind as Kind] as const),
  ),
);

/** Words that head a column of something that could pass for players' names. */
const OTHER_WORDS = new Set(
  (
    'club clubs team teams league group company employer sponsor school department venue city town country region ' +
    'state location address event tournament game status note notes comment comments verein mannschaft firma stadt ' +
    'ort equipe ville pays societe equipo ciudad pais empresa squadra citta clube cidade klub klubb vereniging plaats'
  ).split(' '),
);

/** Without case or accents. "OpeningChips" and "opening_chips" have two each. */
export function wordsOf(heading: string): string[] {
  const plain = heading.normalize('NFD').replace(/\p{M}/gu, '');
  return (
    plain
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** Whether a heading says that its column holds clubs, towns or the like, as "Club" and "Home town" do. */
export function headsOtherWords(heading: string): boolean {
  return wordsOf(heading).some((word) => OTHER_WORDS.has(word));
}

const CHIP_WORDS = new Set(
  (
    'chips chip amount amounts balance deposit deposits credit credits stack bankroll opening paid payment sum total ' +
    'value points betrag guthaben saldo einzahlung summe montant solde jetons depot importe cantidad fichas monto ' +
    'valor importo bedrag fiches belopp belop summa kwota'
  ).split(' '),
);

/** Beside one of those, these head something else: "Deposit date", "Payment no". */
const NOT_CHIP_WORDS =
  /^(date|day|time|datum|id|no|nr|ref|reference|method|type|by|on|at|status|reason|note)$/;

export function headsChips(heading: string): boolean {
  const words = wordsOf(heading);
  return words.some((word) => CHIP_WORDS.has(word)) && !words.some((word) => NOT_CHIP_WORDS.test(word));
}

/** Whether a cell is such a heading and nothing more. Among names, "Team Ann" is a name. */
export function isOtherHeading(cell: string): boolean {
  return headsOtherWords(cell) && /^(home )?\S+( name)?$/i.test(cell);
}

/** Whether a heading that is not a name's own still says that its column holds people. */
export function headsPeople(heading: string): boolean {
  return /\b(who|member|guest|attendee|person|user|nick|alias|handle|player|entrant)s?\b|name/i.test(heading);
}

function kindOf(heading: string): Kind | undefined {
  const bare = heading
    .replace(/\(.*\)$/, '')
    .normalize('NFD')
    .toLowerCase();
  return KINDS.get(bare.replace(/[^\p{L}\p{N}#]/gu, ''));
}

export function isHeading(cells: readonly string[]): boolean {
  const kinds = cells.map(kindOf);
  // "Last" and "First" are also people's names; alone they head nothing.
  return (
    kinds.includes('whole') ||
    kinds.includes('plain') ||
    (kinds.includes('loose') && cells.some(headsChips)) ||
    (kinds.includes('first') && kinds.includes('last'))
  );
}

/** Of the columns that hold words, those that make up the name; none if the headings leave it open. */
export function nameColumnsUnder(headings: readonly string[], wordy: readonly number[]): number[] {
  const of = (kind: Kind): number[] => wordy.filter((column) => kindOf(headings[column] ?? '') === kind);
  const [whole, plain, first, last] = [of('whole'), of('plain'), of('first'), of('last')];
  if (whole.length > 0) return whole.length === 1 ? whole : [];
  if (first.length > 1 || last.length > 1) return [];
  if (first.length + last.length === 2) return [...first, ...last];
  // "Prénom, Nom" and "Nombre, Apellido": beside one half of a name, the plain word is the other half.
  if (plain.length === 1) return [...first, ...plain, ...last];
  // "Member" may head a yes or a no, so it counts only where no other heading is a name's.
  const loose = of('loose');
  return loose.length === 1 && headings.filter(kindOf).length === 1 ? loose : [];
}
