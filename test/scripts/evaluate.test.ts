import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { backOff } from '../../scripts/evaluation/forecasters.js';
import { createProgress } from '../../scripts/evaluation/progress.js';
import { parsePlay } from '../../scripts/evaluation/recorded-play.js';
import { reportPlay } from '../../scripts/evaluation/report.js';
import { Score } from '../../scripts/evaluation/score.js';
import { ROOT } from '../support/compile.js';

const PEOPLE = 'bot\tRP-S\tSSRP\nbot\tPPR\tR-S\nalone\tSR\n';
const CARD_IDS = '1\tMAGE\tZAP ZAP|BOLT|\n2\tROGUE\tSTAB\n1\tMAGE\tARC|ZAP\n';
const CARD_TYPES = '1\tRat\tAS5|P\n1\tBat\tX\n';
const written = (text) => parsePlay(text).sessions.map(({ rounds }) => rounds.join(' '));

describe('reading', () => {
  test('a person a line, without the rounds that either side skipped', () => {
    expect(written(PEOPLE)).toEqual(['R,S P,S S,P', 'P,R R,S', 'S R']);
    expect(written(PEOPLE.toLowerCase())).toEqual(written(PEOPLE));
  });

  test("card ids, by run, with each run's own cards as its moves", () => {
    expect(written(CARD_IDS)).toEqual(['ZAP ZAP BOLT ARC ZAP', 'STAB']);
    expect(written(CARD_IDS.replace('1', '\uff11'))).toEqual(written(CARD_IDS));
    expect(parsePlay(CARD_IDS).sessions[0].moves).toEqual(['ARC', 'BOLT', 'ZAP']);
  });

  test('card types', () => {
    expect(written(CARD_TYPES)).toEqual(['attack skill power status']);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\t\t\n \n')}`],
    ['no last newline', (text) => text.trimEnd()],
    ['padding', (text) => text.replaceAll('\t', ' \t ')],
    ['empty last columns', (text) => text.replaceAll('\n', '\t\t\n')],
    ['quotes', (text) => text.replace(/[^\t\n]+/g, '"$&"')],
  ])('a file with %s', (_, change) => {
    for (const text of [PEOPLE, CARD_IDS, CARD_TYPES]) {
      expect(parsePlay(change(text))).toEqual(parsePlay(text));
    }
  });

  test.each([
    [`${PEOPLE}\nbot\tRPX\tRRR`, 'line 5, column 2, round 3: expected R, P, S or -, got "X"'],
    ['bot\tRRRRRRR?\tRRRRRRRR', 'line 1, column 2, round 8'],
    [`${PEOPLE}bot\tRP\tR!`, 'line 4, column 3, round 2'],
    [`${PEOPLE}bot\tRPS\tRR`, 'line 4: the person has 3 moves and the opponent 2'],
    [`${PEOPLE}bot\tR\tR\tR`, 'line 4: expected 3 columns'],
    [`kind\tperson\tbot\n${PEOPLE}`, 'line 1, column 2'],
    [PEOPLE.replaceAll('\t', ','), 'line 1: expected 3 columns separated by tabs'],
    [`${CARD_IDS}3\tZAP`, 'line 4: expected 3 columns'],
    [`${CARD_IDS}\tMAGE\tZAP`, 'line 4: the run is blank'],
    [`Run\tCharacter\tCards\n${CARD_IDS}`, 'line 1: the file must have no header row'],
    [`${CARD_TYPES}1\tCat\tAQ`, 'line 3, turn 1'],
    ['bot\t\tRPS', 'line 1: column 2 is blank'],
    ['\n', 'it holds no moves'],
    ['bot\t--\tRR', 'it holds no moves'],
  ])('bad file %# is refused', (text, message) => {
    expect(() => parsePlay(text)).toThrow(message);
  });
});

