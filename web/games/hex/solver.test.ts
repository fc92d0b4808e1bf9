import { createStore, set } from 'idb-keyval';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { firstMove, newProfile, settle } from '../../testing/tabs.js';
import { openCertificate } from './certificate.js';
import { Solver } from './solver.js';
import { hexView } from './view.js';

const hex = hexView.game;
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

function winsAfter(position, move) {
  const next = hex.play(position, move);
  return !!hex.outcome(next) || !hex.legalMoves(next).some((reply) => winsAfter(next, reply));
}

/** The solver's answer, by trying everything. */
function solve({ position, all }) {
  const moves = hex.legalMoves(position);
  const winningMoves = moves.filter((move) => winsAfter(position, move));
  const decided = moves.map((move) => [move, winningMoves.includes(move) ? 'win' : 'loss']);
  return {
    winner: winningMoves.length > 0 === (position.toMove === 'first') ? 'black' : 'white',
    bestMove: winningMoves[0] ?? moves[0],
    ...(all && { winningMoves, decided: Object.fromEntries(decided) }),
    nodes: 1,
    ms: 1,
  };
}

function newHexProfile() {
  const profile = newProfile(hexView, (bench) => ({ solver: new Solver(bench) }));
  profile.engine.answer = (task, request) =>
    task === 'solve' ? solve(request) : firstMove(hex, request);
  return profile;
}

async function defend(query) {
  const tab = await newHexProfile().open(query);
  const { solver } = tab.bench.parts;
  await solver.solve({ all: false });
  await settle();
  solver.defend();
  await settle();
  return { tab, solver, ...tab.bench, work: tab.bench.work };
}

describe('the solver', () => {
  it('keeps a proof and an opening map over a reload, for that board and those rules', async () => {
    const tab = await newHexProfile().open();
    await tab.bench.parts.solver.mapOpenings(2);
    await settle();
    await tab.reload();
    const { solver } = tab.bench.parts;
    expect(solver.solution.winningMoves).toEqual(['b1', 'a2']);
    for (const other of ['size=2&swap=1', 'size=2&moves=a1', 'size=4x1']) {
      await tab.go(other);
      expect(solver.solution).toBeNull();
    }
  });

  it('opens a proof of version 1, and none that is damaged', async () => {
    const profile = newHexProfile();
    const proof = JSON.parse(read('fixtures/proof-v1.json'));
    const store = createStore('plybench-proofs', 'hex');
    await set(proof.position, proof, store);
    expect((await profile.open('size=2')).bench.parts.solver.solution).toEqual(proof.solution);
    await set(proof.position, { ...proof, solution: { winner: 'red' } }, store);
    expect((await profile.open('size=2')).bench.parts.solver.solution).toBeNull();
  });

  it('stays inside the proof, and calls a move refuted only there', async () => {
    const { tab, solver, opponent, work } = await defend('size=3&moves=a1,c3');
    const proved = work.path;
    expect([proved.length, solver.refuted, opponent.canTakeBack]).toEqual([3, null, false]);
    await tab.play('b1');
    expect(solver.refuted).toEqual({ defence: 'b1', answer: work.node.move });
    for (let again = 0; again < 3; again++) opponent.takeBack();
    expect([work.path, solver.refuted]).toEqual([proved, null]);
    work.goTo([0]);
    expect([tab.bench.mayMove, solver.refuted]).toEqual([false, null]);
  });

  it('claims nothing in a variation in which the winner went wrong', async () => {
    const { tab, solver, opponent, work } = await defend('size=3&moves=b2,b1,a3&ply=1');
    work.toEnd();
    expect([opponent.standing.plies, solver.refuted]).toEqual([2, null]);
    await tab.play('c1');
    expect(solve({ position: work.line[4].position }).winner).toBe('white');
    expect([opponent.active, work.node.move]).toEqual([false, 'c1']);
  });

  it('shows the shipped openings at once, and asks only for the rest', async () => {
    const profile = newHexProfile();
    const { openings } = JSON.parse(read('../../../src/games/hex/solver/fixtures/openings.json'));
    for (const { size, winningMoves } of openings.slice(6)) {
      const { solver } = (await profile.open(`size=${size}`)).bench.parts;
      await vi.waitUntil(() => solver.solution);
      const { winner, decided } = solver.solution;
      expect(winner).toBe('black');
      for (const [move, result] of Object.entries(decided)) {
        expect(result, move).toBe(winningMoves.includes(move) ? 'win' : 'loss');
      }
      profile.engine.answer = (task, { position, only }) => {
        if (task !== 'solve') return firstMove(hex, { position });
        expect(only.filter((move) => decided[move])).toEqual([]);
        const rest = only.map((move) => [move, winningMoves.includes(move) ? 'win' : 'loss']);
        const partial = only.filter((move) => winningMoves.includes(move));
        return {
          winner: null,
          winningMoves: partial,
          decided: Object.fromEntries(rest),
          nodes: 1,
          ms: 1,
        };
      };
      await solver.solve({ all: true });
      await settle();
      expect(solver.solution).toMatchObject({ winner, winningMoves });
    }
  });

  it('goes on by itself after a reload, unless it was stopped', async () => {
    const profile = newHexProfile();
    profile.engine.answer = () => new Promise(() => {});
    const tab = await profile.open('size=3');
    await tab.bench.parts.solver.solve({ all: true });
    await tab.reload();
    expect(tab.bench.parts.solver.running).toBe(true);
    tab.bench.engine.stop();
    await tab.reload();
    expect(tab.bench.parts.solver.running).toBe(false);
  });

  it('wins by a certificate alone, also against a pass', async () => {
    const profile = newHexProfile();
    profile.engine.answer = (task, request) =>
      task === 'solve' ? expect.fail('the solver was asked') : firstMove(hex, request);
    const tab = await profile.open();
    const { bench } = tab;
    const text = read('../../../src/games/hex/certificate/fixtures/certificate-v1.txt');
    await expect(openCertificate(text.replace('black a2', 'black a2 c3'))).rejects.toThrow(
      'not hold',
    );
    await bench.parts.solver.playAgainst(await openCertificate(text));
    await settle();
    await tab.play(hex.legalMoves(bench.position).at(-1), 'pass');
    while (!bench.outcome) {
      expect(bench.parts.solver.refuted).not.toBeNull();
      await tab.play(hex.legalMoves(bench.position)[0]);
    }
    expect(bench.outcome.winner).toBe('second');
  });

  it('asks before it ends a game against the engine', async () => {
    const { bench } = await newHexProfile().open('size=2');
    bench.opponent.playOn('first', 3);
    for (const agrees of [false, true]) {
      void bench.parts.solver.solve({ all: false });
      bench.screen.answer(agrees);
      await settle();
      expect([bench.opponent.active, !!bench.parts.solver.solution]).toEqual([!agrees, agrees]);
    }
  });
});
