import {
  BossAI,
  createEnemyAIContext,
  createRandom,
  MemoryTracker,
  PlayerMemory,
  type BossAIOptions,
  type BossMove,
  type DecisionExplanation,
  type EnemyAIContext,
  type EnemyIntent,
  type MemoryTrackerSave,
  type SeededRandom,
  type SeededRandomSave,
  type Thresholds,
} from 'grudgebook';
import { CARDS, DECK, type CardName } from './cards.js';

export const BALANCE = {
  playerHealth: 60,
  energy: 3,
  handSize: 5,
  bossHealth: 130,
  bossAttack: 12,
  /** Each attack hits this much harder than the last, so that no fight goes on for ever. */
  bossAttackGrowth: 1,
  /** What `defend` gives the boss for the player's next turn. */
  bossArmour: 10,
  /** What `damageOnCardPlay` deals for each card of the player's next turn. */
  thorns: 3,
} as const;

export interface FightOptions {
  readonly seed?: number | string;
  /** With false, the boss decides as if the player had done nothing. */
  readonly memory?: boolean;
  readonly thresholds?: Partial<Thresholds>;
  readonly weights?: BossAIOptions['weights'];
}

/** Everything on the table, as plain JSON. */
export interface FightState {
  turn: number;
  player: { health: number; block: number; strength: number; energy: number };
  boss: { health: number; armour: number; attack: number; thorns: number };
  hand: CardName[];
  drawPile: CardName[];
  discardPile: CardName[];
  /** The moves that the boss has carried out. */
  history: BossMove[];
  /** What the boss will do when this turn ends. */
  intent: EnemyIntent<BossMove>;
  /** The odds that the intent was drawn from. */
  explanation: DecisionExplanation<BossMove>;
}

export interface FightSave {
  readonly state: FightState;
  readonly tracker: MemoryTrackerSave;
  readonly deckRandom: SeededRandomSave;
  readonly bossRandom: SeededRandomSave;
}

type Board = Omit<FightState, 'intent' | 'explanation'>;

/** One player against a `BossAI` that shows its intent a turn ahead. Runs in any JS engine. */
export class CardFight {
  /** Read it to draw the fight. Only `playCard` and `endTurn` should change it. */
  state: FightState;
  readonly tracker: MemoryTracker;
  private readonly ai: BossAI;
  private readonly remembers: boolean;
  // Two streams, so that the cards dealt do not depend on how often the boss has rolled.
  private readonly deckRandom: SeededRandom;
  private readonly bossRandom: SeededRandom;

  constructor({ seed = 1, memory = true, thresholds, weights }: FightOptions = {}) {
    this.tracker = new MemoryTracker({ thresholds });
    this.ai = new BossAI({ weights });
    this.remembers = memory;
    this.deckRandom = createRandom(`${seed}/deck`);
    this.bossRandom = createRandom(`${seed}/boss`);
    this.state = this.startTurn({
      turn: 0,
      player: { health: BALANCE.playerHealth, block: 0, strength: 0, energy: 0 },
      boss: { health: BALANCE.bossHealth, armour: 0, attack: BALANCE.bossAttack, thorns: 0 },
      hand: [],
      drawPile: [],
      discardPile: [...DECK],
      history: [],
    });
  }

  /** Resumes a fight, under the same options or new ones. The seed no longer matters. */
  static fromJSON(save: FightSave, options?: FightOptions): CardFight {
    const fight = new CardFight(options);
    fight.state = copy(save.state);
    fight.tracker.restore(save.tracker);
    fight.deckRandom.restore(save.deckRandom);
    fight.bossRandom.restore(save.bossRandom);
    return fight;
  }

  toJSON(): FightSave {
    return {
      state: copy(this.state),
      tracker: this.tracker.toJSON(),
      deckRandom: this.deckRandom.toJSON(),
      bossRandom: this.bossRandom.toJSON(),
    };
  }

  /** Undefined while the fight goes on. */
  get winner(): 'player' | 'boss' | undefined {
    if (this.state.boss.health === 0) return 'player';
    return this.state.player.health === 0 ? 'boss' : undefined;
  }

  canPlay(name: CardName): boolean {
    const { hand, player } = this.state;
    return !this.winner && hand.includes(name) && CARDS[name].cost <= player.energy;
  }

  playCard(name: CardName): void {
    if (!this.canPlay(name)) throw new RangeError(`${name} cannot be played now`);
    const { player, boss, hand, discardPile } = this.state;
    const { type, cost, damage = 0, block = 0, strength = 0 } = CARDS[name];
    discardPile.push(...hand.splice(hand.indexOf(name), 1));
    player.energy -= cost;
    player.block += block;
    player.strength += strength;
    if (damage > 0) boss.armour = hit(boss, boss.armour, damage + player.strength);
    if (!this.winner) player.block = hit(player, player.block, boss.thorns);

    this.tracker.onCardPlayed(type);
    this.tracker.onBlockGained(block);
  }

  /** The boss carries out its intent, and the next turn begins if the player survives. */
  endTurn(): void {
    if (this.winner) throw new RangeError('the fight is over');
    const { player, boss, hand, discardPile, history, intent } = this.state;
    discardPile.push(...hand.splice(0));
    this.tracker.onTurnEnded();

    boss.armour = intent.move === 'defend' ? BALANCE.bossArmour : 0;
    boss.thorns = intent.move === 'damageOnCardPlay' ? BALANCE.thorns : 0;
    if (intent.move === 'attack') {
      player.block = hit(player, player.block, boss.attack);
      boss.attack += BALANCE.bossAttackGrowth;
    }
    history.push(intent.move);
    if (!this.winner) this.state = this.startTurn(this.state);
  }

  private startTurn(board: Board): FightState {
    board.turn++;
    board.player.block = 0;
    board.player.energy = BALANCE.energy;
    while (board.hand.length < BALANCE.handSize) {
      if (board.drawPile.length === 0) board.drawPile = board.discardPile.splice(0);
      const drawn = Math.floor(this.deckRandom() * board.drawPile.length);
      board.hand.push(...board.drawPile.splice(drawn, 1));
    }
    const context = this.contextOf(board);
    const intent = this.ai.decide(context, this.bossRandom);
    return { ...board, intent, explanation: this.ai.explain(context) };
  }

  private contextOf({ player, boss, history }: Board): EnemyAIContext<BossMove> {
    return createEnemyAIContext({
      playerMemory: this.remembers ? this.tracker.getMemory() : PlayerMemory.EMPTY,
      history,
      playerHealth: player.health,
      enemyHealth: boss.health,
      enemyMaxHealth: BALANCE.bossHealth,
      enemyAttack: boss.attack,
      enemyArmour: boss.armour,
    });
  }
}

/** Deals damage through a shield, and returns what is left of the shield. */
function hit(target: { health: number }, shield: number, damage: number): number {
  target.health = Math.max(0, target.health - Math.max(0, damage - shield));
  return Math.max(0, shield - damage);
}

function copy(state: FightState): FightState {
  return JSON.parse(JSON.stringify(state)) as FightState;
}
