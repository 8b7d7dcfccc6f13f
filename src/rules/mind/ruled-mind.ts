import { MAX_ACTORS, MAX_MEMORIES } from '../../npc/limits.js';
import { excessOver } from '../../npc/mind/eviction.js';
import type { Blame, Claim, Lesson, Offences } from '../../npc/mind/lesson.js';
import type { MindOptions } from '../../npc/mind/mind-options.js';
import { Mind } from '../../npc/mind/mind.js';
import type { Part } from '../../npc/mind/part.js';
import { byId } from '../../npc/mind/sorted-by-id.js';
import type { PlainOptions } from '../../npc/plain-options.js';
import type { AccountSave } from '../../npc/saves/save-types.js';
import { createMemory, type Actor, type StoredMemory } from '../../npc/stored-memory.js';
import { holdsAt, readCurve, type Curve, type Curves } from '../fading/curve.js';
import type { GameRulebook } from '../game-rulebook.js';
import { loadAccounts, saveAccount } from '../saves/account-save.js';
import type { Write } from '../totals/write.js';
import * as account from './account.js';
import { addAllowance, allowanceEnd, allowancesAsked, allowClaim } from './allowances.js';
import { chooseAccountsToClose, chooseOverCapacity, chooseOverTypeLimit } from './crowding.js';
import { memoriesOn, type Page } from './page.js';
import { Pages } from './pages.js';
import { postingsOf } from './postings.js';
import { buildCurve, listParts, staysUntil, type Question } from './reading.js';

// For `commit`: how soon a change may have made anything on a page run out.
const AT_ONCE = -Infinity;
const NO_SOONER = Infinity;

/**
 * A mind under rules: a page for each actor. A change that adds to a total or corrects one first frees
 * what has run out, so that it finds the same totals whenever the last change was. Every change ends in
 * `commit` for each page that it touched.
 */
export class RuledMind extends Mind {
  declare readonly rules: GameRulebook;
  // Whom it was last asked about, and the curves toward them. A game mostly asks about the same actor
  // frame after frame, and these spare it the way to that actor's page.
  private lastActor: string | undefined = undefined;
  private lastAttitude: Curves['attitude'] = undefined;
  private lastFeelings: Curves['feelings'] = undefined;
  private readonly pages: Pages;

  constructor(options: MindOptions, saved?: PlainOptions) {
    super(options, saved, MAX_MEMORIES);
    this.pages = new Pages(this.rules);
    Object.preventExtensions(this);
  }

  createBlank(saved: PlainOptions | undefined): Mind {
    return new RuledMind(this.options, saved);
  }

  // Questions

  sum(actor: string | undefined, time: number, feeling?: string): number {
    const last =
      feeling === undefined
        ? this.lastAttitude
        : this.lastFeelings?.[this.rules.feelings.indexOf(feeling)];
    const isAtHand = actor === this.lastActor && last !== undefined && holdsAt(last, time);
    const curve = isAtHand ? last : this.findCurve(actor, time, feeling);
    return curve ? readCurve(curve, this.rules.halfLives, time) : 0;
  }

  parts(actor: string | undefined, time: number, feeling?: string): Part[] {
    return listParts(this.questionFor(actor, feeling), time, this.sum(actor, time, feeling));
  }

  staysUntil(
    actor: string | undefined,
    time: number,
    feeling: string | undefined,
    low: number,
    high: number,
  ): number {
    return staysUntil(this.questionFor(actor, feeling), time, low, high);
  }

  strengthOf(memory: StoredMemory, time: number): number {
    return this.rules.strengthOf(memory, time);
  }

  get count(): number {
    return this.pages.memoryCount;
  }

  storedInOrder(): StoredMemory[] {
    return memoriesOn(this.pages.all()).sort(byId);
  }

  protected stored(): readonly StoredMemory[] {
    return memoriesOn(this.pages.all());
  }

  protected storedOf(actor: Actor): readonly StoredMemory[] {
    return this.pages.find(actor)?.memories ?? [];
  }

  protected storedCopyOf(deed: number): StoredMemory | undefined {
    return this.pages.memoryOfDeed(deed);
  }

  protected hasRunOut(memory: StoredMemory, time: number): boolean {
    return time >= this.pages.find(memory.actor)!.endOf(memory);
  }

  protected firstDue(): number {
    return this.pages.firstDue();
  }

  allow(claim: Claim, now: number): number | null {
    return allowClaim(this.rules, this.pages.find(claim.event.actor)?.allowances ?? [], claim, now);
  }

  // Changes

