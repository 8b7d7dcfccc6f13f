import { analyzeMatch, type MatchInput } from 'grudgebook';

/** A results screen: the player mistypes a match line, mends it, and is coached. */
export function playMatch(): void {
  submit({ kills: 'seven', deaths: '10', accuracy: '55,5 %', weapon: 'shotgum' });
  submit({ kills: '7', deaths: '10', accuracy: '55,5 %', weapon: ' Shotgun' });
}

function submit(typed: MatchInput): void {
  console.log(`The player enters ${JSON.stringify(typed)}`);
  const analysis = analyzeMatch(typed);
  if (!analysis.ok) {
    for (const { message } of analysis.errors) console.log(`  ${message}`);
    return;
  }
  console.log(`  ${analysis.summary}`);
  for (const { rule, severity, message, suggestion } of analysis.findings) {
    console.log(`  ${severity}, ${rule}: ${message}`);
    if (suggestion) console.log(`    ${suggestion}`);
  }
}
