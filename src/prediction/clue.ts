import { Gain } from './gain.js';

/** Stands for a move that was not given, or that lies before the first round. */
export const NO_MOVE = -1;

/** Evidence that every lead starts with, so that its first surprise is not taken at face value. */
const PRIOR_EVIDENCE = 1.5;
/** The evidence in a squared surprise, on top of the variance that was forecast. */
const SURPRISE_EVIDENCE = 0.3;
/** After this many rounds, a situation's recent surprises count half. */
const RECENT_ROUNDS = 3;

/**
 * What is known of one move in one situation. A surprise is 1 if the move was played, else 0, less
 * its forecast probability. Summing surprises instead of plays means that overlapping clues learn
 * only what the others missed.
 */
interface Lead {
  /** Places after the anchor in the list of moves, wrapping round. */
  readonly offset: number;
  lasting: number;
  evidence: number;
  recent: number;
  lastRound: number;
  /** A situation lists only the moves played in it, so memory does not grow with the set. */
  readonly next: Lead | undefined;
}

/** One way to describe a situation by the latest moves, and what followed each such situation. */
export class Clue {
  private readonly anchorPlace: number;
  private readonly places: readonly number[];
  private readonly situations = new Map<number, Lead>();
  // A clue that misleads is silenced, never inverted: inverting it would fit noise.
  private readonly lastingGain: Gain;
  private readonly recentGain = new Gain(0.02, 0.04, 0);

  // Left by `vote` for `learn`. The anchor is NO_MOVE while the clue lacks a move that it needs.
  private anchor = NO_MOVE;
  private key = 0;
  private leads: Lead | undefined = undefined;

  /**
   * Places are in the list of latest moves. With an anchor, moves are measured from the move at
   * that place, so "one past my last move" is one habit, whatever that move was.
   */
  constructor(anchorPlace: number, places: readonly number[], firstGain = 0.1) {
    this.anchorPlace = anchorPlace;
    this.places = places;
    this.lastingGain = new Gain(firstGain, 0.35, 0);
  }

  /** Adds to the score of each move that has followed the present situation. */
  vote(latest: Int32Array, moveCount: number, round: number, scores: Float64Array): void {
    const isRelative = this.anchorPlace !== NO_MOVE;
    let anchor = isRelative ? latest[this.anchorPlace]! : 0;
    this.anchor = NO_MOVE;
    if (anchor === NO_MOVE) return;
    // An opponent's move may lie past the end of the list.
    if (anchor > 0) anchor %= moveCount;
    let key = 0;
    for (const place of this.places) {
      const move = latest[place]!;
      if (move === NO_MOVE) return;
      // A 30-bit hash. Two situations rarely share one, and then only blur each other's leads.
      key = Math.imul(key, 0x2f0b4c47) + (isRelative ? offsetOf(move, anchor, moveCount) : move);
      key &= 0x3fffffff;
    }
    this.anchor = anchor;
    this.key = key;
    this.leads = this.situations.get(key);
    for (let lead = this.leads; lead; lead = lead.next) {
      lead.recent *= RECENT_ROUNDS / (RECENT_ROUNDS + round - lead.lastRound);
      lead.lastRound = round;
      scores[(anchor + lead.offset) % moveCount]! +=
        (this.lastingGain.value * lead.lasting) / lead.evidence +
        this.recentGain.value * lead.recent;
    }
  }

  /** Follows each `vote`, with the move that was then played and the forecast for every move. */
  learn(move: number, moveCount: number, round: number, forecast: Float64Array): void {
    const { anchor } = this;
    if (anchor === NO_MOVE) return;
    const offset = offsetOf(move, anchor, moveCount);
    let { leads } = this;
    let played = leads;
    while (played && played.offset !== offset) played = played.next;
    if (!played) {
      // The more moves there are, the less likely it is that their order means anything.
      const evidence = this.anchorPlace === NO_MOVE ? PRIOR_EVIDENCE : moveCount / 2;
      leads = played = { offset, lasting: 0, evidence, recent: 0, lastRound: round, next: leads };
      this.situations.set(this.key, leads);
    }
    let lastingGradient = 0;
    let recentGradient = 0;
    for (let lead = leads; lead; lead = lead.next) {
      const probability = forecast[(anchor + lead.offset) % moveCount]!;
      const surprise = (lead === played ? 1 : 0) - probability;
      lastingGradient += (surprise * lead.lasting) / lead.evidence;
      recentGradient += surprise * lead.recent;
      lead.lasting += surprise;
      lead.recent += surprise;
      lead.evidence += probability * (1 - probability) + SURPRISE_EVIDENCE * surprise * surprise;
    }
    this.lastingGain.learn(lastingGradient);
    this.recentGain.learn(recentGradient);
  }
}

function offsetOf(move: number, anchor: number, moveCount: number): number {
  return (move + moveCount - anchor) % moveCount;
}