  learn(lesson: Lesson, now: number): boolean {
    this.freeEnded(now);
    const { oldMemory, oldWrites } = this.takeOutOldCopy(lesson.replaces);
    const id = oldMemory?.id ?? this.nextId++;
    const memory = this.keepMention(createMemory(id, lesson.event), oldMemory);
    const page = this.pages.open(memory.actor);

    const postings = postingsOf(this.rules, lesson, this.settings.sensitivity);
    // A story that is still remembered may have weighed nothing, and so have left no write.
    const mayAdd = !lesson.onlyRevises || oldMemory !== undefined;
    const isSameCulprit = lesson.replaces?.actor === memory.actor;
    const isPosted = account.post(
      page,
      memory,
      postings,
      { oldWrites, mayAdd, isSameCulprit },
      now,
    );
    if (isPosted) page.activeAt = this.nextId;
    // A page that was opened for nothing has to be closed again.
    if (postings.length > 0 || page.isEmpty())
      this.commitAccount(page, account.firstTotalEnd(page));

    const isFresh = !lesson.onlyRevises && !this.rules.hasRunOut(memory, now);
    // A record may outlast its own fade, and then so does the one that replaces it.
    if (isFresh || (oldMemory && now < page.endOf(memory))) {
      this.put(memory);
      this.forget(chooseOverTypeLimit(this.rules, this.pages, memory, now));
      this.makeRoom(memory.actor, now);
    }

    const isRecorded = isFresh && memory.details.pool !== undefined;
    const hadEffect = isPosted || isRecorded || page.findMemory(id) !== undefined;
    if (hadEffect && lesson.claim) this.spend(lesson.claim, now);
    this.closeExcessAccounts(now);
    return hadEffect;
  }

  override forgetActor(actor: string): void {
    super.forgetActor(actor);
    this.changeAccount(actor, account.close);
  }

  resetTotal(actor: string, name: string): void {
    this.changeAccount(actor, (page) => account.dropTotal(page, name));
  }

  forgive(offences: Offences, share: number, now: number): number {
    this.freeEnded(now);
    const count = this.markForgiven(offences.memories, share);
    account.writeTestsByActor(offences).forEach((isMeant, actor) => {
      this.changeAccount(actor, (page) => account.forgive(page, isMeant, share, now));
    });
    return count;
  }

  override excuse(blame: Blame, excused: number, now: number): void {
    this.freeEnded(now);
    super.excuse(blame, excused, now);
    this.changeAccount(blame.actor, (page) => account.excuse(page, blame.deed, excused));
  }

  override takeBack(blame: Blame, now: number): void {
    this.freeEnded(now);
    super.takeBack(blame, now);
    this.changeAccount(blame.actor, (page) => account.takeOut(page, blame.deed));
  }

  release({ deed, actor }: Blame): void {
    const page = this.pages.find(actor);
    if (page) account.renameDeeds(page, (write) => (write.deed === deed ? 0 : write.deed));
  }

  relink(
    revise: (memory: StoredMemory) => StoredMemory,
    isTracked: (blame: Blame) => boolean,
  ): void {
    this.reviseAll(revise);
    for (const page of this.pages.all()) {
      account.renameDeeds(page, ({ id, deed }) => {
        const memory = page.findMemory(id);
        if (memory) return memory.details.deed ?? 0;
        return isTracked({ deed, actor: page.actor }) ? deed : 0;
      });
    }
  }

  override mergeActor(alias: string, actor: string, now: number): void {
    this.freeEnded(now);
    const page = this.pages.open(actor);
    this.changeAccount(alias, (other) => account.moveInto(this.rules, other, page));
    for (const other of this.pages.all()) account.renameTarget(this.rules, other, alias, actor);
    this.commitAccount(page, AT_ONCE);
    super.mergeActor(alias, actor, now);
    for (const memory of page.memories.slice()) {
      if (page.findMemory(memory.id))
        this.forget(chooseOverTypeLimit(this.rules, this.pages, memory, now));
    }
  }

  override fitCapacities(now: number): void {
    const { maxMemoriesPerActor = Infinity, maxActors = MAX_ACTORS } = this.settings;
    const isOver =
      this.count > this.maxMemories ||
      this.pages.accountCount > maxActors ||
      this.pages.all().some((page) => page.actor && page.memories.length > maxMemoriesPerActor);
    // Otherwise a load would free what the original still holds, and a rewind would show it.
    if (!isOver) return;
    this.freeEnded(now);
    super.fitCapacities(now);
    this.closeExcessAccounts(now);
  }

