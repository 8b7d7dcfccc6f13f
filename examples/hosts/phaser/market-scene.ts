import { MemoryTracker, NpcMemory, NpcRules } from 'grudgebook';
import { Scene, Scenes, type GameObjects } from 'phaser';

// Time is in seconds.
const rules = new NpcRules({ types: { steal: { weight: -16, fade: { halfLife: 10 } } } });

export class MarketScene extends Scene {
  tracker!: MemoryTracker;
  merchant!: NpcMemory<'steal'>;
  label!: GameObjects.Text;

  constructor() {
    super('market');
  }

  create() {
    // A timer that never fires. Unlike this.time.now, it leaves out the time spent paused.
    const stopwatch = this.time.addEvent({ delay: Infinity });
    this.merchant = new NpcMemory({ rules, clock: () => stopwatch.getElapsedSeconds() });
    this.tracker = new MemoryTracker();

    this.events.on('combat', this.tracker.ingest, this.tracker);
    this.events.on('deed', this.merchant.remember, this.merchant);
    this.events.once(Scenes.Events.SHUTDOWN, () => this.events.off('combat').off('deed'));

    const keys = this.input.keyboard!;
    keys.on('keyup-A', () =>
      this.events.emit('combat', { type: 'cardPlayed', cardType: 'attack' }),
    );
    keys.on('keyup-E', () => this.events.emit('combat', { type: 'turnEnded' }));
    keys.on('keyup-S', () => this.events.emit('deed', 'steal'));

    this.add.text(16, 16, 'A attack   E end turn   S steal   P pause');
    this.label = this.add.text(16, 56, '');
  }

  override update() {
    this.label.setText([
      `The guard ${this.tracker.getMemory().favoursAttack() ? 'raises his shield' : 'waits'}`,
      `The merchant's attitude: ${this.merchant.getAttitude().toFixed(1)}`,
    ]);
  }
}
