/** Anything but visible letters, digits and the plainest punctuation could pass for part of a prompt. */
const PLAIN = /^(?!\p{Default_Ignorable_Code_Point})[\p{Lu}\p{Ll}\p{Lo}\p{M}\p{Nd} .,:;!?()'-]$/u;

/**
 * A player's text as one JSON string on one line, at most `room` characters long with its quotes.
 * Text that does not fit ends in an ellipsis, and is never cut inside an escape. `room` is at least 3.
 */
export function quote(text: string, room: number): string {
  let quoted = '';
  for (const character of text) {
    const piece = PLAIN.test(character) ? character : escape(character);
    if (quoted.length + piece.length > room - 3) return `"${quoted}…"`;
    quoted += piece;
  }
  return `"${quoted}"`;
}

function escape(character: string): string {
  if (character === '\n') return '\\n';
  return character.replace(/[^]/g, (unit) => {
    return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}
