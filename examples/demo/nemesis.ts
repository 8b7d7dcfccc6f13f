import { PLAYERS } from '../card-fight/players.js';
import { Nemesis } from '../nemesis/nemesis.js';

export function playNemesis(): void {
  let file = JSON.stringify(new Nemesis());
  for (let run = 1; run <= 6; run++) {
    const nemesis = Nemesis.fromJSON(JSON.parse(file));
    const style = run <= 3 ? 'all-out attack' : 'turtle';
    console.log(`Run ${run}, ${style}, at skill ${nemesis.tactician.skill.toFixed(2)}`);
    console.log(`  "${nemesis.taunt()}"`);
    const { winner, state } = nemesis.fight(PLAYERS[style], run);
    console.log(`  The ${winner} wins on turn ${state.turn}.`);
    file = JSON.stringify(nemesis);
  }
}
