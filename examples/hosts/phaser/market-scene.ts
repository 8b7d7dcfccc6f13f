import { Scene, Scenes, type GameObjects } from 'phaser';
import { playthrough } from './playthrough.js';

const { tracker, merchant } = playthrough;

export class MarketScene extends Scene {
  label!: GameObjects.Text;

  constructor() {
    super('market');
  }

  create() {
    this.events.on('combat', tracker.ingest, tracker);
    this.events.on('deed', merchant.remember, merchant);
    // A scene keeps its listeners when it restarts, and each event would then count twice.
    this.events.once(Scenes.Events.SHUTDOWN, () => this.events.off('combat').off('deed'));

    const keys = this.input.keyboard!;
    keys.on('keyup-A', () =>
      this.events.emit('combat', { type: 'cardPlayed', cardType: 'attack' }),
    );
    keys.on('keyup-E', () => this.events.emit('combat', { type: 'turnEnded' }));
    keys.on('keyup-S', () => this.events.emit('deed', 'steal'));
    keys.on('keyup-R', () => this.scene.restart());

    this.add.text(16, 16, 'A attack  E end turn  S steal  P pause  R restart');
    this.label = this.add.text(16, 56, '');
  }

  override update(_time: number, delta: number) {
    playthrough.seconds += (delta / 1000) * this.time.timeScale;

    this.label.setText([
      `The guard ${tracker.getMemory().favoursAttack() ? 'raises his shield' : 'waits'}`,
      `The merchant's attitude: ${merchant.getAttitude().toFixed(1)}`,
    ]);
  }
}
