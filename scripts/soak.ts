import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeHeapSnapshot } from 'node:v8';
import {
  habitScene,
  predictorScene,
  tacticianScene,
  trackerScene,
} from './soaking/combat-scenes.js';
import { feudScene } from './soaking/feud-scene.js';
import { communityScene, plainNpcScene, ruledNpcScene, TYPES } from './soaking/memory-scenes.js';
import { progress, type Scene } from './soaking/scene.js';

const USAGE = `Usage: npm run soak -- [EVENTS]

Plays a game that never ends, recounts what the library says, and watches the heap. EVENTS is
10000000 unless given, and at least 1000000, or the warm-up would fill nothing.`;

const CHECKPOINTS = 20;
/** Checkpoints by which every ring, history and ledger is full, and the code is compiled. */
const WARM_UP = 4;
/** A leak of one number for each event of the rarest kind would be over twice this. */
const MOST_GROWTH_BYTES = 512 * 1024;

/**
 * The bytes of all that is reachable, but for code and what the engine notes about it: it goes on
 * compiling rare paths long after the warm-up. `npm run soak` has it compile on the main thread, since
 * a job that waits in the background keeps alive whatever it saw, such as a recount's loaded town.
 */
function liveBytes(): number {
  const folder = mkdtempSync(join(tmpdir(), 'soak-'));
  const file = writeHeapSnapshot(join(folder, 'heap.heapsnapshot'));
  const { snapshot, nodes } = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(folder, { recursive: true });
  const fields: string[] = snapshot.meta.node_fields;
  const code: number = snapshot.meta.node_types[0].indexOf('code');
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (nodes[at + type] !== code) bytes += nodes[at + size];
  }
  return bytes;
}

/** Returns the exit code: 1 for growth, 2 for bad arguments. A wrong recount throws. */
function main(args: string[]): number {
  const events = Number(args[0] ?? 10_000_000);
  if (args.length > 1 || !Number.isSafeInteger(events) || events < 1_000_000) {
    console.error(USAGE);
    return args[0] === '--help' ? 0 : 2;
  }
  const start = performance.now();
  const scenes = [
    trackerScene(),
    habitScene(),
    predictorScene(),
    tacticianScene(),
    plainNpcScene(),
    ruledNpcScene(8, ['steal']),
    ruledNpcScene(15, TYPES),
    communityScene(),
    feudScene(),
  ];
  const turns = scenes.flatMap((scene) => Array<Scene>(scene.share).fill(scene));
  const heaps: number[] = [];
  for (let checkpoint = 1; checkpoint <= CHECKPOINTS; checkpoint++) {
    const end = (events * checkpoint) / CHECKPOINTS;
    for (; progress.events < end; progress.events++) turns[progress.events % turns.length]!.play();
    for (const scene of scenes) scene.recount();
    heaps.push(liveBytes());
    console.log(
      `${String(progress.events).padStart(8)} events  ${(heaps.at(-1)! / 2 ** 20).toFixed(2)} MB`,
    );
  }

  const growth = Math.max(...heaps.slice(WARM_UP)) - heaps[WARM_UP - 1]!;
  const isFlat = growth <= MOST_GROWTH_BYTES;
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `\n${progress.events} events in ${seconds} s. All ${progress.recounts} recounts agree.`,
  );
  console.log(
    `Memory is ${isFlat ? 'flat' : 'NOT flat'}: after warming up, the heap rose by at most ` +
      `${Math.round(growth / 1024)} KB, where ${MOST_GROWTH_BYTES / 1024} KB is allowed.`,
  );
  return isFlat ? 0 : 1;
}

process.exitCode = main(process.argv.slice(2));
