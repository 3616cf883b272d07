/**
 * What makes two references the same payment: case, width, spaces, invisible characters and the kind of dash do not
 * count. Keys are stored, so a change here needs a migration that makes them again.
 */
export function referenceKeyOf(reference: string): string {
  const bare = reference.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  // Going through upper case makes "ß" equal to "SS".
  const folded = bare.toLowerCase().toUpperCase().toLowerCase();
  return folded.replace(/\p{Dash}/gu, '-').normalize('NFC');
}