  put(memory: StoredMemory): void {
    const page = this.pages.open(memory.actor);
    this.commit(page, this.pages.add(page, memory));
  }

  protected drop(memory: StoredMemory): void {
    this.commit(this.pages.remove(memory), NO_SOONER);
  }

  protected evict(actor: string | undefined, count: number, now: number): void {
    const evictsWeakest = this.settings.evict === 'weakest';
    const pages = actor === undefined ? this.pages.inAnyOrder() : this.pagesOf(actor);
    this.forget(chooseOverCapacity(this.rules, pages, count, evictsWeakest, now));
  }

  saveAccounts(): AccountSave[] {
    return this.pages
      .all()
      .filter((page) => page.hasAccount())
      .map(saveAccount);
  }

  loadAccounts(field: string, saved: unknown): void {
    for (const page of loadAccounts(field, saved, this.rules, this.pages)) {
      this.commitAccount(page, AT_ONCE);
    }
  }

  /** The curve that holds at `time`, which is built if need be. Undefined for an actor with no page. */
  private findCurve(
    actor: string | undefined,
    time: number,
    feeling: string | undefined,
  ): Curve | undefined {
    const curves = this.pages.curvesOf(actor);
    if (!curves) return undefined;
    const place = this.rules.feelings.indexOf(feeling!);
    let curve = feeling === undefined ? curves.attitude : curves.feelings?.[place];
    if (!curve || !holdsAt(curve, time)) {
      curve = buildCurve(this.questionFor(actor, feeling), time);
      if (feeling === undefined) curves.attitude = curve;
      else (curves.feelings ??= [])[place] = curve;
    }
    this.lastActor = actor;
    this.lastAttitude = curves.attitude;
    this.lastFeelings = curves.feelings;
    return curve;
  }

  private questionFor(actor: string | undefined, feeling: string | undefined): Question {
    return { rules: this.rules, pages: this.pagesOf(actor), feeling };
  }

  /** One actor's page if it has one, or every page. */
  private pagesOf(actor: string | undefined): readonly Page[] {
    const page = this.pages.find(actor);
    return actor === undefined ? this.pages.all() : page ? [page] : [];
  }

  /** Removes what an earlier copy of a deed left behind, and returns that. */
  private takeOutOldCopy(blame: Blame | undefined): {
    oldMemory?: StoredMemory | undefined;
    oldWrites?: ReadonlyMap<string, Write> | undefined;
  } {
    if (!blame) return {};
    const oldMemory = this.storedCopyOf(blame.deed);
    if (oldMemory) this.drop(oldMemory);
    const oldWrites = this.changeAccount(blame.actor, (page) => account.takeOut(page, blame.deed));
    return { oldMemory, oldWrites };
  }

  private spend(claim: Claim, now: number): void {
    for (const allowance of allowancesAsked(this.rules, claim, now)) {
      const page = this.pages.open(claim.event.actor);
      addAllowance(this.rules, page.allowances, allowance);
      page.activeAt = this.nextId;
      this.commitAccount(page, allowanceEnd(this.rules, allowance));
    }
  }

  private closeExcessAccounts(now: number): void {
    const { maxActors = MAX_ACTORS } = this.settings;
    const excess = excessOver(maxActors, this.pages.accountCount, MAX_ACTORS);
    if (excess === 0) return;
    for (const { actor } of chooseAccountsToClose(this.pages, excess, now)) {
      this.changeAccount(actor, account.close);
    }
  }

  /** Only changes do this: a read or a save that did would change what a rewound clock sees. */
  private freeEnded(now: number): void {
    for (let page = this.pages.takeDue(now); page; page = this.pages.takeDue(now)) {
      this.forget(page.endedBy(now));
      if (page.tidyAccount(now)) this.commit(page, NO_SOONER);
      this.pages.putBack(page);
    }
  }

  /** Corrects an actor's account, if it has one. Anything on its page may end sooner for that. */
  private changeAccount<Result>(actor: Actor, change: (page: Page) => Result): Result | undefined {
    const page = this.pages.find(actor);
    if (!page?.hasAccount()) return undefined;
    const result = change(page);
    this.commitAccount(page, AT_ONCE);
    return result;
  }

  private commitAccount(page: Page, end: number): void {
    page.accountDue = Math.min(page.accountDue, end);
    this.commit(page, end);
  }

  /** `end` is the earliest that anything on the page may now run out because of this change. */
  private commit(page: Page, end: number): void {
    this.pages.noteChange(page, end);
    this.lastAttitude = this.lastFeelings = undefined;
    this.noteChange(page.actor);
  }
}
