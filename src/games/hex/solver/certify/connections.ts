// Turns the connections of one H-search into steps.
//
// The search keeps no reasons, only each node's links: its full connections to other nodes. But
// every link was made of smaller ones, so its reasons can be found again among those.
import type { Board, Point, Points } from '../../certificate/board.js';
import { fork, path, type Step } from '../../certificate/steps.js';
import { cover } from './cover.js';

/** A node is an empty cell, an edge, or a chain, named by any of its stones. */
export interface Link {
  readonly node: Point;
  readonly far: Point;
  /** Empty ends are among its cells. */
  readonly carrier: Points;
}

/** Two links that meet in `middle`, which is the key if it is empty. */
export interface Joint {
  readonly middle: Point;
  readonly needs: Points;
  readonly first: Link;
  readonly second: Link;
}

/** Part of a path. The `links` follow the point `from`. */
interface Route {
  readonly from: Point;
  readonly to: Point;
  readonly links: readonly (Point | Step)[];
}

/** The same few shapes recur in most positions. By their carriers, without the ends. */
export type KnownForks = Map<string, Step[]>;

export class Connections {
  /** For each point, the point that names its node, and the next stone on the way there. */
  private readonly nodes: Point[];
  private readonly parents: Point[] = [];
  private readonly links: Link[][];

  constructor(
    private readonly board: Board,
    private readonly own: Points,
    links: readonly Link[],
    private readonly known: KnownForks,
  ) {
    this.nodes = board.only.map((_, point) => point);
    const stones = board.cellsIn(own);
    for (const root of [...board.edges, ...stones]) this.claimChain(root, stones);
    this.links = board.rings.map(() => []);
    for (const link of links) this.links[this.nodes[link.node]].push(link);
  }

  /** The winner's chain, if the stones already join the edges. */
  chain(): Step | null {
    const [first, last] = this.board.edges;
    if (this.nodes[last] !== first) return null;
    return path(this.board, [first, ...this.walk(first, last)]);
  }

  /** The full connections and semi-connections of the edges. */
  ofEdges(): Joint[] {
    return this.joints(...this.board.edges, -1n);
  }

  /** For one of `ofEdges`. Its middle counts as a stone. */
  stepFor(joint: Joint): Step {
    const [first, last] = this.board.edges;
    return this.pathAlong(this.routeThrough(joint, first, last), first, last);
  }

  private claimChain(root: Point, stones: readonly Point[]): void {
    const { board, nodes, parents } = this;
    if (parents[root] !== undefined) return;
    parents[root] = root;
    const chain = [root];
    for (const point of chain) {
      for (const next of board.isCell(point) ? board.rings[point] : stones) {
        const isOwn = board.has(this.own, next) || board.edges.includes(next);
        if (!isOwn || parents[next] !== undefined || !board.touch(point, next)) continue;
        [nodes[next], parents[next]] = [root, point];
        chain.push(next);
      }
    }
  }

  /** The points after `from` that lead to `to`, within one node. */
  private walk(from: Point, to: Point): Point[] {
    const toRoot = (point: Point): Point[] =>
      point === this.nodes[point] ? [point] : [point, ...toRoot(this.parents[point])];
    const [up, down] = [toRoot(from), toRoot(to)];
    while (up.length > 1 && up.at(-2) === down.at(-2)) [up, down].forEach((way) => way.pop());
    return [...up.slice(1), ...down.reverse().slice(1)];
  }

  private joints(from: Point, to: Point, carrier: Points): Joint[] {
    const { board, nodes } = this;
    const joints: Joint[] = [];
    const outside = ~carrier;
    this.links.forEach((links, middle) => {
      if (links.length === 0 || !board.has(carrier | this.own, middle)) return;
      const towards = (end: Point): Link[] =>
        links.filter((link) => nodes[link.far] === end && (link.carrier & outside) === 0n);
      const seconds = towards(to);
      for (const first of seconds.length > 0 ? towards(from) : []) {
        for (const second of seconds) {
          if ((first.carrier & second.carrier & ~board.only[middle]) !== 0n) continue;
          joints.push({ middle, first, second, needs: first.carrier | second.carrier });
        }
      }
    });
    return joints;
  }

  private routeThrough({ middle, first, second }: Joint, from: Point, to: Point): Route {
    const there = this.route(from, middle, first.carrier);
    const onward = this.route(middle, to, second.carrier);
    const links = [...there.links, ...this.walk(there.to, onward.from), ...onward.links];
    return { from: there.from, to: onward.to, links };
  }

  private pathAlong(route: Route, from: Point, to: Point): Step {
    const links = [...this.walk(from, route.from), ...route.links, ...this.walk(route.to, to)];
    return path(this.board, [from, ...links]);
  }

  /** From some point of the node `from` to some point of the node `to`. */
  private route(from: Point, to: Point, carrier: Points): Route {
    const { board, nodes } = this;
    const start = this.pointTouching(to, from);
    if (start !== undefined) return { from: start, to, links: [to] };
    const end = this.pointTouching(from, to);
    if (end !== undefined) return { from, to: end, links: [end] };

    const ends = board.setOf([from, to]);
    const name = (carrier & ~ends).toString(32);
    const stones = this.own | ends | board.setOf(board.edges);
    for (const step of this.known.get(name) ?? []) {
      if ((step.stones & ~stones) !== 0n) continue;
      const [a, b] = nodes[step.from] === from ? [step.from, step.to] : [step.to, step.from];
      if (nodes[a] === from && nodes[b] === to) return { from: a, to: b, links: [step] };
    }

    const joints = this.joints(from, to, carrier);
    const throughChain = joints.find(({ middle }) => board.has(this.own, middle));
    if (throughChain) return this.routeThrough(throughChain, from, to);
    const step = this.forkOf(cover(carrier & ~ends, joints).chosen, from, to);
    this.known.set(name, [step, ...(this.known.get(name) ?? [])]);
    return { from: step.from, to: step.to, links: [step] };
  }

  private forkOf(joints: readonly Joint[], from: Point, to: Point): Step {
    const { board } = this;
    const routes = joints.map((joint) => this.routeThrough(joint, from, to));
    const start = board.isCell(from) ? routes[0].from : from;
    const end = board.isCell(to) ? routes[0].to : to;
    const branches = routes.map((route, index) => ({
      key: joints[index].middle,
      premise: this.pathAlong(route, start, end),
    }));
    return fork(board, branches, []);
  }

  /** If `cell` is empty: a point of `node` beside it. An edge is better than a stone on it. */
  private pointTouching(cell: Point, node: Point): Point | undefined {
    if (!this.board.isCell(cell) || this.board.has(this.own, cell)) return undefined;
    const ring = this.board.rings[cell];
    return ring.includes(node) ? node : ring.find((point) => this.nodes[point] === node);
  }
}
