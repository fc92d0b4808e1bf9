// The state of analysis pages in Node: tabs with a history, over shared storage and a stand-in engine.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { Workbench } from '../analysis/state/workbench.js';
import { packRecord } from '../analysis/storage/packed-record.js';
import { linkTo, parseRoute } from '../shell/route.js';

/** `answer(task, request)` plays the engine, and `clients` counts the workers that were asked. */
const engine = vi.hoisted(() => ({ answer: null, clients: new Set() }));

vi.mock('../../src/worker/client.js', () => ({
  canShareMemory: () => false,
  ReplacedError: class extends Error {},
  EngineClient: class {
    async run(task, request) {
      engine.clients.add(this);
      return engine.answer(task, request);
    }
    close() {}
  },
}));

/** Enough for a chain of several transactions, each of which takes a few turns of the loop. */
const TURNS = 40;

/** Lets storage, the engine and the timers catch up. */
export async function settle() {
  for (let round = 0; round < 2; round++) {
    for (let turn = 0; turn < TURNS; turn++) await setImmediate();
    vi.advanceTimersByTime(1000);
  }
  for (let turn = 0; turn < TURNS; turn++) await setImmediate();
}

/** An even game, in which the first legal move is best. */
export function firstMove(game, { position }) {
  const [move] = game.legalMoves(position);
  const line = { move, pv: [move], winRate: 0.5, proven: null };
  return { bestMove: move, lines: [line], depth: 1, nodes: 1, ms: 1, proven: null };
}

function stubBrowser() {
  const channels = new Set();
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => delete storage[key],
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      constructor() {
        channels.add(this);
      }
      postMessage(data) {
        for (const other of channels) if (other !== this) other.onmessage({ data });
      }
      close() {
        channels.delete(this);
      }
    },
  );
}

class Tab {
  entries = [];
  at = -1;

  constructor(view, createParts) {
    Object.assign(this, { view, createParts });
  }

  get moves() {
    return packRecord(this.view.game, this.bench.work.record).moves;
  }

  write(query, { push, state }) {
    const hash = linkTo(this.view.game.id, query);
    if (push && hash !== this.entries[this.at].hash) this.entries.length = ++this.at;
    this.entries[this.at] = { hash, state };
  }

  /** Follows a link. */
  async go(query) {
    this.entries.length = ++this.at;
    this.entries[this.at] = { hash: `#/${this.view.game.id}?${query}`, state: null };
    await this.show();
  }

  /** Back is -1, and Forward 1. */
  async travel(step) {
    if (!this.entries[this.at + step]) return;
    this.at += step;
    await this.show();
  }

  async reload() {
    this.close();
    await this.show();
  }

  /** As a browser does: whatever has not reached IndexedDB never will. */
  close() {
    if (!this.bench) return;
    this.bench.desk.store.store = () => new Promise(() => {});
    this.life.abort();
    this.bench = null;
  }

  /** Plays as the person, and lets the engine answer. */
  async play(...moves) {
    for (const move of moves) {
      this.bench.play(move);
      await settle();
    }
  }

  async show() {
    if (!this.bench) {
      this.life = new AbortController();
      setMaxListeners(0, this.life.signal);
      this.bench = new Workbench(this.view, this.createParts, this, this.life.signal);
    }
    const { hash, state } = this.entries[this.at];
    await this.bench.visit(parseRoute(hash).query, state);
    await settle();
  }
}

/** A fresh profile. `open(query)` gives a new tab, whose `bench` is its workbench. */
export function newProfile(view, createParts = () => ({})) {
  const tabs = [];
  stubBrowser();
  engine.clients.clear();
  engine.answer = (_, request) => firstMove(view.game, request);
  const close = () => tabs.forEach((tab) => tab.close());
  onTestFinished(() => {
    close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  async function open(query = '') {
    const tab = new Tab(view, createParts);
    tabs.push(tab);
    await tab.go(query);
    return tab;
  }
  return { open, close, engine };
}