describe('scoring', () => {
  const session = (moves) => ({ moves: ['a', 'b'], rounds: [...moves].map((move) => [move]) });

  test('chance gets an even share of each round', () => {
    expect(Score.of(backOff(0), session('aaab'))).toMatchObject({ rounds: 4, hits: 2, bits: 4 });
  });

  test('the most frequent move is judged before it sees each round', () => {
    // It gives a 1/2, then 3/4, then 5/6.
    const { hits, bits, bands } = Score.of(backOff(1), session('aab'));
    expect(hits).toBe(1.5);
    expect(bits).toBeCloseTo(-Math.log2((1 / 2) * (3 / 4) * (1 / 6)), 12);
    expect(bands.map(({ forecasts }) => forecasts)).toEqual([0, 1, 1, 0, 0, 2, 0, 1, 1, 0]);
    expect(bands.map(({ played }) => played)).toEqual([0, 1, 0, 0, 0, 1, 0, 1, 0, 0]);
    expect(bands[7].given).toBe(0.75);
  });

  test('the n-gram looks three moves back, and no further', () => {
    const accuracy = (cycle) => Score.of(backOff(4), session(cycle.repeat(100))).hits / 100;
    expect(accuracy('aaab')).toBeCloseTo(4, 1);
    expect(accuracy('aaaab')).toBeLessThan(4.1);
  });

  test('the report splits people into alternate halves, and tells its progress', () => {
    const steady = `bot\t${'R'.repeat(100)}\t${'S'.repeat(100)}\n`;
    const cycling = `bot\t${'RPS'.repeat(100)}\n`;
    const progress = [];
    const report = reportPlay(parsePlay(steady + cycling + steady), (...at) => progress.push(at));
    expect(report).toContain('people: 3, moves: 500');
    expect(report).toMatch(/most frequent move .* 99\.3%, .* 11\.1%/);
    expect(report).toContain('opponent hidden');
    expect(progress.join(' ')).toBe('100,500 400,500 500,500');
  });

  test('progress is printed at most once a second', () => {
    const lines = [];
    let time = 0;
    const progress = createProgress(
      (line) => lines.push(line),
      () => time,
    );
    for (time of [999, 1000, 1999, 2000]) progress(time, 3000);
    expect(lines).toEqual(['Scored 1000 of 3000 moves', 'Scored 2000 of 3000 moves']);
  });
});

describe('the command', () => {
  const folder = mkdtempSync(join(tmpdir(), 'grudgebook-'));
  const file = join(folder, 'play.tsv');
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (...args) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/evaluate.ts', ...args], {
      cwd: ROOT,
      encoding: 'utf8',
    });

  test('prints every figure for a file saved on Windows', () => {
    writeFileSync(file, `\ufeff1\tMAGE\t${'ARC BOLT|'.repeat(50)}\r\n1\tMAGE\tARC\r\n`);
    const { status, stdout } = run(file);
    expect(status).toBe(0);
    expect(stdout).toContain('runs: 1, moves: 101');
    expect(stdout).toMatch(/^chance +50\.0%, 1\.000 bits/m);
    expect(stdout).toMatch(/^MovePredictor +9\d\.\d%/m);
    expect(stdout).toMatch(/^90-100% .* 100\.0%$/m);
    expect(stdout).toMatch(/random play .*: 1\.59\d bits/);
    expect(stdout).toMatch(/^100 moves .* µs/m);
  });

  test('leaves out random play and speed on request', () => {
    writeFileSync(file, PEOPLE);
    expect(run('--file-only', file).stdout).toBe(`${reportPlay(parsePlay(PEOPLE), () => {})}\n`);
  });

  test('names the file and line of a fault', () => {
    writeFileSync(file, `${PEOPLE}bot`);
    const { status, stdout, stderr } = run(file);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`Cannot evaluate ${file}: line 4: expected 3 columns`);
  });

  test('shows its usage when the file is not named', () => {
    expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
  });
});
