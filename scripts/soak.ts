import {
  habitScene,
  predictorScene,
  tacticianScene,
  trackerScene,
} from './soaking/combat-scenes.js';
import { feudScene } from './soaking/feud-scene.js';
import { liveBytes } from './soaking/live-bytes.js';
import { communityScene, plainNpcScene, ruledNpcScene } from './soaking/memory-scenes.js';
import { progress, type Scene } from './soaking/scene.js';
import { soakStarterTown } from './soaking/ten-years.js';

const USAGE = `Usage: npm run soak -- [EVENTS]

Watches the save and the heap of a starter town over ten game years. Then plays a game that never
ends, recounts what the library says, and watches the heap. EVENTS is 10000000 unless given, and
at least 1000000, or the first half would fill nothing.`;

const CHECKPOINTS = 20;
/** A leak of one number for each event of the rarest kind would be twice this. */
const MOST_GROWTH_BYTES = 384 * 1024;

/** Returns whether the heap stayed flat. A wrong recount throws. */
function soakScenes(events: number): boolean {
  const start = performance.now();
  const scenes = [
    trackerScene(),
    habitScene(),
    predictorScene(),
    tacticianScene(),
    plainNpcScene(),
    ruledNpcScene(8),
    ruledNpcScene(15, 40),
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

  // Peaks are compared, since a watcher's log of changes fills and is halved, by most of a megabyte.
  const half = CHECKPOINTS / 2;
  const growth = Math.max(...heaps.slice(half)) - Math.max(...heaps.slice(0, half));
  const isFlat = growth <= MOST_GROWTH_BYTES;
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `\n${progress.events} events in ${seconds} s. All ${progress.recounts} recounts agree.`,
  );
  console.log(
    `Memory is ${isFlat ? 'flat' : 'NOT flat'}: from the first half to the second, the heap's peak rose by ` +
      `${Math.round(growth / 1024)} KB, where ${MOST_GROWTH_BYTES / 1024} KB is allowed.`,
  );
  return isFlat;
}

/** Returns the exit code: 1 for growth, 2 for bad arguments. */
function main(args: string[]): number {
  const events = Number(args[0] ?? 10_000_000);
  if (args.length > 1 || !Number.isSafeInteger(events) || events < 1_000_000) {
    console.error(USAGE);
    return args[0] === '--help' ? 0 : 2;
  }
  const isTownSteady = soakStarterTown();
  return soakScenes(events) && isTownSteady ? 0 : 1;
}

process.exitCode = main(process.argv.slice(2));
